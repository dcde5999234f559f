//! Works out what is wrong where reading stopped, and words it.

use gridescape_core::internal::Planes;
use gridescape_core::{Grid, Pos};

use super::alphabet::{Alphabet, Class};
use super::cells::Cells;
use super::cursor::Cursor;
use super::error::ReadError;
use super::header::heads_output;
use crate::text::{counted, list};
use crate::{Judge, Layout};

/// A fault in the line of a grid, where the cell `at` should be.
#[cold]
pub(super) fn in_line(cursor: &mut Cursor<'_>, cells: &Cells<'_>, at: Pos) -> ReadError {
    let (alphabet, rows, cols) = (cells.alphabet, cells.planes.rows, cells.planes.cols);
    let next = cursor.peek();
    let is_header = next.is_some_and(|byte| byte.is_ascii_digit());
    if at.col == 0 && (is_header || cursor.at_end() || heads_output(cursor.rest_of_line())) {
        let hint = layout_hint(alphabet.judge).filter(|_| is_header && at.row == 0);
        return cursor.expected(&format!("row {} of {rows}", at.row + 1)).hinting(hint);
    }
    let is_cell = next.is_some_and(|byte| alphabet.class(byte) != Class::Other);
    if !cursor.at_line_end() && (!is_cell || at.col < cols) {
        return if at.col < cols {
            bad_symbol(cursor, cells, cols)
        } else {
            cursor.expected(&format!("the end of the line after {}", counted(cols, "cell")))
        };
    }
    let place = cursor.place();
    let found = at.col + count_cells(cursor, alphabet);
    let exchanged = at.row == 0 && found == rows && more_rows_fit(cursor, alphabet, cols - 1, rows);
    place.error(wrong_length(at.row, cols, found)).hinting(exchanged.then(|| {
        let judge = alphabet.judge;
        let order = match judge.layout {
            Layout::Counted { width_first: true } => "columns, then rows",
            _ => "rows, then columns",
        };
        format!("the rows fit the header with its two numbers exchanged: {judge} gives {order}")
    }))
}

/// Refuses a line after the last row that could be one more.
#[cold]
pub(super) fn no_extra_row(
    cursor: &mut Cursor<'_>,
    alphabet: &Alphabet,
    planes: &Planes,
) -> Result<(), ReadError> {
    let line = cursor.rest_of_line();
    let mut cells = line.iter().filter(|byte| !byte.is_ascii_whitespace());
    // Where letters are portals, a heading is told from a row only by its length.
    let is_heading = cells.clone().count() != planes.cols && heads_output(line);
    if is_heading || cells.any(|&byte| alphabet.class(byte) == Class::Other) {
        return Ok(());
    }
    let rows = counted(planes.rows, "row");
    Err(cursor.place().error(format!("expected {rows}, as the header says, found an extra row")))
}

/// A fault in a JSON string, where the cell `at` should be. `cols` is known after the first row.
#[cold]
pub(super) fn in_string(
    cursor: &mut Cursor<'_>,
    cells: &Cells<'_>,
    at: Pos,
    cols: usize,
) -> ReadError {
    let next = cursor.peek();
    let is_cell = next.is_some_and(|byte| cells.alphabet.class(byte) != Class::Other);
    if at.row > 0 && (is_cell || next == Some(b'"')) {
        let place = cursor.place();
        place.error(wrong_length(at.row, cols, at.col + count_cells(cursor, cells.alphabet)))
    } else if is_cell {
        too_many_cells(cursor)
    } else if cursor.at_line_end() {
        cursor.expected("`\"`, to close the row")
    } else {
        bad_symbol(cursor, cells, cols)
    }
}

#[cold]
pub(super) fn too_many_cells(cursor: &mut Cursor<'_>) -> ReadError {
    let limit = Grid::MAX_CELLS;
    cursor.place().error(format!("expected a grid of at most {limit} cells, found more"))
}

