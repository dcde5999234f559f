//! What a search for edits finds.

use gridescape_source::Source;
use gridescape_source::edits::{self, DiffLine, Edit, EditReason};
use serde::Serialize;

use crate::trial::Verdict;

/// The result of a search for edits.
#[derive(Clone, Debug, Default)]
pub enum EditOutcome {
    /// None was asked for, there is no source, or the search has not ended.
    #[default]
    NotSearched,
    /// Its language has no edits.
    OtherLanguage,
    /// The source is too long for a contest program.
    TooLong,
    /// No edit was seen to help.
    NoneFound,
    /// The best that was found.
    Found(Fix),
}

impl EditOutcome {
    /// The edits, if there are any.
    pub fn fix(&self) -> Option<&Fix> {
        if let Self::Found(fix) = self { Some(fix) } else { None }
    }
}

/// One to three edits, and what is known of the program that has them all.
#[derive(Clone, Debug)]
pub struct Fix {
    /// In the order in which they are made.
    pub edits: Vec<ShownEdit>,
    /// What the edited program was seen to do.
    pub evidence: FixEvidence,
    /// A unified diff of the user's file.
    pub patch: Vec<u8>,
    /// That file, before the edits.
    pub source: String,
    /// The same after them, without a byte-order mark.
    pub edited: Vec<u8>,
}

impl Fix {
    /// Whether the edited file, built and run in the plain way, has passed a full run.
    pub fn is_mended(&self) -> bool {
        matches!(self.evidence, FixEvidence::FullRun { .. })
    }
}

/// What an edited program was seen to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum FixEvidence {
    FullRun {
        grids: u64,
    },
    /// The full run has not ended.
    SmallGrids {
        grids: usize,
    },
    /// The full run fails on a large grid.
    SmallGridsOnly {
        grids: usize,
        verdict: Verdict,
    },
    /// It no longer uses a file, and fails for another reason.
    StillWrong,
    /// It is right on `mended` of the small inputs that the program `failed`, and spoils none.
    Partly {
        mended: usize,
        failed: usize,
    },
}

/// An edit as a user sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownEdit {
    /// What was wrong.
    pub reason: EditReason,
    /// The line of the user's file that the reason speaks of, from 1.
    pub line: usize,
    /// The lines that go, and those that come.
    pub diff: Vec<DiffLine>,
}

impl ShownEdit {
    /// The lines of the user's file that it touches.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<usize> = self.diff.iter().map(|line| line.number).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// The lines to point at: the one that the reason speaks of, and those that go.
    pub fn marked_lines(&self) -> impl Iterator<Item = usize> {
        let gone = self.diff.iter().filter(|line| !line.is_added);
        gone.map(|line| line.number).chain([self.line])
    }

    /// The lines that go.
    pub fn before(&self) -> String {
        self.side(false)
    }

    /// The lines that come.
    pub fn after(&self) -> String {
        self.side(true)
    }

    fn side(&self, is_added: bool) -> String {
        let lines = self.diff.iter().filter(|line| line.is_added == is_added);
        lines.map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
    }
}

/// The user's source after some edits.
#[derive(Clone, Debug)]
pub(super) struct Revision<'a> {
    pub(super) original: &'a Source,
    pub(super) bytes: Vec<u8>,
    pub(super) edits: Vec<ShownEdit>,
    /// The same, each as it applies after those before it.
    made: Vec<Edit>,
}

impl<'a> Revision<'a> {
    pub(super) fn of(original: &'a Source) -> Self {
        Self { original, bytes: original.bytes.clone(), edits: Vec::new(), made: Vec::new() }
    }

    pub(super) fn with(&self, edit: &Edit) -> Self {
        let (first, bytes) = (&self.original.bytes, edit.apply(&self.bytes));
        let shown = ShownEdit {
            reason: edit.reason.clone(),
            line: edits::original_line(first, &self.bytes, edit.line(&self.bytes)),
            diff: edits::diff(first, &self.bytes, &bytes),
        };
        let edits = [&self.edits[..], &[shown]].concat();
        let made = [&self.made[..], std::slice::from_ref(edit)].concat();
        Self { original: self.original, bytes, edits, made }
    }

    /// Whether `edit` only changes the last edit again. Two such steps lead to accidents, such as a
    /// test that is never true. A size may be raised twice.
    pub(super) fn would_be_reworked_by(&self, edit: &Edit) -> bool {
        !edit.reason.is_about_size() && self.made.last().is_some_and(|it| it.is_respelt_by(edit))
    }

    /// The same with one edit left out. `None` if a later one builds on it.
    pub(super) fn without(&self, edit: usize) -> Option<Self> {
        let mut made = self.made.clone();
        for at in edit..made.len() - 1 {
            (made[at], made[at + 1]) = made[at].swapped_with(&made[at + 1])?;
        }
        made.pop();
        Some(made.iter().fold(Self::of(self.original), |revision, edit| revision.with(edit)))
    }

    pub(super) fn to_fix(&self, evidence: FixEvidence) -> Fix {
        let mark = if self.original.has_byte_order_mark { "\u{feff}" } else { "" }.as_bytes();
        let [before, after] = [&self.original.bytes, &self.bytes].map(|it| [mark, it].concat());
        let patch = edits::unified_diff(&self.original.name, &before, &after);
        Fix {
            edits: self.edits.clone(),
            evidence,
            patch,
            source: self.original.text.clone(),
            edited: self.bytes.clone(),
        }
    }
}
