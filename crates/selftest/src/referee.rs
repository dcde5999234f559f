//! Holds every way of answering a [`Grid`] to the oracle.

use gridescape_core::internal::{Engine, Tuning};
use gridescape_core::search::{Course, Search, answer_regions};
use gridescape_core::verify::{oracle, replay};
use gridescape_core::{Answer, Grid, Pos, Question, Route, Rules, Solver};

/// The oracle goes through all its situations once for each step of the longest walk. Beyond this
/// many cells the general search stands in for it.
const ORACLE_CELLS: usize = 200;
/// The same, where keys, a budget or a wait multiply the situations.
const ORACLE_CELLS_WITH_STATE: usize = 64;

type Solve = dyn Fn(&Rules, &Grid) -> Option<Answer>;

/// The solvers are kept between cases, so that what one case leaves behind can spoil the next.
pub struct Referee {
    search: Search,
    /// As users have it.
    solver: Solver,
    /// For the rules that the engines take.
    tuned: Vec<Tuned>,
    guests: Vec<(String, Box<Solve>)>,
}

struct Tuned {
    name: String,
    tuning: Tuning,
    solver: Solver,
}

/// What everybody found.
#[derive(Clone, Debug)]
pub struct Agreed {
    /// The answer.
    pub answer: Answer,
    /// Whether the oracle was among them.
    pub by_oracle: bool,
}

impl Referee {
    /// Each engine on each instruction set, and each hand-over between engines.
    pub fn thorough() -> Self {
        Self::of(Tuning::every())
    }

    /// For millions of tiny grids: each engine once, on the best instruction set.
    pub fn brief() -> Self {
        let alone = |engine| (format!("{engine:?}").to_lowercase(), Tuning::only(engine));
        let engines = [
            Engine::Batch,
            Engine::OpenGround,
            Engine::Corridor,
            Engine::Detour,
            Engine::Wave,
            Engine::Window,
            Engine::Queue,
        ];
        Self::of(engines.map(alone))
    }

    fn of(tunings: impl IntoIterator<Item = (String, Tuning)>) -> Self {
        let tuned = |(name, tuning)| {
            let mut solver = Solver::new();
            solver.tune(tuning);
            Tuned { name, tuning, solver }
        };
        Self {
            search: Search::default(),
            solver: Solver::new(),
            tuned: tunings.into_iter().map(tuned).collect(),
            guests: Vec::new(),
        }
    }

    /// Adds a solver, which gives `None` for what it does not take. A wrong one shows that the
    /// referee can fail.
    pub fn add(&mut self, name: &str, solve: impl Fn(&Rules, &Grid) -> Option<Answer> + 'static) {
        self.guests.push((name.to_owned(), Box::new(solve)));
    }

    /// The names of the tuned solvers.
    pub fn engines(&self) -> impl Iterator<Item = &str> {
        self.tuned.iter().map(|tuned| tuned.name.as_str())
    }

    /// Compares every answer with the oracle's, and walks every route.
    ///
    /// # Errors
    ///
    /// Who disagrees, and how.
    pub fn check(&mut self, rules: &Rules, case: &Grid) -> Result<Agreed, String> {
        let has_state = rules.key_letters() > 0
            || rules.budget().is_some()
            || rules.question == Question::LongestWait;
        let by_oracle =
            case.area() <= if has_state { ORACLE_CELLS_WITH_STATE } else { ORACLE_CELLS };
        let trace = self.search.trace(&Course::new(rules, case));
        let plain = match rules.asks_about_regions() {
            true => answer_regions(rules, case, |selection| selection.measure(&selection.map())),
            false => trace.answer.clone(),
        };
        let right = if by_oracle { oracle(rules, case) } else { plain.clone() };

        check_answer("the general search", &plain, &right)?;
        check_answer("the solver", &self.solver.answer(case, rules), &right)?;
        for (name, solve) in &self.guests {
            solve(rules, case).map_or(Ok(()), |answer| check_answer(name, &answer, &right))?;
        }
        if !rules.has_goal() {
            return Ok(Agreed { answer: right, by_oracle });
        }

        let least = trace.route.last().map(|step| step.cost + rules.finish.exit_cost());
        if rules.question != Question::LongestWait {
            check_answer("the traced route", &rules.answer_for_cost(least, case), &right)?;
        }
        // A route is given even if it is late.
        let walk = Walk { rules: &Rules { deadline: None, ..rules.clone() }, case, least };
        if least.is_some() {
            walk.check_cells("the general search", trace.route.iter().map(|step| step.at))?;
        }
        walk.check_route("the solver", self.solver.route(case, rules).as_ref())?;
        if rules.is_plain_walk() {
            self.check_engines(rules, &walk, &right)?;
        }
        Ok(Agreed { answer: right, by_oracle })
    }

    fn check_engines(
        &mut self,
        rules: &Rules,
        walk: &Walk<'_>,
        right: &Answer,
    ) -> Result<(), String> {
        let mut routes: Vec<(&str, Option<Route>)> = Vec::new();
        for Tuned { name, tuning, solver } in &mut self.tuned {
            // It would only hand the grid to the queue engine, which has a turn of its own.
            if matches!(tuning.engines, [only] if !only.takes(rules, walk.case)) {
                continue;
            }
            check_answer(name, &solver.answer(walk.case, rules), right)?;
            let engine = name.split_once(',').map_or(name.as_str(), |(engine, _)| engine);
            let route = solver.route(walk.case, rules);
            match routes.iter().find(|(earlier, _)| *earlier == engine) {
                Some((_, same)) if *same == route => {}
                Some(_) => return Err(format!("the route of \"{name}\" depends on the processor")),
                None => {
                    walk.check_route(name, route.as_ref())?;
                    routes.push((engine, route));
                }
            }
        }
        Ok(())
    }
}

fn check_answer(name: &str, answer: &Answer, right: &Answer) -> Result<(), String> {
    if answer == right {
        return Ok(());
    }
    Err(format!("\"{name}\" answers {answer:?}, and {right:?} is right"))
}

/// A case, and the least cost of a walk to its goal.
struct Walk<'a> {
    rules: &'a Rules,
    case: &'a Grid,
    least: Option<u32>,
}

impl Walk<'_> {
    fn check_route(&self, name: &str, route: Option<&Route>) -> Result<(), String> {
        let (stated, least) = (route.map(Route::minutes), self.least);
        if stated != least {
            return Err(format!("the route of \"{name}\" says {stated:?}, and {least:?} is right"));
        }
        route.map_or(Ok(()), |route| self.check_cells(name, route.cells()))
    }

    fn check_cells(&self, name: &str, cells: impl Iterator<Item = Pos>) -> Result<(), String> {
        match (replay(self.case, self.rules, cells), self.least) {
            (Ok(cost), Some(least)) if cost == least => Ok(()),
            (Ok(cost), least) => {
                Err(format!("the route of \"{name}\" takes {cost}, not {least:?}"))
            }
            (Err(fault), _) => Err(format!("the route of \"{name}\": {fault}")),
        }
    }
}
