//! Finds an input on which a program fails, shrinks it, and names the mistake.
//!
//! ```text
//! search ──failure──> reduce ──small failure──> diagnose ──> Report
//!    ^                  │
//!    └── a limit that was not passed again
//! ```

mod diagnose;
mod grids;
mod large;
mod reduce;
mod search;
mod tally;
mod trial;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gridescape_core::{Grid, Solver};
use gridescape_io::Judge;

use self::grids::Grids;
pub use self::reduce::Repeats;
use self::search::Search;
pub use self::tally::{SIZE_CLASSES, Tally};
pub use self::trial::{Solution, Verdict};
use self::trial::{Tester, Trial};
use crate::Result;
use crate::catalogue::Mistake;
use crate::check::Rejection;
use crate::program::Finding;
use crate::run::{Limits, Run};
use crate::shrink::cells;

/// How to test.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The problem.
    pub judge: &'static Judge,
    /// Decides the grids.
    pub seed: u64,
    /// How long to search. A few full-size grids are tried even if that takes longer.
    pub time: Duration,
    /// For one run of the solution.
    pub limits: Limits,
    /// The user's own cases, to try before any others. The judge must allow them.
    pub from: Vec<Grid>,
}

impl Settings {
    /// The usual [`Self::time`].
    pub const DEFAULT_TIME: Duration = Duration::from_secs(10);
}

/// What is going on, for a progress display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Looking for a failure, with this many grids tried.
    Searching(u64),
    /// Making a failure smaller, and looking for its name.
    Examining(Verdict),
}

/// The result of [`stress`].
#[derive(Debug)]
pub struct Report {
    /// What the solution was run on.
    pub tally: Tally,
    /// What it failed on, if anything.
    pub failure: Option<Failure>,
}

/// An input on which the solution fails.
#[derive(Debug)]
pub struct Failure {
    /// How it fails.
    pub verdict: Verdict,
    /// The cases.
    pub cases: Vec<Grid>,
    /// The file that the solution read.
    pub input: Vec<u8>,
    /// A right output.
    pub expected: Vec<u8>,
    /// What the solution did.
    pub run: Run,
    /// Why its output is wrong, for [`Verdict::WrongAnswer`].
    pub rejection: Option<Rejection>,
    /// Whether it comes from [`Settings::from`].
    pub is_from_user: bool,
    /// The number of cells before shrinking.
    pub first_cells: usize,
    /// What happened when it was run again.
    pub repeats: Repeats,
    /// The mistake, or the two that together explain the solution. Empty if that is not certain.
    pub mistakes: Vec<Mistake>,
    /// What the sanitizers say.
    pub finding: Option<Finding>,
}

/// Tests `solution`.
pub fn stress(
    solution: &dyn Solution,
    settings: &Settings,
    progress: &(dyn Fn(Stage) + Sync),
) -> Result<Report> {
    let tester = Tester::new(solution, settings.judge, settings.limits);
    let grids = Grids::new(settings.judge, settings.seed);
    let search = Search::new(&tester, &grids, settings.time, progress);
    let examine = |found: Trial, is_from_user| {
        progress(Stage::Examining(found.verdict));
        examine(&tester, &grids, found, is_from_user)
    };

    let mut failure = None;
    if let Some(found) = search.try_cases(settings.from.clone())? {
        failure = examine(found, true)?;
    }
    while failure.is_none()
        && let Some(found) = search.next_failure()?
    {
        failure = examine(found, false)?;
    }
    Ok(Report { tally: tester.tally(), failure })
}

/// `None` if the failure is one that has to repeat, and does not.
fn examine(
    tester: &Tester,
    grids: &Grids,
    found: Trial,
    is_from_user: bool,
) -> Result<Option<Failure>> {
    let first_cells = cells(&found.cases);
    let mut failure = None;
    if found.verdict.is_limit() || found.was_killed_from_outside() {
        // Nothing else runs meanwhile, since these verdicts hang on measurements.
        let Some(confirmed) = reduce::limit(tester, &found)? else {
            tester.count_unrepeated();
            return Ok(None);
        };
        failure = Some(confirmed);
    }

    let cancel = AtomicBool::new(false);
    let (settled, sanitized) = std::thread::scope(|scope| {
        let sanitized = scope.spawn(|| tester.solution.sanitized(&cancel));
        let settled = match failure {
            Some(trial) if trial.verdict.is_limit() => Ok((trial, Repeats::ONCE, Vec::new())),
            other => settle(tester, grids, other.unwrap_or(found), is_from_user),
        };
        cancel.store(settled.is_err(), Ordering::Relaxed);
        (settled, sanitized.join().expect("compiling does not panic"))
    });
    let (Trial { cases, input, run, verdict, rejection, .. }, repeats, mut mistakes) = settled?;

    let time = Duration::from_secs(if verdict.is_limit() { 1 } else { 5 });
    let finding = sanitized?.map(|program| program.examine(&input, time)).transpose()?.flatten();
    if finding.as_ref().is_some_and(|finding| finding.message == "stack-overflow") {
        mistakes.retain(|&mistake| mistake != Mistake::LargeInput);
    }
    let (mut expected, mut solver) = (Vec::new(), Solver::new());
    for grid in &cases {
        tester.judge.write_answer(&mut expected, &mut solver, grid)?;
    }
    Ok(Some(Failure {
        verdict,
        cases,
        input,
        expected,
        run,
        rejection,
        is_from_user,
        first_cells,
        repeats,
        mistakes,
        finding,
    }))
}

/// Shrinks and names a wrong answer or a crash.
fn settle(
    tester: &Tester,
    grids: &Grids,
    found: Trial,
    is_from_user: bool,
) -> Result<(Trial, Repeats, Vec<Mistake>)> {
    let tester = &tester.impatient(&found.run);
    let found = reduce::isolate(tester, found)?;

    // A wrong solver that matches the program knows which smaller grids are worth a run.
    let model = diagnose::Model::matching(tester, grids, &found)?;
    if let Some(model) = &model {
        let start = if model.explains(tester.judge, &found) || is_from_user {
            found.clone()
        } else {
            tester.run(vec![model.example.clone()])?
        };
        if model.explains(tester.judge, &start) {
            let worth_a_run = |cases: &[Grid]| model.fails_on(tester.judge, cases);
            let fails = |trial: &Trial| model.explains(tester.judge, trial);
            let small = reduce::guided(tester, start, worth_a_run, fails)?;
            let repeats = reduce::repeat(tester, &small)?;
            if repeats.always_fails() {
                return Ok((small, repeats, model.mistakes.clone()));
            }
        }
    }

    let (mut small, is_minimal) = reduce::plain(tester, found.clone())?;
    if !is_from_user && let Some(other) = reduce::smaller_elsewhere(tester, grids, &small)? {
        small = other;
    }
    let repeats = reduce::repeat(tester, &small)?;
    if !repeats.always_fails() {
        // Undefined behaviour is often steady on the first input, and fickle at its threshold.
        let steadier = reduce::repeat(tester, &found)?;
        let (trial, repeats) =
            if steadier.always_fails() { (found, steadier) } else { (small, repeats) };
        return Ok((trial, repeats, Vec::new()));
    }
    let mistake = diagnose::by_experiment(tester, grids, &small, is_minimal)?;
    Ok((small, repeats, Vec::from_iter(mistake)))
}
