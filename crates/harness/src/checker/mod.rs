//! Judges a program's output, token by token, and says why it is wrong.
//!
//! The right answer comes from the caller. A route is replayed against the rules, so any that the
//! judge allows is accepted.

mod regions;
mod rejection;
mod route;
mod table;
mod tokens;
mod words;

use gridescape_core::{Answer, Grid, Question};
use gridescape_io::Judge;

pub use self::rejection::{Asked, Fault, Objection, Rejection};
use self::tokens::OutputTokens;
pub(crate) use self::tokens::quote;

/// Checks the `output` for some cases, each with its right answer.
///
/// # Errors
///
/// The first thing wrong.
pub fn check<'a>(
    problem: &Judge,
    cases: impl IntoIterator<Item = (&'a Grid, &'a Answer)>,
    output: &[u8],
) -> Result<(), Rejection> {
    let mut checker = Checker::new(problem, output);
    for (case, right) in cases {
        checker.case(case, right)?;
    }
    checker.finish()
}

/// What `output` says about each case, right or not. `None` unless it is just one well-formed
/// answer for each. Of a route, only the stated length is kept.
pub fn claims<'a>(
    problem: &Judge,
    cases: impl IntoIterator<Item = &'a Grid>,
    output: &[u8],
) -> Option<Vec<Answer>> {
    let mut checker = Checker::new(problem, output);
    let claims = cases.into_iter().map(|case| checker.claim(case)).collect::<Option<_>>()?;
    checker.finish().ok().map(|()| claims)
}

/// [`check`] and [`claims`], for a caller who holds one case at a time.
#[derive(Debug)]
pub struct Checker<'a> {
    problem: &'a Judge,
    tokens: OutputTokens<'a>,
    /// The case to be read next, counted from 0.
    case: usize,
}

impl<'a> Checker<'a> {
    /// Starts at the top of `output`.
    pub fn new(problem: &'a Judge, output: &'a [u8]) -> Self {
        let rules = problem.rules();
        let has_rows = rules.question == Question::Table || rules.asks_for_a_grid();
        let is_json = problem.function().is_some() && has_rows;
        Self { problem, tokens: OutputTokens::new(output, is_json), case: 0 }
    }

    /// Checks the next answer.
    ///
    /// # Errors
    ///
    /// The first thing wrong with it.
    ///
    /// # Panics
    ///
    /// If `right` is [`Answer::Unknown`].
    pub fn case(&mut self, case: &Grid, right: &Answer) -> Result<(), Rejection> {
        match right {
            Answer::Unknown => panic!("an output cannot be checked without a right answer"),
            Answer::Table(table) => self.table(table),
            Answer::Numbers(numbers) => self.numbers(numbers),
            Answer::Grid(cells) => self.grid(cells),
            _ if self.problem.rules().question.prints_route() => self.route(case, right.number()),
            Answer::NoWay | Answer::Number(_) | Answer::Yes | Answer::AnyWait => self.words(right),
        }?;
        self.case += 1;
        Ok(())
    }

    /// Reads the next answer without judging it. `None` if it is not one that any case could have.
    pub fn claim(&mut self, case: &Grid) -> Option<Answer> {
        let rules = self.problem.rules();
        let claim = match rules.question {
            Question::Regions if rules.asks_for_a_grid() => self.claimed_grid(case),
            Question::Regions if rules.asks_for_several_numbers() => self.claimed_numbers(),
            Question::Unknown => None,
            Question::Table => self.claimed_table(case),
            Question::ShortestRoute | Question::AnyRoute => self.claimed_route(),
            Question::Shortest
            | Question::YesOrNo
            | Question::ReachAll
            | Question::LongestWait
            | Question::Regions => self.claimed_words(),
        };
        self.case += 1;
        claim
    }

    /// Checks that the output is used up.
    ///
    /// # Errors
    ///
    /// If it is not.
    pub fn finish(mut self) -> Result<(), Rejection> {
        let Some(token) = self.tokens.next() else { return Ok(()) };
        Err(self.reject(Objection::Extra { got: quote(token) }))
    }

    /// Blames the last token read.
    #[cold]
    fn reject(&self, objection: Objection) -> Rejection {
        Rejection { case: self.case, line: self.tokens.line(), objection }
    }

    #[cold]
    fn missing(&self, expected: &str) -> Rejection {
        let is_empty = self.tokens.is_at_start();
        self.reject(Objection::Missing { expected: expected.to_owned(), is_empty })
    }

    #[cold]
    fn malformed(&self, expected: &str, got: &[u8]) -> Rejection {
        self.reject(Objection::Malformed {
            expected: expected.to_owned(),
            got: quote(got),
            is_same_word: got.eq_ignore_ascii_case(expected.as_bytes()),
        })
    }
}
