//! Spellings that often do something else than their writer thinks, or do it slowly.

use super::{Survey, distinct};
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;
use crate::edits::variables::{Sort, Variable};

pub(super) fn propose(survey: &Survey) {
    survey.everywhere(8, EditReason::SharedRows, shared_rows);
    survey.everywhere(12, EditReason::JoinedKey, joined_key);
    survey.everywhere(9, EditReason::LargestFirst, default_heap);
    survey.everywhere(10, EditReason::TableCopied, copied_tables);
    survey.everywhere(13, EditReason::ShallowCopy, shallow_copy);
    survey.everywhere(12, EditReason::ReturnMissing, missing_return);
    for variable in &survey.variables.all {
        unset_memory(survey, variable);
        list_as_set(survey, variable);
    }
    slow_reading(survey);
}

/// `[[0] * m] * n`, and `.fill(new Array(m))`.
fn shared_rows(survey: &Survey, node: Node) -> Option<Vec<Change>> {
    if node.calls(&["fill"]) && survey.syntax.language == Language::JavaScript {
        let row = node.arguments().pop()?;
        if survey.variable_at(row).and_then(|it| it.value).is_some_and(|it| it.is(Kind::Call)) {
            return Some(vec![row.replace(format!("0).map(() => [...{}]", row.text()))]);
        }
        let row = Some(row).filter(|it| it.is(Kind::Call) || it.is(Kind::List))?;
        return Some(vec![Change::insert(row.start(), "0).map(() => ")]);
    }
    let link =
        node.links().pop().filter(|_| node.operator() == "*" && survey.syntax.is_python())?;
    let [row] = link.left.children()[..] else { return None };
    let count = link.right.without_parentheses().text();
    let is_table = link.left.is(Kind::List) && (row.text().starts_with('[') || row.is(Kind::Name));
    if is_table && row.is(Kind::Name) {
        let is_row = survey.variable_at(row)?.value?.text().starts_with('[');
        let copies = format!("[:] for _ in range({count})]");
        return is_row.then(|| vec![Change::new(row.end()..node.end(), copies)]);
    }
    is_table.then(|| vec![Change::new(row.end()..node.end(), format!(" for _ in range({count})]"))])
}

/// `str(r) + str(c)`, `r + "" + c` and `f"{r}{c}"`.
fn joined_key(_: &Survey, node: Node) -> Option<Vec<Change>> {
    if node.is(Kind::Text) {
        if node.text().len() == 2 && node.parent()?.operator() == "+" && node.is_field("right") {
            return Some(vec![Change::insert(node.start() + 1, ",")]);
        }
        let joints = node.text().match_indices("}{").chain(node.text().match_indices("}${"));
        return Some(joints.map(|(at, _)| Change::insert(node.start() + at + 1, ",")).collect());
    }
    let link = node.links().pop().filter(|_| node.operator() == "+")?;
    let is_text = |it: Node| it.calls(&["str", "String", "to_string", "toString", "valueOf"]);
    let last = link.left.links().pop().map_or(link.left, |inner| inner.right);
    (is_text(last) && is_text(link.right)).then(|| vec![Change::insert(last.end(), " + \",\"")])
}

/// `priority_queue<T>` gives its largest item first.
fn default_heap(survey: &Survey, node: Node) -> Option<Vec<Change>> {
    if node.label() != "template_type" || node.field("name")?.text() != "priority_queue" {
        return None;
    }
    let [item] = node.field("arguments")?.children()[..] else { return None };
    let std = if survey.syntax.text.contains("using namespace std") || survey.hints.entry.is_some()
    {
        ""
    } else {
        "std::"
    };
    let order = format!(", {std}vector<{0}>, {std}greater<{0}>", item.text());
    Some(vec![Change::insert(item.end(), order)])
}

/// A parameter `vector<vector<int>> grid` is copied at each call.
fn copied_tables(survey: &Survey, node: Node) -> Option<Vec<Change>> {
    let name = node.declared_name().filter(|_| node.is(Kind::Function))?;
    if survey.syntax.language != Language::Cpp || Some(name.text()) == survey.hints.entry.as_deref()
    {
        return None;
    }
    let is_copy = |it: &&Variable| {
        let is_plain = it.node.parent().is_some_and(|it| it.label() == "parameter_declaration");
        let is_large = matches!(it.sort, Sort::Table(_)) || it.type_text().contains('<');
        is_plain && is_large && node.holds(it.node) && !it.type_text().contains("pair<")
    };
    let copies = survey.variables.all.iter().filter(is_copy).filter_map(|it| it.type_node);
    Some(copies.map(|it| Change::insert(it.end(), "&")).collect())
}

