//! What the cases of one input have together.

use gridescape_core::{Answer, Grid, Rules, Solver};
use gridescape_io::Judge;

/// The number of cells in all of `cases`.
pub fn cells(cases: &[Grid]) -> usize {
    cases.iter().map(Grid::area).sum()
}

pub(crate) fn right_answers(rules: &Rules, cases: &[Grid]) -> Vec<Answer> {
    let mut solver = Solver::new();
    cases.iter().map(|case| solver.answer(case, rules)).collect()
}

/// The rules of `problem` must be known.
pub(crate) fn right_output(problem: &Judge, cases: &[Grid]) -> Vec<u8> {
    let mut output = Vec::new();
    let mut solver = Solver::new();
    for (number, case) in (1..).zip(cases) {
        problem
            .write_solution(&mut output, &mut solver, number, case)
            .expect("the rules are known");
    }
    output
}
