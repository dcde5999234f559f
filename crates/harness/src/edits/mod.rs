//! Looks for up to three small edits that mend a program. docs/edits.md says what a user may rely on.
//!
//! ```text
//! candidates ──> the failure ──> small grids ──> a plain build ──> a full run ──> mended
//!     ^                │              ^                                │
//!     └── an edit that mends one bug  └──────── its counterexample ────┘
//! ```

mod fix;
mod progress;
mod proof;
mod quiz;
mod round;
mod search;
mod sieve;
mod work;

use std::time::Duration;

use gridescape_io::{Judge, Wording};
use gridescape_source::edits::{self, Edit, EditHints};
pub use gridescape_source::edits::{DiffLine, EditReason};

use self::fix::Revision;
pub use self::fix::{EditOutcome, Fix, FixEvidence, ShownEdit};
use self::search::EditSearch;
use self::work::Work;
use crate::program::{self, EditedPrograms, Solution};
use crate::stress::{Lead, Progress, Settings, Stage, StressTest, TestPlan, TestResult};
use crate::trial::{Error, Result, Tester};

/// What every part of a search needs.
struct Shared<'a> {
    tester: Tester<'a>,
    plan: &'a TestPlan<'a>,
    settings: &'a Settings<'a>,
    progress: Progress<'a>,
    work: Work,
    /// Whether the program fails only under the sanitizers, so that edits must pass them too.
    is_sanitized: bool,
}

impl Shared<'_> {
    fn edited_programs<'e>(
        &'e self,
        source: &'e [u8],
        edits: &'e [Edit],
    ) -> program::Result<Option<Box<dyn EditedPrograms + 'e>>> {
        match self.is_sanitized {
            true => self.tester.solution.with_sanitized_edits(source, edits),
            false => self.tester.solution.with_edits(source, edits),
        }
    }

    fn charge(&self, runs: usize, time: Duration) {
        (self.progress)(Stage::TryingEdits(self.work.charge(runs, time)));
    }
}

/// Finds a failure, then edits if it `wants_edits`, then the diagnosis.
///
/// `show` gets the failure as soon as it is shrunk, and again whenever an edit has passed the small
/// grids or has failed its full run. From then on, a user who stops the test still gets a result,
/// with [`crate::stress::Failure::interruption`] set.
pub fn stress_and_mend(
    solution: &dyn Solution,
    plan: &TestPlan,
    settings: &Settings,
    wants_edits: bool,
    progress: Progress,
    show: &mut dyn FnMut(&TestResult),
) -> Result<TestResult> {
    let mut test = StressTest::new(solution, plan, settings, progress);
    let found = test.find()?;
    let mut result = test.finish(found);
    let Some(failure) = &result.failure else { return Ok(result) };
    let (trial, hints) = (failure.trial.clone(), hints(plan.problem, &failure.expected));
    let is_sanitized = matches!(failure.lead, Lead::OnlySanitized);
    show(&result);

    let mut interruption = None;
    let edits = match solution.source().filter(|_| wants_edits && !settings.is_retest()) {
        None => EditOutcome::NotSearched,
        Some(source) if !edits::has_edits(source.language) => EditOutcome::OtherLanguage,
        Some(source) if source.bytes.len() > edits::LONGEST_SOURCE => EditOutcome::TooLong,
        Some(source) => {
            let mut tester = Tester::new(solution, plan.problem, settings.limits);
            tester.reference = settings.reference;
            let shared =
                Shared { tester, plan, settings, progress, work: Work::default(), is_sanitized };
            let mut show_fix = |fix: Option<&Fix>| {
                if let Some(failure) = &mut result.failure {
                    failure.edits = fix.cloned().map(EditOutcome::Found).unwrap_or_default();
                }
                show(&result);
            };
            let mut search = EditSearch::new(&shared, hints, &trial, &mut show_fix);
            // Whatever stops the search, the failure is still worth its report.
            let error = search.run(&Revision::of(source)).err();
            interruption = error.as_ref().and_then(signal_of);
            match search.best {
                Some(fix) => EditOutcome::Found(fix),
                None if error.is_some() => EditOutcome::NotSearched,
                None => EditOutcome::NoneFound,
            }
        }
    };
    if let Some(failure) = &mut result.failure {
        failure.edits = edits;
        failure.interruption = interruption;
        progress(Stage::Diagnosing);
        if interruption.is_none()
            && let Err(error) = test.diagnose(failure)
        {
            failure.interruption = Some(signal_of(&error).ok_or(error)?);
        }
    }
    Ok(test.finish(result.failure))
}

fn signal_of(error: &Error) -> Option<i32> {
    match error {
        Error::Runner(program::Error::Interrupted(signal)) => Some(*signal),
        _ => None,
    }
}

fn hints(problem: &Judge, expected: &[u8]) -> EditHints {
    let Wording { found, no_way, any_wait, wall, .. } = &problem.output;
    let open = |text: &String| text.replace(Wording::ANSWER, "{}").replace(Wording::CASE, "{}");
    let mut wordings: Vec<String> = [no_way, found, any_wait, wall].map(open).into();
    // Where the rules are unknown, so are the words, but for those of a right output.
    let expected = String::from_utf8_lossy(expected);
    wordings.extend(
        expected
            .lines()
            .take(1)
            .filter(|it| it.starts_with(char::is_alphabetic))
            .map(str::to_owned),
    );
    wordings.retain(|it| !it.is_empty() && it.len() < 80);
    EditHints {
        wordings,
        symbols: problem.spellings.iter().filter_map(|it| it.parse().ok()).collect(),
        entry: problem.function().map(|function| function.name.clone()),
    }
}