/// `grid[:]` shares its rows with `grid`, and plain `grid` is no copy at all.
fn shallow_copy(survey: &Survey, node: Node) -> Option<Vec<Change>> {
    let (_, value) = node.target_and_value().filter(|_| !node.is(Kind::Simple))?;
    let is_table = |it: &Node| survey.variable_at(*it).is_some_and(|it| it.sort == Sort::Table(2));
    let table = value.all(Kind::Name).into_iter().find(is_table)?.text();
    let copies =
        ["T", "T[:]", "T.copy()", "list(T)", "copy(T)", "copy.copy(T)", "[...T]", "T.slice()"];
    copies.iter().find(|copy| copy.replace('T', table) == value.text())?;
    let text = match survey.syntax.language {
        Language::Python => format!("[row[:] for row in {table}]"),
        Language::JavaScript => format!("{table}.map((row) => [...row])"),
        _ => return None,
    };
    Some(vec![value.replace(text)])
}

/// An optimised C++ function that promises a value and gives none runs off its end.
fn missing_return(survey: &Survey, node: Node) -> Option<Vec<Change>> {
    let result =
        node.field("type").filter(|_| node.is(Kind::Function) && survey.syntax.is_c_family())?;
    let last = node.body()?.statements().pop()?;
    if result.text() == "void" || node.declared_name()?.text() == "main" || last.is(Kind::Return) {
        return None;
    }
    let value = survey.hints.wordings.iter().find(|it| it.parse::<i64>().is_ok());
    Some(vec![match node.all(Kind::Return).is_empty() {
        true => result.replace("void"),
        false => last.insert_after(&format!("return {};", value.map_or("0", String::as_str))),
    }])
}

/// A local variable of C or C++ starts with whatever was there.
fn unset_memory(survey: &Survey, variable: &Variable) {
    let Variable { node, name, origin, .. } = *variable;
    let is_local = origin.is(Kind::Declaration) && origin.parent_is(Kind::Block);
    let is_plain = variable
        .type_node
        .is_some_and(|it| it.label().contains("primitive") || it.label().contains("sized"));
    if !survey.syntax.is_c_family() || !is_local || !is_plain || variable.value.is_some() {
        return;
    }
    let change = match node.parent().map(Node::label) {
        Some("array_declarator") => {
            origin.insert_after(&format!("{}({name}, 0, sizeof {name});", memset(survey)))
        }
        _ if is_read_from_input(survey, name) => return,
        _ => Change::insert(node.end(), " = 0"),
    };
    survey.offer(11, EditReason::UnsetMemory { name: name.into() }, node, [change]);
}

/// The compiler's own needs no header.
pub(super) fn memset(survey: &Survey) -> &'static str {
    let has_header =
        ["string.h", "cstring", "bits/"].iter().any(|it| survey.syntax.text.contains(it));
    if has_header || survey.hints.entry.is_some() { "memset" } else { "__builtin_memset" }
}

fn is_read_from_input(survey: &Survey, name: &str) -> bool {
    survey.all(Kind::Name).any(|it| {
        it.text() == name
            && super::is_target(it)
            && !it.parent_is(Kind::Update)
            && !it.parent_is(Kind::Assignment)
    })
}

/// `cell in visited` goes through a whole Python list.
fn list_as_set(survey: &Survey, variable: &Variable) {
    let Some(list) = variable.value.filter(|it| it.label() == "list") else { return };
    let links = survey.all(Kind::Binary).flat_map(Node::links);
    let tests: Vec<_> = links
        .filter(|it| it.operator.text().ends_with("in") && it.right.text() == variable.name)
        .collect();
    let Some(first) = tests.first() else { return };
    let is_its = |call: &Node| call.receiver().is_some_and(|it| it.text() == variable.name);
    let appends: Vec<Node> = survey.calls_of(&["append"]).into_iter().filter(is_its).collect();

    let bracketed = |node: Node, [open, close]: [&str; 2]| {
        [
            Change::new(node.start()..node.start() + 1, open),
            Change::new(node.end() - 1..node.end(), close),
        ]
    };
    let mut changes = match list.children().len() {
        0 => vec![list.replace("set()")],
        _ => bracketed(list, ["{", "}"]).to_vec(),
    };
    changes.extend(appends.iter().filter_map(|call| Some(call.callee()?.replace("add"))));
    let items = tests.iter().map(|it| it.left).chain(appends.iter().flat_map(|it| it.arguments()));
    let lists = distinct(items.chain(list.children()).filter(|it| it.label() == "list"));
    changes.extend(lists.into_iter().flat_map(|it| bracketed(it, ["(", ")"])));
    survey.offer(12, EditReason::ListAsSet { name: variable.name.into() }, first.right, changes);
}

/// `cin` waits for C's streams after each item, unless it is told not to.
fn slow_reading(survey: &Survey) {
    let text = &survey.syntax.text;
    let mut reads = survey.all(Kind::Name).filter(|it| it.text() == "cin");
    let Some(read) = reads.next().filter(|_| !text.contains("sync_with_stdio")) else { return };
    let is_main = |it: &Node| it.declared_name().is_some_and(|name| name.text() == "main");
    let body = survey.all(Kind::Function).find(is_main).and_then(Node::body);
    let first = body.and_then(|body| body.statements().first().copied());
    let change = first.map(|it| it.insert_before("std::ios::sync_with_stdio(false);"));
    survey.offer(36, EditReason::SlowReading, read, change);
}
