//! Writes answers.

use std::io::{self, Write};

use gridescape_core::{Answer, Canvas, Direction, Distance, Finish, Grid, Route, Solver, Symbol};

use super::{CHARS, INTS, PACKED, SPACED, STRINGS, push_text, write_grid};
use crate::distance_texts::DistanceTexts;
use crate::problem::{ArgumentKind, EmptyLine, InputForm, Judge, Wording};

impl Judge {
    /// Solves `case`, which has this `number` in its file from 1, and writes what the judge expects.
    ///
    /// # Errors
    ///
    /// Those of `out`, and [`io::ErrorKind::InvalidInput`] if the rules are not known.
    pub fn write_solution(
        &self,
        mut out: impl Write,
        solver: &mut Solver,
        number: u64,
        case: &Grid,
    ) -> io::Result<()> {
        if self.empty_line == Some(EmptyLine::BetweenCases) && number > 1 {
            out.write_all(b"\n")?;
        }
        self.write_solution_alone(&mut out, solver, number, case)?;
        if self.empty_line == Some(EmptyLine::AfterEachCase) {
            out.write_all(b"\n")?;
        }
        Ok(())
    }

    fn write_solution_alone(
        &self,
        mut out: impl Write,
        solver: &mut Solver,
        number: u64,
        case: &Grid,
    ) -> io::Result<()> {
        if !self.rules().question.prints_route() {
            return self.write_given_answer(out, number, &solver.answer(case, self.rules()));
        }
        let is_in_time = |route: &Route| {
            self.rules().deadline.is_none_or(|deadline| deadline.allows(route.minutes(), case))
        };
        match solver.route(case, self.rules()).filter(is_in_time) {
            Some(route) => self.write_route(&mut out, case, &route),
            None => self.write_given_answer(out, number, &Answer::NoWay),
        }
    }

    /// Solves `case` and writes what the judge expects, where that does not hold the case's number.
    ///
    /// # Errors
    ///
    /// As [`Self::write_solution`], and [`io::ErrorKind::InvalidInput`] if the number is needed.
    pub fn write_answer(
        &self,
        out: impl Write,
        solver: &mut Solver,
        case: &Grid,
    ) -> io::Result<()> {
        let Wording { found, no_way, any_wait, .. } = &self.output;
        if self.empty_line == Some(EmptyLine::BetweenCases)
            || [found, no_way, any_wait].iter().any(|words| words.contains(Wording::CASE))
        {
            return Err(self.cannot_write("numbers its answers: use `write_solution`"));
        }
        self.write_solution(out, solver, 1, case)
    }

    /// Writes `answer`, right or wrong, for the case with this `number` from 1. It has no route.
    ///
    /// # Errors
    ///
    /// Those of `out`, and [`io::ErrorKind::InvalidInput`] for [`Answer::Unknown`].
    pub fn write_given_answer(
        &self,
        mut out: impl Write,
        number: u64,
        answer: &Answer,
    ) -> io::Result<()> {
        let words = match answer {
            Answer::Number(_) | Answer::Yes => &self.output.found,
            Answer::NoWay => &self.output.no_way,
            Answer::AnyWait => &self.output.any_wait,
            Answer::Table(table) => return self.write_table(&mut out, table),
            Answer::Numbers(numbers) => return self.write_numbers(&mut out, number, numbers),
            Answer::Grid(cells) => return self.write_changed_grid(&mut out, cells),
            Answer::Unknown => return Err(self.cannot_write("has rules that are not known")),
        };
        let mut digits = itoa::Buffer::new();
        let mut rest = words.as_str();
        while let Some(brace) = rest.bytes().position(|byte| byte == b'{') {
            out.write_all(&rest.as_bytes()[..brace])?;
            let (value, name) = match answer.number() {
                Some(answer) if rest[brace..].starts_with(Wording::ANSWER) => {
                    (u64::from(answer), Wording::ANSWER)
                }
                _ if rest[brace..].starts_with(Wording::CASE) => (number, Wording::CASE),
                _ => return Err(self.cannot_write("has no such answer")),
            };
            out.write_all(digits.format(value).as_bytes())?;
            rest = &rest[brace + name.len()..];
        }
        out.write_all(rest.as_bytes())?;
        out.write_all(b"\n")
    }

    /// Writes that there is a way, its number of steps and their letters.
    fn write_route(&self, out: &mut dyn Write, case: &Grid, route: &Route) -> io::Result<()> {
        let rules = self.rules();
        let step_out = || {
            let last = route.cells().last()?;
            let leads_out = |side: &Direction| {
                let offset = (*side).into();
                rules.moves.contains(&offset) && case.size().moved(last, offset).is_none()
            };
            Direction::ALL.into_iter().find(leads_out)
        };
        let last_step = if rules.finish == Finish::Outside { step_out() } else { None };
        let directions = route.steps().chain(last_step);
        let mut out = io::BufWriter::new(out);
        writeln!(out, "{}\n{}", self.output.found, directions.clone().count())?;
        for direction in directions {
            out.write_all(&[direction.letter()])?;
        }
        out.write_all(b"\n")?;
        out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
    }

    /// Puts one number in the place of each `{answer}`. A list of sizes takes all that are left.
    fn write_numbers(&self, out: &mut dyn Write, case: u64, numbers: &[u32]) -> io::Result<()> {
        let words = self.output.found.replace(Wording::CASE, &case.to_string());
        let pieces: Vec<&str> = words.split(Wording::ANSWER).collect();
        let between = if self.output.one_size_per_line { "\n" } else { " " };
        let places = pieces.len() - 1;
        let mut digits = itoa::Buffer::new();
        let mut text = Vec::new();
        for (index, &value) in numbers.iter().enumerate() {
            push_text(&mut text, if index < places { pieces[index] } else { between });
            push_text(&mut text, digits.format(value));
        }
        // An empty list leaves no blank and no empty line.
        push_text(&mut text, pieces[numbers.len().min(places)].trim_end());
        text.push(b'\n');
        out.write_all(&text)
    }

    /// In the form that the grid has in the input.
    fn write_changed_grid(&self, out: &mut dyn Write, cells: &Canvas<Symbol>) -> io::Result<()> {
        let separators = match &self.input {
            InputForm::Lines(lines) if lines.spaced => SPACED,
            InputForm::Lines(_) => PACKED,
            InputForm::Function(function) => match function.grid_kind() {
                ArgumentKind::Chars => CHARS,
                ArgumentKind::Strings => STRINGS,
                _ => INTS,
            },
        };
        self.write_cells(out, cells.values(), cells.size().cols, separators)
    }

    fn write_table(&self, out: &mut dyn Write, table: &Canvas<Distance>) -> io::Result<()> {
        let separators = if self.function().is_some() { INTS } else { SPACED };
        let separator = separators.between_cells.as_bytes()[0];
        let texts = DistanceTexts::<8>::new(&self.output, separator, table.values().len());
        write_grid(out, table.values(), table.size().cols, separators, |line, distances| {
            texts.push_all(line, distances);
        })
    }
}
