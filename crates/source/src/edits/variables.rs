//! A program's variables: where each can be seen, and what it seems to hold.
//!
//! This is guessed from how a name is used. A wrong guess costs a few useless edits.

use std::collections::HashMap;
use std::ops::Range;

use super::kinds::Kind;
use super::syntax::{Node, Syntax};

/// What a variable holds. Only one of the same sort can stand for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sort {
    Unknown,
    Number,
    /// A queue, a set or a record: something with members.
    Object,
    /// With this many indexes.
    Table(usize),
    Function,
}

pub(super) struct Variable<'a> {
    /// Where it is declared, or first set.
    pub(super) node: Node<'a>,
    pub(super) name: &'a str,
    pub(super) sort: Sort,
    /// The statement, parameter list or loop that brings it in.
    pub(super) origin: Node<'a>,
    /// Its declared type, in a language that has them.
    pub(super) type_node: Option<Node<'a>>,
    /// What it is first set to.
    pub(super) value: Option<Node<'a>>,
    /// Whether nothing else speaks of it, which often means that another name took its place.
    pub(super) is_unused: bool,
    scope: Range<usize>,
}

impl<'a> Variable<'a> {
    pub(super) fn type_text(&self) -> &'a str {
        self.type_node.map_or("", Node::text)
    }

    fn declared_depth(&self) -> usize {
        let written = self.type_text();
        let arrays = self.node.ancestors().take_while(|it| it.label() == "array_declarator");
        written.matches("vector<").count() + written.matches("[]").count() + arrays.count()
    }

    /// Whether it is a member of a class or a struct.
    pub(super) fn is_field(&self) -> bool {
        self.origin.label() == "field_declaration"
    }

    pub(super) fn is_visible_at(&self, node: Node) -> bool {
        let is_set_later = node.start() < self.node.start();
        let function = |node: Node| node.inside(Kind::is_function).map(Node::range);
        self.scope.contains(&node.start())
            && !(is_set_later && function(node) == function(self.node))
    }

    /// Whether people write one for the other: `n` and `m`, `x` and `nx`, `dx` and `dy`.
    pub(super) fn is_partner_of(&self, other: &Self) -> bool {
        let [first, second] = [self, other].map(|it| it.name.to_ascii_lowercase().into_bytes());
        let extends = |long: &[u8], short: &[u8]| long.ends_with(short) || long.starts_with(short);
        let differences = first.iter().zip(&second).filter(|(a, b)| a != b).count();
        let is_alike = match (&first[..], &second[..]) {
            ([a], [b]) => a.abs_diff(*b) == 1,
            _ => first.len() == second.len() && differences == 1,
        };
        let is_made_from = |a: &Self, b: &Self| a.value.is_some_and(|it| it.mentions(b.name));
        self.origin == other.origin
            || is_alike
            || extends(&first, &second)
            || extends(&second, &first)
            || is_made_from(self, other)
            || is_made_from(other, self)
    }
}

pub(super) struct Variables<'a> {
    pub(super) all: Vec<Variable<'a>>,
}

impl<'a> Variables<'a> {
    pub(super) fn of(syntax: &'a Syntax) -> Self {
        let names = syntax.root().all(Kind::Name);
        let mut sorts: HashMap<&str, Sort> = HashMap::new();
        for &name in &names {
            let sort = sorts.entry(name.text()).or_insert(Sort::Unknown);
            *sort = sort_by_use(name).max(*sort);
        }
        let mut all: Vec<Variable> = Vec::new();
        for &node in &names {
            let Some(mut variable) = brought_in(node) else { continue };
            let is_known = |it: &Variable| it.name == variable.name && it.scope == variable.scope;
            if all.iter().any(is_known) {
                continue;
            }
            variable.sort = sorts[variable.name];
            let is_use = |it: &&Node| it.text() == variable.name && **it != node;
            let mut uses = names.iter().filter(is_use);
            variable.is_unused = !uses.any(|it| variable.scope.contains(&it.start()));
            // A table may never be read down to its cells, if that is the slip.
            let depth = variable.declared_depth();
            if depth > 0 && variable.sort != Sort::Object {
                variable.sort = variable.sort.max(Sort::Table(depth));
            }
            if variable.sort == Sort::Unknown && variable.type_text() == "int" {
                variable.sort = Sort::Number;
            }
            // `#define X first`
            let stands_for =
                variable.origin.field("value").filter(|_| variable.origin.is(Kind::Define));
            if stands_for.is_some_and(|it| it.text().trim().starts_with(char::is_alphabetic)) {
                variable.sort = Sort::Function;
            }
            let is_class = variable.type_text().starts_with(char::is_uppercase)
                && !["Integer", "Long", "LL"].contains(&variable.type_text());
            if variable.sort <= Sort::Number && (is_class || variable.type_text().contains('<')) {
                variable.sort = Sort::Object;
            }
            all.push(variable);
        }
        Self { all }
    }

