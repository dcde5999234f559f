//! Slips in where portals lead, and in when they are used.

use std::collections::VecDeque;

use gridescape_core::{Cell, Family};

use super::board::{Board, NEVER, Steps};
use crate::suite::sketch::Side;

#[derive(Clone, Copy, Debug)]
pub(in crate::suite) enum PortalSlip {
    /// Some jumps are never made.
    Only(Jumps),
    /// A portal without a twin is a wall.
    LoneIsWall,
    /// A portal without a twin leads to the top left, as an unset table says.
    LoneLeadsToCorner,
    /// Walks if that is possible at all.
    WalksIfItCan,
    /// Jumps if that is possible at all, even if walking is quicker.
    JumpsIfItCan,
    /// Measures the ways to and from the portals as the crow flies.
    AsTheCrowFlies,
    /// A search that never looks at a cell twice, and queues its jumps like this.
    Queued { before_steps: bool, at_front: bool, on_arrival: bool },
    /// A jump overwrites the minutes of portals that were reached earlier.
    Overwrites,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::suite) enum Jumps {
    /// Not from or to a portal on this side.
    NotOn(Side),
    /// Not towards this side.
    NotTowards(Side),
    /// Only to later portals in reading order, or only to earlier ones.
    Ordered {
        forwards: bool,
    },
    /// Only to the next in reading order, and from the last to the first.
    ToNext,
    /// Only among the first few of a letter.
    AmongFirst(usize),
    NotToFirst,
    NotToLast,
    ToNearest,
    /// Only to the twin that is nearest to the goal, as the crow flies.
    TowardsGoal,
    /// "Another cell" is tested as another row and another column.
    NotInLine,
    NotToGoal,
    /// Only from the portal that is nearest to the start, as the crow flies.
    FromNearest,
    /// Only with a letter that has exactly two portals.
    InPairs,
}

impl PortalSlip {
    pub(super) fn all(family: Family) -> impl Iterator<Item = Self> {
        let jumps = [
            Jumps::Ordered { forwards: true },
            Jumps::Ordered { forwards: false },
            Jumps::ToNext,
            Jumps::AmongFirst(3),
            Jumps::AmongFirst(4),
            Jumps::NotToFirst,
            Jumps::NotToLast,
            Jumps::ToNearest,
            Jumps::TowardsGoal,
            Jumps::NotInLine,
            Jumps::FromNearest,
            Jumps::InPairs,
        ];
        let by_side =
            Side::ALL.into_iter().flat_map(|side| [Jumps::NotOn(side), Jumps::NotTowards(side)]);
        let to_goal = family.has_corner_ends().then_some(Jumps::NotToGoal);
        let queues = (0..8).map(|bits| Self::Queued {
            before_steps: bits & 1 != 0,
            at_front: bits & 2 != 0,
            on_arrival: bits & 4 != 0,
        });
        jumps.into_iter().chain(by_side).chain(to_goal).map(Self::Only).chain(queues).chain([
            Self::LoneIsWall,
            Self::LoneLeadsToCorner,
            Self::WalksIfItCan,
            Self::JumpsIfItCan,
            Self::AsTheCrowFlies,
            Self::Overwrites,
        ])
    }

    pub(super) fn solve(self, board: &Board) -> Option<u32> {
        let with_jumps = |may_jump: &dyn Fn(usize, usize) -> bool| {
            board.first_exit(&board.walk(
                Steps::Right,
                |_, to, then| board.is_safe(to, then),
                may_jump,
            ))
        };
        let is_lone = |cell: usize| {
            matches!(board.cells[cell], Cell::Portal(_)) && board.twins(cell).next().is_none()
        };
        let (goal, jump) = (board.exits[0], board.rules.jump_minutes());
        let by_one_jump = |minutes: &dyn Fn(usize, usize) -> u32| {
            let pairs =
                board.portals.iter().flat_map(|&from| board.twins(from).map(move |to| (from, to)));
            let totals = pairs.map(|(from, to)| minutes(from, to).saturating_add(jump));
            totals.filter(|&total| total != NEVER).min()
        };
        let to_goal = || board.spread(&[goal], Steps::Right);
        match self {
            Self::Only(jumps) => with_jumps(&|from, to| jumps.allow(board, from, to)),
            Self::LoneIsWall => board.escape(|_, to, then| board.is_safe(to, then) && !is_lone(to)),
            Self::LoneLeadsToCorner => {
                let lone = board.portals.iter().filter(|&&portal| is_lone(portal));
                let entry = lone.map(|&portal| board.arrivals[portal]).min().unwrap_or(NEVER);
                let total = entry.saturating_add(jump).saturating_add(to_goal()[0]);
                board.right.into_iter().chain((total != NEVER).then_some(total)).min()
            }
            Self::WalksIfItCan => with_jumps(&|_, _| false).or(board.right),
            Self::JumpsIfItCan => {
                let to_goal = to_goal();
                by_one_jump(&|from, to| board.arrivals[from].saturating_add(to_goal[to]))
                    .or(board.right)
            }
            Self::AsTheCrowFlies => {
                let flown = by_one_jump(&|from, to| {
                    board.manhattan(board.start, from) + board.manhattan(to, goal)
                });
                board.right.into_iter().chain(flown).min()
            }
            Self::Queued { before_steps, at_front, on_arrival } => {
                Hasty { before_steps, at_front, on_arrival, overwrites: false }.solve(board)
            }
            Self::Overwrites => Hasty {
                before_steps: true,
                at_front: jump == 0,
                on_arrival: false,
                overwrites: true,
            }
            .solve(board),
        }
    }
}

