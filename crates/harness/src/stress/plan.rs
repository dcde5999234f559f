//! The cases of a search. They depend on no solution, so a whole class shares them.

use std::sync::OnceLock;

use gridescape_core::{Grid, Size};
use gridescape_gen::parts::{DrawnCase, largest_size, nearest_size, worst_cases};
use gridescape_io::Judge;
use rand::RngExt;

use crate::suites::small_tests;
use crate::supply::{Stream, Supply};

/// A worst case of middle size has at most this many cells, and a sixteenth of the full size.
const MIDDLE_CELLS: usize = 90_000;

/// The cases with which solutions of one problem are tested.
pub struct TestPlan<'a> {
    pub(crate) problem: &'a Judge,
    pub(crate) supply: Supply<'a>,
    /// The essential ones come first.
    pub(super) worst_cases: Vec<DrawnCase>,
    small_tests: OnceLock<Vec<Vec<Grid>>>,
}

impl<'a> TestPlan<'a> {
    /// The generator must be able to keep the promises of `problem`.
    pub fn new(problem: &'a Judge, seed: u64) -> Self {
        let mut worst_cases = worst_cases(&problem.model);
        worst_cases.sort_by_key(|worst| !worst.is_essential);
        let supply = Supply::new(&problem.model, seed);
        Self { problem, supply, worst_cases, small_tests: OnceLock::new() }
    }

    /// Chooses the first cases now. That can be done while the solution compiles.
    pub fn prepare(&self) {
        self.supply.probes();
    }

    /// The small tests of the problem's suite.
    pub(crate) fn small_tests(&self) -> &[Vec<Grid>] {
        self.small_tests.get_or_init(|| small_tests(self.problem, self.supply.seed))
    }

    /// The number of worst cases that a pass needs.
    pub(super) fn hard_count(&self) -> usize {
        self.worst_cases.iter().filter(|worst| worst.is_essential).count()
    }

    pub(super) fn full_worst_case(&self, index: usize) -> Option<Grid> {
        self.worst_cases.get(index)?.build(&self.problem.model, self.supply.seed)
    }

    /// The worst cases in turn, at a size that costs a slow language little. A search that is too
    /// slow by a whole power already shows there.
    pub(super) fn middle_worst_case(&self, index: u64) -> Option<Grid> {
        let place = (index as usize).checked_rem(self.worst_cases.len())?;
        let full = largest_size(&self.problem.model);
        let random = &mut self.supply.random(Stream::MiddleWorst, index);
        let cells = (full.cells() / 16).min(MIDDLE_CELLS) as f64 * random.random_range(0.5..1.0);
        self.scaled_worst_case(place, full, cells / full.cells() as f64, random.random())
    }

    /// A worst case with this `share` of the cells of `full`.
    pub(super) fn scaled_worst_case(
        &self,
        index: usize,
        full: Size,
        share: f64,
        seed: u64,
    ) -> Option<Grid> {
        let model = &self.problem.model;
        let scaled = |side: usize| (side as f64 * share.sqrt()).ceil() as usize;
        let wanted = Size { rows: scaled(full.rows), cols: scaled(full.cols), ..full };
        self.worst_cases[index].build_at(model, nearest_size(model, wanted), seed)
    }
}
