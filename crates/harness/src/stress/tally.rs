//! What a solution was run on, so that a pass can say what it is worth.

use std::time::Duration;

use super::trial::Trial;
use crate::shrink::cells;

/// The longest sides of the classes of [`Tally::by_size`]. One more class holds the rest.
pub const SIZE_CLASSES: [usize; 3] = [8, 32, 256];

/// Counts over all runs.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Starts of the solution.
    pub runs: u64,
    /// Grids, by the class of their longer side.
    pub by_size: [u64; SIZE_CLASSES.len() + 1],
    /// The rows and columns of the largest grid.
    pub largest: (usize, usize),
    /// The highest right answer.
    pub most_minutes: u32,
    /// The most hazards or portals in a grid.
    pub most_marks: usize,
    /// The slowest passing run on an input that a judge might use: its time, cases and cells.
    pub slowest: (Duration, usize, usize),
    /// The most bytes of memory seen in such a run.
    pub most_memory: u64,
    /// Runs that passed a limit, but not when they were repeated.
    pub unrepeated: u64,
}

impl Tally {
    /// The number of grids.
    pub fn grids(&self) -> u64 {
        self.by_size.iter().sum()
    }

    pub(super) fn of(trial: &Trial, is_judge_like: bool) -> Self {
        let most_minutes = trial.minutes.iter().flatten().copied().max().unwrap_or(0);
        let mut tally = Self { runs: 1, most_minutes, ..Self::default() };
        for grid in &trial.cases {
            let side = grid.rows().max(grid.cols());
            tally.by_size[SIZE_CLASSES.partition_point(|&class| class < side)] += 1;
            tally.largest = larger(tally.largest, (grid.rows(), grid.cols()));
            tally.most_marks =
                tally.most_marks.max(grid.hazards().count() + grid.portals().count());
        }
        if is_judge_like && !trial.failed() {
            tally.slowest = (trial.run.time, trial.cases.len(), cells(&trial.cases));
            tally.most_memory = trial.run.memory;
        }
        tally
    }

    pub(super) fn add(&mut self, other: Self) {
        self.runs += other.runs;
        self.by_size.iter_mut().zip(other.by_size).for_each(|(sum, count)| *sum += count);
        self.largest = larger(self.largest, other.largest);
        self.most_minutes = self.most_minutes.max(other.most_minutes);
        self.most_marks = self.most_marks.max(other.most_marks);
        self.slowest = self.slowest.max(other.slowest);
        self.most_memory = self.most_memory.max(other.most_memory);
    }
}

fn larger(a: (usize, usize), b: (usize, usize)) -> (usize, usize) {
    std::cmp::max_by_key(a, b, |(rows, cols)| rows * cols)
}
