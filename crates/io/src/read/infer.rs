//! Tells the problem from its input.
//!
//! A few problems are told by the header and the symbols of the first case, even if the file has a
//! fault. Any other is chosen if it is the only one that the file fits.

use std::error::Error;
use std::io::Read;

use gridescape_core::Cell;

use super::complaint::{Complaint, Expectation, InputHint};
use super::cursor::{Buffered, Cursor};
use super::decoded_text::DecodedText;
use super::error::{Place, ReadError};
use super::general::{FileParser, Strictness};
use super::header::{check_sides, number};
use super::spellings::Spellings;
use super::titles::{self, Stop, heads_output, is_fence};
use crate::problem::Judge;

/// The bytes held for titles and blank lines.
const SLACK: usize = 16 << 20;
/// The bytes held for each cell that the header promises: itself and the blanks around it.
const BYTES_PER_CELL: usize = 8;
/// A problem that reads so many bytes of a file without a fault fits it.
const TRIAL: usize = 1 << 20;

/// What stands above the first grid.
enum Top {
    Array,
    Header { has_case_count: bool, sides: [usize; 2] },
}

/// What the first case shows.
enum Guess {
    /// Its symbols are just those of this judge.
    Sure(&'static Judge),
    /// One judge is nearer than the others. If nothing else fits, its reader will find the fault.
    Nearest(&'static Judge, Place),
    Undecided(Place),
}

pub(super) fn infer<R: Read>(text: &mut DecodedText<R>) -> Result<&'static Judge, ReadError> {
    let at_array = Stop::Within(&titles::opens_array);
    let (nearest, place) = match guess_from_first_case(text, at_array) {
        Ok(Guess::Sure(judge)) => return Ok(judge),
        Ok(Guess::Nearest(judge, _)) if fits(text, judge, Strictness::Tolerant) => {
            return Ok(judge);
        }
        Ok(Guess::Nearest(judge, place)) => {
            // What looked like an array may be a part of a title.
            if judge.function().is_some()
                && let Some(other) = fitting_judge_below_titles(text)
            {
                return Ok(other);
            }
            (Some(judge), place)
        }
        Ok(Guess::Undecided(place)) => (None, place),
        Err(error) if error.source().is_some() => return Err(error),
        // The header of another problem may make no sense as two sides.
        Err(error) => {
            return match fitting_problems(text)[..] {
                [] => Err(error),
                [only] => Ok(only),
                ref several => Err(undecided(error.into_place(), several)),
            };
        }
    };
    match (&fitting_problems(text)[..], nearest) {
        (&[], Some(judge)) | (&[judge], _) => Ok(judge),
        (fitting, _) => Err(undecided(place, fitting)),
    }
}

fn fitting_judge_below_titles<R: Read>(text: &mut DecodedText<R>) -> Option<&'static Judge> {
    match guess_from_first_case(text, Stop::AtHeader).ok()? {
        Guess::Sure(judge) | Guess::Nearest(judge, _) => {
            fits(text, judge, Strictness::Tolerant).then_some(judge)
        }
        Guess::Undecided(_) => None,
    }
}

fn guess_from_first_case<R: Read>(
    text: &mut DecodedText<R>,
    stop: Stop<'_>,
) -> Result<Guess, ReadError> {
    let cells = match preview(text, SLACK, |cursor| read_top(cursor, stop))? {
        Top::Array => 0,
        Top::Header { sides: [a, b], .. } => a * b,
    };
    let limit = SLACK.saturating_add(cells.saturating_mul(BYTES_PER_CELL));
    preview(text, limit, |cursor| guess(cursor, stop))
}

/// Calls `read` on at most `limit` bytes from the beginning, and consumes none.
fn preview<R: Read, T>(
    text: &mut DecodedText<R>,
    limit: usize,
    read: impl FnOnce(&mut Cursor<'_>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let mut input = Buffered::new(text.preview(limit));
    let result = read(input.cursor());
    input.cursor().take_failure().map_or(result, Err)
}

/// The problems for which the file is valid, or if there are none, those that can read it.
fn fitting_problems<R: Read>(text: &mut DecodedText<R>) -> Vec<&'static Judge> {
    let mut fitting = Vec::new();
    for strictness in [Strictness::Exact, Strictness::Tolerant] {
        if fitting.is_empty() {
            fitting.extend(Judge::all().filter(|problem| fits(text, problem, strictness)));
        }
    }
    fitting
}

