//! The cells on which a search may end.
//!
//! A sheltered goal is the one cell that the walker may enter and the hazard may not. Engines
//! treat it as a wall instead, end on a neighbour of it, and add the last step, which is safe.

use crate::bits::{bit, set};
use crate::planes::{Mark, Planes};
use crate::{Goal, Grid, Pos, Rules};

#[derive(Clone, Copy)]
pub(super) struct Ends<'a> {
    grid: &'a Grid,
    rules: Rules,
    /// The goal, where it counts as a wall.
    pub(super) shelter: Option<Pos>,
}

impl<'a> Ends<'a> {
    pub(super) fn new(grid: &'a Grid, rules: Rules) -> Self {
        Self { grid, rules, shelter: shelter(grid.planes(), rules) }
    }

    pub(super) fn contains(self, cell: usize) -> bool {
        let at = self.grid.planes().pos(cell);
        self.shelter.map_or(self.rules.ends_at(self.grid, at), |goal| goal.manhattan(at) == 1)
    }

    /// What remains to be done after standing on an end.
    pub(super) fn minutes_left(self) -> u32 {
        self.rules.exit_minutes() + u32::from(self.shelter.is_some())
    }

    /// Makes `plane` the ends, walls among them, and with `marks` the hazards or portals too.
    pub(super) fn draw(self, plane: &mut Vec<u64>, marks: bool) {
        let planes = self.grid.planes();
        plane.clear();
        if marks {
            plane.extend_from_slice(&planes.marks);
        } else {
            plane.resize(planes.words(), 0);
        }
        if self.rules.goal() != Goal::ReachCell {
            let bottom = (planes.rows - 1) * planes.stride();
            for first in [0, bottom] {
                set_run(plane, first, planes.cols);
            }
            for first in (0..=bottom).step_by(planes.stride()) {
                set(plane, first);
                set(plane, first + planes.cols - 1);
            }
        } else if let Some(goal) = self.shelter {
            self.grid.neighbours(goal).for_each(|at| set(plane, planes.index(at)));
        } else if let Some(goal) = planes.goal {
            set(plane, planes.index(goal));
        }
    }
}

/// The goal, if the rules shelter it and that can matter.
#[inline]
pub(super) fn shelter(planes: &Planes, rules: Rules) -> Option<Pos> {
    let applies = rules.goal_is_sheltered() && planes.mark == Mark::Hazard;
    let is_ahead = |&goal: &Pos| goal != planes.start && bit(&planes.open, planes.index(goal));
    planes.goal.filter(|goal| applies && is_ahead(goal))
}

fn set_run(plane: &mut [u64], mut first: usize, length: usize) {
    let end = first + length;
    while first < end {
        let count = (64 - first % 64).min(end - first);
        plane[first / 64] |= u64::MAX >> (64 - count) << (first % 64);
        first += count;
    }
}
