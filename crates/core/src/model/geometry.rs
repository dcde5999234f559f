//! Places, sizes and moves in a grid that may have layers.

use std::fmt;

use crate::Direction;

/// The place of a cell, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Pos {
    pub layer: usize,
    pub row: usize,
    pub col: usize,
}

impl Pos {
    /// The cell in `row` and `col` of the first layer.
    pub const fn new(row: usize, col: usize) -> Self {
        Self::in_layer(0, row, col)
    }

    /// The cell in `layer`, `row` and `col`.
    pub const fn in_layer(layer: usize, row: usize, col: usize) -> Self {
        Self { layer, row, col }
    }

    /// The same row and column, in the first layer.
    pub const fn pos(self) -> Self {
        Self::new(self.row, self.col)
    }

    /// The number of steps to `other` if nothing is in the way.
    pub const fn manhattan(self, other: Self) -> usize {
        self.layer.abs_diff(other.layer)
            + self.row.abs_diff(other.row)
            + self.col.abs_diff(other.col)
    }
}

/// For people, so counted from 1: "row 3, column 5". Any layer but the first is named too.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.layer > 0 {
            write!(f, "layer {}, ", self.layer + 1)?;
        }
        write!(f, "row {}, column {}", self.row + 1, self.col + 1)
    }
}

/// What a move adds to a [`Pos`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Offset {
    pub layers: i32,
    pub rows: i32,
    pub cols: i32,
}

impl Offset {
    /// A move within a layer.
    pub const fn flat(rows: i32, cols: i32) -> Self {
        Self { layers: 0, rows, cols }
    }

    /// Up, down, left and right.
    pub fn four() -> Vec<Self> {
        Direction::ALL.map(Self::from).to_vec()
    }

    /// The four, and a step to the layer on each side.
    pub fn six() -> Vec<Self> {
        let mut moves = Self::four();
        moves.extend([-1, 1].map(|layers| Self { layers, rows: 0, cols: 0 }));
        moves
    }

    /// The four diagonal steps.
    pub fn diagonal() -> Vec<Self> {
        vec![Self::flat(-1, -1), Self::flat(-1, 1), Self::flat(1, -1), Self::flat(1, 1)]
    }

    /// The four, and the diagonal steps.
    pub fn eight() -> Vec<Self> {
        [Self::four(), Self::diagonal()].concat()
    }

    /// The moves of a knight in chess.
    pub fn knight() -> Vec<Self> {
        let mut moves = Self::square(2);
        moves.retain(|offset| (offset.rows * offset.cols).abs() == 2);
        moves
    }

    /// To every other cell within `reach` rows and `reach` columns.
    pub fn square(reach: i32) -> Vec<Self> {
        let mut moves = Vec::new();
        for rows in -reach..=reach {
            for cols in -reach..=reach {
                if (rows, cols) != (0, 0) {
                    moves.push(Self::flat(rows, cols));
                }
            }
        }
        moves
    }

    /// Whether two lists hold the same moves, in any order.
    pub fn are_same(first: &[Self], second: &[Self]) -> bool {
        first.iter().all(|offset| second.contains(offset))
            && second.iter().all(|offset| first.contains(offset))
    }
}

impl From<Direction> for Offset {
    fn from(direction: Direction) -> Self {
        let (rows, cols) = direction.change();
        Self::flat(rows, cols)
    }
}

/// The sides of a grid. Its cells have indices in reading order, layer after layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Size {
    pub layers: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    /// One layer.
    pub const fn flat(rows: usize, cols: usize) -> Self {
        Self { layers: 1, rows, cols }
    }

    /// The number of cells. It saturates.
    pub const fn cells(self) -> usize {
        self.layers.saturating_mul(self.rows).saturating_mul(self.cols)
    }

    /// The bottom right cell of the last layer.
    pub const fn last(self) -> Pos {
        Pos::in_layer(self.layers - 1, self.rows - 1, self.cols - 1)
    }

    /// Whether `at` is a cell.
    #[inline]
    pub const fn contains(self, at: Pos) -> bool {
        at.layer < self.layers && at.row < self.rows && at.col < self.cols
    }

    /// The index of a cell.
    #[inline]
    pub const fn index(self, at: Pos) -> usize {
        (at.layer * self.rows + at.row) * self.cols + at.col
    }

    /// The cell with an index.
    #[inline]
    pub const fn spot(self, index: usize) -> Pos {
        // A grid has at most 2^30 cells, and many processors divide 32 bits much faster than 64.
        let line = (index as u32 / self.cols as u32) as usize;
        let layer = if self.layers == 1 { 0 } else { line / self.rows };
        Pos::in_layer(layer, line - layer * self.rows, index - line * self.cols)
    }

    /// Every cell, in the order of the indices.
    pub fn spots(self) -> impl Iterator<Item = Pos> + Clone {
        let rows_of = move |layer| (0..self.rows).map(move |row| (layer, row));
        let cells_of =
            move |(layer, row)| (0..self.cols).map(move |col| Pos::in_layer(layer, row, col));
        (0..self.layers).flat_map(rows_of).flat_map(cells_of)
    }

    /// Whether `at` is in the first or last row or column.
    #[inline]
    pub const fn is_on_edge(self, at: Pos) -> bool {
        at.row == 0 || at.col == 0 || at.row == self.rows - 1 || at.col == self.cols - 1
    }

    /// Whether `at` is in the outermost row or column on `side`.
    pub fn is_on_side(self, at: Pos, side: Direction) -> bool {
        self.moved(at, side.into()).is_none()
    }

    /// The indices of all such cells.
    pub fn cells_on_side(self, side: Direction) -> Vec<usize> {
        self.spots().filter(|&at| self.is_on_side(at, side)).map(|at| self.index(at)).collect()
    }

    /// The greatest of its layers, rows and columns.
    pub fn longest_side(self) -> usize {
        self.layers.max(self.rows).max(self.cols)
    }

    /// The cells above, below, left and right of `at`.
    #[inline]
    pub fn neighbours(self, at: Pos) -> impl Iterator<Item = Pos> + Clone {
        Direction::ALL.into_iter().filter_map(move |side| self.moved(at, side.into()))
    }

    /// Where a move from `from` ends, unless that is outside.
    #[inline]
    pub fn moved(self, from: Pos, offset: Offset) -> Option<Pos> {
        let to = Pos::in_layer(
            from.layer.wrapping_add_signed(offset.layers as isize),
            from.row.wrapping_add_signed(offset.rows as isize),
            from.col.wrapping_add_signed(offset.cols as isize),
        );
        self.contains(to).then_some(to)
    }
}

/// "3×4", or with several layers "2×3×4".
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.layers > 1 {
            write!(f, "{}×", self.layers)?;
        }
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
