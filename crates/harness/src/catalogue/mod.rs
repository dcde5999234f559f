//! Mistakes as small wrong solvers.
//!
//! A [`Mistake`] has a name, and one [`Variant`] for each form that it takes in real programs: the
//! first fire or the last, the other fires as walls or as floor. Some variants have no name,
//! because their answers in a real program depend on its order of steps, or because they are rare.
//! They still make tests stronger, and keep a neighbouring name from being given wrongly.

mod list;
mod mistake;
mod quirks;
mod solver;
mod wording;

use std::time::{Duration, Instant};

use gridescape_core::{Family, Grid};

pub use self::list::variants;
pub use self::mistake::Mistake;
use self::quirks::Quirks;
pub(crate) use self::solver::Board;
pub use self::wording::Advice;
use crate::sample;
use crate::shrink::shrink;

/// One wrong solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    mistake: Option<Mistake>,
    quirks: Quirks,
}

impl Variant {
    /// The mistake that it makes, if that has a name.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    /// Its answer: the minutes, or `None` for no way out. It takes time linear in the cells.
    pub fn solve(&self, grid: &Grid, family: Family) -> Option<u32> {
        Board::new(grid, family.rules()).solve(&self.quirks)
    }

    /// Whether it is wrong on `grid`. With `any_route`, the judge accepts a route that is longer
    /// than it need be.
    pub fn fails_on(&self, grid: &Grid, family: Family, any_route: bool) -> bool {
        let board = Board::new(grid, family.rules());
        self.is_wrong(self.answer(&board), board.minutes(), any_route)
    }

    /// The smallest grid on which it [fails](Self::fails_on) that a fixed search finds.
    pub fn smallest_killer(&self, family: Family, any_route: bool) -> Option<Grid> {
        let fails = |grid: &Grid| self.fails_on(grid, family, any_route);
        let never = Instant::now() + Duration::from_secs(3600);
        (0..50_000)
            .map(|index| {
                let max_side = if index < 200 { 3 } else { 4 + index as usize % 3 };
                sample::up_to(family, max_side, &mut sample::random(0, index))
            })
            .filter(fails)
            .take(16)
            .flat_map(|grid| shrink(vec![grid], family, never, |cases| fails(&cases[0])))
            .min_by_key(|grid| (grid.area(), grid.hazards().count() + grid.portals().count()))
    }

    /// A solver that makes the mistakes of both, if one can.
    pub fn with(&self, other: &Self) -> Option<Self> {
        Some(Self { mistake: None, quirks: self.quirks.with(other.quirks)? })
    }

    pub(crate) fn answer(&self, board: &Board) -> Option<u32> {
        board.solve(&self.quirks)
    }

    /// Whether it finds the right route and counts its steps wrongly.
    pub(crate) fn miscounts(&self) -> bool {
        self.quirks.offset != 0
    }

    pub(crate) fn is_wrong(
        &self,
        answer: Option<u32>,
        right: Option<u32>,
        any_route: bool,
    ) -> bool {
        let is_detour = right.is_some() && answer > right && !self.miscounts();
        answer != right && !(any_route && is_detour)
    }
}

#[cfg(test)]
mod tests {
    use gridescape_core::{Goal, Rules, verify};

    use super::*;

    #[test]
    fn without_quirks_and_with_harmless_ones_the_solver_is_right() {
        let reach = Rules::new(Goal::ReachCell);
        let harmless =
            Quirks { start_stops_hazard: true, races_on_start: true, ..Quirks::default() };
        for family in [
            Family::new(Rules::new(Goal::LeaveGrid)).with_hazards(),
            Family::new(Rules::new(Goal::StandOnBorder)).with_hazards(),
            Family::new(reach.with_sheltered_goal()).with_hazards(),
            Family::new(reach.with_slow_jumps()).with_portals(26),
            Family::new(reach).with_portals(26).with_corner_ends(),
        ] {
            for index in 0..2000 {
                let grid = sample::up_to(family, 7, &mut sample::random(1, index));
                assert!(family.admits(&grid), "{grid:?}");
                let board = Board::new(&grid, family.rules());
                let right = verify::simulate(&grid, family.rules());
                assert_eq!(board.solve(&Quirks::default()), right, "{grid:?}");
                assert_eq!(board.solve(&harmless), right, "{grid:?}");
            }
        }
    }
}