impl Jumps {
    fn allow(self, board: &Board, from: usize, to: usize) -> bool {
        let (goal, cols) = (board.exits[0], board.cols);
        let rank = |portal: usize| board.twins(portal).filter(|&twin| twin < portal).count();
        let nearest_to =
            |cell: usize| board.twins(from).min_by_key(|&twin| board.manhattan(twin, cell));
        match self {
            Self::NotOn(side) => !board.is_on(from, side) && !board.is_on(to, side),
            Self::NotTowards(Side::Top) => to / cols >= from / cols,
            Self::NotTowards(Side::Bottom) => to / cols <= from / cols,
            Self::NotTowards(Side::Left) => to % cols >= from % cols,
            Self::NotTowards(Side::Right) => to % cols <= from % cols,
            Self::Ordered { forwards } => (to > from) == forwards,
            Self::ToNext => board.twins(from).min_by_key(|&twin| twin < from) == Some(to),
            Self::AmongFirst(count) => rank(from).max(rank(to)) < count,
            Self::NotToFirst => rank(to) > 0,
            Self::NotToLast => rank(to) < board.twins(to).count(),
            Self::ToNearest => nearest_to(from) == Some(to),
            Self::TowardsGoal => nearest_to(goal) == Some(to),
            Self::NotInLine => to / cols != from / cols && to % cols != from % cols,
            Self::NotToGoal => to != goal,
            Self::FromNearest => {
                let away = |portal| board.manhattan(board.start, portal);
                board.twins(from).all(|twin| away(from) <= away(twin))
            }
            Self::InPairs => board.twins(from).count() == 1,
        }
    }
}

/// The usual search, which takes the first minute found for a cell to be its least.
struct Hasty {
    before_steps: bool,
    at_front: bool,
    /// Jumps when a portal is put in the queue, not when it is taken out.
    on_arrival: bool,
    overwrites: bool,
}

impl Hasty {
    fn solve(&self, board: &Board) -> Option<u32> {
        let mut minutes = vec![NEVER; board.cells.len()];
        let mut queue = VecDeque::from([board.start]);
        let mut is_used = [false; 256];
        let mut jump = |from: usize, minutes: &mut [u32], queue: &mut VecDeque<usize>| {
            let Cell::Portal(letter) = board.cells[from] else { return };
            if std::mem::replace(&mut is_used[usize::from(letter)], true) {
                return;
            }
            let then = minutes[from] + board.rules.jump_minutes();
            for to in board.twins(from).chain(self.overwrites.then_some(from)) {
                if self.overwrites || minutes[to] == NEVER {
                    minutes[to] = then;
                    if self.at_front { queue.push_front(to) } else { queue.push_back(to) }
                }
            }
        };
        minutes[board.start] = 0;
        while let Some(cell) = queue.pop_front() {
            if self.before_steps {
                jump(cell, &mut minutes, &mut queue);
            }
            board.for_neighbours(cell, Steps::Right, |next| {
                if minutes[next] == NEVER && board.cells[next] != Cell::Wall {
                    minutes[next] = minutes[cell] + 1;
                    queue.push_back(next);
                    if self.on_arrival {
                        jump(next, &mut minutes, &mut queue);
                    }
                }
            });
            jump(cell, &mut minutes, &mut queue);
        }
        board.first_exit(&minutes)
    }
}
