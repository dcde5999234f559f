//! One name for two things, and a name that stands for nothing.

use super::{Survey, distinct, is_recursion, is_target};
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;
use crate::edits::variables::{Variable, is_member_name};

/// What Python programs use and forget to import.
const IMPORTS: [(&str, &str); 8] = [
    ("deque", "from collections import deque"),
    ("defaultdict", "from collections import defaultdict"),
    ("heappush", "from heapq import heappop, heappush"),
    ("deepcopy", "from copy import deepcopy"),
    ("heapq", "import heapq"),
    ("copy", "import copy"),
    ("math", "import math"),
    ("sys", "import sys"),
];

pub(super) fn propose(survey: &Survey) {
    for declaration in survey.all(Kind::Declaration) {
        declared_again(survey, declaration);
    }
    for round in survey.nodes.iter().copied().filter(|it| it.kind().is_loop()) {
        match survey.syntax.is_python() {
            true => rename_within(survey, round),
            false => own_counter(survey, round),
        }
    }
    if survey.syntax.is_python() {
        hidden_functions(survey);
        missing_imports(survey);
    }
    if !survey.syntax.is_typed() {
        misspelt_names(survey);
    }
}

/// `int n = ...` in a function or a block, where the `n` outside it is meant.
fn declared_again(survey: &Survey, declaration: Node) {
    let all = &survey.variables.all;
    let own: Vec<_> = all.iter().filter(|it| it.origin == declaration).collect();
    let hides = |name: &str| {
        let mut others = all.iter().filter(|it| it.name == name && it.origin != declaration);
        others.any(|it| it.is_visible_at(declaration))
    };
    let Some(first) = own.first().filter(|_| declaration.parent_is(Kind::Block)) else { return };
    if !own.iter().all(|it| hides(it.name)) {
        return;
    }
    let declarators = declaration.children().into_iter().filter_map(Node::target_and_value);
    let settings: Vec<String> =
        declarators.map(|(name, value)| format!("{} = {};", name.text(), value.text())).collect();
    let change = match settings.is_empty() {
        true => declaration.remove(),
        false => declaration.replace(settings.join(" ")),
    };
    survey.offer(11, EditReason::NotGlobal { name: first.name.into() }, declaration, [change]);
}

/// `for (i = 0; ...)`, whose `i` an outer loop or an inner call also counts with.
fn own_counter(survey: &Survey, round: Node) {
    let Some(start) = round.children().first().copied().filter(|_| round.is(Kind::For)) else {
        return;
    };
    let is_script = survey.syntax.language == Language::JavaScript;
    let (counter, change) = match start.target_and_value() {
        Some((counter, _))
            if counter.is(Kind::Name) && survey.syntax.language != Language::Java =>
        {
            (counter, Change::insert(start.start(), if is_script { "let " } else { "int " }))
        }
        None if start.text().starts_with("var ") => {
            let Some(counter) = start.all(Kind::Name).first().copied() else { return };
            (counter, Change::new(start.start()..start.start() + "var".len(), "let"))
        }
        _ => return,
    };
    let is_setting = |it: &Node| it.text() == counter.text() && is_target(*it) && !round.holds(*it);
    let is_declared_twice = start.text().starts_with("var ") && round.own_loop().is_some();
    let may_be_recursive = round.all(Kind::Call).into_iter().any(is_recursion);
    if is_declared_twice || may_be_recursive || survey.all(Kind::Name).any(|it| is_setting(&it)) {
        let reason = EditReason::SharedCounter { name: counter.text().into() };
        survey.offer(if may_be_recursive { 12 } else { 22 }, reason, round, [change]);
    }
}

/// A Python loop that sets a name which the code around it still needs.
fn rename_within(survey: &Survey, round: Node) {
    let names: Vec<Node> =
        round.all(Kind::Name).into_iter().filter(|&it| !is_member_name(it)).collect();
    let is_set_here = |it: &&Node| is_target(**it) && it.own_loop() == Some(round);
    let given = round.field("right");
    for name in distinct(names.iter().filter(is_set_here).map(|it| it.text())) {
        let is_outer = |it: &&Variable| it.name == name && !round.holds(it.node);
        let mut outer = survey.variables.all.iter().filter(is_outer);
        let is_inside =
            |it: &&Node| it.text() == name && !given.is_some_and(|given| given.holds(**it));
        let uses: Vec<Node> = names.iter().filter(is_inside).copied().collect();
        let Some(&first) = uses.first() else { continue };
        let is_fresh = is_target(first) && first.parent().is_some_and(|it| it.operator() != "+=");
        if name != "_" && is_fresh && outer.any(|it| it.is_visible_at(round)) {
            let new = survey.free_name(&[name]);
            let changes = uses.iter().map(|it| it.replace(&new));
            survey.offer(15, EditReason::NameTaken { name: name.into() }, first, changes);
        }
    }
}

/// `map = [...]`, and later a call of `map`.
fn hidden_functions(survey: &Survey) {
    let is_called = |it: Node| it.parent().and_then(Node::callee) == Some(it);
    for variable in &survey.variables.all {
        let same =
            survey.all(Kind::Name).filter(|&it| it.text() == variable.name && !is_member_name(it));
        let (calls, uses): (Vec<Node>, Vec<Node>) = same.partition(|&it| is_called(it));
        let holds_function =
            variable.value.is_some_and(|it| matches!(it.kind(), Kind::Member | Kind::Lambda));
        if !calls.is_empty() && !holds_function {
            let new = survey.free_name(&[variable.name]);
            let reason = EditReason::NameTaken { name: variable.name.into() };
            survey.offer(12, reason, variable.node, uses.iter().map(|it| it.replace(&new)));
        }
    }
}

fn missing_imports(survey: &Survey) {
    let lines = || survey.syntax.text.lines().filter(|line| line.contains("import"));
    for (name, code) in IMPORTS {
        let mut uses =
            survey.all(Kind::Name).filter(|&it| it.text() == name && !is_member_name(it));
        let is_imported =
            lines().any(|line| line.contains(name) && !line.contains(&format!("from {name} ")));
        if let Some(first) = uses.next().filter(|_| !is_imported) {
            let reason = EditReason::NeededBefore { code: code.into() };
            survey.offer(9, reason, first, survey.syntax.insert_at_top(code));
        }
    }
}

/// A name that is written once, is no variable, and is nearly that of one.
fn misspelt_names(survey: &Survey) {
    let is_plain = |it: &Node| {
        let is_named = it.is_field("name") || it.is_field("function") || it.is_field("key");
        !is_member_name(*it) && !is_named
    };
    for node in survey.all(Kind::Name).filter(is_plain) {
        let old = node.text();
        if survey.variables.all.iter().any(|it| it.name == old) {
            continue;
        }
        for new in survey.variables.visible_at(node).iter().map(|it| it.name) {
            if are_alike(old, new) {
                survey.replace(
                    12,
                    EditReason::Name { old: old.into(), new: new.into() },
                    node,
                    new,
                );
            }
        }
    }
}

/// Whether they differ only in case, or in a letter or two at one place.
fn are_alike(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|it| it.to_lowercase().chars().collect::<Vec<_>>());
    let start = first.iter().zip(&second).take_while(|(a, b)| a == b).count();
    let rests = first[start..].iter().rev().zip(second[start..].iter().rev());
    let shared = start + rests.take_while(|(a, b)| a == b).count();
    let differing = first.len().max(second.len()) - shared;
    differing <= 2 && differing < shared.max(1) + usize::from(first.len() <= 2)
}
