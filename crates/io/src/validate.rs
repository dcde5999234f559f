//! Strict validation: a file passes only if it is, byte for byte, what a judge would hand out.

use std::io::Read;

use gridescape_core::Pos;

use crate::read::alphabet::Alphabet;
use crate::read::cursor::{Buffered, Cursor};
use crate::read::faults::{layout_hint, name_end, wrong_length};
use crate::text::counted;
use crate::{Judge, Layout, ReadError};

/// Where a statement does not bound the number of cases, solutions still read it into an `int`.
const MOST_CASES: usize = i32::MAX as usize;

impl Judge {
    /// Checks that `input` is laid out exactly as [`Self::write_input`] would write it, and keeps
    /// to the judge's limits. Returns the number of cases. It does its own buffering.
    ///
    /// ```
    /// let judge = gridescape_io::Judge::find("fire3").expect("a known judge");
    /// assert_eq!(judge.validate("1 2\nJF\n".as_bytes())?, 1);
    ///
    /// let error = judge.validate("1 2\nJF \n".as_bytes()).unwrap_err();
    /// assert_eq!((error.line(), error.column()), (2, 3));
    /// # Ok::<(), gridescape_io::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first rule broken. If `input` itself failed, and only then, the error has a
    /// [`source`](std::error::Error::source).
    pub fn validate(&'static self, input: impl Read) -> Result<usize, ReadError> {
        let mut input = Buffered::new(input);
        let mut validator = Validator::new(self, input.cursor());
        let result = validator.file();
        validator.cursor.take_failure().map_or(result, Err)
    }
}

struct Validator<'a> {
    judge: &'static Judge,
    cursor: &'a mut Cursor<'a>,
    /// Which bytes are cells that a grid may hold any number of.
    is_plain: [bool; 256],
    /// The symbols of the start and the goal.
    ends: [Option<u8>; 2],
    /// Where the current grid has them.
    found: [Option<Pos>; 2],
}

impl<'a> Validator<'a> {
    fn new(judge: &'static Judge, cursor: &'a mut Cursor<'a>) -> Self {
        let symbols = judge.symbols;
        let portals = (0..judge.family.portal_letters())
            .filter_map(|letter| Some(symbols.first_portal? + letter));
        let mut is_plain = [false; 256];
        for symbol in portals.chain(symbols.hazard).chain([symbols.floor, symbols.wall]) {
            is_plain[usize::from(symbol)] = true;
        }
        let ends = [symbols.start, symbols.goal];
        Self { judge, cursor, is_plain, ends, found: [None; 2] }
    }

    fn file(&mut self) -> Result<usize, ReadError> {
        let mut cases = 1;
        if self.judge.has_case_count() {
            cases = self.number("the number of cases", self.judge.max_cases)?;
            self.header_end()?;
        }
        for case in 1..=cases {
            if self.judge.layout == Layout::JsonArray {
                self.array()?;
            } else if case > 1 && self.cursor.peek().is_none() {
                return Err(self.unexpected(&format!("case {case} of {cases}")));
            } else {
                self.sides_and_rows()?;
            }
        }
        match self.cursor.peek() {
            None => Ok(cases),
            Some(_) => {
                let what = format!("the end of the file after {}", counted(cases, "case"));
                Err(self.unexpected(&what))
            }
        }
    }

    fn sides_and_rows(&mut self) -> Result<(), ReadError> {
        let width_first = self.judge.layout == Layout::Counted { width_first: true };
        let names = ["the number of rows", "the number of columns"];
        let most = Some(self.judge.max_side);
        let first = self.number(names[usize::from(width_first)], most)?;
        self.symbol(b' ', "a blank between the two sides")?;
        let second = self.number(names[usize::from(!width_first)], most)?;
        self.header_end()?;
        let (rows, cols) = if width_first { (second, first) } else { (first, second) };

        self.found = [None; 2];
        let first_line = self.cursor.line();
        for row in 0..rows {
            if self.cursor.peek().is_none_or(|byte| byte == b'\n' || byte.is_ascii_digit()) {
                return Err(self.unexpected(&format!("row {} of {rows}", row + 1)));
            }
            self.row(row, Some(cols), b'\n')?;
            if row + 1 == rows {
                self.require_ends(first_line)?;
            }
            self.line_end()?;
        }
        Ok(())
    }

    fn array(&mut self) -> Result<(), ReadError> {
        self.symbol(b'[', "`[`")?;
        let mut cols = None;
        for row in 0.. {
            if row == self.judge.max_side {
                return Err(self.broken(format!("{} allows at most {row} rows", self.judge)));
            }
            self.symbol(b'"', "`\"`, to open a row")?;
            cols = Some(self.row(row, cols, b'"')?);
            self.symbol(b'"', "`\"`, to close the row")?;
            if self.cursor.peek() != Some(b',') {
                break;
            }
            self.cursor.advance(1);
        }
        self.symbol(b']', "`,` or `]`")?;
        self.require_ends(1)?;
        self.line_end()
    }

