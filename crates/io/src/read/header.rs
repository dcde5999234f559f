//! What stands around the grids: titles, numbers, and a pasted sample output.

use gridescape_core::Grid;

use super::cursor::Cursor;
use super::error::{Note, ReadError};
use crate::text::counted;

/// Further title lines share one note.
const NOTED_TITLES: usize = 10;
/// How far from its bracket an array within a title line may have its first string.
const GAP: usize = 128;
/// "Output" as the statements of the supported judges and their translations head the section.
const OUTPUT_WORDS: [&str; 4] = ["output", "输出", "出力", "출력"];

/// Skips the lines above the header. With `to_array`, also stops where a JSON array of strings
/// opens within a line, as after LeetCode's `Input: matrix = `.
pub(super) fn skip_titles(cursor: &mut Cursor<'_>, to_array: bool) -> Result<Vec<Note>, ReadError> {
    let (mut notes, mut titles, mut first) = (Vec::new(), 0, None);
    while cursor.skip_space().is_some() && !cursor.at_end() && !is_data(cursor.rest_of_line()) {
        first.get_or_insert_with(|| cursor.place());
        let (line, title) = (cursor.line(), cursor.excerpt());
        while !cursor.at_line_end() {
            if to_array && opens_array(cursor) {
                return Ok(notes);
            }
            cursor.skip_byte();
        }
        titles += 1;
        let message = if titles > NOTED_TITLES {
            notes.truncate(NOTED_TITLES);
            format!("skipped {} up to here", counted(titles - NOTED_TITLES, "more title line"))
        } else {
            format!("skipped the title `{title}`")
        };
        notes.push(Note { line, message });
    }
    match first.filter(|_| cursor.at_end()) {
        // Most likely the rows of a grid, pasted without what stood above them.
        Some(place) => Err(place
            .error("expected a header, found no line that starts with one".to_owned())
            .hinting(Some("a grid needs its sides above it, or for lc3552 its brackets".into()))),
        None => Ok(notes),
    }
}

/// A signed number or a zero byte is a fault to report, not a title to skip.
fn is_data(line: &[u8]) -> bool {
    matches!(line, [b'0'..=b'9' | b'[' | 0, ..] | [b'+' | b'-', b'0'..=b'9', ..] | [_, 0, ..])
}

fn opens_array(cursor: &mut Cursor<'_>) -> bool {
    cursor.peek() == Some(b'[') && {
        let mut inside = cursor.ahead(GAP).iter().take(GAP).skip(1);
        matches!(inside.find(|byte| !byte.is_ascii_whitespace()), Some(b'"' | b'\''))
    }
}

/// Whether `line` heads a pasted section such as `Sample Output 1`.
pub(super) fn heads_output(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line).to_lowercase();
    OUTPUT_WORDS.iter().any(|word| line.contains(word))
}

/// Reads a number after any white space. It saturates, and `None` leaves the cursor on the fault.
#[inline(always)]
pub(super) fn number(cursor: &mut Cursor<'_>) -> Option<u64> {
    let mut value = u64::from(cursor.skip_space().filter(u8::is_ascii_digit)? - b'0');
    cursor.advance(1);
    while let Some(digit @ b'0'..=b'9') = cursor.peek() {
        value = value.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
        cursor.advance(1);
    }
    Some(value)
}

/// Reads a clean header line of two sides below 100, or nothing. In a file of tiny grids, the
/// general way would take a third of the time.
#[inline(always)]
pub(super) fn small_sides(cursor: &mut Cursor<'_>) -> Option<[usize; 2]> {
    // Each number is followed by `end`. Whether it has a second digit is no branch.
    let number = |text: u64, end: u8| {
        let [first, second, ..] = text.to_le_bytes().map(|byte| byte.wrapping_sub(b'0'));
        let digits = 1 + usize::from(second < 10);
        let value =
            if second < 10 { 10 * usize::from(first) + usize::from(second) } else { first.into() };
        let is_clean = (1..10).contains(&first) & ((text >> (8 * digits)) as u8 == end);
        is_clean.then_some((value, digits + 1))
    };
    let text = u64::from_le_bytes(*cursor.ahead(0).first_chunk()?);
    let (a, a_length) = number(text, b' ')?;
    let (b, b_length) = number(text >> (8 * a_length), b'\n')?;
    cursor.advance_line(a_length + b_length);
    Some([a, b])
}

/// Refuses sides that no grid may have.
#[inline(always)]
pub(super) fn check_sides(
    cursor: &mut Cursor<'_>,
    sides: [u64; 2],
) -> Result<[usize; 2], ReadError> {
    if (1..=Grid::MAX_CELLS as u64).contains(&sides[0].saturating_mul(sides[1])) {
        Ok(sides.map(|side| side as usize))
    } else {
        Err(bad_sides(cursor, sides))
    }
}

#[cold]
fn bad_sides(cursor: &mut Cursor<'_>, sides: [u64; 2]) -> ReadError {
    let limit = Grid::MAX_CELLS;
    cursor.place().error(match sides {
        [0, _] | [_, 0] => "expected sides of at least 1, found a side of zero".to_owned(),
        [u64::MAX, _] | [_, u64::MAX] => {
            format!("expected a grid of at most {limit} cells, found a side of 20 digits or more")
        }
        [a, b] => format!("expected a grid of at most {limit} cells, found a header of {a} by {b}"),
    })
}
