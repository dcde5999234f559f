//! Reads the rows of one grid: as lines under a header, or as strings in a JSON array.

use fearless_simd::Simd;
use gridescape_core::internal::Mark;
use gridescape_core::{Grid, Pos};

use super::cells::Cells;
use super::cursor::Cursor;
use super::error::ReadError;
use super::faults;

/// Reads as many lines as `cells` has rows, and stops at the end of the last.
#[inline(always)]
pub(super) fn read_lines<S: Simd>(
    simd: S,
    cursor: &mut Cursor<'_>,
    cells: &mut Cells<'_>,
) -> Result<(), ReadError> {
    let (rows, cols) = (cells.planes.rows, cells.planes.cols);
    cursor.skip_space();
    let first_line = cursor.line();
    let (mut row, mut col) = if cells.take_clean_grid(simd, cursor) {
        (rows - 1, cols)
    } else {
        (cells.length / (cols + 1), cells.length % (cols + 1))
    };
    cursor.count_lines(row, col);
    loop {
        while col < cols {
            if col == 0 {
                cursor.skip_space()
            } else {
                cursor.skip_blanks()
            };
            match cells.take_run(simd, cursor, cols - col) {
                0 => return Err(faults::in_line(cursor, cells, Pos::new(row, col))),
                count => col += count,
            }
        }
        cursor.skip_blanks();
        if !cursor.at_line_end() {
            return Err(faults::in_line(cursor, cells, Pos::new(row, col)));
        }
        cells.end_row();
        (row, col) = (row + 1, 0);
        if row == rows {
            return finish(cursor, cells, first_line);
        }
    }
}

/// Reads from `[` to `]`. The first string sets the width.
#[inline(always)]
pub(super) fn read_array<S: Simd>(
    simd: S,
    cursor: &mut Cursor<'_>,
    cells: &mut Cells<'_>,
) -> Result<(), ReadError> {
    let first_line = cursor.line();
    punctuation(cursor, b"[", "`[`, to open the array of rows")?;
    cells.clear();
    let (mut rows, mut cols) = (0, Grid::MAX_CELLS);
    loop {
        punctuation(cursor, b"\"", "`\"`, to open a row")?;
        if rows > 0 && rows >= Grid::MAX_CELLS / cols {
            return Err(faults::too_many_cells(cursor));
        }
        if rows == 0 && cursor.skip_blanks() == Some(cells.alphabet.judge.symbols.wall) {
            return Err(faults::walled_start(cursor));
        }
        let mut col = 0;
        while cursor.skip_blanks() != Some(b'"') || col == 0 || (rows > 0 && col < cols) {
            let count = cells.take_run(simd, cursor, cols - col);
            if count == 0 {
                return Err(faults::in_string(cursor, cells, Pos::new(rows, col), cols));
            }
            col += count;
        }
        cursor.advance(1);
        cells.end_row();
        (rows, cols) = (rows + 1, col);
        if punctuation(cursor, b",]", "`,` or `]` after a row")? == b']' {
            (cells.planes.rows, cells.planes.cols) = (rows, cols);
            return finish(cursor, cells, first_line);
        }
    }
}

fn punctuation(cursor: &mut Cursor<'_>, allowed: &[u8], what: &str) -> Result<u8, ReadError> {
    let byte = cursor.skip_space().filter(|byte| allowed.contains(byte));
    let byte = byte.ok_or_else(|| cursor.expected(what))?;
    cursor.advance(1);
    Ok(byte)
}

/// Places the start and the goal.
#[inline(always)]
fn finish(
    cursor: &mut Cursor<'_>,
    cells: &mut Cells<'_>,
    first_line: u64,
) -> Result<(), ReadError> {
    let family = cells.alphabet.judge.family;
    let planes = &mut *cells.planes;
    planes.index_letters();
    planes.mark = if family.has_hazards() { Mark::Hazard } else { Mark::Portal };
    (planes.start, planes.goal) = match cells.ends {
        _ if family.has_corner_ends() => {
            (Pos::new(0, 0), Some(Pos::new(planes.rows - 1, planes.cols - 1)))
        }
        [Some(start), goal] if goal.is_some() == family.has_goal() => {
            (planes.pos(start), goal.map(|goal| planes.pos(goal)))
        }
        _ => return Err(faults::missing_end(cursor, cells, first_line)),
    };
    Ok(())
}
