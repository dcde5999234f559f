//! Finds right answers that have other blanks between them than the statement shows.

use gridescape_io::Site;
use gridescape_source::site;

use super::{PassWarning, TestPlan};
use crate::trial::{Budget, Result, Tester, Trial};

/// Enough to meet each wording of an answer.
const BUDGET: Budget = Budget { runs: 12, time: std::time::Duration::from_secs(1) };
/// The most characters of a line that are shown.
const SHOWN: usize = 40;

pub(super) fn warning(tester: &Tester, plan: &TestPlan) -> Result<Option<PassWarning>> {
    // A function prints nothing itself, and a reference program is no statement.
    if plan.problem.takes_any_spacing
        || plan.problem.function().is_some()
        || tester.reference.is_some()
    {
        return Ok(None);
    }
    // Its tables may be padded in any way, and most programs pad them.
    if site::hosts(plan.problem).any(|site| site == Site::Luogu) {
        return Ok(None);
    }
    let mut warning = None;
    let differs = |trial: &Trial| {
        let expected = tester.right_output(trial);
        let [expected, printed] =
            [&expected, &trial.run.stdout].map(|it| String::from_utf8_lossy(it));
        warning = first_difference(&expected, &printed);
        warning.is_some()
    };
    let uncounted = tester.for_solution(tester.solution).with_budget(BUDGET);
    uncounted.find(tester.pack(plan.supply.probes().to_vec()), differs)?;
    Ok(warning)
}

/// Judges forgive blanks at the end of a line, and most of them empty lines.
fn first_difference(expected: &str, printed: &str) -> Option<PassWarning> {
    if !expected.split_whitespace().eq(printed.split_whitespace()) {
        return None;
    }
    let [expected, printed] =
        [expected, printed].map(|text| text.lines().map(str::trim_end).filter(|it| !it.is_empty()));
    let (expected, printed) = expected.zip(printed).find(|(one, other)| one != other)?;
    let same = expected.chars().zip(printed.chars()).take_while(|(one, other)| one == other);
    let skipped = same.count().saturating_sub(SHOWN / 2);
    let shown = |line: &str| line.replace(' ', "·").chars().skip(skipped).take(SHOWN).collect();
    Some(PassWarning::Blanks { expected: shown(expected), printed: shown(printed) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_blanks_before_an_answer_count() {
        let blanks = |expected: &str, printed: &str| {
            Some(PassWarning::Blanks { expected: expected.into(), printed: printed.into() })
        };
        assert_eq!(first_difference("0 1\n2 3\n", "0 1 \r\n\n2 3"), None);
        assert_eq!(first_difference("YES\nLU\n", "YES\n UL\n"), None);
        assert_eq!(first_difference("in 3\n", "in  3\n"), blanks("in·3", "in··3"));
        assert_eq!(first_difference("0 1\n2 3\n", "0 1 2 3\n"), blanks("0·1", "0·1·2·3"));
    }
}
