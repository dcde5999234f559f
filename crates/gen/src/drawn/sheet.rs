//! What every drawing needs to know, and how a drawing becomes a case of the problem.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use gridescape_core::search::{Course, Search};
use gridescape_core::{
    Amount, Canvas, Direction, Finish, Grid, Landing, Model, Offset, Pos, Promise, Size, Start,
    Symbol,
};

use super::outline::{Outline, Stacking};
use crate::mirror::Mirror;
use crate::numbers::cost_without_deadline;
use crate::palette::{Palette, may_repeat};
use crate::random::random;
use crate::repair::repair;

/// One problem at one size.
pub(super) struct Sheet<'a> {
    pub(super) model: &'a Model,
    pub(super) palette: Palette,
    /// What is left for the drawing inside the frame, where there is one.
    pub(super) size: Size,
    pub(super) seed: u64,
    has_frame: bool,
}

impl<'a> Sheet<'a> {
    /// A drawing that fills the grid.
    pub(super) fn new(model: &'a Model, size: Size, seed: u64) -> Self {
        Self { model, palette: Palette::new(model), size, seed, has_frame: false }
    }

    /// Where the border is a way out, or there is a race, the drawing's goal is only a gate: a
    /// frame of walls is added, with the way out just behind the gate.
    pub(super) fn framed(model: &'a Model, size: Size, seed: u64) -> Self {
        let mut sheet = Self::new(model, size, seed);
        let frame_layers = if model.rules.has_layers { 2 } else { 0 };
        let has_room = size.rows > 2 && size.cols > 2 && size.layers > frame_layers;
        if sheet.wants_frame() && has_room {
            sheet.has_frame = true;
            sheet.size = Size {
                layers: size.layers - frame_layers,
                rows: size.rows - 2,
                cols: size.cols - 2,
            };
        }
        sheet
    }

    pub(super) fn wants_frame(&self) -> bool {
        let rules = &self.model.rules;
        let needs_frame = rules.has_hazard()
            || rules.finish.is_at_border()
            || self.model.has_promise(Promise::WalledBorder);
        needs_frame && !self.has_corner_end() && !self.palette.walls.is_empty()
    }

    pub(super) fn may_have_no_way(&self) -> bool {
        !self.palette.walls.is_empty() && !self.model.has_promise(Promise::WayExists)
    }

    pub(super) fn has_corner_end(&self) -> bool {
        self.model.rules.has_fixed_end()
    }

    pub(super) fn start_may_move(&self) -> bool {
        matches!(self.model.rules.start, Start::Symbol | Start::Given)
    }

    pub(super) fn has_obstacles(&self) -> bool {
        self.palette.obstacle != self.palette.open
    }

    /// What spreads from many cells at once: the hazard, or starts where there may be several.
    pub(super) fn source(&self) -> Option<Symbol> {
        self.palette.hazard.or(self.palette.start).filter(|&symbol| may_repeat(self.model, symbol))
    }

    pub(super) fn has_portal_crowds(&self) -> bool {
        self.palette.portals.first().is_some_and(|&portal| may_repeat(self.model, portal))
            && !self.model.has_promise(Promise::PortalsInPairs)
    }

    /// The least and the most extra moves that a case may allow, if they are limited.
    pub(super) fn budgets(&self) -> Option<RangeInclusive<u32>> {
        Some(match self.model.rules.budget()? {
            Amount::Fixed(budget) => budget..=budget,
            Amount::Given(index) => self.model.bounds.numbers[index].range(self.size),
        })
    }

    /// How many steps of wall no walk with this `budget` gets through.
    pub(super) fn thickness_against(&self, budget: u32) -> usize {
        let rules = &self.model.rules;
        let extra = rules.extra_moves.as_ref();
        let length = |offset: &Offset| (offset.rows.abs() + offset.cols.abs()) as usize;
        let moves = rules.moves.iter().chain(extra.into_iter().flat_map(|extra| &extra.moves));
        let landings = match extra {
            Some(extra) if extra.landing != Landing::Floor => budget as usize,
            _ => 0,
        };
        moves.map(length).max().unwrap_or(1).saturating_mul(landings + 1)
    }

    pub(super) fn filled(&self, symbol: Symbol) -> Outline {
        Outline::new(self.size, |_| symbol)
    }

    pub(super) fn open(&self) -> Outline {
        self.filled(self.palette.open)
    }

    /// The size to draw at, so that the case has `size` once it faces `side`.
    pub(super) fn size_before_turning(size: Size, side: Direction) -> Size {
        match side {
            Direction::Left | Direction::Right => Size { rows: size.cols, cols: size.rows, ..size },
            Direction::Up | Direction::Down => size,
        }
    }

