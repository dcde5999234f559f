//! Writes inputs.

use std::borrow::Borrow;
use std::io::{self, Write};

use gridescape_core::{Cell, End, Grid, Pos, Rectangle, Symbol};

use super::{CHARS, INTS, PACKED, SPACED, STRINGS, push_text};
use crate::problem::{
    ArgumentKind, Body, CaseCount, Field, Function, InputForm, Judge, Lines, List,
};

impl Judge {
    /// Writes an input file. Sides and case counts may exceed the judge's own limits. The cases of
    /// a function follow each other, as in LeetCode's test box.
    ///
    /// # Errors
    ///
    /// Those of `out`, and [`io::ErrorKind::InvalidInput`] if the format cannot express the cases.
    pub fn write_input(
        &self,
        mut out: impl Write,
        cases: impl IntoIterator<Item: Borrow<Grid>, IntoIter: ExactSizeIterator>,
    ) -> io::Result<()> {
        let cases = cases.into_iter();
        match self.case_count {
            CaseCount::One if cases.len() != 1 && self.function().is_none() => {
                return Err(self.cannot_write("has exactly one grid in a file"));
            }
            CaseCount::Counted => writeln!(out, "{}", cases.len())?,
            CaseCount::One | CaseCount::UntilZeros | CaseCount::UntilEnd => {}
        }
        for case in cases {
            self.write_case(&mut out, case.borrow())?;
        }
        if let (CaseCount::UntilZeros, InputForm::Lines(lines)) = (self.case_count, &self.input) {
            writeln!(out, "{}", lines.zeros())?;
        }
        Ok(())
    }

    /// Writes one case, without what stands around the cases of a file.
    ///
    /// # Errors
    ///
    /// As [`Self::write_input`].
    pub fn write_case(&self, out: &mut dyn Write, case: &Grid) -> io::Result<()> {
        let size = case.size();
        if size.layers > 1 && !self.rules().has_layers {
            return Err(self.cannot_write("has no layers"));
        }
        if self.model.bounds.square && size.rows != size.cols {
            return Err(self.cannot_write("has only square grids"));
        }
        if !self.can_spell(case) {
            return Err(self.cannot_write("has no way to write this grid"));
        }
        match &self.input {
            InputForm::Lines(lines) => self.write_lines(out, lines, case),
            InputForm::Function(function) => self.write_arguments(out, function, case),
        }
    }

    /// Whether `case` has only the problem's symbols, and any start and goal that a reader needs.
    fn can_spell(&self, case: &Grid) -> bool {
        let cells = case.cells.values();
        let last = cells.iter().fold(0, |last, symbol| last.max(symbol.0));
        let ends = [Cell::Start, Cell::Goal].map(|role| self.rules().symbol_for(role));
        let is_needed = |symbol: &Symbol| !self.model.promises.counts[symbol.index()].contains(&0);
        usize::from(last) < self.spellings.len()
            && ends.into_iter().flatten().filter(is_needed).all(|symbol| cells.contains(&symbol))
    }

    fn write_lines(&self, out: &mut dyn Write, lines: &Lines, case: &Grid) -> io::Result<()> {
        let items = self.model.bounds.list.map(|list| list.items(case)).unwrap_or_default();
        self.write_fields(out, &lines.header, lines, case, items.len())?;
        match &lines.body {
            Body::Rows | Body::BareRows => self.write_rows(out, lines, case)?,
            Body::List(list) => write_items(out, lines, list, &items)?,
            Body::Nothing => {}
        }
        self.write_fields(out, &lines.footer, lines, case, items.len())
    }

    fn write_rows(&self, out: &mut dyn Write, lines: &Lines, case: &Grid) -> io::Result<()> {
        let size = case.size();
        let separators = if lines.spaced { SPACED } else { PACKED };
        for layer in case.cells.values().chunks(size.rows * size.cols) {
            self.write_cells(out, layer, size.cols, separators)?;
            if lines.empty_line_after_layer {
                out.write_all(b"\n")?;
            }
        }
        Ok(())
    }

    fn write_fields(
        &self,
        out: &mut dyn Write,
        fields: &[Vec<Field>],
        lines: &Lines,
        case: &Grid,
        list_length: usize,
    ) -> io::Result<()> {
        for line in fields {
            for (index, field) in line.iter().enumerate() {
                let value = match field {
                    Field::ListLength => Some(list_length),
                    _ => field.value_in(case, lines.coordinates_from),
                };
                let value = value.ok_or_else(|| self.cannot_write("needs more than this grid"))?;
                write!(out, "{value}{}", if index + 1 < line.len() { ' ' } else { '\n' })?;
            }
        }
        Ok(())
    }

    fn write_arguments(
        &self,
        out: &mut dyn Write,
        function: &Function,
        case: &Grid,
    ) -> io::Result<()> {
        let (cells, cols) = (case.cells.values(), case.size().cols);
        let missing = || self.cannot_write("needs more than this grid");
        for argument in &function.arguments {
            match argument.kind {
                ArgumentKind::Ints => self.write_cells(out, cells, cols, INTS)?,
                ArgumentKind::Chars => self.write_cells(out, cells, cols, CHARS)?,
                ArgumentKind::Strings => self.write_cells(out, cells, cols, STRINGS)?,
                ArgumentKind::Pair(end) => {
                    let given = if end == End::Start { case.given_start } else { case.given_goal };
                    let Pos { row, col, .. } = given.ok_or_else(missing)?;
                    writeln!(out, "[{row},{col}]")?;
                }
                ArgumentKind::Number(index) => {
                    writeln!(out, "{}", case.numbers.get(index).ok_or_else(missing)?)?;
                }
            }
        }
        Ok(())
    }
}

fn write_items(
    out: &mut dyn Write,
    lines: &Lines,
    list: &List,
    items: &[Rectangle],
) -> io::Result<()> {
    let mut text = Vec::new();
    let mut digits = itoa::Buffer::new();
    for &item in items {
        for &field in &list.item {
            push_text(&mut text, digits.format(field.line_of(item) + list.shift(field, lines)));
            text.push(b' ');
        }
        text.pop();
        text.push(b'\n');
    }
    out.write_all(&text)
}
