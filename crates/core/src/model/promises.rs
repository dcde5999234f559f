//! Which cases a statement allows: its bounds, and what else it promises.

use std::ops::RangeInclusive;

use super::{
    Answer, Cell, Finish, Grid, ListBounds, Offset, Pos, RegionMap, Rules, Selection, Size, Solver,
    Start, Symbol,
};

/// A problem, apart from how its files are written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    /// What a case means.
    pub rules: Rules,
    /// How large a case may be.
    pub bounds: Bounds,
    /// What else holds for every case.
    pub promises: Promises,
}

/// How large a case may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The number of layers: just 1 unless the rules have layers.
    pub layers: RangeInclusive<usize>,
    /// The number of rows.
    pub rows: RangeInclusive<usize>,
    /// The number of columns.
    pub cols: RangeInclusive<usize>,
    /// The number of cells.
    pub cells: RangeInclusive<usize>,
    /// Whether there are as many rows as columns.
    pub square: bool,
    /// For each entry of [`Grid::numbers`].
    pub numbers: Vec<NumberBounds>,
    /// Where the input lists cells or rectangles in place of the grid.
    pub list: Option<ListBounds>,
}

/// The values that a number of the header may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberBounds {
    /// The least.
    pub least: u32,
    /// The most, or `None` for the number of cells.
    pub most: Option<u32>,
    /// Whether the statement gives no upper end. Then `most` is only the most that is tested.
    pub is_open: bool,
}

impl NumberBounds {
    /// The most with no upper end. Solutions read numbers into an `int`.
    pub const MOST: u32 = i32::MAX as u32;

    /// The values that a case of `size` may have.
    pub fn allowed(self, size: Size) -> RangeInclusive<u32> {
        if self.is_open { self.least..=Self::MOST } else { self.range(size) }
    }

    /// The values that are tested in a case of `size`.
    pub fn range(self, size: Size) -> RangeInclusive<u32> {
        self.least..=self.most.unwrap_or(size.cells() as u32)
    }
}

/// What holds for every case, besides its bounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Promises {
    /// How many cells may hold each symbol, by [`Symbol::index`]. No limit is `usize::MAX`.
    pub counts: Vec<RangeInclusive<usize>>,
    /// For an end with several symbols, how many cells may hold any of them.
    pub ends_together: Vec<(End, RangeInclusive<usize>)>,
    /// What the cell of [`Rules::placed_start`] may hold, the simplest first.
    pub start_on: Vec<Symbol>,
    /// What the cell of [`Rules::placed_goal`] may hold, the simplest first.
    pub goal_on: Vec<Symbol>,
    /// The rest.
    pub others: Vec<Promise>,
}

/// A promise that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    /// The answer is never [`Answer::NoWay`].
    WayExists,
    /// Some cell is not a wall.
    NotAllWalls,
    /// The border is wall but for the goal symbols, which are all on it.
    WalledBorder,
    /// Each portal letter is there twice or not at all.
    PortalsInPairs,
    /// The keys are the first few letters, at least one. Each is there once, and so is its door.
    KeysInOrder,
    /// The start and the goal are different cells.
    DifferentEnds,
    /// The number of regions under the first of [`Rules::regions`].
    RegionCount {
        /// Whether it leaves out the regions that do not count.
        only_counted: bool,
        /// The fewest.
        least: u32,
        /// The most. No limit is `u32::MAX`.
        most: u32,
    },
    /// None of those regions has more cells than this, whether it counts or not.
    RegionSize(u32),
}

/// The start or the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum End {
    Start,
    Goal,
}

impl End {
    /// What its symbols do.
    pub const fn role(self) -> Cell {
        match self {
            Self::Start => Cell::Start,
            Self::Goal => Cell::Goal,
        }
    }
}

/// The first way in which a case is not one that the statement allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants say what the fields are")]
pub enum Breach {
    /// A side, or the number of cells, is out of bounds, or the grid is not square.
    Size,
    /// This entry of [`Grid::numbers`] is out of bounds.
    Number { index: usize },
    /// A symbol is there too often or too seldom.
    Count { symbol: Symbol, count: usize },
    /// The list has too many items or too few.
    ListLength,
    /// The symbols of one end are there too often or too seldom, taken together.
    EndCount { end: End, count: usize },
    /// A given end is outside the grid, or an end is on a symbol that it may not be on.
    End { end: End, at: Pos },
    /// A named promise is broken, at a certain cell if one is to blame.
    Promise { promise: Promise, at: Option<Pos> },
}

