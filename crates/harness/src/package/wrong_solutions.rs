//! Chooses the wrong solutions of a package from the catalogue.

use gridescape_core::{Answer, Grid, Solver};
use gridescape_io::Judge;

use super::programs::Programs;
use crate::checker::check;
use crate::mistakes::{Mistake, WrongSolver, wrong_solvers};
use crate::suites::Test;

/// Larger cases are slow to solve, and seldom defeat a solver that the small ones do not.
const MOST_CELLS_TO_TRY: usize = 10_000;

/// A program that the package's tests reject.
#[derive(Debug)]
pub(super) struct WrongSolution {
    pub(super) mistake: Mistake,
    pub(super) source: String,
}

/// For each mistake, its first form that can be written in C++ and that `tests` defeat.
pub(super) fn choose(
    problem: &Judge,
    programs: Programs<'_>,
    tests: &[Test],
) -> Vec<WrongSolution> {
    let mut right_solver = Solver::new();
    let mut solved = Vec::new();
    for case in tests.iter().flat_map(|test| &test.cases) {
        if case.area() <= MOST_CELLS_TO_TRY {
            solved.push((case, right_solver.answer(case, problem.rules())));
        }
    }
    let mut chosen: Vec<WrongSolution> = Vec::new();
    for solver in wrong_solvers(&problem.model) {
        let Some(mistake) = solver.mistake() else { continue };
        if chosen.iter().any(|solution| solution.mistake == mistake) {
            continue;
        }
        let Some(source) = programs.wrong_solution(&solver) else { continue };
        if solved.iter().any(|(case, right)| is_rejected(problem, &solver, case, right)) {
            chosen.push(WrongSolution { mistake, source });
        }
    }
    chosen
}

fn is_rejected(problem: &Judge, solver: &WrongSolver, case: &Grid, right: &Answer) -> bool {
    if problem.rules().question.prints_route() {
        return solver.fails_on(case, right);
    }
    // Different answers can look the same, as where "no way" is printed as 0.
    let mut output = Vec::new();
    problem.write_given_answer(&mut output, 1, &solver.answer(case)).expect("the rules are known");
    check(problem, [(case, right)], &output).is_err()
}
