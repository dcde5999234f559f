//! What a mistake writes its wrong solvers into, with the questions that several of them ask.

use gridescape_core::{
    BorderRule, Cell, Finish, Model, Offset, Promise, Question, Rules, Size, Start, Symbol, Tie,
};

use super::{Behaviour, Flaw, Kept, RuleEdit, SolverLabel, WrongSolver};

/// Some wrong solvers for one problem.
pub(super) struct SolverList<'a> {
    pub(super) model: &'a Model,
    pub(super) rules: &'a Rules,
    label: SolverLabel,
    solvers: Vec<WrongSolver>,
}

/// Whether a grid may hold `role` more than once.
pub(crate) fn allows_several(model: &Model, role: Cell) -> bool {
    let rules = &model.rules;
    role == Cell::Start && matches!(rules.start, Start::Side(_))
        || role == Cell::Goal && matches!(rules.finish, Finish::Side(_))
        || *model.allowed_count(role).end() > 1
}

impl<'a> SolverList<'a> {
    /// What `add` lists. Rules that are not known have no wrong solvers.
    pub(super) fn collect(
        model: &'a Model,
        label: SolverLabel,
        add: impl FnOnce(&mut Self),
    ) -> Vec<WrongSolver> {
        let mut list = Self { model, rules: &model.rules, label, solvers: Vec::new() };
        if model.rules.question != Question::Unknown {
            add(&mut list);
        }
        list.solvers
    }

    /// The solvers that are added from now on have this behaviour.
    pub(super) fn with(&mut self, behaviour: Behaviour) -> &mut Self {
        self.label = SolverLabel::Described(behaviour);
        self
    }

    pub(super) fn add(&mut self, edits: &[RuleEdit], flaws: &[Flaw]) {
        let solver = WrongSolver::labelled(self.label, self.rules, edits.to_vec(), flaws.to_vec());
        self.solvers.push(solver);
    }

    pub(super) fn edit(&mut self, edit: RuleEdit) {
        self.add(&[edit], &[]);
    }

    pub(super) fn flaws(&mut self, flaws: &[Flaw]) {
        self.add(&[], flaws);
    }

    /// The hazards that do not spread may still be in the way.
    pub(super) fn only_some_hazards_spread(&mut self, choices: [Kept; 2]) {
        for kept in choices {
            let only = Flaw::Hazards(kept);
            self.flaws(&[only]);
            self.flaws(&[only, Flaw::HazardsStopEachOther]);
            self.flaws(&[only, Flaw::IdleHazardsStopWalker]);
            self.flaws(&[only, Flaw::IdleHazardsStopWalker, Flaw::HazardsStopEachOther]);
        }
    }

    /// The walker and the hazard often share one list of moves.
    pub(super) fn moves_are(&mut self, moves: Vec<Offset>) {
        let rules = self.rules;
        let walker = RuleEdit::Moves(moves.clone());
        if rules.has_hazard() && Offset::are_same(&rules.moves, &rules.hazard.moves) {
            let hazard = RuleEdit::HazardMoves(moves);
            self.add(&[walker.clone(), hazard.clone()], &[]);
            self.edit(hazard);
        }
        self.edit(walker);
    }

    /// A walk of no moves is often answered apart, and rightly.
    pub(super) fn every_count_is_off_by_one(&mut self) {
        let rules = self.rules;
        if rules.question == Question::YesOrNo {
            return;
        }
        let may_need_no_move = self.ends_may_meet()
            || rules.question.is_flood()
            || matches!(rules.finish, Finish::Border | Finish::Outside);
        let counts_more_than_moves = rules.counts_start || rules.finish == Finish::Outside;
        for amount in if counts_more_than_moves { [-1, 1] } else { [1, -1] } {
            self.flaws(&[Flaw::OffBy { amount, spares_no_move: false }]);
            if may_need_no_move {
                self.flaws(&[Flaw::OffBy { amount, spares_no_move: true }]);
            }
        }
    }

    pub(super) fn allows_several(&self, role: Cell) -> bool {
        allows_several(self.model, role)
    }

    /// Whether more than two portals may share a letter.
    pub(super) fn allows_crowds_of_portals(&self) -> bool {
        self.allows_several(Cell::Portal(0)) && !self.model.has_promise(Promise::PortalsInPairs)
    }

    /// Whether the question is about one walk to a goal.
    pub(super) fn asks_for_a_walk(&self) -> bool {
        !self.rules.question.is_flood() && self.rules.question != Question::LongestWait
    }

    /// Whether the start may be the goal.
    pub(super) fn ends_may_meet(&self) -> bool {
        let has_given_end = self.rules.start == Start::Given || self.rules.finish == Finish::Given;
        self.rules.start != Start::Symbol
            && matches!(self.rules.finish, Finish::BottomRight | Finish::Given)
            && (has_given_end || self.model.bounds.allow(Size::flat(1, 1)))
            && !self.model.has_promise(Promise::DifferentEnds)
    }

    /// Whether the hazard is kept out of the goal, and out of nothing else.
    pub(super) fn goal_is_sheltered(&self) -> bool {
        let rules = self.rules;
        rules.has_hazard()
            && matches!(rules.hazard.stopped_by[..], [only] if rules.role(only) == Cell::Goal)
    }

    pub(super) fn has_a_wall_among(&self, symbols: &[Symbol]) -> bool {
        symbols.iter().any(|&symbol| self.rules.role(symbol) == Cell::Wall)
    }

    pub(super) fn has_different_costs(&self) -> bool {
        let rules = self.rules;
        let open_tiles = rules.tiles.iter().filter(|tile| tile.role != Cell::Wall);
        let mut costs: Vec<u32> = open_tiles.map(|tile| tile.cost).collect();
        costs.extend(rules.extra_moves.as_ref().and_then(|extra| extra.cost));
        if rules.portal_letters() > 0 && !(rules.portals.forced && rules.portals.cost == 0) {
            costs.push(rules.portals.cost);
        }
        costs.iter().any(|&cost| cost != costs[0])
    }

    /// Whether the size of a region matters.
    pub(super) fn counts_cells_of_regions(&self) -> bool {
        self.rules.regions.iter().any(|regions| {
            regions.size.follows_from_cells() && regions.measures.iter().any(|it| it.uses_sizes())
        })
    }

    /// Whether it matters which regions have a border cell.
    pub(super) fn asks_about_border_of_regions(&self) -> bool {
        self.rules.regions.iter().any(|regions| regions.border != BorderRule::Any)
    }

    /// Whether the walker carries keys or a budget.
    pub(super) fn has_state(&self) -> bool {
        self.rules.key_letters() > 0 || self.rules.budget().is_some()
    }

    /// Whether it is one walker against a hazard, and no more.
    pub(super) fn is_plain_race(&self) -> bool {
        self.rules.has_hazard()
            && self.asks_for_a_walk()
            && !self.has_state()
            && self.rules.extra_moves.is_none()
            && self.rules.hazard.tie == Tie::Loses
    }

    /// Whether moves are counted, on a grid with at most a hazard or portals.
    pub(super) fn is_plain_walk(&self) -> bool {
        self.rules.is_plain_walk() && !self.rules.counts_start
    }
}
