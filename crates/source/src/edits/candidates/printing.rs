//! What is printed: too much, the wrong words, or nothing.

use super::operators::is_stream;
use super::{Survey, distinct};
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;

const PRINTERS: [&str; 9] =
    ["print", "pprint", "println", "printf", "puts", "putchar", "log", "write", "table"];
const JOINERS: [&str; 3] = ["\" \"", "\"\\n\"", "\"\""];

pub(super) fn propose(survey: &Survey) {
    silence(survey);
    for text in survey.all(Kind::Text) {
        reword(survey, text);
    }
    for &node in survey.nodes.iter().filter(|it| it.is_literal() && is_result(**it)) {
        other_answer(survey, node);
    }
    for statement in survey.statements().filter(|&it| is_print(it)) {
        reshape(survey, statement);
    }
    for separator in survey.all(Kind::Text).filter(|&it| is_separator(it)) {
        for text in JOINERS {
            survey.replace(17, EditReason::Wording, separator, text);
        }
    }
    flush(survey);
}

/// Whether it is what stands between the items of a joined list.
fn is_separator(text: Node) -> bool {
    let call = text.inside(|it| it == Kind::Call).filter(|it| it.calls(&["join"]));
    call.is_some_and(|it| it.receiver() == Some(text) || it.arguments().first() == Some(&text))
}

fn is_printing(node: Node) -> bool {
    node.calls(&PRINTERS) || is_stream(node) && node.operator() == "<<"
}

pub(super) fn is_print(statement: Node) -> bool {
    statement.is(Kind::Simple) && statement.children().pop().is_some_and(is_printing)
}

/// Whether it is printed or returned as it is.
pub(super) fn is_result(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.kind() {
        Kind::Return => true,
        Kind::Parentheses => is_result(parent),
        Kind::Ternary => parent.condition() != Some(node) && is_result(parent),
        Kind::Binary => is_printing(parent) && node.is_field("right"),
        Kind::Arguments => parent.parent().is_some_and(|call| {
            let is_builder = call.calls(&["append"]) && node.syntax.language == Language::Java;
            let is_text = call.calls(&["str", "String", "valueOf", "toString"]);
            is_printing(call) || is_builder || is_text
        }),
        _ => parent.label() == "interpolation",
    }
}

/// Whether a statement does nothing but print, as a loop over a table may.
fn only_prints(statement: Node) -> bool {
    let inner = statement.body().filter(|_| statement.kind().is_loop()).map(Node::statements);
    is_print(statement) || inner.is_some_and(|it| !it.is_empty() && it.into_iter().all(only_prints))
}

/// Prints that were left in after debugging: each, each run of them, and all but the answer's.
fn silence(survey: &Survey) {
    let is_outermost = |it: &Node| !it.inside(Kind::is_statement).is_some_and(only_prints);
    let prints: Vec<Node> =
        survey.statements().filter(|&it| only_prints(it)).filter(is_outermost).collect();
    let remove = |rank, prints: &[Node]| {
        // Python needs one statement in a block.
        let empties = |it: &Node| {
            let siblings = it.parent().map(Node::children).unwrap_or_default();
            survey.syntax.is_python()
                && siblings[0] == *it
                && siblings.iter().all(|it| prints.contains(it))
        };
        let changes =
            prints.iter().map(|it| if empties(it) { it.replace("pass") } else { it.remove() });
        if let Some(first) = prints.first() {
            survey.offer(rank, EditReason::ExtraOutput, *first, changes);
        }
    };
    for length in 1..prints.len().min(12) {
        for run in prints.windows(length) {
            remove(if length == 1 { 11 } else { 14 }, run);
        }
    }
    for kept in prints.iter().take(12) {
        remove(15, &prints.iter().copied().filter(|it| it != kept).collect::<Vec<_>>());
    }
    let functions = survey
        .all(Kind::Function)
        .filter(|it| it.body().is_some_and(|body| body.statements().into_iter().all(only_prints)));
    for name in functions.filter_map(Node::declared_name) {
        let calls = survey.calls_of(&[name.text()]).into_iter().filter_map(Node::parent);
        remove(10, &calls.filter(|it| it.is(Kind::Simple)).collect::<Vec<_>>());
    }
    for call in survey.calls_of(&["input"]).into_iter().filter(|_| survey.syntax.is_python()) {
        for prompt in call.arguments() {
            survey.replace(10, EditReason::ExtraOutput, prompt, "");
        }
    }
}

/// Where a format has its numbers: `%d`, `{steps}` or `${steps}`.
fn placeholders(format: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut rest = format;
    while let Some(start) = rest.find(['%', '{', '$']) {
        let ends: &[char] =
            if rest[start..].starts_with('%') { &['d', 's', 'i', 'u'] } else { &['}'] };
        let Some(length) = rest[start..].find(ends) else { break };
        found.push(&rest[start..=start + length]);
        rest = &rest[start + length + 1..];
    }
    found
}

