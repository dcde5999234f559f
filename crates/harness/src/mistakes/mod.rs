//! The one catalogue of mistakes. It names a user's bug, measures a suite, fills a package, and
//! shows that the project's own checks can fail.
//!
//! A [`Mistake`] has a name, and one [`WrongSolver`] for each form that it takes in real programs.
//! Most are the right solution of a neighbouring problem: a [`RuleEdit`]. The rest give the general
//! search a [`Flaw`]. A few have no name, only a [`Behaviour`].

mod behaviours;
mod catalogue;
mod flaw;
mod hazard;
mod move_orders;
mod passes;
mod portals;
mod regions;
mod rule_edit;
mod solve;
pub(crate) mod solver_list;

use gridescape_core::search::{ExtraMoveOrder, TraceStep};
use gridescape_core::{Answer, Grid, Model, Offset, Question, Rules};

pub use self::behaviours::Behaviour;
pub use self::catalogue::Mistake;
pub use self::flaw::{Flaw, Kept, Links, PortalPair};
use self::move_orders::usual_orders;
pub use self::regions::Recount;
pub use self::rule_edit::RuleEdit;
use self::solve::FlawedSearch;

/// Every wrong solver that the problem leaves room for. The first of each mistake is its most usual
/// form. A few may still be right on every case that the statement allows.
pub fn wrong_solvers(model: &Model) -> Vec<WrongSolver> {
    let named = Mistake::ALL.iter().flat_map(|mistake| mistake.solvers(model));
    named.chain(behaviours::solvers(model)).collect()
}

/// What a user is told of a wrong solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SolverLabel {
    Named(Mistake),
    Described(Behaviour),
    /// It is made for one experiment, or of two others.
    None,
}

/// A solver that makes a mistake. It takes about as long as the general search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongSolver {
    label: SolverLabel,
    edits: Vec<RuleEdit>,
    flaws: Vec<Flaw>,
    /// The problem's rules after the edits.
    rules: Rules,
    /// The same, asking only for a cost or a table: flaws change those before they are an answer.
    search_rules: Rules,
}

impl WrongSolver {
    /// A solver for the problem with `rules`. Without edits and flaws it is right.
    pub fn new(
        mistake: Option<Mistake>,
        rules: &Rules,
        edits: Vec<RuleEdit>,
        flaws: Vec<Flaw>,
    ) -> Self {
        Self::labelled(mistake.map_or(SolverLabel::None, SolverLabel::Named), rules, edits, flaws)
    }

    fn labelled(label: SolverLabel, rules: &Rules, edits: Vec<RuleEdit>, flaws: Vec<Flaw>) -> Self {
        let mut rules = rules.clone();
        for edit in &edits {
            edit.apply(&mut rules);
        }
        let question = match rules.question {
            Question::ReachAll => Question::Table,
            Question::YesOrNo => Question::Shortest,
            other => other,
        };
        let search_rules = Rules { question, deadline: None, ..rules.clone() };
        Self { label, edits, flaws, rules, search_rules }
    }

    /// The mistake that it makes, if that has a name.
    pub fn mistake(&self) -> Option<Mistake> {
        match self.label {
            SolverLabel::Named(mistake) => Some(mistake),
            SolverLabel::Described(_) | SolverLabel::None => None,
        }
    }

    /// What it does, if it is in the catalogue and has no name.
    pub fn behaviour(&self) -> Option<Behaviour> {
        match self.label {
            SolverLabel::Described(behaviour) => Some(behaviour),
            SolverLabel::Named(_) | SolverLabel::None => None,
        }
    }

    /// The rules that it follows.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What else it does wrong.
    pub fn flaws(&self) -> &[Flaw] {
        &self.flaws
    }

    /// Its answer.
    pub fn answer(&self, case: &Grid) -> Answer {
        self.attempt().answer(case)
    }

    /// The route that it takes, which the true rules may forbid. Empty if it finds none, or if its
    /// answer is not the cost of a route in this grid.
    pub fn route(&self, case: &Grid) -> Vec<TraceStep> {
        self.attempt().route(case)
    }

