//! The loop for mazes, where a cell nearly always has one way on, but nobody can guess which.
//!
//! A cell of the front is a runner that knows its ways on: the open neighbours, less the one that
//! it came from. A table turns them into a step without a branch:
//!
//! ```text
//!   . 1 .
//!   4 @ 8     1, 2, 4 or 8: the runner moves on, in its slot of the list
//!   . 2 .     anything else: a dead end or a junction, which edits the list
//! ```
//!
//! A step touches one byte, and so one line of the cache where the plain loop touches three.

use std::ops::Range;

use prefetch_index::prefetch_index;

use super::cells::{FREE, TARGET, WAYS, free_ways, steps};
use super::{Fronts, Stint};
use crate::bits::ones_of;
use crate::engine::Budget;
use crate::engine::flood::Step;

/// What an edit of the list costs, in cells of the plain loop.
const EDIT_COST: usize = 4;
/// A runner's next step waits for its last, so a minute costs this much however few they are.
const MINUTE_COST: usize = 2;
/// More bytes than this are not in the cache.
const CACHED_BYTES: usize = 1 << 23;
/// There, the rows at these distances from a runner are fetched every so many minutes.
const ROWS_AHEAD: Range<usize> = 3..11;
const MINUTES_AHEAD: u32 = 16;

#[derive(Clone, Copy)]
struct Runner {
    /// The byte that it enters next, or its own if it has not exactly one way. Working this out a
    /// minute early lets the processor start on the next runner sooner.
    next: u32,
    ways: u8,
}

/// What a runner with certain ways does.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Move {
    /// Wrapping. Without exactly one way it is 0, and leads to a cell that is not free.
    step: u32,
    trail: u8,
    /// All ways but the one back.
    onward: u8,
}

/// By ways. It has a place for every byte, so that no index needs a check.
type Moves = [Move; 256];

#[derive(Default)]
pub(super) struct Runners {
    hazard: Vec<Runner>,
    walker: Vec<Runner>,
}

struct Ground<'a> {
    cells: &'a mut [u8],
    moves: &'a Moves,
    edits: usize,
}

impl Runners {
    /// Plays up to `most` minutes, and at least one. It stops early when `budget` runs out.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        cells: &mut [u8],
        stride: usize,
        fronts: &mut Fronts,
        mut budget: Budget,
        most: u32,
    ) -> Stint {
        let moves = &moves(stride);
        let runner_at = |&cell: &u32| {
            let at = cell + stride as u32;
            Runner::new(at, free_ways(cells, stride, at as usize), moves)
        };
        self.hazard.extend(fronts.hazard.iter().map(runner_at));
        self.walker.extend(fronts.walker.iter().map(runner_at));

        let is_large = cells.len() > CACHED_BYTES;
        let mut ground = Ground { cells, moves, edits: 0 };
        let mut minutes = 0;
        let step = loop {
            ground.edits = 0;
            if is_large && minutes % MINUTES_AHEAD == 0 {
                self.prefetch(ground.cells, stride);
            }
            ground.advance(&mut self.hazard);
            let claimed = ground.advance(&mut self.walker);
            minutes += 1;
            if claimed & TARGET != 0 {
                break Step::Hit;
            }
            if self.walker.is_empty() {
                break Step::Spent;
            }
            let cost = MINUTE_COST + EDIT_COST * ground.edits;
            if minutes == most || budget.book(cost, self.hazard.len() + self.walker.len()).is_err()
            {
                break Step::Moved;
            }
        };

        let cell_of = |runner: Runner| runner.at(moves) - stride as u32;
        fronts.hazard.splice(.., self.hazard.drain(..).map(cell_of));
        fronts.walker.splice(.., self.walker.drain(..).map(cell_of));
        Stint { minutes, step }
    }

    /// Asks for the rows that the runners may soon get to. Otherwise all wait while one of them
    /// fetches a line from memory.
    #[inline(never)]
    fn prefetch(&self, cells: &[u8], stride: usize) {
        for at in self.hazard.iter().chain(&self.walker).map(|runner| runner.next as usize) {
            for rows in ROWS_AHEAD {
                prefetch_index(cells, at.wrapping_sub(rows * stride));
                prefetch_index(cells, at + rows * stride);
            }
        }
    }
}

impl Runner {
    #[inline(always)]
    fn new(at: u32, ways: u8, moves: &Moves) -> Self {
        Self { next: at.wrapping_add(moves[usize::from(ways)].step), ways }
    }

    /// The index of its byte.
    #[inline(always)]
    fn at(self, moves: &Moves) -> u32 {
        self.next.wrapping_sub(moves[usize::from(self.ways)].step)
    }
}

fn moves(stride: usize) -> Moves {
    let mut moves = [Move::default(); 256];
    for (direction, step) in steps(stride).into_iter().enumerate() {
        let onward = WAYS & !(1 << (direction ^ 1));
        moves[1 << direction] = Move { step: step as u32, trail: direction as u8, onward };
    }
    moves
}

impl Ground<'_> {
    /// Moves `runners` on by a minute. Returns the bytes that they claim, ORed together.
    #[inline(always)]
    fn advance(&mut self, runners: &mut Vec<Runner>) -> u8 {
        let mut claimed = 0;
        // Backwards, so that what is pushed or swapped in from the end has already moved.
        let mut slot = runners.len();
        while let Some(runner) = runners.get_mut(slot.wrapping_sub(1)) {
            slot -= 1;
            debug_assert!(self.cells[runner.at(self.moves) as usize] & FREE == 0, "it is claimed");
            // The one branch serves for a dead end, a junction and a cell that another has taken.
            if let Some(moved) = self.enter(*runner, &mut claimed) {
                *runner = moved;
                continue;
            }
            self.edits += 1;
            let runner = runners.swap_remove(slot);
            for direction in ones_of(runner.ways.into()) {
                let branch = Runner::new(runner.at(self.moves), 1 << direction, self.moves);
                runners.extend(self.enter(branch, &mut claimed));
            }
        }
        claimed
    }

    /// Takes the step if the runner has just one way, and it leads to a free cell.
    #[inline(always)]
    fn enter(&mut self, runner: Runner, claimed: &mut u8) -> Option<Runner> {
        let Move { trail, onward, .. } = self.moves[usize::from(runner.ways)];
        let byte = self.cells[runner.next as usize];
        if byte & FREE == 0 {
            return None;
        }
        self.cells[runner.next as usize] = trail;
        *claimed |= byte;
        Some(Runner::new(runner.next, byte & onward, self.moves))
    }
}
