//! The wrong operator.

use super::{Survey, is_comparison, is_guard, is_logical};
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::{EditReason, GridEdge};
use crate::edits::syntax::{Link, Node};

pub(super) fn propose(survey: &Survey) {
    for node in survey.all(Kind::Binary).filter(|node| !is_stream(*node)) {
        for link in node.links() {
            between_operands(survey, link);
        }
        precedence(survey, node);
        objects_compared(survey, node);
    }
    for node in survey.all(Kind::Assignment) {
        assignment(survey, node);
    }
    for node in survey.all(Kind::Update).filter(|node| !node.parent_is(Kind::For)) {
        update(survey, node);
    }
    for statement in survey.all(Kind::Simple) {
        if let [link] = statement.children().first().map(|it| it.links()).unwrap_or_default()[..]
            && link.operator.text().starts_with("==")
        {
            survey.replace(6, EditReason::ComparesInStatement, link.operator, "=");
        }
    }
}

/// `cin >> n` or `cout << n`.
pub(super) fn is_stream(node: Node) -> bool {
    let first = node.text().split(['<', '>']).next().unwrap_or_default().trim();
    matches!(node.operator(), "<<" | ">>")
        && ["cin", "cout", "cerr", "clog"].iter().any(|name| first.ends_with(name))
}

/// What people mean when they write `operator`, with the rank of each.
fn meant_for(operator: &str) -> &'static [(&'static str, u8)] {
    match operator {
        "<" => &[("<=", 10), (">", 18), (">=", 24), ("!=", 30), ("==", 32)],
        "<=" => &[("<", 10), (">=", 18), (">", 24), ("==", 30)],
        ">" => &[(">=", 10), ("<", 18), ("<=", 24), ("!=", 30), ("==", 32)],
        ">=" => &[(">", 10), ("<=", 18), ("<", 24), ("==", 30)],
        "==" => &[("!=", 17), (">=", 24), ("<=", 24), (">", 30), ("<", 30)],
        "!=" => &[("==", 17), (">", 26), ("<", 26)],
        "===" => &[("!==", 17), ("==", 18), (">=", 24), ("<=", 24), (">", 30), ("<", 30)],
        "!==" => &[("===", 17), ("!=", 18), (">", 26), ("<", 26)],
        "<<" => &[("<", 14), ("<=", 14), (">>", 24)],
        ">>" => &[(">", 14), (">=", 14), ("<<", 24)],
        "in" => &[("not in", 17)],
        "not in" => &[("in", 17)],
        "is" => &[("==", 12)],
        "is not" => &[("!=", 12)],
        "and" => &[("or", 16)],
        "or" => &[("and", 16)],
        "&&" => &[("||", 16)],
        "||" => &[("&&", 16)],
        "+" => &[("-", 19), ("|", 30), ("*", 36)],
        "-" => &[("+", 19)],
        "*" => &[("+", 26)],
        "/" => &[("%", 20)],
        "//" => &[("%", 20)],
        "%" => &[("/", 22)],
        "&" => &[("|", 18)],
        "|" => &[("&", 18), ("^", 30)],
        "^" => &[("|", 18), ("&", 24)],
        _ => &[],
    }
}

fn between_operands(survey: &Survey, link: Link) {
    let old = link.operator.text();
    let in_python: &[_] = match old {
        "/" if survey.syntax.is_python() => &[("//", 10)],
        "%" if survey.syntax.is_python() => &[("//", 20)],
        _ => &[],
    };
    let is_loop_test = link.operator.parent().is_some_and(|test| test.parent_is(Kind::For));
    for &(new, rank) in in_python.iter().chain(meant_for(old)) {
        if is_loop_test && rank > 18 {
            continue;
        }
        let (old, new) = (old.to_owned(), new.to_owned());
        let reason = match first_edge_left_out(survey, link, &new) {
            Some(edge) => EditReason::EdgeLeftOut { edge },
            None if is_comparison(&new) => EditReason::Comparison { old, new: new.clone() },
            None => EditReason::Operator { old, new: new.clone() },
        };
        survey.replace(rank, reason, link.operator, new);
    }
}

/// `x > 0` where `x >= 0` is meant, or the like.
fn first_edge_left_out(survey: &Survey, link: Link, new: &str) -> Option<GridEdge> {
    let (index, lets_in) = match (link.left.text(), link.operator.text(), link.right.text(), new) {
        (_, ">", "0", ">=") => (link.left, true),
        ("0", "<", _, "<=") => (link.right, true),
        (_, "<=", "0", "<") => (link.left, false),
        ("0", ">=", _, ">") => (link.right, false),
        _ => return None,
    };
    let is_row = is_row_of_search(survey, index, lets_in)?;
    Some(if is_row { GridEdge::FirstRow } else { GridEdge::FirstColumn })
}

