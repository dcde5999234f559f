//! What a solution was run on, so that a pass can say what it is worth.

use std::sync::Arc;
use std::time::Duration;

use gridescape_core::{Answer, Grid, Size};

use super::Trial;

/// The longest sides of the classes of [`Tally::by_size`]. One more class holds the rest.
pub const SIZE_CLASSES: [usize; 3] = [8, 32, 256];

/// Counts over all runs.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Runs of the solution.
    pub runs: u64,
    /// Grids, by the class of their longest side.
    pub by_size: [u64; SIZE_CLASSES.len() + 1],
    /// The sides of the grid with the most cells.
    pub largest: Option<Size>,
    /// The highest right answer that is a number.
    pub highest_answer: Option<u32>,
    /// The slowest plain run that passed, on an input that a judge might use.
    pub slowest: Option<Arc<SlowestRun>>,
    /// The most bytes of memory seen in such a run.
    pub most_memory: u64,
    /// Runs that failed, but not when they were repeated.
    pub unrepeated: u64,
}

/// See [`Tally::slowest`].
#[derive(Debug)]
pub struct SlowestRun {
    /// The time that it was charged.
    pub time: Duration,
    /// The number of its cases.
    pub cases: usize,
    /// The number of cells in them all.
    pub cells: usize,
    /// What it read.
    pub input: Vec<u8>,
    /// What it printed.
    pub output: Vec<u8>,
}

impl Tally {
    /// The number of grids.
    pub fn grids(&self) -> u64 {
        self.by_size.iter().sum()
    }

    /// Those of them that are small.
    pub fn small_grids(&self) -> u64 {
        self.by_size[0] + self.by_size[1]
    }

    pub(crate) fn is_small(case: &Grid) -> bool {
        size_class(case.size()) <= 1
    }

    pub(super) fn add(&mut self, trial: &Trial, is_judge_like: bool) {
        self.runs += 1;
        for size in trial.cases.iter().map(Grid::size) {
            self.by_size[size_class(size)] += 1;
            if self.largest.is_none_or(|largest| largest.cells() < size.cells()) {
                self.largest = Some(size);
            }
        }
        let highest = trial.answers.iter().filter_map(Answer::number).max();
        self.highest_answer = self.highest_answer.max(highest);

        let run = &trial.run;
        if !is_judge_like || trial.failed() || !run.is_plain {
            return;
        }
        self.most_memory = self.most_memory.max(run.memory);
        if self.slowest.as_ref().is_none_or(|slowest| slowest.time < run.time) {
            self.slowest = Some(Arc::new(SlowestRun {
                time: run.time,
                cases: trial.cases.len(),
                cells: trial.cells(),
                input: trial.input.clone(),
                output: run.stdout.clone(),
            }));
        }
    }
}

fn size_class(size: Size) -> usize {
    SIZE_CLASSES.partition_point(|&class| class < size.longest_side())
}