impl Bounds {
    /// Whether a grid may have these sides.
    pub fn allow(&self, size: Size) -> bool {
        self.layers.contains(&size.layers)
            && self.rows.contains(&size.rows)
            && self.cols.contains(&size.cols)
            && self.cells.contains(&size.cells())
            && (!self.square || size.rows == size.cols)
    }

    /// The longest sides. A grid cannot have them all at once if the cells are limited too.
    pub fn longest_sides(&self) -> Size {
        Size { layers: *self.layers.end(), rows: *self.rows.end(), cols: *self.cols.end() }
    }

    /// The size of every grid, if the sides are fixed.
    pub fn only_size(&self) -> Option<Size> {
        let is_fixed = |side: &&RangeInclusive<usize>| side.start() == side.end();
        [&self.layers, &self.rows, &self.cols].iter().all(is_fixed).then(|| self.longest_sides())
    }

    /// The most cells in a grid.
    pub fn most_cells(&self) -> usize {
        self.longest_sides().cells().min(*self.cells.end())
    }
}

impl Model {
    /// Whether the statement allows `case`.
    pub fn admits(&self, case: &Grid) -> bool {
        self.check_bounds(case).is_ok() && self.check_promises(case).is_ok()
    }

    /// Checks the sides and the numbers.
    ///
    /// # Errors
    ///
    /// The first that is out of bounds.
    pub fn check_bounds(&self, case: &Grid) -> Result<(), Breach> {
        if !self.bounds.allow(case.size()) {
            return Err(Breach::Size);
        }
        for (index, bounds) in self.bounds.numbers.iter().enumerate() {
            if !case
                .numbers
                .get(index)
                .is_some_and(|value| bounds.allowed(case.size()).contains(value))
            {
                return Err(Breach::Number { index });
            }
        }
        Ok(())
    }

    /// Checks all but the bounds. It solves the case if a way is promised.
    ///
    /// # Errors
    ///
    /// The first promise that is broken.
    pub fn check_promises(&self, case: &Grid) -> Result<(), Breach> {
        self.check_placed_ends(case)?;
        let counts = case.symbol_counts();
        for symbol in self.rules.symbols() {
            let count = counts[symbol.index()];
            if !self.promises.counts[symbol.index()].contains(&count) {
                return Err(Breach::Count { symbol, count });
            }
        }
        for (end, allowed) in &self.promises.ends_together {
            let count = self.rules.symbols_for(end.role()).map(|it| counts[it.index()]).sum();
            if !allowed.contains(&count) {
                return Err(Breach::EndCount { end: *end, count });
            }
        }
        // The length of a list of cells is the count of its symbol.
        if let Some(list) = self.bounds.list.filter(|list| list.has_rectangles) {
            let length = list.items(case).len();
            if !u32::try_from(length).is_ok_and(|it| list.length.range(case.size()).contains(&it)) {
                return Err(Breach::ListLength);
            }
        }
        let is_dear = |promise: &&Promise| **promise == Promise::WayExists;
        let cheap = self.promises.others.iter().filter(|promise| !is_dear(promise));
        for &promise in cheap.chain(self.promises.others.iter().filter(is_dear)) {
            self.check_promise(promise, case, &counts)
                .map_err(|at| Breach::Promise { promise, at })?;
        }
        Ok(())
    }

    /// Checks the ends that a corner or coordinates give.
    ///
    /// # Errors
    ///
    /// The first that is outside the grid, or on a symbol that it may not be on.
    pub fn check_placed_ends(&self, case: &Grid) -> Result<(), Breach> {
        for (end, at, allowed) in [
            (End::Start, self.rules.placed_start(case), &self.promises.start_on),
            (End::Goal, self.rules.placed_goal(case), &self.promises.goal_on),
        ] {
            let Some(at) = at else { continue };
            if !case.size().contains(at) || !allowed.contains(&case.cells[at]) {
                return Err(Breach::End { end, at });
            }
        }
        Ok(())
    }

    /// How many cells may hold a symbol with `role`.
    pub fn allowed_count(&self, role: Cell) -> RangeInclusive<usize> {
        let counts = self.rules.symbols_for(role).map(|it| &self.promises.counts[it.index()]);
        let least: usize = counts.clone().map(|count| *count.start()).sum();
        let most = counts.map(|count| *count.end()).fold(0, usize::saturating_add);
        match self.promises.ends_together.iter().find(|(end, _)| end.role() == role) {
            Some((_, together)) => least.max(*together.start())..=most.min(*together.end()),
            None => least..=most,
        }
    }

