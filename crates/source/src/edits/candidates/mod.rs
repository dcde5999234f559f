//! Proposes edits. Each module has one family of slips.
//!
//! | rank | edits |
//! |---|---|
//! | up to 15 | the commonest slips, and spellings that are seldom meant |
//! | up to 25 | other small changes that people do make |
//! | up to 35 | a new test or statement |
//! | above | shots in the dark |

mod borders;
mod calls;
mod conditions;
mod files;
mod goals;
mod idioms;
mod marks;
mod missing;
mod moves;
mod names;
mod numbers;
mod operators;
mod printing;
mod queues;
mod regions;
mod repeats;
mod resets;
mod scopes;
mod sizes;
mod spellings;
mod statements;
mod states;
mod terms;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::EditHints;
use super::edit::{Change, Edit};
use super::kinds::Kind;
use super::reason::EditReason;
use super::syntax::{Node, Syntax, UNREADABLE};
use super::variables::{Sort, Variable, Variables, is_member_name};
use crate::regex;

const MOST_EDITS: usize = 5000;
/// Each level of a tree multiplies the work, and nobody writes this many.
const DEEPEST_TREE: usize = 120;

const FAMILIES: [fn(&Survey); 22] = [
    files::propose,
    operators::propose,
    idioms::propose,
    spellings::propose,
    scopes::propose,
    printing::propose,
    moves::propose,
    numbers::propose,
    calls::propose,
    queues::propose,
    marks::propose,
    states::propose,
    sizes::propose,
    names::propose,
    terms::propose,
    borders::propose,
    conditions::propose,
    statements::propose,
    resets::propose,
    missing::propose,
    goals::propose,
    regions::propose,
];

pub(super) fn all(syntax: &Syntax, hints: &EditHints) -> Vec<Edit> {
    if syntax.depth() > DEEPEST_TREE {
        return Vec::new();
    }
    let variables = Variables::of(syntax);
    let nodes = live_nodes(syntax, hints);
    let indexes = places_in(syntax.root()).into_iter().flatten().collect();
    let survey = Survey { syntax, hints, variables, nodes, indexes, edits: RefCell::default() };
    for propose in FAMILIES {
        propose(&survey);
    }
    let mut edits = survey.edits.take();
    if syntax.is_typed() {
        drop_out_of_scope(&survey, &mut edits);
    }
    edits.extend(repeats::of(syntax, &edits));
    edits.sort_by_key(|edit| edit.rank);

    let source = syntax.text.as_bytes();
    let mut seen = HashSet::from([fingerprint(source)]);
    let is_new = |edit: &Edit| seen.insert(fingerprint(&edit.apply(source)));
    edits.into_iter().filter(is_new).take(MOST_EDITS).collect()
}

/// Each refusal costs another build, and a C compiler names only one such edit in each function.
fn drop_out_of_scope(survey: &Survey, edits: &mut Vec<Edit>) {
    let is_unknown = |it: &Node| !is_member_name(*it) && survey.variables.meant_by(*it).is_none();
    let unknown: HashSet<&str> =
        survey.all(Kind::Name).filter(is_unknown).map(Node::text).collect();
    // The first part takes members, text, calls and new declarations out of the way.
    let word = regex(
        r#"(?:\.|->)\w+|'[^']*'|"[^"]*"|\w+\(|\b(?:int|auto|char|long)[& ]+(\w+)|([A-Za-z_]\w*)"#,
    );
    let is_in_scope = |change: &Change| {
        let old = &survey.syntax.text[change.range.clone()];
        let mut declared = Vec::new();
        word.captures_iter(&change.text).all(|found| {
            declared.extend(found.get(1).map(|it| it.as_str()));
            let Some(name) = found.get(2).map(|it| it.as_str()) else { return true };
            survey.variables.is_in_scope(name, change.range.start) != Some(false)
                || declared.contains(&name)
                || unknown.contains(name)
                || old.split(|it: char| !it.is_alphanumeric() && it != '_').any(|it| it == name)
        })
    };
    edits.retain(|edit| edit.changes.iter().all(is_in_scope));
}

fn fingerprint(source: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    hasher.finish()
}

