//! Writes inputs and answers exactly as a judge has them.

mod answer;
mod input;

use std::io::{self, ErrorKind, Write};

use gridescape_core::{Grid, Pos, Symbol};

use crate::problem::Judge;

/// What stands around and between the cells of a grid.
#[derive(Clone, Copy)]
struct Separators {
    before_grid: &'static str,
    between_cells: &'static str,
    between_rows: &'static str,
    after_grid: &'static str,
}

const PACKED: Separators =
    Separators { before_grid: "", between_cells: "", between_rows: "\n", after_grid: "\n" };
const SPACED: Separators = Separators { between_cells: " ", ..PACKED };
const INTS: Separators =
    Separators { before_grid: "[[", between_cells: ",", between_rows: "],[", after_grid: "]]\n" };
const CHARS: Separators = Separators {
    before_grid: "[[\"",
    between_cells: "\",\"",
    between_rows: "\"],[\"",
    after_grid: "\"]]\n",
};
const STRINGS: Separators = Separators {
    before_grid: "[\"",
    between_cells: "",
    between_rows: "\",\"",
    after_grid: "\"]\n",
};

impl Judge {
    /// The character that a file has for `at`, or the first of several.
    ///
    /// # Panics
    ///
    /// If `at` is outside the grid.
    pub fn symbol_at(&self, case: &Grid, at: Pos) -> u8 {
        assert!(case.size().contains(at), "{at:?} is outside the grid");
        self.spelling(case.cells[at]).as_bytes()[0]
    }

    fn write_cells(
        &self,
        out: &mut dyn Write,
        cells: &[Symbol],
        cols: usize,
        separators: Separators,
    ) -> io::Result<()> {
        write_grid(out, cells, cols, separators, |line, symbols| {
            for &symbol in symbols {
                push_text(line, self.spelling(symbol));
                push_text(line, separators.between_cells);
            }
        })
    }

    fn cannot_write(&self, why: &str) -> io::Error {
        io::Error::new(ErrorKind::InvalidInput, format!("{self} {why}"))
    }
}

/// Writes a row at a time. `push_cells` puts `between_cells` after each cell, the last one too.
fn write_grid<T>(
    out: &mut dyn Write,
    cells: &[T],
    cols: usize,
    separators: Separators,
    mut push_cells: impl FnMut(&mut Vec<u8>, &[T]),
) -> io::Result<()> {
    let rows = cells.len() / cols;
    let mut line = Vec::from(separators.before_grid);
    for (row, cells) in cells.chunks(cols).enumerate() {
        push_cells(&mut line, cells);
        line.truncate(line.len() - separators.between_cells.len());
        let is_last = row + 1 == rows;
        push_text(&mut line, if is_last { separators.after_grid } else { separators.between_rows });
        out.write_all(&line)?;
        line.clear();
    }
    Ok(())
}

/// Most texts are a byte or none, for which a call to copy memory would take most of the time.
#[inline(always)]
fn push_text(line: &mut Vec<u8>, text: &str) {
    match text.as_bytes() {
        [] => {}
        &[byte] => line.push(byte),
        bytes => line.extend_from_slice(bytes),
    }
}
