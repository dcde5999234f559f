//! A second program whose output is the right answer.

use std::sync::atomic::AtomicBool;

use gridescape_core::{Grid, Question};
use gridescape_io::Judge;

use super::{Error, ReferenceFault, Result, Solution};
use crate::cases::right_answers;
use crate::checker::{Objection, Rejection, check, quote};
use crate::file_limits::MOST_CASES;
use crate::program::{Ending, Limits, Run};

/// A program whose output is the right answer.
#[derive(Clone, Copy)]
pub struct Reference<'a> {
    /// The program.
    pub program: &'a dyn Solution,
    /// For one run of it.
    pub limits: Limits,
}

impl Reference<'_> {
    /// What it prints for `input`, which holds `cases`. `None` if it is cancelled.
    pub(super) fn output(
        &self,
        problem: &Judge,
        cases: &[Grid],
        input: &[u8],
        cancel: &AtomicBool,
    ) -> Result<Option<Vec<u8>>> {
        let limits = self.limits_for(cases, input);
        let quick = self.program.run_quickly(input, limits, cancel);
        let is_plain = !quick.as_ref().is_ok_and(|run| !run.is_plain);
        let run = match trusted(problem, quick, cases) {
            Err(_) if !is_plain => {
                trusted(problem, self.program.run_unless(input, limits, cancel), cases)
            }
            result => result,
        }?;
        Ok((run.ending != Ending::Cancelled).then_some(run.stdout))
    }

    /// What it prints for `input`, which holds `cases`, when it is started afresh.
    pub fn plain_output(&self, problem: &Judge, cases: &[Grid], input: &[u8]) -> Result<Vec<u8>> {
        let run =
            self.program.run_unless(input, self.limits_for(cases, input), &AtomicBool::new(false));
        Ok(trusted(problem, run, cases)?.stdout)
    }

    /// It is not on trial, so a batch that no judge would use gets more time.
    fn limits_for(&self, cases: &[Grid], input: &[u8]) -> Limits {
        let time = self.limits.time.saturating_mul(cases.len().div_ceil(MOST_CASES) as u32);
        Limits { time, ..self.limits.for_input(input, cases) }
    }
}

fn trusted(problem: &Judge, run: crate::program::Result<Run>, cases: &[Grid]) -> Result<Run> {
    let fault = match run {
        Ok(run) => match fault_of(problem, cases, &run) {
            Some(fault) => fault,
            None => return Ok(run),
        },
        Err(error) if error.is_about_the_solution() => ReferenceFault::CannotRun(error),
        Err(error) => return Err(Error::Runner(error)),
    };
    Err(Error::Reference { fault: Box::new(fault), cases: cases.to_vec() })
}

fn fault_of(problem: &Judge, cases: &[Grid], run: &Run) -> Option<ReferenceFault> {
    match run.ending {
        Ending::Exited(0) if run.stdout.trim_ascii().is_empty() => {
            Some(ReferenceFault::PrintsNothing)
        }
        Ending::Exited(0) if breaks_the_rules(problem, cases, &run.stdout) => {
            Some(ReferenceFault::BreaksRules { output: run.stdout.clone() })
        }
        Ending::Exited(0) | Ending::Cancelled => None,
        _ => Some(ReferenceFault::Fails(run.clone())),
    }
}

fn breaks_the_rules(problem: &Judge, cases: &[Grid], output: &[u8]) -> bool {
    if problem.rules().question == Question::Unknown {
        return false;
    }
    let answers = right_answers(problem.rules(), cases);
    check(problem, cases.iter().zip(&answers), output).is_err()
}

/// Compares the `output` for this many `cases` with the `expected` one, token by token.
///
/// Only an output with one line for each case tells which case is wrong. Otherwise it is the last.
pub fn compare(expected: &[u8], output: &[u8], cases: usize) -> std::result::Result<(), Rejection> {
    let expected_lines: Vec<&[u8]> =
        lines(expected).filter(|line| tokens(line).next().is_some()).collect();
    let mut printed = (1..)
        .zip(lines(output))
        .flat_map(|(number, line)| tokens(line).map(move |token| (number, token)));
    for (index, expected_line) in expected_lines.iter().enumerate() {
        let case = if expected_lines.len() == cases { index } else { cases - 1 };
        for wanted in tokens(expected_line) {
            let (line, objection) = match printed.next() {
                Some((_, token)) if token == wanted => continue,
                Some((line, token)) => {
                    (line, Objection::WrongAnswer { expected: quote(wanted), got: quote(token) })
                }
                None => {
                    let is_empty = output.trim_ascii().is_empty();
                    (
                        lines(output).count(),
                        Objection::Missing { expected: quote(wanted), is_empty },
                    )
                }
            };
            return Err(Rejection { case, line, objection });
        }
    }
    let Some((line, token)) = printed.next() else { return Ok(()) };
    Err(Rejection { case: cases, line, objection: Objection::Extra { got: quote(token) } })
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().split(|&byte| byte == b'\n')
}

fn tokens(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}
