//! A grid, seen one cell at a time.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::bits::bit;
use crate::planes::{Mark, Planes};

/// The place of a cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Pos {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The number of steps to `other` if nothing is in the way.
    pub const fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// For people, so counted from 1: "row 3, column 5".
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.col + 1)
    }
}

/// What a cell holds at minute 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Open ground.
    Floor,
    /// Stops both the walker and the hazard.
    Wall,
    /// Fire, water or a monster.
    Hazard,
    /// Open ground that is linked to every other portal with this letter, counted from 0.
    Portal(u8),
}

/// Why a grid could not be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A side is zero, or there are more than [`Grid::MAX_CELLS`] cells.
    #[error("a grid has at least one cell and at most {}", Grid::MAX_CELLS)]
    Size,
    /// The start is outside the grid, on a wall or on a hazard.
    #[error("the start must be a floor or portal cell of the grid")]
    Start,
    /// The goal is outside the grid or on a hazard.
    #[error("the goal must be a cell of the grid and not a hazard")]
    Goal,
    /// No problem says whether a hazard passes through a portal.
    #[error("a grid holds hazards or portals, not both")]
    HazardsAndPortals,
}

/// A rectangle of cells, with a start and perhaps a goal. It takes about two bits a cell.
#[derive(Clone)]
pub struct Grid(Planes);

impl Grid {
    /// The most cells that a grid may have.
    pub const MAX_CELLS: usize = 1 << 30;

    /// Builds a grid by asking for each cell in reading order.
    ///
    /// ```
    /// use gridescape_core::{Cell, Goal, Grid, Pos, Rules, Solver};
    ///
    /// let row = [Cell::Floor, Cell::Portal(0), Cell::Wall, Cell::Portal(0), Cell::Floor];
    /// let grid = Grid::from_fn(1, 5, Pos::new(0, 0), Some(Pos::new(0, 4)), |at| row[at.col])?;
    /// assert_eq!(Solver::new().minutes(&grid, Rules::new(Goal::ReachCell)), Some(2));
    /// # Ok::<(), gridescape_core::GridError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// See [`GridError`].
    pub fn from_fn(
        rows: usize,
        cols: usize,
        start: Pos,
        goal: Option<Pos>,
        mut cell_at: impl FnMut(Pos) -> Cell,
    ) -> Result<Self, GridError> {
        if !(1..=Self::MAX_CELLS).contains(&rows.saturating_mul(cols)) {
            return Err(GridError::Size);
        }
        let mut planes = Planes { rows, cols, start, goal, ..Self::default().0 };
        planes.open = vec![0; planes.words()];
        planes.marks = vec![0; planes.words()];
        let mut mark_seen = None;
        for at in positions(rows, cols) {
            let (index, cell) = (planes.index(at), cell_at(at));
            planes.open[index / 64] |= u64::from(cell != Cell::Wall) << (index % 64);
            let (mark, letter) = match cell {
                Cell::Floor | Cell::Wall => continue,
                Cell::Hazard => (Mark::Hazard, 0),
                Cell::Portal(letter) => (Mark::Portal, letter),
            };
            if *mark_seen.get_or_insert(mark) != mark {
                return Err(GridError::HazardsAndPortals);
            }
            planes.mark = mark;
            planes.marks[index / 64] |= 1 << (index % 64);
            planes.letters.extend((mark == Mark::Portal).then_some(letter));
        }
        planes.index_letters();
        let grid = Self(planes);
        if !matches!(grid.get(start), Some(Cell::Floor | Cell::Portal(_))) {
            return Err(GridError::Start);
        }
        if goal.is_some_and(|goal| matches!(grid.get(goal), None | Some(Cell::Hazard))) {
            return Err(GridError::Goal);
        }
        Ok(grid)
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.0.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.0.cols
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.rows() * self.cols()
    }

    /// Where the walker stands at minute 0.
    pub fn start(&self) -> Pos {
        self.0.start
    }

