//! The way to tell whether a case has each [`Property`].

use gridescape_core::search::{Arrival, ExtraMoveOrder, Marks, NEVER, Order};
use gridescape_core::{
    Answer, Cell, Deadline, Direction, Distance, Offset, Pos, Question, Rules, Tie,
};
use gridescape_io::Judge;
use gridescape_io::text::printable;

use super::facts::Facts;
use super::property::{Property, Toward};
use crate::mistakes::{Flaw, Kept, Links, RuleEdit, WrongSolver};

pub(super) const SIDES: [(Toward, &[Direction]); 6] = [
    (Toward::Up, &[Direction::Up]),
    (Toward::Down, &[Direction::Down]),
    (Toward::Left, &[Direction::Left]),
    (Toward::Right, &[Direction::Right]),
    (Toward::UpOrLeft, &[Direction::Up, Direction::Left]),
    (Toward::DownOrRight, &[Direction::Down, Direction::Right]),
];

/// The way to tell whether a case has a property.
pub(super) struct PropertyTest {
    pub(super) property: Property,
    /// What is true of the other cases, if that is worth saying.
    pub(super) opposite: Option<Property>,
    pub(super) holds: Box<dyn Fn(&Facts) -> bool + Sync>,
}

impl PropertyTest {
    pub(super) fn or(&mut self, opposite: Property) {
        self.opposite = Some(opposite);
    }
}

/// The tests for `problem`. Of two that divide the cases alike, the earlier is the plainer.
/// Those about routes are left out unless the rules are known to hold.
pub(super) fn property_tests(problem: &Judge, follows_the_rules: bool) -> Vec<PropertyTest> {
    let mut list = TestList { rules: problem.rules(), tests: Vec::new() };
    let is_a_walk = !problem.rules().asks_about_regions();
    if is_a_walk {
        list.add_contents();
        list.add_ends();
    } else {
        list.add_regions(follows_the_rules);
    }
    list.add_sides();
    list.add_answers();
    if follows_the_rules && !is_a_walk {
        list.add_directions();
    } else if follows_the_rules {
        list.add_sources();
        list.add_races();
        list.add_portals();
        list.add_keys();
        list.add_costs();
        list.add_directions();
    }
    for (index, name) in problem.number_names.iter().enumerate() {
        for value in [0, 1] {
            let property = Property::NumberIs { name: name.clone(), value };
            list.add(property, move |it| it.case.numbers[index] == value)
                .or(Property::NumberIsNot { name: name.clone(), value });
        }
    }
    for symbol in problem.rules().symbols() {
        let spelling = printable(problem.spelling(symbol));
        let property = Property::ACellIs { symbol: spelling.clone() };
        list.add(property, move |it| it.counts[symbol.index()] > 0)
            .or(Property::NoCellIs { symbol: spelling });
    }
    list.tests
}

pub(super) struct TestList<'a> {
    pub(super) rules: &'a Rules,
    tests: Vec<PropertyTest>,
}

