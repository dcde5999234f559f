//! Any problem of the family, as data, and the searches that answer it.
//!
//! ```text
//! Rules  +  Grid ──> Course ──> Search ──> Answer, Trace
//!        │                        the engines or `blocks` stand in where the rules allow
//!        └─────────> oracle ─────────────> Answer
//! ```

mod answer;
mod blocks;
mod canvas;
mod course;
mod frontier;
mod geometry;
mod grid;
mod grid_cells;
mod in_memory;
mod key_sets;
mod limits;
mod list;
mod oracle;
mod promises;
mod regions;
mod rules;
mod search;
mod solver;
mod trace;
mod two_planes;

pub use self::answer::{Answer, Distance};
use self::blocks::answer_by_blocks;
pub use self::canvas::Canvas;
pub(crate) use self::course::key_bit;
pub use self::course::{Course, NEVER, PortalLinks, hazard_minutes, spread_hazard};
pub use self::frontier::Order;
pub use self::geometry::{Offset, Pos, Size};
pub use self::grid::{Grid, Symbol};
pub use self::grid_cells::GridCells;
pub use self::in_memory::{Goal, GridError};
pub use self::key_sets::KeyWalk;
pub use self::limits::TooLarge;
pub use self::list::{ListBounds, Rectangle};
pub use self::oracle::oracle;
pub use self::promises::{Bounds, Breach, End, Model, NumberBounds, Promise, Promises};
pub use self::regions::{
    Above, BorderRule, Comparison, Condition, Level, Measure, Operand, Quantity, Region, RegionMap,
    RegionRules, Selection, SizeOrder, answer_regions,
};
pub use self::rules::{
    Amount, Cell, Deadline, ExtraMoves, Finish, HazardRules, Landing, PortalRules, Question, Rules,
    Start, Tie, Tile,
};
pub use self::search::{ExtraMoveOrder, Marks, Search};
pub use self::solver::Solver;
pub use self::trace::{Arrival, Trace, TraceStep};
pub use self::two_planes::Packing;
