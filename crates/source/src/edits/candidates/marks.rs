//! The marks of what a search has visited: one that is missing, or that comes too late.

use super::queues::{leaves, push_in};
use super::{Survey, cell, distinct, is_guard, is_recursion, places_in};
use crate::edits::edit::{Change, apply};
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;
use crate::edits::variables::{Sort, Variable};

pub(super) fn propose(survey: &Survey) {
    for statement in survey.statements() {
        let call = statement.children().pop().filter(|_| statement.is(Kind::Simple));
        if let Some(call) = push_in(statement).or(call.filter(|&it| is_recursion(it))) {
            mark(survey, statement, call);
        }
        if statement.is(Kind::While) {
            for mark in marks_on_taking(statement) {
                skip_if_marked(survey, mark);
                mark_at_each_push(survey, statement, mark);
            }
            mark_as_the_others(survey, statement);
        }
    }
    let calls = survey.all(Kind::Call).filter(|&it| is_recursion(it));
    for function in distinct(calls.filter_map(|it| it.inside(Kind::is_function))) {
        mark_on_entry(survey, function);
    }
}

/// The statements that would mark what `call` pushes.
fn marks(survey: &Survey, statement: Node, call: Node) -> Vec<(String, String)> {
    let pushed: Vec<&str> = leaves(call).into_iter().map(Node::text).collect();
    let tested = statement.inside(|it| it == Kind::If).and_then(Node::condition);
    let mut marks = Vec::new();
    for variable in survey.variables.visible_at(statement) {
        let name = variable.name;
        if let Sort::Table(depth @ 2..) = variable.sort {
            let mut places = tested.map(places_in).unwrap_or_default();
            places.extend(pushed.windows(depth).take(2).map(<[&str]>::to_vec));
            places.extend(pushed.get(..depth).map(|it| it.iter().rev().copied().collect()));
            let values = mark_values(survey, variable);
            for place in distinct(places).iter().filter(|it| it.len() == depth) {
                for value in &values {
                    marks.push((name.to_owned(), format!("{} = {value}", cell(name, place))));
                }
            }
        }
        let links = tested.into_iter().flat_map(|it| it.all(Kind::Binary)).flat_map(Node::links);
        let mut items: Vec<String> = links
            .filter(|it| it.operator.text() == "not in" && it.right.text() == name)
            .map(|it| it.left.text().to_owned())
            .collect();
        let is_set = variable.value.is_some_and(|it| it.calls(&["set"]) || it.label() == "set");
        if is_set {
            items.extend(
                (2..=pushed.len()).map(|count| format!("({})", pushed[..count].join(", "))),
            );
        }
        let add = if is_set { "add" } else { "append" };
        marks.extend(additions(statement, name).map(|code| (name.to_owned(), code)));
        marks.extend(items.iter().map(|item| (name.to_owned(), format!("{name}.{add}({item})"))));
    }
    marks
}

/// `seen.add(key)` for each `seen.has(key)` in the loop around `statement`.
fn additions(statement: Node, set: &str) -> impl Iterator<Item = String> {
    let calls = statement.own_loop().map(|it| it.all(Kind::Call)).unwrap_or_default();
    calls.into_iter().filter_map(move |call| {
        let add = match call.callee()?.text() {
            "has" | "contains" if !call.syntax.is_c_family() => "add",
            "count" | "find" | "contains" => "insert",
            _ => return None,
        };
        let key = call.arguments().pop()?.text();
        (call.receiver()?.text() == set).then(|| format!("{set}.{add}({key})"))
    })
}

fn mark(survey: &Survey, statement: Node, call: Node) {
    let search = statement.inside(|kind| kind == Kind::While);
    let late_marks = search.map(marks_on_taking).unwrap_or_default();
    for (name, code) in marks(survey, statement, call) {
        let code = survey.syntax.statement(&code);
        let insertion = match is_recursion(call) {
            true => statement.insert_before(&code),
            false => statement.insert_after(&code),
        };
        let is_late = late_marks.iter().any(|it| it.text().starts_with(&name));
        let (rank, reason) =
            if is_late { (14, EditReason::MarkedLate) } else { (21, EditReason::NotMarked) };
        survey.offer(rank, reason.clone(), statement, [insertion.clone()]);
        // What skips a marked cell when it is taken would now skip them all.
        let on_taking = search.and_then(Node::body).map(Node::statements).unwrap_or_default();
        let is_skip = |it: &Node| it.is(Kind::If) && is_guard(*it) && it.mentions(&name);
        if let [guard] = on_taking.into_iter().filter(is_skip).collect::<Vec<_>>()[..] {
            survey.offer(rank + 8, reason, statement, [guard.remove(), insertion]);
        }
    }
}

/// The statements that mark the cell which `search` has just taken, before it pushes any.
fn marks_on_taking(search: Node) -> Vec<Node> {
    let statements = search.all(Kind::Simple);
    let is_mark = |it: &Node| match it.target_and_value() {
        Some((target, value)) => !places_in(target).is_empty() && value.is_literal(),
        None => it.children().pop().is_some_and(|call| call.calls(&["add", "insert"])),
    };
    let is_unconditional =
        |it: &Node| !it.inside(|kind| kind == Kind::If).is_some_and(|it| search.holds(it));
    let is_early = |it: &Node| {
        statements.iter().any(|push| push.start() > it.start() && push_in(*push).is_some())
    };
    let is_among_moves = |it: &Node| {
        let before = std::iter::successors(it.previous(), |it| it.previous());
        before
            .filter(|it| it.is(Kind::If))
            .any(|it| it.text().contains("continue") && it.text().contains('<'))
    };
    let marks = statements.iter().copied().filter(is_mark).filter(is_unconditional);
    marks.filter(is_early).filter(|it| !is_among_moves(it)).collect()
}

