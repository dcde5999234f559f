//! Expressions that are right in another language, or for another shape of data.

use super::{Survey, is_comparison, is_logical, is_recursion, is_target};
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;
use crate::edits::variables::Sort;

pub(super) fn propose(survey: &Survey) {
    survey.everywhere(6, EditReason::ChainedComparison, chained_comparison);
    for &node in &survey.nodes {
        bare_alternative(survey, node);
        bit_for_its_number(survey, node);
        dropped_result(survey, node);
        match survey.syntax.language {
            Language::Python => in_python(survey, node),
            Language::JavaScript => in_javascript(survey, node),
            _ => {}
        }
    }
    if survey.syntax.language == Language::JavaScript {
        survey.everywhere(7, EditReason::ArrayAsKey, array_as_key);
    }
}

/// `0 <= x < n` outside Python.
fn chained_comparison(survey: &Survey, node: Node) -> Option<Vec<Change>> {
    let is_order = |it: Node| ["<", "<=", ">", ">="].contains(&it.operator());
    let inner = node.links().pop().filter(|it| is_order(node) && is_order(it.left))?.left;
    let middle = inner.links().pop().filter(|_| !survey.syntax.is_python())?.right;
    Some(vec![Change::insert(middle.end(), format!(" && {}", middle.text()))])
}

/// `cell == 'a' or 'b'`.
fn bare_alternative(survey: &Survey, node: Node) {
    let [outer] = node.links()[..] else { return };
    let is_chain = is_logical(outer.left.operator());
    let last = if is_chain { outer.left.children().pop() } else { Some(outer.left) };
    let Some(test) = last.and_then(|it| it.links().pop()) else { return };
    let operator = test.operator.text();
    if is_logical(node.operator()) && outer.right.is_literal() && is_comparison(operator) {
        let new = format!("{} {operator} {}", test.left.text(), outer.right.text());
        survey.respell(7, outer.right, &new);
        if operator.starts_with('!') {
            survey.respell(8, node, format!("{} {} {new}", outer.left.text(), survey.syntax.and()));
        }
    }
}

/// `keys | index`, where the bit with that number is meant.
fn bit_for_its_number(survey: &Survey, node: Node) {
    if matches!(node.operator(), "|" | "&" | "|=")
        && let Some(bit) = node.children().pop().filter(|it| !it.text().contains("<<"))
    {
        survey.respell(20, bit, format!("(1 << {})", bit.as_operand()));
    }
}

/// A call whose value is meant to be returned, or to be counted.
fn dropped_result(survey: &Survey, statement: Node) {
    let Some(call) = statement.children().pop().filter(|it| it.is(Kind::Call)) else { return };
    let Some(function) = call.inside(Kind::is_function).filter(|_| statement.is(Kind::Simple))
    else {
        return;
    };
    if function.field("type").is_some_and(|it| it.text() == "void") {
        return;
    }
    if statement.next().is_none() && statement.own_loop().is_none() {
        survey.respell(22, call, format!("return {}", call.text()));
    }
    let returned = function.all(Kind::Return).into_iter().filter_map(|it| it.children().pop());
    for result in returned.filter(|_| is_recursion(call)) {
        match result.kind() {
            Kind::Name => survey.respell(16, call, format!("{} += {}", result.text(), call.text())),
            Kind::Truth => {
                let found = format!("return {}", survey.syntax.truth(true));
                let text = survey.syntax.if_statement(call.text(), &found);
                survey.respell(18, statement, text);
            }
            _ => {}
        }
    }
}

fn is_table(survey: &Survey, node: Node) -> bool {
    survey.variable_at(node).is_some_and(|it| matches!(it.sort, Sort::Table(2..)))
}

