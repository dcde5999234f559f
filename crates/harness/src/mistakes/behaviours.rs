//! Wrong solvers that are too rare for a name. They keep a neighbouring name from being given
//! wrongly, and a program that answers as one does is told so in a clue.

use gridescape_core::search::Marks;
use gridescape_core::{Cell, Direction, Finish, Model, Promise, Question};
use serde::Serialize;

use super::solver_list::SolverList;
use super::{Flaw, Kept, Links, RuleEdit, SolverLabel, WrongSolver};

/// What a wrong solver without a name does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the messages say what they are")]
pub enum Behaviour {
    TwoHazardsOnly,
    HazardNeverStopped,
    HazardCellsOpen,
    GoalAlwaysOpen,
    OneMarkForAPortal,
    PortalsInCouples,
    NoDeadline,
    LastExitWins,
    GoalNeverBlocked,
    WallsAreUnreached,
    WalkerAvoidsFirstLines,
    WalkerAvoidsLastLines,
    HazardAvoidsFirstLines,
    HazardAvoidsLastLines,
    DoorsOpen,
    NoReturnToStart,
    KeysNotNeeded,
    FirstWayIsKept,
    SpreadsWithinPass,
}

/// `> 0` for `>= 0`.
const FIRST_LINES: &[Direction] = &[Direction::Up, Direction::Left];
/// `< n - 1` for `< n`.
const LAST_LINES: &[Direction] = &[Direction::Down, Direction::Right];

pub(super) fn solvers(model: &Model) -> Vec<WrongSolver> {
    SolverList::collect(model, SolverLabel::None, add_solvers)
}

fn add_solvers(list: &mut SolverList) {
    let rules = list.rules;
    let has_hazard = rules.has_hazard();
    let has_portals = rules.portal_letters() > 0;
    let is_stopped = !rules.hazard.stopped_by.is_empty();
    if list.allows_several(Cell::Hazard) {
        list.with(Behaviour::TwoHazardsOnly).flaws(&[Flaw::Hazards(Kept::First(2))]);
    }
    if has_hazard && is_stopped && !list.goal_is_sheltered() {
        list.with(Behaviour::HazardNeverStopped).edit(RuleEdit::OnlyWallsStopHazard);
    }
    if has_hazard {
        list.with(Behaviour::HazardCellsOpen).flaws(&[Flaw::HazardCellsOpen]);
    }
    if has_hazard && !is_stopped && rules.finish.is_a_cell() {
        list.with(Behaviour::GoalAlwaysOpen).flaws(&[Flaw::GoalAlwaysOpen]);
    }
    if has_portals && rules.portals.forced {
        list.with(Behaviour::OneMarkForAPortal).flaws(&[Flaw::Marks(Marks::FirstPerCell)]);
    }
    if list.allows_crowds_of_portals() {
        list.with(Behaviour::PortalsInCouples).flaws(&[Flaw::Links(Links::Couples)]);
    }
    if rules.deadline.is_some() {
        list.with(Behaviour::NoDeadline).edit(RuleEdit::Deadline(None));
    }
    let asks_for_nearest_exit = rules.finish.is_at_border() && rules.question == Question::Shortest;
    if asks_for_nearest_exit && !rules.has_layers && !list.has_state() {
        list.with(Behaviour::LastExitWins).flaws(&[Flaw::LastExitWins]);
    }
    if list.has_a_wall_among(&list.model.promises.goal_on) {
        list.with(Behaviour::GoalNeverBlocked).flaws(&[Flaw::GoalNeverBlocked]);
    }
    if rules.question == Question::Table && rules.symbol_for(Cell::Wall).is_some() {
        list.with(Behaviour::WallsAreUnreached).flaws(&[Flaw::WallsAreUnreached]);
    }
    if !list.model.has_promise(Promise::WalledBorder) {
        walker_avoids(list.with(Behaviour::WalkerAvoidsFirstLines), FIRST_LINES);
        walker_avoids(list.with(Behaviour::WalkerAvoidsLastLines), LAST_LINES);
        if has_hazard {
            list.with(Behaviour::HazardAvoidsFirstLines).flaws(&[Flaw::HazardAvoids(FIRST_LINES)]);
            list.with(Behaviour::HazardAvoidsLastLines).flaws(&[Flaw::HazardAvoids(LAST_LINES)]);
        }
    }
    if rules.symbol_for(Cell::Door(0)).is_some() {
        list.with(Behaviour::DoorsOpen).edit(RuleEdit::DoorsOpen);
    }
    if rules.key_letters() > 0 {
        list.with(Behaviour::NoReturnToStart).flaws(&[Flaw::NoReturnToStart]);
    }
    if rules.finish_needs_keys && rules.finish != Finish::Anywhere {
        list.with(Behaviour::KeysNotNeeded).edit(RuleEdit::KeysNotNeeded);
    }
    // Where the cell alone decides the cost, the first arrival is the cheapest.
    let has_a_choice = has_portals && !rules.portals.forced || rules.extra_moves.is_some();
    if has_a_choice && list.has_different_costs() {
        list.with(Behaviour::FirstWayIsKept).flaws(&[Flaw::Marks(Marks::FirstPerState)]);
    }
    let has_only_steps = !has_portals && rules.extra_moves.is_none();
    if rules.question.is_flood() && has_only_steps && !list.has_different_costs() {
        list.with(Behaviour::SpreadsWithinPass).flaws(&[Flaw::SpreadsWithinPass]);
    }
}

/// The hazard often shares the walker's test for the bounds.
fn walker_avoids(list: &mut SolverList, sides: &'static [Direction]) {
    list.flaws(&[Flaw::WalkerAvoids(sides)]);
    if list.rules.has_hazard() {
        list.flaws(&[Flaw::WalkerAvoids(sides), Flaw::HazardAvoids(sides)]);
    }
}
