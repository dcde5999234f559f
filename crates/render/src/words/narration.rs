//! The messages from which the page's script makes its status line.
//!
//! The script knows no language. It gets each message with holes for the values that only it knows.

use std::collections::BTreeMap;

use gridescape_core::Cell;
use serde::Serialize;

use super::{Telling, narrate};
use crate::story::Conclusion;

/// It stands on both sides of the name of a hole. No noun can hold it.
const EDGE_OF_HOLE: char = '\0';

fn hole(name: &str) -> String {
    format!("{EDGE_OF_HOLE}{name}{EDGE_OF_HOLE}")
}

#[derive(Serialize)]
pub(crate) struct Narration {
    /// Each is cut into pieces: text, the name of a hole, text, and so on.
    messages: BTreeMap<&'static str, Vec<String>>,
    /// The name of each key, by its bit.
    keys: Vec<String>,
    /// The sentences that say what happens at the decisive time.
    outcome: Vec<String>,
}

impl Telling<'_> {
    pub(crate) fn narration(&self) -> Narration {
        let pieces = |text: String| text.split(EDGE_OF_HOLE).map(str::to_owned).collect();
        let messages = self.messages_with_holes().into_iter().chain(self.messages_of_regions());
        let letters = 0..self.rules().key_letters() as u8;
        Narration {
            messages: messages.map(|(name, text)| (name, pieces(text))).collect(),
            keys: letters.map(|letter| self.key_name(letter)).collect(),
            outcome: self.outcome(),
        }
    }

    /// They take the place of those with the same names.
    fn messages_of_regions(&self) -> Vec<(&'static str, String)> {
        if self.division().is_none() {
            return Vec::new();
        }
        vec![
            ("moment", narrate!(self, "regions-replay-moment", number = hole("time"))),
            ("spreadOfOne", narrate!(self, "regions-replay-size", count = 1)),
            ("spread", narrate!(self, "regions-replay-size", count = hole("count"))),
            ("reached", narrate!(self, "regions-replay-cell", number = hole("time"))),
            ("notReached", narrate!(self, "regions-replay-cell-left-out")),
        ]
    }

    /// assets/types.js repeats the names.
    fn messages_with_holes(&self) -> Vec<(&'static str, String)> {
        let [layer, row, col] = ["layer", "row", "col"].map(hole);
        let [place, from, time, count] = ["place", "from", "time", "count"].map(hole);
        let [label, sentences, keys, name] = ["label", "sentences", "keys", "name"].map(hole);
        let (measure, is_flood) = (self.measure(), self.rules().question.is_flood());
        let moment = self.moment(&time);
        let a_place = if self.rules().has_layers {
            narrate!(self, "place-in-layer", layer = layer, row = row, col = col)
        } else {
            narrate!(self, "place", row = row, col = col)
        };
        let then_jumps =
            narrate!(self, "status-then-jumps", measure = measure, from = from, place = place);
        let reached =
            narrate!(self, "status-cell-is-reached", is_flood = is_flood, moment = moment);
        vec![
            ("place", a_place),
            ("moment", moment),
            ("layer", narrate!(self, "story-layer", number = layer)),
            ("play", narrate!(self, "replay-play")),
            ("pause", narrate!(self, "replay-pause")),
            ("follow", narrate!(self, "replay-follow")),
            ("following", narrate!(self, "replay-following")),
            ("lastTime", narrate!(self, "replay-last-time", last = time)),
            ("speedOfOne", narrate!(self, "replay-speed-choice", measure = measure, count = 1)),
            ("speed", narrate!(self, "replay-speed-choice", measure = measure, count = count)),
            ("line", narrate!(self, "status-line", label = label, sentences = sentences)),
            ("spreadOfOne", narrate!(self, "status-spread", count = 1)),
            ("spread", narrate!(self, "status-spread", count = count)),
            ("waits", narrate!(self, "status-waits", place = place)),
            ("onTheWay", narrate!(self, "status-on-the-way", place = place)),
            ("starts", narrate!(self, "status-starts", place = place)),
            ("steps", narrate!(self, "status-steps", place = place)),
            ("leaps", narrate!(self, "status-leaps", place = place)),
            ("jumps", narrate!(self, "status-jumps", from = from, place = place)),
            ("usesExtraMove", narrate!(self, "status-uses-extra-move", place = place)),
            ("thenSteps", narrate!(self, "status-then-steps", place = place)),
            ("thenLeaps", narrate!(self, "status-then-leaps", place = place)),
            ("thenJumps", then_jumps),
            ("thenUsesExtraMove", narrate!(self, "status-then-uses-extra-move", place = place)),
            ("thenMany", narrate!(self, "status-then-many-moves", count = count, place = place)),
            ("picksUp", narrate!(self, "status-picks-up", keys = keys)),
            ("threat", narrate!(self, "status-threat", time = time)),
            ("holds", narrate!(self, "status-holds", keys = keys)),
            ("budget", narrate!(self, "status-budget", count = count)),
            ("closingIn", narrate!(self, "status-closing-in")),
            ("overrun", narrate!(self, "status-overrun")),
            ("namedCell", narrate!(self, "status-named-cell", place = place, name = name)),
            ("reached", reached),
            ("notReached", narrate!(self, "status-cell-is-not-reached", is_flood = is_flood)),
        ]
    }

    fn outcome(&self) -> Vec<String> {
        let place = self.place(self.focus());
        let arrival = if self.rules().question.is_flood() {
            narrate!(self, "status-floods")
        } else {
            narrate!(self, "status-arrives", aim = self.aim(), place = place)
        };
        match self.ending {
            Conclusion::Regions => vec![self.headline()],
            Conclusion::Unknown => vec![narrate!(self, "status-unknown")],
            Conclusion::Floods
            | Conclusion::Arrives
            | Conclusion::Waits(_)
            | Conclusion::WaitsForever => {
                vec![arrival]
            }
            Conclusion::TooLate => vec![arrival, narrate!(self, "status-too-late")],
            Conclusion::LeavesOut { .. } => {
                vec![narrate!(self, "status-leaves-out", place = place)]
            }
            Conclusion::CutOff(loss) => {
                let since = self.hazard_since(loss.caught.at, loss.caught.cost);
                vec![narrate!(self, "status-cut-off", place = place, since = since)]
            }
            Conclusion::Blocked(obstacle) => {
                let stop = match self.failed_move().map(|failed| self.role(failed.to.at)) {
                    Some(Cell::Door(letter)) => {
                        let door = self.door_name(letter);
                        narrate!(self, "status-door-stays-shut", door = door, place = place)
                    }
                    Some(_) => narrate!(self, "status-cannot-enter", place = place),
                    None => narrate!(self, "status-nowhere-to-go"),
                };
                vec![stop, self.obstacle_in_short(obstacle)]
            }
        }
    }
}
