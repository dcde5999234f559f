//! Judges a program's output, token by token, and says why it is wrong.
//!
//! The right number of minutes comes from the caller. A route is replayed against the rules, so
//! any that the judge allows is accepted.

use std::fmt;

use gridescape_core::verify::{RouteError, replay};
use gridescape_core::{Grid, Pos};
use gridescape_io::internal::{counted, printable};
use gridescape_io::{AnswerForm, Judge};

const FOUND: &str = "YES";
/// The most bytes of a token that a message shows.
const LONGEST_QUOTE: usize = 40;

/// The first thing wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    /// The case, counted from 0. For [`Fault::Extra`], the number of cases.
    pub case: usize,
    /// The line of the output, counted from 1.
    pub line: usize,
    /// What kind of thing is wrong.
    pub fault: Fault,
    /// Exactly what is wrong, as a clause that is safe to print.
    pub reason: String,
}

/// The kinds of [`Rejection`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// The output ends too early.
    Missing,
    /// Every answer is right, but more follows.
    Extra,
    /// A token is not of the form that belongs there.
    Malformed,
    /// A well-formed answer, but not the right one.
    Answer,
    /// A route that breaks a rule, is too long, or differs from its stated length.
    Route,
}

/// The reason, after the case unless every case is right.
impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fault {
            Fault::Extra => f.write_str(&self.reason),
            _ => write!(f, "case {}: {}", self.case + 1, self.reason),
        }
    }
}

/// Checks the `output` for some cases: each a grid, and what `Solver::minutes` gives for it.
///
/// # Errors
///
/// The first thing wrong.
pub fn check<'a>(
    judge: &Judge,
    cases: impl IntoIterator<Item = (&'a Grid, Option<u32>)>,
    output: &[u8],
) -> Result<(), Rejection> {
    let mut checker = Checker::new(judge, output);
    cases.into_iter().try_for_each(|(grid, minutes)| checker.case(grid, minutes))?;
    checker.finish()
}

/// [`check`], for a caller who holds one case at a time.
#[derive(Debug)]
pub struct Checker<'a> {
    judge: &'a Judge,
    output: &'a [u8],
    /// The end of the last token read.
    position: usize,
    case: usize,
}

impl<'a> Checker<'a> {
    /// Starts at the top of `output`.
    pub fn new(judge: &'a Judge, output: &'a [u8]) -> Self {
        Self { judge, output, position: 0, case: 0 }
    }

    /// Checks the next answer. `minutes` is the least time for `grid`.
    ///
    /// # Errors
    ///
    /// The first thing wrong with it.
    pub fn case(&mut self, grid: &Grid, minutes: Option<u32>) -> Result<(), Rejection> {
        match self.judge.answer_form {
            AnswerForm::Minutes => self.minutes(minutes),
            _ => self.verdict_and_route(grid, minutes),
        }?;
        self.case += 1;
        Ok(())
    }

    /// Checks that the output is used up.
    ///
    /// # Errors
    ///
    /// If it is not.
    pub fn finish(mut self) -> Result<(), Rejection> {
        let Some(token) = self.token() else { return Ok(()) };
        let reason = format!("the output goes on after the last answer, with {}", quote(token));
        Err(self.reject(Fault::Extra, reason))
    }

    fn minutes(&mut self, minutes: Option<u32>) -> Result<(), Rejection> {
        let (token, no_way_out) = (self.token(), self.judge.no_way_out);
        match minutes {
            Some(minutes) if token.and_then(number) == Some(minutes.into()) => Ok(()),
            Some(minutes) => Err(self.mismatch(&minutes.to_string(), token)),
            None if token == Some(no_way_out.as_bytes()) => Ok(()),
            None => Err(self.mismatch(no_way_out, token)),
        }
    }

    fn verdict_and_route(&mut self, grid: &Grid, least: Option<u32>) -> Result<(), Rejection> {
        let (verdict, no_way_out) = (self.token(), self.judge.no_way_out);
        let says = |word: &str| verdict == Some(word.as_bytes());
        match least {
            None if says(no_way_out) => Ok(()),
            // A route that cannot exist is best refuted by walking it.
            None if says(FOUND) => {
                let mut rejection = self.mismatch(no_way_out, verdict);
                if let Err(route) = self.route(grid, None) {
                    rejection.reason += &format!(", and {}", route.reason);
                    rejection.line = route.line;
                }
                Err(rejection)
            }
            None => Err(self.mismatch(no_way_out, verdict)),
            Some(_) if says(FOUND) => self.route(grid, least),
            Some(least) if says(no_way_out) => {
                let mut rejection = self.mismatch(FOUND, verdict);
                rejection.reason += &format!(": there is a route of {}", counted(least, "step"));
                Err(rejection)
            }
            Some(_) => Err(self.mismatch(FOUND, verdict)),
        }
    }

    fn route(&mut self, grid: &Grid, least: Option<u32>) -> Result<(), Rejection> {
        let letters = self.letters()?;
        let length = letters.len();
        let cells = letters.iter().scan(grid.start(), |at, &letter| {
            *at = step(*at, letter)?;
            Some(*at)
        });
        let walked = replay(grid, self.judge.rules(), [grid.start()].into_iter().chain(cells));
        let reason = match (walked, self.judge.answer_form, least) {
            (Err(error), ..) => self.broken_rule(grid, error),
            (Ok(minutes), AnswerForm::ShortestRoute, Some(least)) if minutes > least => {
                format!("the route has {}, but the shortest has {least}", counted(length, "step"))
            }
            (Ok(_), AnswerForm::AnyRoute, _) if letters.len() > grid.area() => format!(
                "the route has {}, but at most {} are allowed, one for each cell",
                counted(length, "step"),
                grid.area()
            ),
            _ => return Ok(()),
        };
        Err(self.reject(Fault::Route, reason))
    }

