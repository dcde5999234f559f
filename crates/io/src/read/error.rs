//! What the reader has to say: errors that point into the file, and notes.

use std::{error, fmt, io};

use crate::text::printable;

/// Why a file could not be read, and where.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    place: Place,
    message: String,
    hint: Option<String>,
    cause: Option<io::Error>,
}

/// A spot in a file, with the printable text of its line on either side.
#[derive(Debug)]
pub(crate) struct Place {
    pub(super) line: u64,
    pub(crate) column: u64,
    pub(super) before: String,
    pub(super) after: String,
}

impl Place {
    pub(crate) fn error(self, message: String) -> ReadError {
        ReadError(Box::new(Details { place: self, message, hint: None, cause: None }))
    }

    pub(super) fn failure(self, cause: io::Error) -> ReadError {
        let mut error = self.error(format!("cannot read the input: {cause}"));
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

    /// Several lines for a person, safe to print: the place in `file`, the fault, the offending
    /// line and perhaps a hint.
    pub fn report(&self, file: &str) -> String {
        let Details { place: Place { line, column, before, after }, message, hint, .. } = &*self.0;
        let mut report = format!("{}:{line}:{column}: {message}", printable(file));
        let margin = " ".repeat(line.to_string().len());
        if !before.is_empty() || !after.is_empty() {
            let indent = " ".repeat(before.chars().count());
            report += &format!("\n {line} | {before}{after}\n {margin} | {indent}^");
        }
        if let Some(hint) = hint {
            report += &format!("\n {margin} = hint: {hint}");
        }
        report
    }

    /// Keeps a hint that is already there.
    pub(crate) fn hinting(mut self, hint: Option<String>) -> Self {
        self.0.hint = self.0.hint.or(hint);
        self
    }
}

/// One line, without the file's name or text.
impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.0.message)?;
        self.0.hint.iter().try_for_each(|hint| write!(f, " ({hint})"))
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
    pub(super) message: String,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}
