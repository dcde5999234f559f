//! A recursive search remembers results that depend on the path that led to them.
//!
//! It keeps off the cells of its own path, so the cost that it finds from a cell holds for that
//! path alone. It then uses that cost for every other path.

use gridescape_core::search::{Course, ExtraMoveOrder, NEVER};
use gridescape_core::{Cell, Landing, Question};
use rustc_hash::FxHashMap;

use super::Evidence;
use crate::mistakes::Flaw;
use crate::mistakes::solver_list::SolverList;

pub(super) const EVIDENCE: Evidence = Evidence::WrongSolvers(solvers);

/// Nobody recurses through a larger grid, and this solver would be slow on it.
const MOST_CELLS: usize = 2000;

fn solvers(list: &mut SolverList) {
    let rules = list.rules;
    let has_room = rules.question == Question::Shortest
        && !rules.has_hazard()
        && rules.portal_letters() + rules.key_letters() == 0
        && list.model.bounds.most_cells() <= MOST_CELLS;
    if has_room {
        list.flaws(&[Flaw::MemoOnPath { asks_memo_first: false }]);
    }
    // The order matters only if a cell on the path can have a result, for another budget.
    if has_room && rules.budget().is_some() {
        list.flaws(&[Flaw::MemoOnPath { asks_memo_first: true }]);
    }
}

/// A cell, and the extra moves that are left.
type State = (usize, u32);

struct OpenCall {
    state: State,
    /// The states to go to with what each move costs, the last first.
    moves: Vec<(State, u32)>,
    best: u32,
}

/// The cost of the walk that it finds, without what the start and the way out cost.
pub(in crate::mistakes) fn cost(
    course: &Course<'_>,
    order: ExtraMoveOrder,
    asks_memo_first: bool,
) -> Option<u32> {
    let &start = course.starts.first()?;
    if course.is_goal[start] {
        return Some(0);
    }
    let call = |state| OpenCall { state, moves: moves_from(course, state, order), best: NEVER };
    let mut memo = FxHashMap::default();
    let mut is_on_path = vec![false; course.case.area()];
    is_on_path[start] = true;
    let mut calls = vec![call((start, course.budget.unwrap_or(0)))];
    loop {
        let top = calls.last_mut()?;
        let Some(&(next, cost)) = top.moves.last() else {
            let OpenCall { state, best, .. } = calls.pop()?;
            is_on_path[state.0] = false;
            memo.insert(state, best);
            if calls.is_empty() {
                return (best != NEVER).then_some(best);
            }
            continue;
        };
        let rest = match memo.get(&next) {
            _ if course.is_goal[next.0] => 0,
            Some(&known) if asks_memo_first || !is_on_path[next.0] => known,
            _ if is_on_path[next.0] => NEVER,
            _ => {
                // The move stays in the list, and finds its result in the memo after this call.
                is_on_path[next.0] = true;
                calls.push(call(next));
                continue;
            }
        };
        top.best = top.best.min(rest.saturating_add(cost));
        top.moves.pop();
    }
}

fn moves_from(
    course: &Course<'_>,
    (cell, left): State,
    order: ExtraMoveOrder,
) -> Vec<(State, u32)> {
    let size = course.case.size();
    let target = |step| Some(size.index(size.moved(size.spot(cell), step)?));
    let is_wall = |cell| course.role(cell) == Cell::Wall;
    let cost_of = |cell: usize| course.rules.tile(course.case.cells[cell]).cost;
    // Each move has its turn: its place in its list, and which list comes first.
    let mut moves = Vec::new();
    for (place, &step) in course.rules.moves.iter().enumerate() {
        if let Some(next) = target(step).filter(|&next| !is_wall(next)) {
            moves.push(((1, place), (next, left), cost_of(next)));
        }
    }
    let left_after = if course.budget.is_some() { left.checked_sub(1) } else { Some(left) };
    if let (Some(extra), Some(left_after)) = (&course.rules.extra_moves, left_after) {
        let list = match order {
            ExtraMoveOrder::First => 0,
            ExtraMoveOrder::Together => 1,
            ExtraMoveOrder::Last => 2,
        };
        let may_land = |&next: &usize| match extra.landing {
            Landing::Floor => !is_wall(next),
            Landing::Walls => is_wall(next),
            Landing::Anywhere => true,
        };
        for (place, &step) in extra.moves.iter().enumerate() {
            if let Some(next) = target(step).filter(may_land) {
                moves.push((
                    (list, place),
                    (next, left_after),
                    extra.cost.unwrap_or(cost_of(next)),
                ));
            }
        }
    }
    moves.retain(|&(_, (next, _), _)| course.closes_at.get(next).is_none_or(|&at| at == NEVER));
    moves.sort_by_key(|&(turn, ..)| turn);
    moves.into_iter().rev().map(|(_, state, cost)| (state, cost)).collect()
}
