//! A rectangle of cells to look at.

use std::fmt;
use std::ops::Range;

use gridescape_core::{Grid, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) rows: Range<usize>,
    pub(crate) cols: Range<usize>,
}

impl Window {
    pub(crate) fn whole(grid: &Grid) -> Self {
        Self { rows: 0..grid.rows(), cols: 0..grid.cols() }
    }

    /// Up to `rows` by `cols` cells of `grid`, as nearly centred on `centre` as they can be.
    pub(crate) fn around(centre: Pos, rows: usize, cols: usize, grid: &Grid) -> Self {
        let range = |centre: usize, length: usize, limit: usize| {
            let end = (centre.saturating_sub(length / 2) + length).min(limit);
            end.saturating_sub(length)..end
        };
        Self {
            rows: range(centre.row, rows, grid.rows()),
            cols: range(centre.col, cols, grid.cols()),
        }
    }

    /// The smallest window that holds `first` and all of `others`.
    pub(crate) fn enclosing(first: Pos, others: impl Iterator<Item = Pos>) -> Self {
        let (low, high) = others.fold((first, first), |(low, high), Pos { row, col }| {
            (
                Pos::new(low.row.min(row), low.col.min(col)),
                Pos::new(high.row.max(row), high.col.max(col)),
            )
        });
        Self { rows: low.row..high.row + 1, cols: low.col..high.col + 1 }
    }

    pub(crate) fn contains(&self, at: Pos) -> bool {
        self.rows.contains(&at.row) && self.cols.contains(&at.col)
    }

    /// In reading order.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Pos> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Pos::new(row, col)))
    }
}

/// "row 3 and columns 2 to 5".
impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = |noun, range: &Range<usize>| match range.len() {
            1 => format!("{noun} {}", range.end),
            _ => format!("{noun}s {} to {}", range.start + 1, range.end),
        };
        write!(f, "{} and {}", span("row", &self.rows), span("column", &self.cols))
    }
}
