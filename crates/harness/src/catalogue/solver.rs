//! The textbook solution, with a switch at each place where people go wrong.

use std::collections::VecDeque;

use gridescape_core::{Cell, Goal, Grid, Pos, Rules};

use super::quirks::{
    Exits, Forced, Links, Pair, Queue, Quirks, Race, Shelter, Sources, Spread, Steps, Swap,
    Unreached,
};

const NEVER: u32 = u32::MAX;
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// A grid as plain arrays, in reading order, for many solvers to share.
pub(crate) struct Board {
    rows: usize,
    cols: usize,
    cells: Vec<Cell>,
    start: usize,
    goal: Option<usize>,
    hazards: Vec<usize>,
    portals: Vec<(u8, usize)>,
    rules: Rules,
}

impl Board {
    pub(crate) fn new(grid: &Grid, rules: Rules) -> Self {
        let index = |at: Pos| at.row * grid.cols() + at.col;
        let mut portals: Vec<_> = grid.portals().map(|(at, letter)| (letter, index(at))).collect();
        portals.sort_unstable();
        Self {
            rows: grid.rows(),
            cols: grid.cols(),
            cells: grid.positions().map(|at| grid.cell(at)).collect(),
            start: index(grid.start()),
            goal: grid.goal().map(index),
            hazards: grid.hazards().map(index).collect(),
            portals,
            rules,
        }
    }

    pub(super) fn solve(&self, quirks: &Quirks) -> Option<u32> {
        let swapped = quirks.swap == Swap::Header;
        let (rows, cols) = if swapped { (self.cols, self.rows) } else { (self.rows, self.cols) };
        let mut search = Search { board: self, quirks, rows, cols, hazard: Vec::new() };
        search.hazard = search.hazard_minutes();
        let inside = search.walk()?;
        let offset = if inside == 0 && quirks.start_is_special { 0 } else { quirks.offset };
        (inside + self.rules.exit_minutes()).checked_add_signed(offset)
    }

    /// The right answer.
    pub(crate) fn minutes(&self) -> Option<u32> {
        self.solve(&Quirks::default())
    }

    /// The portals with `letter`, in reading order.
    fn portals_with(&self, letter: u8) -> &[(u8, usize)] {
        let from = self.portals.partition_point(|&(other, _)| other < letter);
        &self.portals[from..self.portals.partition_point(|&(other, _)| other <= letter)]
    }
}

struct Search<'a> {
    board: &'a Board,
    quirks: &'a Quirks,
    rows: usize,
    cols: usize,
    /// The minute at which the hazard takes each cell.
    hazard: Vec<u32>,
}

