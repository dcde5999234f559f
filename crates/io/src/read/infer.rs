//! Tells the judge from the header and the symbols of the first case.

use super::alphabet::{Alphabet, Class};
use super::cursor::Cursor;
use super::error::ReadError;
use super::header::{check_sides, heads_output, number, skip_titles};
use crate::text::list;
use crate::{Judge, Layout};

pub(super) fn infer(cursor: &mut Cursor<'_>) -> Result<&'static Judge, ReadError> {
    skip_titles(cursor, true)?;
    if cursor.peek() == Some(b'[') {
        let array = Judge::all().iter().find(|judge| judge.layout == Layout::JsonArray);
        return array.ok_or_else(|| cursor.expected("a number"));
    }
    let mut numbers = Vec::new();
    let mut too_large = None;
    while numbers.len() < 3
        && let Some(value) = number(cursor)
    {
        numbers.push(value);
        if let [.., a, b] = numbers[..] {
            too_large = check_sides(cursor, [a, b]).err();
        }
    }
    let (counted, sides) = match numbers[..] {
        [a, b] => (false, [a, b]),
        [_, a, b] => (true, [a, b]),
        _ => {
            let hint = format!("the judge could be any of {}", list(Judge::all(), "and"));
            return Err(cursor.expected("a header with the sides of a grid").hinting(Some(hint)));
        }
    };
    if let Some(error) = too_large {
        return Err(error);
    }
    cursor.skip_space();
    if cursor.at_end() {
        return Err(cursor.expected("the first row of the grid"));
    }
    let place = cursor.place();
    let seen = symbols_of_first_case(cursor, counted, sides);
    let candidates = Judge::all()
        .iter()
        .filter(|judge| judge.layout != Layout::JsonArray && judge.has_case_count() == counted);
    let least = candidates.clone().map(|judge| misfit(judge, &seen)).min();
    let best: Vec<_> = candidates.clone().filter(|j| Some(misfit(j, &seen)) == least).collect();
    if let [judge] = best[..] {
        return Ok(judge);
    }
    let named = if least < Some(NO_START) { best } else { candidates.collect() };
    let message =
        format!("cannot tell the judge from this grid: it could be {}", list(named, "or"));
    Err(place.error(message).hinting(Some("name the judge to learn what is amiss".to_owned())))
}

/// The ASCII symbols in the rows of the first case.
fn symbols_of_first_case(cursor: &mut Cursor<'_>, counted: bool, [a, b]: [u64; 2]) -> Vec<u8> {
    let mut seen = [false; 256];
    // With a case count, either side may be the height. Without one, so may a mistaken header's.
    for row in 0..a.max(b) {
        let Some(first) = cursor.skip_space() else { break };
        // Letters can be portals, so a row that the header promises may spell anything.
        let promised = !counted && row < a;
        if first.is_ascii_digit() || (!promised && heads_output(cursor.rest_of_line())) {
            break;
        }
        loop {
            let text = cursor.ahead(1);
            let length = memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len());
            text[..length].iter().for_each(|&byte| seen[usize::from(byte)] = true);
            cursor.advance(length);
            if length == 0 {
                break;
            }
        }
    }
    (b'!'..=b'~').filter(|&byte| seen[usize::from(byte)]).collect()
}

const NO_START: usize = 2;

/// 0 if the symbols are those of a grid of `judge`, and more the further they are from that.
fn misfit(judge: &'static Judge, seen: &[u8]) -> usize {
    let alphabet = Alphabet::new(judge);
    let count = |class| seen.iter().filter(|&&byte| alphabet.class(byte) == class).count();
    count(Class::Other)
        + if count(Class::Start) == 0 { NO_START } else { 0 }
        + usize::from(judge.family.has_goal() && count(Class::Goal) == 0)
}
