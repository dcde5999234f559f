//! Walks a wrong solver's route under the real rules, to find where it first breaks one.

use gridescape_core::search::{Arrival, Course, TraceStep};
use gridescape_core::{Cell, Landing, Pos, Question};

use super::moves::RouteMove;
use super::route::role_at;

/// A step that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RouteBreach {
    pub(crate) at: Pos,
    pub(crate) rule: BrokenRule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) enum BrokenRule {
    NotAStart,
    NoSuchMove,
    Wall,
    LockedDoor,
    OverBudget,
    /// The walker is there at this minute, which is too late.
    Hazard {
        minute: u32,
    },
    SkippedJump,
    NotAGoal,
    MissingKey,
}

pub(super) fn first(course: &Course<'_>, route: &[TraceStep]) -> Option<RouteBreach> {
    let size = course.case.size();
    let (start, end) = (route.first()?.at, route.last()?.at);
    if !course.starts.contains(&size.index(start)) {
        return Some(RouteBreach { at: start, rule: BrokenRule::NotAStart });
    }
    let mut walker = Belongings { course, keys: 0, extra_moves: 0 };
    walker.pick_up(start);
    for (minute, pair) in (1..).zip(route.windows(2)) {
        let next = RouteMove { from: pair[0], to: pair[1] };
        if must_jump(course, next.from) && next.to.arrival != Arrival::Jump {
            return Some(RouteBreach { at: next.from.at, rule: BrokenRule::SkippedJump });
        }
        if let Err(rule) = walker.make(next) {
            return Some(RouteBreach { at: next.to.at, rule });
        }
        // A route does not say how long it waits first.
        let knows_minute = course.rules.question != Question::LongestWait;
        let closes_at = course.closing_minute(size.index(next.to.at), walker.keys);
        if knows_minute && minute >= closes_at {
            return Some(RouteBreach { at: next.to.at, rule: BrokenRule::Hazard { minute } });
        }
        walker.pick_up(next.to.at);
    }
    if !course.is_goal[size.index(end)] {
        return Some(RouteBreach { at: end, rule: BrokenRule::NotAGoal });
    }
    let lacks_a_key = course.needed_keys & !walker.keys != 0;
    lacks_a_key.then_some(RouteBreach { at: end, rule: BrokenRule::MissingKey })
}

fn must_jump(course: &Course<'_>, step: TraceStep) -> bool {
    course.rules.portals.forced
        && matches!(step.arrival, Arrival::Move | Arrival::ExtraMove)
        && course.links.group_of(course.case.size().index(step.at)).is_some()
}

/// What the walker really has, whatever the route claims.
struct Belongings<'a> {
    course: &'a Course<'a>,
    keys: u32,
    extra_moves: u32,
}

impl Belongings<'_> {
    fn pick_up(&mut self, at: Pos) {
        if let Cell::Key(letter) = role_at(self.course, at) {
            self.keys |= 1 << letter;
        }
    }

    fn make(&mut self, next: RouteMove) -> Result<(), BrokenRule> {
        let rules = self.course.rules;
        let role = role_at(self.course, next.to.at);
        if next.to.arrival == Arrival::Jump {
            let is_linked =
                matches!(role, Cell::Portal(_)) && role == role_at(self.course, next.from.at);
            return if is_linked { Ok(()) } else { Err(BrokenRule::NoSuchMove) };
        }
        if matches!(role, Cell::Door(letter) if self.keys >> letter & 1 == 0) {
            return Err(BrokenRule::LockedDoor);
        }
        let is_wall = role == Cell::Wall;
        let is_usual = rules.moves.contains(&next.offset());
        if is_usual && !is_wall {
            return Ok(());
        }

        let extra = rules.extra_moves.as_ref().filter(|extra| extra.moves.contains(&next.offset()));
        let may_land = extra.is_some_and(|extra| match extra.landing {
            Landing::Floor => !is_wall,
            Landing::Walls => is_wall,
            Landing::Anywhere => true,
        });
        if !may_land {
            return Err(if is_wall { BrokenRule::Wall } else { BrokenRule::NoSuchMove });
        }
        self.extra_moves += 1;
        if self.course.budget.is_some_and(|budget| self.extra_moves > budget) {
            return Err(BrokenRule::OverBudget);
        }
        Ok(())
    }
}
