//! The problem statement, filled in from the judge's descriptor.
//!
//! In the template, a line that begins with `@if CONDITION@` is kept only where that holds, and
//! `@word@` stands for a value.

use gridescape_core::Goal;
use gridescape_io::{AnswerForm, Judge, Layout};

use crate::judging::{most_cases, most_cells};

const TEMPLATE: &str = include_str!("statement.tex");

/// The problem's name.
pub(super) fn name(judge: &Judge) -> String {
    let terms = judge.terms;
    match judge.family {
        family if family.has_hazards() => format!("Outrun the {}", terms.hazards),
        family if family.portal_letters() > 0 => format!("The {} maze", terms.portal),
        _ => format!("The way to the {}", terms.goal),
    }
}

pub(super) fn latex(judge: &Judge) -> String {
    let kept = TEMPLATE.lines().filter_map(|line| {
        let conditional = line.strip_prefix("@if ").and_then(|rest| rest.split_once("@ "));
        conditional.map_or(Some(line), |(condition, text)| holds(judge, condition).then_some(text))
    });
    let mut lines: Vec<&str> = kept.collect();
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    // One pass, since a value may itself be `@`.
    let template = lines.join("\n") + "\n";
    let parts = template.split('@').enumerate();
    parts
        .map(
            |(index, part)| {
                if index % 2 == 0 { part.to_owned() } else { escaped(&value(judge, part)) }
            },
        )
        .collect()
}

fn holds(judge: &Judge, condition: &str) -> bool {
    let (rules, letters) = (judge.rules(), judge.family.portal_letters());
    let width_first = judge.layout == Layout::Counted { width_first: true };
    match condition {
        "leave" => rules.goal() == Goal::LeaveGrid,
        "border" => rules.goal() == Goal::StandOnBorder,
        "goal" => judge.family.has_goal(),
        "hazard" => judge.family.has_hazards(),
        "sheltered" => rules.goal_is_sheltered(),
        "portal" => letters > 0,
        "one letter" => letters == 1,
        "letters" => letters > 1,
        "free jump" => letters > 0 && rules.jump_minutes() == 0,
        "slow jump" => letters > 0 && rules.jump_minutes() == 1,
        "counted" => judge.has_case_count(),
        "single" => !judge.has_case_count(),
        "rows first" => !width_first,
        "width first" => width_first,
        "minutes" => judge.answer_form == AnswerForm::Minutes,
        "route" => judge.answer_form != AnswerForm::Minutes,
        "shortest route" => judge.answer_form == AnswerForm::ShortestRoute,
        "any route" => judge.answer_form == AnswerForm::AnyRoute,
        _ => unreachable!("the template has an unknown condition, {condition}"),
    }
}

fn value(judge: &Judge, word: &str) -> String {
    let Judge { symbols, terms, family, .. } = judge;
    let symbol = |symbol: Option<u8>| symbol.map(char::from).into_iter().collect();
    match word {
        "name" => name(judge),
        "goal" => terms.goal.to_owned(),
        "hazards" => terms.hazards.to_owned(),
        "the_hazard" => terms.the_hazard.to_owned(),
        "portal" => terms.portal.to_owned(),
        "most_cases" => most_cases(judge).to_string(),
        "most_cells" => most_cells(judge).to_string(),
        "max_side" => judge.max_side.to_string(),
        "floor" => symbol(Some(symbols.floor)),
        "wall" => symbol(Some(symbols.wall)),
        "start" => symbol(symbols.start),
        "goal_symbol" => symbol(symbols.goal),
        "hazard_symbol" => symbol(symbols.hazard),
        "first_portal" => symbol(symbols.first_portal),
        "last_portal" => {
            symbol(symbols.first_portal.map(|first| first + family.portal_letters() - 1))
        }
        "no_way_out" => judge.no_way_out.to_owned(),
        _ => unreachable!("the template has an unknown word, {word}"),
    }
}

fn escaped(text: &str) -> String {
    let escape = |symbol| match symbol {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
        '\\' | '^' | '~' => format!("\\symbol{{{}}}", u32::from(symbol)),
        _ => symbol.to_string(),
    };
    text.chars().map(escape).collect()
}
