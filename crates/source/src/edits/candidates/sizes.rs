//! What is large enough for small grids only: arrays, "infinity", types, and the depth of calls.

use super::{Survey, distinct};
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;
use crate::edits::variables::Sort;

/// More than any distance, and twice it still fits an `int`.
const INFINITY: &str = "1000000000";

pub(super) fn propose(survey: &Survey) {
    constants(survey);
    computed_infinities(survey);
    other_infinities(survey);
    types(survey);
    overflows(survey);
    if survey.syntax.is_python() {
        recursion_limit(survey);
    }
}

/// Whether it says how long an array is.
fn is_length(node: Node) -> bool {
    let whole = node
        .ancestors()
        .take_while(|it| matches!(it.operator(), "+" | "-") || it.is(Kind::Parentheses))
        .last()
        .unwrap_or(node);
    let Some(parent) = whole.parent() else { return false };
    let is_repeat =
        parent.operator() == "*" && parent.children().iter().any(|it| it.is(Kind::List));
    let is_product = parent.operator() == "*" && is_length(parent);
    let is_argument = parent.parent().is_some_and(|call| {
        call.calls(&["Array"]) || call.calls(&["range"]) && call.parent_is(Kind::ForClause)
    });
    whole.is_field("size")
        || parent.label() == "dimensions_expr"
        || is_repeat
        || is_product
        || is_argument
}

/// Raises a constant wherever it is written.
fn constants(survey: &Survey) {
    let defined = survey.all(Kind::Define).filter_map(|it| it.field("value"));
    let value_of =
        |it: Node| it.text().trim().parse::<f64>().ok().filter(|it| (5.0..1e9).contains(it));
    let numbers: Vec<Node> =
        survey.all(Kind::Number).chain(defined).filter(|&it| value_of(it).is_some()).collect();
    let is_size = |number: Node| {
        let named = number
            .parent()
            .and_then(|it| it.target_and_value().map(|it| it.0).or(it.field("name")));
        let mut uses =
            survey.all(Kind::Name).filter(|it| named.is_some_and(|name| name.text() == it.text()));
        is_length(number) || uses.any(is_length)
    };
    let raise = |number: &Node, new: &str| {
        Change::new(number.start()..number.start() + number.text().trim_end().len(), new)
    };
    for text in distinct(numbers.iter().map(|it| it.text().trim())) {
        let same = numbers.iter().copied().filter(|it| it.text().trim() == text);
        let (lengths, others): (Vec<Node>, Vec<Node>) = same.partition(|&it| is_size(it));
        let value = text.parse::<f64>().unwrap_or_default() as u64;
        if let Some(&first) = lengths.first() {
            for (rank, new) in [(16, value + 5), (19, value * 10 + 5), (26, value * 100 + 5)] {
                let changes = lengths.iter().map(|it| raise(it, &new.to_string()));
                survey.offer(rank, EditReason::SmallArray, first, changes);
            }
        }
        let is_counted =
            |it: &Node| it.inside(Kind::is_statement).is_some_and(|it| it.is(Kind::For));
        let is_limit = |it: &Node| {
            it.parent().and_then(Node::parent).is_some_and(|it| it.calls(&["setrecursionlimit"]))
        };
        let is_in_power =
            |it: &Node| it.parent().is_some_and(|it| matches!(it.operator(), "**" | "<<"));
        let others: Vec<Node> =
            others.into_iter().filter(|it| !is_limit(it) && !is_in_power(it)).collect();
        let Some(&first) = others.first().filter(|_| value >= 9) else { continue };
        let is_stored = first
            .inside(|it| {
                matches!(it, Kind::Assignment | Kind::Declarator | Kind::Define | Kind::Call)
            })
            .is_some();
        if is_stored && !others.iter().any(is_counted) {
            let changes = others.iter().map(|it| raise(it, INFINITY));
            survey.offer(15, EditReason::SmallInfinity, first, changes);
        }
        let changes = others.iter().chain(&lengths).map(|it| raise(it, &(value * 10).to_string()));
        survey.offer(25, EditReason::SmallConstant { old: text.into() }, first, changes);
    }
}

/// `far = n + m`, with which a table or a best answer starts.
fn computed_infinities(survey: &Survey) {
    for variable in survey.variables.all.iter().filter(|it| it.sort <= Sort::Number) {
        let is_computed = |it: &Node| matches!(it.operator(), "+" | "*") || it.calls(&["max"]);
        let Some(value) = variable.value.filter(is_computed) else { continue };
        let mut uses = survey.all(Kind::Name).filter(|it| it.text() == variable.name);
        let is_index = |it: Node| it.parent_is(Kind::Index) || is_length(it);
        if value.own_loop().is_none() && !uses.any(is_index) {
            survey.replace(16, EditReason::SmallInfinity, value, INFINITY);
        }
    }
    for power in survey.all(Kind::Binary).filter(|it| matches!(it.operator(), "**" | "<<")) {
        let is_limit =
            power.inside(|it| it == Kind::Call).is_some_and(|it| it.calls(&["setrecursionlimit"]));
        if power.children().iter().all(|it| it.is_literal()) && !is_length(power) && !is_limit {
            survey.replace(17, EditReason::SmallInfinity, power, INFINITY);
        }
    }
    // `[[n + m] * m for ...]`
    for list in
        survey.all(Kind::List).filter(|it| it.parent().is_some_and(|it| it.operator() == "*"))
    {
        if let [value] = list.children()[..]
            && matches!(value.operator(), "+" | "*")
        {
            survey.replace(16, EditReason::SmallInfinity, value, INFINITY);
        }
    }
}