    /// The case, mirrored so that the bottom of `outline` becomes `side`, as far as the ends may move.
    pub(super) fn finish(
        &self,
        outline: &Outline,
        stacking: Stacking,
        side: Direction,
    ) -> Option<Grid> {
        if outline.is_bare {
            return self.as_it_is(outline);
        }
        let mut case = outline.stacked(self.size.layers, stacking, self.palette.obstacle);
        if self.has_frame {
            case = self.with_frame(&case)?;
        }
        self.mark_ends(&mut case)?;
        self.add_promised_keys(&mut case)?;
        self.set_numbers(&mut case, outline.budget);
        if matches!(side, Direction::Up | Direction::Left) && !self.has_corner_end() {
            case = Mirror::Rows.apply(&case);
        }
        if matches!(side, Direction::Left | Direction::Right) {
            case = Mirror::Diagonal.apply(&case);
        }
        let case = repair(self.model, case, &mut random(self.seed, 0))?;
        match outline.lateness {
            Some(lateness) => self.late_by(lateness, case),
            None => Some(case),
        }
    }

    fn as_it_is(&self, outline: &Outline) -> Option<Grid> {
        let Model { rules, bounds, .. } = self.model;
        let stacked = outline.stacked(self.size.layers, Stacking::Copies, self.palette.obstacle);
        let mut case = Grid::new((*stacked.cells).clone());
        case.numbers = bounds.numbers.iter().map(|bounds| bounds.least).collect();
        let lacks_ends = rules.start == Start::Given || rules.finish == Finish::Given;
        (!lacks_ends && !self.has_frame && self.model.admits(&case)).then_some(case)
    }

    /// `case` with only its best route open, if the deadline can be that much too short for it.
    fn late_by(&self, lateness: u32, mut case: Grid) -> Option<Grid> {
        let rules = &self.model.rules;
        let route = Search::default().trace(&Course::new(rules, &case)).route;
        let on_route: HashSet<Pos> = route.iter().map(|step| step.at).collect();
        for at in case.size().spots().filter(|at| !on_route.contains(at)) {
            if case.cells[at] == self.palette.open {
                case.cells[at] = self.palette.obstacle;
            }
        }
        let deadline = rules.deadline?;
        let cost = cost_without_deadline(self.model, &case)?;
        let limit = (cost + u32::from(deadline.strict)).checked_sub(lateness)?;
        if let Amount::Given(index) = deadline.limit {
            case.numbers[index] = limit;
        }
        (deadline.limit.among(&case.numbers) == limit && self.model.admits(&case)).then_some(case)
    }

    fn with_frame(&self, inner: &Grid) -> Option<Grid> {
        let margin = Offset { layers: self.model.rules.has_layers.into(), rows: 1, cols: 1 };
        let Size { layers, rows, cols } = inner.size();
        let size =
            Size { layers: layers + 2 * margin.layers as usize, rows: rows + 2, cols: cols + 2 };
        let mut case = Grid::new(Canvas::filled(size, self.palette.obstacle));
        for (at, &symbol) in inner.size().spots().zip(inner.cells.values()) {
            case.cells[size.moved(at, margin)?] = symbol;
        }
        let gate = inner.given_goal?;
        let outwards = if gate.row == rows - 1 { Direction::Down } else { Direction::Right };
        let way_out = size.moved(size.moved(gate, margin)?, outwards.into())?;
        case.cells[way_out] = self.palette.open;
        case.given_start = size.moved(inner.given_start?, margin);
        case.given_goal = Some(way_out);
        Some(case)
    }

    fn mark_ends(&self, case: &mut Grid) -> Option<()> {
        for (symbol, at) in
            [(self.palette.goal, case.given_goal?), (self.palette.start, case.given_start?)]
        {
            if let Some(symbol) = symbol {
                case.cells[at] = symbol;
            }
        }
        Some(())
    }

    /// Puts a key that must be there at the end of the walk, and its door into a wall, where they
    /// change the drawing least.
    fn add_promised_keys(&self, case: &mut Grid) -> Option<()> {
        let Palette { keys, doors, open, walls, .. } = &self.palette;
        let Some(&key) = keys.first() else { return Some(()) };
        let in_order = self.model.has_promise(Promise::KeysInOrder);
        let is_promised = in_order || !self.model.promises.counts[key.index()].contains(&0);
        if !is_promised || case.symbol_counts()[key.index()] > 0 {
            return Some(());
        }
        let size = case.size();
        let last_with = |case: &Grid, is_wanted: &dyn Fn(Pos) -> bool| {
            (0..case.area()).rev().map(|cell| size.spot(cell)).find(|&at| is_wanted(at))
        };
        let goal = case.given_goal?;
        let is_free = |at: Pos| case.cells[at] == *open && at != goal;
        let has_no_goal = self.model.rules.finish == Finish::Anywhere;
        if let Some(at) = if has_no_goal { Some(goal) } else { last_with(case, &is_free) } {
            case.cells[at] = key;
        }
        if let Some(&door) = doors.first().filter(|_| in_order)
            && let Some(at) = last_with(case, &|at| walls.contains(&case.cells[at]))
        {
            case.cells[at] = door;
        }
        Some(())
    }

    /// The repair brings them within their bounds.
    fn set_numbers(&self, case: &mut Grid, budget: Option<u32>) {
        case.numbers = vec![u32::MAX; self.model.bounds.numbers.len()];
        if let Some(Amount::Given(index)) = self.model.rules.budget() {
            case.numbers[index] = budget.unwrap_or(0);
        }
    }
}
