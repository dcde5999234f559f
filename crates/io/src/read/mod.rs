//! The streaming reader: tolerant of how a file was saved, and exact about what it holds.

pub(crate) mod complaint;
pub(crate) mod cursor;
mod decoded_text;
pub(crate) mod error;
mod faults;
pub(crate) mod general;
mod header;
mod infer;
mod planes;
mod spellings;
mod titles;
mod wording;

use std::fmt;
use std::io::Read;

use gridescape_core::Grid;
use gridescape_core::internal::{TinyBatch, Tuning};

use self::cursor::Buffered;
use self::decoded_text::DecodedText;
pub use self::error::{Note, ReadError};
use self::general::{FileParser, Strictness};
use crate::problem::Judge;

/// How many cells to make room for, of the `announced`, once `seen` have come. Early room spares
/// copying them, but a header alone is not believed.
fn room_for_cells(announced: usize, seen: usize) -> usize {
    const MOST_ON_TRUST: usize = 1 << 22;
    announced.min(seen.saturating_mul(64)).min(MOST_ON_TRUST)
}

/// Reads the cases of a file one by one, and checks every byte. It does its own buffering.
///
/// Line ends, byte-order marks, UTF-16, blanks, blank lines, letter case where it carries no
/// meaning, titles above the header and a pasted sample output make no difference. Anything else
/// is an error, after which there are no more cases.
///
/// Every case can be solved: it has its start and its goal, and is not too large. Sides, numbers
/// and the other promises may exceed the statement's. The cases of a function may follow each
/// other, as in LeetCode's test box.
pub struct Reader<'p, R> {
    input: Buffered<DecodedText<R>>,
    parser: FileParser<'p>,
}

impl<'p, R: Read> Reader<'p, R> {
    /// Reads `input` in the format of `problem`.
    pub fn new(input: R, problem: &'p Judge) -> Self {
        Self::over(DecodedText::new(input), problem)
    }

    /// The problem whose format is read.
    pub fn judge(&self) -> &'p Judge {
        self.parser.problem()
    }

    /// Reads the next case into `case`, reusing its memory. Returns `false` after the last.
    ///
    /// # Errors
    ///
    /// The first fault in the file. `case` is then [`Grid::default`].
    #[inline]
    pub fn read_into(&mut self, case: &mut Grid) -> Result<bool, ReadError> {
        self.parser.read_into(self.input.cursor(), case)
    }

    /// Adds up to `most` cases to `batch`, for as long as they are small. Returns how many.
    pub(crate) fn read_small_cases(&mut self, batch: &mut TinyBatch, most: usize) -> usize {
        self.parser.read_small_cases(self.input.cursor(), batch, most)
    }

    /// What was skipped since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.parser.notes)
    }

    /// Forces an instruction set, for tests.
    #[doc(hidden)]
    pub fn tune(&mut self, tuning: Tuning) {
        self.parser.set_level(tuning.level);
    }

    fn over(text: DecodedText<R>, problem: &'p Judge) -> Self {
        let parser = FileParser::new(problem, Strictness::Tolerant);
        Self { input: Buffered::new(text), parser }
    }
}

impl<R: Read> Reader<'static, R> {
    /// Reads `input` in the format of the built-in problem that its beginning shows. Holds that
    /// beginning in memory.
    ///
    /// # Errors
    ///
    /// If the header is unreadable, or no one problem fits best. The message lists the candidates.
    pub fn infer(input: R) -> Result<Self, ReadError> {
        let mut text = DecodedText::new(input);
        let problem = infer::infer(&mut text)?;
        Ok(Self::over(text, problem))
    }
}

impl<R: Read> Iterator for Reader<'_, R> {
    type Item = Result<Grid, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut case = Grid::default();
        self.read_into(&mut case).map(|more| more.then_some(case)).transpose()
    }
}

impl<R> fmt::Debug for Reader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("judge", &self.parser.problem().id).finish_non_exhaustive()
    }
}
