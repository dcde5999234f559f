//! The checks that `cargo xtask stress`, the fuzz targets and the ordinary tests share.

mod case;
mod engines;
pub mod targets;

pub use case::families;
pub use engines::{Agreed, Referee};