    /// Reads the number of steps, and as many letters.
    fn letters(&mut self) -> Result<&'a [u8], Rejection> {
        let Some(token) = self.token() else {
            return Err(self.reject(Fault::Missing, "the output ends before the number of steps"));
        };
        let Some(stated) = number(token) else {
            let reason = format!("{} stands where the number of steps belongs", quote(token));
            return Err(self.reject(Fault::Malformed, reason));
        };
        // The empty route is no token at all.
        if stated == 0 && !self.letters_follow() {
            return Ok(b"");
        }
        let Some(letters) = self.token() else {
            let reason = format!("the output ends before the route of {}", counted(stated, "step"));
            return Err(self.reject(Fault::Missing, reason));
        };
        if let Some(index) = letters.iter().position(|&letter| !is_step(letter)) {
            let rest = String::from_utf8_lossy(&letters[index..letters.len().min(index + 4)]);
            let symbol = quote(rest.chars().take(1).collect::<String>().as_bytes());
            let reason = format!("step {} is {symbol}, not U, D, L or R", index + 1);
            return Err(self.reject(Fault::Malformed, reason));
        }
        if letters.len() as u64 != stated {
            let found = counted(letters.len(), "step");
            let mut reason = format!("the length is given as {stated}, but the route has {found}");
            if self.letters_follow() {
                reason += " before a blank or a line end: print it as one word";
            }
            return Err(self.reject(Fault::Route, reason));
        }
        Ok(letters)
    }

    fn letters_follow(&self) -> bool {
        Self { ..*self }.token().is_some_and(|token| token.iter().all(|&letter| is_step(letter)))
    }

    fn broken_rule(&self, grid: &Grid, error: RouteError) -> String {
        let terms = self.judge.terms;
        match (error, grid.goal()) {
            (RouteError::Caught { step, at, minute, hazard }, _) => format!(
                "step {step} enters {at} at minute {minute}; {} is there at minute {hazard}{}",
                terms.the_hazard,
                if hazard == minute { ", and a tie loses" } else { "" }
            ),
            (RouteError::Unfinished { at }, Some(goal)) => {
                format!("the route ends at {at}, but the {} is at {goal}", terms.goal)
            }
            (RouteError::Unfinished { at }, None) => {
                format!("the route ends at {at}, which is not on the border")
            }
            (error, _) => error.to_string(),
        }
    }

    #[cold]
    fn mismatch(&self, expected: &str, token: Option<&[u8]>) -> Rejection {
        let Some(token) = token else {
            let ends = if self.position == 0 { "is empty" } else { "ends" };
            let reason = format!("expected {expected}, but the output {ends}");
            return self.reject(Fault::Missing, reason);
        };
        let well_formed = token == self.judge.no_way_out.as_bytes()
            || match self.judge.answer_form {
                AnswerForm::Minutes => number(token.strip_prefix(b"-").unwrap_or(token)).is_some(),
                _ => token == FOUND.as_bytes(),
            };
        if well_formed {
            let reason = format!("expected {expected}, got {}", token.escape_ascii());
            return self.reject(Fault::Answer, reason);
        }
        let same_word = token.eq_ignore_ascii_case(expected.as_bytes());
        let hint = if same_word { ": letter case counts" } else { "" };
        self.reject(Fault::Malformed, format!("expected {expected}, got {}{hint}", quote(token)))
    }

    #[cold]
    fn reject(&self, fault: Fault, reason: impl Into<String>) -> Rejection {
        let before = &self.output[..self.position];
        let ends_line = |pair: &&[u8]| pair[0] == b'\n' || pair[0] == b'\r' && pair[1] != b'\n';
        let line = 1 + before.windows(2).filter(ends_line).count();
        Rejection { case: self.case, line, fault, reason: reason.into() }
    }

    fn token(&mut self) -> Option<&'a [u8]> {
        let rest = self.output[self.position..].trim_ascii_start();
        let token = rest.split(u8::is_ascii_whitespace).next().filter(|token| !token.is_empty())?;
        self.position = self.output.len() - rest.len() + token.len();
        Some(token)
    }
}

/// Only as a judge's own file would spell it: no sign and no leading zero.
fn number(token: &[u8]) -> Option<u64> {
    let (b"0" | [b'1'..=b'9', ..]) = token else { return None };
    str::from_utf8(token).ok()?.parse().ok()
}

fn is_step(letter: u8) -> bool {
    step(Pos::default(), letter).is_some()
}

/// A step over the top or left edge wraps round to a cell that no grid has.
fn step(Pos { row, col }: Pos, letter: u8) -> Option<Pos> {
    match letter {
        b'U' => Some(Pos::new(row.wrapping_sub(1), col)),
        b'D' => Some(Pos::new(row.wrapping_add(1), col)),
        b'L' => Some(Pos::new(row, col.wrapping_sub(1))),
        b'R' => Some(Pos::new(row, col.wrapping_add(1))),
        _ => None,
    }
}

/// A token in quotes, clipped, with whatever could not be seen spelt out.
fn quote(token: &[u8]) -> String {
    let shown = String::from_utf8_lossy(&token[..token.len().min(LONGEST_QUOTE)]);
    let more = if token.len() > LONGEST_QUOTE { "..." } else { "" };
    format!("{:?}{more}", printable(&shown))
}
