//! Mirror images of a case.

use gridescape_core::{Canvas, Grid, Pos, Size};
use serde::Serialize;

/// A way to mirror a grid. Each is its own inverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mirror {
    /// The first row becomes the last.
    Rows,
    /// The first column becomes the last.
    Columns,
    /// The first layer becomes the last.
    Layers,
    /// The rows become the columns.
    Diagonal,
}

impl Mirror {
    /// Every one.
    pub const ALL: [Self; 4] = [Self::Columns, Self::Rows, Self::Layers, Self::Diagonal];

    /// The mirror image of `case`. Given ends move with their cells, and corners stay where they are.
    pub fn apply(self, case: &Grid) -> Grid {
        let size = case.size();
        let new_size = match self {
            Self::Diagonal => Size { rows: size.cols, cols: size.rows, ..size },
            Self::Rows | Self::Columns | Self::Layers => size,
        };
        let image = |at: Pos| match self {
            Self::Rows => Pos { row: size.rows - 1 - at.row, ..at },
            Self::Columns => Pos { col: size.cols - 1 - at.col, ..at },
            Self::Layers => Pos { layer: size.layers - 1 - at.layer, ..at },
            Self::Diagonal => Pos { row: at.col, col: at.row, ..at },
        };
        Grid {
            cells: Canvas::from_fn(new_size, |at| case.cells[image(at)]).into(),
            given_start: case.given_start.map(image),
            given_goal: case.given_goal.map(image),
            numbers: case.numbers.clone(),
        }
    }
}
