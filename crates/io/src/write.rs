//! Writes inputs and answers exactly as a judge has them.

use std::borrow::Borrow;
use std::io::{self, ErrorKind, Write};

use gridescape_core::{Grid, Pos, Route, Solver};

use crate::{AnswerForm, Judge, Layout};

impl Judge {
    /// Writes an input file. Sides and case counts may pass the judge's own limits.
    ///
    /// # Errors
    ///
    /// Those of `out`, and [`ErrorKind::InvalidInput`] if the format cannot express the grids: one
    /// is not of the judge's family, or there is no case count and not exactly one grid.
    pub fn write_input(
        &self,
        mut out: impl Write,
        grids: impl IntoIterator<Item: Borrow<Grid>, IntoIter: ExactSizeIterator>,
    ) -> io::Result<()> {
        let refuse = |why| Err(io::Error::new(ErrorKind::InvalidInput, format!("{self} {why}")));
        let grids = grids.into_iter();
        if self.has_case_count() {
            writeln!(out, "{}", grids.len())?;
        } else if grids.len() != 1 {
            return refuse("has exactly one grid in a file");
        }
        let mut line = Vec::new();
        for grid in grids {
            let grid = grid.borrow();
            if !self.family.admits(grid) {
                return refuse("has no way to write this grid");
            }
            let (rows, cols) = (grid.rows(), grid.cols());
            let (head, between, tail) = match self.layout {
                Layout::JsonArray => ("[\"".to_owned(), "\",\"", "\"]\n"),
                Layout::Counted { width_first: true } => (format!("{cols} {rows}\n"), "\n", "\n"),
                _ => (format!("{rows} {cols}\n"), "\n", "\n"),
            };
            out.write_all(head.as_bytes())?;
            for row in 0..rows {
                line.clear();
                line.extend((0..cols).map(|col| self.symbol_at(grid, Pos::new(row, col))));
                line.extend(if row + 1 < rows { between } else { tail }.as_bytes());
                out.write_all(&line)?;
            }
        }
        Ok(())
    }

    /// Solves `grid` and writes what the judge expects for it.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    #[inline]
    pub fn write_answer(
        &self,
        mut out: impl Write,
        solver: &mut Solver,
        grid: &Grid,
    ) -> io::Result<()> {
        if self.answer_form == AnswerForm::Minutes {
            let mut digits = itoa::Buffer::new();
            let minutes = solver.minutes(grid, self.rules());
            out.write_all(minutes.map_or(self.no_way_out, |m| digits.format(m)).as_bytes())?;
            return out.write_all(b"\n");
        }
        match solver.route(grid, self.rules()) {
            Some(route) => write_steps(out, &route),
            None => writeln!(out, "{}", self.no_way_out),
        }
    }
}

fn write_steps(out: impl Write, route: &Route) -> io::Result<()> {
    let mut out = io::BufWriter::new(out);
    writeln!(out, "YES\n{}", route.minutes())?;
    for (from, to) in route.cells().zip(route.cells().skip(1)) {
        out.write_all(match () {
            () if to.row < from.row => b"U",
            () if to.row > from.row => b"D",
            () if to.col < from.col => b"L",
            () => b"R",
        })?;
    }
    out.write_all(b"\n")?;
    out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}
