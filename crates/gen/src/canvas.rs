//! A grid under construction.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use gridescape_core::{Cell, Pos};
use rand::RngExt;

use crate::Rng;

/// A value for each cell.
pub(crate) struct Canvas<T = Cell> {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    values: Vec<T>,
}

pub(crate) const UNREACHED: u32 = u32::MAX;

impl<T> Canvas<T> {
    pub(crate) fn from_fn(rows: usize, cols: usize, value_at: impl FnMut(Pos) -> T) -> Self {
        let mut canvas = Self { rows, cols, values: Vec::with_capacity(rows * cols) };
        canvas.values.extend(canvas.positions().map(value_at));
        canvas
    }

    pub(crate) fn positions(&self) -> impl DoubleEndedIterator<Item = Pos> + Clone + use<T> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    pub(crate) fn last(&self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    /// The cell `length` steps right, down, left or up, for a `heading` of 0 to 3.
    pub(crate) fn step(&self, from: Pos, heading: usize, length: isize) -> Option<Pos> {
        let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][heading % 4];
        let row = from.row.wrapping_add_signed(down * length);
        let col = from.col.wrapping_add_signed(right * length);
        (row < self.rows && col < self.cols).then_some(Pos::new(row, col))
    }

    pub(crate) fn neighbours(&self, at: Pos) -> impl Iterator<Item = Pos> + Clone + use<T> {
        [0, 1, 2, 3].map(|heading| self.step(at, heading, 1)).into_iter().flatten()
    }

    pub(crate) fn is_on_border(&self, at: Pos) -> bool {
        self.neighbours(at).count() < 4
    }

    pub(crate) fn anywhere(&self, rng: &mut Rng) -> Pos {
        Pos::new(rng.random_range(0..self.rows), rng.random_range(0..self.cols))
    }

    /// One of the cells that pass `test`, all equally likely.
    pub(crate) fn choose(&self, rng: &mut Rng, test: impl Fn(Pos) -> bool) -> Option<Pos> {
        // Guessing spares the scan where such cells are common.
        (0..16).map(|_| self.anywhere(rng)).find(|&at| test(at)).or_else(|| {
            let mut passing = self.positions().filter(|&at| test(at));
            let count = passing.clone().count();
            passing.nth(rng.random_range(0..count.max(1)))
        })
    }
}

impl Canvas {
    /// The steps from `from` to each cell, or [`UNREACHED`].
    pub(crate) fn distances(&self, from: Pos) -> Canvas<u32> {
        let mut steps = Canvas::from_fn(self.rows, self.cols, |_| UNREACHED);
        steps[from] = 0;
        let mut queue = VecDeque::from([from]);
        while let Some(at) = queue.pop_front() {
            for next in self.neighbours(at) {
                if self[next] != Cell::Wall && steps[next] == UNREACHED {
                    steps[next] = steps[at] + 1;
                    queue.push_back(next);
                }
            }
        }
        steps
    }

    /// Opens `from`, and tunnels towards the centre until the tunnel touches open ground.
    pub(crate) fn dig(&mut self, from: Pos) {
        let centre = Pos::new(self.rows / 2, self.cols / 2);
        let (mut at, mut behind) = (from, from);
        loop {
            self[at] = Cell::Floor;
            let through =
                self.neighbours(at).any(|next| next != behind && self[next] != Cell::Wall);
            let inward =
                self.neighbours(at).filter(|next| next.manhattan(centre) < at.manhattan(centre));
            match inward.min_by_key(|&next| self.is_on_border(next)) {
                Some(next) if !through => (behind, at) = (at, next),
                _ => return,
            }
        }
    }
}

impl Canvas<u32> {
    /// The greatest distance.
    pub(crate) fn farthest(&self) -> u32 {
        self.values.iter().copied().filter(|&steps| steps != UNREACHED).max().unwrap_or(0)
    }
}

impl<T> Index<Pos> for Canvas<T> {
    type Output = T;

    fn index(&self, at: Pos) -> &T {
        &self.values[at.row * self.cols + at.col]
    }
}

impl<T> IndexMut<Pos> for Canvas<T> {
    fn index_mut(&mut self, at: Pos) -> &mut T {
        &mut self.values[at.row * self.cols + at.col]
    }
}
