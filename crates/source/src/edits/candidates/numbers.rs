//! A number that is one off, and the wrong constant or symbol.

use super::conditions::limits;
use super::operators::{is_row_of_search, is_stream};
use super::printing::is_result;
use super::{Survey, cell, distinct, is_comparison, is_target, places_in};
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::{EditReason, GridEdge};
use crate::edits::syntax::Node;
use crate::edits::variables::Sort;

pub(super) fn propose(survey: &Survey) {
    let symbols = symbols(survey);
    for &node in &survey.nodes {
        if survey.is_number(node) && !is_target(node) {
            one_off(survey, node);
            missing_term(survey, node);
            constant_for(survey, node);
        }
        if node.calls(&["float"]) && is_result(node) {
            let visible = survey.variables.visible_at(node);
            for variable in visible.iter().filter(|it| it.sort <= Sort::Number) {
                survey.respell(30, node, variable.name.to_owned());
            }
        }
        match node.kind() {
            Kind::Binary => {
                drop_a_term(survey, node);
                other_side_of_the_test(survey, node, &symbols);
            }
            Kind::Truth => truth(survey, node),
            Kind::Text => symbol(survey, node, &symbols),
            _ => {}
        }
        if node.parent().is_none_or(|parent| parent.integer().is_none()) {
            integer(survey, node);
        }
    }
}

/// Where `+ 1` can be written after it with no brackets, and the rank of that.
fn rank_of_one_off(survey: &Survey, node: Node) -> Option<u8> {
    let parent = node.parent()?;
    if is_result(node) {
        return Some(15);
    }
    if is_scanned_place(survey, node) && !has_shifted_twin(node) {
        return None;
    }
    let is_value = parent.target_and_value().is_some_and(|(_, value)| value == node);
    let is_copy = node.is(Kind::Index) || node.is(Kind::Name) || node.is(Kind::Member);
    match parent.kind() {
        _ if is_value => Some(if is_copy { 16 } else { 22 }),
        Kind::Binary if is_comparison(parent.operator()) => {
            let is_text = parent.children().iter().any(|it| it.is(Kind::Text));
            (!is_text).then_some(if parent.start() == node.start() { 23 } else { 20 })
        }
        Kind::Arguments if parent.parent().is_some_and(|it| it.calls(&["range"])) => Some(15),
        Kind::Arguments | Kind::List | Kind::Ternary => Some(21),
        Kind::Parentheses if node.is(Kind::Binary) => Some(22),
        Kind::Index if parent.start() != node.start() => Some(index_rank(survey, node)),
        _ if parent.label() == "subscript_argument_list" => Some(index_rank(survey, node)),
        _ if ["dimensions_expr", "parameter_declaration"].contains(&parent.label()) => Some(18),
        _ => None,
    }
}

/// Whether it is the `i` of a scan over `grid[i][j]`, handed on as a place. A search that starts
/// beside the cell that was found can be right by accident, but nobody means it.
fn is_scanned_place(survey: &Survey, node: Node) -> bool {
    let Some(origin) = survey.variable_at(node).map(|it| it.origin) else { return false };
    let scan = [Some(origin), origin.parent()].into_iter().flatten().find(|it| it.kind().is_loop());
    let is_handed_on = node.parent_is(Kind::List) || node.parent_is(Kind::Arguments);
    let is_range = node.parent().and_then(Node::parent).is_some_and(|it| it.calls(&["range"]));
    let is_index = |scan: Node| places_in(scan).concat().contains(&node.text());
    is_handed_on && !is_range && scan.is_some_and(is_index)
}

/// Whether the code beside it names a neighbour, as `(i + 1, j)` does for `(i, j)`.
fn has_shifted_twin(node: Node) -> bool {
    let block = node.inside(Kind::is_statement).and_then(Node::parent);
    let is_shifted = |it: &Node| {
        let is_handed_on = it.parent_is(Kind::List) || it.parent_is(Kind::Arguments);
        is_handed_on
            && it
                .links()
                .iter()
                .any(|link| link.left.text() == node.text() && link.right.text() == "1")
    };
    block.is_some_and(|block| block.all(Kind::Binary).iter().any(is_shifted))
}