#[cold]
pub(super) fn walled_start(cursor: &mut Cursor<'_>) -> ReadError {
    cursor.place().error("expected floor or a portal at the start, found a wall".to_owned())
}

#[cold]
pub(super) fn missing_end(
    cursor: &mut Cursor<'_>,
    cells: &Cells<'_>,
    first_line: u64,
) -> ReadError {
    let end = name_end(cells.alphabet.judge, cells.ends[0].is_some());
    let lines = match cursor.line() {
        last if last == first_line => format!("line {last}"),
        last => format!("lines {first_line} to {last}"),
    };
    cursor.place().error(format!("expected one {end} in {lines}, found none"))
}

/// For a file whose header has a number too many or too few for `judge`.
pub(crate) fn layout_hint(judge: &Judge) -> Option<String> {
    let (has, twin_has) = if judge.has_case_count() { ("a", "none") } else { ("no", "one") };
    let twin = Judge::all()
        .iter()
        .find(|other| other.symbols == judge.symbols && other.layout != judge.layout)?;
    Some(format!("{judge} files begin with {has} number of cases; {twin} files have {twin_has}"))
}

pub(crate) fn wrong_length(row: usize, cols: usize, found: usize) -> String {
    format!("expected {} in row {}, found {found}", counted(cols, "cell"), row + 1)
}

pub(crate) fn name_end(judge: &Judge, is_goal: bool) -> String {
    let (name, symbol) =
        if is_goal { ("goal", judge.symbols.goal) } else { ("start", judge.symbols.start) };
    format!("{name} `{}`", char::from(symbol.unwrap_or(b'?')))
}

fn bad_symbol(cursor: &mut Cursor<'_>, cells: &Cells<'_>, cols: usize) -> ReadError {
    let (alphabet, byte) = (cells.alphabet, cursor.peek().unwrap_or(0));
    if let class @ (Class::Start | Class::Goal) = alphabet.class(byte) {
        let is_goal = class == Class::Goal;
        let first = cells.ends[usize::from(is_goal)].unwrap_or(0);
        let first = Pos::new(first / (cols + 1), first % (cols + 1));
        let end = name_end(alphabet.judge, is_goal);
        let message = format!("expected one {end}, found a second; the first is at {first}");
        return cursor.place().error(message);
    }
    let owners: Vec<&Judge> = Judge::all()
        .iter()
        .filter(|judge| {
            let symbols = judge.symbols;
            [symbols.start, symbols.goal, symbols.hazard, Some(symbols.wall)].contains(&Some(byte))
        })
        .collect();
    let hint = if alphabet.class(byte ^ 0x20) != Class::Other && byte.is_ascii_alphabetic() {
        Some(format!("letter case matters in {}", alphabet.judge))
    } else {
        (1..=3).contains(&owners.len()).then(|| {
            let (symbol, judge) = (char::from(byte), alphabet.judge);
            format!(
                "`{symbol}` is a symbol of {}, and this is read as {judge}",
                list(owners, "and")
            )
        })
    };
    cursor.expected(&alphabet.describe()).hinting(hint)
}

/// Passes the cells up to the next thing that is neither a cell nor a blank.
fn count_cells(cursor: &mut Cursor<'_>, alphabet: &Alphabet) -> usize {
    let mut count = 0;
    while cursor.skip_blanks().is_some_and(|byte| alphabet.class(byte) != Class::Other) {
        cursor.advance(1);
        count += 1;
    }
    count
}

/// Whether exactly `rows` more lines of `cols` cells follow.
fn more_rows_fit(cursor: &mut Cursor<'_>, alphabet: &Alphabet, rows: usize, cols: usize) -> bool {
    let mut next_fits = || {
        cursor.skip_space();
        count_cells(cursor, alphabet) == cols && cursor.at_line_end()
    };
    (0..rows).all(|_| next_fits()) && !next_fits()
}
