//! One move of a route, and where it heads.

use gridescape_core::search::{Arrival, TraceStep};
use gridescape_core::{Direction, Offset};

/// Two steps of a route that follow each other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RouteMove {
    pub(crate) from: TraceStep,
    pub(crate) to: TraceStep,
}

/// Where a move goes, as far as a word or an arrow can say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Straight(Direction),
    /// Up or down, and left or right.
    Diagonal(Direction, Direction),
    NextLayer,
    PreviousLayer,
    /// Any other move, such as a knight's.
    Leap,
    /// Between portals.
    Jump,
}

impl From<Offset> for Heading {
    fn from(Offset { layers, rows, cols }: Offset) -> Self {
        let vertical = if rows < 0 { Direction::Up } else { Direction::Down };
        let horizontal = if cols < 0 { Direction::Left } else { Direction::Right };
        match (layers, rows.abs(), cols.abs()) {
            (0, 1, 0) => Self::Straight(vertical),
            (0, 0, 1) => Self::Straight(horizontal),
            (0, 1, 1) => Self::Diagonal(vertical, horizontal),
            (1, 0, 0) => Self::NextLayer,
            (-1, 0, 0) => Self::PreviousLayer,
            (_, _, _) => Self::Leap,
        }
    }
}

impl RouteMove {
    pub(crate) fn offset(self) -> Offset {
        let (from, to) = (self.from.at, self.to.at);
        Offset {
            layers: to.layer as i32 - from.layer as i32,
            rows: to.row as i32 - from.row as i32,
            cols: to.col as i32 - from.col as i32,
        }
    }

    pub(crate) fn heading(self) -> Heading {
        if self.to.arrival == Arrival::Jump {
            return Heading::Jump;
        }
        self.offset().into()
    }

    pub(crate) fn is_extra(self) -> bool {
        self.to.arrival == Arrival::ExtraMove
    }

    /// Whether it picks up a key that was not held.
    pub(crate) fn finds_key(self) -> bool {
        self.to.keys != self.from.keys
    }
}

impl Heading {
    /// Whether the move ends on a touching cell of the same layer.
    pub(crate) fn is_to_neighbour(self) -> bool {
        matches!(self, Self::Straight(_) | Self::Diagonal(..))
    }
}
