//! A case while it is read. It refuses a start or a goal that is wrong, at the place where it is.

use gridescape_core::{
    Canvas, Cell, End, Finish, Grid, GridCells, Pos, Size, Start, Symbol, TooLarge,
};

use super::runs::Runs;
use super::strictness::Strictness;
use crate::problem::{Axis, Field, InputForm, Judge};
use crate::read::complaint::Complaint;
use crate::read::cursor::Cursor;
use crate::read::error::ReadError;
use crate::read::faults;
use crate::read::planes::PlaneReader;
use crate::read::room_for_cells;
use crate::read::spellings::Spellings;

pub(super) struct Draft<'p> {
    pub(super) problem: &'p Judge,
    pub(super) strictness: Strictness,
    pub(super) spellings: Spellings<'p>,
    /// Where there is one, it reads each grid straight into the case, and the draft has no cells.
    pub(super) planes: Option<PlaneReader<'p>>,
    /// A side is 0 until it is known.
    pub(super) size: Size,
    pub(super) list_length: u64,
    /// The cells of a case that shows no grid.
    unshown: Option<GridCells>,
    runs: Runs,
    cells: Vec<Symbol>,
    given_start: Pos,
    given_goal: Pos,
    numbers: Vec<u32>,
    /// The symbols that a grid may hold only so often. They are in no run.
    tallies: Vec<Tally>,
    /// The cells ahead that are a start or a goal, and so are in no run.
    watched: Vec<(End, usize)>,
}

struct Tally {
    symbol: Symbol,
    count: usize,
    first_index: usize,
}

