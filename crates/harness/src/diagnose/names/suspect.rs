//! What a solution may be: a wrong solver, or two at once.
//!
//! Some mistakes give answers that depend on the order of the moves. Such a suspect has a variant for
//! each usual order. It is *exact* while one variant has given every answer. After that it lives on
//! as a band: each answer must lie between the lowest and the highest of its variants'.

use gridescape_core::{Answer, Cell, Grid, Measure, Question, Rules};

use crate::diagnose::reply::{PrintedRoute, Reply, entries};
use crate::mistakes::{Mistake, WrongSolver};

#[derive(Clone, Debug)]
pub(in crate::diagnose) struct Suspect {
    /// The solvers of the catalogue that it is made of.
    pub(in crate::diagnose) parts: Vec<WrongSolver>,
    variants: Vec<WrongSolver>,
    /// The indices of the variants that have given every answer.
    exact: Vec<usize>,
}

impl Suspect {
    /// One for each of `solvers`.
    pub(super) fn singles(solvers: &[WrongSolver]) -> Vec<Self> {
        let single = |solver: &WrongSolver| Self::new(vec![solver.clone()], variants_of(solver));
        let mut suspects: Vec<Self> = solvers.iter().map(single).collect();
        // Programs that cannot walk over a portal differ in what they do with it afterwards.
        let forced = solvers.iter().filter(|it| it.mistake() == Some(Mistake::PortalForced));
        if let Some(first) = forced.clone().next() {
            suspects.push(Self::new(vec![first.clone()], forced.flat_map(variants_of).collect()));
        }
        suspects
    }

    /// Both mistakes at once, if they go together.
    pub(super) fn pair(first: &WrongSolver, second: &WrongSolver) -> Option<Self> {
        if first.mistake() == second.mistake() {
            return None;
        }
        Some(Self::new(vec![first.clone(), second.clone()], variants_of(&first.with(second)?)))
    }

    fn new(parts: Vec<WrongSolver>, variants: Vec<WrongSolver>) -> Self {
        Self { parts, exact: (0..variants.len()).collect(), variants }
    }

    /// The names of its parts, in order. `None` is a part without one.
    pub(super) fn names(&self) -> Vec<Option<Mistake>> {
        let mut names: Vec<_> = self.parts.iter().map(WrongSolver::mistake).collect();
        names.sort_unstable();
        names
    }

    /// Whether no one variant has given every answer.
    pub(super) fn is_band(&self) -> bool {
        self.exact.is_empty()
    }

    /// The variants that say what it will answer.
    pub(in crate::diagnose) fn predictors(&self) -> &[WrongSolver] {
        self.exact.first().map_or(&self.variants, |&index| &self.variants[index..=index])
    }

    /// For each part, the solvers that it would be without that part.
    pub(super) fn without_each_part(&self, rules: &Rules) -> Vec<Vec<WrongSolver>> {
        match &self.parts[..] {
            [first, second] => vec![variants_of(second), variants_of(first)],
            _ => vec![vec![WrongSolver::new(None, rules, Vec::new(), Vec::new())]],
        }
    }

    /// Takes in a reply, and says whether the suspect is still one.
    pub(super) fn observe(&mut self, reply: &Reply) -> bool {
        if self.is_silent_on(&reply.case) {
            return true;
        }
        self.exact.retain(|&index| gives(&self.variants[index], reply));
        !self.exact.is_empty() || self.variants.len() > 1 && self.predicts(reply)
    }

    /// Whether `reply` is one that it would give.
    pub(super) fn predicts(&self, reply: &Reply) -> bool {
        let predictors = self.predictors();
        let is_in_band = |claim: &Answer| {
            reply.route >= least_route(&predictors[0]) && self.may_answer(&reply.case, claim)
        };
        predictors.iter().any(|solver| gives(solver, reply))
            || predictors.len() > 1 && reply.claim.as_ref().is_some_and(is_in_band)
    }

    /// Whether it must be wrong on `case`, and in a way that none of the `simpler` solvers is.
    pub(super) fn differs_from(
        &self,
        simpler: &[WrongSolver],
        case: &Grid,
        right: &Answer,
    ) -> bool {
        !self.is_silent_on(case)
            && self.predictors().iter().all(|solver| solver.fails_on(case, right))
            && !simpler.iter().any(|solver| self.may_answer(case, &solver.answer(case)))
    }

    /// A program that expects one hazard or one start, or portals in pairs, reads a variable that it
    /// never set when there are fewer. What it does then says nothing either way.
    pub(super) fn is_silent_on(&self, case: &Grid) -> bool {
        self.parts.iter().any(|part| {
            let rules = part.rules();
            match part.mistake() {
                Some(Mistake::OneFire) => rules.cells_with(case, Cell::Hazard).is_empty(),
                Some(Mistake::OneSource) => rules.starts(case).is_empty(),
                Some(Mistake::TwoPortalsOnly) => {
                    let counts = case.symbol_counts();
                    rules.symbols().any(|symbol| {
                        matches!(rules.role(symbol), Cell::Portal(_)) && counts[symbol.index()] == 1
                    })
                }
                // With one region there is no bridge, and a program prints whatever it began with.
                _ => rules.asks_for(Measure::Bridge) && part.answer(case) == Answer::NoWay,
            }
        })
    }

    /// Whether each entry of `answer` is between the lowest and the highest that it may give.
    fn may_answer(&self, case: &Grid, answer: &Answer) -> bool {
        let question = self.variants[0].rules().question;
        let wanted = entries(answer, question);
        let mut has_lower = vec![false; wanted.len()];
        let mut has_higher = vec![false; wanted.len()];
        for solver in self.predictors() {
            let given = entries(&solver.answer(case), question);
            for (index, (given, wanted)) in given.iter().zip(&wanted).enumerate() {
                has_lower[index] |= given <= wanted;
                has_higher[index] |= given >= wanted;
            }
            if !has_lower.contains(&false) && !has_higher.contains(&false) {
                return true;
            }
        }
        false
    }
}

fn variants_of(solver: &WrongSolver) -> Vec<WrongSolver> {
    if solver.depends_on_move_order() { solver.reorderings() } else { vec![solver.clone()] }
}

fn gives(solver: &WrongSolver, reply: &Reply) -> bool {
    let Some(claim) = &reply.claim else { return false };
    let answer = solver.answer(&reply.case);
    let is_any_route = solver.rules().question == Question::AnyRoute;
    solver.would_say(&answer, claim) && reply.route >= least_route(solver)
        || is_any_route && !reply.failed() && !solver.is_rejected(&answer, &reply.right)
}

fn least_route(solver: &WrongSolver) -> PrintedRoute {
    if solver.miscounts() { PrintedRoute::OneStepOff } else { PrintedRoute::Whole }
}
