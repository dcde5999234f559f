//! The part of a page that reports on a program, made safe and short enough to show.

use gridescape_core::search::TraceStep;
use gridescape_harness::stress::Failure;
use gridescape_io::Named;
use gridescape_words::{Words, say};
use minijinja::{Value, context};
use serde::Serialize;

use super::fix::FixSection;
use super::page_with;
use crate::Story;
use crate::picture::plain;
use crate::report::{NamedMistake, Report};
use crate::template::filled;

const TEMPLATE: &str = include_str!("assets/report.html");
const MOST_LINES: usize = 60;
const LONGEST_LINE: usize = 400;

/// What the template shows. The template escapes it.
#[derive(Default, Serialize)]
pub(super) struct ReportSection {
    solution: String,
    passed: bool,
    verdict: String,
    reason: String,
    answers: Vec<Excerpt>,
    fix: Option<FixSection>,
    mistakes: Vec<NamedMistake>,
    clues: Vec<String>,
    inputs: Vec<Excerpt>,
    passing_change: Option<String>,
    warnings: Vec<String>,
    stderr: Option<Excerpt>,
    retest: Option<String>,
    /// The route that the mistake allows in the story's case. It may break any rule.
    #[serde(skip)]
    pub(super) wrong_route: Vec<TraceStep>,
}

/// The start of a file.
#[derive(Serialize)]
struct Excerpt {
    id: &'static str,
    title: String,
    pieces: Vec<Piece>,
    /// What is left out, or that there is nothing.
    note: String,
}

/// Characters that all differ from another file's, or all do not.
#[derive(Serialize)]
struct Piece {
    text: String,
    differs: bool,
}

/// The page for a program that cannot be built or started, with the `message` that says why.
pub fn cannot_run_page(words: Words, solution: &str, named: &Named, message: &str) -> String {
    let section = ReportSection {
        solution: plain(solution),
        verdict: say!(words, "report-page-cannot-run"),
        reason: say!(words, "report-page-not-tested"),
        stderr: Excerpt::of_stderr(words, message),
        ..ReportSection::default()
    };
    page_with(words, None, &title(words, solution, named), Some(&section))
}

impl Report<'_> {
    /// The whole report as one page, which a coach can send to a student.
    pub fn to_page(&self) -> String {
        let words = self.words;
        let title = title(words, &self.solution, self.named);
        let mut section = ReportSection {
            solution: plain(&self.solution),
            verdict: self.verdict_on_site(self.verdict()),
            warnings: self.warnings().iter().map(|warning| prose(warning)).collect(),
            ..ReportSection::default()
        };
        let Some(failure) = self.failure() else {
            let grids = self.result.tally.grids();
            section.passed = true;
            section.reason =
                say!(words, "report-page-passed", grids = grids, seconds = self.seconds);
            return page_with(words, None, &title, Some(&section));
        };
        self.add_cause(&mut section, failure);
        self.add_files(&mut section, failure);

        let culprit = failure.trial.culprit();
        let case = &failure.trial.cases[culprit];
        let story = Story::new(self.problem(), case).ok().map(|story| {
            story.with_title(self.named.title_in(self.words)).with_case_number(culprit as u64 + 1)
        });
        if let (Some(solver), Some(_)) = (&failure.diagnosis.wrong_solver, &story) {
            section.wrong_route = solver.route(case);
        }
        page_with(words, story.as_ref(), &title, Some(&section))
    }

    fn add_cause(&self, section: &mut ReportSection, failure: &Failure) {
        section.reason = prose(&self.reason(failure));
        section.fix = self.fix().map(|fix| self.fix_section(fix));
        for NamedMistake { name, cause, fix } in self.mistakes(failure) {
            section.mistakes.push(NamedMistake { name, cause: prose(&cause), fix: prose(&fix) });
        }
        let mut clues = Vec::new();
        if let Some(finding) = &failure.finding {
            let error = &finding.message;
            let sentence = say!(self.words, "report-sanitizer", line = finding.line, error = error);
            clues.push(format!("{sentence}\n{}", finding.code));
        }
        clues.extend(self.clues(failure));
        clues.extend(self.description(failure));
        clues.extend(self.notes(failure));
        section.clues = clues.iter().map(|clue| prose(clue)).collect();
        section.retest = self.commands.retest.as_deref().map(plain);
    }

    fn add_files(&self, section: &mut ReportSection, failure: &Failure) {
        let words = self.words;
        let input = String::from_utf8_lossy(&failure.trial.input);
        let theirs = String::from_utf8_lossy(&failure.trial.run.stdout);
        let right = String::from_utf8_lossy(&failure.expected);
        let table = is_table(&right).then_some(&*right);
        let excerpt = |id, title, text, other| Excerpt::new(words, id, title, text, other);
        section.answers = vec![
            excerpt("their-answer", say!(words, "report-page-their-answer"), &theirs, table),
            excerpt("right-answer", say!(words, "report-page-right-answer"), &right, None),
        ];
        section.inputs = vec![excerpt("input", say!(words, "report-page-input"), &input, None)];
        if let Some(drawing) = self.drawing(failure) {
            section.inputs.push(Excerpt::new(words, "drawing", drawing.title, &drawing.rows, None));
        }
        if let (Some(passing), Some(text)) = (&failure.diagnosis.passing, self.passing_input()) {
            let title = say!(words, "report-page-passing-input");
            let text = String::from_utf8_lossy(&text);
            section.inputs.push(Excerpt::new(words, "passing-input", title, &text, Some(&input)));
            section.passing_change = Some(prose(&self.change(passing.change)));
        }
        if !self.printed.trim_ascii().is_empty() {
            let (title, text) =
                (say!(words, "report-page-printed"), String::from_utf8_lossy(self.printed));
            section.inputs.push(Excerpt::new(words, "printed", title, &text, None));
        }
        section.stderr = Excerpt::of_stderr(words, self.stderr);
    }
}

