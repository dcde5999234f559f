//! The part of a page that shows the edits, and the source with their lines marked.

use gridescape_harness::edits::{DiffLine, Fix, ShownEdit};
use gridescape_words::say;
use serde::Serialize;

use super::report::clipped;
use crate::Report;
use crate::picture::plain;

/// What the template shows. The template escapes it.
#[derive(Serialize)]
pub(super) struct FixSection {
    title: String,
    edits: Vec<EditBlock>,
    evidence: String,
    is_mended: bool,
    source_title: String,
    source: Vec<CodeLine>,
}

#[derive(Serialize)]
struct EditBlock {
    why: String,
    /// The program has backticks of its own here, so those in `why` may not be quotes.
    has_backticks: bool,
    lines: Vec<CodeLine>,
}

#[derive(Serialize)]
struct CodeLine {
    number: usize,
    text: String,
    /// The name of its element.
    tag: &'static str,
}

impl CodeLine {
    fn new(number: usize, text: &str, tag: &'static str) -> Self {
        Self { number, text: clipped(&text.trim_end().replace('\t', "    ")), tag }
    }
}

impl Report<'_> {
    pub(super) fn fix_section(&self, fix: &Fix) -> FixSection {
        let changed = |line: &DiffLine| {
            CodeLine::new(line.number, &line.text, if line.is_added { "ins" } else { "del" })
        };
        let block = |edit: &ShownEdit| EditBlock {
            why: plain(&self.why(edit)),
            has_backticks: edit.diff.iter().any(|line| line.text.contains('`')),
            lines: edit.diff.iter().map(changed).collect(),
        };
        let marked: Vec<usize> = fix.edits.iter().flat_map(ShownEdit::marked_lines).collect();
        let line = |(number, text)| {
            CodeLine::new(number, text, if marked.contains(&number) { "mark" } else { "span" })
        };
        FixSection {
            title: say!(self.words, "fix-page-title"),
            edits: fix.edits.iter().map(block).collect(),
            evidence: self.evidence(fix),
            is_mended: fix.is_mended(),
            source_title: say!(self.words, "fix-page-source"),
            source: (1..).zip(fix.source.lines()).map(line).collect(),
        }
    }
}
