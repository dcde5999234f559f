//! How many cases had each kind of outcome, which shows what a run has really tested.

use std::fmt;

use gridescape_core::{Cell, Grid, Rules, Solver};
use gridescape_selftest::Agreed;

const OUTCOMES: [&str; 7] = [
    "start is already an end",
    "plain walk",
    "detour around the hazard",
    "shortened by a jump",
    "needs a jump",
    "cut off by the hazard",
    "walled in",
];

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) cases: u64,
    simulated: u64,
    outcomes: [u64; OUTCOMES.len()],
}

impl Tally {
    /// One case, told apart by what would happen without its hazards or portals.
    pub(super) fn of(solver: &mut Solver, grid: &Grid, rules: Rules, agreed: Agreed) -> Self {
        let bare = |at| if grid.cell(at) == Cell::Wall { Cell::Wall } else { Cell::Floor };
        let bare = Grid::from_fn(grid.rows(), grid.cols(), grid.start(), grid.goal(), bare);
        let outcome = match (agreed.minutes, solver.minutes(&bare.expect("the same ends"), rules)) {
            _ if rules.ends_at(grid, grid.start()) => 0,
            (Some(minutes), Some(walked)) if minutes == walked => 1,
            (Some(minutes), Some(walked)) if minutes > walked => 2,
            (Some(_), Some(_)) => 3,
            (Some(_), None) => 4,
            (None, Some(_)) => 5,
            (None, None) => 6,
        };
        let outcomes = std::array::from_fn(|kind| u64::from(kind == outcome));
        Self { cases: 1, simulated: agreed.simulated.into(), outcomes }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            cases: self.cases + other.cases,
            simulated: self.simulated + other.simulated,
            outcomes: std::array::from_fn(|kind| self.outcomes[kind] + other.outcomes[kind]),
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, count) in OUTCOMES.iter().zip(self.outcomes) {
            writeln!(f, "{count:>12}  {name}")?;
        }
        match self.cases - self.simulated {
            0 => Ok(()),
            long => writeln!(f, "  {long} were too long to simulate, and met a textbook search"),
        }
    }
}
