//! A whole statement that was forgotten, where the rest of the program says what it would be.

use super::queues::{leaves, push_in};
use super::{Survey, cell, distinct, places_in};
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;
use crate::edits::variables::Sort;

pub(super) fn propose(survey: &Survey) {
    let statements: Vec<Node> = survey.statements().collect();
    let pushes: Vec<Node> = statements.iter().copied().filter(|&it| is_push(it)).collect();
    for &push in &pushes {
        count_at(survey, push, 27);
        set_the_distance(survey, push);
    }
    for search in statements.iter().copied().filter(|it| it.is(Kind::While)) {
        mark_the_start(survey, search);
        let inner = search.body().map(Node::statements).unwrap_or_default();
        if let Some(&last) = inner.last().filter(|it| it.kind().is_loop()) {
            count_at(survey, last, 24);
        }
    }
    for statement in statements {
        let Some((target, value)) = statement.target_and_value() else { continue };
        if target.is_cell() && statement.own_loop().is_some() && statement.is(Kind::Simple) {
            push_the_marked_cell(survey, statement, target, &pushes);
            unmark(survey, statement, target, value);
        }
    }
}

fn is_push(statement: Node) -> bool {
    push_in(statement).is_some()
}

/// A number that starts at a constant, and should go up or down here.
pub(super) fn count_at(survey: &Survey, statement: Node, rank: u8) {
    for counter in survey.variables.visible_at(statement) {
        let starts_at_constant = counter.value.is_some_and(|it| it.integer().is_some())
            || counter.value.is_none()
                && counter.origin.is(Kind::Declaration)
                && counter.name.len() > 2
            || counter.value.is_some_and(|it| it.is(Kind::List) || it.calls(&["sum"]));
        if counter.sort == Sort::Number
            && starts_at_constant
            && !counter.origin.parent_is(Kind::For)
        {
            survey.add_after(rank, statement, &format!("{} += 1", counter.name));
            survey.add_after(rank + 1, statement, &format!("{} -= 1", counter.name));
        }
    }
}

/// `dist[nx][ny] = dist[x][y] + 1`, for the cell that is pushed.
fn set_the_distance(survey: &Survey, push: Node) {
    let Some(search) = push.inside(|kind| kind == Kind::While) else { return };
    let pushed: Vec<&str> = push.children().into_iter().flat_map(leaves).map(Node::text).collect();
    let test = push.inside(|kind| kind == Kind::If).and_then(Node::condition);
    // The value that the test has found to be better.
    for link in test.into_iter().flat_map(|it| it.all(Kind::Binary)).flat_map(Node::links) {
        let (table_cell, value) = match link.operator.text() {
            "<" => (link.right, link.left),
            ">" => (link.left, link.right),
            _ => continue,
        };
        if table_cell.is_cell() && !value.is_literal() {
            survey.add_after(20, push, &format!("{} = {}", table_cell.text(), value.text()));
        }
    }
    let visible = survey.variables.visible_at(push);
    let taken =
        visible.iter().filter(|it| it.sort == Sort::Number && it.origin.own_loop() == Some(search));
    let mut taken: Vec<_> = taken.collect();
    taken.sort_by_key(|it| it.node.start());
    let taken: Vec<&str> = taken.iter().map(|it| it.name).collect();
    for table in &visible {
        let Sort::Table(depth @ 2..) = table.sort else { continue };
        let (Some(new), Some(old)) = (pushed.get(..depth), taken.get(..depth)) else { continue };
        let code = format!("{} = {} + 1", cell(table.name, new), cell(table.name, old));
        survey.add_after(25, push, &code);
    }
}

/// What the search does to each cell that it pushes, for the cell with which its queue is made.
fn mark_the_start(survey: &Survey, search: Node) {
    let written = search.all(Kind::Assignment).into_iter().filter_map(Node::target_and_value);
    let written: Vec<(Node, Node)> = written.filter(|(target, _)| target.is_cell()).collect();
    let queue = search.condition().map(|it| it.all(Kind::Name)).unwrap_or_default();
    let before = std::iter::successors(search.previous(), |it| it.previous());
    let fills_queue =
        |it: &Node| it.body().is_none() && queue.iter().any(|name| it.mentions(name.text()));
    let mut starts = vec![vec!["0"; 3]];
    for statement in before.filter(fills_queue) {
        let value = statement.descendants().into_iter().find_map(Node::target_and_value);
        let item = value.map(|it| it.1).or(statement.children().pop());
        let mut parts: Vec<&str> = item.into_iter().flat_map(leaves).map(Node::text).collect();
        starts.extend(parts.get(1..).map(<[&str]>::to_vec));
        parts.push("0");
        starts.push(parts);
    }
    for (target, value) in written {
        let (table, indexes) = target.table_and_indexes();
        let values = if value.is_literal() { vec![value.text()] } else { vec!["0", "1"] };
        for start in starts.iter().filter_map(|it| it.get(..indexes.len())) {
            for value in &values {
                let code =
                    survey.syntax.statement(&format!("{} = {value}", cell(table.text(), start)));
                let change = search.insert_before(&code);
                let reason = EditReason::StartNotSet { code };
                survey.offer(20, reason.clone(), search, [change.clone()]);
                // No neighbour comes back to a marked start, so it must be counted at once.
                for zero in counts_before(search) {
                    survey.offer(22, reason.clone(), search, [zero.replace("1"), change.clone()]);
                }
            }
        }
    }
}

/// The 0 with which each number starts that `search` counts up.
fn counts_before(search: Node) -> Vec<Node> {
    let is_step = |it: &Node| matches!(it.operator(), "++" | "+=");
    let steps: Vec<Node> = search.descendants().into_iter().filter(is_step).collect();
    let before = std::iter::successors(search.previous(), |it| it.previous());
    let parts = before.filter(|it| it.body().is_none()).flat_map(Node::children);
    let is_count = |(name, value): &(Node, Node)| {
        value.text() == "0" && steps.iter().any(|step| step.mentions(name.text()))
    };
    parts.filter_map(Node::target_and_value).filter(is_count).map(|it| it.1).collect()
}

/// A cell that is marked and never queued. Another push says how that is written.
fn push_the_marked_cell(survey: &Survey, mark: Node, target: Node, pushes: &[Node]) {
    let siblings = mark.parent().filter(|_| mark.is_in_block()).map(Node::children);
    if siblings.unwrap_or_default().into_iter().any(is_push)
        || mark.own_loop().and_then(Node::own_loop).is_none()
    {
        return;
    }
    let Some(place) = places_in(target).into_iter().next() else { return };
    let like = |push: &Node| {
        let call = push.children().pop()?;
        let parts = leaves(call);
        let (first, last) = (parts.first()?, parts.get(place.len() - 1)?);
        let text = &survey.syntax.text;
        Some(
            [&text[call.start()..first.start()], &place.join(", "), &text[last.end()..call.end()]]
                .concat(),
        )
    };
    for code in distinct(pushes.iter().filter_map(like)) {
        survey.add_after(24, mark, &code);
    }
}

/// A search of every path must give a cell back when it returns from it.
fn unmark(survey: &Survey, mark: Node, target: Node, value: Node) {
    let function = mark.inside(Kind::is_function).and_then(Node::declared_name);
    let is_recursive = |it: &Node| function.is_some_and(|name| it.mentions(name.text()));
    let Some(call) = std::iter::successors(mark.next(), |it| it.next()).find(is_recursive) else {
        return;
    };
    let unmarked = if value.is(Kind::Truth) { survey.syntax.truth(false) } else { "0" };
    survey.add_after(26, call, &format!("{} = {unmarked}", target.text()));
}
