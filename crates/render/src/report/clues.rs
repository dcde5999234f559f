//! What the diagnosis found, in sentences.

use gridescape_core::{End, Pos, Symbol};
use gridescape_harness::diagnose::{Among, Clue, Property, Split};
use gridescape_harness::mistakes::Mistake;
use gridescape_harness::shrinker::GridChange;
use gridescape_harness::stress::Failure;
use gridescape_words::{say, tell};
use serde::Serialize;

use super::Report;
use super::size::takes_size_advice;
use crate::words::place;
use crate::{advice, behaviour};

/// A mistake from the catalogue.
#[derive(Serialize)]
pub(crate) struct NamedMistake {
    pub(crate) name: &'static str,
    /// What the program does.
    pub(crate) cause: String,
    /// What it should do.
    pub(crate) fix: String,
}

impl Report<'_> {
    pub(crate) fn mistakes(&self, failure: &Failure) -> Vec<NamedMistake> {
        let diagnosis = &failure.diagnosis;
        let named = |&mistake: &Mistake| {
            let advice = advice(self.words, mistake, self.problem());
            let exact_fix = self.size_advice(failure).filter(|_| takes_size_advice(mistake));
            let fix = exact_fix.unwrap_or(advice.fix);
            NamedMistake { name: mistake.name(), cause: advice.cause, fix }
        };
        diagnosis.mistakes.iter().map(named).collect()
    }

    /// What was measured, and the advice that follows from it if no mistake carries that.
    pub(crate) fn clues(&self, failure: &Failure) -> Vec<String> {
        if self.is_mended() {
            return Vec::new();
        }
        let diagnosis = &failure.diagnosis;
        let mut clues: Vec<String> = diagnosis.clues.iter().map(|clue| self.clue(clue)).collect();
        if let Some(advice) = self.size_advice(failure)
            && !diagnosis.mistakes.iter().copied().any(takes_size_advice)
        {
            match clues.first_mut() {
                Some(first) => *first = format!("{first} {advice}"),
                None => clues.push(advice),
            }
        }
        clues
    }

    fn clue(&self, clue: &Clue) -> String {
        let (words, problem) = (self.words, self.problem());
        match clue {
            Clue::When(split) => self.split(split),
            Clue::How { pattern, .. } => {
                tell!(words, "clue", clue, pattern = tell!(words, "pattern", pattern))
            }
            Clue::AnswersLike { solver, grids, is_one_of_two } => say!(
                words,
                "clue-answers-like",
                grids = grids,
                is_one_of_two = is_one_of_two,
                behaviour = solver.behaviour().map(|it| behaviour(words, it, problem)),
            ),
            Clue::LookAlikes { mistakes, grids } => {
                let [first, second] = mistakes.map(|mistake| advice(words, mistake, problem).cause);
                say!(words, "clue-look-alikes", grids = grids, first = first, second = second)
            }
            Clue::Size(clue) => self.size_clue(clue),
            _ => tell!(words, "clue", clue),
        }
    }

    fn split(&self, Split { properties, inside, outside, among }: &Split) -> String {
        let words = self.words;
        let told = |it: &Property| tell!(words, "property", it, noun = self.problem().nouns);
        let condition = match &properties[..] {
            [first, second] => say!(words, "clue-both", first = told(first), second = told(second)),
            one => one.iter().map(told).collect(),
        };
        say!(
            words,
            "clue-when",
            condition = condition,
            is_of_similar = *among == Among::Similar,
            is_of_the_rest = *among == Among::Rest,
            is_all = inside.failed == inside.cases,
            failed = inside.failed,
            grids = inside.cases,
            others_failed = outside.failed,
            others = outside.cases,
        )
    }

    /// How the input that passes differs from the one that fails.
    pub(crate) fn change(&self, change: GridChange) -> String {
        let (words, problem) = (self.words, self.problem());
        let place = |at: Pos| place(words, at, problem.rules().has_layers);
        let symbol = |symbol: Symbol| problem.spelling(symbol);
        match change {
            GridChange::Cell { at, from, to } => {
                say!(words, "change-cell", at = place(at), from = symbol(from), to = symbol(to))
            }
            GridChange::Moved { symbol: moved, to, .. } => {
                say!(words, "change-moved", symbol = symbol(moved), to = place(to))
            }
            GridChange::End { end: End::Start, to, .. } => {
                say!(words, "change-start", to = place(to), noun = problem.nouns)
            }
            GridChange::End { end: End::Goal, to, .. } => {
                say!(words, "change-goal", to = place(to), noun = problem.nouns)
            }
            GridChange::Number { index, from, to } => {
                let name = &problem.number_names[index];
                say!(words, "change-number", name = name, from = from, to = to)
            }
            GridChange::Mirrored(mirror) => tell!(words, "mirror", &mirror),
        }
    }
}
