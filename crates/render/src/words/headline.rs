//! What the case is, and its answer in one sentence.

use gridescape_core::{Cell, Offset, Question};
use gridescape_io::text::all_of;
use gridescape_words::Words;
use serde::Serialize;

use super::{CostUnit, Telling, capital, narrate};
use crate::story::{Conclusion, Obstacle, Story};

/// What is special about [`Story::focus`].
#[derive(Serialize)]
pub(crate) enum Focus {
    CutOff,
    LeftOut,
    Stopped,
    Start,
    Corner,
    End,
    LargestRegion,
    Bridge,
}

impl Story<'_> {
    /// The answer, in one sentence.
    pub fn headline(&self, words: Words) -> String {
        Telling { story: self, words }.headline()
    }

    pub(crate) fn kind_of_focus(&self) -> Focus {
        match self.ending {
            Conclusion::Regions => match self.division() {
                Some(division) if division.bridge.is_some() => Focus::Bridge,
                Some(division) if !division.sizes.is_empty() => Focus::LargestRegion,
                _ => Focus::Corner,
            },
            Conclusion::CutOff(_) => Focus::CutOff,
            Conclusion::LeavesOut { .. } => Focus::LeftOut,
            Conclusion::Blocked(_) if self.ending.failed_step().is_some() => Focus::Stopped,
            Conclusion::Unknown | Conclusion::Blocked(_) | Conclusion::Floods
                if self.route.is_empty() =>
            {
                if self.starts().next().is_some() {
                    Focus::Start
                } else {
                    Focus::Corner
                }
            }
            Conclusion::Unknown
            | Conclusion::Blocked(_)
            | Conclusion::Floods
            | Conclusion::Arrives
            | Conclusion::Waits(_)
            | Conclusion::WaitsForever
            | Conclusion::TooLate => Focus::End,
        }
    }

    /// Whether the usual moves would reach every cell of a grid with no walls.
    pub(super) fn only_walls_stop_moves(&self) -> bool {
        let steps = if self.case.size().layers > 1 { Offset::six() } else { Offset::four() };
        steps.iter().all(|step| self.rules().moves.contains(step))
    }
}

impl Telling<'_> {
    /// The problem, and what the grid holds.
    pub(crate) fn setting(&self) -> String {
        let (rules, size) = (self.rules(), self.case.size());
        let mut parts = Vec::new();
        if rules.has_layers {
            parts.push(narrate!(self, "story-layers", count = size.layers));
        }
        parts.push(narrate!(self, "story-rows", count = size.rows));
        parts.push(narrate!(self, "story-columns", count = size.cols));
        let starts = self.starts().count();
        if starts > 1 || rules.question.is_flood() {
            parts.push(narrate!(self, "story-starts", count = starts));
        }
        let goals = self.goals().count();
        if goals > 1 {
            parts.push(narrate!(self, "story-goals", count = goals));
        }
        if rules.has_hazard() {
            let count = self.count(|role| role == Cell::Hazard);
            parts.push(narrate!(self, "story-hazards", count = count));
        }
        if rules.portal_letters() > 0 {
            parts.push(narrate!(self, "story-portals", count = self.portal_count()));
        }
        if rules.key_letters() > 0 {
            parts.push(narrate!(self, "story-keys", count = self.key_count()));
        }
        for (name, value) in self.problem.number_names.iter().zip(&self.case.numbers) {
            parts.push(format!("{name} = {value}"));
        }
        narrate!(self, "story-setting", title = self.title, contents = all_of(self.words, parts))
    }

    pub(crate) fn headline(&self) -> String {
        let is_table = self.rules().question == Question::Table;
        match self.ending {
            Conclusion::Regions => self.headline_of_regions(),
            Conclusion::Unknown => narrate!(self, "story-unknown"),
            Conclusion::Floods | Conclusion::LeavesOut { .. } if is_table => {
                narrate!(self, "story-table")
            }
            Conclusion::Floods if self.route.is_empty() => {
                narrate!(self, "story-nothing-to-reach", answer = self.worded_answer())
            }
            Conclusion::Arrives | Conclusion::Floods => capital(&self.arrival()),
            Conclusion::Waits(_) => narrate!(self, "story-waits", wait = self.wait),
            Conclusion::WaitsForever => {
                narrate!(self, "story-waits-forever", answer = self.worded_answer())
            }
            Conclusion::TooLate => {
                narrate!(
                    self,
                    "story-too-late",
                    answer = self.worded_answer(),
                    why = self.arrival()
                )
            }
            Conclusion::LeavesOut { count, .. } => {
                narrate!(self, "story-leaves-out", count = count, answer = self.worded_answer())
            }
            Conclusion::CutOff(_) => self.no_way(&narrate!(self, "story-cut-off")),
            Conclusion::Blocked(obstacle) => self.no_way(&self.obstacle_in_short(obstacle)),
        }
    }

    fn no_way(&self, why: &str) -> String {
        let answer = self.worded_answer();
        if self.rules().finish.is_at_border() {
            narrate!(self, "story-no-way-out", answer = answer, why = why)
        } else {
            narrate!(self, "story-no-way", answer = answer, why = why)
        }
    }

    fn arrival(&self) -> String {
        let (measure, total) = (CostUnit::of_answer(self.problem), self.total);
        if self.rules().question.is_flood() {
            narrate!(self, "story-floods", measure = measure, total = total)
        } else {
            narrate!(self, "story-arrives", aim = self.aim(), measure = measure, total = total)
        }
    }

    pub(super) fn obstacle_in_short(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::NoStart => narrate!(self, "story-no-start"),
            Obstacle::BlockedStart(_) => narrate!(self, "story-blocked-start"),
            Obstacle::NoGoal => narrate!(self, "story-no-goal"),
            Obstacle::GoalIsWall(_) => narrate!(self, "story-blocked-goal"),
            Obstacle::Walls if self.only_walls_stop_moves() => narrate!(self, "story-walled-in"),
            Obstacle::Walls => narrate!(self, "story-no-moves"),
            Obstacle::LockedDoor { letter, .. } => {
                narrate!(self, "story-missing-key", key = self.key_name(letter))
            }
            Obstacle::KeyOutOfReach(_) => narrate!(self, "story-missing-keys"),
            Obstacle::TooFewExtraMoves { .. } => narrate!(self, "story-too-few-extra-moves"),
            Obstacle::ForcedJumps => narrate!(self, "story-forced-jumps"),
            Obstacle::SeveralRules => narrate!(self, "story-several-rules"),
        }
    }
}