impl TestList<'_> {
    pub(super) fn add(
        &mut self,
        property: Property,
        holds: impl Fn(&Facts) -> bool + Sync + 'static,
    ) -> &mut PropertyTest {
        self.tests.push(PropertyTest { property, opposite: None, holds: Box::new(holds) });
        self.tests.last_mut().expect("one was just added")
    }

    /// Holds where the answer would be another with these flaws.
    fn add_if_flawed(&mut self, property: Property, flaws: &[Flaw]) {
        let solver = WrongSolver::new(None, self.rules, Vec::new(), flaws.to_vec());
        self.add(property, move |it| solver.fails_on(it.case, it.right));
    }

    /// Holds where the answer would be another with this edit of the rules.
    pub(super) fn add_if_edited(&mut self, property: Property, edit: RuleEdit) {
        let solver = WrongSolver::new(None, self.rules, vec![edit], Vec::new());
        self.add(property, move |it| solver.fails_on(it.case, it.right));
    }

    fn add_contents(&mut self) {
        self.add(Property::NoHazard, |it| it.spots_with(Cell::Hazard).is_empty())
            .or(Property::AHazard);
        self.add(Property::NoStart, |it| it.starts().is_empty());
        for (property, role) in [
            (Property::SeveralHazards, Cell::Hazard),
            (Property::SeveralStarts, Cell::Start),
            (Property::SeveralGoals, Cell::Goal),
        ] {
            self.add(property, move |it| it.spots_with(role).len() > 1);
        }
        for (property, role) in
            [(Property::HazardsInOneRow, Cell::Hazard), (Property::StartsInOneRow, Cell::Start)]
        {
            self.add(property, move |it| {
                it.spots_with(role).windows(2).any(|pair| pair[0].row == pair[1].row)
            });
        }
        self.add(Property::APortal, |it| it.counts_of(is_portal).any(|count| count > 0))
            .or(Property::NoPortal);
        self.add(Property::LonePortal, |it| it.counts_of(is_portal).any(|count| count == 1));
        self.add(Property::ThreePortals, |it| it.counts_of(is_portal).any(|count| count > 2));
        self.add(Property::SeveralPortalLetters, |it| {
            it.counts_of(is_portal).filter(|&count| count > 0).count() > 1
        });
        self.add(Property::SeveralKeyKinds, |it| {
            it.counts_of(is_key).filter(|&count| count > 0).count() > 1
        });
        self.add(Property::KeyTwice, |it| it.counts_of(is_key).any(|count| count > 1));
    }

    fn add_ends(&mut self) {
        let is_flood = self.rules.question.is_flood();
        self.add(Property::StartIsWall { is_flood }, |it| {
            it.starts().into_iter().any(|at| it.role_at(at) == Cell::Wall)
        });
        self.add(Property::GoalIsWall, |it| {
            it.rules().placed_goal(it.case).is_some_and(|at| it.role_at(at) == Cell::Wall)
        });
        self.add(Property::StartIsGoal { is_flood }, |it| {
            it.rules().goals(it.case).iter().any(|goal| it.course.starts.contains(goal))
        });
        if self.rules.question == Question::ReachAll {
            self.add(Property::NothingToReach, |it| *it.right == Answer::Number(0));
        }
        self.add(Property::StartOnBorder { is_flood }, |it| {
            it.starts().into_iter().any(|at| it.is_on_border(at))
        })
        .or(Property::NoStartOnBorder);
        self.add(Property::StartOnPortal { is_flood }, |it| it.starts_on_a_portal());
        self.add(Property::GoalOnPortal, |it| {
            it.rules().placed_goal(it.case).is_some_and(|at| is_portal(it.role_at(at)))
        });
        self.add(Property::StartOffDiagonal { is_flood }, |it| {
            it.starts().iter().any(|at| at.row != at.col)
        });
        self.add(Property::HazardOnBorder, |it| {
            it.spots_with(Cell::Hazard).into_iter().any(|at| it.is_on_border(at))
        });
        self.add(Property::HazardNextToStart { is_flood }, |it| {
            let is_next = |at: &Pos| {
                it.starts().iter().any(|to| at.row.abs_diff(to.row) + at.col.abs_diff(to.col) == 1)
            };
            it.spots_with(Cell::Hazard).iter().any(is_next)
        });
        self.add(Property::HazardAfterStart { is_flood }, |it| {
            it.spots_with(Cell::Hazard).last() > it.starts().first()
        });
    }

    fn add_sides(&mut self) {
        const LONG_SIDE: usize = 10;
        self.add(Property::OneCell, |it| it.case.area() == 1);
        self.add(Property::OneRow, |it| it.case.size().rows == 1);
        self.add(Property::OneColumn, |it| it.case.size().cols == 1);
        self.add(Property::OneLine, |it| it.case.size().rows.min(it.case.size().cols) == 1);
        self.add(Property::NotSquare, |it| it.case.size().rows != it.case.size().cols);
        self.add(Property::Tall, |it| it.case.size().rows > it.case.size().cols);
        self.add(Property::Wide, |it| it.case.size().cols > it.case.size().rows);
        self.add(Property::SeveralLayers, |it| it.case.size().layers > 1);
        self.add(Property::LongSide { side: LONG_SIDE }, |it| {
            it.case.size().rows.max(it.case.size().cols) >= LONG_SIDE
        });
    }

    fn add_answers(&mut self) {
        const HIGH_ANSWER: u32 = 10;
        let is_no_way = |it: &Facts| match it.right {
            Answer::Table(table) => table.values().contains(&Distance::UNREACHED),
            other => *other == Answer::NoWay,
        };
        if self.rules.question.is_flood() {
            self.add(Property::CellUnreached, is_no_way).or(Property::AllReached);
        } else if self.rules.question != Question::Unknown {
            self.add(Property::NoWay, is_no_way).or(Property::AWay);
        }
        self.add(Property::AnyWait, |it| *it.right == Answer::AnyWait);
        for answer in [0, 1] {
            self.add(Property::AnswerIs { answer }, move |it| it.right.number() == Some(answer));
        }
        self.add(Property::AnswerAtLeast { answer: HIGH_ANSWER }, |it| {
            it.right.number() >= Some(HIGH_ANSWER)
        });
        if self.rules.question != Question::Unknown {
            self.add(Property::EquallyFar, |it| {
                let distances = it.trace.reached.values().iter();
                let mut costs: Vec<_> = distances.filter_map(|distance| distance.cost()).collect();
                costs.sort_unstable();
                costs.windows(2).any(|pair| pair[0] == pair[1])
            });
        }
    }

    fn add_sources(&mut self) {
        if self.rules.has_hazard() {
            self.add_if_flawed(Property::SecondHazardMatters, &[Flaw::Hazards(Kept::First(1))]);
        }
        self.add_if_flawed(Property::SecondStartMatters, &[Flaw::Starts(Kept::First(1))]);
    }

    fn add_races(&mut self) {
        if !self.rules.has_hazard() {
            return;
        }
        self.add(Property::RouteBeyondHazard, |it| {
            let closes_at = |at| it.course.closes_at[it.case.size().index(at)];
            it.trace.route.iter().any(|step| closes_at(step.at) == NEVER)
        });
        self.add_if_flawed(Property::HazardMatters, &[Flaw::Hazards(Kept::None)]);
        let tie = if self.rules.hazard.tie == Tie::Loses { Tie::Wins } else { Tie::Loses };
        self.add_if_edited(Property::TieMatters, RuleEdit::Tie(tie));
        self.add_if_flawed(Property::JustAhead, &[Flaw::HazardHeadStart]);
        self.add_if_flawed(Property::WallStopsHazard, &[Flaw::HazardThroughWalls]);
        self.add_if_flawed(Property::SafeDetour, &[Flaw::RouteThenHazard]);
        self.add_if_flawed(Property::HazardFirstAtGoal, &[Flaw::GoalAlwaysOpen]);
        if !self.rules.hazard.stopped_by.is_empty() {
            self.add_if_edited(Property::ShelterMatters, RuleEdit::OnlyWallsStopHazard);
        }
    }

    fn add_portals(&mut self) {
        if self.rules.portal_letters() == 0 {
            return;
        }
        self.add_if_flawed(Property::PortalMatters, &[Flaw::Links(Links::Nowhere)]);
        self.add(Property::SeveralJumps, |it| it.steps_by(Arrival::Jump) > 1);
        self.add(Property::PortalUnused, |it| {
            let is_reached = |at: Pos| it.trace.reached[at].cost().is_some();
            !it.trace.route.is_empty()
                && it.steps_by(Arrival::Jump) == 0
                && it.case.size().spots().any(|at| is_reached(at) && is_portal(it.role_at(at)))
        });
        let is_forced = self.rules.portals.forced;
        let property =
            if is_forced { Property::ForcedJumpMatters } else { Property::WalkOverPortal };
        let other_way = RuleEdit::PortalsForced(!is_forced);
        let solver = WrongSolver::new(None, self.rules, vec![other_way], Vec::new());
        // A forced portal under the start does not jump, which is another matter.
        self.add(property, move |it| {
            !it.starts_on_a_portal() && solver.fails_on(it.case, it.right)
        });
    }

    fn add_keys(&mut self) {
        self.add(Property::CellTwice, |it| {
            let route = &it.trace.route;
            (0..route.len()).any(|last| route[..last].iter().any(|step| step.at == route[last].at))
        });
        if self.rules.key_letters() == 0 {
            return;
        }
        self.add(Property::PassesDoor, |it| {
            it.trace.route.iter().any(|step| matches!(it.role_at(step.at), Cell::Door(_)))
        });
        self.add(Property::TakesKey, |it| it.trace.route.last().is_some_and(|step| step.keys != 0));
        self.add(Property::TakesSeveralKeys, |it| {
            it.trace.route.last().is_some_and(|step| step.keys.count_ones() > 1)
        });
        self.add(Property::TakesKeyAgain, |it| {
            let mut moves = it.trace.route.windows(2);
            moves.any(|steps| is_key(it.role_at(steps[1].at)) && steps[0].keys == steps[1].keys)
        });
        self.add_if_edited(Property::DoorMatters, RuleEdit::DoorsOpen);
        self.add_if_flawed(Property::PassesStartAgain, &[Flaw::NoReturnToStart]);
    }

    fn add_costs(&mut self) {
        if self.rules.extra_moves.is_some() {
            self.add_if_edited(Property::ExtraMoveNeeded, RuleEdit::ExtraMoves(Vec::new()));
            self.add(Property::SeveralExtraMoves, |it| it.steps_by(Arrival::ExtraMove) > 1);
        }
        if self.rules.budget().is_some() {
            self.add_if_flawed(Property::LastExtraMoveNeeded, &[Flaw::BudgetOffBy(-1)]);
            self.add_if_flawed(Property::OneMoreExtraMoveHelps, &[Flaw::BudgetOffBy(1)]);
            let hasty = [Flaw::Marks(Marks::FirstPerCell), Flaw::ExtraMoves(ExtraMoveOrder::First)];
            self.add_if_flawed(Property::ExtraMoveNeededLater, &hasty);
        }
        if let Some(deadline) = self.rules.deadline {
            let other = Deadline { strict: !deadline.strict, ..deadline };
            self.add_if_edited(Property::ExactlyInTime, RuleEdit::Deadline(Some(other)));
            self.add_if_edited(Property::TooLate, RuleEdit::Deadline(None));
        }
        let plain_queue = [Flaw::Order(Order::Oldest), Flaw::Marks(Marks::FirstPerState)];
        self.add_if_flawed(Property::CheapestIsNotFirst, &plain_queue);
    }

    fn add_directions(&mut self) {
        type IsInGroup = fn(&Offset) -> bool;
        let groups: [(Toward, IsInGroup); 8] = [
            (Toward::Up, |step| step.rows < 0),
            (Toward::Down, |step| step.rows > 0),
            (Toward::Left, |step| step.cols < 0),
            (Toward::Right, |step| step.cols > 0),
            (Toward::UpOrLeft, |step| step.rows < 0 || step.cols < 0),
            (Toward::Diagonal, |step| step.rows != 0 && step.cols != 0),
            (Toward::EarlierLayer, |step| step.layers < 0),
            (Toward::LaterLayer, |step| step.layers > 0),
        ];
        for (toward, is_in_group) in groups {
            let mut others = self.rules.moves.clone();
            others.retain(|step| !is_in_group(step));
            if others.len() < self.rules.moves.len() {
                self.add_if_edited(Property::MoveNeeded { toward }, RuleEdit::Moves(others));
            }
        }
        if self.rules.question.is_flood() || self.rules.asks_about_regions() {
            return;
        }
        for (side, directions) in SIDES {
            self.add_if_flawed(Property::MustEnter { side }, &[Flaw::WalkerAvoids(directions)]);
            self.add(Property::CanReach { side }, move |it| {
                let size = it.case.size();
                let is_on_side = |at| directions.iter().any(|&way| size.is_on_side(at, way));
                size.spots().any(|at| it.trace.reached[at].cost().is_some() && is_on_side(at))
            });
        }
        self.add(Property::EndsInLine, |it| {
            let ends = it.trace.route.first().zip(it.trace.route.last());
            ends.is_some_and(|(from, to)| from.at.row == to.at.row || from.at.col == to.at.col)
        });
        self.add(Property::RouteTurns, |it| {
            let is_turn = |from: Pos, to: Pos| from.row != to.row && from.col != to.col;
            it.trace.route.windows(3).any(|steps| is_turn(steps[0].at, steps[2].at))
        });
    }
}

fn is_portal(role: Cell) -> bool {
    matches!(role, Cell::Portal(_))
}

fn is_key(role: Cell) -> bool {
    matches!(role, Cell::Key(_))
}
