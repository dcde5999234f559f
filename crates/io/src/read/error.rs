//! What the reader has to say: errors that point into the file, and notes.

use std::{error, fmt, io};

use gridescape_words::{Words, say, tell};
use unicode_width::UnicodeWidthStr;

use super::complaint::{Complaint, InputHint, SkippedText};
use super::decoded_text::TooLongToInfer;
use super::wording::{self, Subject};
use crate::problem::Judge;
use crate::text::printable;

/// Why a file could not be read, and where.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    place: Place,
    complaint: Complaint,
    hint: Option<InputHint>,
    subject: Option<Subject>,
    cause: Option<io::Error>,
}

/// A spot in a file, with the printable text of its line on either side.
#[derive(Debug)]
pub(crate) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) before: String,
    pub(super) after: String,
}

impl Place {
    /// The spot at byte `offset` of a text that is all in memory.
    pub(crate) fn in_text(text: &str, offset: usize) -> Self {
        const SHOWN: usize = 60;
        let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
        let line_so_far = before.rsplit('\n').next().unwrap_or_default();
        let rest_of_line = after.lines().next().unwrap_or_default();
        let length = line_so_far.chars().count();
        Self {
            line: before.matches('\n').count() as u64 + 1,
            column: length as u64 + 1,
            before: printable(line_so_far).chars().skip(length.saturating_sub(SHOWN)).collect(),
            after: printable(rest_of_line).chars().take(SHOWN).collect(),
        }
    }

    pub(crate) fn error(self, complaint: Complaint) -> ReadError {
        let details = Details { place: self, complaint, hint: None, subject: None, cause: None };
        ReadError(Box::new(details))
    }

    pub(crate) fn failure(self, cause: io::Error) -> ReadError {
        let is_too_long = cause.get_ref().is_some_and(|inner| inner.is::<TooLongToInfer>());
        let mut error = self.error(if is_too_long {
            Complaint::TooLongToInfer
        } else {
            Complaint::Unreadable { cause: cause.to_string() }
        });
        error.0.cause = Some(cause);
        error
    }
}

impl ReadError {
    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.0.place.column
    }

    /// The fault without its place, for text that the user has not seen. Not a supported API.
    #[doc(hidden)]
    pub fn message(&self, words: Words) -> String {
        wording::complaint(words, &self.0.complaint, self.0.subject.as_ref())
    }

    /// Several lines for a person, safe to print: the place in `file`, the fault, the offending
    /// line and perhaps a hint.
    pub fn report(&self, file: &str) -> String {
        self.report_in(Words::English, file)
    }

    /// The same in any language. Not a supported API.
    #[doc(hidden)]
    pub fn report_in(&self, words: Words, file: &str) -> String {
        let Place { line, column, before, after } = &self.0.place;
        let message = self.message(words);
        let mut report = format!("{}:{line}:{column}: {message}", printable(file));
        let margin = " ".repeat(line.to_string().len());
        if !before.is_empty() || !after.is_empty() {
            let indent = " ".repeat(before.width());
            report += &format!("\n {line} | {before}{after}\n {margin} | {indent}^");
        }
        if let Some(hint) = self.hint(words) {
            report += &format!("\n {margin} = {}", say!(words, "input-hint", hint = hint));
        }
        report
    }

    fn hint(&self, words: Words) -> Option<String> {
        Some(wording::hint(words, self.0.hint.as_ref()?, self.0.subject.as_ref()))
    }

    /// Whether reading stopped only because a preview had reached its limit.
    pub(super) fn is_past_preview(&self) -> bool {
        self.0.cause.as_ref().is_some_and(|cause| cause.kind() == io::ErrorKind::FileTooLarge)
    }

    pub(super) fn into_place(self) -> Place {
        self.0.place
    }

    /// Says which problem the file was read as.
    pub(super) fn about(mut self, problem: &Judge) -> Self {
        self.0.subject = Some(Subject { name: problem.id.clone(), nouns: problem.nouns.clone() });
        self
    }

    /// The same error, with `name` wherever it speaks of its problem. Not a supported API.
    #[doc(hidden)]
    #[must_use]
    pub fn calling_problem(mut self, name: &str) -> Self {
        if let Some(subject) = &mut self.0.subject {
            name.clone_into(&mut subject.name);
        }
        self
    }

    /// Keeps a hint that is already there.
    pub(crate) fn hinting(mut self, hint: Option<InputHint>) -> Self {
        self.0.hint = self.0.hint.or(hint);
        self
    }
}

/// One line, without the file's name or text.
impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = Words::English;
        let (line, column, fault) = (self.line(), self.column(), self.message(words));
        f.write_str(&match self.hint(words) {
            None => say!(words, "input-error", line = line, column = column, fault = fault),
            Some(hint) => say!(
                words,
                "input-error-with-hint",
                line = line,
                column = column,
                fault = fault,
                hint = hint
            ),
        })
    }
}

impl error::Error for ReadError {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        self.0.cause.as_ref().map(|cause| cause as _)
    }
}

/// Tells of text that the reader skipped, such as a title. It is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(super) line: u64,
    pub(super) skipped: SkippedText,
}

impl Note {
    /// Its text in any language. Not a supported API.
    #[doc(hidden)]
    pub fn message(&self, words: Words) -> String {
        let note = tell!(words, "skipped-text", &self.skipped);
        say!(words, "input-note", line = self.line, note = note)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Words::English))
    }
}