/// Where a cell is marked when it is taken, its other copies in the queue must be skipped.
fn skip_if_marked(survey: &Survey, mark: Node) {
    let test = match (mark.target_and_value(), mark.children().pop()) {
        (Some((cell, value)), _) if value.is(Kind::Truth) => cell.text().to_owned(),
        (Some((cell, value)), _) => format!("{} == {}", cell.text(), value.text()),
        (None, Some(call)) if survey.syntax.is_python() => {
            let (Some(set), Some(item)) = (call.receiver(), call.arguments().pop()) else { return };
            format!("{} in {}", item.text(), set.text())
        }
        _ => return,
    };
    let code = survey.syntax.if_statement(&test, "continue");
    survey.offer(15, EditReason::TakenAgain, mark, [mark.insert_before(&code)]);
}

/// The same mark for every push, where each direction is written out.
fn mark_at_each_push(survey: &Survey, search: Node, mark: Node) {
    let Some((target, value)) = mark.target_and_value() else { return };
    let (table, indexes) = target.table_and_indexes();
    let pushes: Vec<Node> =
        search.all(Kind::Simple).into_iter().filter(|&it| push_in(it).is_some()).collect();
    let marking = |push: &Node| {
        let tests = push.ancestors().take_while(|&it| it != search).filter_map(Node::condition);
        let place = tests.flat_map(places_in).find(|it| it.len() == indexes.len())?;
        let code = format!("{} = {}", cell(table.text(), &place), value.text());
        Some(push.insert_after(&survey.syntax.statement(&code)))
    };
    if let Some(changes) = pushes.iter().map(marking).collect::<Option<Vec<_>>>()
        && changes.len() > 1
    {
        survey.offer(14, EditReason::MarkedLate, pushes[0], changes);
    }
}

/// What `search` does to each cell that it pushes, wherever a start is pushed.
fn mark_as_the_others(survey: &Survey, search: Node) {
    let pushes = survey.statements().filter_map(|it| Some((it, push_in(it)?)));
    let (inner, starts): (Vec<_>, Vec<_>) = pushes.partition(|it| search.holds(it.0));
    let queue = search.condition().map(|it| it.all(Kind::Name)).unwrap_or_default();
    let is_of_queue = |it: &&(Node, Node)| queue.iter().any(|name| it.1.mentions(name.text()));
    let Some(&(_, push)) = inner.iter().find(is_of_queue) else { return };
    let pushed = leaves(push);
    let is_mark = |it: &Node| {
        let is_setting = it
            .target_and_value()
            .is_some_and(|(cell, value)| cell.is(Kind::Index) && value.is_literal());
        is_setting && it.is(Kind::Assignment) || it.calls(&["add", "insert"]) && *it != push
    };
    for mark in search.descendants().into_iter().filter(is_mark) {
        for &(statement, start) in starts.iter().filter(is_of_queue) {
            let first = leaves(start);
            let for_start = |name: Node| {
                let place = pushed.iter().position(|it| it.text() == name.text())?;
                Some(name.replace(first.get(place)?.text()))
            };
            let changes: Vec<Change> =
                mark.all(Kind::Name).into_iter().filter_map(for_start).collect();
            if changes.is_empty() {
                continue;
            }
            let code = apply(survey.syntax.text.as_bytes(), mark.range(), &changes);
            survey.add_after(19, statement, &String::from_utf8_lossy(&code));
        }
    }
}

/// A recursive fill that never marks the cell which it is called for.
fn mark_on_entry(survey: &Survey, function: Node) {
    let statements = function.body().map(Node::statements).unwrap_or_default();
    let recurses = |it: &&Node| it.all(Kind::Call).into_iter().any(is_recursion);
    let Some(&place) = statements.iter().find(recurses) else { return };
    let is_own = |it: &&Variable| it.origin.is(Kind::Parameters) && function.holds(it.node);
    let parameters = survey.variables.all.iter().filter(is_own);
    let indexes: Vec<&str> =
        parameters.filter(|it| it.sort == Sort::Number).map(|it| it.name).collect();
    let [first, second, ..] = indexes[..] else { return };
    for table in survey.variables.visible_at(place).iter().filter(|it| it.sort == Sort::Table(2)) {
        for value in mark_values(survey, table) {
            for (rank, indexes) in [(19, [first, second]), (23, [second, first])] {
                survey.add_before(
                    rank,
                    place,
                    &format!("{} = {value}", cell(table.name, &indexes)),
                );
            }
        }
    }
}

/// What a mark in `table` may be.
fn mark_values(survey: &Survey, table: &Variable) -> Vec<String> {
    let has_truths = table.type_text().contains("bool")
        || table.value.is_some_and(|it| !it.all(Kind::Truth).is_empty());
    if has_truths {
        return vec![survey.syntax.truth(true).into()];
    }
    let mut values: Vec<String> =
        survey.values_of(table.name).into_iter().map(str::to_owned).collect();
    match values.iter().find_map(|it| it.chars().next().filter(|it| "'\"".contains(*it))) {
        Some(quote) => {
            values.extend(
                survey.hints.symbols.iter().take(3).map(|it| format!("{quote}{it}{quote}")),
            );
        }
        None => values.extend(["1", "0"].map(str::to_owned)),
    }
    distinct(values)
}
