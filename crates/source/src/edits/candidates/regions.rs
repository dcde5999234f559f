//! The slips of a scan that fills one region after another, and of the list that it prints.

use super::missing::count_at;
use super::printing::is_print;
use super::{Survey, distinct, function_name, is_recursion, is_target};
use crate::Language;
use crate::edits::edit::apply;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;
use crate::edits::variables::{Sort, Variable};

pub(super) fn propose(survey: &Survey) {
    let functions = survey.nodes.iter().filter(|it| it.kind().is_function());
    let names: Vec<&str> = functions.filter_map(|&it| function_name(it)).collect();
    for call in survey.calls_of(&names) {
        let Some(statement) = call.inside(Kind::is_statement).filter(|it| it.body().is_none())
        else {
            continue;
        };
        if statement.own_loop().and_then(Node::own_loop).is_some() && !is_recursion(call) {
            count_at(survey, statement, 25);
            start_afresh(survey, statement);
        }
    }
    for block in survey.all(Kind::Block) {
        add_a_direction(survey, block);
    }
    for variable in &survey.variables.all {
        sort(survey, variable);
    }
}

/// The size of a region, which still has that of the one before.
fn start_afresh(survey: &Survey, fill: Node) {
    let is_counted = |name: &str| {
        let mut uses = survey.all(Kind::Name).filter(|&it| it.text() == name && is_target(it));
        uses.any(|it| it.parent().is_some_and(|it| matches!(it.operator(), "++" | "+=")))
    };
    for counter in survey.variables.visible_at(fill) {
        if counter.sort != Sort::Number
            || counter.origin.parent_is(Kind::For)
            || !is_counted(counter.name)
        {
            continue;
        }
        for start in ["0", "1"] {
            let code = survey.syntax.statement(&format!("{} = {start}", counter.name));
            let reason = EditReason::NotReset { name: counter.name.into() };
            survey.offer(22, reason, fill, [fill.insert_before(&code)]);
        }
    }
}

/// Three calls or branches that each go to one neighbour, where there are four.
fn add_a_direction(survey: &Survey, block: Node) {
    let shifts = |statement: Node<'_>| {
        let links = statement.all(Kind::Binary).into_iter().flat_map(Node::links);
        let links = links.filter(|it| it.right.text() == "1" && it.left.is(Kind::Name));
        let signs = links.filter_map(|it| match it.operator.text() {
            "+" => Some(it.operator.replace("-")),
            "-" => Some(it.operator.replace("+")),
            _ => None,
        });
        signs.collect::<Vec<_>>()
    };
    let moves = block.children().into_iter().filter(|it| it.is(Kind::Simple));
    let moves: Vec<Node> = moves.filter(|&it| !shifts(it).is_empty()).collect();
    let [_, _, last] = moves[..] else { return };
    for &statement in &moves {
        let Some(code) = statement.children().pop() else { continue };
        let opposite = apply(survey.syntax.text.as_bytes(), code.range(), shifts(code).first());
        let opposite = String::from_utf8_lossy(&opposite);
        if !block.text().contains(&*opposite) {
            survey.add_after(14, last, &opposite);
        }
    }
}

/// A list of sizes that is printed in the order in which they were found, or largest first.
fn sort(survey: &Survey, list: &Variable) {
    let name = list.name;
    let is_its = |call: &Node| call.receiver().is_some_and(|it| it.text() == name);
    let additions = survey.calls_of(&["append", "push", "push_back", "emplace_back", "add"]);
    let is_taken_from = survey.calls_of(&["pop", "popleft", "shift", "poll"]).iter().any(is_its);
    let Some(last) = additions.into_iter().rfind(is_its).filter(|_| !is_taken_from) else { return };
    let code = match survey.syntax.language {
        Language::Python => format!("{name}.sort()"),
        Language::JavaScript => format!("{name}.sort((a, b) => a - b)"),
        Language::Java => format!("{name}.sort(null)"),
        _ => format!("sort({name}.begin(), {name}.end())"),
    };
    let is_later = |it: &Node| it.start() > last.end() && it.mentions(name) && it.is_in_block();
    let is_output = |it: &Node| it.is(Kind::Return) || it.kind().is_loop() || is_print(*it);
    let places = distinct(survey.statements().filter(is_later).filter(is_output));
    for place in places.into_iter().take(2) {
        let change = place.insert_before(&survey.syntax.statement(&code));
        survey.offer(19, EditReason::NotSorted { name: name.into() }, place, [change]);
    }
}
