//! Slips in how the hazard spreads, and in how the race is judged.

use std::collections::VecDeque;

use gridescape_core::Cell;

use super::board::{Board, NEVER, Steps};
use super::walker::ORDERS;
use super::wrong_steps;
use crate::suite::sketch::Side;

#[derive(Clone, Copy, Debug)]
pub(in crate::suite) enum HazardSlip {
    Steps(Steps),
    /// Only some hazards spread.
    Only(Sources),
    /// An `else` between two steps: a cell that spreads towards this side never spreads away.
    EitherOr(Side),
    /// A step over this side takes the cell at the opposite one, and goes no further.
    SparksAround(Side),
    /// The hazard stops after this many minutes.
    StopsAfter(u32),
    /// The hazard sets off this many minutes late.
    Late(u32),
    /// A recursive search with the steps in one of the [`ORDERS`].
    DepthFirst(usize),
    /// The grid is repainted in place, so the hazard runs down and right within one minute.
    Repainted,
    /// One cell of the hazard's queue is taken each minute, not one layer.
    CellByCell,
    /// The hazard spreads once for each cell that the walker takes from the queue.
    OncePerPop,
    /// The hazard flies straight over walls, to any cell that it can reach at all.
    AsTheCrowFlies,
    /// A tie is allowed on a step towards this side.
    TieTowards(Side),
    /// A tie is allowed on the first step.
    TieAtFirst,
    /// The walker must be a minute ahead on an exit, or on a cell next to one.
    SpareMinuteAtEnd,
    /// The race is judged on an exit only by the cell before it, or next to the goal not at all.
    UncheckedAtEnd,
    /// The search ends when the hazard has nowhere left to go.
    EndsWithHazard,
    /// The search ends when the hazard takes the start.
    EndsWithStart,
    /// The search ends when the hazard reaches an exit.
    HazardLeaves,
    /// Finds the shortest walk as if nothing spread, and gives up if that is not safe.
    NoDetour,
    /// Tells rightly whether there is a way out, but counts the minutes as if nothing spread.
    DetourUncounted,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::suite) enum Sources {
    NotOn(Side),
    First(usize),
    AllButFirst,
    AllButLast,
    FirstOfColumn,
    /// Not one that is next to an earlier one.
    Apart,
    NearestToStart,
    /// The one with the shortest walk to the start.
    FirstToArrive,
}

impl HazardSlip {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        use Sources::{
            AllButFirst, AllButLast, Apart, First, FirstOfColumn, FirstToArrive, NearestToStart,
        };
        let sources = [
            First(3),
            First(4),
            AllButFirst,
            AllButLast,
            FirstOfColumn,
            Apart,
            NearestToStart,
            FirstToArrive,
        ];
        let sources = sources.into_iter().chain(Side::ALL.map(Sources::NotOn));
        wrong_steps()
            .map(Self::Steps)
            .chain(sources.map(Self::Only))
            .chain([1, 2, 4, 7].map(Self::StopsAfter))
            .chain((0..ORDERS.len()).map(Self::DepthFirst))
            .chain(Side::ALL.map(Self::TieTowards))
            .chain(Side::ALL.map(Self::EitherOr))
            .chain([Side::Top, Side::Left].map(Self::SparksAround))
            .chain([
                Self::Late(2),
                Self::Repainted,
                Self::CellByCell,
                Self::OncePerPop,
                Self::AsTheCrowFlies,
                Self::TieAtFirst,
                Self::SpareMinuteAtEnd,
                Self::UncheckedAtEnd,
                Self::EndsWithHazard,
                Self::EndsWithStart,
                Self::HazardLeaves,
                Self::NoDetour,
                Self::DetourUncounted,
            ])
    }

    pub(super) fn solve(self, board: &Board) -> Option<u32> {
        let retimed = |change: &dyn Fn(usize, u32) -> u32| {
            let burns = board.burns.iter().enumerate();
            let keeps = |minute| minute == 0 || minute == NEVER;
            let burns = burns.map(|(cell, &at)| if keeps(at) { at } else { change(cell, at) });
            board.race(&Vec::from_iter(burns))
        };
        let ends_after =
            |last: Option<u32>| board.right.filter(|&right| last.is_none_or(|last| right <= last));
        let taken = |cell: &usize| Some(board.burns[*cell]).filter(|&minute| minute != NEVER);
        let is_last = |cell: usize| match board.exits[..] {
            [goal] => board.manhattan(cell, goal) <= 1,
            _ => Side::ALL.into_iter().any(|side| board.is_on(cell, side)),
        };
        let unhurried = || board.escape(|_, to, _| board.is_safe(to, 0));
        match self {
            Self::Steps(steps) => board.race(&board.spread(&board.hazards, steps)),
            Self::Only(sources) => match sources.of(board) {
                kept if kept == board.hazards => board.right,
                kept => {
                    let mut burns = board.spread(&kept, Steps::Right);
                    board.hazards.iter().for_each(|&idle| burns[idle] = 0);
                    board.race(&burns)
                }
            },
            Self::EitherOr(side) => board.race(&either_or(board, side)),
            Self::SparksAround(side) => {
                let mut burns = board.burns.clone();
                for (cell, minute) in board.burns.iter().enumerate() {
                    if let Some(next) = board.false_neighbour(cell, Steps::Around(side)) {
                        burns[next] = burns[next].min(minute.saturating_add(1));
                    }
                }
                board.race(&burns)
            }
            Self::StopsAfter(last) => retimed(&|_, at| if at > last { NEVER } else { at }),
            Self::Late(delay) => retimed(&|_, at| at + delay),
            Self::DepthFirst(order) => board.race(&board.depth_first(
                &board.hazards,
                ORDERS[order],
                |cell, _| board.can_burn(cell),
            )),
            Self::Repainted => board.race(&repainted(board)),
            Self::CellByCell => {
                retimed(&|_, at| board.burns.iter().filter(|&&other| other < at).count() as u32)
            }
            Self::OncePerPop => board.escape(|_, to, then| {
                let pops = board.arrivals.iter().filter(|&&other| other < then - 1);
                board.is_safe(to, then.max(pops.count() as u32 + 1))
            }),
            Self::AsTheCrowFlies => retimed(&|cell, at| {
                board.hazards.iter().map(|&hazard| board.manhattan(cell, hazard)).fold(at, u32::min)
            }),
            Self::TieTowards(side) => board.escape(|from, to, then| {
                board.is_safe(to, then - u32::from(board.beside(from, side) == Some(to)))
            }),
            Self::TieAtFirst => {
                board.escape(|_, to, then| board.is_safe(to, if then == 1 { 0 } else { then }))
            }
            Self::SpareMinuteAtEnd => {
                board.escape(|_, to, then| board.is_safe(to, then + u32::from(is_last(to))))
            }
            Self::UncheckedAtEnd => {
                board.escape(|_, to, then| board.is_safe(to, if is_last(to) { 0 } else { then }))
            }
            Self::EndsWithHazard => ends_after(
                (0..board.cells.len()).filter_map(|cell| taken(&cell)).max().map(|last| last + 1),
            ),
            Self::EndsWithStart => ends_after(taken(&board.start)),
            Self::HazardLeaves => ends_after(board.exits.iter().filter_map(taken).min()),
            Self::NoDetour => board.right.filter(|_| board.right == unhurried()),
            Self::DetourUncounted => board.right.and_then(|_| unhurried()),
        }
    }
}

