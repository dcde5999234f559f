//! The knobs of the solver. Tests turn them so that small grids reach every path.

use fearless_simd::Level;

use super::{Budget, TinyGrid, detour, open_ground, tiny, wave};
use crate::planes::Planes;

/// A way to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// The whole grid in registers.
    Tiny,
    /// In one lane of a vector. It runs on a single grid only to be tested.
    Batch,
    /// By geometry, where there are no walls.
    OpenGround,
    /// From junction to junction.
    Corridor,
    /// By the number of steps away from a goal cell.
    Detour,
    /// A block of cells at a time.
    Wave,
    /// The loop of the queue engine that keeps small fronts in registers.
    Window,
    /// A cell at a time. It takes any grid, and answers when all the others refuse.
    Queue,
}

impl Engine {
    /// Whether it can run on a grid of this size at all.
    #[inline]
    pub(crate) fn accepts(self, planes: &Planes) -> bool {
        match self {
            Self::Tiny => tiny::accepts(planes),
            Self::Batch => TinyGrid::of(planes).is_some(),
            Self::OpenGround => open_ground::accepts(planes),
            Self::Detour => detour::accepts(planes),
            Self::Wave => wave::accepts(planes),
            Self::Corridor | Self::Window | Self::Queue => true,
        }
    }
}

/// Which engines run, on which instructions, and how soon they give up.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The vector instructions.
    pub level: Level,
    /// The engines that may run before [`Engine::Queue`].
    pub engines: &'static [Engine],
    /// Replaces the budget of every engine.
    pub allowance: Option<u32>,
    /// The minutes of the first search that leaves out distant hazards.
    pub horizon: u32,
    /// The fewest minutes for which the queue engine keeps to its plain loop.
    pub plain_minutes: u32,
    /// The fewest columns of a grid whose wide passages are worn down to corridors.
    pub least_worn_cols: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        let engines = &[
            Engine::Tiny,
            Engine::OpenGround,
            Engine::Corridor,
            Engine::Detour,
            Engine::Wave,
            Engine::Window,
        ];
        Self {
            level: Level::new(),
            engines,
            allowance: None,
            horizon: 64,
            plain_minutes: 128,
            // Where a word holds several rows, a pass does not get through.
            least_worn_cols: 63,
        }
    }
}

impl Tuning {
    /// Only `engine`, to the end, on every grid that it accepts.
    pub fn only(engine: Engine) -> Self {
        let engines: &[Engine] = match engine {
            Engine::Tiny => &[Engine::Tiny],
            Engine::Batch => &[Engine::Batch],
            Engine::OpenGround => &[Engine::OpenGround],
            Engine::Corridor => &[Engine::Corridor],
            Engine::Detour => &[Engine::Detour],
            Engine::Wave => &[Engine::Wave],
            Engine::Window => &[Engine::Window],
            Engine::Queue => &[],
        };
        Self { engines, allowance: Some(u32::MAX), least_worn_cols: 0, ..Self::default() }
    }

    /// Every engine, on every instruction set that matters to it, and every hand-over; each with
    /// a name. Names that agree up to a comma differ only in the instructions.
    pub fn every() -> Vec<(String, Self)> {
        let hasty = |allowance, horizon| Self {
            engines: &[Engine::Corridor, Engine::Wave, Engine::Window],
            allowance: Some(allowance),
            horizon,
            plain_minutes: horizon,
            least_worn_cols: 0,
            ..Self::default()
        };
        let mut all = vec![
            ("default".to_owned(), Self::default()),
            ("open ground".to_owned(), Self::only(Engine::OpenGround)),
            ("early hand-over".to_owned(), hasty(20, 1)),
            ("late hand-over".to_owned(), hasty(150, 3)),
            ("wave to queue".to_owned(), Self { engines: &[Engine::Wave], ..hasty(100, 64) }),
            ("near horizon".to_owned(), Self { horizon: 1, ..Self::only(Engine::Wave) }),
        ];
        for (name, level) in Self::levels() {
            for engine in [
                Engine::Tiny,
                Engine::Batch,
                Engine::Corridor,
                Engine::Detour,
                Engine::Wave,
                Engine::Window,
                Engine::Queue,
            ] {
                let name = format!("{engine:?}, {name}").to_lowercase();
                all.push((name, Self { level, ..Self::only(engine) }));
            }
        }
        all
    }

    /// The instruction sets that this processor has, the best first.
    pub fn levels() -> Vec<(&'static str, Level)> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let known = [
            ("AVX-512", best.as_avx512().map(Level::Avx512)),
            ("AVX2", best.as_avx2().map(Level::Avx2)),
            ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
            ("SSE2", best.as_sse2().map(Level::Sse2)),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let known = [(if best.is_fallback() { "scalar" } else { "vector" }, Some(best))];
        known.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
    }

    #[inline]
    pub(super) fn allows(&self, engine: Engine, planes: &Planes) -> bool {
        self.engines.contains(&engine) && engine.accepts(planes)
    }

    pub(super) fn budget(&self, engine: Engine, planes: &Planes) -> Budget {
        let allowance = |usual: usize| Budget::new(self.allowance.map_or(usual as i64, i64::from));
        // The loans are about what it costs the queue engine to start, which giving up would spend.
        let area = planes.area();
        match engine {
            Engine::OpenGround | Engine::Wave => allowance(320 + area / 128),
            Engine::Detour => allowance(area / 128).saving_at_most(area as i64 / 8),
            Engine::Corridor => allowance(64 + area / 256).saving_at_most(area as i64 / 16),
            Engine::Tiny | Engine::Batch | Engine::Window | Engine::Queue => allowance(32),
        }
    }
}
