//! Shrinks a failure by running the solution, and checks that it repeats.

use std::time::{Duration, Instant};

use gridescape_core::Grid;

use super::grids::{Grids, Stream};
use super::trial::{Tester, Trial, Verdict};
use crate::Result;
use crate::run::Limits;
use crate::shrink::{cells, miniatures, shrink_in_groups};

/// No new run starts after shrinking has taken this long.
const BUDGET: Duration = Duration::from_secs(10);
/// The same for a limit, where every success costs a whole slow run.
const LIMIT_BUDGET: Duration = Duration::from_secs(5);
/// A time-out on no more cells than this is probably an endless loop.
const HANG_CELLS: usize = 10_000;
/// What people can check by eye.
const SMALL_SIDE: usize = 5;
/// How long to look for a failure of that size when shrinking ends above it.
const SECOND_SEARCH: Duration = Duration::from_secs(1);

/// What happened when a failing input was run again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeats {
    /// The number of further runs.
    pub runs: usize,
    /// How many of them failed.
    pub failed: usize,
    /// Whether any ended differently or printed something else.
    pub varies: bool,
}

impl Repeats {
    pub(super) const ONCE: Self = Self { runs: 1, failed: 1, varies: false };

    /// Whether every run failed.
    pub fn always_fails(&self) -> bool {
        self.failed == self.runs
    }
}

pub(super) fn repeat(tester: &Tester, failure: &Trial) -> Result<Repeats> {
    let runs = match failure.run.time.as_millis() {
        0..10 => 16,
        10..500 => 4,
        _ => 2,
    };
    let trials = tester.run_all(vec![failure.cases.clone(); runs])?;
    let differs = |trial: &Trial| {
        (trial.run.ending, &trial.run.stdout) != (failure.run.ending, &failure.run.stdout)
    };
    let failed = trials.iter().filter(|trial| trial.failed()).count();
    Ok(Repeats { runs, failed, varies: trials.iter().any(differs) })
}

/// Cuts a batch down to the case that the checker objects to, with as few before it as will do.
pub(super) fn isolate(tester: &Tester, found: Trial) -> Result<Trial> {
    let Some(rejection) = found.rejection.as_ref().filter(|_| found.cases.len() > 1) else {
        return Ok(found);
    };
    let last = rejection.case.min(found.cases.len() - 1);
    let tails = [last, last.saturating_sub(1), 0].map(|first| found.cases[first..=last].to_vec());
    Ok(tester.find(tails, |trial| trial.verdict == found.verdict)?.unwrap_or(found))
}

/// Shrinks a failure and keeps its verdict. Also says whether that was finished in time.
pub(super) fn plain(tester: &Tester, found: Trial) -> Result<(Trial, bool)> {
    let (verdict, deadline) = (found.verdict, Instant::now() + BUDGET);
    let small = shrink(tester, found, deadline, |_| true, |trial| trial.verdict == verdict)?;
    Ok((small, Instant::now() < deadline))
}

pub(super) fn guided(
    tester: &Tester,
    found: Trial,
    worth_a_run: impl Fn(&[Grid]) -> bool,
    fails: impl Fn(&Trial) -> bool,
) -> Result<Trial> {
    shrink(tester, found, Instant::now() + BUDGET, worth_a_run, fails)
}

/// Shrinking can get stuck, so if `stuck` is not small, this looks for a like failure that is.
pub(super) fn smaller_elsewhere(
    tester: &Tester,
    grids: &Grids,
    stuck: &Trial,
) -> Result<Option<Trial>> {
    if cells(&stuck.cases) <= SMALL_SIDE * SMALL_SIDE {
        return Ok(None);
    }
    let deadline = Instant::now() + SECOND_SEARCH;
    let inputs = (0..4000).take_while(|_| Instant::now() < deadline).map(|index| {
        let random = &mut grids.random(Stream::Tiny, index);
        (0..tester.batch_size()).map(|_| grids.up_to(SMALL_SIDE, random)).collect()
    });
    let Some(found) = tester.find(inputs, |trial| trial.verdict == stuck.verdict)? else {
        return Ok(None);
    };
    let (other, _) = plain(tester, isolate(tester, found)?)?;
    Ok((cells(&other.cases) < cells(&stuck.cases)).then_some(other))
}

/// Repeats a run that passed a limit, and shrinks it. `None` if it does not fail again.
///
/// The repeat gets a quarter more time, as the benefit of the doubt. A smaller input must pass the
/// limit by half, or shrinking would end on one that fails only every other time.
pub(super) fn limit(tester: &Tester, found: &Trial) -> Result<Option<Trial>> {
    let Limits { time, memory } = tester.limits;
    let again = |cases: &[Grid]| {
        Ok(Some(tester.with_time(time.mul_f64(1.25)).run(cases.to_vec())?).filter(Trial::failed))
    };
    let shrink_under = |limits, found: Trial| {
        let (verdict, deadline) = (found.verdict, Instant::now() + LIMIT_BUDGET);
        let (tester, fails) =
            (tester.with_limits(limits), |trial: &Trial| trial.verdict == verdict);
        // From below, since a run that passes is quick and each step down would be a slow one.
        let family = tester.judge.family;
        let least = crate::shrink::shrink(found.cases.clone(), family, deadline, |_| true);
        let least = (least != found.cases).then_some(least);
        let rising = least.into_iter().chain(miniatures(&found.cases, family));
        let start = tester.find(rising.take_while(|_| Instant::now() < deadline), fails)?;
        let start = start.unwrap_or(found);
        shrink(&tester, start, deadline, |_| true, fails)
    };
    if found.verdict == Verdict::TimeLimit && cells(&found.cases) <= HANG_CELLS {
        let brief = (time / 12).max(Duration::from_millis(200)).min(time);
        let small = shrink_under(Limits { time: brief, memory }, found.clone())?;
        let hang: Result<_> = again(&small.cases);
        if small.cases == found.cases || !matches!(hang, Ok(None)) {
            return hang;
        }
    }
    let Some(repeated) = again(&found.cases)? else { return Ok(None) };
    let limits = match repeated.verdict {
        Verdict::TimeLimit if time < LIMIT_BUDGET => Limits { time: time.mul_f64(1.5), memory },
        Verdict::MemoryLimit => Limits { time, memory: memory.saturating_add(memory / 2) },
        Verdict::OutputLimit => tester.limits,
        _ => return Ok(Some(repeated)),
    };
    shrink_under(limits, repeated).map(Some)
}

fn shrink(
    tester: &Tester,
    found: Trial,
    deadline: Instant,
    worth_a_run: impl Fn(&[Grid]) -> bool,
    fails: impl Fn(&Trial) -> bool,
) -> Result<Trial> {
    let (cases, mut best) = (found.cases.clone(), Ok(found));
    let width = rayon::current_num_threads();
    shrink_in_groups(cases, tester.judge.family, deadline, width, |group| {
        best.as_ref().ok()?;
        let inputs = group.iter().filter(|cases| worth_a_run(cases)).cloned();
        best = tester.find(inputs, &fails).transpose()?;
        let smaller = best.as_ref().ok()?;
        group.iter().position(|cases| *cases == smaller.cases)
    });
    best
}