impl Sources {
    fn of(self, board: &Board) -> Vec<usize> {
        let all = &board.hazards;
        let keeps = |index: usize| {
            let (hazard, earlier) = (all[index], &all[..index]);
            match self {
                Self::NotOn(side) => !board.is_on(hazard, side),
                Self::First(count) => index < count,
                Self::AllButFirst => index > 0 || all.len() == 1,
                Self::AllButLast => index + 1 < all.len() || all.len() == 1,
                Self::FirstOfColumn => {
                    earlier.iter().all(|other| (hazard - other) % board.cols != 0)
                }
                Self::Apart => earlier.iter().all(|&other| board.manhattan(hazard, other) > 1),
                Self::NearestToStart | Self::FirstToArrive => true,
            }
        };
        let kept = (0..all.len()).filter(|&index| keeps(index)).map(|index| all[index]);
        match self {
            Self::NearestToStart => {
                Vec::from_iter(kept.min_by_key(|&at| board.manhattan(at, board.start)))
            }
            Self::FirstToArrive => {
                let minutes = board.spread(&[board.start], Steps::Right);
                Vec::from_iter(kept.min_by_key(|&at| minutes[at]))
            }
            _ => kept.collect(),
        }
    }
}

fn either_or(board: &Board, side: Side) -> Vec<u32> {
    let mut burns = unspread(board);
    let mut queue = VecDeque::from(board.hazards.clone());
    while let Some(cell) = queue.pop_front() {
        let is_fresh = |next: &usize| burns[*next] == NEVER && board.can_burn(*next);
        let mut fresh = Side::ALL.map(|side| board.beside(cell, side).filter(is_fresh));
        if fresh[side as usize].is_some() {
            // Opposite sides are listed in pairs.
            fresh[side as usize ^ 1] = None;
        }
        for next in fresh.into_iter().flatten() {
            burns[next] = burns[cell] + 1;
            queue.push_back(next);
        }
    }
    burns
}

fn unspread(board: &Board) -> Vec<u32> {
    board.cells.iter().map(|&cell| if cell == Cell::Hazard { 0 } else { NEVER }).collect()
}

fn repainted(board: &Board) -> Vec<u32> {
    let mut burns = unspread(board);
    for minute in 1.. {
        let mut has_spread = false;
        for cell in 0..burns.len() {
            if burns[cell] != NEVER {
                board.for_neighbours(cell, Steps::Right, |next| {
                    if burns[next] == NEVER && board.can_burn(next) {
                        (burns[next], has_spread) = (minute, true);
                    }
                });
            }
        }
        if !has_spread {
            break;
        }
    }
    burns
}
