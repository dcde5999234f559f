//! Finds the nearest input on which the solution is right.

use gridescape_core::{Grid, Solver};

use crate::diagnose::subject::Subject;
use crate::shrinker::{GridChange, Neighbour, neighbours};
use crate::trial::{Result, alone};

/// The most neighbours that are run.
const MOST_RUNS: usize = 48;

/// An input next to the failing one, on which the solution is right.
#[derive(Clone, Debug)]
pub struct Passing {
    /// The input.
    pub case: Grid,
    /// How it differs.
    pub change: GridChange,
}

/// A neighbour of `case` that passes. Those that `may_fail` are tried last.
pub(in crate::diagnose) fn nearest(
    subject: &Subject,
    case: &Grid,
    may_fail: impl Fn(&Grid) -> bool,
) -> Result<Option<Passing>> {
    let rules = subject.problem.rules();
    let mut solver = Solver::new();
    let right = solver.answer(case, rules);
    let mut near = neighbours(subject.supply.model, case);
    // A change that should not matter, and yet does, says the most. One that leaves no way says the
    // least, since nearly every program is right about that.
    let half = near.len().min(MOST_RUNS) / 2;
    let mut same_answers = 0;
    near.sort_by_cached_key(|Neighbour { case, .. }| {
        let answer = solver.answer(case, rules);
        let is_same = answer == right && same_answers < half;
        same_answers += usize::from(is_same);
        (may_fail(case), !is_same, answer == right, answer.number().is_none())
    });
    near.truncate(MOST_RUNS);

    let cases = near.iter().map(|neighbour| neighbour.case.clone());
    let mut hangs = 0;
    let found = subject.tester.find(alone(cases), |trial| {
        hangs += usize::from(trial.verdict.is_limit());
        !trial.failed() || hangs > 3
    })?;
    let Some(found) = found.filter(|trial| !trial.failed()) else { return Ok(None) };
    let plain = subject.tester.with_full_limits().made_plain(found)?;
    let passing = near.into_iter().find(|it| !plain.failed() && it.case == plain.cases[0]);
    Ok(passing.map(|Neighbour { case, change }| Passing { case, change }))
}