    /// Whether the output may have the word for "no way". If not, no message should offer it.
    pub fn may_have_no_way(&self) -> bool {
        let rules = &self.rules;
        if rules.asks_about_regions() || self.has_promise(Promise::WayExists) {
            return false;
        }
        let steps = if rules.has_layers { Offset::six() } else { Offset::four() };
        let has_all = |moves: &[Offset]| moves.iter().all(|step| rules.moves.contains(step));
        // A knight reaches every cell of a board with sides of 4 or more.
        let is_roomy =
            !rules.has_layers && *self.bounds.rows.start().min(self.bounds.cols.start()) >= 4;
        let moves_lead_everywhere = has_all(&steps) || is_roomy && has_all(&Offset::knight());
        let may_lack = |role| self.allowed_count(role).contains(&0);
        let may_lack_an_end = rules.start == Start::Symbol && may_lack(Cell::Start)
            || rules.finish == Finish::Symbol && may_lack(Cell::Goal)
            || rules.finish == Finish::OtherBorder;
        let is_obstacle = |role| matches!(role, Cell::Wall | Cell::Hazard | Cell::Door(_));
        rules.tiles.iter().any(|tile| is_obstacle(tile.role))
            || rules.portals.forced
            || rules.deadline.is_some()
            || !moves_lead_everywhere
            || may_lack_an_end
    }

    /// Whether the statement makes this promise.
    pub fn has_promise(&self, promise: Promise) -> bool {
        self.promises.others.contains(&promise)
    }

    /// The regions of the first of [`Rules::regions`], and the entries that a promise is about.
    pub fn promised_regions(&self, case: &Grid, only_counted: bool) -> (RegionMap, Vec<usize>) {
        let selection = Selection::best(&self.rules, &self.rules.regions[0], case);
        let map = selection.map();
        let mut entries = Vec::from_iter(0..map.regions.len());
        if only_counted {
            let counted = selection.counted(&map);
            entries.retain(|&region| counted[region]);
        }
        (map, entries)
    }

    /// The error is the cell to blame, if one is.
    fn check_promise(
        &self,
        promise: Promise,
        case: &Grid,
        counts: &[usize; 256],
    ) -> Result<(), Option<Pos>> {
        let rules = &self.rules;
        let size = case.size();
        let holds = |is_kept: bool| if is_kept { Ok(()) } else { Err(None) };
        let no_cell_is = |is_wrong: &dyn Fn(Pos, Symbol) -> bool| {
            let culprit = size.spots().find(|&at| is_wrong(at, case.cells[at]));
            culprit.map_or(Ok(()), |at| Err(Some(at)))
        };
        match promise {
            Promise::WayExists => holds(Solver::new().answer(case, rules) != Answer::NoWay),
            Promise::NotAllWalls => {
                holds(case.cells.values().iter().any(|&symbol| rules.role(symbol) != Cell::Wall))
            }
            Promise::WalledBorder => no_cell_is(&|at, symbol| match rules.role(symbol) {
                Cell::Wall => false,
                role => rules.is_on_border(size, at) != (role == Cell::Goal),
            }),
            Promise::PortalsInPairs => no_cell_is(&|_, symbol| {
                matches!(rules.role(symbol), Cell::Portal(_)) && counts[symbol.index()] != 2
            }),
            Promise::KeysInOrder => {
                let count_of = |role| rules.symbol_for(role).map(|symbol| counts[symbol.index()]);
                let letters = 0..rules.key_letters() as u8;
                let used =
                    letters.clone().filter(|&key| count_of(Cell::Key(key)) > Some(0)).count();
                let is_right = |letter: u8| {
                    let wanted = usize::from(usize::from(letter) < used);
                    count_of(Cell::Key(letter)) == Some(wanted)
                        && count_of(Cell::Door(letter)).is_none_or(|doors| doors == wanted)
                };
                holds(used > 0 && letters.clone().all(is_right))
            }
            Promise::RegionCount { only_counted, least, most } => {
                let (_, entries) = self.promised_regions(case, only_counted);
                holds((least..=most).contains(&(entries.len() as u32)))
            }
            Promise::RegionSize(most) => {
                let (map, _) = self.promised_regions(case, false);
                match map.regions.iter().find(|it| it.size > most) {
                    Some(region) => Err(Some(size.spot(region.first as usize))),
                    None => Ok(()),
                }
            }
            Promise::DifferentEnds => {
                let starts = rules.starts(case);
                match rules.goals(case).into_iter().find(|goal| starts.contains(goal)) {
                    Some(both) => Err(Some(size.spot(both))),
                    None => Ok(()),
                }
            }
        }
    }
}