    /// The cell to reach under [`Goal::ReachCell`](crate::Goal::ReachCell).
    pub fn goal(&self) -> Option<Pos> {
        self.0.goal
    }

    /// What `at` holds, or `None` outside the grid.
    #[inline]
    pub fn get(&self, at: Pos) -> Option<Cell> {
        (at.row < self.rows() && at.col < self.cols()).then(|| self.cell(at))
    }

    /// What `at` holds.
    ///
    /// # Panics
    ///
    /// If `at` is outside the grid.
    #[inline]
    pub fn cell(&self, at: Pos) -> Cell {
        assert!(at.row < self.rows() && at.col < self.cols(), "{at:?} is outside the grid");
        let index = self.0.index(at);
        match (bit(&self.0.marks, index), self.0.mark) {
            (true, Mark::Hazard) => Cell::Hazard,
            (true, Mark::Portal) => Cell::Portal(self.0.letter(index)),
            (false, _) if bit(&self.0.open, index) => Cell::Floor,
            (false, _) => Cell::Wall,
        }
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        positions(self.rows(), self.cols())
    }

    /// The hazards, in reading order.
    pub fn hazards(&self) -> impl Iterator<Item = Pos> {
        self.marked(Mark::Hazard).map(|(at, _)| at)
    }

    /// The portals with their letters, in reading order.
    pub fn portals(&self) -> impl Iterator<Item = (Pos, u8)> {
        self.marked(Mark::Portal)
    }

    /// The cells of the grid above, below, left and right of `at`, walls included.
    #[inline]
    pub fn neighbours(&self, at: Pos) -> impl Iterator<Item = Pos> + use<> {
        let (rows, cols) = (self.rows(), self.cols());
        [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .into_iter()
            .map(move |(dr, dc)| {
                Pos::new(at.row.wrapping_add_signed(dr), at.col.wrapping_add_signed(dc))
            })
            .filter(move |next| next.row < rows && next.col < cols)
    }

    /// Whether `at` is in the first or last row or column.
    pub fn is_on_border(&self, at: Pos) -> bool {
        at.row == 0 || at.col == 0 || at.row == self.rows() - 1 || at.col == self.cols() - 1
    }

    fn marked(&self, mark: Mark) -> impl Iterator<Item = (Pos, u8)> {
        let most = if self.0.mark == mark { usize::MAX } else { 0 };
        self.0.lettered().take(most).map(|(index, letter)| (self.0.pos(index), letter))
    }

    #[inline]
    pub(crate) fn planes(&self) -> &Planes {
        &self.0
    }

    #[doc(hidden)]
    #[inline]
    pub fn planes_mut(&mut self) -> &mut Planes {
        &mut self.0
    }
}

fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

/// One floor cell, which is the start: a grid to read others into.
impl Default for Grid {
    fn default() -> Self {
        Self(Planes {
            rows: 1,
            cols: 1,
            start: Pos::new(0, 0),
            goal: None,
            open: vec![1],
            marks: vec![0],
            mark: Mark::Hazard,
            letters: Vec::new(),
            ranks: Vec::new(),
        })
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        (a.rows, a.cols, a.start, a.goal) == (b.rows, b.cols, b.start, b.goal)
            && (&a.open, &a.marks) == (&b.open, &b.marks)
            && self.portals().eq(other.portals())
    }
}

impl Eq for Grid {}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Planes { rows, cols, start, goal, open, marks, .. } = &self.0;
        (rows, cols, start, goal, open, marks).hash(state);
    }
}

/// A picture, with `*` for a hazard and letters for portals.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Planes { rows, cols, start, goal, .. } = self.0;
        write!(f, "Grid {rows}x{cols}, start {start:?}, goal {goal:?}")?;
        self.positions().try_for_each(|at| {
            let symbol = match self.cell(at) {
                Cell::Floor => '.',
                Cell::Wall => '#',
                Cell::Hazard => '*',
                Cell::Portal(letter) => char::from(b'a' + letter % 26),
            };
            write!(f, "{}{symbol}", if at.col == 0 { "\n" } else { "" })
        })
    }
}
