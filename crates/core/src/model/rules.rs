//! The rules that a problem composes. docs/problem-files.md defines each, and which may be mixed.

use super::{Answer, Grid, Offset, Pos, RegionRules, Size, Symbol};
use crate::Direction;

/// How the walker moves, where a walk begins and ends, and what is asked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// What each symbol means, by [`Symbol::index`].
    pub tiles: Vec<Tile>,
    /// Whether grids have layers. The first and the last are then part of the border.
    pub has_layers: bool,
    /// The usual moves. Each costs what the cell that it enters costs.
    pub moves: Vec<Offset>,
    /// A second list of moves.
    pub extra_moves: Option<ExtraMoves>,
    /// Where a walk begins.
    pub start: Start,
    /// Where it ends.
    pub finish: Finish,
    /// Whether it ends only once every kind of key in the grid is held.
    pub finish_needs_keys: bool,
    /// Whether the cell of the start is paid for too, as when cells are counted and not moves.
    pub counts_start: bool,
    /// How a hazard spreads, if a symbol is one.
    pub hazard: HazardRules,
    /// How portals work, if a symbol is one.
    pub portals: PortalRules,
    /// A greater answer counts as no way.
    pub deadline: Option<Deadline>,
    /// What is asked.
    pub question: Question,
    /// The regions that are asked about. It is empty unless the question is [`Question::Regions`].
    pub regions: Vec<RegionRules>,
}

/// What a symbol means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// What it does.
    pub role: Cell,
    /// What it costs to enter.
    pub cost: u32,
}

/// What a symbol does. Letters count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Open ground.
    Floor,
    /// Stops the usual moves and the hazard.
    Wall,
    /// Open ground on which a walk begins, under [`Start::Symbol`].
    Start,
    /// Open ground on which a walk ends, under [`Finish::Symbol`].
    Goal,
    /// Spreads.
    Hazard,
    /// Open ground that is linked to the other portals with this letter.
    Portal(u8),
    /// Open ground. Whoever stands on it holds this key from then on.
    Key(u8),
    /// Can be entered only with this key.
    Door(u8),
}

/// Jumps, warps, or steps into a wall.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ExtraMoves {
    /// The moves. They pass over anything.
    pub moves: Vec<Offset>,
    /// Where they may end.
    pub landing: Landing,
    /// What one costs, in place of the cost of the cell that it enters.
    pub cost: Option<u32>,
    /// How many a walk may make, if there is a limit.
    pub budget: Option<Amount>,
}

/// Where an extra move may end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Landing {
    /// Where a usual move may.
    Floor,
    /// Only on a wall.
    Walls,
    /// On either.
    Anywhere,
}

/// A number that the rules fix, or that each case gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Amount {
    /// The same in every case.
    Fixed(u32),
    /// This entry of [`Grid::numbers`].
    Given(usize),
}

impl Amount {
    /// Its value, where a case has these `numbers`.
    pub fn among(self, numbers: &[u32]) -> u32 {
        match self {
            Self::Fixed(value) => value,
            Self::Given(index) => numbers[index],
        }
    }
}

/// Where a walk begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Start {
    /// On any cell with [`Cell::Start`].
    Symbol,
    /// On the first cell.
    TopLeft,
    /// On [`Grid::given_start`].
    Given,
    /// On any cell of the outermost row or column in this direction, in any layer.
    Side(Direction),
}

impl Start {
    /// Whether it is one cell that a corner or coordinates give.
    pub const fn is_placed(self) -> bool {
        matches!(self, Self::TopLeft | Self::Given)
    }
}

/// Where a walk ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// On any cell with [`Cell::Goal`].
    Symbol,
    /// On the last cell.
    BottomRight,
    /// On [`Grid::given_goal`].
    Given,
    /// On any cell of the outermost row or column in this direction, in any layer.
    Side(Direction),
    /// On any border cell.
    Border,
    /// On any border cell that is not a start.
    OtherBorder,
    /// With a usual move that ends outside the grid. It costs 1 and is always safe.
    Outside,
    /// On any cell: only the keys matter, or the question has no goal.
    Anywhere,
}

impl Finish {
    /// Whether the goal is a certain cell, symbol or side.
    pub const fn is_a_cell(self) -> bool {
        matches!(self, Self::Symbol | Self::BottomRight | Self::Given | Self::Side(_))
    }

