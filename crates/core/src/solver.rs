//! The front door to the engines.

use std::fmt;

use crate::engine::queue::Queue;
use crate::{Grid, Route, Rules};

/// Solves grids. Keep one for many grids: it reuses its working memory.
#[derive(Default)]
pub struct Solver {
    queue: Queue,
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The least number of minutes, or `None` if there is no way out.
    pub fn minutes(&mut self, grid: &Grid, rules: Rules) -> Option<u32> {
        self.queue.minutes(grid, rules)
    }

    /// A shortest route, or `None` if there is no way out. It is the same on every processor.
    pub fn route(&mut self, grid: &Grid, rules: Rules) -> Option<Route> {
        self.queue.route(grid, rules)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
