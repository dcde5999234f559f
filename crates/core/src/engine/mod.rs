//! The search engines, and the one place that chooses among them.
//!
//! Each engine but the last is fast on some grids and slow on others, so each keeps a [`Budget`]
//! and gives up once it has fallen behind a plain search. The next one starts afresh. No engine
//! runs twice, so the whole stays linear in the cells.

mod budget;
mod corridor;
mod dead_ends;
mod ends;
mod flood;
mod open_ground;
mod queue;
mod sides;
mod tiny;
mod tuning;
mod wave;

use self::budget::{Budget, GaveUp};
use self::corridor::Corridors;
use self::flood::Search;
use self::queue::Queue;
pub use self::tuning::{Engine, Tuning};
use self::wave::Wave;
use crate::{Grid, Route, Rules};

/// The least minutes, `None` for no way out, or no verdict.
type Attempt = Result<Option<u32>, GaveUp>;

/// The working memory of every engine.
#[derive(Default)]
pub(crate) struct Engines {
    pub(crate) tuning: Tuning,
    /// A plane of the cells that the running engine looks out for.
    targets: Vec<u64>,
    /// The times along one side of open ground.
    side: Vec<usize>,
    corridors: Corridors,
    wave: Wave,
    queue: Queue,
}

/// Beyond this many cells, an engine that gives up frees its memory for the next.
const KEPT_CELLS: usize = 1 << 23;

impl Engines {
    #[inline]
    pub(crate) fn minutes(&mut self, grid: &Grid, rules: Rules) -> Option<u32> {
        if self.tuning.allows(Engine::Tiny, grid) {
            return tiny::minutes(grid, rules, self.tuning.level, &mut self.targets);
        }
        self.minutes_beyond_tiny(grid, rules)
    }

    pub(crate) fn route(&mut self, grid: &Grid, rules: Rules) -> Option<Route> {
        self.queue.prepare(grid, rules, &mut self.targets, self.tuning);
        let mut search = Search::new(grid, rules, &mut self.targets, self.tuning);
        let Ok(arrival) = search.forward(&mut self.queue);
        Some(self.queue.route(grid, &arrival?))
    }

    fn minutes_beyond_tiny(&mut self, grid: &Grid, rules: Rules) -> Option<u32> {
        let order = if corridor::surrounds_start(grid.planes()) {
            [Engine::OpenGround, Engine::Corridor, Engine::Wave]
        } else {
            [Engine::OpenGround, Engine::Wave, Engine::Corridor]
        };
        for engine in order {
            if self.tuning.allows(engine, grid)
                && let Ok(minutes) = self.attempt(engine, grid, rules)
            {
                return minutes;
            }
        }
        self.queue.prepare(grid, rules, &mut self.targets, self.tuning);
        let mut search = Search::new(grid, rules, &mut self.targets, self.tuning);
        let Ok(minutes) = search.minutes(&mut self.queue);
        minutes
    }

    fn attempt(&mut self, engine: Engine, grid: &Grid, rules: Rules) -> Attempt {
        let budget = self.tuning.budget(engine, grid);
        if engine == Engine::OpenGround {
            return open_ground::minutes(grid, rules, &mut self.side);
        }
        if engine == Engine::Corridor {
            return self.corridors.minutes(
                grid,
                rules,
                &mut self.targets,
                self.tuning.level,
                budget,
            );
        }
        if grid.area() > KEPT_CELLS {
            self.queue = Queue::default();
        }
        self.wave.budget = budget;
        let attempt =
            Search::new(grid, rules, &mut self.targets, self.tuning).minutes(&mut self.wave);
        if attempt.is_err() && grid.area() > KEPT_CELLS {
            self.wave = Wave::default();
        }
        attempt
    }
}
