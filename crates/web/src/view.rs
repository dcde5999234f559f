//! What the page shows of a test.

use std::sync::Arc;

use gridescape_harness::program::{self, Limits, SourceShape, Unusable};
use gridescape_harness::stress::{Failure, TestResult};
use gridescape_io::Named;
use gridescape_render::{Commands, LimitOrigin, Report, cannot_run_page, headline};
use gridescape_source::site::Speed;
use gridescape_source::{Language, SiteWarning, Source, regex};
use gridescape_words::{Words, tell};
use serde::Serialize;

use crate::program::{BrowserLimit, MetLimits};

/// Always the same, so that a link gives its reader the same grid, and an edit meets it again.
pub(crate) const SEED: u64 = 1;

/// All that is known of a test.
pub(crate) struct Outcome {
    pub(crate) named: Named,
    pub(crate) source: Source,
    pub(crate) limits: Limits,
    met: Arc<MetLimits>,
    pub(crate) shape: Option<SourceShape>,
    /// Why there is no result.
    pub(crate) unusable: Option<Unusable>,
    pub(crate) result: TestResult,
    pub(crate) seconds: f64,
    pub(crate) printed: Vec<u8>,
    pub(crate) site_warnings: Vec<SiteWarning>,
}

#[derive(Default, Serialize)]
pub(crate) struct ReportView {
    page: String,
    headline: String,
    verdict: &'static str,
    mistakes: Vec<&'static str>,
    lines: Vec<usize>,
    edited: Option<String>,
    unchecked: Vec<String>,
}

impl Outcome {
    pub(crate) fn new(named: Named, source: Source, limits: Limits, met: Arc<MetLimits>) -> Self {
        Self {
            named,
            source,
            limits,
            met,
            shape: None,
            unusable: None,
            result: TestResult::default(),
            seconds: 0.0,
            printed: Vec::new(),
            site_warnings: Vec::new(),
        }
    }

    pub(crate) fn view(&self, words: Words) -> ReportView {
        match &self.unusable {
            Some(why) => self.view_of_refusal(words, why),
            None => self.view_of(words, &self.result),
        }
    }

    pub(crate) fn view_of(&self, words: Words, result: &TestResult) -> ReportView {
        let (failure, language) = (result.failure.as_ref(), self.source.language);
        let stderr = failure.map(|it| String::from_utf8_lossy(&it.trial.run.stderr));
        let stderr = self.source.useful_stderr(&stderr.unwrap_or_default());
        let stated = &self.named.problem.limits;
        let is_raised = language.speed() != Speed::Native;
        let report = Report {
            words,
            solution: self.source.name.clone(),
            named: &self.named,
            seed: SEED,
            result,
            seconds: self.seconds,
            limits: self.limits,
            time_limit_origin: LimitOrigin::of(stated.time_assumed, is_raised),
            memory_limit_origin: LimitOrigin::of(stated.memory_assumed, is_raised),
            is_function: self.shape.as_ref().is_some_and(|shape| shape.is_function),
            has_reference: false,
            given: Vec::new(),
            is_retest: false,
            stderr: &stderr,
            printed: &self.printed,
            caller: None,
            source_notes: self.shape.as_ref().map_or(&[], |shape| &shape.notes),
            site_warnings: &self.site_warnings,
            folder: None,
            commands: Commands::default(),
        };

        let mut unchecked = self.met.all();
        if failure.is_none() {
            unchecked.extend((!language.speed().is_script()).then_some(BrowserLimit::BadIndex));
            unchecked.push(BrowserLimit::Speed);
        } else if !report.is_mended() {
            unchecked.retain(|limit| matches!(limit, BrowserLimit::Format { .. }));
        }
        let fix = failure.and_then(|failure| failure.edits.fix());
        ReportView {
            page: report.to_page(),
            headline: headline(words, report.verdict()),
            verdict: report.verdict().name(),
            mistakes: report.summary().mistakes,
            lines: failure.map_or(Vec::new(), |failure| self.lines_of(failure, &stderr)),
            edited: fix.map(|fix| String::from_utf8_lossy(&fix.edited).into_owned()),
            unchecked: unchecked.iter().map(|it| tell!(words, "browser-limit", it)).collect(),
        }
    }

    fn view_of_refusal(&self, words: Words, why: &Unusable) -> ReportView {
        let message = program::Error::Unusable(why.clone()).say(words);
        let limit = match why {
            Unusable::Compile { .. } if !self.source.language.speed().is_script() => {
                Some(BrowserLimit::Compiler)
            }
            Unusable::MissingModule { .. } => Some(BrowserLimit::Modules),
            _ => None,
        };
        ReportView {
            page: cannot_run_page(words, &self.source.name, &self.named, &message),
            headline: message.lines().next().unwrap_or_default().to_owned(),
            verdict: "error",
            lines: self.line_in(&message).into_iter().collect(),
            unchecked: limit.iter().map(|it| tell!(words, "browser-limit", it)).collect(),
            ..ReportView::default()
        }
    }

    /// The lines of the edit, or else the one where the program goes wrong.
    fn lines_of(&self, failure: &Failure, stderr: &str) -> Vec<usize> {
        if let Some(fix) = failure.edits.fix() {
            return fix.edits.iter().flat_map(|edit| edit.lines()).collect();
        }
        let of_finding = failure.finding.as_ref().map(|finding| finding.line);
        of_finding.or_else(|| self.line_in(stderr)).into_iter().collect()
    }

    /// The line that a compiler or a traceback blames.
    fn line_in(&self, message: &str) -> Option<usize> {
        let place = regex(r#"(?m)\bmain\.\w+(?::|", line )(\d+)(.*)"#);
        let places = place.captures_iter(message).filter(|found| !found[2].contains("warning: "));
        let mut lines = places.filter_map(|found| found[1].parse().ok());
        if self.source.language == Language::Python { lines.last() } else { lines.next() }
    }
}
