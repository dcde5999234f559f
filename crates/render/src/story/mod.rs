//! The facts of one case, from which the terminal view and the pictures are all made.
//!
//! A *time* is the number that a picture writes in a cell. With a hazard it is the minute on the
//! clock, a wait included. Without one it is the cost so far, as in a student's distance array.

mod best_try;
mod breach;
mod conclusion;
mod ending;
mod moves;
mod obstacle;
mod regions;
mod route;
mod size;

use gridescape_core::search::{Course, NEVER, Search, Trace, TraceStep, hazard_minutes};
use gridescape_core::{Answer, Canvas, Cell, Distance, Finish, Grid, Offset, Pos, Question, Rules};
use gridescape_io::Judge;

pub(crate) use self::breach::{BrokenRule, RouteBreach};
pub(crate) use self::ending::{Conclusion, Loss, Obstacle};
pub(crate) use self::moves::{Heading, RouteMove};
pub(crate) use self::regions::Division;
pub use self::size::TooLargeToExplain;

/// What happens in one case.
#[derive(Clone)]
pub struct Story<'a> {
    pub(crate) problem: &'a Judge,
    /// What the user calls the problem.
    pub(crate) title: String,
    pub(crate) case: &'a Grid,
    /// The number of the case in its file, from 1.
    pub(crate) case_number: u64,
    pub(crate) answer: Answer,
    pub(crate) ending: Conclusion,
    /// The cells stood on, each with its time as its cost: a cheapest route, or else the best try
    /// as far as it is allowed. It may be empty.
    pub(crate) route: Vec<TraceStep>,
    /// What the whole route costs, as the answer counts it.
    pub(crate) total: u32,
    /// The minutes spent on the start.
    pub(crate) wait: u32,
    /// How many cells hold each symbol.
    symbol_counts: [usize; 256],
    /// The first time at which the walker can be on each cell.
    walker: Canvas<Distance>,
    /// The minute at which the hazard takes each cell. Empty if the grid has none.
    hazard: Vec<u32>,
    /// One for each entry of [`Rules::regions`].
    pub(crate) divisions: Vec<Division<'a>>,
    /// The one whose numbers are the times.
    pub(crate) shown_division: usize,
}

impl<'a> Story<'a> {
    /// Searches `case`, which must pass [`Rules::check_size`].
    pub fn new(problem: &'a Judge, case: &'a Grid) -> Result<Self, TooLargeToExplain> {
        let rules = problem.rules();
        let symbol_counts = case.symbol_counts();
        size::check(rules, case, &symbol_counts)?;
        let course = Course::new(rules, case);
        let divide = |regions| Division::new(rules, regions, case);
        let divisions: Vec<Division<'a>> = rules.regions.iter().map(divide).collect();
        let mut trace = match rules.question {
            Question::Regions => Trace {
                answer: Search::default().answer(&course),
                reached: divisions[0].numbers.clone(),
                wait: 0,
                route: Vec::new(),
            },
            Question::Unknown => Trace {
                answer: Answer::Unknown,
                reached: Canvas::filled(case.size(), Distance::UNREACHED),
                wait: 0,
                route: Vec::new(),
            },
            Question::Shortest
            | Question::ShortestRoute
            | Question::AnyRoute
            | Question::YesOrNo
            | Question::ReachAll
            | Question::Table
            | Question::LongestWait => Search::default().trace(&course),
        };
        let (ending, mut route) = conclusion::conclude(&course, &mut trace);
        let total = route.last().map_or(0, |end| end.cost + rules.finish.exit_cost());

        let Trace { answer, reached: mut walker, wait, .. } = trace;
        let mut hazard = Vec::new();
        if rules.has_hazard() {
            for step in &mut route {
                step.cost = best_try::minute_of(rules, wait, step.cost);
            }
            for distance in walker.values_mut() {
                if let Some(cost) = distance.cost() {
                    *distance = Distance(best_try::minute_of(rules, wait, cost));
                }
            }
            let sources = rules.cells_with(case, Cell::Hazard);
            if !sources.is_empty() && ending != Conclusion::Unknown {
                hazard = hazard_minutes(&course, &sources);
            }
        }
        Ok(Self {
            problem,
            title: problem.title.clone(),
            case,
            case_number: 1,
            answer,
            ending,
            route,
            total,
            wait,
            symbol_counts,
            walker,
            hazard,
            divisions,
            shown_division: 0,
        })
    }

    /// Sets the title, for a problem that the user knows from another site.
    #[must_use]
    pub fn with_title(self, title: String) -> Self {
        Self { title, ..self }
    }

    /// Sets the number of the case in its file, from 1, for an answer that repeats it.
    #[must_use]
    pub fn with_case_number(self, case_number: u64) -> Self {
        Self { case_number, ..self }
    }

