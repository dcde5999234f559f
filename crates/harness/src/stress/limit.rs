//! Decides whether a run that exceeded a limit counts, and shrinks it.
//!
//! This machine is not the judge's, and a busy one is slower even in processor time. So a program
//! may take twice the limit, unless smaller grids show that its method is at fault.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridescape_core::Grid;

use super::reduce;
use crate::diagnose::Growth;
use crate::program::{Limits, PyPy, Solution};
use crate::shrinker::{miniatures, shrink};
use crate::trial::{Budget, Error, Result, Tester, Trial, Verdict};

/// How many times the limit a slow program may take, and one with a bad method.
const ALLOWED_IF_SLOW: f64 = 2.0;
const ALLOWED_OTHERWISE: f64 = 1.25;
/// A forecast of this many times what is allowed needs no second run. A smaller input must exceed
/// the limit by as much, or shrinking would end on one that fails only every other time.
const CLEAR_EXCESS: f64 = 1.5;
/// Where time is not a judge's, a limit counts on an input that is this many times smaller than the
/// largest, or if a steep growth leads to this many times the limit.
const FAR_SMALLER: usize = 16;
const FAR_SLOWER: u32 = 4;

/// For shrinking. Each success costs a whole slow run.
const BUDGET: Budget = Budget { runs: 1000, time: Duration::from_secs(3) };
/// A large input seldom gets small enough to read, so it is worth less.
const BUDGET_IF_LARGE: Budget = Budget { runs: 1000, time: Duration::from_secs(1) };
/// Running out of time on no more cells than this is probably an endless loop.
const HANG_CELLS: usize = 10_000;
/// On no more than this, it is not slowness.
const TINY_CELLS: usize = 400;
/// While an endless loop is shrunk, a run gets a twelfth of the limit, but at least this.
const LEAST_TIME_FOR_A_HANG: Duration = Duration::from_millis(200);

/// A plain run with the whole limits that fails, on the suspect's input or on a smaller one. It may
/// have another verdict than the suspect.
pub(super) struct Confirmed {
    pub(super) trial: Trial,
    pub(super) is_shrunk: bool,
    pub(super) growth: Growth,
}

impl Confirmed {
    pub(super) fn new(trial: Trial) -> Self {
        Self { trial, is_shrunk: false, growth: Growth::Unknown }
    }
}

/// What becomes of a run that exceeded a limit.
pub(super) enum Retrial {
    Fails(Box<Confirmed>),
    Passes,
    /// It exceeds the time limit, but not this time, which it is allowed.
    IsForgiven(Duration),
    PassesUnder(UnderPypy),
    /// The fault may be that of what runs it, on an input of this many cells.
    IsUnjudged(usize),
}

/// Nothing else may run meanwhile. `smaller` gives ever larger inputs like that of a trial.
pub(super) fn retry(
    tester: &Tester,
    suspect: Trial,
    smaller: impl Fn(&Trial) -> Vec<Vec<Grid>>,
) -> Result<Retrial> {
    let limit = tester.limits.time;
    if suspect.verdict != Verdict::TimeLimit {
        // Memory and output do not depend on the load.
        if suspect.verdict.is_limit() && suspect.run.is_plain {
            return Ok(Retrial::Fails(Box::new(Confirmed::new(suspect))));
        }
        return repeat(tester, suspect.cases, limit.mul_f64(ALLOWED_IF_SLOW), Growth::Unknown);
    }
    let is_timed_truly = tester.solution.is_timed_as_on_a_judge();
    if suspect.cells() <= HANG_CELLS {
        let brief = (limit / 12).max(LEAST_TIME_FOR_A_HANG).min(limit);
        let small = shrink_under(&tester.with_time(brief), suspect.clone())?;
        let smaller_by = if is_timed_truly { 2 } else { FAR_SMALLER };
        if small.cells() <= TINY_CELLS.max(suspect.cells() / smaller_by) {
            let is_same = small.cases == suspect.cases;
            match repeat(tester, small.cases, limit.mul_f64(ALLOWED_OTHERWISE), Growth::Unknown)? {
                Retrial::Fails(hang) => {
                    return Ok(Retrial::Fails(Box::new(Confirmed { is_shrunk: true, ..*hang })));
                }
                passes if is_same => return Ok(passes),
                _ => {}
            }
        }
    }

    let growth = Growth::measure(tester, &suspect.cases, smaller(&suspect))?;
    if !is_timed_truly && !is_too_slow_anywhere(tester, &suspect, growth) {
        return excuse(tester, suspect);
    }
    let may_be_only_slow = matches!(growth, Growth::Even(_) | Growth::Unknown);
    let had_the_whole_limit = suspect.run.is_plain && suspect.run.time >= limit;
    let is_doubtful = may_be_only_slow || machine_was_busy(&suspect);
    let allowed = limit.mul_f64(if is_doubtful { ALLOWED_IF_SLOW } else { ALLOWED_OTHERWISE });
    let is_clear = growth.forecast(suspect.cells()) >= allowed.mul_f64(CLEAR_EXCESS);
    // Nobody is sent to PyPy for a run that was stopped early, or that may have been a hiccup.
    let repeats_first = !had_the_whole_limit || matches!(growth, Growth::Unknown);
    let mut slow = suspect;
    if repeats_first {
        match repeat(tester, slow.cases, allowed, growth)? {
            Retrial::Fails(again) if again.trial.verdict == Verdict::TimeLimit => {
                slow = again.trial
            }
            other => return Ok(other),
        }
    }
    if may_be_only_slow
        && let Some(pypy) = UnderPypy::of(tester)?
        && pypy.passes(tester, slow.cases.clone(), &AtomicBool::new(false))?.is_some()
    {
        return Ok(Retrial::PassesUnder(pypy));
    }
    if !repeats_first && !is_clear {
        return repeat(tester, slow.cases, allowed, growth);
    }
    Ok(Retrial::Fails(Box::new(Confirmed { growth, ..Confirmed::new(slow) })))
}

