//! Cases that are drawn by design: the worst cases, and small ones at the edge of a statement.
//!
//! Each [`DrawnCase`] is made flat, with its goal at the bottom or the right, and is then fitted to the
//! problem:
//!
//! ```text
//! Outline ──> stacked in layers ──> framed in walls ──> turned ──> repaired
//! ```

mod crowds;
mod drawing;
mod edge_cases;
mod outline;
mod regions;
mod sheet;
mod states;
mod traps;
mod walks;
mod worst_cases;

pub use self::drawing::DrawnCase;
pub use self::edge_cases::edge_cases;
pub use self::worst_cases::worst_cases;
