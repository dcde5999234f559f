//! A small grid with its right solution, in parts that a mutant can replace.

use std::collections::VecDeque;

use gridescape_core::{Cell, Grid, Pos, Rules};

use crate::suite::sketch::Side;

pub(super) const NEVER: u32 = u32::MAX;

/// Which cells count as neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::suite) enum Steps {
    Right,
    /// A bounds test is off by one, and shuts off this side.
    Avoiding(Side),
    /// Cells of this side can be entered, but not from each other.
    NotAlong(Side),
    /// A step over this side comes back at the opposite one, as a negative index does in Python.
    Around(Side),
    /// A step over this side lands in the next row, as it does in a flat array.
    IntoNextRow(Side),
    /// A typo in the table of steps adds one diagonal.
    Diagonal(Side),
}

/// Cells are numbered in reading order.
pub(in crate::suite) struct Board {
    pub(super) rules: Rules,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) cells: Vec<Cell>,
    pub(super) start: usize,
    pub(super) exits: Vec<usize>,
    pub(super) hazards: Vec<usize>,
    pub(super) portals: Vec<usize>,
    /// The minute at which the hazard takes each cell.
    pub(super) burns: Vec<u32>,
    /// The minute at which the walker can first stand on each cell.
    pub(super) arrivals: Vec<u32>,
    /// The first arrival on an exit.
    pub(super) right: Option<u32>,
    /// The neighbour of each cell towards each [`Side`].
    beside: Vec<[Option<usize>; 4]>,
}

