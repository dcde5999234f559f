//! A part of a record for a variable, and one side of the grid for the other.

use super::{Survey, distinct, is_target};
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;
use crate::edits::variables::{Sort, Variable};

pub(super) fn propose(survey: &Survey) {
    let terms: Vec<Node> = survey.nodes.iter().copied().filter(|&it| is_term(survey, it)).collect();
    for &term in terms.iter().filter(|&&it| !is_target(it)) {
        variable_for(survey, term);
    }
    for &node in &survey.nodes {
        if node.is(Kind::Name) || matches!(node.integer(), Some(0 | 1)) {
            term_for(survey, node, &terms);
        }
        other_side(survey, node);
    }
    for function in survey.all(Kind::Function) {
        store_the_parameters(survey, function);
    }
}

/// `cell.keys` or `cell[2]`.
fn is_term(survey: &Survey, node: Node) -> bool {
    let [owner, _] = node.children()[..] else { return false };
    let is_part = match node.kind() {
        Kind::Member => survey.is_number(node) && !node.text().ends_with("length"),
        Kind::Index => {
            node.is_cell() && node.table_and_indexes().1.iter().all(|it| it.is_literal())
        }
        _ => false,
    };
    is_part && survey.variable_at(owner).is_some()
}

/// The members of the class or struct of `owner`, if the program declares that.
pub(super) fn fields_of<'a>(survey: &Survey<'a>, owner: Node) -> Vec<&'a str> {
    let written = survey.variable_at(owner).map_or("", Variable::type_text);
    let is_its = |field: &&Variable| {
        let class = field.origin.inside(|kind| kind == Kind::Class).and_then(|it| it.field("name"));
        field.is_field()
            && class.is_some_and(|name| written.rsplit(' ').next() == Some(name.text()))
    };
    survey.variables.all.iter().filter(is_its).map(|it| it.name).collect()
}

/// Whether one is the old value and the other the new, as `cell.keys` and `nextKeys` are.
fn are_related(variable: &Variable, term: &str) -> bool {
    let member = term.rsplit(['.', '>']).next().unwrap_or(term).to_lowercase();
    variable.name.to_lowercase().ends_with(&member)
        || variable.value.is_some_and(|it| !it.is(Kind::Call) && it.text().contains(term))
}

/// Whether it is handed on, or picks a cell.
fn is_state(node: Node) -> bool {
    let is_group = |it: Node| {
        matches!(it.kind(), Kind::List | Kind::Arguments | Kind::Index)
            && it.start() != node.start()
            || it.label() == "subscript_argument_list"
    };
    node.parent().is_some_and(is_group)
}

fn offer(survey: &Survey, rank: u8, node: Node, new: &str) {
    survey.replace(rank, EditReason::Name { old: node.text().into(), new: new.into() }, node, new);
}

fn variable_for(survey: &Survey, term: Node) {
    for variable in survey.variables.visible_at(term) {
        let is_its_own = variable.value.is_some_and(|it| it.holds(term));
        if variable.sort > Sort::Number
            || is_its_own
            || term.mentions(variable.name) && !are_related(variable, term.text())
        {
            continue;
        }
        if are_related(variable, term.text()) {
            offer(survey, 18, term, variable.name);
        } else if is_state(term) && variable.origin.own_loop().is_some() {
            offer(survey, 40, term, variable.name);
        }
    }
}

fn term_for(survey: &Survey, node: Node, terms: &[Node]) {
    let variable = survey.variable_at(node).filter(|it| it.sort <= Sort::Number);
    let is_constant_state = node.is_literal() && is_state(node) && node.own_loop().is_some();
    if variable.is_none() && !is_constant_state || is_target(node) {
        return;
    }
    let function = node.inside(Kind::is_function);
    let is_near = |it: &&Node| function.is_none_or(|function| function.holds(**it));
    let mut texts = Vec::new();
    for term in distinct(terms.iter().filter(is_near).map(|it| it.text())).into_iter().take(10) {
        let Some(&term) = terms.iter().filter(is_near).find(|it| it.text() == term) else {
            continue;
        };
        let owner = term.children()[0];
        if !survey.variable_at(owner).is_some_and(|it| it.is_visible_at(node)) {
            continue;
        }
        let joint = if term.text().contains("->") { "->" } else { "." };
        let fields = fields_of(survey, owner).into_iter();
        texts.push(term.text().to_owned());
        texts.extend(fields.map(|field| [owner.text(), joint, field].concat()));
    }
    for text in distinct(texts) {
        match variable {
            None => offer(survey, 29, node, &text),
            Some(variable) if are_related(variable, &text) => offer(survey, 20, node, &text),
            Some(_) => {}
        }
    }
}

/// `grid.length` for `grid[0].length`, and the reverse.
fn other_side(survey: &Survey, node: Node) {
    let measured = match node.kind() {
        Kind::Call if node.calls(&["len"]) => node.arguments().pop(),
        Kind::Call if node.calls(&["size", "length"]) => node.receiver(),
        Kind::Member if node.text().ends_with(".length") => node.children().first().copied(),
        _ => None,
    };
    let Some(measured) = measured else { return };
    let (table, indexes) = measured.table_and_indexes();
    let is_member = table.is(Kind::Member);
    let is_table =
        |it: &Variable| matches!(it.sort, Sort::Table(_)) || it.origin.is(Kind::Parameters);
    if !is_member && !survey.variable_at(table).is_some_and(is_table) {
        return;
    }
    let other =
        if indexes.is_empty() { format!("{}[0]", table.text()) } else { table.text().into() };
    let new = node.text().replacen(measured.text(), &other, 1);
    let new = if node.calls(&["len"]) { format!("len({other})") } else { new };
    offer(survey, 15, node, &new);
    // In Java, a row may be a `String`, and the grid an array of them.
    if survey.syntax.text.contains("String[]") && new.contains(".length") {
        offer(survey, 16, node, &new.strip_suffix("()").map_or(format!("{new}()"), str::to_owned));
    }
}

/// A constructor that forgets a parameter, or sets it to itself.
fn store_the_parameters(survey: &Survey, function: Node) {
    let statements = function.body().map(Node::statements).unwrap_or_default();
    let settings: Vec<_> = statements.iter().filter_map(|it| it.target_and_value()).collect();
    let this = if survey.syntax.is_c_family() { "this->" } else { "this." };
    let is_idle = |it: &&(Node, Node)| it.0.text() == it.1.text();
    let idle: Vec<Node> = settings.iter().filter(is_idle).map(|it| it.0).collect();
    if let Some(&first) = idle.first() {
        let (old, new) = (first.text().to_owned(), format!("{this}{}", first.text()));
        let changes = idle.iter().map(|it| Change::insert(it.start(), this));
        survey.offer(8, EditReason::Name { old, new }, first, changes);
    }
    let member = settings.iter().map(|it| it.0).rfind(|it| it.is(Kind::Member));
    let (Some(member), Some(&last)) = (member, statements.last()) else { return };
    let name = member.children().pop().map_or("", Node::text);
    let prefix = member.text().strip_suffix(name).unwrap_or_default();
    let is_forgotten =
        |it: &&Variable| it.is_unused && it.origin.is(Kind::Parameters) && function.holds(it.node);
    for Variable { name, .. } in survey.variables.all.iter().filter(is_forgotten) {
        let place = member.inside(Kind::is_statement).unwrap_or(last);
        survey.add_after(10, place, &format!("{prefix}{name} = {name}"));
    }
}
