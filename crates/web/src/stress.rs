//! Builds a pasted program and tests it.

use std::mem::discriminant;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use gridescape_harness::edits::stress_and_mend;
use gridescape_harness::program::{self, Limits};
use gridescape_harness::stress::{Effort, Settings, Stage, TestPlan, TestResult};
use gridescape_harness::trial;
use gridescape_io::Named;
use gridescape_source::{Language, SiteWarning, Source, site};
use gridescape_words::{Words, say};
use serde::Deserialize;
use serde_json::json;

use crate::problems::ProblemChoice;
use crate::program::{Setting, WebProgram};
use crate::view::{Outcome, SEED};
use crate::{Page, Refusal, languages};

const MOST_KILOBYTES: usize = 256;
/// After this, the search tries only what a pass needs.
const SEARCH_TIME: Duration = Duration::from_secs(4);
/// The page hears of the same stage no more often.
const PAUSE: Duration = Duration::from_millis(150);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Submission {
    pub(crate) problem: ProblemChoice,
    language: Language,
    text: String,
    wants_edits: bool,
}

/// The `page` gets the report of a failure while it grows.
pub(crate) fn test(
    words: Words,
    named: Named,
    submission: &Submission,
    page: &'static dyn Page,
) -> Result<Outcome, Refusal> {
    let Submission { language, text, wants_edits, .. } = submission;
    if !languages::runs_here(*language) {
        return Err(say!(words, "site-other-language", language = language.name()));
    }
    if text.len() > MOST_KILOBYTES << 10 {
        return Err(say!(words, "site-program-too-long", kilobytes = MOST_KILOBYTES));
    }
    let problem = named.problem;
    let source = Source::new(&languages::file_name(*language), *language, text);
    let setting = Setting { page, problem, macros: site::macros(problem), met: Arc::default() };
    let limits = Limits::generous(problem, language.speed());
    let mut outcome = Outcome::new(named, source, limits, Arc::clone(&setting.met));
    match search(words, &mut outcome, setting, *wants_edits) {
        Ok(()) => {}
        Err(trial::Error::Runner(program::Error::Unusable(why))) => outcome.unusable = Some(why),
        Err(error) => return Err(say!(words, "site-broke", cause = error.say(words))),
    }
    Ok(outcome)
}

fn search(
    words: Words,
    outcome: &mut Outcome,
    setting: Setting,
    wants_edits: bool,
) -> trial::Result<()> {
    let (page, problem, limits) = (setting.page, setting.problem, outcome.limits);
    let program = WebProgram::build(setting, outcome.source.clone())?;
    outcome.shape = Some(program.shape().clone());

    let plan = TestPlan::new(problem, SEED);
    let started = page.now();
    let is_over = || page.now() >= started + SEARCH_TIME;
    let settings =
        Settings { effort: Effort::Until(&is_over), limits, given: &[], reference: None };
    let mut show = |result: &TestResult| {
        page.tell(
            &json!({ "kind": "report", "report": outcome.view_of(words, result) }).to_string(),
        );
    };
    let result =
        stress_and_mend(&program, &plan, &settings, wants_edits, &stage_teller(page), &mut show)?;

    outcome.seconds = page.now().saturating_sub(started).as_secs_f64();
    if let Some(failure) = &result.failure {
        let trial = &failure.trial;
        let limits = limits.for_input(&trial.input, &trial.cases);
        outcome.printed = program.printed_by_function(&trial.input, limits)?;
    } else if let Some(slowest) = &result.tally.slowest {
        let scanf_s = outcome.source.line_of_scanf_s();
        outcome.site_warnings.extend(scanf_s.map(|line| SiteWarning::ScanfS { line }));
        for site in site::meant(problem, outcome.named.site()) {
            let run = (&slowest.input[..], &slowest.output[..]);
            let differs_with = |macros: &_| program.differs_with(macros, run, limits);
            outcome.site_warnings.extend(site::output_warnings(site, run.1, differs_with)?);
        }
    }
    outcome.result = result;
    Ok(())
}

fn stage_teller(page: &dyn Page) -> impl Fn(Stage) + Sync {
    let last = Mutex::new(None);
    move |stage| {
        let mut last = last.lock().unwrap_or_else(PoisonError::into_inner);
        let now = page.now();
        if last.is_some_and(|(kind, time)| kind == discriminant(&stage) && now < time + PAUSE) {
            return;
        }
        *last = Some((discriminant(&stage), now));
        let (stage, count) = match stage {
            Stage::Searching(grids) => ("searching", grids),
            Stage::Examining(_) => ("shrinking", 0),
            Stage::TryingEdits(runs) => ("tryingEdits", runs),
            Stage::ProvingEdits(grids) => ("provingEdits", grids),
            Stage::Diagnosing => ("diagnosing", 0),
        };
        page.tell(&json!({ "kind": "stage", "stage": stage, "count": count }).to_string());
    }
}
