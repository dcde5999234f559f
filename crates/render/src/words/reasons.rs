//! Why the answer is what it is.

use gridescape_core::search::Arrival;
use gridescape_core::{Answer, Cell, Finish, Pos, Question};
use gridescape_io::text::all_of;

use super::{CostUnit, Telling, narrate, paragraph};
use crate::story::{Conclusion, Loss};

impl Telling<'_> {
    /// A paragraph. It is empty where the rules are not known.
    pub(crate) fn reasons(&self) -> String {
        paragraph(match self.ending {
            Conclusion::Unknown => Vec::new(),
            Conclusion::Regions => self.reasons_of_regions(),
            Conclusion::Arrives => vec![self.the_route(), self.the_deadline(), self.the_wording()],
            Conclusion::Waits(loss) => vec![self.the_route(), self.one_more_minute(loss)],
            Conclusion::WaitsForever => vec![self.the_route()],
            Conclusion::TooLate if self.rules().question.is_flood() => {
                vec![self.the_flood(), self.the_deadline()]
            }
            Conclusion::TooLate => vec![self.the_route(), self.the_deadline()],
            Conclusion::Floods => vec![self.the_flood(), self.the_deadline(), self.the_wording()],
            Conclusion::LeavesOut { first, count } => {
                vec![self.the_flood(), self.the_cells_left_out(first, count), self.the_wording()]
            }
            Conclusion::CutOff(loss) => vec![self.the_loss(loss), self.the_trap()],
            Conclusion::Blocked(obstacle) => vec![self.the_obstacle(obstacle)],
        })
    }

    fn the_route(&self) -> String {
        paragraph([
            self.the_moves(),
            self.the_choice_of_ends(),
            self.the_costs(),
            self.the_extra_moves(),
            self.the_keys(),
            self.the_jumps(),
            self.the_closest_call(),
        ])
    }

    fn arrivals(&self, arrival: Arrival) -> usize {
        self.route.iter().filter(|step| step.arrival == arrival).count()
    }

    fn the_moves(&self) -> String {
        let (Some(start), Some(end)) = (self.route.first(), self.route.last()) else {
            return String::new();
        };
        let (start, end) = (self.place(start.at), self.place(end.at));
        let (finish, aim, measure) = (self.rules().finish, self.aim(), self.measure());
        if self.route.len() > 1 {
            narrate!(
                self,
                "reason-route",
                measure = measure,
                moves = self.moves_by_kind(),
                start = start,
                end = end,
                aim = aim
            )
        } else if finish.is_a_cell() {
            narrate!(self, "reason-start-is-goal")
        } else if finish == Finish::Outside
            && !self.rules().is_on_border(self.case.size(), self.focus())
        {
            narrate!(self, "reason-start-near-border", place = end, measure = measure)
        } else if finish.is_at_border() {
            narrate!(self, "reason-start-on-border", place = end, aim = aim, measure = measure)
        } else {
            narrate!(self, "reason-no-key-left", place = end)
        }
    }

    /// "3 steps and 1 jump".
    fn moves_by_kind(&self) -> String {
        let mut kinds = vec![narrate!(self, "story-steps", count = self.arrivals(Arrival::Move))];
        if let count @ 1.. = self.arrivals(Arrival::ExtraMove) {
            kinds.push(narrate!(self, "story-extra-moves", count = count));
        }
        if let count @ 1.. = self.arrivals(Arrival::Jump) {
            kinds.push(narrate!(self, "story-jumps", count = count));
        }
        all_of(self.words, kinds)
    }

    fn the_choice_of_ends(&self) -> String {
        let mut sentences = Vec::new();
        if let count @ 2.. = self.starts().count() {
            sentences.push(narrate!(self, "reason-any-start", count = count));
        }
        if let count @ 2.. = self.goals().count() {
            sentences.push(narrate!(self, "reason-any-goal", count = count));
        }
        if self.rules().finish == Finish::OtherBorder {
            sentences.push(narrate!(self, "reason-start-is-no-exit"));
        }
        paragraph(sentences)
    }

    fn the_costs(&self) -> String {
        match CostUnit::of_answer(self.problem) {
            CostUnit::Minutes | CostUnit::Moves => String::new(),
            CostUnit::Cells => narrate!(self, "reason-counts-cells"),
            CostUnit::Cost if self.rules().counts_start => {
                paragraph([narrate!(self, "reason-first-cell-is-paid"), self.the_sum()])
            }
            CostUnit::Cost => {
                paragraph([narrate!(self, "reason-first-cell-is-free"), self.the_sum()])
            }
        }
    }

    fn the_sum(&self) -> String {
        /// A longer sum says nothing that the table of moves does not.
        const MOST_TERMS: usize = 12;
        let of_start = self.route.first().map(|start| start.cost);
        let of_moves = self.moves().map(|next| next.to.cost - next.from.cost);
        let costs = of_start.into_iter().chain(of_moves).chain([self.rules().finish.exit_cost()]);
        let terms: Vec<String> = costs
            .filter(|&cost| cost > 0)
            .take(MOST_TERMS + 1)
            .map(|cost| cost.to_string())
            .collect();
        if !(2..=MOST_TERMS).contains(&terms.len()) {
            return String::new();
        }
        narrate!(self, "reason-sum", terms = terms.join(" + "), total = self.total)
    }

    fn the_extra_moves(&self) -> String {
        let Some(extra) = &self.rules().extra_moves else { return String::new() };
        let mut sentences = Vec::new();
        if let Some(cost) = extra.cost.filter(|_| self.measure() == CostUnit::Cost) {
            sentences.push(narrate!(self, "reason-extra-move-cost", cost = cost));
        }
        if let Some(budget) = self.budget() {
            let used = self.arrivals(Arrival::ExtraMove);
            sentences.push(narrate!(self, "reason-budget", budget = budget, used = used));
        }
        paragraph(sentences)
    }

    fn the_keys(&self) -> String {
        if self.key_count() == 0 {
            return String::new();
        }
        let mut found = Vec::new();
        let mut doors = 0;
        for next in self.moves() {
            let role = self.role(next.to.at);
            if let (Cell::Key(letter), true) = (role, next.finds_key()) {
                found.push(self.key_name(letter));
            }
            doors += usize::from(matches!(role, Cell::Door(_)));
        }
        let mut sentences = vec![match found.len() {
            0 => narrate!(self, "reason-no-keys"),
            count => {
                narrate!(self, "reason-keys", count = count, keys = all_of(self.words, &found))
            }
        }];
        if doors > 0 {
            sentences.push(narrate!(self, "reason-doors", count = doors));
        }
        paragraph(sentences)
    }

    fn the_jumps(&self) -> String {
        if self.portal_count() == 0 {
            return String::new();
        }
        let (portals, measure) = (self.rules().portals, self.measure());
        let used = self.arrivals(Arrival::Jump);
        let mut sentences = vec![narrate!(
            self,
            "reason-jumps",
            measure = measure,
            cost = portals.cost,
            used = used
        )];
        if portals.forced {
            sentences.push(narrate!(self, "reason-jumps-are-forced"));
        }
        paragraph(sentences)
    }

    fn the_closest_call(&self) -> String {
        if !self.has_hazard() {
            return String::new();
        }
        let races = self.route.iter().filter_map(|step| Some((step, self.hazard_time(step.at)?)));
        let mut sentences = Vec::new();
        match races.min_by_key(|(step, hazard)| hazard - step.cost) {
            Some((step, hazard)) => {
                sentences.push(narrate!(
                    self,
                    "reason-closest-call",
                    place = self.place(step.at),
                    minute = step.cost,
                    hazard_minute = hazard
                ));
                if hazard == step.cost {
                    sentences.push(narrate!(self, "reason-tie-is-allowed"));
                }
            }
            None => sentences.push(narrate!(self, "reason-out-of-danger")),
        }
        sentences.push(self.the_hazards_rules());
        paragraph(sentences)
    }

    /// What is unusual about the hazard.
    pub(super) fn the_hazards_rules(&self) -> String {
        let mut sentences = Vec::new();
        if let speed @ 2.. = self.rules().hazard.speed {
            sentences.push(narrate!(self, "reason-hazard-speed", speed = speed));
        }
        if let Some(stops) = self.problem.stops_of_hazard(self.words) {
            sentences.push(narrate!(self, "reason-hazard-stops", stops = stops));
        }
        paragraph(sentences)
    }

    fn one_more_minute(&self, loss: Loss) -> String {
        paragraph([narrate!(self, "reason-longer-wait", wait = self.wait + 1), self.the_loss(loss)])
    }

    fn the_deadline(&self) -> String {
        let Some(deadline) = self.rules().deadline else { return String::new() };
        narrate!(
            self,
            "reason-deadline",
            is_strict = deadline.strict,
            limit = deadline.limit.among(&self.case.numbers),
            total = self.total,
            is_late = self.ending == Conclusion::TooLate
        )
    }

    fn the_flood(&self) -> String {
        let latest = self.farthest_time();
        let last_cell = match self.route.last() {
            Some(end) => Some(end.at),
            None => self.reachable().find(|&at| self.walker_time(at) == Some(latest)),
        };
        let Some(last_cell) = last_cell else {
            return match self.starts().next() {
                Some(start) => narrate!(self, "reason-source-is-wall", place = self.place(start)),
                None => narrate!(self, "reason-no-source"),
            };
        };
        let sources = self.starts().count();
        let end = if self.reachable().count() == sources {
            narrate!(self, "reason-no-other-cell")
        } else {
            let place = self.place(last_cell);
            narrate!(self, "reason-last-cell", place = place, moment = self.moment(latest))
        };
        paragraph([narrate!(self, "reason-sources", count = sources), end])
    }

    fn the_cells_left_out(&self, first: Pos, count: usize) -> String {
        narrate!(self, "reason-left-out", count = count, first = self.place(first))
    }

    /// How the judge words the answer, unless the headline has said it all.
    fn the_wording(&self) -> String {
        if self.rules().question == Question::Table {
            return self.the_entries_of_table();
        }
        let is_in_headline = self.answer == Answer::NoWay || self.route.is_empty();
        let worded = self.worded_answer();
        if is_in_headline
            || self.rules().question.prints_route()
            || worded == self.total.to_string()
        {
            return String::new();
        }
        narrate!(self, "reason-answer", answer = worded, has_stop = worded.ends_with(['.', '!']))
    }

    fn the_entries_of_table(&self) -> String {
        let (wall, unreached) = (&self.problem.output.wall, &self.problem.output.no_way);
        match (self.count(|role| role == Cell::Wall) > 0, self.ending != Conclusion::Floods) {
            (false, false) => String::new(),
            (true, false) => narrate!(self, "reason-table-wall", wall = wall),
            (false, true) => narrate!(self, "reason-table-unreached", unreached = unreached),
            (true, true) => narrate!(self, "reason-table-both", wall = wall, unreached = unreached),
        }
    }
}
