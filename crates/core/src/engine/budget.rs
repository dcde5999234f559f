//! How an engine learns that it is the wrong one for a grid.

/// An engine's refusal to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GaveUp;

/// How far an engine may still fall behind the queue engine, in cells that the queue would have
/// searched in that time. It counts work, never the clock, so a run repeats exactly.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Budget(pub(super) i64);

impl Budget {
    /// Books work that `cost` so much and `covered` so many cells.
    #[inline]
    pub(super) fn book(&mut self, cost: usize, covered: usize) -> Result<(), GaveUp> {
        self.0 = self.0.saturating_add(covered as i64 - cost as i64);
        if self.0 < 0 { Err(GaveUp) } else { Ok(()) }
    }
}
