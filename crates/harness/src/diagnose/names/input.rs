//! Mistakes in reading: the input is not read at all, or its first line is misunderstood.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use gridescape_io::CaseCount;

use crate::diagnose::subject::Subject;
use crate::mistakes::Mistake;
use crate::program::Ending;
use crate::trial::{Result, Trial};

/// The cases on which an edit of the input is tried.
const CASES: usize = 16;
/// It must put this many right that were wrong.
const FEWEST_MENDED: usize = 6;
/// The cases on which a program that does not read must print the same.
const UNREAD_CASES: usize = 8;
/// The runs on one input in which a program may show that its output is random.
const REPEATS: usize = 32;
/// What runtimes say about a file that is not there.
const MISSING_FILE: [&str; 5] =
    ["FileNotFound", "NoSuchFile", "ENOENT", "No such file", "no such file"];

/// Whether the solution leaves its input unread, and not because it crashes before it gets there.
pub(in crate::diagnose) fn is_ignored(subject: &mut Subject, failure: &Trial) -> Result<bool> {
    let stderr = String::from_utf8_lossy(&failure.run.stderr);
    let is_about_a_file = match failure.run.ending {
        Ending::Exited(0) => true,
        Ending::Exited(_) => MISSING_FILE.iter().any(|sign| stderr.contains(sign)),
        Ending::Signal(_) => subject.tester.solution.opens_a_file(),
        _ => false,
    };
    if !is_about_a_file || !Mistake::IgnoresInput.applies_to(subject.problem) {
        return Ok(false);
    }
    let others = subject.run_alone(subject.varied(0..UNREAD_CASES))?;
    let differs = |trial: &Trial| trial.run.stdout != failure.run.stdout;
    let is_constant = !others.iter().any(differs);
    let is_often_wrong = 4 * others.iter().filter(|trial| trial.failed()).count() >= others.len();
    let tester = &subject.tester;
    let may_be_random = is_often_wrong && tester.solution.opens_a_file();
    if !is_constant && !may_be_random {
        return Ok(false);
    }
    if !tester.solution.ignores_input(&failure.input, tester.limits_for(failure))? {
        return Ok(false);
    }
    // A program whose output follows its input has read it, perhaps in a way that a pipe does not
    // allow. But after a read that failed, C and C++ go on with numbers that were never set.
    Ok(is_constant || tester.run_all(vec![failure.cases.clone(); REPEATS])?.iter().any(differs))
}

/// Whether the solution becomes right when a number of cases is put before its input.
pub(in crate::diagnose) fn reads_case_count(subject: &mut Subject) -> Result<bool> {
    if !Mistake::ReadsCaseCount.applies_to(subject.problem) {
        return Ok(false);
    }
    is_mended_by(subject, |input| [b"1\n", input].concat())
}

/// Whether it becomes right when the number of cases is taken away.
pub(in crate::diagnose) fn skips_case_count(subject: &mut Subject) -> Result<bool> {
    if subject.problem.case_count != CaseCount::Counted {
        return Ok(false);
    }
    is_mended_by(subject, |input| input.strip_prefix(b"1\n").unwrap_or(input).to_vec())
}

/// A quarter of the cases may stay wrong, since the solution may have a second mistake.
fn is_mended_by(subject: &mut Subject, edit: impl Fn(&[u8]) -> Vec<u8>) -> Result<bool> {
    let trials = subject.run_alone(subject.varied(0..CASES))?;
    let (mut mended, mut wrong) = (0, 0);
    let mut outputs = HashSet::new();
    let tester = &subject.tester;
    if trials.iter().filter(|trial| trial.failed()).count() < FEWEST_MENDED {
        return Ok(false);
    }
    for trial in &trials {
        let input = edit(&trial.input);
        let run = tester.solution.run_quickly(
            &input,
            tester.limits_for(trial),
            &AtomicBool::new(false),
        )?;
        if run.ending == Ending::Exited(0) && tester.accepts(trial, &run.stdout) {
            mended += usize::from(trial.failed());
            outputs.insert(run.stdout);
        } else {
            wrong += 1;
        }
        if run.ending == Ending::TimeLimit || wrong > CASES / 4 {
            return Ok(false);
        }
    }
    Ok(mended >= FEWEST_MENDED && outputs.len() > 1)
}