    /// Whether a walk ends on the border, or just beyond it.
    pub const fn is_at_border(self) -> bool {
        matches!(self, Self::Border | Self::OtherBorder | Self::Outside)
    }

    /// What it costs to finish once the walker stands on a goal cell.
    pub const fn exit_cost(self) -> u32 {
        matches!(self, Self::Outside) as u32
    }
}

/// How a hazard spreads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HazardRules {
    /// Its steps.
    pub moves: Vec<Offset>,
    /// How many it takes in a minute.
    pub speed: u32,
    /// What happens when it enters a cell in the same minute as the walker.
    pub tie: Tie,
    /// The symbols besides walls that it never enters.
    pub stopped_by: Vec<Symbol>,
}

/// Whether the walker may enter a cell in the same minute as the hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tie {
    /// No.
    Loses,
    /// Only with the move that ends the walk.
    WinsOnGoal,
    /// Yes.
    Wins,
}

/// How portals work. Each leads to every other with its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PortalRules {
    /// What a jump costs.
    pub cost: u32,
    /// Whether a move onto a portal that leads somewhere must go on with a jump. There is then no
    /// other way to jump, and arriving by a jump forces nothing.
    pub forced: bool,
}

/// The greatest answer that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deadline {
    /// The limit.
    pub limit: Amount,
    /// Whether an answer equal to it is too late.
    pub strict: bool,
}

impl Deadline {
    /// Whether `cost` is in time in `case`.
    pub fn allows(self, cost: u32, case: &Grid) -> bool {
        let limit = self.limit.among(&case.numbers);
        cost < limit || cost == limit && !self.strict
    }
}

/// What is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// The least cost of a walk to a goal.
    Shortest,
    /// That, and the steps of such a walk.
    ShortestRoute,
    /// The steps of any walk to a goal with no more steps than the grid has cells.
    AnyRoute,
    /// Whether there is a walk to a goal.
    YesOrNo,
    /// The cost by which every cell but the walls is reached.
    ReachAll,
    /// The least cost of each cell.
    Table,
    /// The longest wait on the start after which a goal can still be reached.
    LongestWait,
    /// What [`Rules::regions`] says. There is no walk.
    Regions,
    /// Something that these rules cannot express.
    Unknown,
}

impl Question {
    /// Whether the answer holds the steps of a route.
    pub const fn prints_route(self) -> bool {
        matches!(self, Self::ShortestRoute | Self::AnyRoute)
    }

    /// Whether the search spreads over the whole grid, with no goal.
    pub const fn is_flood(self) -> bool {
        matches!(self, Self::ReachAll | Self::Table)
    }
}

impl Rules {
    /// What `symbol` means.
    #[inline]
    pub fn tile(&self, symbol: Symbol) -> Tile {
        self.tiles[symbol.index()]
    }

    /// What `symbol` does.
    #[inline]
    pub fn role(&self, symbol: Symbol) -> Cell {
        self.tile(symbol).role
    }

