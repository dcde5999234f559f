//! What to tell the user about a mistake, in the words of their problem.

use gridescape_core::{Cell, Finish, Measure, Question, Rules, SizeOrder, Tie};
use gridescape_harness::mistakes::{Behaviour, Mistake};
use gridescape_io::{Axis, Field, InputForm, Judge, Wording};
use gridescape_words::{Words, tell};
use serde::Serialize;

/// Two things to say about a mistake, each in whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// What goes wrong.
    pub cause: String,
    /// What to do about it.
    pub fix: String,
}

/// The cause of `mistake`, and its fix.
pub fn advice(words: Words, mistake: Mistake, problem: &Judge) -> Advice {
    let (facts, nouns) = (ProblemFacts::of(problem), &problem.nouns);
    Advice {
        cause: tell!(words, "mistake-cause", &mistake, problem = facts, noun = nouns),
        fix: tell!(words, "mistake-fix", &mistake, problem = facts, noun = nouns),
    }
}

/// What a wrong solver without a name does.
pub fn behaviour(words: Words, behaviour: Behaviour, problem: &Judge) -> String {
    tell!(words, "behaviour", &behaviour, problem = ProblemFacts::of(problem), noun = problem.nouns)
}

/// What the messages choose their words by.
#[derive(Serialize)]
struct ProblemFacts<'a> {
    counts: Counted,
    is_about_regions: bool,
    sizes_descend: bool,
    pays_for_start: bool,
    start_is_no_exit: bool,
    moves: usize,
    has_extra_moves: bool,
    has_large_costs: bool,
    keys: usize,
    deadline_is_strict: bool,
    has_hazard: bool,
    speed: u32,
    tie_wins_on_goal: bool,
    jump_cost: u32,
    hazard_symbol: &'a str,
    start_symbol: &'a str,
    goal_symbol: &'a str,
    largest: String,
    is_function: bool,
    gives_width_first: bool,
    prints_words: bool,
    /// Whether the word for no way never belongs in the output.
    has_one_wording: bool,
    found: String,
    no_way: String,
}

/// What the answer counts.
#[derive(Serialize)]
enum Counted {
    Regions,
    Bridge,
    Rounds,
    Distances,
    Wait,
    Cells,
    MovesOut,
    MovesToBorder,
    MovesToGoal,
    Moves,
}

impl<'a> ProblemFacts<'a> {
    fn of(problem: &'a Judge) -> Self {
        let rules = problem.rules();
        let symbol_for = |role| rules.symbol_for(role).map_or("", |it| problem.spelling(it));
        Self {
            counts: Counted::by(rules),
            is_about_regions: rules.asks_about_regions(),
            sizes_descend: rules.asks_for(Measure::Sizes(SizeOrder::Descending)),
            pays_for_start: rules.counts_start,
            start_is_no_exit: rules.finish == Finish::OtherBorder,
            moves: rules.moves.len(),
            has_extra_moves: rules.extra_moves.is_some(),
            has_large_costs: rules.greatest_cost() > 1,
            keys: rules.key_letters(),
            deadline_is_strict: rules.deadline.is_some_and(|deadline| deadline.strict),
            has_hazard: rules.has_hazard(),
            speed: rules.hazard.speed,
            tie_wins_on_goal: rules.hazard.tie == Tie::WinsOnGoal,
            jump_cost: rules.portals.cost,
            hazard_symbol: symbol_for(Cell::Hazard),
            start_symbol: symbol_for(Cell::Start),
            goal_symbol: symbol_for(Cell::Goal),
            largest: problem.model.bounds.longest_sides().to_string(),
            is_function: problem.function().is_some(),
            gives_width_first: gives_width_first(problem),
            prints_words: problem.output.found != Wording::ANSWER,
            has_one_wording: !problem.model.may_have_no_way(),
            found: on_one_line(&problem.output.found),
            no_way: on_one_line(&problem.output.no_way),
        }
    }
}

impl Counted {
    fn by(rules: &Rules) -> Self {
        match (rules.question, rules.finish) {
            (Question::Regions, _) if rules.asks_for(Measure::Bridge) => Self::Bridge,
            (Question::Regions, _) => Self::Regions,
            (Question::ReachAll, _) => Self::Rounds,
            (Question::Table, _) => Self::Distances,
            (Question::LongestWait, _) => Self::Wait,
            _ if rules.counts_start => Self::Cells,
            (_, Finish::Outside) => Self::MovesOut,
            (_, Finish::Border | Finish::OtherBorder) => Self::MovesToBorder,
            (_, Finish::Symbol | Finish::BottomRight | Finish::Given | Finish::Side(_)) => {
                Self::MovesToGoal
            }
            (_, Finish::Anywhere) => Self::Moves,
        }
    }
}

fn gives_width_first(problem: &Judge) -> bool {
    let InputForm::Lines(lines) = &problem.input else { return false };
    let mut sides = lines.header.iter().flatten();
    sides.find(|field| matches!(field, Field::Side(Axis::Row | Axis::Col)))
        == Some(&Field::Side(Axis::Col))
}

/// With letters for its numbers.
fn on_one_line(wording: &str) -> String {
    wording.replace(Wording::ANSWER, "N").replace(Wording::CASE, "I").replace('\n', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_word_for_no_way_is_offered_only_where_there_may_be_none() {
        let always_have_a_way = ["boj4485", "boj7562", "luogu1825"].map(|id| (id, false));
        for (id, is_offered) in always_have_a_way.into_iter().chain([("boj2206", true)]) {
            let problem = Judge::find(id).unwrap();
            for words in Words::ALL {
                let fix = advice(words, Mistake::MissingLineBreak, problem).fix;
                assert_eq!(fix.contains("-1"), is_offered, "{id}: {fix}");
            }
        }
        let fix = advice(Words::English, Mistake::WrongWord, Judge::find("boj4485").unwrap()).fix;
        assert_eq!(fix, "Print exactly \"Problem I: N\". Capitals and punctuation count.");
    }
}