fn title(words: Words, solution: &str, named: &Named) -> String {
    say!(words, "report-page-title", solution = solution, problem = named.to_string())
}

impl ReportSection {
    pub(super) fn to_html(&self, words: Words, replay: Option<&Value>) -> Value {
        Value::from_safe_string(filled(words, TEMPLATE, context! { report => self, replay }))
    }
}

impl Excerpt {
    fn of_stderr(words: Words, stderr: &str) -> Option<Self> {
        let title = say!(words, "report-page-stderr");
        (!stderr.trim().is_empty()).then(|| Self::new(words, "stderr", title, stderr, None))
    }

    /// Marks where `text` differs from `other`, if the two have equally many lines.
    fn new(words: Words, id: &'static str, title: String, text: &str, other: Option<&str>) -> Self {
        let other = other.filter(|other| other.lines().count() == text.lines().count());
        let mut pieces: Vec<Piece> = Vec::new();
        let mut push = |piece: &str, differs: bool| match pieces.last_mut() {
            Some(last) if last.differs == differs => last.text += piece,
            Some(_) | None => pieces.push(Piece { text: piece.to_owned(), differs }),
        };
        for (line, other_line) in text.lines().zip(other.unwrap_or(text).lines()).take(MOST_LINES) {
            let (line, other_line) = (clipped(line.trim_end()), clipped(other_line.trim_end()));
            // Where a 0 becomes a -1, the characters after it no longer line up, but the words do.
            let is_by_letter = line.len() == other_line.len();
            let ends_piece = |letter: char| is_by_letter || letter == ' ' || letter == ',';
            let mut other_pieces = other_line.split_inclusive(ends_piece);
            for piece in line.split_inclusive(ends_piece) {
                push(piece, other_pieces.next() != Some(piece));
            }
            push("\n", false);
        }
        let note = match text.lines().count().saturating_sub(MOST_LINES) {
            0 if text.trim().is_empty() => say!(words, "report-page-nothing"),
            0 => String::new(),
            rest => say!(words, "report-more-lines", lines = rest),
        };
        Self { id, title, pieces, note }
    }
}

/// Whether an answer has so many numbers that the wrong ones are hard to see.
fn is_table(answer: &str) -> bool {
    answer
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .count()
        > 2
}

pub(super) fn clipped(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => plain(&line[..end]) + "…",
        None => plain(line),
    }
}

/// Sentences, or a compiler's message, with the line ends kept.
fn prose(text: &str) -> String {
    const LONGEST: usize = MOST_LINES * LONGEST_LINE;
    let end = text.char_indices().nth(LONGEST).map_or(text.len(), |(end, _)| end);
    let lines: Vec<String> = text[..end].lines().map(plain).collect();
    lines.join("\n") + if end < text.len() { "…" } else { "" }
}
