//! Mistakes that show only in a file of several cases.

use crate::cases::cells;
use crate::checker::{Fault, Rejection};
use crate::diagnose::Clue;
use crate::diagnose::subject::Subject;
use crate::mistakes::Mistake;
use crate::trial::{Result, Trial, Verdict};

/// State that needs more cases or cells than this to show may be an array that is too small.
const MOST_CASES: usize = 6;
const MOST_CELLS: usize = 200;
/// The files that test a guess about the failure, and the cases in each.
const FILES: usize = 8;
const CASES_IN_A_FILE: usize = 3;

/// What a failure on several cases shows.
#[derive(Default)]
pub(in crate::diagnose) struct Together {
    pub(in crate::diagnose) mistake: Option<Mistake>,
    pub(in crate::diagnose) clue: Option<Clue>,
}

/// Examines a `failure` that has more cases than one.
pub(in crate::diagnose) fn examine(subject: &mut Subject, failure: &Trial) -> Result<Together> {
    let count = failure.cases.len();
    let each_alone = subject.run_alone(failure.cases.clone())?;
    if each_alone.len() < count || each_alone.iter().any(Trial::failed) {
        return Ok(Together::default());
    }
    let clue = Clue::RightAlone { cases: count };
    if count > MOST_CASES || cells(&failure.cases) > MOST_CELLS {
        return Ok(Together { mistake: None, clue: Some(clue) });
    }

    let mut right_alone = subject.run_alone(subject.varied(0..FILES * CASES_IN_A_FILE))?;
    right_alone.retain(|trial| !trial.failed());
    let cases: Vec<_> = right_alone.into_iter().flat_map(|trial| trial.cases).collect();
    let file_size = CASES_IN_A_FILE.min(subject.tester.most_cases_in_a_run());
    let mut trials =
        subject.tester.run_all(cases.chunks_exact(file_size).map(Vec::from).collect())?;
    if trials.len() < FILES / 2 {
        return Ok(Together { mistake: None, clue: Some(clue) });
    }
    trials.push(failure.clone());

    let fault = |trial: &Trial| trial.rejection.as_ref().map(Rejection::fault);
    let mut runs_together = true;
    for trial in &trials {
        let right = subject.tester.right_output(trial);
        runs_together &= trial.verdict != Verdict::RuntimeError
            && without_blanks(&trial.run.stdout) == without_blanks(&right);
    }
    let stops_early = trials.iter().all(|it| !it.failed() || fault(it) == Some(Fault::Missing));
    let always_fails = trials.iter().all(Trial::failed);
    let mistake = match fault(failure) {
        _ if runs_together => Some(Mistake::MissingLineBreak),
        _ if stops_early => Some(Mistake::StopsEarly),
        Some(Fault::Answer | Fault::Route) => Some(Mistake::StaleState),
        // A crash on every second case is more likely in the reading of what lies between them.
        None if !always_fails => Some(Mistake::StaleState),
        None | Some(Fault::Missing | Fault::Extra | Fault::Malformed) => None,
    };
    let clue = match always_fails {
        true => Clue::NeverRightTogether { cases: count, inputs: trials.len() },
        false => clue,
    };
    Ok(Together { mistake: mistake.filter(|it| it.applies_to(subject.problem)), clue: Some(clue) })
}

fn without_blanks(output: &[u8]) -> Vec<u8> {
    output.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect()
}
