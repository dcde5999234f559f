//! What differs between the problems, as data.

use crate::{Grid, Pos};

/// Where a walk ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Step from a border cell to the outside. That step takes a minute and is always safe.
    LeaveGrid,
    /// Stand on a border cell.
    StandOnBorder,
    /// Stand on [`Grid::goal`]. A grid without one has no way out.
    ReachCell,
}

/// The rules of a problem.
///
/// Some rules never change. The walker steps up, down, left or right once a minute. A hazard
/// spreads the same way through everything but walls, and the walker may enter a cell only if the
/// hazard gets there strictly later. A portal may be walked over, or used to jump to any other
/// portal with the same letter.
///
/// ```
/// use gridescape_core::{Goal, Rules};
///
/// let rules = Rules::new(Goal::ReachCell).with_slow_jumps();
/// assert_eq!(rules.jump_minutes(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    goal: Goal,
    sheltered_goal: bool,
    slow_jumps: bool,
}

impl Rules {
    /// Rules with free jumps and a hazard that spares nothing.
    pub const fn new(goal: Goal) -> Self {
        Self { goal, sheltered_goal: false, slow_jumps: false }
    }

    /// The hazard never enters the goal cell. Only [`Goal::ReachCell`] has one.
    #[must_use]
    pub const fn with_sheltered_goal(self) -> Self {
        Self { sheltered_goal: matches!(self.goal, Goal::ReachCell), ..self }
    }

    /// A jump between portals takes a minute.
    #[must_use]
    pub const fn with_slow_jumps(self) -> Self {
        Self { slow_jumps: true, ..self }
    }

    /// Where a walk ends.
    pub const fn goal(self) -> Goal {
        self.goal
    }

    /// Whether the hazard is kept out of the goal cell.
    pub const fn goal_is_sheltered(self) -> bool {
        self.sheltered_goal
    }

    /// What a jump costs.
    pub const fn jump_minutes(self) -> u32 {
        self.slow_jumps as u32
    }

    /// What it costs to finish once the walker stands on the last cell of the route.
    pub const fn exit_minutes(self) -> u32 {
        matches!(self.goal, Goal::LeaveGrid) as u32
    }

    /// Whether `at` may be the last cell of a route.
    pub fn ends_at(self, grid: &Grid, at: Pos) -> bool {
        match self.goal {
            Goal::LeaveGrid | Goal::StandOnBorder => grid.is_on_border(at),
            Goal::ReachCell => grid.goal() == Some(at),
        }
    }
}