    /// The variable that a name means.
    pub(super) fn meant_by(&self, name: Node) -> Option<&Variable<'a>> {
        let same = self.all.iter().filter(|it| it.name == name.text());
        same.filter(|it| it.scope.contains(&name.start())).min_by_key(|it| it.scope.len())
    }

    /// One for each name.
    pub(super) fn visible_at(&self, node: Node) -> Vec<&Variable<'a>> {
        let mut visible: Vec<_> = self.all.iter().filter(|it| it.is_visible_at(node)).collect();
        visible.sort_by_key(|it| (it.name, it.scope.len()));
        visible.dedup_by_key(|it| it.name);
        visible
    }

    /// Whether a compiler would know `name` at the byte `at`. `None` if no variable has that name.
    pub(super) fn is_in_scope(&self, name: &str, at: usize) -> Option<bool> {
        let is_there = |it: &Variable| {
            let is_declared = it.is_field() || it.node.start() <= at;
            is_declared && (it.scope.start..=it.scope.end).contains(&at)
        };
        self.all.iter().filter(|it| it.name == name).map(is_there).max()
    }

    /// Whether every variable in `code` could also be written at `place`.
    pub(super) fn can_move(&self, code: Node, place: Node) -> bool {
        code.all(Kind::Name).into_iter().all(|name| {
            let is_own = self.meant_by(name).is_none_or(|it| code.holds(it.node));
            let is_visible = |it: &Variable| it.name == name.text() && it.is_visible_at(place);
            is_own || is_member_name(name) || self.all.iter().any(is_visible)
        })
    }
}

/// The `x` of `point.x`.
pub(super) fn is_member_name(name: Node) -> bool {
    let is_member = |parent: Node| parent.is(Kind::Member) && parent.start() != name.start();
    name.parent().is_some_and(is_member)
}

fn sort_by_use(name: Node) -> Sort {
    let whole = if is_member_name(name) { name.parent().unwrap_or(name) } else { name };
    let Some(parent) = whole.parent() else { return Sort::Unknown };
    let is_first = parent.start() == whole.start();
    match parent.kind() {
        Kind::Call if parent.callee() == Some(name) => Sort::Function,
        Kind::Call | Kind::Member => Sort::Object,
        Kind::Index if is_first => {
            let is_level = |it: &Node| it.is(Kind::Index) && it.start() == whole.start();
            Sort::Table(whole.ancestors().take_while(is_level).count())
        }
        Kind::Binary if parent.operator().ends_with("in") => Sort::Unknown,
        Kind::Index | Kind::Binary | Kind::Update => Sort::Number,
        Kind::Arguments if parent.parent().is_some_and(|it| it.calls(&["range", "min", "max"])) => {
            Sort::Number
        }
        _ if parent.label() == "subscript_argument_list" => Sort::Number,
        _ => match parent.target_and_value() {
            Some((_, value)) if value.integer().is_some() => Sort::Number,
            _ => Sort::Unknown,
        },
    }
}

/// The variable that `name` declares or, in Python, sets.
fn brought_in(name: Node) -> Option<Variable> {
    let mut part = name;
    let mut value = None;
    let origin = loop {
        let parent = part.parent()?;
        let is_left = ["left", "name", "declarator"].iter().any(|field| part.is_field(field));
        match parent.kind() {
            Kind::Parameters => break parent,
            Kind::Declaration if !part.is_field("type") && !part.is_field("default_value") => {
                break parent;
            }
            Kind::ForEach | Kind::ForClause | Kind::Define if is_left => break parent,
            Kind::ForEach if is_counter_of_macro(name, parent) => break parent,
            Kind::Assignment if is_left && name.syntax.is_python() => break parent,
            Kind::Lambda if part.is_field("parameter") => break parent,
            Kind::Declarator if is_left => value = parent.field("value"),
            Kind::List | Kind::Parentheses => {}
            Kind::Other if is_left || !part.is_field("size") && is_wrapper(parent, part) => {}
            _ => return None,
        }
        part = parent;
    };
    let value = value.or_else(|| origin.target_and_value().map(|(_, value)| value));
    let type_node = origin.field("type").or_else(|| part.field("type"));
    let scope = scope_of(origin)?.range();
    let (node, name, sort) = (name, name.text(), Sort::Unknown);
    Some(Variable { node, name, sort, origin, type_node, value, is_unused: false, scope })
}

fn is_wrapper(parent: Node, part: Node) -> bool {
    match parent.label() {
        "reference_declarator" | "object_pattern" | "comma_expression" => true,
        "typed_parameter" => parent.start() == part.start(),
        _ => false,
    }
}

/// The `i` of `rep(i, n)`.
fn is_counter_of_macro(name: Node, header: Node) -> bool {
    header.field("condition").is_some_and(|it| it.without_parentheses().start() == name.start())
}

fn scope_of(origin: Node) -> Option<Node> {
    match origin.kind() {
        Kind::ForEach | Kind::Lambda => Some(origin),
        Kind::ForClause => origin.parent(),
        // Those of a mere declaration of a function are no variables.
        Kind::Parameters => origin
            .inside(|kind| kind.is_function() || kind == Kind::Declaration)
            .filter(|it| it.kind().is_function()),
        Kind::Assignment => origin.inside(|kind| kind.is_function() || kind == Kind::File),
        _ => origin.inside(|it| matches!(it, Kind::Block | Kind::For | Kind::Class | Kind::File)),
    }
}