/// Puts the statement's words in place of a literal's, and keeps its line ends.
fn reword(survey: &Survey, text: Node) {
    let whole = text.text();
    let Some(quote) = whole.find(['"', '\'', '`']) else { return };
    let Some(content) = whole.get(quote + 1..whole.len() - 1) else { return };
    let old = content.trim_start_matches("\\n").trim_end_matches("\\n");
    let is_input_format = text.inside(|it| it == Kind::Call).is_some_and(|call| {
        call.calls(&["scanf", "require", "readFileSync", "on", "open", "freopen"])
    });
    let has_words = old.len() > 1 && old.contains(char::is_alphanumeric) || is_result(text);
    if !has_words || old.is_empty() || is_input_format || old.starts_with("__") {
        return;
    }
    let start = text.start() + quote + 1 + content.find(old).unwrap_or(0);
    let numbers = placeholders(old);
    let mut texts = Vec::new();
    for wording in &survey.hints.wordings {
        let pieces: Vec<&str> = wording.split("{}").collect();
        if numbers.is_empty() {
            texts.extend(pieces.iter().flat_map(|it| [it.to_string(), it.trim().to_owned()]));
        } else if pieces.len() == numbers.len() + 1 {
            let numbers = numbers.iter().chain([&""]);
            texts.push(pieces.iter().zip(numbers).flat_map(|(a, b)| [*a, *b]).collect());
        }
    }
    for new in distinct(texts).into_iter().filter(|it| !it.contains(['"', '\'', '\\', '\n'])) {
        let letters =
            |it: &str| it.to_lowercase().matches(char::is_alphanumeric).take(3).collect::<String>();
        let rank = if letters(old) == letters(&new) { 9 } else { 16 };
        if !new.is_empty() {
            survey.offer(
                rank,
                EditReason::Wording,
                text,
                [Change::new(start..start + old.len(), new)],
            );
        }
    }
    // The letters of the moves, in another order than the moves.
    if old.trim().len() == 4 && "UDLR".chars().all(|letter| old.contains(letter)) {
        for pairs in [&["UD"][..], &["LR"], &["UD", "LR"], &["UL", "DR"], &["UR", "DL"]] {
            let other = |letter: char| {
                let pair = pairs.iter().find(|pair| pair.contains(letter));
                pair.and_then(|pair| pair.chars().find(|&it| it != letter)).unwrap_or(letter)
            };
            let new: String = old.chars().map(other).collect();
            let change = Change::new(start..start + old.len(), new.clone());
            survey.offer(14, EditReason::Value { old: old.into(), new }, text, [change]);
        }
    }
    if is_result(text) && old.len() == content.len() {
        survey.offer(22, EditReason::Wording, text, [Change::insert(start + old.len(), "\\n")]);
    }
}

/// `-1` where the statement wants a word, or the reverse, or another of the program's own words.
fn other_answer(survey: &Survey, literal: Node) {
    let is_word = |it: &Node| {
        it.is(Kind::Text)
            && it.text().contains(char::is_alphabetic)
            && !it.text().contains(['%', '{', '\\'])
    };
    let words = survey.all(Kind::Text).filter(|it| is_word(it) && is_result(*it));
    for word in distinct(words.map(Node::text)).into_iter().take(4).filter(|_| is_word(&literal)) {
        survey.respell(15, literal, word);
    }
    for wording in survey.hints.wordings.iter().filter(|it| !it.contains(['{', '"', '\\', '\n'])) {
        let is_number = wording.parse::<i64>().is_ok();
        let text = if is_number { wording.clone() } else { format!("\"{wording}\"") };
        if is_number || !literal.is(Kind::Text) {
            survey.replace(16, EditReason::Wording, literal, text);
        }
    }
}

/// A row that is printed as a list, and answers that run together.
fn reshape(survey: &Survey, statement: Node) {
    let Some(print) = statement.children().pop() else { return };
    let append = |text: &str| [Change::insert(print.end(), text)];
    match (survey.syntax.language, &print.arguments()[..]) {
        (Language::Python, [only]) if !only.is_literal() => {
            survey.replace(18, EditReason::Wording, *only, format!("*{}", only.as_operand()));
        }
        (Language::JavaScript, [only]) if !only.is_literal() => {
            for joiner in JOINERS {
                let text = format!("{}.join({joiner})", only.as_operand());
                survey.replace(20, EditReason::Wording, *only, text);
            }
        }
        (Language::Java, _) if print.calls(&["print"]) => {
            let callee = print.callee().map(|it| it.replace("println"));
            survey.offer(18, EditReason::Wording, print, callee);
        }
        (Language::Cpp, _) if print.is(Kind::Binary) => {
            survey.offer(18, EditReason::Wording, print, append(" << '\\n'"));
            survey.offer(20, EditReason::Wording, print, append(" << ' '"));
        }
        _ => {}
    }
}

/// A Java writer keeps its text until it is flushed.
fn flush(survey: &Survey) {
    let is_writer = |name: &str| {
        survey.variables.all.iter().any(|it| it.name == name && it.type_text().ends_with("Writer"))
    };
    let mut last_uses = Vec::new();
    let mut writers = Vec::new();
    for statement in survey.statements().filter(|&it| is_print(it)) {
        let writer = statement.children().pop().and_then(Node::receiver).map(Node::text);
        let Some(writer) = writer.filter(|name| is_writer(name)) else { continue };
        last_uses.push((statement, statement.insert_after(&format!("{writer}.flush();"))));
        writers.push(writer);
    }
    for (statement, change) in &last_uses {
        survey.offer(11, EditReason::NotFlushed, *statement, [change.clone()]);
    }
    if let Some(&(first, _)) = last_uses.first() {
        survey.offer(14, EditReason::NotFlushed, first, last_uses.into_iter().map(|it| it.1));
    }
    let main = survey
        .all(Kind::Function)
        .find(|it| it.declared_name().is_some_and(|it| it.text() == "main"));
    let last = main.and_then(Node::body).and_then(|body| body.statements().pop());
    for (last, writer) in last.into_iter().zip(writers) {
        let change = last.insert_after(&format!("{writer}.flush();"));
        survey.offer(10, EditReason::NotFlushed, last, [change]);
    }
}
