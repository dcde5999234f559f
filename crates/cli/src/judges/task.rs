//! A problem's rules and its answer in a few words.

use gridescape_core::{Amount, Cell, Direction, Finish, Offset, Question, Start, Tie};
use gridescape_io::{Judge, Wording};
use gridescape_render::CostUnit;
use gridescape_words::{Words, say};
use serde_json::Value;

/// The goal, and then each rule that is not the usual one.
pub(super) fn task(words: Words, problem: &Judge) -> String {
    let (rules, nouns) = (problem.rules(), &problem.nouns);
    if rules.question == Question::Unknown {
        return say!(words, "judges-unknown-task");
    }
    if rules.asks_about_regions() {
        return super::regions::task(words, problem);
    }
    let mut parts = vec![goal(words, problem)];
    if let Start::Side(side) = rules.start {
        parts.push(say!(words, "judges-start-on-side", side = side.side_name()));
    }
    if let Some(stops) = problem.stops_of_hazard(words) {
        parts.push(say!(words, "judges-hazard-stops", noun = nouns, stops = stops));
    }
    let usual_moves = if rules.has_layers { Offset::six() } else { Offset::four() };
    if rules.has_layers || !Offset::are_same(&rules.moves, &usual_moves) {
        parts.push(say!(words, "judges-moves", count = rules.moves.len()));
    }
    parts.extend(costs(words, problem));
    if let Some(extra) = &rules.extra_moves {
        let (budget, cost) = (extra.budget.map(|budget| amount(problem, budget)), extra.cost);
        parts.push(say!(words, "judges-extra-moves", noun = nouns, budget = budget, cost = cost));
    }
    if rules.symbol_for(Cell::Door(0)).is_some() {
        parts.push(say!(words, "judges-doors", noun = nouns));
    }
    if rules.has_hazard() && rules.hazard.speed > 1 {
        parts.push(say!(words, "judges-hazard-speed", noun = nouns, speed = rules.hazard.speed));
    }
    match rules.hazard.tie {
        Tie::Loses => {}
        Tie::WinsOnGoal => parts.push(say!(words, "judges-tie-wins-on-goal", noun = nouns)),
        Tie::Wins => parts.push(say!(words, "judges-tie-wins")),
    }
    if rules.portal_letters() > 0 {
        let portals = rules.portals;
        parts.push(say!(words, "judges-jumps", is_forced = portals.forced, cost = portals.cost));
    }
    if let Some(deadline) = rules.deadline {
        let limit = amount(problem, deadline.limit);
        parts.push(say!(words, "judges-deadline", is_strict = deadline.strict, limit = limit));
    }
    parts.join(words.punctuation().semicolon)
}

fn goal(words: Words, problem: &Judge) -> String {
    let (rules, nouns) = (problem.rules(), &problem.nouns);
    let needs_keys = rules.finish_needs_keys;
    let finish = match rules.finish {
        Finish::Anywhere if needs_keys => return say!(words, "judges-collect", noun = nouns),
        Finish::Anywhere => return say!(words, "judges-spread", noun = nouns),
        Finish::Side(Direction::Up) => "Top",
        Finish::Side(Direction::Down) => "Bottom",
        Finish::Side(Direction::Left) => "Left",
        Finish::Side(Direction::Right) => "Right",
        Finish::Outside => "Outside",
        Finish::Border => "Border",
        Finish::OtherBorder => "OtherBorder",
        Finish::BottomRight if rules.start == Start::TopLeft => "CornerToCorner",
        Finish::BottomRight => "Corner",
        Finish::Symbol | Finish::Given => "Goal",
    };
    say!(words, "judges-finish", noun = nouns, finish = finish, needs_keys = needs_keys)
}

fn costs(words: Words, problem: &Judge) -> Vec<String> {
    let rules = problem.rules();
    let open = rules.symbols().filter(|&symbol| rules.role(symbol) != Cell::Wall);
    let costs = open.map(|symbol| (problem.spelling(symbol), rules.tile(symbol).cost));
    let mut unusual = Vec::new();
    for (symbol, cost) in costs.clone().filter(|&(_, cost)| cost != 1) {
        unusual.push(say!(words, "judges-cost-of-symbol", symbol = symbol, cost = cost));
    }
    if !unusual.is_empty() && costs.clone().all(|(symbol, cost)| symbol == cost.to_string()) {
        return vec![say!(words, "judges-cell-costs-its-number")];
    }
    unusual
}

/// A number, or the name of one.
pub(super) fn amount(problem: &Judge, amount: Amount) -> Value {
    match amount {
        Amount::Fixed(value) => value.into(),
        Amount::Given(index) => problem.number_names[index].as_str().into(),
    }
}

pub(super) fn output(words: Words, problem: &Judge) -> String {
    let Wording { found, no_way, any_wait, wall, .. } = &problem.output;
    let rules = problem.rules();
    let has_walls = rules.symbol_for(Cell::Wall).is_some();
    let number = match rules.question {
        Question::Unknown => return say!(words, "judges-unknown-output"),
        Question::Regions => return super::regions::output(words, problem),
        Question::Table if has_walls => {
            return say!(words, "judges-table-with-walls", wall = wall, no_way = no_way);
        }
        Question::Table => return say!(words, "judges-table"),
        Question::YesOrNo => {
            return say!(words, "judges-yes-or-no", found = found, no_way = no_way);
        }
        Question::ShortestRoute => {
            return say!(words, "judges-shortest-route", found = found, no_way = no_way);
        }
        Question::AnyRoute => {
            return say!(words, "judges-any-route", found = found, no_way = no_way);
        }
        Question::LongestWait => say!(words, "judges-longest-wait", any_wait = any_wait),
        Question::ReachAll => say!(words, "judges-reach-all"),
        Question::Shortest => {
            let measure = CostUnit::of_answer(problem);
            say!(words, "judges-least", measure = measure, counts_start = rules.counts_start)
        }
    };
    let mut parts = vec![number];
    if found != Wording::ANSWER {
        parts.push(say!(words, "judges-written-as", found = found));
    }
    if problem.model.may_have_no_way() {
        parts.push(say!(words, "judges-or-no-way", no_way = no_way));
    }
    parts.join(words.punctuation().comma)
}
