//! Runs the general search with flaws: on a misread case, a spoilt course, or with a miscounted result.

use std::borrow::Cow;
use std::cell::RefCell;

use gridescape_core::search::{Course, ExtraMoveOrder, Marks, NEVER, Order, Search, TraceStep};
use gridescape_core::{
    Answer, Canvas, Cell, Direction, Distance, Finish, Grid, Pos, Question, Rules, Size, Symbol,
};

use super::catalogue::memo_on_path;
use super::flaw::Flaw;
use super::{hazard, passes, portals, regions};

thread_local! {
    /// Millions of tiny cases are solved, and allocating for each would take most of the time.
    static SEARCH: RefCell<Search> = RefCell::default();
}

/// A wrong solver at work.
pub(super) struct FlawedSearch<'a> {
    pub(super) rules: &'a Rules,
    /// The same, asking only for a cost, a table or a wait.
    pub(super) search_rules: &'a Rules,
    pub(super) flaws: &'a [Flaw],
}

impl FlawedSearch<'_> {
    pub(super) fn answer(&self, case: &Grid) -> Answer {
        let Some(misread) = self.misread(case) else { return Answer::NoWay };
        if self.rules.asks_about_regions() {
            return match regions::answer(self.rules, self.flaws, &misread) {
                Answer::Grid(cells) => {
                    Answer::Grid(Canvas::from_values(case.size(), cells.into_values()))
                }
                other => other,
            };
        }
        let course = self.course(&misread);
        match self.rules.question {
            Question::Shortest
            | Question::ShortestRoute
            | Question::AnyRoute
            | Question::YesOrNo => {
                let cost = self.walk(&course).and_then(|cost| {
                    let has_no_move = course.starts.iter().any(|&start| course.is_goal[start]);
                    self.miscounted(cost, has_no_move && course.needed_keys == 0)
                });
                self.rules.answer_for_cost(cost, case)
            }
            Question::ReachAll => {
                let cost = self.time_to_reach_all(&course);
                self.rules
                    .answer_for_cost(cost.and_then(|cost| self.miscounted(cost, cost == 0)), case)
            }
            Question::Table => Answer::Table(self.printed_table(&course, case)),
            Question::LongestWait => match self.with_search(|search| search.answer(&course)) {
                Answer::Number(wait) => {
                    self.miscounted(wait, false).map_or(Answer::NoWay, Answer::Number)
                }
                other => other,
            },
            Question::Regions | Question::Unknown => Answer::Unknown,
        }
    }

    pub(super) fn route(&self, case: &Grid) -> Vec<TraceStep> {
        let has_no_route = |flaw: &Flaw| {
            matches!(
                flaw,
                Flaw::HeaderSwapped
                    | Flaw::OneCellATurn { .. }
                    | Flaw::LastExitWins
                    | Flaw::MemoOnPath { .. }
            )
        };
        match self.misread(case).filter(|_| !self.rules.asks_about_regions()) {
            Some(case) if !self.flaws.iter().any(has_no_route) => {
                let course = self.course(&case);
                if self.has(Flaw::RouteThenHazard) {
                    return self.route_ignoring_hazard(&course);
                }
                self.with_search(|search| search.trace(&course)).route
            }
            _ => Vec::new(),
        }
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    fn with_search<T>(&self, run: impl FnOnce(&mut Search) -> T) -> T {
        SEARCH.with_borrow_mut(|search| {
            (search.order, search.marks) = (Order::default(), Marks::default());
            search.extra_moves = ExtraMoveOrder::default();
            for &flaw in self.flaws {
                match flaw {
                    Flaw::Order(order) => search.order = order,
                    Flaw::Marks(marks) => search.marks = marks,
                    Flaw::ExtraMoves(order) => search.extra_moves = order,
                    _ => {}
                }
            }
            run(search)
        })
    }

    /// The case as the solver sees it. `None` if that puts a given end outside the grid.
    fn misread<'c>(&self, case: &'c Grid) -> Option<Cow<'c, Grid>> {
        let mut case = Cow::Borrowed(case);
        if self.has(Flaw::HeaderSwapped) {
            let size = Size { rows: case.size().cols, cols: case.size().rows, ..case.size() };
            if !case.given_start.into_iter().chain(case.given_goal).all(|end| size.contains(end)) {
                return None;
            }
            case.to_mut().cells = Canvas::from_values(size, case.cells.values().to_vec()).into();
        }
        let goal = self.rules.placed_goal(&case);
        let mut start = self.rules.placed_start(&case);
        if self.has(Flaw::GoalBlocksStart) && start == goal {
            start = None;
        }
        for (flaw, end) in [(Flaw::StartNeverBlocked, start), (Flaw::GoalNeverBlocked, goal)] {
            if let Some(end) = end
                && self.has(flaw)
                && self.rules.role(case.cells[end]) == Cell::Wall
            {
                case.to_mut().cells[end] = Symbol::PLAIN;
            }
        }
        Some(case)
    }

    fn course<'c>(&'c self, case: &'c Grid) -> Course<'c> {
        let size = case.size();
        let mut course = Course::without_hazard(self.search_rules, case);
        let all_starts = course.starts.clone();
        for &flaw in self.flaws {
            spoil_goals(&mut course, flaw);
            match flaw {
                Flaw::Starts(kept) => course.starts = kept.of(&all_starts, size.cols),
                Flaw::BudgetOffBy(amount) => {
                    course.budget =
                        course.budget.map(|budget| budget.saturating_add_signed(amount));
                }
                Flaw::Links(links) => portals::relink(&mut course, links),
                _ => {}
            }
        }

        let is_narrowed = self.has(Flaw::BoundsTestSwapped);
        let is_in_bounds = |cell: usize| {
            let shorter_side = size.rows.min(size.cols);
            !is_narrowed || size.spot(cell).row.max(size.spot(cell).col) < shorter_side
        };
        let is_on_a_side = |cell: usize, sides: &[Direction]| {
            sides.iter().any(|&side| size.is_on_side(size.spot(cell), side))
        };
        let mut closed_to_hazard: &[Direction] = &[];
        let mut closed_to_walker: &[Direction] = &[];
        for &flaw in self.flaws {
            match flaw {
                Flaw::HazardAvoids(sides) => closed_to_hazard = sides,
                Flaw::WalkerAvoids(sides) => closed_to_walker = sides,
                _ => {}
            }
        }
        if self.rules.has_hazard() {
            let can_burn = |cell| is_in_bounds(cell) && !is_on_a_side(cell, closed_to_hazard);
            hazard::race(&mut course, self.flaws, &can_burn);
        }
        if !closed_to_walker.is_empty() {
            let closed = (0..size.cells()).filter(|&cell| is_on_a_side(cell, closed_to_walker));
            block(&mut course, closed.collect());
        }
        if is_narrowed {
            block(&mut course, (0..size.cells()).filter(|&cell| !is_in_bounds(cell)).collect());
        }
        if self.has(Flaw::IdleStartsBlock) || self.has(Flaw::NoReturnToStart) {
            block(&mut course, all_starts);
        }
        if self.has(Flaw::LonePortalsBlock) {
            let lone = portals::lone_portals(&course);
            block(&mut course, lone);
        }
        course
    }

    /// The cost of the walk to a goal that the solver finds.
    fn walk(&self, course: &Course<'_>) -> Option<u32> {
        let exit_cost = self.rules.finish.exit_cost();
        let start_cost = u32::from(self.rules.counts_start);
        let is_on_exit = || {
            let unspoilt = Course::without_hazard(course.rules, course.case);
            course.starts.iter().any(|&start| unspoilt.is_goal[start])
        };
        for &flaw in self.flaws {
            match flaw {
                Flaw::NoWayFromExit if is_on_exit() => return None,
                Flaw::OneCellATurn { walker_first } => {
                    let moves = hazard::one_cell_a_turn(course, walker_first)?;
                    return Some(moves + start_cost + exit_cost);
                }
                Flaw::MemoOnPath { asks_memo_first } => {
                    let order = self.with_search(|search| search.extra_moves);
                    let cost = memo_on_path::cost(course, order, asks_memo_first)?;
                    let start_tile = self.rules.tile(course.case.cells[course.starts[0]]);
                    return Some(cost + start_cost * start_tile.cost + exit_cost);
                }
                Flaw::RouteThenHazard => {
                    let route = self.route_ignoring_hazard(course);
                    let closes_at = |at| course.closes_at[course.case.size().index(at)];
                    let is_safe =
                        route.iter().all(|step| step.cost - start_cost < closes_at(step.at));
                    return route.last().filter(|_| is_safe).map(|step| step.cost + exit_cost);
                }
                Flaw::LastExitWins => {
                    let reached = self.with_search(|search| search.trace(course)).reached;
                    let goals = (0..course.case.area()).rev().filter(|&cell| course.is_goal[cell]);
                    return goals
                        .filter_map(|goal| reached[goal].cost())
                        .next()
                        .map(|c| c + exit_cost);
                }
                _ => {}
            }
        }
        let cost = self.with_search(|search| search.answer(course)).number();
        if self.has(Flaw::StartIsExitOnReturn) && is_on_exit() && can_step_away_and_back(course) {
            let on_return = 2 + start_cost + exit_cost;
            return Some(cost.map_or(on_return, |cost| cost.min(on_return)));
        }
        cost
    }

    fn route_ignoring_hazard(&self, course: &Course<'_>) -> Vec<TraceStep> {
        let mut calm = course.clone();
        calm.closes_at.clear();
        if self.has(Flaw::IdleHazardsStopWalker) {
            block(&mut calm, self.rules.cells_with(course.case, Cell::Hazard));
        }
        self.with_search(|search| search.trace(&calm)).route
    }

    fn table(&self, course: &Course<'_>) -> Canvas<Distance> {
        let Answer::Table(mut table) = self.with_search(|search| search.answer(course)) else {
            unreachable!("a flood is searched as a table")
        };
        if self.has(Flaw::SpreadsWithinPass) {
            passes::count(course, &mut table);
        }
        if self.has(Flaw::IdleStartsBlock) {
            for start in self.rules.starts(course.case) {
                table[start] = Distance(0);
            }
        }
        for &flaw in self.flaws {
            for distance in table.values_mut() {
                match (flaw, *distance) {
                    (Flaw::UnreachedIs(cost), Distance::UNREACHED) => *distance = Distance(cost),
                    (Flaw::WallsAreUnreached, Distance::WALL) => *distance = Distance::UNREACHED,
                    _ => {}
                }
            }
        }
        table
    }

    fn time_to_reach_all(&self, course: &Course<'_>) -> Option<u32> {
        let mut last = 0;
        for (cell, &distance) in self.table(course).values().iter().enumerate() {
            // A program looks only at the cells that were waiting.
            if distance != Distance::WALL && course.role(cell) != Cell::Start {
                last = last.max(distance.cost()?);
            }
        }
        Some(last)
    }

    fn printed_table(&self, course: &Course<'_>, case: &Grid) -> Canvas<Distance> {
        let entry = |distance: &Distance| match distance.cost() {
            Some(cost) => self.miscounted(cost, cost == 0).map_or(Distance::UNREACHED, Distance),
            None => *distance,
        };
        Canvas::from_values(case.size(), self.table(course).map(entry).into_values())
    }

    /// `None` stands for no way, which is also what most problems print for -1.
    fn miscounted(&self, mut cost: u32, has_no_move: bool) -> Option<u32> {
        for &flaw in self.flaws {
            match flaw {
                Flaw::OffBy { amount, spares_no_move } if !(spares_no_move && has_no_move) => {
                    cost = cost.checked_add_signed(amount)?;
                }
                Flaw::WhenNothingToDo(amount) if has_no_move => {
                    cost = cost.checked_add_signed(amount?)?
                }
                _ => {}
            }
        }
        Some(cost)
    }
}