/// `grid[n][m]` is a usual slip, and `grid[nx + 1][ny]` is no usual cure.
fn index_rank(survey: &Survey, index: Node) -> u8 {
    let varies = survey
        .variable_at(index)
        .is_none_or(|it| it.origin.kind().is_loop() || it.origin.inside(Kind::is_loop).is_some());
    if varies { 38 } else { 18 }
}

fn one_off(survey: &Survey, node: Node) {
    // In `n * [0]` or `[0] * n`, brackets are needed.
    let is_length = node.parent().is_some_and(|parent| {
        parent.operator() == "*" && parent.children().iter().any(|it| it.is(Kind::List))
    });
    let code = || node.text().to_owned();
    if is_length {
        let text = format!("({} + 1)", node.text());
        return survey.replace(18, EditReason::OneTooLow { code: code() }, node, text);
    }
    let Some(rank) = rank_of_one_off(survey, node) else { return };
    let ends_with_constant = node.links().pop().is_some_and(|link| link.right.integer().is_some());
    if ends_with_constant && matches!(node.operator(), "+" | "-") {
        if is_result(node) {
            let text = survey.syntax.extreme("max", "0", node.text());
            survey.replace(22, EditReason::GoesBelowZero, node, text);
        }
        return;
    }
    let add = |text: &str| [Change::insert(node.end(), text)];
    survey.offer(rank, EditReason::OneTooLow { code: code() }, node, add(" + 1"));
    survey.offer(rank, EditReason::OneTooHigh { code: code() }, node, add(" - 1"));
    // Both sides of a distance that counts from 1.
    if matches!(node.operator(), "+" | "-") && node.text().matches(['+', '-']).count() >= 3 {
        survey.respell(30, node, format!("{} - 2", node.text()));
        survey.respell(32, node, format!("{} + 2", node.text()));
    }
    let is_stored = node.parent().and_then(Node::target_and_value).is_some_and(|it| it.1 == node);
    if survey.syntax.is_typed() && is_stored && node.text().ends_with(']') {
        let reason = EditReason::TextOrNumber { old: code(), new: format!("{} - '0'", code()) };
        survey.offer(24, reason, node, add(" - '0'"));
    }
    if is_result(node) {
        let text = survey.syntax.extreme("max", "0", node.text());
        survey.replace(27, EditReason::GoesBelowZero, node, text);
        let text = survey.syntax.extreme("max", "0", &format!("{} - 1", node.text()));
        survey.replace(27, EditReason::OneTooHigh { code: code() }, node, text);
    }
}

/// A sum that lacks one of the numbers at hand.
fn missing_term(survey: &Survey, node: Node) {
    let is_value = node.parent().and_then(Node::target_and_value).is_some_and(|it| it.1 == node);
    let is_sum = matches!(node.operator(), "+" | "-");
    if !(is_value && is_sum || is_result(node)) {
        return;
    }
    for variable in survey.variables.visible_at(node).iter().filter(|it| it.sort == Sort::Number) {
        let reason = EditReason::TermMissing { code: variable.name.into() };
        let change = Change::insert(node.end(), format!(" + {}", variable.name));
        survey.offer(44, reason, node, [change]);
    }
    for code in cells_near(survey, node) {
        let change = Change::insert(node.end(), format!(" + {code}"));
        survey.offer(38, EditReason::TermMissing { code }, node, [change]);
    }
}

/// Every table's cell at the places that the statement of `node` and those beside it speak of.
fn cells_near(survey: &Survey, node: Node) -> Vec<String> {
    let Some(statement) = node.inside(Kind::is_statement) else { return Vec::new() };
    let mut places = places_in(statement);
    for other in [statement.next(), statement.previous()].into_iter().flatten() {
        places
            .extend(Some(other).filter(|it| !it.kind().is_loop()).into_iter().flat_map(places_in));
    }
    let mut cells = Vec::new();
    for place in distinct(places).iter().take(2) {
        let tables = survey.variables.visible_at(node).into_iter();
        let tables = tables.filter(|it| it.sort == Sort::Table(place.len()));
        cells.extend(tables.map(|table| cell(table.name, place)));
    }
    cells
}

