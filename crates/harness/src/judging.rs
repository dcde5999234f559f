//! What a judge is taken to hand out and to accept, for the stress run and the suite alike.
//!
//! No judge publishes its files, so the bounds on one are generous guesses.

use gridescape_io::{AnswerForm, Judge};

/// The most cases in a file of any judge.
pub(crate) const MOST_CASES: usize = 100;
/// The most cells in a file of any judge, in full-size grids.
pub(crate) const MOST_FULL_GRIDS: usize = 5;

/// The most cases in a file of `judge`.
pub(crate) fn most_cases(judge: &Judge) -> usize {
    judge.max_cases.map_or(MOST_CASES, |most| most.min(MOST_CASES))
}

/// The most cells in a file of `judge`.
pub(crate) fn most_cells(judge: &Judge) -> usize {
    most_cases(judge).min(MOST_FULL_GRIDS) * judge.max_side * judge.max_side
}

/// Whether a route that is longer than the shortest is accepted.
pub(crate) fn any_route(judge: &Judge) -> bool {
    judge.answer_form == AnswerForm::AnyRoute
}
