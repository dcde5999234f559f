//! Failures that need a large input. Each experiment changes one thing in a plain [`room`].
//!
//! ```text
//! wrong answer, crash ──> threshold: at which value does it begin?
//! time, memory ─────────> growth:    does the cost rise faster than the cells?
//!                     └─> contrast:  what does it rise with?
//! ```

mod contrast;
pub(super) mod description;
mod finding;
mod growth;
pub(super) mod infinity;
mod meter;
mod room;
pub(super) mod threshold;

use gridescape_core::Grid;
use gridescape_source::Language;

pub(super) use self::contrast::cause_of_limit;
pub use self::description::InputFact;
pub(super) use self::finding::SizeFinding;
pub use self::finding::{Measurement, Quantity, SizeAdvice, SizeClue};
pub use self::growth::Growth;
pub(crate) use self::room::open_ground;
use crate::trial::Tester;

/// A grid with a side this long, or this many cells, is large.
const LARGE_SIDE: usize = 16;
const LARGE_AREA: usize = 100;

/// Whether its size may be why `case` fails.
pub(super) fn is_large(case: &Grid) -> bool {
    case.size().longest_side() >= LARGE_SIDE || case.area() >= LARGE_AREA
}

/// Whether it is a Python program. No site that calls a function has PyPy.
pub(crate) fn may_use_pypy(tester: &Tester) -> bool {
    let is_python = tester.solution.source().is_some_and(|it| it.language == Language::Python);
    is_python && tester.problem.function().is_none()
}
