//! Which grids a problem allows.

use crate::{Cell, Goal, Grid, Pos, Rules};

/// The [`Rules`] of a problem, and what its grids may hold besides floor and walls.
///
/// ```
/// use gridescape_core::{Family, Goal, Grid, Rules};
///
/// let fire = Family::new(Rules::new(Goal::LeaveGrid)).with_hazards();
/// assert!(fire.admits(&Grid::default()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Family {
    rules: Rules,
    hazards: bool,
    portal_letters: u8,
    corner_ends: bool,
}

impl Family {
    /// Grids of floor and walls, with a goal cell if the rules need one.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, hazards: false, portal_letters: 0, corner_ends: false }
    }

    /// Allows hazards, and so no portals.
    #[must_use]
    pub const fn with_hazards(self) -> Self {
        Self { hazards: true, portal_letters: 0, ..self }
    }

    /// Allows portals with this many different letters, and so no hazards.
    #[must_use]
    pub const fn with_portals(self, letters: u8) -> Self {
        Self { hazards: false, portal_letters: letters, ..self }
    }

    /// Puts the start at the top left and any goal at the bottom right. They then need no symbol
    /// of their own, so either may be a portal, and the goal may be a wall.
    #[must_use]
    pub const fn with_corner_ends(self) -> Self {
        Self { corner_ends: true, ..self }
    }

    /// The rules.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// Whether a grid has a goal cell.
    pub const fn has_goal(self) -> bool {
        matches!(self.rules.goal(), Goal::ReachCell)
    }

    /// Whether a grid may hold hazards.
    pub const fn has_hazards(self) -> bool {
        self.hazards
    }

    /// How many portal letters there are: 0 if there are no portals.
    pub const fn portal_letters(self) -> u8 {
        self.portal_letters
    }

    /// See [`Self::with_corner_ends`].
    pub const fn has_corner_ends(self) -> bool {
        self.corner_ends
    }

    /// The fewest cells that a grid can have.
    pub const fn min_area(self) -> usize {
        1 + (self.has_goal() && !self.corner_ends) as usize
    }

    /// Whether `grid` belongs to the family.
    pub fn admits(self, grid: &Grid) -> bool {
        let is_floor = |at| grid.cell(at) == Cell::Floor;
        let ends_fit = if self.corner_ends {
            let last = Pos::new(grid.rows() - 1, grid.cols() - 1);
            grid.start() == Pos::new(0, 0) && grid.goal().is_none_or(|goal| goal == last)
        } else {
            is_floor(grid.start())
                && grid.goal().is_none_or(|goal| goal != grid.start() && is_floor(goal))
        };
        ends_fit
            && grid.goal().is_some() == self.has_goal()
            && (self.hazards || grid.hazards().next().is_none())
            && grid.portals().all(|(_, letter)| letter < self.portal_letters)
    }
}
