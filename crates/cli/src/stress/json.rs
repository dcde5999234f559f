//! The report of `stress`, for scripts. docs/stress.md lists the keys.

use gridescape_render::EditSummary;
use serde::Serialize;

use super::outcome::Outcome;
use crate::json_words;

#[derive(Default, Serialize)]
struct Json<'a> {
    solution: String,
    judge: &'a str,
    verdict: &'static str,
    mistake: Option<&'static str>,
    mistakes: Vec<&'static str>,
    clues: Vec<String>,
    notes: Vec<String>,
    warnings: Vec<String>,
    cases: u64,
    cut_short: bool,
    seed: u64,
    seconds: f64,
    out: Option<String>,
    reason: Option<String>,
    deterministic: Option<bool>,
    sanitizer: Option<Sanitizer<'a>>,
    edits: Vec<EditSummary>,
    mended: bool,
}

#[derive(Serialize)]
struct Sanitizer<'a> {
    line: usize,
    message: &'a str,
}

pub(super) fn of_outcome(outcome: &Outcome) -> serde_json::Result<String> {
    let report = outcome.to_report(json_words());
    let summary = report.summary();
    let failure = report.result.failure.as_ref();
    let finding = failure.and_then(|failure| failure.finding.as_ref());
    serde_json::to_string(&Json {
        solution: report.solution.clone(),
        judge: &report.named.problem.id,
        verdict: report.verdict().name(),
        mistake: summary.mistakes.first().copied().filter(|_| summary.mistakes.len() == 1),
        mistakes: summary.mistakes,
        clues: summary.clues,
        notes: summary.notes,
        warnings: summary.warnings,
        cases: report.result.tally.grids(),
        cut_short: report.result.coverage.cut_short,
        seed: report.seed,
        seconds: (report.seconds * 1000.0).round() / 1000.0,
        out: report.folder.clone(),
        reason: summary.reason,
        deterministic: failure.map(|failure| !failure.repeats.varies),
        sanitizer: finding.map(|it| Sanitizer { line: it.line, message: &it.message }),
        edits: summary.edits,
        mended: report.is_mended(),
    })
}

/// For a row of a class whose program never ran. The class fills in whose it is.
pub(super) fn of_untested(
    verdict: &'static str,
    reason: &str,
    seed: u64,
) -> serde_json::Result<serde_json::Value> {
    serde_json::to_value(Json { verdict, reason: Some(reason.to_owned()), seed, ..Json::default() })
}
