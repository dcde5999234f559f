//! Cheapest walks, floods and regions on grids, with hazards, portals, keys, costs and layers.
//!
//! A problem is a [`Grid`] and its [`Rules`]. A [`Solver`] gives the [`Answer`] and, on request, a
//! [`Route`]. A grid is written in the symbols of its rules, so use it only with those.
//! `gridescape-io` has the rules of every built-in problem and of any problem file.
//!
//! ```
//! use gridescape_core::{Cell, Goal, Grid, Pos, Rules, Solver};
//!
//! let rules = Rules::new(Goal::LeaveGrid).with_hazards();
//! let picture = ["####", "#.F#", "#..#", "#..#"].map(str::as_bytes);
//! let cell_at = |at: Pos| match picture[at.row][at.col] {
//!     b'#' => Cell::Wall,
//!     b'F' => Cell::Hazard,
//!     _ => Cell::Floor,
//! };
//! let grid = Grid::from_fn(&rules, 4, 4, Pos::new(1, 1), None, cell_at)?;
//!
//! let mut solver = Solver::new();
//! assert_eq!(solver.minutes(&grid, &rules), Some(3));
//!
//! let route = solver.route(&grid, &rules).expect("there is a way out");
//! assert!(route.cells().eq([Pos::new(1, 1), Pos::new(2, 1), Pos::new(3, 1)]));
//! # Ok::<(), gridescape_core::GridError>(())
//! ```

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod bits;
mod direction;
mod engine;
mod model;
mod planes;
mod route;
pub mod verify;

pub use direction::Direction;
pub use model::{
    Above, Amount, Answer, BorderRule, Bounds, Breach, Canvas, Cell, Comparison, Condition,
    Deadline, Distance, End, ExtraMoves, Finish, Goal, Grid, GridCells, GridError, HazardRules,
    Landing, Level, ListBounds, Measure, Model, NumberBounds, Offset, Operand, PortalRules, Pos,
    Promise, Promises, Quantity, Question, Rectangle, RegionRules, Rules, Size, SizeOrder, Solver,
    Start, Symbol, Tie, Tile, TooLarge,
};
pub use route::Route;

/// The general search with its parts open, to explain an answer or to model a wrong solver.
///
/// A [`Solver`] gives right answers faster. This module may change with any release.
pub mod search {
    pub use crate::model::{
        Arrival, Course, ExtraMoveOrder, KeyWalk, Marks, NEVER, Order, PortalLinks, Region,
        RegionMap, Search, Selection, Trace, TraceStep, answer_regions, hazard_minutes,
        spread_hazard,
    };
}

/// For the fast reader, and for tests that force an engine. Not part of the supported API.
#[doc(hidden)]
pub mod internal {
    pub use crate::engine::{Engine, TinyBatch, TinyGrid, Tuning};
    pub use crate::model::Packing;
    pub use crate::planes::{Mark, Planes};
}
