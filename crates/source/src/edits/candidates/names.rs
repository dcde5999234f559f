//! One variable or cell for another, and two that have changed places.

use super::goals::cell_before;
use super::operators::is_stream;
use super::terms::fields_of;
use super::{Survey, cell, distinct, is_target, places_in};
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;
use crate::edits::variables::{Sort, Variable, is_member_name};

pub(super) fn propose(survey: &Survey) {
    for &node in &survey.nodes {
        if let Some(variable) = survey.variable_at(node) {
            other_variable(survey, node, variable);
        }
        if node.is(Kind::Name) && is_member_name(node) {
            other_member(survey, node);
        }
        if node.is_cell() {
            other_cell(survey, node);
        }
        neighbours_swapped(survey, node);
    }
    for statement in survey.statements() {
        swapped_throughout(survey, statement);
        other_place_throughout(survey, statement);
    }
}

fn offer_name(survey: &Survey, rank: u8, node: Node, new: &str) {
    let reason = EditReason::Name { old: node.text().into(), new: new.into() };
    survey.replace(rank, reason, node, new);
}

fn can_stand_for(other: &Variable, variable: &Variable) -> bool {
    let is_same_sort = match (other.sort, variable.sort) {
        (Sort::Unknown, _) if other.is_unused && other.type_node.is_none() => true,
        (Sort::Unknown | Sort::Number, Sort::Unknown | Sort::Number) => true,
        (first, second) => first == second,
    };
    let is_whole_number = |it: &Variable| {
        ["int", "long", "long long", "ll", "short", "size_t", "auto", ""].contains(&it.type_text())
    };
    let is_same_type = matches!(variable.sort, Sort::Table(_))
        || other.type_text() == variable.type_text()
        || is_whole_number(other) && is_whole_number(variable);
    other.name != variable.name && is_same_sort && is_same_type
}

/// `ny = y + dy[i]` reads better than `nx = x + dy[i]`, though either may mend the same slip.
fn fits_the_target(node: Node, name: &str) -> bool {
    let setting = node.ancestors().find_map(Node::target_and_value);
    setting.is_some_and(|(target, _)| target.text().chars().last() == name.chars().last())
}

fn other_variable(survey: &Survey, node: Node, variable: &Variable) {
    for other in survey.variables.visible_at(node) {
        if !can_stand_for(other, variable) {
            continue;
        }
        let rank = match variable.sort {
            _ if variable.is_partner_of(other) && fits_the_target(node, other.name) => 16,
            _ if variable.is_partner_of(other) => 17,
            _ if other.is_unused && !other.origin.kind().is_loop() => 21,
            Sort::Table(_) | Sort::Object | Sort::Function => 22,
            _ if other.sort != variable.sort || is_target(node) => 48,
            _ => 40,
        };
        offer_name(survey, rank, node, other.name);
    }
}

/// `point.x` for `point.y`, and `first` for `second`.
fn other_member(survey: &Survey, node: Node) {
    let is_data = |it: &Node| it.parent().is_some_and(|member| !member.is_field("function"));
    if !is_data(&node) || ["length", "out", "in", "stdin", "stdout"].contains(&node.text()) {
        return;
    }
    let owner = |it: Node| it.previous().map(|owner| owner.text().to_owned());
    let members = survey.all(Kind::Name).filter(|&it| is_member_name(it) && is_data(&it));
    let siblings = members.filter(|&it| owner(it) == owner(node)).map(Node::text);
    let pairs = [["first", "second"], ["x", "y"], ["r", "c"], ["X", "Y"], ["row", "col"]];
    let partners = pairs.into_iter().filter(|pair| pair.contains(&node.text())).flatten();
    let fields = node.previous().map(|owner| fields_of(survey, owner)).unwrap_or_default();
    // A compiler would refuse a member that the type does not have.
    let partners = partners.filter(|_| fields.is_empty());
    for new in distinct(partners.chain(siblings).chain(fields.clone())).into_iter().take(6) {
        offer_name(survey, 17, node, new);
    }
}

/// `grid[x][y]` for `grid[nx][ny]`.
fn other_cell(survey: &Survey, node: Node) {
    let (table, indexes) = node.table_and_indexes();
    let Some(region) = node.inside(|kind| kind.is_function() || kind == Kind::File) else { return };
    let is_usable = |place: &Vec<&str>| {
        let words = place.iter().flat_map(|it| it.split(|letter: char| !letter.is_alphanumeric()));
        words.into_iter().all(|word| {
            let mut meant = survey.variables.all.iter().filter(|it| it.name == word).peekable();
            meant.peek().is_none() || meant.any(|it| it.is_visible_at(node))
        })
    };
    let mut places = places_in(region);
    // The cell that is taken from the queue may be in no table yet.
    let visible = survey.variables.visible_at(node);
    for origin in distinct(visible.iter().map(|it| it.origin)) {
        let brought_in = survey.variables.all.iter().filter(|it| it.origin == origin);
        let numbers = brought_in.filter(|it| it.sort == Sort::Number).map(|it| it.name);
        if origin.own_loop().is_some() {
            places.push(numbers.take(indexes.len()).collect());
        }
    }
    for place in places.iter().filter(|it| it.len() == indexes.len() && it.len() > 1) {
        if is_usable(place) {
            offer_name(survey, 19, node, &cell(table.text(), place));
        }
    }
    // `visited[1][1]`, where rows count from 0.
    if indexes.len() > 1 && indexes.iter().all(|it| it.is_literal()) {
        offer_name(survey, 18, node, &cell(table.text(), &vec!["0"; indexes.len()]));
    }
    for pair in indexes.windows(2) {
        swap(survey, 16, pair[0], pair[1]);
    }
}