/// A variable where 0 or 1 is meant: the layer of a table, or the state of what is pushed.
fn constant_for(survey: &Survey, node: Node) {
    let Some(parent) = node.parent().filter(|_| !node.is(Kind::Binary)) else { return };
    let whole = node
        .inside(|it| it == Kind::Index)
        .and_then(|it| [it].into_iter().chain(it.ancestors()).find(|it| it.is_cell()));
    let is_layer = whole.is_some_and(|it| {
        matches!(it.table_and_indexes().1[..], [first, _, last] if first == node || last == node)
    });
    let is_state =
        matches!(parent.kind(), Kind::List | Kind::Arguments) && parent.children().len() > 2;
    let is_value = parent.target_and_value().is_some_and(|it| it.1 == node);
    let rank = match () {
        _ if is_layer => 22,
        _ if is_state || is_result(node) => 30,
        _ if is_value => 36,
        _ => return,
    };
    for constant in ["1", "0"].into_iter().chain(is_result(node).then_some("-1")) {
        survey.respell(rank, node, constant.to_owned());
    }
}

/// `== '.'` where `!= '#'` is meant, and the reverse. They differ on the other symbols.
fn other_side_of_the_test(survey: &Survey, test: Node, symbols: &[char]) {
    let [link] = test.links()[..] else { return };
    let operator = match link.operator.text() {
        "==" => "!=",
        "!=" => "==",
        "===" => "!==",
        "!==" => "===",
        _ => return,
    };
    let values: Vec<String> = match link.right.integer() {
        _ if symbol_of(link.right).is_some() => {
            let quote = &link.right.text()[..1];
            symbols.iter().map(|symbol| format!("{quote}{symbol}{quote}")).collect()
        }
        Some(_) if link.left.is(Kind::Index) => ["0", "1", "-1"].map(str::to_owned).into(),
        _ => return,
    };
    let range = link.operator.start()..test.end();
    for value in values.iter().filter(|it| *it != link.right.text()) {
        let old = survey.syntax.text[range.clone()].to_owned();
        let new = format!("{operator} {value}");
        let change = Change::new(range.clone(), new.clone());
        survey.offer(21, EditReason::Value { old, new }, link.operator, [change]);
        // A second symbol that is to be treated as this one is.
        let is_equal = link.operator.text().starts_with('=');
        let code = format!("{} {} {value}", link.left.text(), link.operator.text());
        let text = match is_equal {
            true if test.parent().is_some_and(|it| it.operator() == survey.syntax.and()) => {
                format!("({} {} {code})", test.text(), survey.syntax.or())
            }
            true => format!("{} {} {code}", test.text(), survey.syntax.or()),
            false => format!("{} {} {code}", test.text(), survey.syntax.and()),
        };
        survey.replace(27, EditReason::TestMissing { code }, test, text);
    }
}

fn drop_a_term(survey: &Survey, node: Node) {
    let [link] = node.links()[..] else { return };
    if node.operator() == "/" && survey.syntax.language == Language::JavaScript {
        survey.respell(11, node, format!("Math.floor({})", node.text()));
    }
    if !matches!(node.operator(), "+" | "-" | "*" | "%") || is_stream(node) {
        return;
    }
    let code = node.text().to_owned();
    let (rank, reason) = match (node.operator(), link.right.text()) {
        ("+", "1") => (12, EditReason::OneTooHigh { code }),
        ("-", "1") => match last_edge_left_out(survey, node) {
            Some(edge) => (12, EditReason::EdgeLeftOut { edge }),
            None => (12, EditReason::OneTooLow { code }),
        },
        _ => (28, EditReason::TermTooMany { code: link.right.text().into() }),
    };
    survey.offer(rank, reason, node, [Change::new(link.left.end()..node.end(), "")]);
    if node.operator() == "+" {
        let rank = if link.left.text() == "1" { 12 } else { 34 };
        let reason = EditReason::TermTooMany { code: link.left.text().into() };
        survey.offer(rank, reason, node, [Change::new(node.start()..link.right.start(), "")]);
    }
}

