//! Which wrong solvers there are for a family of grids.

use gridescape_core::{Family, Goal};

use super::quirks::{
    Exits, Forced, Links, Pair, Queue, Quirks, Race, Shelter, Sources, Spread, Steps, Swap,
    Unreached,
};
use super::{Mistake, Variant};

/// Adds a variant with these switches to a list.
macro_rules! add {
    ($list:ident, $mistake:expr, $($field:ident $(: $value:expr)?),*) => {
        $list.push(Variant {
            mistake: $mistake.into(),
            quirks: Quirks { $($field $(: $value)?,)* ..Quirks::default() },
        })
    };
}

/// Every wrong solver that the rules of `family` leave room for. The first of each mistake is its
/// most usual form.
pub fn variants(family: Family) -> Vec<Variant> {
    let mut list = Vec::new();
    if family.has_hazards() {
        hazard_variants(family, &mut list);
    }
    if family.portal_letters() > 0 {
        portal_variants(family, &mut list);
    }
    walk_variants(family, &mut list);
    list
}

fn hazard_variants(family: Family, list: &mut Vec<Variant>) {
    let has_goal = family.has_goal();
    for (mistake, sources) in [
        (Mistake::OneFire, Sources::Last),
        (Mistake::OneFire, Sources::First(1)),
        (Mistake::OneFirePerRow, Sources::FirstOfRow),
        (Mistake::OneFirePerRow, Sources::LastOfRow),
    ] {
        for idle_stops_walker in [false, true] {
            for idle_stops_hazard in [false, true] {
                add!(list, mistake, sources, idle_stops_walker, idle_stops_hazard);
            }
        }
    }
    for spread in [Spread::InTurn, Spread::Overwriting] {
        for idle_stops_hazard in [false, true] {
            add!(list, Mistake::FiresInTurn, spread, idle_stops_hazard);
        }
    }
    add!(list, Mistake::TieAllowed, race: Race::Tie);
    add!(list, Mistake::FireHeadStart, race: Race::HeadStart);
    add!(list, Mistake::FireHeadStart, race: Race::HeadStart, races_on_start: true);
    for unreached in [Unreached::Taken, Unreached::TakenIfAnyHazard] {
        add!(list, Mistake::NeverBurnsAsZero, unreached);
        add!(list, Mistake::NeverBurnsAsZero, unreached, start_stops_hazard: true);
        add!(list, Mistake::NeverBurnsAsZero, unreached, races_on_start: true);
    }
    add!(list, Mistake::FireThroughWalls, spread: Spread::ThroughWalls);
    for idle_stops_walker in [true, false] {
        add!(list, Mistake::FireStandsStill, sources: Sources::None, idle_stops_walker);
    }
    if !has_goal {
        add!(list, Mistake::TieAllowed, race: Race::TieAtEnd);
    }
    if family.rules().goal_is_sheltered() {
        add!(list, Mistake::GoalNotSheltered, shelter: Shelter::Lost);
        add!(list, Mistake::GoalNotSheltered, shelter: Shelter::Crossed);
    }
    for steps in [Steps::Eight].into_iter().chain((0..4).map(Steps::Without)) {
        let mistake = step_mistake(steps);
        add!(list, mistake, walker_steps: steps, hazard_steps: steps);
        add!(list, mistake, hazard_steps: steps);
    }
    add!(list, None, race: Race::OntoSources);
    add!(list, None, sources: Sources::First(2));
}

fn portal_variants(family: Family, list: &mut Vec<Variant>) {
    add!(list, Mistake::PortalCost, other_jump_cost: true);
    add!(list, Mistake::PortalForced, forced: Forced::Mildly);
    add!(list, Mistake::PortalForced, forced: Forced::Harshly);
    for pair in [Pair::FirstTwo, Pair::LastTwo, Pair::FirstAndLast] {
        for rest in [[false, false], [true, false], [false, true], [true, true]] {
            add!(list, Mistake::TwoPortalsOnly, links: Links::Pair(pair, rest));
        }
    }
    add!(list, Mistake::PortalsIgnored, links: Links::Nowhere);
    add!(list, None, links: Links::Couples);
    if family.portal_letters() > 1 {
        add!(list, Mistake::PortalLettersMixed, links: Links::AnyLetter);
        add!(list, None, links: Links::Once);
    }
    if family.has_corner_ends() {
        add!(list, Mistake::StartPortalIgnored, links: Links::NotFromStart);
    }
    if family.rules().jump_minutes() == 0 {
        add!(list, None, queue: Queue::NoSecondLook);
        add!(list, None, queue: Queue::Plain);
    }
}

fn walk_variants(family: Family, list: &mut Vec<Variant>) {
    let to_border = !family.has_goal();
    for offset in if family.rules().goal() == Goal::LeaveGrid { [-1, 1] } else { [1, -1] } {
        add!(list, Mistake::ExitOffByOne, offset);
        if to_border || family.has_corner_ends() {
            add!(list, Mistake::ExitOffByOne, offset, start_is_special: true);
        }
    }
    if to_border {
        for exits in [Exits::NotStart, Exits::StartOnReturn, Exits::NoneIfStartIsOne] {
            add!(list, Mistake::StartOnBorder, exits);
        }
        for side in [1, 3, 0, 2] {
            add!(list, Mistake::MissingSide, exits: Exits::WithoutSide(side));
        }
        add!(list, Mistake::RowsColumnsSwapped, swap: Swap::BorderTest);
    }
    if family.rules().goal() == Goal::LeaveGrid {
        add!(list, None, exits: Exits::LastReached);
    }
    if family.has_corner_ends() {
        add!(list, None, exits: Exits::WalledGoal);
    }
    add!(list, Mistake::RowsColumnsSwapped, swap: Swap::BoundsTest);
    add!(list, Mistake::RowsColumnsSwapped, swap: Swap::Header);
    for walker_steps in [Steps::Eight].into_iter().chain((0..4).map(Steps::Without)) {
        add!(list, step_mistake(walker_steps), walker_steps);
    }
}

fn step_mistake(steps: Steps) -> Mistake {
    if steps == Steps::Eight { Mistake::DiagonalMoves } else { Mistake::MissingDirection }
}