impl Search<'_> {
    fn neighbours(&self, cell: usize, steps: Steps) -> impl Iterator<Item = usize> + use<> {
        let (row, col, cols) = (cell / self.cols, cell % self.cols, self.cols);
        let side = if self.quirks.swap == Swap::BoundsTest { self.rows.min(cols) } else { !0 };
        let (height, width) = (self.rows.min(side), cols.min(side));
        let count = if steps == Steps::Eight { 8 } else { 4 };
        (0..count).filter_map(move |step| {
            let (down, right) = STEPS[step];
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            (row < height && col < width && steps != Steps::Without(step)).then(|| row * cols + col)
        })
    }

    fn sources(&self) -> Vec<usize> {
        let all = &self.board.hazards;
        let by_row = all.chunk_by(|a, b| a / self.cols == b / self.cols);
        match self.quirks.sources {
            Sources::All => all.clone(),
            Sources::First(count) => all.iter().copied().take(count).collect(),
            Sources::Last => all.last().copied().into_iter().collect(),
            Sources::FirstOfRow => by_row.map(|row| row[0]).collect(),
            Sources::LastOfRow => by_row.map(|row| row[row.len() - 1]).collect(),
            Sources::None => Vec::new(),
        }
    }

    fn hazard_minutes(&self) -> Vec<u32> {
        let (board, quirks) = (self.board, self.quirks);
        let mut minutes = vec![NEVER; board.cells.len()];
        let mut sources = self.sources();
        if quirks.spread == Spread::Overwriting {
            // The last search to write a cell is the first in reverse order.
            sources.reverse();
        }
        let sheltered = board.rules.goal_is_sheltered() && quirks.shelter == Shelter::Kept;
        let enters = |cell: usize| match board.cells[cell] {
            Cell::Wall => quirks.spread == Spread::ThroughWalls,
            Cell::Hazard => !quirks.idle_stops_hazard,
            _ if cell == board.start => !quirks.start_stops_hazard,
            _ => !(sheltered && board.goal == Some(cell)),
        };
        let in_turn = matches!(quirks.spread, Spread::InTurn | Spread::Overwriting);
        let mut queue = VecDeque::new();
        for wave in sources.chunks(if in_turn { 1 } else { usize::MAX }) {
            wave.iter().for_each(|&source| minutes[source] = 0);
            queue.extend(wave);
            while let Some(cell) = queue.pop_front() {
                for next in self.neighbours(cell, quirks.hazard_steps) {
                    if minutes[next] == NEVER && enters(next) {
                        minutes[next] = minutes[cell] + 1;
                        queue.push_back(next);
                    }
                }
            }
        }
        minutes
    }

    fn may_enter(&self, cell: usize, minute: u32) -> bool {
        let (board, quirks) = (self.board, self.quirks);
        let is_goal = board.goal == Some(cell);
        match board.cells[cell] {
            Cell::Wall => return is_goal && quirks.exits == Exits::WalledGoal,
            Cell::Hazard if quirks.idle_stops_walker => return false,
            _ if is_goal && board.rules.goal_is_sheltered() && quirks.shelter != Shelter::Lost => {
                return true;
            }
            _ => {}
        }
        match (self.hazard[cell], quirks.race) {
            (NEVER, _) => match quirks.unreached {
                Unreached::Safe => true,
                Unreached::Taken => false,
                Unreached::TakenIfAnyHazard => board.hazards.is_empty(),
            },
            (0, Race::OntoSources) => true,
            (hazard, Race::Tie) => minute <= hazard,
            (hazard, Race::TieAtEnd) if self.is_exit(cell) => minute <= hazard,
            (hazard, Race::HeadStart) => minute + 1 < hazard,
            (hazard, _) => minute < hazard,
        }
    }

    fn is_exit(&self, cell: usize) -> bool {
        if self.board.rules.goal() == Goal::ReachCell {
            return self.board.goal == Some(cell);
        }
        let (row, col) = (cell / self.cols, cell % self.cols);
        let (rows, cols) = match self.quirks.swap {
            Swap::BorderTest | Swap::BoundsTest => (self.cols, self.rows),
            _ => (self.rows, self.cols),
        };
        let sides = [row == 0, row == rows - 1, col == 0, col == cols - 1];
        (0..4).any(|side| sides[side] && self.quirks.exits != Exits::WithoutSide(side))
    }

    /// The minute at which the walker stands on an exit.
    fn walk(&self) -> Option<u32> {
        let (start, quirks) = (self.board.start, self.quirks);
        if quirks.races_on_start && !self.may_enter(start, 0)
            || quirks.exits == Exits::NoneIfStartIsOne && self.is_exit(start)
        {
            return None;
        }
        let mut minutes = self.walker_minutes();
        if matches!(quirks.exits, Exits::NotStart | Exits::StartOnReturn) {
            let returns = quirks.exits == Exits::StartOnReturn
                && self.neighbours(start, quirks.walker_steps).any(|next| minutes[next] == 1)
                && self.may_enter(start, 2);
            minutes[start] = if returns { 2 } else { NEVER };
        }
        let exits = (0..minutes.len()).filter(|&cell| minutes[cell] != NEVER && self.is_exit(cell));
        let mut arrivals = exits.map(|cell| minutes[cell]);
        if quirks.exits == Exits::LastReached { arrivals.next_back() } else { arrivals.min() }
    }

    fn walker_minutes(&self) -> Vec<u32> {
        let (board, quirks) = (self.board, self.quirks);
        let jump = board.rules.jump_minutes() ^ u32::from(quirks.other_jump_cost);
        // When the walker can first stand on each cell, having come on foot and by a jump.
        let mut minutes = vec![[NEVER; 2]; board.cells.len()];
        let (mut jumps_made, mut is_tied) = ([0_u8; 256], [None; 256]);
        let mut queue = VecDeque::from([(board.start, false)]);
        minutes[board.start][0] = 0;
        while let Some((cell, jumped)) = queue.pop_front() {
            let now = minutes[cell][usize::from(jumped)];
            let may_walk = match (board.cells[cell], quirks.forced) {
                (Cell::Portal(_), Forced::Harshly) => jumped && minutes[cell][0] > now,
                (Cell::Portal(letter), Forced::Mildly) if !jumped && cell != board.start => {
                    // Of portals that are entered at once, a program may force only one, and any.
                    let alike = board.portals_with(letter);
                    let at_once = || alike.iter().filter(|p| minutes[p.1][0] == now).count() > 1;
                    alike.len() == 1 || *is_tied[usize::from(letter)].get_or_insert_with(at_once)
                }
                _ => true,
            };
            let mut reach = |next: usize, by_jump: bool, then: u32| {
                let [on_foot, landed] = minutes[next];
                let is_better = match (quirks.queue, quirks.forced) {
                    (Queue::NoSecondLook | Queue::Plain, _) => on_foot.min(landed) == NEVER,
                    (_, Forced::No) => then < on_foot.min(landed),
                    (_, Forced::Mildly) => then < minutes[next][usize::from(by_jump)],
                    (_, Forced::Harshly) => then < on_foot && then + u32::from(by_jump) <= landed,
                };
                if is_better && self.may_enter(next, then) {
                    minutes[next][usize::from(by_jump)] = then;
                    if then == now && quirks.queue != Queue::Plain {
                        queue.push_front((next, by_jump));
                    } else {
                        queue.push_back((next, by_jump));
                    }
                }
            };
            if let Cell::Portal(letter) = board.cells[cell]
                && (!jumped || quirks.forced == Forced::No)
            {
                for target in self.targets(cell, letter, &mut jumps_made) {
                    // A slow jump to the same portal is the mildest way of being forced.
                    if target != cell || jump > 0 {
                        reach(target, true, now + jump);
                    }
                }
            }
            if may_walk {
                for next in self.neighbours(cell, quirks.walker_steps) {
                    reach(next, false, now + 1);
                }
            }
        }
        minutes.into_iter().map(|[on_foot, landed]| on_foot.min(landed)).collect()
    }

    /// Where the portal on `cell` leads. `jumps_made` counts by letter, and keeps the work linear:
    /// two jumps from different portals reach every portal of their letter.
    fn targets(&self, cell: usize, letter: u8, jumps_made: &mut [u8; 256]) -> Vec<usize> {
        let alike = self.board.portals_with(letter);
        let (count, rank) = (alike.len(), alike.partition_point(|&(_, other)| other < cell));
        let (group, counter, allowed) = match self.quirks.links {
            Links::Nowhere => return Vec::new(),
            Links::NotFromStart if cell == self.board.start => return Vec::new(),
            Links::Pair(..) | Links::Once if count < 2 => return Vec::new(),
            Links::Couples => return Vec::from_iter(alike.get(rank ^ 1).map(|other| other.1)),
            Links::Pair(pair, rest) => {
                let ends = match pair {
                    Pair::FirstTwo => [0, 1],
                    Pair::LastTwo => [count - 2, count - 1],
                    Pair::FirstAndLast => [0, count - 1],
                };
                let leads = if ends.contains(&rank) { ends.map(|end| end != rank) } else { rest };
                return (0..2).filter(|&end| leads[end]).map(|end| alike[ends[end]].1).collect();
            }
            Links::AnyLetter => (&self.board.portals[..], 0, 1),
            Links::Once => (alike, 0, 1),
            Links::SameLetter | Links::NotFromStart => {
                (alike, letter, if self.quirks.forced == Forced::Mildly { 2 } else { 1 })
            }
        };
        let made = &mut jumps_made[usize::from(counter)];
        if *made == allowed {
            return Vec::new();
        }
        *made += 1;
        group.iter().map(|&(_, target)| target).collect()
    }
}