/// `x < n - 1` where `x < n` is meant.
fn last_edge_left_out(survey: &Survey, limit: Node) -> Option<GridEdge> {
    let link = limit.parent()?.links().into_iter().find(|link| link.right == limit)?;
    let lets_in = match link.operator.text() {
        "<" => true,
        ">=" => false,
        _ => return None,
    };
    let is_row = is_row_of_search(survey, link.left, lets_in)?;
    Some(if is_row { GridEdge::LastRow } else { GridEdge::LastColumn })
}

fn integer(survey: &Survey, node: Node) {
    let Some(value) = node.integer().filter(|value| value.abs() < 100_000) else { return };
    let parent = node.parent().unwrap_or(node);
    let is_setting = parent.parent().is_some_and(|it| it.calls(&["tie", "sync_with_stdio"]));
    if node.is_field("size") || parent.label() == "template_argument_list" || is_setting {
        return;
    }
    let is_listed = parent.is(Kind::List) && parent.children().iter().all(|it| it.is_literal());
    // A search that starts outside the grid can be right by accident, but nobody means it.
    let is_place = !is_listed && parent.is(Kind::Index) || parent.label().ends_with("_list");
    let is_term = matches!(parent.operator(), "+" | "-") && parent.is(Kind::Binary);
    let near = if is_listed { 21 } else { 14 };
    let mut meant = vec![(value + 1, near), (value - 1, near + 1), (-value, near + 2)];
    meant.extend([(0, 24), (1, 24), (-1, 28)]);
    if [2, 3, 4, 6, 8].contains(&value) {
        meant.extend([(4, 16), (6, 16), (8, 16)]);
    }
    if [16, 32, 512].contains(&value) {
        meant.push((2 * value, 18));
    }
    let is_start = parent.children().iter().take(2).any(|&it| it == node) && is_first_place(parent);
    for (new, rank) in meant {
        if is_start && new < 0 {
            continue;
        }
        let is_odd = new < 0 && (is_place || is_listed && value == 0);
        let is_needless = is_term && new <= 0 && node.start() != parent.start();
        if !is_needless {
            survey.respell(if is_odd { rank + 16 } else { rank }, node, new.to_string());
        }
    }
    if (0..=9).contains(&value) && is_compared_with_a_cell(node) {
        let (old, new) = (node.text().to_owned(), format!("'{value}'"));
        survey.replace(13, EditReason::TextOrNumber { old, new: new.clone() }, node, new);
    }
    let is_in_loop = node.own_loop().is_some();
    let is_value = node.is_field("right") || node.is_field("value");
    let is_state = is_place && !is_listed && is_in_loop;
    // A size that is taken from the sample.
    if value > 2 && is_comparison(parent.operator()) && !parent.parent_is(Kind::For) {
        for limit in limits(survey, node) {
            survey.respell(32, node, limit);
        }
    }
    if is_result(node) || is_term && value == 1 || is_value && !is_listed || is_state {
        let visible = survey.variables.visible_at(node);
        for variable in visible.iter().filter(|it| it.sort <= Sort::Number) {
            // A parameter that nothing reads, or the state that came from the queue.
            let is_unused = variable.origin.is(Kind::Parameters)
                && survey.all(Kind::Name).filter(|it| it.text() == variable.name).all(|it| {
                    survey.variable_at(it).is_none_or(|meant| meant.node != variable.node)
                });
            let is_taken = is_state && variable.origin.own_loop().is_some();
            let rank = match () {
                _ if is_unused => 20,
                _ if is_taken => 30,
                _ if variable.sort == Sort::Number => 46,
                _ => continue,
            };
            survey.respell(rank, node, variable.name.to_owned());
        }
    }
    if is_term && value == 1 || value == 0 && (is_value || is_place || is_listed) && !is_in_loop {
        for cell in cells_near(survey, node) {
            survey.respell(32, node, cell);
        }
    }
}