/// Whether `index` is a row or a column, if it is certain that the test around it `lets_in` a
/// neighbour, or else keeps it out.
pub(super) fn is_row_of_search(survey: &Survey, index: Node, lets_in: bool) -> Option<bool> {
    let branch = index.inside(Kind::is_statement).filter(|it| it.is(Kind::If))?;
    let joiners = if lets_in { ["and", "&&"] } else { ["or", "||"] };
    let mut around = index.parent()?.ancestors().take_while(|&it| it != branch);
    let is_plain = around.all(|it| it.is(Kind::Parentheses) || joiners.contains(&it.operator()));
    let is_skipped = is_guard(branch) && branch.body()?.text().contains("continue");
    let is_neighbour = survey.variable_at(index)?.value.is_some_and(|it| it.text().contains('+'));
    if !is_plain || !is_neighbour || lets_in == is_guard(branch) || !lets_in && !is_skipped {
        return None;
    }
    let cells = survey.all(Kind::Index).filter(|it| it.is_cell());
    let mut roles = Vec::new();
    for (_, indexes) in cells.map(Node::table_and_indexes) {
        if is_transposed(survey, &indexes) {
            return None;
        }
        let place = indexes.iter().position(|it| it.text() == index.text());
        roles.extend(place.map(|place| (indexes.len() == 2).then_some(place == 0)));
    }
    let first = *roles.first()?;
    first.filter(|_| roles.iter().all(|&role| role == first))
}

/// Whether the first index is counted by a loop inside that of the second.
fn is_transposed(survey: &Survey, indexes: &[Node]) -> bool {
    let loop_of = |index: &Node| {
        let origin = survey.variable_at(*index)?.origin;
        [Some(origin), origin.parent()].into_iter().flatten().find(|it| it.kind().is_loop())
    };
    let [first, second] = indexes else { return false };
    let loops = loop_of(first).zip(loop_of(second));
    loops.is_some_and(|(first, second)| first != second && second.holds(first))
}

/// `a or b and c`, and `keys & bit == 0`.
fn precedence(survey: &Survey, node: Node) {
    let [outer] = node.links()[..] else { return };
    let binds_too_tightly = |inner: Node| match outer.operator.text() {
        "or" | "||" => is_logical(inner.operator()) && inner.operator() != node.operator(),
        "&" | "|" | "^" => is_comparison(inner.operator()),
        "<<" | ">>" => matches!(inner.operator(), "+" | "-"),
        _ => false,
    };
    let bracket = |start, end| {
        let changes = [Change::insert(start, "("), Change::insert(end, ")")];
        survey.offer(15, EditReason::Precedence, node, changes);
    };
    for inner in outer.right.links().into_iter().filter(|_| binds_too_tightly(outer.right)) {
        let mut first = inner.left;
        while first.operator() == outer.right.operator() {
            let Some(link) = first.links().pop() else { break };
            first = link.left;
        }
        bracket(node.start(), first.end());
    }
    for inner in outer.left.links().into_iter().filter(|_| binds_too_tightly(outer.left)) {
        bracket(inner.right.start(), node.end());
    }
}

fn objects_compared(survey: &Survey, node: Node) {
    let [Link { left, right, .. }] = node.links()[..] else { return };
    let sign = match node.operator() {
        "==" => "",
        "!=" => "!",
        _ => return,
    };
    let is_string = |it: Node| it.text().starts_with('"');
    let are_objects = is_string(right) || left.is(Kind::Call) && !right.is_literal();
    if survey.syntax.language == Language::Java && are_objects {
        let text = format!("{sign}{}.equals({})", left.as_operand(), right.text());
        survey.replace(12, EditReason::ComparesObjects, node, text);
    }
}

fn assignment(survey: &Survey, node: Node) {
    let Some(operator) = node.tokens().pop() else { return };
    let is_test = |it: Node| {
        let is_condition = it.inside(Kind::is_statement).and_then(Node::condition) == Some(it);
        is_condition || it.parent().is_some_and(|parent| is_logical(parent.operator()))
    };
    if operator.text() == "=" && is_test(node) {
        survey.replace(6, EditReason::AssignsInTest, operator, "==");
    }
    let meant: &[_] = match operator.text() {
        "=" if node.text().contains("<<") && node.own_loop().is_some() => &[("|=", 16)],
        "=" if node.own_loop().is_some() && node.parent_is(Kind::Simple) => &[("+=", 30)],
        "+=" if node.text().contains("<<") => &[("|=", 12)],
        "+=" => &[("-=", 19), ("=", 22)],
        "-=" => &[("+=", 19), ("=", 26)],
        "|=" => &[("&=", 22), ("=", 26)],
        "&=" | "^=" => &[("|=", 18)],
        _ => &[],
    };
    for &(new, rank) in meant {
        let reason = EditReason::Operator { old: operator.text().into(), new: new.into() };
        survey.replace(rank, reason, operator, new);
    }
}

fn update(survey: &Survey, node: Node) {
    let Some(operand) = node.children().pop().map(Node::text) else { return };
    let (sign, other) = if node.operator() == "++" { ("+", "--") } else { ("-", "++") };
    let mut meant = vec![(node.text().replace(node.operator(), other), 19)];
    if !node.parent_is(Kind::Simple) {
        meant.push((format!("{operand} {sign} 1"), 12));
        meant.push((format!("{sign}{sign}{operand}"), 16));
        meant.push((format!("{operand}{sign}{sign}"), 16));
    }
    for (new, rank) in meant {
        let reason = EditReason::Value { old: node.text().into(), new: new.clone() };
        survey.replace(rank, reason, node, new);
    }
}
