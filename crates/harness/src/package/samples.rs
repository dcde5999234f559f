//! The samples of a package. They are public, so they do not depend on the seed.

use gridescape_core::{Answer, Grid, Size, Solver};
use gridescape_gen::parts::{nearest_size, random, sized_case, small_case};
use gridescape_io::Judge;

use crate::file_limits::most_cases;
use crate::suites::Test;

const WANTED_SIZE: Size = Size { layers: 2, rows: 5, cols: 7 };
/// The cells of all the cases to choose from.
const CELLS_TO_TRY: usize = 10_000;

/// The setter's `own` inputs, or else drawn ones.
pub(super) fn samples(problem: &Judge, own: &[Vec<Grid>]) -> Vec<Test> {
    let inputs = if own.is_empty() { drawn(problem) } else { own.to_vec() };
    // Judges sort the files by name.
    let digits = inputs.len().to_string().len();
    let test = |(number, cases)| Test::new(problem, format!("{number:0digits$}"), cases);
    (1..).zip(inputs).map(test).collect()
}

/// A case with a way that shows many of the symbols, and one with no way if there can be one.
fn drawn(problem: &Judge) -> Vec<Vec<Grid>> {
    let model = &problem.model;
    let size = nearest_size(model, WANTED_SIZE);
    let mut solver = Solver::new();
    let mut with_way = Vec::new();
    let mut without_way = Vec::new();
    for index in 0..CELLS_TO_TRY.div_ceil(size.cells()) {
        let random = &mut random(0, index as u64);
        let sized = sized_case(model, size, random).filter(|case| model.admits(case));
        let case = sized.unwrap_or_else(|| small_case(model, WANTED_SIZE.cols, random));
        match solver.answer(&case, &model.rules) {
            Answer::NoWay => without_way.push(case),
            _ => with_way.push(case),
        }
    }
    let mut interest = |case: &Grid| {
        let symbols = case.symbol_counts().iter().filter(|&&count| count > 0).count();
        let cost = match solver.answer(case, &model.rules) {
            Answer::Numbers(numbers) => numbers.into_iter().take(2).map(|it| it.min(3)).sum(),
            Answer::Grid(cells) => u32::from(cells != *case.cells),
            answer => answer.number().unwrap_or(0),
        };
        // A few kinds of symbols and a few moves show the rules. More only make it hard to follow.
        symbols.min(5) + cost.min(6) as usize
    };
    let mut cases = Vec::new();
    for candidates in [with_way, without_way] {
        cases.extend(candidates.into_iter().max_by_key(&mut interest));
    }
    cases.chunks(most_cases(problem)).map(<[Grid]>::to_vec).collect()
}
