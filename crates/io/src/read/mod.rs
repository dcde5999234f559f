//! The streaming reader: tolerant of how a file was saved, and exact about what it holds.

pub(crate) mod alphabet;
mod cells;
mod clean;
pub(crate) mod cursor;
mod error;
pub(crate) mod faults;
mod header;
mod infer;
mod rows;
mod source;

use std::fmt;
use std::io::Read;

use fearless_simd::{Level, Simd, dispatch};
use gridescape_core::Grid;

use self::alphabet::Alphabet;
use self::cells::Cells;
use self::cursor::Cursor;
pub use self::error::{Note, ReadError};
use self::source::Source;
use crate::text::counted;
use crate::{Judge, Layout};

/// Reads the cases of a file one by one, and checks every byte.
///
/// Line ends, byte-order marks, UTF-16, blanks, blank lines, letter case where it carries no
/// meaning, titles above the header and a pasted sample output make no difference. Anything else
/// is an error, after which there are no more cases. The reader does its own buffering.
pub struct Reader<R> {
    cursor: Cursor<Source<R>>,
    alphabet: Alphabet,
    level: Level,
    notes: Vec<Note>,
    /// Unknown until the top of the file is read.
    cases: Option<u64>,
    cases_read: u64,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// Reads `input` in the format of `judge`.
    pub fn new(input: R, judge: &'static Judge) -> Self {
        Self::over(Source::new(input), judge)
    }

    /// Reads `input` in the format that its first case shows. Holds that case's text in memory.
    ///
    /// # Errors
    ///
    /// If the header is unreadable, or no one judge fits best. The message lists the candidates.
    pub fn infer(input: R) -> Result<Self, ReadError> {
        let mut source = Source::new(input);
        let judge = {
            let mut cursor = Cursor::new(source.preview());
            let judge = infer::infer(&mut cursor);
            cursor.take_failure().map_or(judge, Err)?
        };
        Ok(Self::over(source, judge))
    }

    /// The judge whose format is read.
    pub fn judge(&self) -> &'static Judge {
        self.alphabet.judge
    }

    /// Reads the next case into `grid`, reusing its memory. Returns `false` after the last.
    ///
    /// # Errors
    ///
    /// The first fault in the file. `grid` is then [`Grid::default`].
    #[inline]
    pub fn read_into(&mut self, grid: &mut Grid) -> Result<bool, ReadError> {
        let result = dispatch!(self.level, simd => self.next_case(simd, grid));
        if let Ok(true) = result {
            return result;
        }
        self.finished = true;
        self.cursor.take_failure().map_or(result, Err).inspect_err(|_| *grid = Grid::default())
    }

    /// What was skipped since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    /// Forces an instruction set, for tests.
    #[doc(hidden)]
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    fn over(source: Source<R>, judge: &'static Judge) -> Self {
        Self {
            cursor: Cursor::new(source),
            alphabet: Alphabet::new(judge),
            level: Level::new(),
            notes: Vec::new(),
            cases: None,
            cases_read: 0,
            finished: false,
        }
    }

    #[inline(always)]
    fn next_case<S: Simd>(&mut self, simd: S, grid: &mut Grid) -> Result<bool, ReadError> {
        if self.finished {
            return Ok(false);
        }
        let cases = match self.cases {
            Some(cases) => cases,
            None => self.read_top()?,
        };
        if self.cases_read == cases {
            return self.read_tail().map(|()| false);
        }
        let layout = self.judge().layout;
        let planes = grid.planes_mut();
        if layout == Layout::JsonArray {
            rows::read_array(simd, &mut self.cursor, &mut Cells::new(&self.alphabet, planes))?;
        } else {
            let [a, b] = self.read_sides()?;
            let width_first = layout == Layout::Counted { width_first: true };
            (planes.rows, planes.cols) = if width_first { (b, a) } else { (a, b) };
            rows::read_lines(simd, &mut self.cursor, &mut Cells::new(&self.alphabet, planes))?;
            // Checked now, so that a grid that was cut short gets no answer.
            if let [b'\n', b'0'..=b'9', ..] = self.cursor.ahead(0) {
                self.cursor.advance_line(1);
            } else if self.cursor.skip_space().is_some_and(|byte| !byte.is_ascii_digit()) {
                faults::no_extra_row(&mut self.cursor, &self.alphabet, planes)?;
            }
        }
        self.cases_read += 1;
        Ok(true)
    }

    /// Reads the titles and the number of cases.
    #[cold]
    fn read_top(&mut self) -> Result<u64, ReadError> {
        let to_array = self.judge().layout == Layout::JsonArray;
        self.notes = header::skip_titles(&mut self.cursor, to_array);
        let cases = if self.judge().has_case_count() {
            let cases = header::number(&mut self.cursor);
            cases.ok_or_else(|| self.cursor.expected("the number of cases"))?
        } else {
            1
        };
        Ok(*self.cases.insert(cases))
    }

    #[inline(always)]
    fn read_sides(&mut self) -> Result<[usize; 2], ReadError> {
        if let Some(sides) = header::small_sides(&mut self.cursor) {
            return Ok(sides);
        }
        let a = header::number(&mut self.cursor).ok_or_else(|| self.missing_side(false))?;
        let b = header::number(&mut self.cursor).ok_or_else(|| self.missing_side(true))?;
        let sides = header::check_sides(&mut self.cursor, [a, b])?;
        let next = self.cursor.skip_blanks();
        if !self.cursor.at_line_end() {
            let third = next.is_some_and(|byte| byte.is_ascii_digit());
            let hint = faults::layout_hint(self.judge())
                .filter(|_| third && !self.judge().has_case_count());
            return Err(self.cursor.expected("the end of the header line").hinting(hint));
        }
        Ok(sides)
    }

    #[cold]
    fn missing_side(&mut self, second: bool) -> ReadError {
        let judge = self.judge();
        let width_first = judge.layout == Layout::Counted { width_first: true };
        let mut what =
            format!("the number of {}", ["rows", "columns"][usize::from(second != width_first)]);
        if let (true, Some(cases)) = (judge.has_case_count(), self.cases) {
            what += &format!(" of case {} of {cases}", self.cases_read + 1);
        }
        let hint = faults::layout_hint(judge)
            .filter(|_| self.cases_read == 0 && second && judge.has_case_count());
        self.cursor.expected(&what).hinting(hint)
    }

    /// Checks that nothing but a pasted output follows the last case.
    #[cold]
    fn read_tail(&mut self) -> Result<(), ReadError> {
        let next = self.cursor.skip_space();
        if self.cursor.at_end() {
            return Ok(());
        }
        let hint = if next.is_some_and(|byte| byte.is_ascii_digit()) {
            Some(match (self.judge().has_case_count(), self.cases_read) {
                (true, cases) => format!("the file begins by promising {}", counted(cases, "case")),
                (false, _) => format!("a file of {} holds one case", self.judge()),
            })
        } else if header::heads_output(self.cursor.rest_of_line()) {
            let message = format!("skipped `{}` and all that follows", self.cursor.excerpt());
            self.notes.push(Note { line: self.cursor.line(), message });
            return Ok(());
        } else {
            None
        };
        Err(self.cursor.expected("the end of the file").hinting(hint))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Grid, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut grid = Grid::default();
        self.read_into(&mut grid).map(|more| more.then_some(grid)).transpose()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("judge", &self.alphabet.judge.id).finish_non_exhaustive()
    }
}