impl<'p> Draft<'p> {
    pub(super) fn new(problem: &'p Judge, strictness: Strictness) -> Self {
        let spellings = match strictness {
            Strictness::Tolerant => Spellings::tolerant(problem),
            Strictness::Exact => Spellings::exact(problem),
        };
        let is_limited = |symbol: Symbol| {
            is_counted(problem, strictness, symbol)
                && *problem.model.promises.counts[symbol.index()].end() < usize::MAX
        };
        let limited = problem.rules().symbols().filter(|&symbol| is_limited(symbol));
        Self {
            problem,
            strictness,
            size: Size::flat(0, 0),
            list_length: 0,
            unshown: None,
            runs: Runs::new(&spellings, |symbol| !is_limited(symbol)),
            planes: PlaneReader::new(&spellings).filter(|_| strictness == Strictness::Tolerant),
            spellings,
            cells: Vec::new(),
            given_start: Pos::default(),
            given_goal: Pos::default(),
            numbers: vec![0; problem.number_names.len()],
            tallies: limited.map(|symbol| Tally { symbol, count: 0, first_index: 0 }).collect(),
            watched: Vec::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.size = Size::flat(0, 0);
        self.cells.clear();
        self.numbers.fill(0);
        self.watched.clear();
        self.tallies.iter_mut().for_each(|tally| tally.count = 0);
    }

    /// Takes the number that ends at the cursor.
    pub(super) fn set(
        &mut self,
        cursor: &mut Cursor<'_>,
        field: Field,
        value: u64,
    ) -> Result<(), ReadError> {
        let count = usize::try_from(value).unwrap_or(usize::MAX);
        match field {
            Field::Side(Axis::Layer) => self.size.layers = count,
            Field::Side(Axis::Row) => self.size.rows = count,
            Field::Side(Axis::Col) => self.size.cols = count,
            Field::ListLength => self.list_length = value,
            Field::SquareSide => (self.size.rows, self.size.cols) = (count, count),
            Field::Coordinate(end, axis) => {
                // A coordinate below the first wraps around, and so is outside too.
                let coordinate = count.wrapping_sub(self.first_coordinate());
                let at = match end {
                    End::Start => &mut self.given_start,
                    End::Goal => &mut self.given_goal,
                };
                match axis {
                    Axis::Layer => at.layer = coordinate,
                    Axis::Row => at.row = coordinate,
                    Axis::Col => at.col = coordinate,
                }
            }
            Field::Number(index) => {
                self.numbers[index] = u32::try_from(value).map_err(|_| {
                    let name = self.problem.number_names[index].clone();
                    cursor.place().error(Complaint::HugeNumber { name, most: u32::MAX })
                })?;
            }
        }
        Ok(())
    }

    /// Refuses a grid of `size` that could not be searched.
    pub(super) fn check_size(&self, cursor: &mut Cursor<'_>, size: Size) -> Result<(), ReadError> {
        let checked = self.problem.rules().check_size(size, &self.numbers);
        checked.map_err(|limit| {
            cursor.place().error(match limit {
                TooLarge::Cells { most } => Complaint::TooLargeForRules { most },
                TooLarge::Budget { budget, most } => Complaint::TooLargeForBudget { budget, most },
            })
        })
    }

    /// Checks an end that a corner or coordinates place, once they and the sides are known. If its
    /// cell is still to come, that is checked when it does.
    pub(super) fn place_end(&mut self, cursor: &mut Cursor<'_>, end: End) -> Result<(), ReadError> {
        let rules = self.problem.rules();
        let at = match end {
            End::Start if rules.start == Start::TopLeft => Pos::default(),
            End::Start if rules.start == Start::Given => self.given_start,
            End::Goal if rules.finish == Finish::BottomRight => self.size.last(),
            End::Goal if rules.finish == Finish::Given => self.given_goal,
            End::Start | End::Goal => return Ok(()),
        };
        if !self.size.contains(at) {
            let (size, first) = (self.size.to_string(), self.first_coordinate());
            return Err(cursor.place().error(Complaint::EndOutside {
                end: end.into(),
                size,
                first,
            }));
        }
        let index = self.size.index(at);
        match self.unshown.as_ref().map_or(&self.cells[..], |cells| cells.values()).get(index) {
            Some(&symbol) => self.check_under_end(cursor, end, index, symbol),
            None => {
                self.watch(end, index);
                Ok(())
            }
        }
    }

    /// Has the cell with `index` checked as `end` when it comes.
    pub(super) fn watch(&mut self, end: End, index: usize) {
        self.watched.push((end, index));
    }

    /// Takes up to `most` clean cells, each with the separator after it, and returns how many.
    #[inline]
    pub(super) fn take_run(
        &mut self,
        cursor: &mut Cursor<'_>,
        most: usize,
    ) -> Result<usize, ReadError> {
        let before = self.cells.len();
        let mut most = most.min(cursor.ahead(1).len());
        for &(_, index) in &self.watched {
            if index >= before {
                most = most.min(index - before);
            }
        }
        // One more, for the `take_cell` that follows.
        if self.cells.capacity() <= before + most {
            self.check_size(cursor, Size::flat(1, before))?;
            let expected = room_for_cells(self.size.cells(), before).saturating_sub(before);
            self.cells
                .try_reserve(most.max(expected) + 1)
                .map_err(|_| faults::out_of_memory(cursor))?;
        }
        let length = self.runs.take(cursor.ahead(0), most, &mut self.cells);
        cursor.advance(length);
        Ok(self.cells.len() - before)
    }

    /// Takes the cell at the cursor, whatever it is. Returns `false` if none is there.
    #[inline]
    pub(super) fn take_cell(&mut self, cursor: &mut Cursor<'_>) -> Result<bool, ReadError> {
        let Some(token) = self.spellings.peek(cursor) else { return Ok(false) };
        let index = self.cells.len();
        for &(end, watched) in &self.watched {
            if watched == index {
                self.check_under_end(cursor, end, index, token.symbol)?;
            }
        }
        if let Some(tally) = self.tallies.iter_mut().find(|tally| tally.symbol == token.symbol) {
            if tally.count == 0 {
                tally.first_index = index;
            }
            tally.count += 1;
            if tally.count > *self.problem.model.promises.counts[token.symbol.index()].end() {
                let first = spot(self.size, tally.first_index);
                return Err(faults::one_too_many(cursor, self.problem, token.symbol, first));
            }
        }
        self.cells.push(token.symbol);
        cursor.advance(token.length);
        Ok(true)
    }

    /// Takes every cell of a case that shows no grid.
    pub(super) fn take_all(
        &mut self,
        cursor: &mut Cursor<'_>,
        cells: GridCells,
    ) -> Result<(), ReadError> {
        for &(end, index) in &self.watched {
            self.check_under_end(cursor, end, index, cells[index])?;
        }
        self.unshown = Some(cells);
        Ok(())
    }

    /// Refuses the grid from `first_line` to the cursor if it lacks a symbol.
    pub(super) fn check_needed_symbols(
        &self,
        cursor: &mut Cursor<'_>,
        first_line: u64,
    ) -> Result<(), ReadError> {
        for symbol in self.problem.rules().symbols() {
            let least = *self.problem.model.promises.counts[symbol.index()].start();
            if least == 0 || !is_counted(self.problem, self.strictness, symbol) {
                continue;
            }
            let count = match self.tallies.iter().find(|tally| tally.symbol == symbol) {
                Some(tally) => tally.count,
                None => self.cells.iter().filter(|&&cell| cell == symbol).take(least).count(),
            };
            if count < least {
                return Err(faults::too_few(cursor, self.problem, symbol, count, first_line));
            }
        }
        for (end, allowed) in &self.problem.model.promises.ends_together {
            let is_end = |symbol: &&Symbol| self.problem.rules().role(**symbol) == end.role();
            let count = self.cells.iter().filter(is_end).count();
            if !allowed.contains(&count) {
                return Err(cursor
                    .place()
                    .error(Complaint::EndCount { end: (*end).into(), count }));
            }
        }
        Ok(())
    }

    /// Hands over the finished case, and keeps the old one's memory for the next.
    pub(super) fn finish_into(&mut self, case: &mut Grid) {
        if self.planes.is_some() {
            return;
        }
        let rules = self.problem.rules();
        let cells = self.unshown.take().unwrap_or_else(|| {
            Canvas::from_values(self.size, std::mem::take(&mut self.cells)).into()
        });
        self.cells = std::mem::replace(&mut case.cells, cells).into_spare_memory();
        case.given_start = (rules.start == Start::Given).then_some(self.given_start);
        case.given_goal = (rules.finish == Finish::Given).then_some(self.given_goal);
        case.numbers.clone_from(&self.numbers);
    }

    fn check_under_end(
        &self,
        cursor: &mut Cursor<'_>,
        end: End,
        index: usize,
        symbol: Symbol,
    ) -> Result<(), ReadError> {
        if faults::allowed_under(self.problem, end).contains(&symbol) {
            return Ok(());
        }
        Err(faults::end_on_wrong_symbol(cursor, self.problem, end, spot(self.size, index), symbol))
    }

    fn first_coordinate(&self) -> usize {
        match &self.problem.input {
            InputForm::Lines(lines) => lines.coordinates_from,
            InputForm::Function(_) => 0,
        }
    }
}

/// Whether the statement's count of `symbol` is enforced.
fn is_counted(problem: &Judge, strictness: Strictness, symbol: Symbol) -> bool {
    strictness == Strictness::Exact
        || matches!(problem.rules().role(symbol), Cell::Start | Cell::Goal)
}

/// The cell with `index`, even in the first row of an array, whose width is not known yet.
fn spot(size: Size, index: usize) -> Pos {
    if size.cols == 0 { Pos::new(0, index) } else { size.spot(index) }
}
