//! A grid that can be edited.

use std::ops::{Index, IndexMut};

use gridescape_core::{Cell, Family, Grid, Pos};

/// A side of the grid, and the step that leads towards it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Side {
    pub(super) const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    pub(super) fn name(self) -> &'static str {
        ["top", "bottom", "left", "right"][self as usize]
    }
}

#[derive(Clone)]
pub(super) struct Sketch {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) start: Pos,
    /// Left out of the grid where the family has none.
    pub(super) goal: Pos,
    cells: Vec<Cell>,
}

impl Sketch {
    /// The start is at the top left and the goal at the bottom right.
    pub(super) fn new(rows: usize, cols: usize, mut cell_at: impl FnMut(Pos) -> Cell) -> Self {
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            cells.extend((0..cols).map(|col| cell_at(Pos::new(row, col))));
        }
        Self { rows, cols, start: Pos::new(0, 0), goal: Pos::new(rows - 1, cols - 1), cells }
    }

    pub(super) fn open(rows: usize, cols: usize) -> Self {
        Self::new(rows, cols, |_| Cell::Floor)
    }

    pub(super) fn of(grid: &Grid) -> Self {
        let sketch = Self::new(grid.rows(), grid.cols(), |at| grid.cell(at));
        Self { start: grid.start(), goal: grid.goal().unwrap_or(sketch.goal), ..sketch }
    }

    pub(super) fn centre(&self) -> Pos {
        Pos::new(self.rows / 2, self.cols / 2)
    }

    /// Fills the rectangle with these opposite corners.
    pub(super) fn fill(&mut self, a: Pos, b: Pos, cell: Cell) {
        for row in a.row.min(b.row)..=a.row.max(b.row) {
            self.cells[row * self.cols..][a.col.min(b.col)..=a.col.max(b.col)].fill(cell);
        }
    }

    /// Builds walls on the four neighbours of `at`, and leaves its diagonals open.
    pub(super) fn wall_in(&mut self, Pos { row, col }: Pos) {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (row, col) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if row < self.rows && col < self.cols {
                self[Pos::new(row, col)] = Cell::Wall;
            }
        }
    }

    /// Mirrored so that its bottom becomes `side`, as far as `family` lets the ends move.
    pub(super) fn facing(self, side: Side, family: Family) -> Self {
        let transposes = matches!(side, Side::Left | Side::Right);
        let flips = matches!(side, Side::Top | Side::Left) && !family.has_corner_ends();
        let flip = |at: Pos| if flips { Pos::new(self.rows - 1 - at.row, at.col) } else { at };
        let transpose = |at: Pos| if transposes { Pos::new(at.col, at.row) } else { at };
        let size = transpose(Pos::new(self.rows, self.cols));
        let [start, goal] = [self.start, self.goal].map(flip).map(transpose);
        Self { start, goal, ..Self::new(size.row, size.col, |at| self[flip(transpose(at))]) }
    }

    /// The grid, if `family` admits it.
    pub(super) fn try_grid(&self, family: Family) -> Option<Grid> {
        let goal = family.has_goal().then_some(self.goal);
        let grid = Grid::from_fn(self.rows, self.cols, self.start, goal, |at| self[at]).ok()?;
        family.admits(&grid).then_some(grid)
    }

    pub(super) fn grid(&self, family: Family) -> Grid {
        self.try_grid(family).expect("the sketch was drawn for this family")
    }
}

impl Index<Pos> for Sketch {
    type Output = Cell;

    #[inline]
    fn index(&self, at: Pos) -> &Cell {
        &self.cells[at.row * self.cols + at.col]
    }
}

impl IndexMut<Pos> for Sketch {
    #[inline]
    fn index_mut(&mut self, at: Pos) -> &mut Cell {
        &mut self.cells[at.row * self.cols + at.col]
    }
}
