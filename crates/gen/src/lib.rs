//! Seeded test grids in named shapes.
//!
//! A grid depends only on the generator's settings and its own index, and is the same on every
//! platform. A later release may draw different grids.
//!
//! ```
//! use gridescape_core::{Family, Goal, Rules, Solver};
//! use gridescape_gen::{Generator, Shape};
//!
//! let fire = Family::new(Rules::new(Goal::LeaveGrid)).with_hazards();
//! let ties = Generator::new(fire, 7).with_shape(Shape::RaceTied).with_size(9, 12)?;
//!
//! let grid = ties.grid(0);
//! assert_eq!((grid.rows(), grid.cols()), (9, 12));
//! assert_eq!(Solver::new().minutes(&grid, fire.rules()), None);
//! # Ok::<(), gridescape_gen::SizeError>(())
//! ```

mod canvas;
mod generator;
mod placement;
mod race;
mod shape;
mod terrain;

pub use generator::{Generator, SizeError};
pub use shape::Shape;

/// Named, because `StdRng` and `SmallRng` differ between platforms and versions.
type Rng = rand::rngs::Xoshiro256PlusPlus;
