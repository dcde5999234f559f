//! A visited mark that has the cell, but not what the walker carries.

use super::queues::{leaves, push_in};
use super::{Survey, distinct};
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;
use crate::edits::variables::{Sort, Variable};

pub(super) fn propose(survey: &Survey) {
    for search in survey.all(Kind::While) {
        let pushes: Vec<Node> = search.all(Kind::Simple).into_iter().filter_map(push_in).collect();
        let pushes: Vec<Node> = pushes.into_iter().filter(|&it| leaves(it).len() > 2).collect();
        let Some(&push) = pushes.first() else { continue };
        for part in 2..leaves(push).len() {
            widen_the_key(survey, search, push, part);
            for table in survey.variables.visible_at(push) {
                add_layers(survey, search, &pushes, table, part);
            }
        }
    }
}

/// `(nr, nc)` or `"${nr} ${nc}"`, as the key of a set.
fn widen_the_key(survey: &Survey, search: Node, push: Node, part: usize) {
    let pushed = leaves(push);
    let (row, column, state) = (pushed[0].text(), pushed[1].text(), pushed[part].text());
    let widened = |key: Node| {
        let names: Vec<&str> = key.all(Kind::Name).into_iter().map(Node::text).collect();
        let is_place = names == [row, column] || names == [column, row];
        let is_whole_sum = key.operator() == "+" && key.parent()?.operator() != "+";
        let (at, text) = match key.kind() {
            _ if !is_place || push.holds(key) => return None,
            Kind::List if key.label() == "tuple" => (key.end() - 1, format!(", {state}")),
            Kind::Text if key.text().starts_with('`') => (key.end() - 1, format!(",${{{state}}}")),
            Kind::Text => (key.end() - 1, format!(",{{{state}}}")),
            _ if is_whole_sum && key.text().contains(['"', '\'']) => {
                (key.end(), format!(" + \",\" + {}", pushed[part].as_operand()))
            }
            _ => return None,
        };
        Some(Change::insert(at, text))
    };
    let keys = search.descendants().into_iter().filter_map(|key| Some((key, widened(key)?)));
    let keys: Vec<(Node, Change)> = keys.collect();
    if let Some(&(first, _)) = keys.first() {
        let reason = EditReason::StateLeftOut { code: state.into() };
        survey.offer(17, reason, first, keys.into_iter().map(|it| it.1));
    }
}

/// A table of marks gets a third index: the `part` of what is pushed.
fn add_layers(survey: &Survey, search: Node, pushes: &[Node], table: &Variable, part: usize) {
    let is_its = |it: &Node| it.is_cell() && it.table_and_indexes().0.text() == table.name;
    let cells: Vec<Node> = survey.all(Kind::Index).filter(is_its).collect();
    let is_marked = |cell: &&Node| {
        let setting = cell.parent().and_then(Node::target_and_value);
        search.holds(**cell) && setting.is_some_and(|(_, value)| value.is_literal())
    };
    let Some(&first) = cells.iter().find(is_marked).filter(|_| table.sort == Sort::Table(2)) else {
        return;
    };
    let queue = pushes[0].receiver().map(Node::text);
    let is_start = |it: &Node| !search.holds(*it) && it.receiver().map(Node::text) == queue;
    let start = survey.statements().filter_map(push_in).find(is_start);
    let start = start.or_else(|| survey.variable_at(pushes[0].receiver()?)?.value);
    let state_of = |push: Node<'_>| leaves(push).get(part).map(|it| it.text().to_owned());
    let states = distinct(pushes.iter().filter_map(|&it| state_of(it)));
    // The plainest of them is the one that came from the queue.
    let taken = states.iter().filter(|it| it.parse::<i64>().is_err()).min_by_key(|it| it.len());
    let Some(taken) = taken.filter(|it| !it.contains('+')) else { return };
    let state_at = |cell: Node| {
        if !search.holds(cell) {
            return start.and_then(state_of);
        }
        let around = cell.ancestors().find(|it| pushes.iter().any(|&push| it.holds(push)))?;
        let near = pushes.iter().filter(|&&push| around.holds(push));
        let near = distinct(near.filter_map(|&it| state_of(it)));
        Some(if let [only] = &near[..] { only.clone() } else { taken.clone() })
    };
    let layer = |cell: &Node| Some(Change::insert(cell.end(), format!("[{}]", state_at(*cell)?)));
    let Some(layers) = cells.iter().map(layer).collect::<Option<Vec<_>>>() else { return };

    let is_budget = |it: &&Variable| {
        it.name.eq_ignore_ascii_case("k")
            && it.origin.own_loop().is_none()
            && !it.origin.kind().is_loop()
    };
    let budget = survey.variables.visible_at(search).into_iter().find(is_budget);
    let has_bits = search.text().contains("<<");
    let count = match budget {
        _ if has_bits => "64".to_owned(),
        Some(_) if table.node.parent().is_some_and(|it| it.label() == "array_declarator") => {
            "41".into()
        }
        Some(budget) => format!("{} + 1", budget.name),
        None => "2".into(),
    };
    if let Some(made) = made_with_layers(survey, table, &count) {
        let reason = EditReason::StateLeftOut { code: taken.clone() };
        survey.offer(20, reason, first, made.into_iter().chain(layers));
    }
}

/// What gives each cell of a new `table` so many marks.
fn made_with_layers(survey: &Survey, table: &Variable, count: &str) -> Option<Vec<Change>> {
    let settings = survey.all(Kind::Assignment).filter_map(Node::target_and_value);
    let set = settings.filter(|it| it.0.text() == table.name).map(|it| it.1).last();
    let value = set.or(table.value);
    let blank = || value?.descendants().into_iter().find(|it| it.is_literal());
    Some(match survey.syntax.language {
        Language::Python => {
            let (blank, count) =
                (blank()?, if count.contains('+') { format!("({count})") } else { count.into() });
            let marks = format!("[{}] * {count}", blank.text());
            match blank.parent()?.parent().filter(|it| it.operator() == "*") {
                Some(row) => {
                    let length = row.links().pop()?.right.without_parentheses().text();
                    vec![row.replace(format!("[{marks} for _ in range({length})]"))]
                }
                None => vec![blank.replace(marks)],
            }
        }
        Language::JavaScript => {
            let fill = value?.all(Kind::Call).into_iter().rfind(|it| it.calls(&["fill"]))?;
            let blank = fill.arguments().pop()?.text();
            vec![Change::insert(fill.end(), format!(".map(() => Array({count}).fill({blank}))"))]
        }
        Language::Java => vec![
            Change::insert(table.type_node?.end(), "[]"),
            Change::insert(value?.end(), format!("[{count}]")),
        ],
        _ => {
            let arrays = table.node.ancestors().take_while(|it| it.label() == "array_declarator");
            match arrays.last() {
                Some(array) => vec![Change::insert(array.end(), format!("[{count}]"))],
                None => {
                    let row = value?.children().pop()?;
                    let (kind, length) = (row.callee()?.text(), row.arguments().first()?.text());
                    let table = table.type_node?;
                    vec![
                        table.replace(format!("vector<{}>", table.text())),
                        row.replace(format!("{}({length}, {kind}({count}))", table.text())),
                    ]
                }
            }
        }
    })
}