fn fits<R: Read>(text: &mut DecodedText<R>, problem: &Judge, strictness: Strictness) -> bool {
    let mut input = Buffered::new(text.preview(TRIAL));
    let read = FileParser::new(problem, strictness).count_cases(input.cursor());
    read.err().is_none_or(|error| error.is_past_preview())
}

fn undecided(place: Place, fitting: &[&Judge]) -> ReadError {
    let problems = fitting.iter().map(|problem| problem.id.clone()).collect();
    let (complaint, hint) = match fitting {
        [] => (Complaint::FitsNoProblem, InputHint::NameProblemToSeeFault),
        _ => (Complaint::FitsSeveralProblems { problems }, InputHint::NameProblem),
    };
    place.error(complaint).hinting(Some(hint))
}

fn read_top(cursor: &mut Cursor<'_>, stop: Stop<'_>) -> Result<Top, ReadError> {
    titles::skip(cursor, stop)?;
    if cursor.peek() == Some(b'[') {
        return Ok(Top::Array);
    }
    let mut numbers = Vec::new();
    let mut top = None;
    while numbers.len() < 3
        && let Some(value) = number(cursor)
    {
        numbers.push(value);
        if let [.., a, b] = numbers[..] {
            let has_case_count = numbers.len() == 3;
            top = Some(
                check_sides(cursor, [a, b]).map(|sides| Top::Header { has_case_count, sides }),
            );
        }
    }
    top.unwrap_or_else(|| Err(cursor.expected(Expectation::Header)))
}

fn guess(cursor: &mut Cursor<'_>, stop: Stop<'_>) -> Result<Guess, ReadError> {
    let Top::Header { has_case_count, sides } = read_top(cursor, stop)? else {
        let judge = Judge::told_by_symbols().find(|judge| judge.function().is_some());
        return Ok(Guess::Nearest(judge.expect("lc3552 is built in"), cursor.place()));
    };
    cursor.skip_space();
    if cursor.at_end() {
        return Err(cursor.expected(Expectation::FirstRow));
    }
    let place = cursor.place();
    let seen = symbols_of_first_case(cursor, has_case_count, sides);
    let mut candidates: Vec<(usize, &Judge)> = Judge::told_by_symbols()
        .filter(|judge| judge.function().is_none())
        .filter(|judge| judge.has_case_count() == has_case_count)
        .map(|judge| (misfit(judge, &seen), judge))
        .collect();
    candidates.sort_by_key(|&(misfit, _)| misfit);
    Ok(match candidates[..] {
        [(least, _), (next, _), ..] if least == next => Guess::Undecided(place),
        [(0, judge), ..] => Guess::Sure(judge),
        [(_, judge), ..] => Guess::Nearest(judge, place),
        [] => Guess::Undecided(place),
    })
}

/// The ASCII symbols in the rows of the first case.
fn symbols_of_first_case(
    cursor: &mut Cursor<'_>,
    has_case_count: bool,
    [a, b]: [usize; 2],
) -> Vec<u8> {
    let mut seen = [false; 256];
    // With a case count, either side may be the height. Without one, so may a mistaken header's.
    let longest_side = a.max(b);
    'rows: for row in 0..longest_side {
        let Some(first) = cursor.skip_space() else { break };
        // Letters can be portals, so a row that the header promises may spell anything.
        let is_promised = !has_case_count && row < a;
        let line = cursor.rest_of_line();
        if first.is_ascii_digit() || is_fence(line) || (!is_promised && heads_output(line)) {
            break;
        }
        let mut cells = 0;
        loop {
            let text = cursor.ahead(1);
            let length = memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len());
            if length == 0 {
                break;
            }
            if cells > longest_side + TRIAL {
                // This is no row, and it may never end.
                break 'rows;
            }
            for &byte in &text[..length] {
                seen[usize::from(byte)] = true;
                cells += usize::from(byte.is_ascii_graphic());
            }
            cursor.advance(length);
        }
    }
    (b'!'..=b'~').filter(|&byte| seen[usize::from(byte)]).collect()
}

/// 0 if the symbols are those of a grid of `judge`, and more the further they are from that.
fn misfit(judge: &'static Judge, seen: &[u8]) -> usize {
    const NO_START: usize = 2;
    let (spellings, rules) = (Spellings::tolerant(judge), judge.rules());
    let roles = seen.iter().map(|&byte| spellings.of_byte(byte).map(|symbol| rules.role(symbol)));
    let count = |role| roles.clone().filter(|&it| it == role).count();
    count(None)
        + if count(Some(Cell::Start)) == 0 { NO_START } else { 0 }
        + usize::from(rules.finish.is_a_cell() && count(Some(Cell::Goal)) == 0)
}
