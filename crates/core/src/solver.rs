//! The front door to the engines.

use std::fmt;

use crate::engine::{Engines, Tuning};
use crate::{Grid, Route, Rules};

/// Solves grids, in time linear in their cells. Keep one for many grids: it reuses its working
/// memory.
#[derive(Default)]
pub struct Solver(Engines);

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The least number of minutes, or `None` if there is no way out.
    #[inline]
    pub fn minutes(&mut self, grid: &Grid, rules: Rules) -> Option<u32> {
        self.0.minutes(grid, rules)
    }

    /// A shortest route, or `None` if there is no way out. It is the same on every processor.
    pub fn route(&mut self, grid: &Grid, rules: Rules) -> Option<Route> {
        self.0.route(grid, rules)
    }

    /// Overrides the choice of engines, for tests and benchmarks.
    #[doc(hidden)]
    pub fn tune(&mut self, tuning: Tuning) {
        self.0.tuning = tuning;
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
