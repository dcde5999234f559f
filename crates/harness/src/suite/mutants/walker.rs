//! Slips in the walker's search, and in what ends it.

use gridescape_core::{Cell, Family};

use super::board::{Board, NEVER, Steps};
use super::wrong_steps;
use crate::suite::sketch::Side::{self, Bottom, Left, Right, Top};

/// The orders in which people list the four steps.
pub(super) const ORDERS: [[Side; 4]; 8] = [
    [Top, Bottom, Left, Right],
    [Bottom, Top, Right, Left],
    [Left, Right, Top, Bottom],
    [Right, Left, Bottom, Top],
    [Top, Right, Bottom, Left],
    [Right, Bottom, Left, Top],
    [Bottom, Right, Top, Left],
    [Left, Top, Right, Bottom],
];

#[derive(Clone, Copy, Debug)]
pub(in crate::suite) enum WalkSlip {
    Steps(Steps),
    /// A recursive search with the steps in one of the [`ORDERS`].
    DepthFirst(usize),
    /// The walls of this side are not read.
    WallsUnread(Side),
    /// The start is not found if it is on this side.
    StartUnread(Side),
    /// Nor is the goal.
    GoalUnread(Side),
    /// The first step, which is often written out, is never towards this side.
    NoFirstStep(Side),
    /// Nor is the last.
    NoLastStep(Side),
    /// Never steps away from the nearest exit, as the crow flies.
    Greedy,
    /// Gives up after as many minutes as it takes to cross open ground.
    Impatient,
    /// The line next to this side is taken for the border.
    InnerExit(Side),
    /// On this side, the test for an exit comes before the test for a wall or a hazard.
    ExitUnchecked(Side),
    /// Looks at this side first, and takes its best exit if it has one.
    SideFirst(Side),
    /// Takes the first exit in reading order that can be reached.
    FirstExitListed,
    /// Lets every exit overwrite the one before.
    FarthestExit,
}

impl WalkSlip {
    pub(super) fn all(family: Family) -> impl Iterator<Item = Self> {
        let mut by_side: Vec<fn(Side) -> Self> = vec![Self::WallsUnread, Self::NoFirstStep];
        let mut rest = vec![Self::Impatient];
        if !family.has_goal() {
            by_side.extend([Self::InnerExit, Self::ExitUnchecked, Self::SideFirst]);
            rest.extend([Self::FirstExitListed, Self::FarthestExit]);
        } else if family.has_corner_ends() {
            by_side.push(Self::NoLastStep);
        } else {
            by_side.extend([Self::NoLastStep, Self::StartUnread, Self::GoalUnread]);
        }
        if family.portal_letters() == 0 {
            rest.extend((0..ORDERS.len()).map(Self::DepthFirst).chain([Self::Greedy]));
        }
        // A walker who is done on reaching the border never steps on from there.
        let steps = wrong_steps().filter(move |steps| {
            family.has_goal() || matches!(steps, Steps::Avoiding(_) | Steps::Diagonal(_))
        });
        let by_side = by_side.into_iter().flat_map(|slip| Side::ALL.map(slip));
        steps.map(Self::Steps).chain(by_side).chain(rest)
    }

    pub(super) fn solve(self, board: &Board) -> Option<u32> {
        let reached = |exit: &usize| Some(board.arrivals[*exit]).filter(|&minute| minute != NEVER);
        let exits = board.exits.iter();
        match self {
            Self::Steps(steps) => board.first_exit(&board.walk(
                steps,
                |_, to, then| board.is_safe(to, then),
                |_, _| true,
            )),
            Self::DepthFirst(order) => {
                let is_safe = |cell, minute| board.is_safe(cell, minute);
                board.first_exit(&board.depth_first(&[board.start], ORDERS[order], is_safe))
            }
            Self::WallsUnread(side) => board.escape(|_, to, then| {
                board.is_safe(to, then) || board.is_on(to, side) && board.cells[to] == Cell::Wall
            }),
            Self::StartUnread(side) => board.right.filter(|_| !board.is_on(board.start, side)),
            Self::GoalUnread(side) => board.right.filter(|_| !board.is_on(board.exits[0], side)),
            Self::NoFirstStep(side) => board.escape(|from, to, then| {
                board.is_safe(to, then)
                    && !(from == board.start && board.beside(from, side) == Some(to))
            }),
            Self::NoLastStep(side) => board.escape(|from, to, then| {
                board.is_safe(to, then)
                    && !(to == board.exits[0] && board.beside(from, side) == Some(to))
            }),
            Self::Greedy => {
                let crow = exits.map(|&exit| board.manhattan(board.start, exit)).min();
                board.right.filter(|&right| Some(right) == crow)
            }
            Self::Impatient => {
                board.right.filter(|&right| right as usize <= board.rows + board.cols)
            }
            Self::InnerExit(side) | Self::ExitUnchecked(side) => {
                let is_inner = |cell: &usize| {
                    board.beside(*cell, side).is_some_and(|next| board.is_on(next, side))
                };
                let last_step = u32::from(matches!(self, Self::ExitUnchecked(_)));
                let inner =
                    (0..board.cells.len()).filter(is_inner).filter_map(|cell| reached(&cell));
                inner.map(|minute| minute + last_step).chain(board.right).min()
            }
            Self::SideFirst(side) => exits
                .filter(|&&exit| board.is_on(exit, side))
                .filter_map(reached)
                .min()
                .or(board.right),
            Self::FirstExitListed => exits.filter_map(reached).next(),
            Self::FarthestExit => exits.filter_map(reached).max(),
        }
    }
}
