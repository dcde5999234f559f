//! The names of places, times and things.

use gridescape_core::{Cell, Finish, Pos, Question};
use gridescape_io::Judge;
use gridescape_io::text::{all_of, printable};
use gridescape_words::{Words, say};
use serde::Serialize;

use super::{Telling, narrate};
use crate::story::Story;
use crate::window::Window;

/// What a number on the way counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CostUnit {
    /// Time, in a problem that has a clock.
    Minutes,
    /// The same number, in a problem that has none.
    Moves,
    /// The cells of the route, the start too.
    Cells,
    /// What its cells and moves cost.
    Cost,
}

impl CostUnit {
    /// What the answer of `problem` counts.
    pub fn of_answer(problem: &Judge) -> Self {
        let rules = problem.rules();
        let extra_cost = rules.extra_moves.as_ref().and_then(|extra| extra.cost);
        let every_move_costs_one =
            rules.tiles.iter().all(|tile| tile.cost == 1) && extra_cost.unwrap_or(1) == 1;
        let jumps_count_as_cells = rules.portal_letters() == 0 || rules.portals.cost == 1;
        if every_move_costs_one && !rules.counts_start {
            if has_clock(problem) { Self::Minutes } else { Self::Moves }
        } else if every_move_costs_one && jumps_count_as_cells {
            Self::Cells
        } else {
            Self::Cost
        }
    }
}

/// Whether something in `problem` takes time, or its output says so.
fn has_clock(problem: &Judge) -> bool {
    let rules = problem.rules();
    rules.has_hazard()
        || rules.deadline.is_some()
        || rules.portal_letters() > 0
        || matches!(rules.question, Question::ReachAll | Question::LongestWait)
        || problem.output.found.contains("minute")
}

/// Where a walk ends, as far as sentences tell the cases apart.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Aim {
    Outside,
    Border,
    OtherBorder,
    Goal,
    Keys,
}

/// "row 1, column 2", after the layer where there are layers.
pub(crate) fn place(words: Words, at: Pos, has_layers: bool) -> String {
    let (layer, row, col) = (at.layer + 1, at.row + 1, at.col + 1);
    if has_layers {
        say!(words, "place-in-layer", layer = layer, row = row, col = col)
    } else {
        say!(words, "place", row = row, col = col)
    }
}

impl Story<'_> {
    /// What the numbers in the cells count.
    pub(crate) fn measure(&self) -> CostUnit {
        if self.rules().has_hazard() {
            CostUnit::Minutes
        } else {
            CostUnit::of_answer(self.problem)
        }
    }

    pub(super) fn aim(&self) -> Aim {
        match self.rules().finish {
            Finish::Outside => Aim::Outside,
            Finish::Border => Aim::Border,
            Finish::OtherBorder => Aim::OtherBorder,
            Finish::Symbol | Finish::BottomRight | Finish::Given | Finish::Side(_) => Aim::Goal,
            Finish::Anywhere => Aim::Keys,
        }
    }

    /// The minute at which the hazard took `at`, if that was before `minute`.
    pub(super) fn hazard_since(&self, at: Pos, minute: u32) -> Option<u32> {
        self.hazard_time(at).filter(|&hazard| hazard < minute)
    }

    /// The answer as the judge words it, on one line. Not for a table.
    pub(super) fn worded_answer(&self) -> String {
        let mut bytes = Vec::new();
        self.problem
            .write_given_answer(&mut bytes, self.case_number, &self.answer)
            .expect("a problem has words for each answer that its rules give");
        let lines: Vec<String> = String::from_utf8_lossy(&bytes).lines().map(printable).collect();
        lines.join(" ")
    }

    /// How the input writes each of `keys`.
    pub(crate) fn key_spellings(&self, keys: u32) -> Vec<&str> {
        let mut spellings = Vec::new();
        for symbol in self.rules().symbols() {
            if matches!(self.rules().role(symbol), Cell::Key(letter) if keys >> letter & 1 != 0) {
                spellings.push(self.problem.spelling(symbol));
            }
        }
        spellings
    }

    /// How the input writes a key or a door, unless there is only one kind.
    fn letter_of(&self, role: Cell) -> Option<&str> {
        let symbol = self.rules().symbol_for(role).filter(|_| self.rules().key_letters() > 1)?;
        Some(self.problem.spelling(symbol))
    }
}

impl Telling<'_> {
    pub(crate) fn place(&self, at: Pos) -> String {
        place(self.words, at, self.rules().has_layers)
    }

    /// "Minute", as the title of a column or a field.
    pub(crate) fn measure_name(&self) -> String {
        if self.division().is_some() {
            return say!(self.words, "regions-replay-measure");
        }
        say!(self.words, "story-measure", measure = self.measure())
    }

    /// "minute 4".
    pub(crate) fn moment(&self, time: impl Serialize) -> String {
        say!(self.words, "story-moment", measure = self.measure(), time = time)
    }

    /// "row 3 and columns 2 to 5".
    pub(crate) fn span(&self, window: &Window) -> String {
        let words = self.words;
        let mut parts = Vec::new();
        if self.rules().has_layers {
            let (count, last) = (window.layers.len(), window.layers.end);
            let first = window.layers.start + 1;
            parts.push(say!(
                words,
                "story-span-of-layers",
                count = count,
                first = first,
                last = last
            ));
        }
        let (count, first, last) = (window.rows.len(), window.rows.start + 1, window.rows.end);
        parts.push(say!(words, "story-span-of-rows", count = count, first = first, last = last));
        let (count, first, last) = (window.cols.len(), window.cols.start + 1, window.cols.end);
        parts.push(say!(words, "story-span-of-columns", count = count, first = first, last = last));
        all_of(words, parts)
    }

    /// "key a", or "the sword" where there is only one kind.
    pub(crate) fn key_name(&self, letter: u8) -> String {
        match self.letter_of(Cell::Key(letter)) {
            Some(symbol) => narrate!(self, "story-key", symbol = symbol),
            None => narrate!(self, "story-only-key"),
        }
    }

    /// "door A", or "the door" where there is only one kind.
    pub(crate) fn door_name(&self, letter: u8) -> String {
        match self.letter_of(Cell::Door(letter)) {
            Some(symbol) => narrate!(self, "story-door", symbol = symbol),
            None => narrate!(self, "story-only-door"),
        }
    }
}