fn in_python(survey: &Survey, node: Node) {
    if let [only] = node.arguments()[..] {
        let (name, text) = (node.callee().map_or("", Node::text), only.text());
        let is_flat = only.children().iter().all(|it| !it.is(Kind::List));
        match name {
            // These take the items of their argument, and not the pair itself.
            "deque" | "set" if only.label() == "list" && is_flat && only.children().len() > 1 => {
                survey.respell(9, only, format!("[({})]", &text[1..text.len() - 1]));
            }
            "deque" | "set" if only.label() == "tuple" && is_flat || only.is(Kind::Name) => {
                survey.respell(10, only, format!("[{text}]"));
            }
            "max" | "min" if is_table(survey, only) => {
                survey.respell(12, only, format!("map({name}, {text})"));
            }
            "max" | "min" if only.is(Kind::Name) => {
                for default in ["0", "-1"] {
                    survey.respell(19, node, format!("{name}({text}, default={default})"));
                }
            }
            _ => {}
        }
    }
    if let [link] = node.links()[..]
        && link.operator.text().ends_with("in")
        && is_table(survey, link.right)
    {
        let not = if link.operator.text() == "in" { "" } else { "not " };
        let (item, table) = (link.left.text(), link.right.text());
        survey.respell(10, node, format!("{not}any({item} in row for row in {table})"));
    }
    let is_stored = node.parent().and_then(Node::target_and_value).is_some_and(|it| it.1 == node);
    if node.calls(&["input", "readline"]) && is_stored {
        survey.replace(17, EditReason::Reading, node, format!("int({})", node.text()));
    }
    if node.is_cell() && node.parent().is_some_and(|it| it.operator() == "+") {
        survey.respell(30, node, format!("int({})", node.text()));
    }
}

fn in_javascript(survey: &Survey, node: Node) {
    let (text, receiver) = (node.text(), node.receiver());
    match (node.callee().map_or("", Node::text), &node.arguments()[..], receiver) {
        ("map", [parse], _) if parse.text() == "parseInt" => survey.respell(7, *parse, "Number"),
        // The holes of a new array are skipped.
        ("map" | "forEach", _, Some(array)) if array.calls(&["Array"]) => {
            survey.respell(8, array, format!("{}.fill()", array.text()));
        }
        ("includes" | "indexOf", _, Some(table)) if is_table(survey, table) => {
            survey.respell(10, table, format!("{}.flat()", table.text()));
        }
        // An empty array has no first item to begin with.
        ("reduce", [step], Some(_)) => survey.respell(18, *step, format!("{}, 0", step.text())),
        (name @ ("max" | "min"), [only], _) => extreme_of_array(survey, node, name, *only),
        _ => {}
    }
    if node.is(Kind::Name) && node.parent_is(Kind::Member) && !node.is_field("object") {
        match text {
            "size" => survey.respell(20, node, "length"),
            "length" if survey.syntax.text.contains("new Set") => survey.respell(24, node, "size"),
            _ => {}
        }
    }
    if let Some(variable) = survey.variable_at(node).filter(|_| is_target(node))
        && let Some(word) = variable.origin.tokens().into_iter().find(|it| it.text() == "const")
    {
        survey.respell(8, word, "let");
    }
    // Text that is added to is made longer.
    let is_stored = node.parent().and_then(Node::target_and_value).is_some_and(|it| it.1 == node);
    let is_added = node.parent().is_some_and(|it| it.operator() == "+");
    if node.is_cell() && (is_stored || is_added) || node.calls(&["shift"]) && is_stored {
        let new = format!("Number({text})");
        survey.replace(
            26,
            EditReason::TextOrNumber { old: text.into(), new: new.clone() },
            node,
            new,
        );
    }
}

/// `Math.max` takes numbers, at least one and not too many.
fn extreme_of_array(survey: &Survey, call: Node, name: &str, argument: Node) {
    let text = argument.text();
    let Some(array) = text.strip_prefix("...") else {
        return survey.respell(8, argument, format!("...{text}"));
    };
    survey.respell(18, argument, format!("0, {text}"));
    survey.respell(18, argument, format!("{text}.flat()"));
    let reduced = format!("{array}.reduce((a, b) => Math.{name}(a, b))");
    survey.replace(14, EditReason::TooManyArguments, call, reduced);
}

/// `seen.has([r, c])`, with every other use of that set.
fn array_as_key(survey: &Survey, node: Node) -> Option<Vec<Change>> {
    let set = node.receiver().filter(|_| node.calls(&["has", "includes"]))?;
    node.arguments().pop().filter(|it| it.is(Kind::List))?;
    let calls = survey.calls_of(&["has", "includes", "add", "push", "get", "set", "delete"]);
    let own =
        calls.into_iter().filter(|it| it.receiver().is_some_and(|it| it.text() == set.text()));
    let keys = own.filter_map(|it| it.arguments().first().copied());
    Some(keys.map(|key| Change::insert(key.end(), ".join()")).collect())
}
