//! Runs a solution on some cases and gives the verdict.
//!
//! ```text
//! cases ──write──> input ──Solution──> output ──┐
//!   └──> the rules, or a reference program ─────┴──> Trial ──> Tally
//! ```

mod budget;
mod error;
mod reference;
mod tally;
mod tester;
mod verdict;

use gridescape_core::{Answer, Grid};

pub use self::budget::Budget;
pub use self::error::{Error, ReferenceFault, Result};
pub use self::reference::{Reference, compare};
pub use self::tally::{SIZE_CLASSES, SlowestRun, Tally};
pub use self::tester::{Tester, alone};
pub use self::verdict::Verdict;
use crate::cases::cells;
use crate::checker::Rejection;
pub use crate::program::Solution;
use crate::program::{Ending, Run};

const SIGKILL: i32 = 9;

/// One run of the solution, with its verdict.
#[derive(Clone, Debug)]
pub struct Trial {
    /// What it was run on.
    pub cases: Vec<Grid>,
    /// The right answer to each case. It is [`Answer::Unknown`] where a reference program printed
    /// something that does not read as an answer.
    pub answers: Vec<Answer>,
    /// The file that it read.
    pub input: Vec<u8>,
    /// What the reference program printed, if there is one.
    pub reference_output: Option<Vec<u8>>,
    /// What it did.
    pub run: Run,
    /// What a judge would say.
    pub verdict: Verdict,
    /// Why its output is wrong, for [`Verdict::WrongAnswer`].
    pub rejection: Option<Rejection>,
}

impl Trial {
    /// Whether the verdict is against the solution.
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Ok
    }

    /// As the system does when it is short of memory, which need not be this program's fault.
    pub fn was_killed_from_outside(&self) -> bool {
        self.run.ending == Ending::Signal(SIGKILL)
    }

    /// The number of cells in all its cases.
    pub fn cells(&self) -> usize {
        cells(&self.cases)
    }

    /// The index of the case with the wrong answer, or else of the last.
    pub fn culprit(&self) -> usize {
        let last = self.cases.len() - 1;
        self.rejection.as_ref().map_or(last, |rejection| rejection.case.min(last))
    }
}