fn spoil_goals(course: &mut Course<'_>, flaw: Flaw) {
    let size = course.case.size();
    let mut set_goals = |is_goal: &dyn Fn(Pos) -> bool| {
        course.is_goal = size.spots().map(is_goal).collect();
        if course.rules.finish == Finish::OtherBorder {
            course.starts.iter().for_each(|&start| course.is_goal[start] = false);
        }
    };
    match flaw {
        Flaw::BorderTestSwapped | Flaw::BoundsTestSwapped if course.rules.finish.is_at_border() => {
            let swapped = Size { rows: size.cols, cols: size.rows, ..size };
            set_goals(&|at| course.rules.is_on_border(swapped, at));
        }
        Flaw::SideIsNoExit(missing) => set_goals(&|at| {
            let mut sides = Direction::ALL.into_iter().filter(|&side| side != missing);
            sides.any(|side| size.is_on_side(at, side))
        }),
        Flaw::Goals(kept) => {
            let goals = kept.of(&course.rules.goals(course.case), size.cols);
            set_goals(&|at| goals.contains(&size.index(at)));
        }
        Flaw::StartIsNoExit | Flaw::StartIsExitOnReturn => {
            course.starts.iter().for_each(|&start| course.is_goal[start] = false);
        }
        _ => {}
    }
}

/// Keeps the walker from entering `cells`. It may still begin on one.
fn block(course: &mut Course<'_>, cells: Vec<usize>) {
    course.closes_at.resize(course.case.area(), NEVER);
    for cell in cells {
        let is_start = course.starts.binary_search(&cell).is_ok();
        course.closes_at[cell] = course.closes_at[cell].min(u32::from(is_start));
    }
}

fn can_step_away_and_back(course: &Course<'_>) -> bool {
    let size = course.case.size();
    let is_open_at = |cell: usize, minute: u32| {
        course.role(cell) != Cell::Wall
            && course.closes_at.get(cell).is_none_or(|&end| minute < end)
    };
    course.starts.iter().any(|&start| {
        let mut neighbours =
            course.rules.moves.iter().filter_map(|&m| size.moved(size.spot(start), m));
        is_open_at(start, 2) && neighbours.any(|next| is_open_at(size.index(next), 1))
    })
}