    pub(crate) fn rules(&self) -> &'a Rules {
        self.problem.rules()
    }

    pub(crate) fn role(&self, at: Pos) -> Cell {
        self.rules().role(self.case.cells[at])
    }

    /// What the input has for `at`.
    pub(crate) fn spelling(&self, at: Pos) -> &'a str {
        self.problem.spelling(self.case.cells[at])
    }

    /// How many cells have a role that `is_wanted`.
    pub(crate) fn count(&self, is_wanted: impl Fn(Cell) -> bool) -> usize {
        let wanted = self.rules().symbols().filter(|&symbol| is_wanted(self.rules().role(symbol)));
        wanted.map(|symbol| self.symbol_counts[symbol.index()]).sum()
    }

    pub(crate) fn portal_count(&self) -> usize {
        self.count(|role| matches!(role, Cell::Portal(_)))
    }

    pub(crate) fn key_count(&self) -> usize {
        self.count(|role| matches!(role, Cell::Key(_)))
    }

    pub(crate) fn door_count(&self) -> usize {
        self.count(|role| matches!(role, Cell::Door(_)))
    }

    /// The most extra moves, if they are limited.
    pub(crate) fn budget(&self) -> Option<u32> {
        Some(self.rules().budget()?.among(&self.case.numbers))
    }

    pub(crate) fn is_start(&self, at: Pos) -> bool {
        self.rules().starts_at(self.case, at)
            && (self.rules().start.is_placed()
                || !matches!(self.role(at), Cell::Wall | Cell::Hazard))
    }

    /// Whether `at` is a goal that a symbol, a corner, a side or coordinates give.
    pub(crate) fn is_goal(&self, at: Pos) -> bool {
        let rules = self.rules();
        if let Finish::Side(side) = rules.finish {
            return self.case.size().is_on_side(at, side) && self.role(at) != Cell::Wall;
        }
        self.role(at) == Cell::Goal || rules.placed_goal(self.case) == Some(at)
    }

    pub(crate) fn starts(&self) -> impl Iterator<Item = Pos> {
        self.case.size().spots().filter(|&at| self.is_start(at))
    }

    pub(crate) fn goals(&self) -> impl Iterator<Item = Pos> {
        self.case.size().spots().filter(|&at| self.is_goal(at))
    }

    /// The first time at which the walker can be on `at`.
    pub(crate) fn walker_time(&self, at: Pos) -> Option<u32> {
        self.walker[at].cost()
    }

    /// The minute at which the hazard takes `at`.
    pub(crate) fn hazard_time(&self, at: Pos) -> Option<u32> {
        let minute = self.hazard.get(self.case.size().index(at))?;
        (*minute != NEVER).then_some(*minute)
    }

    /// Whether a hazard spreads in this grid.
    pub(crate) fn has_hazard(&self) -> bool {
        !self.hazard.is_empty()
    }

    /// The cells that the walker can reach alive.
    pub(crate) fn reachable(&self) -> impl Iterator<Item = Pos> {
        self.case.size().spots().filter(|&at| self.walker_time(at).is_some())
    }

    /// Whether a flood should reach `at`, and does not.
    pub(crate) fn is_left_out(&self, at: Pos) -> bool {
        self.rules().question.is_flood() && self.walker[at] == Distance::UNREACHED
    }

    /// Whether `at` is one move from a cell that the walker reaches, and the hazard takes it first.
    pub(crate) fn is_lost(&self, at: Pos) -> bool {
        let is_reached_by = |offset: &Offset| {
            let back = Offset { layers: -offset.layers, rows: -offset.rows, cols: -offset.cols };
            self.case.size().moved(at, back).is_some_and(|from| self.walker_time(from).is_some())
        };
        self.walker_time(at).is_none()
            && self.hazard_time(at).is_some()
            && self.rules().moves.iter().any(is_reached_by)
    }

    /// The moves of the route.
    pub(crate) fn moves(&self) -> impl Iterator<Item = RouteMove> {
        self.route.windows(2).map(|pair| RouteMove { from: pair[0], to: pair[1] })
    }

    /// The move after the route that the rules do not allow.
    pub(crate) fn failed_move(&self) -> Option<RouteMove> {
        Some(RouteMove { from: *self.route.last()?, to: self.ending.failed_step()? })
    }

    /// The step out of the grid that ends the route.
    pub(crate) fn exit(&self) -> Option<Heading> {
        if self.rules().finish != Finish::Outside || !self.ending.reaches_goal() {
            return None;
        }
        let end = self.route.last()?.at;
        let leads_out = |&offset: &_| self.case.size().moved(end, offset).is_none();
        self.rules().moves.iter().copied().find(leads_out).map(Heading::from)
    }

    /// The cell on which the outcome is decided.
    pub(crate) fn focus(&self) -> Pos {
        if let Some(division) = self.division() {
            return division.focus().unwrap_or_default();
        }
        if let Conclusion::LeavesOut { first, .. } = self.ending {
            return first;
        }
        match self.ending.failed_step().or(self.route.last().copied()) {
            Some(step) => step.at,
            None => self.starts().next().unwrap_or_default(),
        }
    }

    /// The time at which the last new cell is reached.
    pub(crate) fn farthest_time(&self) -> u32 {
        self.walker.values().iter().filter_map(|distance| distance.cost()).max().unwrap_or(0)
    }

    /// The time at which the route ends or fails. With no route, when the search has ended.
    pub(crate) fn decisive_time(&self) -> u32 {
        match (self.ending.failed_step(), self.route.last()) {
            (Some(failed), _) => failed.cost,
            (None, Some(end)) => end.cost + self.rules().finish.exit_cost(),
            (None, None) => self.farthest_time(),
        }
    }

    /// The time that a still picture shows. Where there is no way, it shows all that is reached.
    pub(crate) fn pictured_time(&self) -> u32 {
        if matches!(self.ending, Conclusion::Blocked(_)) {
            return self.decisive_time().max(self.farthest_time());
        }
        self.decisive_time()
    }

    /// When the hazard takes the last cell that the walker could be on, if it ever does.
    pub(crate) fn overrun_time(&self) -> Option<u32> {
        let mut last = None;
        for at in self.reachable() {
            last = last.max(Some(self.hazard_time(at)?));
        }
        last
    }

    /// The first rule that a wrong solver's route breaks, if it breaks one.
    pub(crate) fn first_breach(&self, route: &[TraceStep]) -> Option<RouteBreach> {
        breach::first(&Course::new(self.rules(), self.case), route)
    }
}
