//! Slow, plain ways to check an answer. They share no search code with the [`Solver`].
//!
//! ```
//! use gridescape_core::{Cell, Goal, Grid, Pos, Rules, Solver, verify};
//!
//! let grid = Grid::from_fn(5, 5, Pos::new(2, 2), None, |_| Cell::Floor)?;
//! let rules = Rules::new(Goal::StandOnBorder);
//! let route = Solver::new().route(&grid, rules).expect("nothing is in the way");
//!
//! assert_eq!(verify::simulate(&grid, rules), Some(2));
//! assert_eq!(verify::replay(&grid, rules, route.cells()), Ok(2));
//! # Ok::<(), gridescape_core::GridError>(())
//! ```
//!
//! [`Solver`]: crate::Solver

mod replay;
mod simulate;
mod timeline;

pub use replay::{RouteError, replay};
pub use simulate::simulate;
pub use timeline::Timeline;
