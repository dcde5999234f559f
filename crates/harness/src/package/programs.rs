//! The package's C++ programs: one template each, with the judge's descriptor as constants.

use gridescape_io::{AnswerForm, Judge, Layout};

use crate::catalogue::Mistake;

const VALIDATOR: &str = include_str!("validator.cpp");
const CHECKER: &str = include_str!("checker.cpp");
const SOLUTION: &str = include_str!("solution.cpp");
/// The line of a template that the constants replace.
const MARKER: &str = "// @judge\n";

/// The source of the input validator.
pub fn validator(judge: &Judge) -> String {
    filled(VALIDATOR, judge, None)
}

/// The source of the output validator, where many outputs are right.
pub fn checker(judge: &Judge) -> Option<String> {
    (judge.answer_form != AnswerForm::Minutes).then(|| filled(CHECKER, judge, None))
}

pub(super) fn right_solution(judge: &Judge) -> String {
    filled(SOLUTION, judge, None)
}

/// `None` if the template has no switch for `mistake`.
pub(super) fn wrong_solution(judge: &Judge, mistake: Mistake) -> Option<String> {
    let has_switch = SOLUTION.contains(&format!("makes(\"{mistake}\")"));
    has_switch.then(|| filled(SOLUTION, judge, Some(mistake)))
}

fn filled(template: &str, judge: &Judge, mistake: Option<Mistake>) -> String {
    let (symbols, rules) = (judge.symbols, judge.rules());
    let flag = |value: bool| ("bool", value.to_string());
    let number = |value: usize| ("int", value.to_string());
    let text = |value: &str| ("const char*", format!("{value:?}"));
    // No cell is written as NUL, so that stands for a symbol that the judge lacks.
    let symbol = |value: Option<u8>| ("char", format!("{:?}", char::from(value.unwrap_or(0))));
    let constants = [
        ("MISTAKE", text(mistake.map_or("", Mistake::name))),
        ("COUNTED", flag(judge.has_case_count())),
        ("WIDTH_FIRST", flag(judge.layout == Layout::Counted { width_first: true })),
        ("MAX_CASES", number(judge.max_cases.unwrap_or(i32::MAX as usize))),
        ("MAX_SIDE", number(judge.max_side)),
        ("FLOOR", symbol(Some(symbols.floor))),
        ("WALL", symbol(Some(symbols.wall))),
        ("START", symbol(symbols.start)),
        ("GOAL", symbol(symbols.goal)),
        ("HAZARD", symbol(symbols.hazard)),
        ("FIRST_PORTAL", symbol(symbols.first_portal)),
        ("LETTERS", number(judge.family.portal_letters().into())),
        ("SHELTERED", flag(rules.goal_is_sheltered())),
        ("JUMP_MINUTES", number(rules.jump_minutes() as usize)),
        ("EXIT_MINUTES", number(rules.exit_minutes() as usize)),
        ("PRINTS_ROUTE", flag(judge.answer_form != AnswerForm::Minutes)),
        ("ANY_ROUTE", flag(judge.answer_form == AnswerForm::AnyRoute)),
        ("NO_WAY_OUT", text(judge.no_way_out)),
    ];
    let used = constants.into_iter().filter(|(name, _)| template.contains(name));
    let lines: String =
        used.map(|(name, (kind, value))| format!("constexpr {kind} {name} = {value};\n")).collect();
    template.replacen(MARKER, &lines, 1)
}