/// The largest `int` overflows when 1 is added, and a least value cannot start at 0.
fn other_infinities(survey: &Survey) {
    let is_largest =
        |it: &&Node| ["Integer.MAX_VALUE", "INT_MAX", "2147483647"].contains(&it.text());
    let largest: Vec<Node> = survey.nodes.iter().filter(is_largest).copied().collect();
    if let Some(&first) = largest.first() {
        let reason = EditReason::Value { old: first.text().into(), new: INFINITY.into() };
        survey.offer(18, reason, first, largest.iter().map(|it| it.replace(INFINITY)));
    }
    let is_unset = |it: &&Node| matches!(it.integer(), Some(0 | -1));
    for &number in survey.nodes.iter().filter(is_unset) {
        let Some(parent) = number.parent() else { continue };
        let is_set = parent.target_and_value().is_some_and(|(_, value)| value == number);
        let is_counter = parent.ancestors().take(2).any(|it| it.is(Kind::For));
        let is_repeated = parent.is(Kind::List) && parent.children().len() == 1;
        let is_filled = parent.parent().is_some_and(|call| {
            let is_filling = call.calls(&["fill", "assign"]) || call.text().starts_with("vector<");
            is_filling && call.arguments().pop() == Some(number)
        });
        if is_set && !is_counter || is_repeated || is_filled || parent.is(Kind::Comprehension) {
            survey.respell(27, number, INFINITY);
        }
    }
    // It sets bytes, so only a few values give what they seem to.
    for call in survey.calls_of(&["memset"]) {
        let [table, value, size] = call.arguments()[..] else { continue };
        for new in ["0", "-1", "0x3f"] {
            survey.respell(16, value, new);
        }
        survey.respell(16, size, format!("sizeof({})", table.text()));
    }
}

fn types(survey: &Survey) {
    let is_java = survey.syntax.language == Language::Java;
    for declaration in survey.all(Kind::Declaration) {
        let is_type = |it: &Node| {
            matches!(it.label(), "primitive_type" | "sized_type_specifier" | "integral_type")
        };
        let written: Vec<Node> = declaration.descendants().into_iter().filter(is_type).collect();
        for old in distinct(written.iter().map(|it| it.text())) {
            let is_table = declaration.text().contains(['[', '<']);
            let (new, rank) = match old {
                "short" | "byte" | "unsigned char" | "unsigned short" => ("int", 13),
                "char" | "bool" if is_table => ("int", 23),
                "int"
                    if !declaration.parent_is(Kind::For)
                        && !is_table
                        && survey.syntax.text.contains('%') =>
                {
                    (if is_java { "long" } else { "long long" }, 50)
                }
                _ => continue,
            };
            let changes = written.iter().filter(|it| it.text() == old).map(|it| it.replace(new));
            survey.offer(rank, EditReason::SmallType { old: old.into() }, declaration, changes);
        }
    }
    for name in survey
        .all(Kind::Name)
        .filter(|it| it.text().ends_with("8Array") || it.text().ends_with("16Array"))
    {
        survey.replace(13, EditReason::SmallType { old: name.text().into() }, name, "Int32Array");
    }
}

/// `a * b % m`, whose product is too large for its type.
fn overflows(survey: &Survey) {
    for remainder in
        survey.all(Kind::Binary).filter(|it| it.operator() == "%" && survey.syntax.is_typed())
    {
        let Some(outer) = remainder.links().pop() else { continue };
        let product = outer.left.without_parentheses();
        let Some(inner) = product.links().pop().filter(|_| product.operator() == "*") else {
            continue;
        };
        let modulus = outer.right.text();
        let wide = if survey.syntax.language == Language::Java { "long" } else { "long long" };
        for (factor, text) in [
            (inner.left, format!("{} % {modulus}", inner.left.text())),
            (inner.right, format!("({} % {modulus})", inner.right.text())),
            (inner.left, format!("({wide}) {}", inner.left.text())),
        ] {
            survey.replace(20, EditReason::Overflow, factor, text);
        }
    }
}

fn recursion_limit(survey: &Survey) {
    const LIMIT: &str = "10 ** 6";
    if let Some(old) =
        survey.calls_of(&["setrecursionlimit"]).pop().and_then(|it| it.arguments().pop())
    {
        return survey.replace(10, EditReason::RecursionLimit, old, LIMIT);
    }
    let raising = format!("sys.setrecursionlimit({LIMIT})");
    let is_mistyped = |it: &Node| it.text().starts_with("sys.setrecursionlimit");
    if let Some(assignment) = survey.all(Kind::Assignment).find(is_mistyped) {
        return survey.replace(10, EditReason::RecursionLimit, assignment, raising);
    }
    let imports_sys = |it: &Node| {
        it.label() == "import_statement" && it.children().iter().any(|name| name.text() == "sys")
    };
    let import = survey.syntax.root().children().into_iter().find(imports_sys);
    for function in survey.all(Kind::Function) {
        let name = function.declared_name().map_or("", Node::text);
        let Some(call) = function.all(Kind::Call).into_iter().find(|it| it.calls(&[name])) else {
            continue;
        };
        if let Some(import) = import {
            survey.offer(10, EditReason::RecursionLimit, call, [import.insert_after(&raising)]);
        } else {
            let code = format!("import sys{}{raising}", survey.syntax.line_end());
            survey.offer(10, EditReason::RecursionLimit, call, survey.syntax.insert_at_top(&code));
        }
    }
}
