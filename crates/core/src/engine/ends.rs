//! The cells on which a search may end.
//!
//! A sheltered goal is the one cell that the walker may enter and the hazard may not. Engines
//! treat it as a wall instead, end on a neighbour of it, and add the last step, which is safe.

use crate::bits::{bit, set, set_run};
use crate::engine::EngineRules;
use crate::planes::{Mark, Planes};
use crate::{Goal, Pos};

#[derive(Clone, Copy)]
pub(super) struct Ends<'a> {
    planes: &'a Planes,
    rules: EngineRules,
    /// The goal, where it counts as a wall.
    pub(super) shelter: Option<Pos>,
}

impl<'a> Ends<'a> {
    pub(super) fn new(planes: &'a Planes, rules: EngineRules) -> Self {
        Self { planes, rules, shelter: shelter(planes, rules) }
    }

    pub(super) fn contains(self, cell: usize) -> bool {
        let at = self.planes.pos(cell);
        self.shelter.map_or(self.rules.ends_at(self.planes, at), |goal| goal.manhattan(at) == 1)
    }

    /// What remains to be done after standing on an end.
    pub(super) fn minutes_left(self) -> u32 {
        self.rules.exit_minutes() + u32::from(self.shelter.is_some())
    }

    /// Makes `plane` the ends, and with `marks` the hazards or portals too. Some of its bits may be
    /// walls or no cells at all.
    pub(super) fn draw(self, plane: &mut Vec<u64>, marks: bool) {
        let planes = self.planes;
        plane.clear();
        if self.rules.goal != Goal::ReachCell {
            draw_border(planes, plane);
            if marks {
                plane.iter_mut().zip(&planes.marks).for_each(|(word, marks)| *word |= marks);
            }
            return;
        }
        if marks {
            plane.extend_from_slice(&planes.marks);
        } else {
            plane.resize(planes.words(), 0);
        }
        if let Some(goal) = self.shelter {
            planes.size().neighbours(goal).for_each(|at| set(plane, planes.index(at)));
        } else if let Some(goal) = planes.goal {
            set(plane, planes.index(goal));
        }
    }
}

fn draw_border(planes: &Planes, plane: &mut Vec<u64>) {
    debug_assert!(plane.is_empty());
    let (stride, words) = (planes.stride(), planes.words());
    // 64 rows are a whole number of words, so the rest are copies. A thin grid has many rows.
    plane.resize(stride.min(words), 0);
    for row in 0..planes.rows.min(64) {
        set(plane, row * stride);
        set(plane, row * stride + planes.cols - 1);
    }
    plane.reserve_exact(words - plane.len());
    while plane.len() < words {
        plane.extend_from_within(..plane.len().min(words - plane.len()));
    }
    for first in [0, (planes.rows - 1) * stride] {
        set_run(plane, first, planes.cols);
    }
}

/// The goal, if the rules shelter it and that can matter.
#[inline]
pub(super) fn shelter(planes: &Planes, rules: EngineRules) -> Option<Pos> {
    let applies = rules.sheltered_goal && planes.mark == Mark::Hazard;
    let is_ahead = |&goal: &Pos| goal != planes.start && bit(&planes.open, planes.index(goal));
    planes.goal.filter(|goal| applies && is_ahead(goal))
}
