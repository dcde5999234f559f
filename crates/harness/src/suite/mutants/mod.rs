//! Slips that the catalogue has no name for, as wrong solvers for small grids.
//!
//! Nobody is diagnosed with these, so they need not match a real program answer for answer. They
//! only steer the search for [`dense`](super::dense) grids towards every way in which a cell, a
//! step or a jump can matter.

mod board;
mod hazard;
mod portal;
mod walker;

use gridescape_core::Family;

pub(super) use self::board::Board;
use self::board::Steps;
use self::hazard::HazardSlip;
use self::portal::PortalSlip;
use self::walker::WalkSlip;
use super::sketch::Side;

/// A solver with one slip.
#[derive(Clone, Copy, Debug)]
pub(super) enum Mutant {
    Walk(WalkSlip),
    Hazard(HazardSlip),
    Portal(PortalSlip),
}

impl Mutant {
    /// Those that `family` leaves room for. A few may still be right on all its grids.
    pub(super) fn all(family: Family) -> Vec<Self> {
        let mut all = Vec::from_iter(WalkSlip::all(family).map(Self::Walk));
        if family.has_hazards() {
            all.extend(HazardSlip::all().map(Self::Hazard));
        }
        if family.portal_letters() > 0 {
            all.extend(PortalSlip::all(family).map(Self::Portal));
        }
        all
    }

    /// With `any_route`, a longer way out is taken to be a right one.
    pub(super) fn fails_on(self, board: &Board, any_route: bool) -> bool {
        let answer = match self {
            Self::Walk(slip) => slip.solve(board),
            Self::Hazard(slip) => slip.solve(board),
            Self::Portal(slip) => slip.solve(board),
        };
        answer != board.right && !(any_route && board.right.is_some() && answer > board.right)
    }
}

/// Every way of getting the four steps wrong, for the walker and the hazard alike.
fn wrong_steps() -> impl Iterator<Item = Steps> {
    let for_side = |side| {
        [Steps::Avoiding(side), Steps::NotAlong(side), Steps::Around(side), Steps::Diagonal(side)]
    };
    let flat = [Side::Left, Side::Right].map(Steps::IntoNextRow);
    Side::ALL.into_iter().flat_map(for_side).chain(flat)
}

#[cfg(test)]
mod tests {
    use gridescape_core::verify::simulate;
    use gridescape_io::Judge;

    use super::*;
    use crate::sample;

    #[test]
    fn without_a_slip_the_board_is_right() {
        for Judge { family, .. } in Judge::all() {
            for index in 0..1000 {
                let grid = sample::up_to(*family, 7, &mut sample::random(2, index));
                let rules = family.rules();
                assert_eq!(Board::new(&grid, rules).minutes(), simulate(&grid, rules), "{grid:?}");
            }
        }
    }
}
