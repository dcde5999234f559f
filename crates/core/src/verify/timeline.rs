//! When the hazard and the walker first reach each cell, by the textbook search.

use std::collections::{HashMap, VecDeque};

use crate::{Cell, Grid, Pos, Rules};

const NEVER: u32 = u32::MAX;

/// The first minute at which the hazard, and the walker, can be on each cell.
///
/// The walker's search does not stop at the goal: it covers every cell that can be reached alive.
#[derive(Clone, Debug)]
pub struct Timeline {
    hazard: Arrivals,
    walker: Arrivals,
}

impl Timeline {
    /// Runs both searches, in time and memory linear in the cells.
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        let hazard = Arrivals::of_hazard(grid, rules);
        let in_time = |at, minute| hazard.get(at).is_none_or(|burns| minute < burns);
        let walker = Arrivals::spread(grid, rules, [grid.start()], in_time);
        Self { hazard, walker }
    }

    /// When the hazard reaches `at`, if ever.
    pub fn hazard(&self, at: Pos) -> Option<u32> {
        self.hazard.get(at)
    }

    /// The earliest that the walker can stand on `at` alive, if ever.
    pub fn walker(&self, at: Pos) -> Option<u32> {
        self.walker.get(at)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Arrivals {
    cols: usize,
    minutes: Vec<u32>,
}

impl Arrivals {
    pub(super) fn of_hazard(grid: &Grid, rules: Rules) -> Self {
        let spared = grid.goal().filter(|_| rules.goal_is_sheltered());
        Self::spread(grid, rules, grid.hazards(), |at, _| Some(at) != spared)
    }

    pub(super) fn get(&self, at: Pos) -> Option<u32> {
        let row = self.minutes.get(at.row.checked_mul(self.cols)?..)?.get(..self.cols)?;
        row.get(at.col).copied().filter(|&minute| minute != NEVER)
    }

    fn spread(
        grid: &Grid,
        rules: Rules,
        sources: impl IntoIterator<Item = Pos>,
        may_enter: impl Fn(Pos, u32) -> bool,
    ) -> Self {
        let cols = grid.cols();
        let slot = |at: Pos| at.row * cols + at.col;
        let mut unused_portals: HashMap<u8, Vec<Pos>> = HashMap::new();
        for (at, letter) in grid.portals() {
            unused_portals.entry(letter).or_default().push(at);
        }
        let mut minutes = vec![NEVER; grid.area()];
        let mut queue: VecDeque<Pos> = sources.into_iter().collect();
        queue.iter().for_each(|&at| minutes[slot(at)] = 0);
        while let Some(at) = queue.pop_front() {
            let now = minutes[slot(at)];
            let linked = match grid.cell(at) {
                Cell::Portal(letter) => unused_portals.remove(&letter).unwrap_or_default(),
                _ => Vec::new(),
            };
            let jumps = linked.into_iter().map(|to| (to, now + rules.jump_minutes()));
            for (to, then) in jumps.chain(grid.neighbours(at).map(|to| (to, now + 1))) {
                if then < minutes[slot(to)] && grid.cell(to) != Cell::Wall && may_enter(to, then) {
                    minutes[slot(to)] = then;
                    if then == now { queue.push_front(to) } else { queue.push_back(to) }
                }
            }
        }
        Self { cols, minutes }
    }
}