    /// Whether the judge rejects its answer to `case`.
    pub fn fails_on(&self, case: &Grid, right: &Answer) -> bool {
        self.is_rejected(&self.answer(case), right)
    }

    /// Whether the judge rejects `answer` from it. Some judges accept a route that is not shortest.
    pub fn is_rejected(&self, answer: &Answer, right: &Answer) -> bool {
        let is_detour = right.number().is_some() && answer.number() > right.number();
        let is_allowed =
            self.rules.question == Question::AnyRoute && is_detour && !self.miscounts();
        answer != right && !is_allowed
    }

    /// Whether it finds the right route and counts its steps wrongly.
    pub fn miscounts(&self) -> bool {
        self.flaws.iter().any(|flaw| matches!(flaw, Flaw::OffBy { .. }))
    }

    /// Whether `claim` is its answer `own`. Programs find regions in many orders, so for one that
    /// does not sort their sizes, any order will do.
    pub fn would_say(&self, own: &Answer, claim: &Answer) -> bool {
        let is_unsorted = self.edits.iter().any(|edit| matches!(edit, RuleEdit::SizeOrder(_)));
        let (true, Answer::Numbers(own), Answer::Numbers(claim)) = (is_unsorted, own, claim) else {
            return own == claim;
        };
        let singles = self.rules.measures().filter(|measure| measure.is_number()).count();
        let [own, claim] = [own, claim].map(|numbers| {
            let mut sorted = numbers.clone();
            sorted[singles..].sort_unstable();
            sorted
        });
        own == claim
    }

    /// A solver that makes the mistakes of both, unless they change the same thing differently.
    pub fn with(&self, other: &Self) -> Option<Self> {
        let edits = merged(&self.edits, &other.edits)?;
        let flaws = merged(&self.flaws, &other.flaws)?;
        // An edit sets a value, so making one twice does no harm.
        Some(Self::new(None, &self.rules, edits, flaws))
    }

    /// Whether its answers depend on the order in which it tries its moves.
    pub fn depends_on_move_order(&self) -> bool {
        self.flaws.iter().any(|flaw| flaw.depends_on_move_order())
    }

    /// The same solver with its moves in each order that programs use.
    pub fn reorderings(&self) -> Vec<Self> {
        let mut solvers = Vec::new();
        for (index, moves) in usual_orders(&self.rules.moves).into_iter().enumerate() {
            let mut edits = self.edits.clone();
            edits.push(RuleEdit::MoveOrder(moves));
            let Some(extra) = &self.rules.extra_moves else {
                solvers.push(Self::labelled(self.label, &self.rules, edits, self.flaws.clone()));
                continue;
            };
            let mut orders = vec![ExtraMoveOrder::Last, ExtraMoveOrder::First];
            if Offset::are_same(&extra.moves, &self.rules.moves) {
                orders.insert(0, ExtraMoveOrder::Together);
            } else {
                let mut turned = extra.moves.clone();
                turned.rotate_left(index % extra.moves.len().max(1));
                if index / extra.moves.len().max(1) % 2 == 1 {
                    turned.reverse();
                }
                edits.push(RuleEdit::ExtraMoves(turned));
            }
            for order in orders {
                let flaws = [&self.flaws[..], &[Flaw::ExtraMoves(order)]].concat();
                solvers.push(Self::labelled(self.label, &self.rules, edits.clone(), flaws));
            }
        }
        solvers
    }

    fn attempt(&self) -> FlawedSearch<'_> {
        FlawedSearch { rules: &self.rules, search_rules: &self.search_rules, flaws: &self.flaws }
    }
}

/// Both lists, unless they hold different values of one variant.
fn merged<T: Clone + PartialEq>(first: &[T], second: &[T]) -> Option<Vec<T>> {
    let mut both = first.to_vec();
    for item in second {
        let is_alike = |other: &&T| std::mem::discriminant(*other) == std::mem::discriminant(item);
        match first.iter().find(is_alike) {
            None => both.push(item.clone()),
            Some(alike) if alike == item => {}
            Some(_) => return None,
        }
    }
    Some(both)
}
