//! The one place that chooses among the engines, the search by blocks and the general search.

use super::two_planes::for_engines;
use super::{Answer, Course, Grid, KeyWalk, Rules, Search, answer_by_blocks, regions};
use crate::Route;
use crate::engine::{Engines, Tuning};

/// Gives the right answer under any rules, by the fastest means. Keep one for many cases: it
/// reuses its working memory.
///
/// A case must be written in the symbols of its rules, and pass [`Rules::check_size`]. A reader,
/// a generator and [`Grid::from_fn`] give only such cases.
#[derive(Debug, Default)]
pub struct Solver {
    pub(super) engines: Engines,
    search: Search,
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The answer to the question that the rules ask.
    pub fn answer(&mut self, case: &Grid, rules: &Rules) -> Answer {
        if rules.asks_about_regions() {
            return regions::answer(rules, case);
        }
        let Some((planes, engine_rules)) = for_engines(rules, case) else {
            if KeyWalk::takes(rules) {
                return rules.answer_for_cost(KeyWalk::new(&Course::new(rules, case)).cost, case);
            }
            return answer_by_blocks(rules, case)
                .unwrap_or_else(|| self.search.answer(&Course::new(rules, case)));
        };
        let moves = self.engines.minutes(&planes, engine_rules);
        rules.answer_for_cost(moves.map(|moves| moves + u32::from(rules.counts_start)), case)
    }

    /// The [`Route::minutes`] of [`Self::route`].
    pub fn minutes(&mut self, case: &Grid, rules: &Rules) -> Option<u32> {
        let Some((planes, engine_rules)) = for_engines(rules, case) else {
            return self.route(case, rules).map(|route| route.minutes);
        };
        Some(self.engines.minutes(&planes, engine_rules)? + u32::from(rules.counts_start))
    }

    /// A cheapest walk to a goal, even if it misses a deadline. `None` if there is no walk or no
    /// goal. It is the same on every processor.
    pub fn route(&mut self, case: &Grid, rules: &Rules) -> Option<Route> {
        if let Some((planes, engine_rules)) = for_engines(rules, case) {
            let mut route = self.engines.route(&planes, engine_rules)?;
            route.minutes += u32::from(rules.counts_start);
            return Some(route);
        }
        if !rules.has_goal() {
            return None;
        }
        let trace = self.search.trace(&Course::new(rules, case));
        Route::from_trace(&trace.route, rules.finish.exit_cost())
    }

    /// Overrides the choice of engines, for tests and benchmarks.
    #[doc(hidden)]
    pub fn tune(&mut self, tuning: Tuning) {
        self.engines.tuning = tuning;
    }
}
