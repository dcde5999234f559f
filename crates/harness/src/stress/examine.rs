//! Turns a counterexample into a failure that is small, and then into one that is explained.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::result::{Failure, Repeats};
use super::{Counterexample, limit, reduce, verify};
use crate::diagnose::{self, Diagnosis, Growth, Match};
use crate::mistakes::Mistake;
use crate::program::{Sanitized, SanitizerFault, SanitizerFinding};
use crate::supply::Supply;
use crate::trial::{Result, Tester, Trial};

/// The time for the run under the sanitizers.
const SANITIZED_TIME: Duration = Duration::from_secs(5);
/// The same for an input on which the plain build exceeds a limit.
const SANITIZED_TIME_AFTER_A_LIMIT: Duration = Duration::from_secs(1);

/// The time for each run that looks for memory that is never set.
const UNSET_TIME: Duration = Duration::from_secs(1);

/// What shrinking has learnt, from which the diagnosis goes on.
#[derive(Debug, Default)]
pub enum Lead {
    /// Nothing.
    #[default]
    None,
    /// A wrong solver gives all the program's answers, so its fault is one of logic.
    Match(Box<Match>),
    /// How its time grows.
    Growth(Growth),
    /// The failure comes and goes.
    Unsteady,
    /// The plain build passes, and the site runs one with the sanitizers.
    OnlySanitized,
}

/// The failure has no diagnosis yet.
pub(super) fn shrink(tester: &Tester, supply: &Supply, found: Counterexample) -> Result<Failure> {
    let Counterexample { confirmed, given, first_cells } = found;
    let machine_was_busy = limit::machine_was_busy(&confirmed.trial);
    let (trial, repeats, lead) = if confirmed.trial.verdict.is_limit() {
        (limit::reduce(tester, &confirmed)?, Repeats::ONCE, Lead::Growth(confirmed.growth))
    } else {
        let shrunk = shrink_wrong(tester, supply, confirmed.trial, given.is_some())?;
        verify::right_answer(tester, &shrunk.0)?;
        shrunk
    };
    Ok(Failure {
        given,
        repeats,
        machine_was_busy,
        ..Failure::new(tester, trial, first_cells, lead)
    })
}

pub(super) fn diagnose(tester: &Tester, supply: &Supply, failure: &mut Failure) -> Result<()> {
    let trial = &failure.trial;
    let experiment = |growth| diagnose::examine(tester, supply, trial, None, growth);
    let diagnosis = || match &failure.lead {
        Lead::OnlySanitized => Ok(Diagnosis::default()),
        Lead::None => experiment(Growth::Unknown),
        Lead::Growth(growth) => experiment(*growth),
        Lead::Unsteady => diagnose::examine_reading(tester, supply, trial),
        Lead::Match(matched) => {
            diagnose::examine(tester, supply, trial, Some(matched), Growth::Unknown)
        }
    };
    if matches!(failure.lead, Lead::Match(_) | Lead::OnlySanitized) {
        failure.diagnosis = diagnosis()?;
        return Ok(());
    }
    let cancel = AtomicBool::new(false);
    let diagnose_or_cancel = || {
        let diagnosis = diagnosis();
        cancel.store(!diagnosis.as_ref().is_ok_and(needs_sanitizers), Ordering::Relaxed);
        diagnosis
    };
    let (diagnosis, sanitized) =
        rayon::join(diagnose_or_cancel, || tester.solution.sanitized(&cancel));
    failure.diagnosis = diagnosis?;
    if let Some(sanitized) = sanitized?.filter(|_| needs_sanitizers(&failure.diagnosis)) {
        failure.finding = ask(tester, &*sanitized, failure)?;
    }
    Ok(())
}

