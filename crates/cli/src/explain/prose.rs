//! A story in sentences, in the judge's own terms.

use gridescape_core::{Cell, Goal};
use gridescape_io::internal::{counted, list};

use super::story::{Ending, Move, Race, Story};
use super::window::Window;

impl Story<'_> {
    /// The judge, and what the grid holds.
    pub(crate) fn setting(&self) -> String {
        let (grid, judge) = (self.grid, self.judge);
        let mut parts = vec![counted(grid.rows(), "row"), counted(grid.cols(), "column")];
        if judge.family.has_hazards() {
            let count = grid.hazards().count();
            let noun = if count == 1 { judge.terms.hazard } else { judge.terms.hazards };
            parts.push(format!("{count} {noun}"));
        } else if judge.family.portal_letters() > 0 {
            parts.push(counted(grid.portals().count(), judge.terms.portal));
        }
        format!("{}: {}", judge.title, list(parts, "and"))
    }

    /// The answer, in one sentence.
    pub(crate) fn headline(&self) -> String {
        let (terms, no_way_out) = (self.judge.terms, self.judge.no_way_out);
        let minutes = match self.ending {
            Ending::Escaped { minutes } => counted(minutes, "minute"),
            Ending::WalledIn => {
                return format!("No way out ({no_way_out}): the walker is walled in.");
            }
            Ending::CutOff { .. } => {
                return format!(
                    "No way out ({no_way_out}): the walker is cut off by {}.",
                    terms.the_hazard
                );
            }
        };
        match self.judge.rules().goal() {
            Goal::LeaveGrid => format!("The walker leaves the grid in {minutes}."),
            Goal::StandOnBorder => format!("The walker reaches the border in {minutes}."),
            _ => format!("The walker reaches the {} in {minutes}.", terms.goal),
        }
    }

    /// Why the answer is what it is, as a paragraph.
    pub(crate) fn reasons(&self) -> String {
        let sentences = match self.ending {
            Ending::Escaped { .. } => [self.the_count(), self.closest_call()],
            Ending::WalledIn => [self.the_walls(), self.hazard_is_irrelevant()],
            Ending::CutOff { target, caught } => [self.the_loss(target, caught), self.the_trap()],
        };
        sentences.join(" ").trim_end().to_owned()
    }

    /// What is special about [`Self::focus`].
    pub(crate) fn focus_in_words(&self) -> &'static str {
        match self.ending {
            Ending::Escaped { .. } => "where the route ends",
            Ending::WalledIn => "around the start",
            Ending::CutOff { .. } => "where the walker is cut off",
        }
    }

    fn the_count(&self) -> String {
        let (rules, end) = (self.judge.rules(), self.last_cell());
        let jumps = self.moves().filter(|&(_, how, _)| how == Move::Jump).count();
        let steps = self.route.len() - 1 - jumps;
        let mut text = match (steps + jumps, rules.goal()) {
            (0, Goal::ReachCell) => format!("The start is the {}", self.judge.terms.goal),
            (0, _) => format!("The start, at {end}, is already on the border"),
            _ => {
                let mut parts = vec![counted(steps, "step")];
                parts.extend((jumps > 0).then(|| counted(jumps, "jump")));
                let (parts, start) = (list(parts, "and"), self.grid.start());
                format!("A shortest route takes {parts} from {start} to {end}")
            }
        };
        text += match rules.exit_minutes() {
            0 => ".",
            _ => ", and stepping outside takes one more minute.",
        };
        if self.has_portals() {
            let cost = if rules.jump_minutes() == 0 { "no time" } else { "a minute" };
            text += &format!(" A jump between {}s takes {cost}", self.judge.terms.portal);
            text += if jumps == 0 { ", but this route needs none." } else { "." };
        }
        text
    }

    fn closest_call(&self) -> String {
        if !self.has_hazards() {
            return String::new();
        }
        let terms = self.judge.terms;
        let race =
            |&at| Some(Race { at, walker: self.minute_at(at), hazard: self.timeline.hazard(at)? });
        let closest =
            self.route.iter().filter_map(race).min_by_key(|race| race.hazard - race.walker);
        let mut text = match closest {
            Some(Race { at, walker, hazard }) => format!(
                "The closest call is at {at}: the walker is there at minute {walker}, and {} at \
                 minute {hazard}.",
                terms.the_hazard
            ),
            None => format!("No {} can get to this route.", terms.hazard),
        };
        if self.judge.rules().goal_is_sheltered() {
            text += &format!(" {} never enters the {}.", capital(terms.the_hazard), terms.goal);
        }
        text
    }

    fn the_walls(&self) -> String {
        let (grid, terms) = (self.grid, self.judge.terms);
        let (start, count) = (grid.start(), self.reachable().count());
        let barrier = match grid.goal() {
            Some(goal) if grid.cell(goal) == Cell::Wall => {
                format!("The {}, at {goal}, is itself a wall.", terms.goal)
            }
            Some(goal) => {
                let jumps = if self.has_portals() { ", and no jump gets past them" } else { "" };
                format!("Walls separate the start from the {} at {goal}{jumps}.", terms.goal)
            }
            None => "Walls separate the start from every cell of the border.".to_owned(),
        };
        if count == 1 {
            return format!("{barrier} The walker cannot leave {start}.");
        }
        format!(
            "{barrier} The walker can reach only {count} cells, within {}, and none is \
             more than {} away.",
            Window::enclosing(start, self.reachable()),
            counted(self.decisive_minute(), "minute")
        )
    }

    fn hazard_is_irrelevant(&self) -> String {
        if !self.has_hazards() {
            return String::new();
        }
        format!("There would be no way out even with no {}.", self.judge.terms.hazard)
    }

    fn the_loss(&self, target: Race, caught: Race) -> String {
        let terms = self.judge.terms;
        let way_out = match self.grid.goal() {
            Some(goal) if goal == target.at => format!("the {} at {goal}", terms.goal),
            Some(_) => format!("{}, beside the {}", target.at, terms.goal),
            None => format!("the border at {}", target.at),
        };
        let place = if caught.at == target.at { "it".to_owned() } else { caught.at.to_string() };
        let Race { walker, hazard, .. } = caught;
        let rival = if hazard == walker {
            "gets there in the same minute, and a tie loses".to_owned()
        } else {
            format!("is there from minute {hazard}")
        };
        format!(
            "The best try heads for {way_out}. The walker would enter {place} at minute {walker}, \
             but {} {rival}.",
            terms.the_hazard
        )
    }

    fn the_trap(&self) -> String {
        let (cells, them) = match self.reachable().count() {
            1 => ("no cell but the start".to_owned(), "that"),
            count => (format!("only {count} cells"), "the last of them"),
        };
        let overrun = self.overrun_minute().map(|minute| {
            format!(", and {} takes {them} at minute {minute}", self.judge.terms.the_hazard)
        });
        format!(
            "Every other way is lost too: the walker can reach {cells} in time{}.",
            overrun.unwrap_or_default()
        )
    }
}

/// `text` in lines of at most `width` characters, with no number parted from its noun.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let nouns = ["row", "rows", "column", "columns", "minute"];
    let glue = |text: String, noun| text.replace(&format!(" {noun} "), &format!(" {noun}\u{a0}"));
    let glued = nouns.into_iter().fold(text.to_owned(), glue);
    textwrap::wrap(&glued, width).iter().map(|line| line.replace('\u{a0}', " ")).collect()
}

pub(super) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
