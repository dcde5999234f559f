//! The tests that are made of full-size cases.

use gridescape_core::Grid;
use gridescape_gen::parts::{DrawnCase, random, small_case, worst_cases};
use gridescape_io::Judge;
use rayon::prelude::*;

use super::batches::larger_shapes;
use super::input::{NamedInput, into_files};
use crate::file_limits::{most_cases, most_cells, most_full_grids};

/// Grids up to this size cost so few bytes that a file holds as many as it may.
const CHEAP_AREA: usize = 1 << 16;
/// The longest side of the small cases between large ones.
const SMALL_SIDE: usize = 9;

/// The most [`inputs`].
pub(super) fn count(problem: &Judge) -> usize {
    worst_cases(&problem.model).len() + if most_cases(problem) > 1 { 2 } else { 0 }
}

pub(super) fn inputs(problem: &Judge, seed: u64) -> Vec<NamedInput> {
    let model = &problem.model;
    let copies = if model.bounds.most_cells() <= CHEAP_AREA { most_full_grids(problem) } else { 1 };
    // Each copy has other terrain, and faces another side.
    let named = |worst: &DrawnCase| {
        let copy = |copy: usize| worst.turned(copy).build(model, seed.wrapping_add(copy as u64));
        let cases: Vec<Grid> = (0..copies).filter_map(copy).collect();
        (!cases.is_empty()).then(|| NamedInput::new(model, worst.name, cases))
    };
    let mut inputs: Vec<NamedInput> = worst_cases(model).par_iter().filter_map(named).collect();
    if most_cases(problem) > 1 {
        inputs.extend(large_among_small(problem, &inputs, seed));
        inputs.insert(0, larger_shapes(problem, seed));
    }
    inputs
}

/// Each large grid leaves its traces all around the small ones that follow it.
fn large_among_small(problem: &Judge, inputs: &[NamedInput], seed: u64) -> Option<NamedInput> {
    let mut large: Vec<&Grid> = Vec::new();
    let mut cells = 0;
    for case in inputs.iter().map(|named| &named.input.cases[0]) {
        let leaves_room =
            cells + case.area() + problem.model.bounds.most_cells() / 2 <= most_cells(problem);
        if leaves_room && large.len() < most_cases(problem) / 2 {
            cells += case.area();
            large.push(case);
        }
    }
    let each = most_cases(problem).checked_div(large.len())?;
    let random = &mut random(seed, 0);
    let mut cases = Vec::new();
    for case in large {
        cases.push(case.clone());
        cases.extend((1..each).map(|_| small_case(&problem.model, SMALL_SIDE, random)));
    }
    let cases = into_files(problem, cases).into_iter().next()?;
    Some(NamedInput::new(&problem.model, "large-among-small", cases))
}