/// Whether `group` is such as the `(0, 0)` of `deque([(0, 0)])` or of `bfs(0, 0)`.
fn is_first_place(group: Node) -> bool {
    let items = group.children();
    let is_among_moves =
        group.parent().is_some_and(|it| it.is(Kind::List) && it.children().len() > 1);
    let is_loop_bound = group.parent().is_some_and(|it| it.calls(&["range", "max", "min"]));
    matches!(group.kind(), Kind::List | Kind::Arguments)
        && (2..=3).contains(&items.len())
        && items[..2].iter().all(|it| it.text() == items[0].text())
        && !is_among_moves
        && !is_loop_bound
}

fn is_compared_with_a_cell(node: Node) -> bool {
    let parent = node.parent().filter(|it| is_comparison(it.operator()) || it.is(Kind::Assignment));
    parent.is_some_and(|it| it.children().iter().any(|it| it.is(Kind::Index) || it.is(Kind::Call)))
}

fn truth(survey: &Survey, node: Node) {
    let is_true = node.text().eq_ignore_ascii_case("true");
    if !node.inside(Kind::is_statement).is_some_and(|it| it.is(Kind::While)) {
        let new = if survey.syntax.is_python() || !is_true {
            survey.syntax.truth(!is_true)
        } else {
            "false"
        };
        survey.respell(17, node, new.to_owned());
    }
}

/// The only character of a literal.
pub(super) fn symbol_of(node: Node) -> Option<char> {
    match node.text().as_bytes() {
        [b'\'' | b'"', symbol, _] if node.is(Kind::Text) => Some(char::from(*symbol)),
        _ => None,
    }
}

/// Those of the problem, and those that the program writes.
fn symbols(survey: &Survey) -> Vec<char> {
    let own = survey.all(Kind::Text).filter_map(symbol_of);
    let all = survey.hints.symbols.iter().copied().take(8).chain(own);
    distinct(all.filter(|symbol| symbol.is_ascii_graphic() && !"'\"\\".contains(*symbol)))
}

/// The `'.@'` of `cell in '.@'`, with one symbol more or less.
fn set_of_symbols(survey: &Survey, node: Node, symbols: &[char]) {
    let Some(parent) = node.parent() else { return };
    let is_searched = parent.operator().ends_with("in") && parent.end() == node.end()
        || parent.parent().is_some_and(|call| {
            call.calls(&["includes", "indexOf", "contains"]) && call.receiver() == Some(node)
        });
    let (text, end) = (node.text(), node.text().len().saturating_sub(1));
    if !is_searched || !text.is_ascii() || !(3..=10).contains(&text.len()) {
        return;
    }
    for &symbol in symbols.iter().filter(|&&it| !text.contains(it)) {
        survey.respell(21, node, format!("{}{symbol}{}", &text[..end], &text[end..]));
    }
    for at in (1..end).filter(|_| end > 2) {
        survey.respell(21, node, [&text[..at], &text[at + 1..]].concat());
    }
}

fn symbol(survey: &Survey, node: Node, symbols: &[char]) {
    set_of_symbols(survey, node, symbols);
    let Some(old) = symbol_of(node).filter(char::is_ascii_graphic) else { return };
    let quote = &node.text()[..1];
    for &new in symbols {
        let rank = if new.eq_ignore_ascii_case(&old) { 12 } else { 20 };
        survey.respell(rank, node, format!("{quote}{new}{quote}"));
    }
    // The other case, and the ends of a range of letters.
    let code = old as u8;
    for (rank, new) in [(14, code ^ 0x20), (19, code + 1), (22, code - 1)] {
        let is_in_range =
            rank == 14 || node.parent().is_some_and(|it| it.text().contains(['<', '>']));
        if old.is_ascii_alphabetic() && new.is_ascii_alphabetic() && is_in_range {
            survey.respell(rank, node, format!("{quote}{}{quote}", char::from(new)));
        }
    }
    if old.is_ascii_digit() {
        let reason = EditReason::TextOrNumber { old: node.text().into(), new: old.into() };
        survey.replace(13, reason, node, old);
    }
}