    /// Every symbol, the simplest first.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone + use<> {
        (0..self.tiles.len()).map(|index| Symbol(index as u8))
    }

    /// The first symbol with `role`.
    pub fn symbol_for(&self, role: Cell) -> Option<Symbol> {
        self.symbols_for(role).next()
    }

    /// Every symbol with `role`.
    pub fn symbols_for(&self, role: Cell) -> impl Iterator<Item = Symbol> + Clone {
        self.symbols().filter(move |&symbol| self.role(symbol) == role)
    }

    /// Whether the start or the goal is a whole side.
    pub fn has_side_as_end(&self) -> bool {
        matches!(self.start, Start::Side(_)) || matches!(self.finish, Finish::Side(_))
    }

    /// Whether the start or the goal is a corner or a side, and so does not move with the cells.
    pub fn has_fixed_end(&self) -> bool {
        self.start == Start::TopLeft || self.finish == Finish::BottomRight || self.has_side_as_end()
    }

    /// Whether a symbol is a hazard.
    pub fn has_hazard(&self) -> bool {
        self.symbol_for(Cell::Hazard).is_some()
    }

    /// How many letters the portals have.
    pub fn portal_letters(&self) -> usize {
        self.tiles.iter().filter(|tile| matches!(tile.role, Cell::Portal(_))).count()
    }

    /// How many kinds of keys there are.
    pub fn key_letters(&self) -> usize {
        self.tiles.iter().filter(|tile| matches!(tile.role, Cell::Key(_))).count()
    }

    /// The limit on extra moves, if there is one.
    pub fn budget(&self) -> Option<Amount> {
        self.extra_moves.as_ref()?.budget
    }

    /// Every number that the rules use: the budget, the deadline and those about regions.
    pub fn amounts(&self) -> impl Iterator<Item = Amount> {
        let of_walk = self.budget().into_iter().chain(self.deadline.map(|deadline| deadline.limit));
        of_walk.chain(self.regions.iter().flat_map(RegionRules::amounts))
    }

    /// The greatest cost of one move or jump, and at least 1.
    pub fn greatest_cost(&self) -> u32 {
        let of_tiles = self.tiles.iter().map(|tile| tile.cost);
        let of_extra_move = self.extra_moves.as_ref().and_then(|extra| extra.cost);
        of_tiles.chain(of_extra_move).chain([self.portals.cost]).fold(1, u32::max)
    }

    /// Whether `at` is on the border of a grid of `size`.
    #[inline]
    pub fn is_on_border(&self, size: Size, at: Pos) -> bool {
        let is_outer = |line: usize, lines: usize| line == 0 || line == lines - 1;
        is_outer(at.row, size.rows)
            || is_outer(at.col, size.cols)
            || self.has_layers && is_outer(at.layer, size.layers)
    }

    /// Whether a walk can end on `at`, or with one move from it, where [`Finish::is_at_border`].
    #[inline]
    pub fn is_exit(&self, size: Size, at: Pos) -> bool {
        match self.finish {
            Finish::Outside => self.moves.iter().any(|&offset| size.moved(at, offset).is_none()),
            _ => self.is_on_border(size, at),
        }
    }

    /// The cell of the start, where a corner or coordinates give it and no symbol does.
    pub fn placed_start(&self, case: &Grid) -> Option<Pos> {
        match self.start {
            Start::Symbol | Start::Side(_) => None,
            Start::TopLeft => Some(Pos::default()),
            Start::Given => case.given_start,
        }
    }

    /// The cell of the goal, where a corner or coordinates give it and no symbol does.
    pub fn placed_goal(&self, case: &Grid) -> Option<Pos> {
        match self.finish {
            Finish::BottomRight => Some(case.size().last()),
            Finish::Given => case.given_goal,
            Finish::Symbol
            | Finish::Side(_)
            | Finish::Border
            | Finish::OtherBorder
            | Finish::Outside
            | Finish::Anywhere => None,
        }
    }

    /// The indices of the cells on which a walk would begin, even if they are walls.
    pub fn starts(&self, case: &Grid) -> Vec<usize> {
        match (self.start, self.placed_start(case)) {
            (_, Some(start)) => vec![case.size().index(start)],
            (Start::Side(side), _) => case.size().cells_on_side(side),
            _ => self.cells_with(case, Cell::Start),
        }
    }

    /// The indices of the goal cells, where [`Finish::is_a_cell`].
    pub fn goals(&self, case: &Grid) -> Vec<usize> {
        match (self.finish, self.placed_goal(case)) {
            (_, Some(goal)) => vec![case.size().index(goal)],
            (Finish::Side(side), _) => case.size().cells_on_side(side),
            _ => self.cells_with(case, Cell::Goal),
        }
    }

    /// The indices of the cells with `role`, in reading order.
    pub fn cells_with(&self, case: &Grid, role: Cell) -> Vec<usize> {
        let mut found = Vec::new();
        if self.symbol_for(role).is_some() {
            for (cell, &symbol) in case.cells.values().iter().enumerate() {
                if self.role(symbol) == role {
                    found.push(cell);
                }
            }
        }
        found
    }

    /// The answer, where the cheapest walk or the whole flood takes `cost`.
    pub fn answer_for_cost(&self, cost: Option<u32>, case: &Grid) -> Answer {
        let is_in_time = |&cost: &u32| self.deadline.is_none_or(|limit| limit.allows(cost, case));
        match cost.filter(is_in_time) {
            None => Answer::NoWay,
            Some(_) if self.question == Question::YesOrNo => Answer::Yes,
            Some(cost) => Answer::Number(cost),
        }
    }
}