/// Leaves out imports, and the functions that nothing calls: many programs carry a whole library.
fn live_nodes<'a>(syntax: &'a Syntax, hints: &EditHints) -> Vec<Node<'a>> {
    let mut nodes = syntax.root().descendants();
    loop {
        let is_dead = |node: &&Node| {
            if !node.is(Kind::Function) {
                return node.label().contains("import") || node.label() == "preproc_include";
            }
            let Some(name) = node.declared_name().map(Node::text) else { return false };
            let is_called_for_us = ["main", "run", "compare", "compareTo", "equals", "hashCode"]
                .into_iter()
                .chain(["toString", "constructor"])
                .chain(hints.entry.as_deref())
                .any(|it| it == name);
            let is_use = |it: &Node| {
                let is_named = it.text() == name && !node.holds(*it);
                is_named || it.label() == "preproc_arg" && it.text().contains(name)
            };
            !is_called_for_us && !name.starts_with("__") && !nodes.iter().any(is_use)
        };
        let dead: Vec<Node> = nodes.iter().filter(is_dead).copied().collect();
        if dead.is_empty() {
            return nodes;
        }
        nodes.retain(|&node| !dead.iter().any(|it| it.holds(node)));
    }
}

/// A program, and the edits proposed for it so far.
struct Survey<'a> {
    syntax: &'a Syntax,
    hints: &'a EditHints,
    variables: Variables<'a>,
    nodes: Vec<Node<'a>>,
    /// All that indexes a table of two or more dimensions.
    indexes: HashSet<&'a str>,
    edits: RefCell<Vec<Edit>>,
}

impl<'a> Survey<'a> {
    /// `reason` speaks of the line on which `anchor` starts.
    fn offer(
        &self,
        rank: u8,
        reason: EditReason,
        anchor: Node,
        changes: impl IntoIterator<Item = Change>,
    ) {
        self.offer_list(rank, reason, anchor, changes.into_iter().collect());
    }

    /// Not generic, so that its sort is compiled once.
    fn offer_list(&self, rank: u8, reason: EditReason, anchor: Node, mut changes: Vec<Change>) {
        changes.sort_by_key(|change| (change.range.start, change.range.end));
        let overlap = changes.windows(2).any(|pair| pair[0].range.end > pair[1].range.start);
        if !overlap && !changes.iter().any(|change| change.text.contains(UNREADABLE)) {
            self.edits.borrow_mut().push(Edit { reason, rank, anchor: anchor.start(), changes });
        }
    }

    fn replace(&self, rank: u8, reason: EditReason, node: Node, text: impl Into<String>) {
        self.offer(rank, reason, node, [node.replace(text)]);
    }

    /// Offers `new` for `node`, with a reason that says only that.
    fn respell(&self, rank: u8, node: Node, new: impl Into<String>) {
        let new = new.into();
        let reason = EditReason::Value { old: node.text().into(), new: new.clone() };
        self.replace(rank, reason, node, new);
    }

    /// Offers `code` as a new statement after `statement`.
    fn add_after(&self, rank: u8, statement: Node, code: &str) {
        let code = self.syntax.statement(code);
        let change = statement.insert_after(&code);
        self.offer(rank, EditReason::StatementMissing { code }, statement, [change]);
    }

    fn add_before(&self, rank: u8, statement: Node, code: &str) {
        let code = self.syntax.statement(code);
        let change = statement.insert_before(&code);
        self.offer(rank, EditReason::NeededBefore { code }, statement, [change]);
    }

    /// Offers the changes at each node that has some, and then at all of them together.
    fn everywhere(
        &self,
        rank: u8,
        reason: EditReason,
        changes_at: fn(&Survey, Node) -> Option<Vec<Change>>,
    ) {
        let places = self.nodes.iter().filter_map(|&node| Some((node, changes_at(self, node)?)));
        let places: Vec<_> = places.filter(|(_, changes)| !changes.is_empty()).collect();
        if let Some(&(first, _)) = places.first() {
            self.offer(rank + 1, reason.clone(), first, places.iter().flat_map(|it| it.1.clone()));
        }
        for (node, changes) in places {
            self.offer(rank, reason.clone(), node, changes);
        }
    }

    /// The first of `names` that the program does not use, or else one made from the first.
    fn free_name(&self, names: &[&str]) -> String {
        let numbered = (2..).map(|number| format!("{}{number}", names[0]));
        let mut all = names.iter().map(|it| it.to_string()).chain(numbered);
        all.find(|name| !self.syntax.root().mentions(name)).unwrap_or_default()
    }

    fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(move |node| node.is(kind))
    }

    fn calls_of(&self, names: &[&str]) -> Vec<Node<'a>> {
        self.all(Kind::Call).filter(|call| call.calls(names)).collect()
    }

    /// Those that run, which leaves out the first part of a `for`, and the globals of C++.
    fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(|&node| {
            let is_body = || node.parent().and_then(Node::body) == Some(node);
            node.kind().is_statement()
                && !node.has_errors()
                && (node.is_in_block() || is_body())
                && (!self.syntax.is_typed() || node.inside(Kind::is_function).is_some())
        })
    }

    /// The variable that `node` reads or sets, unless this is where a declaration names it.
    fn variable_at(&self, node: Node) -> Option<&Variable<'a>> {
        // `vector<int> row(n);` reads as a function that takes an `n`.
        let is_name = node.is(Kind::Name) || node.label() == "type_identifier";
        let is_keyword = || node.parent().is_some_and(|it| it.label() == "keyword_argument");
        if !is_name || is_member_name(node) || node.is_field("name") && is_keyword() {
            return None;
        }
        self.variables.meant_by(node).filter(|variable| variable.node != node)
    }

    fn is_number(&self, node: Node) -> bool {
        match node.kind() {
            Kind::Name => self.variable_at(node).is_some_and(|it| it.sort <= Sort::Number),
            Kind::Index => node.is_cell(),
            Kind::Member => {
                let is_stream =
                    ["System.", "sys.", "process."].iter().any(|it| node.text().starts_with(it));
                !node.is_field("function") && !node.is_field("object") && !is_stream
            }
            Kind::Call => node.calls(&["len", "size", "length", "min", "max", "abs"]),
            Kind::Binary => matches!(node.operator(), "+" | "-" | "*" | "/" | "//" | "%"),
            _ => false,
        }
    }

    /// The literals that cells of the table `name` are set to or compared with.
    fn values_of(&self, name: &str) -> Vec<&'a str> {
        let is_its_cell = |it: Node| it.is(Kind::Index) && it.table_and_indexes().0.text() == name;
        let mut values = Vec::new();
        for node in &self.nodes {
            let compared = node.links().into_iter().filter(|it| is_comparison(it.operator.text()));
            let pairs = compared.map(|link| (link.left, link.right)).chain(node.target_and_value());
            let wanted = pairs.filter(|&(cell, value)| is_its_cell(cell) && value.is_literal());
            values.extend(wanted.map(|(_, value)| value.text()));
        }
        distinct(values)
    }
}

fn is_comparison(operator: &str) -> bool {
    matches!(operator, "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!==")
}

fn is_logical(operator: &str) -> bool {
    matches!(operator, "and" | "or" | "&&" | "||")
}

/// Whether a branch does nothing but give up on the present cell.
fn is_guard(branch: Node) -> bool {
    let statements = branch.body().map(Node::statements).unwrap_or_default();
    matches!(statements[..], [only] if matches!(only.kind(), Kind::Jump | Kind::Return))
}

/// Whether `node` is written to.
fn is_target(node: Node) -> bool {
    let whole = node.ancestors().take_while(|it| it.is(Kind::List)).last().unwrap_or(node);
    let is_set = |parent: Node| match parent.kind() {
        Kind::Assignment | Kind::ForEach | Kind::ForClause => whole.is_field("left"),
        Kind::Update => true,
        Kind::Binary => parent.operator() == ">>" && parent.text().contains("cin"),
        _ => parent.label() == "pointer_expression",
    };
    whole.parent().is_some_and(is_set)
}

/// Whether `call` is of the function that it is in.
fn is_recursion(call: Node) -> bool {
    let name = call.inside(Kind::is_function).and_then(function_name);
    name.is_some_and(|name| call.calls(&[name]))
}

/// Its own name, or that of the variable that holds it.
fn function_name<'a>(function: Node<'a>) -> Option<&'a str> {
    let holder = || Some(function.parent()?.target_and_value()?.0);
    function.declared_name().or_else(holder).map(Node::text)
}

/// Keeps the first of each.
fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// `table[i][j]`.
fn cell(table: &str, indexes: &[&str]) -> String {
    format!("{table}[{}]", indexes.join("]["))
}

/// The indexes of each cell that `code` speaks of, such as `nx` and `ny`.
fn places_in<'a>(code: Node<'a>) -> Vec<Vec<&'a str>> {
    let cells = code.all(Kind::Index).into_iter().filter(|it| it.is_cell());
    let places = cells.map(|it| it.table_and_indexes().1).filter(|indexes| indexes.len() > 1);
    distinct(places.map(|indexes| indexes.into_iter().map(Node::text).collect()))
}
