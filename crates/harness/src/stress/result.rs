//! What a test finds out.

use std::time::Duration;

use serde::Serialize;

use super::examine::Lead;
use crate::diagnose::Diagnosis;
use crate::edits::EditOutcome;
use crate::program::SanitizerFinding;
use crate::trial::{Tally, Tester, Trial, Verdict};

/// What is going on, for a progress display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Looking for a failure, with this many grids tried.
    Searching(u64),
    /// Making a failure smaller, and looking for its cause.
    Examining(Verdict),
    /// Looking for edits that mend it, with this many runs made.
    TryingEdits(u64),
    /// Giving a full run to edits that have passed this many small grids.
    ProvingEdits(u64),
    /// Looking for the name of the mistake, or for clues.
    Diagnosing,
}

/// The result of a test.
#[derive(Debug, Default)]
pub struct TestResult {
    /// What the solution was run on.
    pub tally: Tally,
    /// How much of the search there was time for.
    pub coverage: Coverage,
    /// Reasons to doubt a pass.
    pub warnings: Vec<PassWarning>,
    /// What it failed on, if anything.
    pub failure: Option<Failure>,
}

/// How much of the search there was time for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Coverage {
    /// The small grids that it tried.
    pub small_grids: u64,
    /// The full-size grids that a pass needs.
    pub hard_grids: usize,
    /// How many of those it tried.
    pub hard_grids_tried: usize,
    /// Whether the user's time ended a search that had found nothing, before it had tried all that a
    /// pass needs.
    pub cut_short: bool,
}

/// A reason to doubt a pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum PassWarning {
    /// The sanitizers object, but the site has none.
    Sanitizer {
        line: usize,
        message: String,
        code: String,
    },
    /// The start of the first line whose blanks differ.
    Blanks {
        expected: String,
        printed: String,
    },
    FewSmallGrids {
        tried: u64,
    },
    FewHardGrids {
        tried: usize,
        wanted: usize,
    },
    /// It exceeds the time limit, by no more than it is allowed.
    Slow {
        time: Duration,
        limit: Duration,
        may_use_pypy: bool,
    },
    /// It exceeds the time limit in a browser, which may be the browser's fault.
    Unjudged {
        cells: usize,
    },
    /// It exceeds the time limit under Python, and passes under PyPy.
    NeedsPypy {
        limit: Duration,
    },
}

/// An input on which the solution fails.
#[derive(Debug)]
pub struct Failure {
    /// A plain run on it.
    pub trial: Trial,
    /// A right output.
    pub expected: Vec<u8>,
    /// The index of the given input that it was shrunk from, if it was.
    pub given: Option<usize>,
    /// The number of cells before shrinking.
    pub first_cells: usize,
    /// What happened when it was run again.
    pub repeats: Repeats,
    /// Whether it ran out of time while it had to share the processor.
    pub machine_was_busy: bool,
    /// The mistakes, or else clues.
    pub diagnosis: Diagnosis,
    /// What the sanitizers say.
    pub finding: Option<SanitizerFinding>,
    /// What the diagnosis goes on from.
    pub lead: Lead,
    /// What mends it.
    pub edits: EditOutcome,
    /// The signal that stopped the search for edits or the diagnosis, if one did.
    pub interruption: Option<i32>,
}

impl Failure {
    /// One that is neither repeated nor explained yet.
    pub(super) fn new(tester: &Tester, trial: Trial, first_cells: usize, lead: Lead) -> Self {
        Self {
            expected: tester.right_output(&trial),
            trial,
            given: None,
            first_cells,
            repeats: Repeats::ONCE,
            machine_was_busy: false,
            diagnosis: Diagnosis::default(),
            finding: None,
            lead,
            edits: EditOutcome::NotSearched,
            interruption: None,
        }
    }
}

/// What happened when a failing input was run again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeats {
    /// The number of further runs.
    pub runs: usize,
    /// How many of them failed.
    pub failed: usize,
    /// Whether any ended differently or printed something else.
    pub varies: bool,
}

impl Repeats {
    pub(super) const ONCE: Self = Self { runs: 1, failed: 1, varies: false };

    /// Whether every run failed.
    pub fn always_fails(&self) -> bool {
        self.failed == self.runs
    }
}
