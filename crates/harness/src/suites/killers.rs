//! Finds a small test that defeats a form of a mistake, if any does.
//!
//! The search uses no seed of the user's. So a suite and an audit agree on which forms can fail.

use std::sync::OnceLock;

use gridescape_core::{Grid, Size};
use gridescape_gen::parts::{
    edge_cases, nearest_size, random, sized_case, small_case, worst_cases,
};
use gridescape_io::Judge;

use super::form::MistakeForm;
use super::input::SolvedInput;
use super::slip::Need;
use crate::cases::cells;
use crate::shrinker::shrink;

/// Cases are drawn in heaps, each only when the ones before it were not enough.
const HEAPS: usize = 24;
const CASES_IN_A_HEAP: usize = 250;
/// Where the bounds allow no small case, a heap ends at this many cells.
const CELLS_IN_A_HEAP: usize = 20_000;
/// So many failing cases of one heap are shrunk, and the smallest result is taken.
const SHRUNK: usize = 3;
/// A larger case takes too many tries to shrink.
const LARGEST_SHRUNK: usize = 400;

pub(crate) struct Killers<'a> {
    problem: &'a Judge,
    heaps: [OnceLock<Vec<SolvedInput>>; HEAPS],
}

impl<'a> Killers<'a> {
    pub(crate) fn new(problem: &'a Judge) -> Self {
        Self { problem, heaps: Default::default() }
    }

    /// Whether some test defeats `form`.
    pub(crate) fn can_fail(&self, form: &MistakeForm) -> bool {
        !self.failing(form, 1).is_empty()
    }

    /// The smallest test that is found to defeat `form`.
    pub(crate) fn smallest(&self, form: &MistakeForm) -> Option<SolvedInput> {
        let model = &self.problem.model;
        let fails =
            |cases: &[Grid]| form.fails_on(self.problem, &SolvedInput::new(model, cases.to_vec()));
        let shrunk = |cases: Vec<Grid>| {
            if cells(&cases) > LARGEST_SHRUNK { cases } else { shrink(cases, model, fails) }
        };
        let wanted = if form.need() == Need::FullSize { 1 } else { SHRUNK };
        let smallest =
            self.failing(form, wanted).into_iter().map(shrunk).min_by_key(|cases| cells(cases));
        Some(SolvedInput::new(model, smallest?))
    }

    /// Up to `wanted` inputs on which `form` fails.
    fn failing(&self, form: &MistakeForm, wanted: usize) -> Vec<Vec<Grid>> {
        let problem = self.problem;
        let fails = |input: &SolvedInput| form.fails_on(problem, input);
        if form.need() == Need::FullSize {
            let worst = worst_cases(&problem.model).into_iter().filter(|worst| worst.is_essential);
            let cases = worst.filter_map(|worst| worst.build(&problem.model, 0));
            let inputs = cases.map(|case| SolvedInput::new(&problem.model, vec![case]));
            return inputs.filter(fails).take(wanted).map(|input| input.cases).collect();
        }
        for index in 0..HEAPS {
            let heap = self.heaps[index].get_or_init(|| self.draw_heap(index));
            let found: Vec<Vec<Grid>> = if form.need() == Need::TwoCases {
                let pairs = heap.windows(2).map(|pair| joined(&pair[0], &pair[1]));
                pairs.filter(fails).take(wanted).map(|input| input.cases).collect()
            } else {
                heap.iter()
                    .filter(|input| fails(input))
                    .take(wanted)
                    .map(|input| input.cases.clone())
                    .collect()
            };
            if !found.is_empty() {
                return found;
            }
        }
        Vec::new()
    }

    /// The later heaps have larger grids: a fixed deadline or budget needs room to matter.
    fn draw_heap(&self, index: usize) -> Vec<SolvedInput> {
        let model = &self.problem.model;
        let random = &mut random(0, index as u64);
        let mut cases: Vec<Grid> = Vec::new();
        if index == 1 {
            cases.extend(
                edge_cases(model)
                    .into_iter()
                    .map(|(_, case)| case)
                    .filter(|case| case.area() <= LARGEST_SHRUNK),
            );
        }
        let mut drawn_cells = 0;
        for draw in 0..CASES_IN_A_HEAP {
            let side = if index == 0 { 3 + draw % 2 } else { 4 + draw % 3 };
            let case = if index + 4 < HEAPS {
                Some(small_case(model, side, random))
            } else {
                let side = side + 4 * (HEAPS - index);
                sized_case(
                    model,
                    nearest_size(model, Size { layers: 2, rows: side, cols: side + 1 }),
                    random,
                )
            };
            drawn_cells += case.as_ref().map_or(0, Grid::area);
            cases.extend(case);
            if drawn_cells > CELLS_IN_A_HEAP {
                break;
            }
        }
        cases.into_iter().map(|case| SolvedInput::new(model, vec![case])).collect()
    }
}

fn joined(first: &SolvedInput, second: &SolvedInput) -> SolvedInput {
    let cases = [&first.cases[..], &second.cases[..]].concat();
    let answers = [&first.answers[..], &second.answers[..]].concat();
    SolvedInput { cases, answers }
}