    /// Passes the cells of a row and counts them. `cols` is its width, if that is known, and
    /// `closer` the byte that should follow it.
    fn row(&mut self, row: usize, cols: Option<usize>, closer: u8) -> Result<usize, ReadError> {
        let judge = self.judge;
        if judge.family.has_corner_ends()
            && row == 0
            && self.cursor.peek() == Some(judge.symbols.wall)
        {
            return Err(self.broken("the start, at the top left, must not be a wall".to_owned()));
        }
        let most = cols.unwrap_or(judge.max_side);
        let mut col = 0;
        while let Some(byte) = self.cursor.peek() {
            let end = self.ends.iter().position(|&end| end == Some(byte));
            if end.is_none() && !self.is_plain[usize::from(byte)] {
                break;
            }
            if col == most {
                return Err(self.broken(match cols {
                    Some(_) => format!("row {} is longer than {}", row + 1, counted(most, "cell")),
                    None => format!("{judge} allows at most {most} columns"),
                }));
            }
            if let Some(end) = end
                && let Some(first) = self.found[end].replace(Pos::new(row, col))
            {
                let end = name_end(judge, end == 1);
                return Err(self.broken(format!("a grid has one {end}; another is at {first}")));
            }
            self.cursor.advance(1);
            col += 1;
        }
        let is_closed = self.cursor.peek().is_none_or(|byte| byte == closer);
        match cols {
            Some(cols) if col == cols => Ok(col),
            Some(cols) if is_closed => Err(self.broken(wrong_length(row, cols, col))),
            None if is_closed && col > 0 => Ok(col),
            _ => Err(self.unexpected(&Alphabet::new(judge).describe())),
        }
    }

    fn require_ends(&mut self, first_line: u64) -> Result<(), ReadError> {
        let missing = (0..2).find(|&end| self.ends[end].is_some() && self.found[end].is_none());
        missing.map_or(Ok(()), |end| {
            let end = name_end(self.judge, end == 1);
            Err(self.broken(format!("the grid that begins on line {first_line} has no {end}")))
        })
    }

    /// A number from 1 to `most`.
    fn number(&mut self, what: &str, most: Option<usize>) -> Result<usize, ReadError> {
        // One digit more than any limit has.
        const LONGEST: usize = 11;
        let ahead = self.cursor.ahead(LONGEST).iter().take(LONGEST);
        let digits = ahead.take_while(|byte| byte.is_ascii_digit()).map(|digit| digit - b'0');
        let (length, first) = (digits.clone().count(), digits.clone().next());
        let value = digits
            .fold(0_usize, |value, digit| value.saturating_mul(10).saturating_add(digit.into()));
        let most = most.unwrap_or(MOST_CASES);
        let rule = match first {
            None => return Err(self.unexpected(what)),
            Some(0) if length > 1 => "must not have a leading zero".to_owned(),
            Some(0) => "must be at least 1".to_owned(),
            _ if value > most => format!("must be at most {most} for {}", self.judge),
            _ => {
                self.cursor.advance(length);
                return Ok(value);
            }
        };
        Err(self.broken(format!("{what} {rule}")))
    }

    fn symbol(&mut self, symbol: u8, what: &str) -> Result<(), ReadError> {
        if self.cursor.peek() != Some(symbol) {
            let hint = self.twin_hint().filter(|_| self.cursor.peek() == Some(b'\n'));
            return Err(self.unexpected(what).hinting(hint));
        }
        self.cursor.advance(1);
        Ok(())
    }

    fn header_end(&mut self) -> Result<(), ReadError> {
        if let [b' ', b'0'..=b'9', ..] = self.cursor.ahead(2) {
            let error = self.broken("the line has a number too many".to_owned());
            return Err(error.hinting(self.twin_hint()));
        }
        self.line_end()
    }

    /// A fault in the first line may mean that the file is for the judge's twin.
    fn twin_hint(&self) -> Option<String> {
        layout_hint(self.judge).filter(|_| self.cursor.line() == 1)
    }

    fn line_end(&mut self) -> Result<(), ReadError> {
        match self.cursor.peek() {
            Some(b'\n') => {
                self.cursor.advance(1);
                self.cursor.count_lines(1, 0);
                Ok(())
            }
            None => Err(self.broken("the last line must end with a newline".to_owned())),
            Some(_) => Err(self.unexpected("the end of the line")),
        }
    }

    /// Names the rule of layout that the bytes ahead break, or else says what belongs there.
    #[cold]
    fn unexpected(&mut self, what: &str) -> ReadError {
        let (line, column) = (self.cursor.line(), self.cursor.place().column);
        let is_array = self.judge.layout == Layout::JsonArray;
        let rule = match self.cursor.ahead(3) {
            [0xef, 0xbb, 0xbf, ..] => "a byte-order mark is not allowed",
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "the file must be ASCII, not UTF-16",
            [b'\r', ..] => "a line must end with LF alone, not with CR or CRLF",
            [b'\t', ..] => "a tab is not allowed",
            [b' ', ..] if column == 1 => "a line must not begin with a blank",
            [b' ', b'\n' | b'\r', ..] | [b' '] => "a line must not end with a blank",
            [b' ', ..] if is_array => "a blank is not allowed in the array",
            [b' ', ..] => "a blank is allowed only between the two sides, and only one",
            [b'\n', ..] if column == 1 => "an empty line is not allowed",
            [] if (line, column) == (1, 1) => "the file is empty",
            _ => return self.cursor.expected(what),
        };
        self.broken(rule.to_owned())
    }

    #[cold]
    fn broken(&mut self, rule: String) -> ReadError {
        self.cursor.place().error(rule)
    }
}