fn swap(survey: &Survey, rank: u8, first: Node, second: Node) {
    let reason = EditReason::Swapped { first: first.text().into(), second: second.text().into() };
    let changes = [first.replace(second.text()), second.replace(first.text())];
    survey.offer(rank, reason, first, changes);
}

/// `m, n = ...`, `cin >> m >> n`, `push(y, x)` and the like.
fn neighbours_swapped(survey: &Survey, node: Node) {
    let items = match node.kind() {
        Kind::List | Kind::Arguments => node.children(),
        Kind::Ternary if survey.syntax.is_python() => {
            node.children().into_iter().step_by(2).collect()
        }
        Kind::Ternary => node.children().split_off(1),
        Kind::Binary if is_stream(node) && node.operator() == ">>" => {
            let before = node.field("left").and_then(|left| left.field("right"));
            before.into_iter().chain(node.field("right")).collect()
        }
        Kind::Binary if node.operator() == "-" => {
            node.children().into_iter().filter(|it| !it.is_literal()).collect()
        }
        Kind::Declaration => {
            node.children().into_iter().filter_map(|it| Some(it.target_and_value()?.0)).collect()
        }
        _ if node.label() == "array_creation_expression" => {
            node.children().into_iter().filter_map(|it| it.children().pop()).collect()
        }
        _ => return,
    };
    let is_read = |it: &Node| is_target(*it) || it.text().starts_with('&');
    let rank = match items.first() {
        Some(first) if is_read(first) || items.last().is_some_and(is_read) => 13,
        _ if items.iter().all(|it| it.is_literal()) => 24,
        _ => 18,
    };
    let is_swappable = |it: &Node| !it.text().contains(['=', '%', '\n']);
    for pair in items.windows(2).take(12).filter(|pair| pair.iter().all(is_swappable)) {
        swap(survey, rank, pair[0], pair[1]);
    }
    if let [first, _, last] = items[..] {
        swap(survey, rank + 4, first, last);
    }
}

/// `x` and `y` where `nx` and `ny` are meant, or the reverse, in all of a test or a statement.
fn other_place_throughout(survey: &Survey, statement: Node) {
    let part = statement.condition().unwrap_or(statement);
    let Some(around) = statement.own_loop().filter(|_| part.body().is_none()) else { return };
    let mut places = places_in(around.own_loop().unwrap_or(around));
    for place in places.clone() {
        let before = |index: &&str| {
            let mut names = around.all(Kind::Name).into_iter();
            cell_before(names.find(|it| it.text() == *index)?, around)
        };
        places.extend(place.iter().map(before).collect::<Option<Vec<_>>>());
    }
    let places: Vec<Vec<&str>> =
        distinct(places).into_iter().filter(|it| it.len() == 2).take(5).collect();
    for (old, new) in places.iter().flat_map(|old| places.iter().map(move |new| (old, new))) {
        let mut changes: Vec<Change> = Vec::new();
        for node in part.descendants().into_iter().filter(|&it| !is_member_name(it)) {
            let is_replaced = changes.last().is_some_and(|it| it.range.end > node.start());
            if let Some(axis) =
                old.iter().position(|it| *it == node.text()).filter(|_| !is_replaced)
            {
                changes.push(node.replace(new[axis]));
            }
        }
        if changes.len() >= 2 && old != new {
            let reason = EditReason::Name { old: old.join(", "), new: new.join(", ") };
            survey.offer(22, reason, part, changes);
        }
    }
}

/// `x < m and y < n`, or two lines that read `n` and then `m`.
fn swapped_throughout(survey: &Survey, statement: Node) {
    let head = |it: Node<'_>| it.start()..it.body().map_or(it.end(), Node::start);
    let inner = statement.body().and_then(|body| body.statements().first().copied());
    let second = match statement.kind() {
        Kind::For | Kind::ForEach => inner.filter(|it| it.kind() == statement.kind()),
        Kind::Simple | Kind::Declaration => {
            statement.next().filter(|it| it.kind() == statement.kind())
        }
        _ => None,
    };
    let names_in = |parts: &[Node<'_>]| {
        let names = survey.all(Kind::Name).filter(|&it| !is_member_name(it));
        let is_within = |name: &Node| parts.iter().any(|&it| head(it).contains(&name.start()));
        names.filter(is_within).collect::<Vec<_>>()
    };
    swap_partners(survey, 19, &names_in(&[statement]));
    if let Some(second) = second {
        swap_partners(survey, 21, &names_in(&[statement, second]));
    }
}

fn swap_partners(survey: &Survey, rank: u8, names: &[Node]) {
    let variables = names.iter().filter_map(|&name| survey.variables.meant_by(name));
    let mut variables: Vec<&Variable> = variables.collect();
    variables.sort_by_key(|it| it.name);
    variables.dedup_by_key(|it| it.name);
    for (index, first) in variables.iter().enumerate() {
        for second in &variables[index + 1..] {
            let are_twins = first.origin == second.origin
                || first.name.len() == second.name.len() && first.is_partner_of(second)
                || first.origin.parent().and_then(Node::next) == second.origin.parent();
            if !are_twins || !can_stand_for(first, second) {
                continue;
            }
            let other = |name: &Node| match name.text() {
                text if text == first.name => Some(name.replace(second.name)),
                text if text == second.name => Some(name.replace(first.name)),
                _ => None,
            };
            let changes: Vec<Change> = names.iter().filter_map(other).collect();
            let Some(anchor) = names.iter().find(|name| other(name).is_some()) else { continue };
            let reason =
                EditReason::Swapped { first: first.name.into(), second: second.name.into() };
            survey.offer(rank, reason, *anchor, changes);
        }
    }
}
