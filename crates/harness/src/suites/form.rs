//! Every way of being wrong that can be tried on a test without running a program.

use std::ops::Range;

use gridescape_io::Judge;

use super::input::SolvedInput;
use super::slip::{Need, Slip};
use crate::mistakes::{Mistake, WrongSolver, wrong_solvers};

/// One form of a mistake.
#[derive(Debug)]
pub(crate) enum MistakeForm {
    /// It solves a case wrongly.
    Solver { mistake: Mistake, solver: Box<WrongSolver> },
    /// It goes wrong around a right search.
    Slip(Slip),
}

impl MistakeForm {
    /// The forms that `problem` leaves room for. The first of a mistake is its most usual.
    ///
    /// The wrong solvers without a name are left out: suites catch no more programs with them.
    pub(crate) fn all(problem: &Judge) -> Vec<Self> {
        let mut forms = Vec::new();
        for solver in wrong_solvers(&problem.model) {
            if let Some(mistake) = solver.mistake() {
                forms.push(Self::Solver { mistake, solver: Box::new(solver) });
            }
        }
        forms.extend(Slip::all(problem).map(Self::Slip));
        forms
    }

    pub(crate) fn mistake(&self) -> Mistake {
        match self {
            Self::Solver { mistake, .. } => *mistake,
            Self::Slip(slip) => slip.mistake(),
        }
    }

    pub(crate) fn solver(&self) -> Option<&WrongSolver> {
        match self {
            Self::Solver { solver, .. } => Some(solver),
            Self::Slip(_) => None,
        }
    }

    pub(crate) fn need(&self) -> Need {
        match self {
            Self::Solver { .. } => Need::OneCase,
            Self::Slip(slip) => slip.need(),
        }
    }

    /// Whether a program with this form is rejected on `input`.
    pub(crate) fn fails_on(&self, problem: &Judge, input: &SolvedInput) -> bool {
        self.fails_on_cases_in(0..usize::MAX, problem, input)
    }

    /// The same, where only the cases whose number of cells is in `areas` are searched.
    pub(crate) fn fails_on_cases_in(
        &self,
        areas: Range<usize>,
        problem: &Judge,
        input: &SolvedInput,
    ) -> bool {
        match self {
            Self::Solver { solver, .. } => input
                .solved_cases()
                .any(|(case, right)| areas.contains(&case.area()) && solver.fails_on(case, right)),
            Self::Slip(slip) => slip.fails_on(areas, problem, input),
        }
    }
}

/// Cases of these areas are quick to search with every wrong solver. The rest are for other faults.
pub(crate) const SMALL_AREAS: Range<usize> = 0..4097;