/// A run that was stopped early may still pass.
fn excuse(tester: &Tester, suspect: Trial) -> Result<Retrial> {
    let (limit, unjudged) = (tester.limits.time, Retrial::IsUnjudged(suspect.cells()));
    if suspect.run.time >= limit {
        return Ok(unjudged);
    }
    Ok(match repeat(tester, suspect.cases, limit, Growth::Unknown)? {
        Retrial::Fails(again) if again.trial.verdict == Verdict::TimeLimit => unjudged,
        other => other,
    })
}

fn is_too_slow_anywhere(tester: &Tester, suspect: &Trial, growth: Growth) -> bool {
    let is_far_slower = growth.forecast(suspect.cells()) >= FAR_SLOWER * tester.limits.time;
    suspect.cells() <= tester.problem.model.bounds.most_cells() / FAR_SMALLER
        || matches!(growth, Growth::Steep(_)) && is_far_slower
}

/// The solution under PyPy. It can only acquit: a failure is always that of the program as given.
pub(super) struct UnderPypy {
    program: Box<dyn Solution>,
    memory: u64,
}

impl UnderPypy {
    fn of(tester: &Tester) -> Result<Option<Self>> {
        let PyPy::Ready { program, limits } = tester.solution.pypy()? else { return Ok(None) };
        Ok(Some(Self { program, memory: limits.memory }))
    }

    /// Its run on `cases`, if that passes.
    pub(super) fn passes(
        &self,
        tester: &Tester,
        cases: Vec<Grid>,
        cancel: &AtomicBool,
    ) -> Result<Option<Trial>> {
        let mut tester =
            tester.afresh().with_limits(Limits { memory: self.memory, ..tester.limits });
        tester.solution = &*self.program;
        match tester.run_unless(cases, cancel) {
            // It may lack a module that Python has.
            Err(Error::Runner(error)) if error.is_about_the_solution() => Ok(None),
            trial => Ok(Some(trial?).filter(|trial| !trial.failed())),
        }
    }
}

/// Shrinks a confirmed failure, if there is time for any run that fails.
pub(super) fn reduce(tester: &Tester, confirmed: &Confirmed) -> Result<Trial> {
    let Limits { time, memory, .. } = tester.limits;
    let trial = confirmed.trial.clone();
    let limits = match trial.verdict {
        _ if confirmed.is_shrunk => return Ok(trial),
        // A smaller input would be forgiven.
        Verdict::TimeLimit if matches!(confirmed.growth, Growth::Even(_)) => return Ok(trial),
        Verdict::TimeLimit if time > BUDGET.time => return Ok(trial),
        Verdict::TimeLimit => Limits { time: time.mul_f64(CLEAR_EXCESS), ..tester.limits },
        Verdict::MemoryLimit => {
            Limits { memory: memory.saturating_add(memory / 2), ..tester.limits }
        }
        Verdict::OutputLimit | Verdict::RuntimeError | Verdict::WrongAnswer | Verdict::Ok => {
            tester.limits
        }
    };
    shrink_under(&tester.afresh().with_limits(limits), trial)
}

/// Whether the run spent much of its time waiting for a processor. Programs that run side by side
/// also slow each other, through caches and shared cores.
pub(super) fn machine_was_busy(trial: &Trial) -> bool {
    let expected = trial.run.time.mul_f64(1.4) + Duration::from_millis(200);
    trial.verdict == Verdict::TimeLimit && trial.run.clock > expected
}

fn repeat(tester: &Tester, cases: Vec<Grid>, allowed: Duration, growth: Growth) -> Result<Retrial> {
    let trial = tester.afresh().with_time(allowed).run(cases)?;
    Ok(if trial.failed() {
        Retrial::Fails(Box::new(Confirmed { growth, ..Confirmed::new(trial) }))
    } else if trial.run.time > tester.limits.time {
        Retrial::IsForgiven(allowed)
    } else {
        Retrial::Passes
    })
}

/// It starts from below, since a run that passes is quick and each step down would be a slow one.
fn shrink_under(tester: &Tester, found: Trial) -> Result<Trial> {
    let model = &tester.problem.model;
    let verdict = found.verdict;
    let fails = |trial: &Trial| trial.verdict == verdict;

    let least = shrink(found.cases.clone(), model, |_| true);
    let least = (least != found.cases).then_some(least);
    let rising = least.into_iter().chain(miniatures(&found.cases, model));
    let is_large = found.cells() > HANG_CELLS;
    let mut budgeted = tester.with_budget(if is_large { BUDGET_IF_LARGE } else { BUDGET });
    let start = budgeted.find(rising, fails)?.unwrap_or(found);
    if is_large && start.cells() <= TINY_CELLS {
        budgeted = tester.with_budget(BUDGET);
    }
    reduce::shrink(&budgeted, start, |_| true, fails)
}