impl Board {
    pub(in crate::suite) fn new(grid: &Grid, rules: Rules) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let number = |at: Pos| at.row * cols + at.col;
        let beside = |Pos { row, col }| {
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            [(up, col), (row + 1, col), (row, left), (row, col + 1)]
                .map(|(row, col)| (row < rows && col < cols).then(|| row * cols + col))
        };
        let mut board = Self {
            rules,
            rows,
            cols,
            cells: grid.positions().map(|at| grid.cell(at)).collect(),
            start: number(grid.start()),
            exits: grid.positions().filter(|&at| rules.ends_at(grid, at)).map(number).collect(),
            hazards: grid.hazards().map(number).collect(),
            portals: grid.portals().map(|(at, _)| number(at)).collect(),
            burns: Vec::new(),
            arrivals: Vec::new(),
            right: None,
            beside: grid.positions().map(beside).collect(),
        };
        board.burns = board.spread(&board.hazards, Steps::Right);
        board.arrivals =
            board.walk(Steps::Right, |_, to, then| board.is_safe(to, then), |_, _| true);
        board.right = board.first_exit(&board.arrivals);
        board
    }

    /// The right answer, with the step out of the grid if the rules have one.
    pub(in crate::suite) fn minutes(&self) -> Option<u32> {
        self.right.map(|steps| steps + self.rules.exit_minutes())
    }

    #[inline]
    pub(super) fn beside(&self, cell: usize, side: Side) -> Option<usize> {
        self.beside[cell][side as usize]
    }

    #[inline]
    pub(super) fn is_on(&self, cell: usize, side: Side) -> bool {
        self.beside(cell, side).is_none()
    }

    pub(super) fn manhattan(&self, a: usize, b: usize) -> u32 {
        let place = |cell| Pos::new(cell / self.cols, cell % self.cols);
        place(a).manhattan(place(b)) as u32
    }

    #[inline]
    pub(super) fn is_safe(&self, cell: usize, minute: u32) -> bool {
        self.cells[cell] != Cell::Wall && minute < self.burns[cell]
    }

    #[inline]
    pub(super) fn can_burn(&self, cell: usize) -> bool {
        self.cells[cell] != Cell::Wall && !(self.rules.goal_is_sheltered() && self.exits[0] == cell)
    }

    pub(super) fn first_exit(&self, arrivals: &[u32]) -> Option<u32> {
        self.exits.iter().map(|&exit| arrivals[exit]).min().filter(|&minute| minute != NEVER)
    }

    /// The answer if the hazard takes the cells at these minutes.
    pub(super) fn race(&self, burns: &[u32]) -> Option<u32> {
        if burns == self.burns {
            return self.right;
        }
        self.escape(|_, to, then| self.cells[to] != Cell::Wall && then < burns[to])
    }

    /// The answer with another test of which steps are allowed.
    pub(super) fn escape(&self, may_step: impl Fn(usize, usize, u32) -> bool) -> Option<u32> {
        self.first_exit(&self.walk(Steps::Right, may_step, |_, _| true))
    }

    pub(super) fn spread(&self, sources: &[usize], steps: Steps) -> Vec<u32> {
        let mut burns = vec![NEVER; self.cells.len()];
        let mut queue = VecDeque::with_capacity(self.cells.len());
        queue.extend(sources);
        sources.iter().for_each(|&source| burns[source] = 0);
        while let Some(cell) = queue.pop_front() {
            self.for_neighbours(cell, steps, |next| {
                if burns[next] == NEVER && self.can_burn(next) {
                    burns[next] = burns[cell] + 1;
                    queue.push_back(next);
                }
            });
        }
        burns
    }

    /// The walker's arrivals. `may_step` gets two cells and the minute of arrival, and `may_jump`
    /// two portals with the same letter.
    pub(super) fn walk(
        &self,
        steps: Steps,
        may_step: impl Fn(usize, usize, u32) -> bool,
        may_jump: impl Fn(usize, usize) -> bool,
    ) -> Vec<u32> {
        let mut arrivals = vec![NEVER; self.cells.len()];
        let mut queue = VecDeque::with_capacity(self.cells.len());
        queue.push_back(self.start);
        arrivals[self.start] = 0;
        while let Some(cell) = queue.pop_front() {
            let (stepped, jumped) =
                (arrivals[cell] + 1, arrivals[cell] + self.rules.jump_minutes());
            if let Cell::Portal(_) = self.cells[cell] {
                for other in self.twins(cell) {
                    if jumped < arrivals[other] && may_jump(cell, other) {
                        arrivals[other] = jumped;
                        queue.push_front(other);
                    }
                }
            }
            self.for_neighbours(cell, steps, |next| {
                if stepped < arrivals[next] && may_step(cell, next, stepped) {
                    arrivals[next] = stepped;
                    queue.push_back(next);
                }
            });
        }
        arrivals
    }

    /// The other portals with the letter of `portal`, in reading order.
    #[inline]
    pub(super) fn twins(&self, portal: usize) -> impl Iterator<Item = usize> {
        let is_twin =
            move |&other: &usize| other != portal && self.cells[other] == self.cells[portal];
        self.portals.iter().copied().filter(is_twin)
    }

    #[inline(always)]
    pub(super) fn for_neighbours(&self, cell: usize, steps: Steps, mut visit: impl FnMut(usize)) {
        for step in 0..4 {
            match (self.beside[cell][step], steps) {
                (None, _) => {}
                (Some(next), Steps::Avoiding(side)) if self.is_on(next, side) => {}
                (Some(next), Steps::NotAlong(side))
                    if self.is_on(next, side) && self.is_on(cell, side) => {}
                (Some(next), _) => visit(next),
            }
        }
        if steps != Steps::Right
            && let Some(next) = self.false_neighbour(cell, steps)
        {
            visit(next);
        }
    }

    pub(super) fn false_neighbour(&self, cell: usize, steps: Steps) -> Option<usize> {
        let (height, width) = ((self.rows - 1) * self.cols, self.cols - 1);
        match steps {
            Steps::Around(side) if self.is_on(cell, side) => Some(match side {
                Side::Top => cell + height,
                Side::Bottom => cell - height,
                Side::Left => cell + width,
                Side::Right => cell - width,
            }),
            Steps::IntoNextRow(side) if self.is_on(cell, side) => match side {
                Side::Left => cell.checked_sub(1),
                _ => Some(cell + 1).filter(|&next| next < self.cells.len()),
            },
            Steps::Diagonal(side) => {
                let turned = [Side::Right, Side::Left, Side::Top, Side::Bottom][side as usize];
                self.beside(self.beside(cell, side)?, turned)
            }
            _ => None,
        }
    }

    /// The minutes that a recursive search writes down, if it never looks at a cell twice.
    pub(super) fn depth_first(
        &self,
        sources: &[usize],
        order: [Side; 4],
        may_enter: impl Fn(usize, u32) -> bool,
    ) -> Vec<u32> {
        let mut minutes = vec![NEVER; self.cells.len()];
        let mut stack = Vec::from_iter(sources.iter().rev().map(|&source| (source, 0)));
        while let Some((cell, minute)) = stack.pop() {
            if minute == 0 || minutes[cell] == NEVER && may_enter(cell, minute) {
                minutes[cell] = minute;
                let neighbours = order.iter().rev().filter_map(|&side| self.beside(cell, side));
                stack.extend(neighbours.map(|next| (next, minute + 1)));
            }
        }
        minutes
    }
}
