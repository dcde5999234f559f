//! Seeded test grids in named shapes, for any problem.
//!
//! A grid depends only on the generator's settings and its own index, and is the same on every
//! platform. A later release may draw different grids.
//!
//! ```
//! use gridescape_core::{Goal, Rules, Solver};
//! use gridescape_gen::{Generator, Shape};
//!
//! let fire = Rules::new(Goal::LeaveGrid).with_hazards();
//! let ties = Generator::new(fire.clone(), 7).with_shape(Shape::RaceTied).with_size(9, 12)?;
//!
//! let grid = ties.grid(0);
//! assert_eq!((grid.rows(), grid.cols()), (9, 12));
//! assert_eq!(Solver::new().minutes(&grid, &fire), None);
//! # Ok::<(), gridescape_gen::SizeError>(())
//! ```

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod drawn;
mod furnish;
mod generator;
mod mirror;
mod numbers;
mod palette;
mod placement;
mod plane;
mod race;
mod random;
mod regions;
mod repair;
mod sample;
mod shape;
mod shaped;
mod sizes;
mod sketch;
mod terrain;

pub use generator::{Generator, SizeError};
pub use shape::Shape;

/// The parts from which a test harness draws its own cases: small ones, hard ones and repaired
/// ones. This module may change with any release.
pub mod parts {
    pub use crate::drawn::{DrawnCase, edge_cases, worst_cases};
    pub use crate::mirror::Mirror;
    pub use crate::numbers::cost_without_deadline;
    pub use crate::palette::Palette;
    pub use crate::random::{Random, pick, random};
    pub use crate::repair::repair;
    pub use crate::sample::{can_generate, sized_case, small_case};
    pub use crate::shaped::shaped_case;
    pub use crate::sizes::{largest_size, nearest_size};
}