/// Shrinks a wrong answer or a crash.
fn shrink_wrong(
    tester: &Tester,
    supply: &Supply,
    mut found: Trial,
    is_given: bool,
) -> Result<(Trial, Repeats, Lead)> {
    let tester = &tester.with_time_for(&found.run);
    let isolated = reduce::isolate(tester, found.clone())?;
    if let Some(matched) = diagnose::matching(tester, supply, &isolated)?
        && let Some(mut small) = reduce::guided(tester, &isolated, &matched, is_given)?
    {
        let repeats = repeat(tester, &mut small)?;
        if repeats.always_fails() {
            return Ok((small, repeats, Lead::Match(Box::new(matched))));
        }
    }

    let mut small = reduce::plain(tester, isolated)?;
    if !is_given {
        small = reduce::smaller_elsewhere(tester, supply, small)?;
    }
    let repeats = repeat(tester, &mut small)?;
    if repeats.always_fails() {
        return Ok((small, repeats, Lead::None));
    }
    // Undefined behaviour is often steady on the first input, and fickle at its threshold.
    let first_repeats = repeat(tester, &mut found)?;
    // A quick run begins a few calls deeper, so it can overflow the stack on a smaller input.
    if first_repeats.always_fails() && !first_repeats.varies && !small.run.is_plain {
        return Ok((found, first_repeats, Lead::None));
    }
    if first_repeats.always_fails() || !small.run.is_plain {
        return Ok((found, first_repeats, Lead::Unsteady));
    }
    Ok((small, repeats, Lead::Unsteady))
}

/// Makes plain runs on the input of `failure`. If that is a quick run, one of them that fails
/// takes its place.
fn repeat(tester: &Tester, failure: &mut Trial) -> Result<Repeats> {
    let runs = match failure.run.time.as_millis() {
        0..25 if failure.run.is_plain => 16,
        0..100 => 4,
        _ => 2,
    };
    let trials = tester.with_full_limits().afresh().run_all(vec![failure.cases.clone(); runs])?;
    for again in trials.iter().filter_map(|trial| trial.reference_output.as_ref()) {
        verify::same_reference_output(failure, again)?;
    }
    let has_same_verdict = |trial: &&Trial| trial.verdict == failure.verdict;
    if let Some(plain) = trials.iter().find(has_same_verdict).filter(|_| !failure.run.is_plain) {
        *failure = plain.clone();
    }
    let differs = |trial: &Trial| {
        trial.run.ending != failure.run.ending || trial.run.stdout != failure.run.stdout
    };
    let failed = trials.iter().filter(|trial| failure.run.is_plain && trial.failed()).count();
    Ok(Repeats { runs, failed, varies: trials.iter().any(differs) })
}

/// A program that does not read its input as it is written trips them on an innocent line.
fn needs_sanitizers(diagnosis: &Diagnosis) -> bool {
    let misreads =
        |mistake: &Mistake| matches!(mistake, Mistake::IgnoresInput | Mistake::ReadsCaseCount);
    !diagnosis.mistakes.iter().any(misreads)
}

/// The line with an error. What the other builds show also corrects the diagnosis.
fn ask(
    tester: &Tester,
    sanitized: &dyn Sanitized,
    failure: &mut Failure,
) -> Result<Option<SanitizerFinding>> {
    let Failure { trial, repeats, diagnosis, .. } = failure;
    let is_limit = trial.verdict.is_limit();
    let time = if is_limit { SANITIZED_TIME_AFTER_A_LIMIT } else { SANITIZED_TIME };
    let run = sanitized.run(&trial.input, tester.with_time(time).limits_for(trial))?;
    if let Some(finding) = sanitized.finding(&run) {
        if finding.fault == SanitizerFault::StackOverflow {
            diagnosis.withdraw_size();
            diagnosis.add_deep_recursion(tester.problem, trial);
        }
        diagnosis.withdraw_statistics();
        return Ok(Some(finding));
    }
    // Two more builds take time, so they wait for a sign that the result is not the source's alone.
    let is_unsteady = repeats.varies
        || run.ending != trial.run.ending
        || run.stdout != trial.run.stdout
        || diagnosis.mistakes.contains(&Mistake::StaleState);
    let limits = tester.with_time(UNSET_TIME).limits_for(trial);
    if is_unsteady && !is_limit && tester.solution.reads_unset_memory(&trial.input, limits)? {
        diagnosis.add_unset_memory();
    }
    Ok(None)
}
