//! The slips of a breadth-first search: its queue.

use super::{Survey, distinct};
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;

const PUSHES: [&str; 13] = [
    "append",
    "appendleft",
    "push",
    "push_back",
    "push_front",
    "emplace",
    "emplace_back",
    "add",
    "addLast",
    "offer",
    "put",
    "heappush",
    "enqueue",
];

pub(super) fn propose(survey: &Survey) {
    for statement in survey.statements() {
        save_the_size(survey, statement);
        take_one_level(survey, statement);
        add_a_pop(survey, statement);
    }
    swap_the_ends(survey);
    match survey.syntax.language {
        Language::Python => use_deques(survey),
        Language::JavaScript => keep_a_head(survey),
        Language::Java => use_another_list(survey, "remove", "ArrayList", "LinkedList"),
        Language::Cpp => {
            use_a_queue(survey);
            use_another_list(survey, "erase", "vector", "deque");
        }
        _ => {}
    }
}

/// The call of a statement that puts something in a queue.
pub(super) fn push_in(statement: Node) -> Option<Node> {
    statement.children().pop().filter(|it| statement.is(Kind::Simple) && it.calls(&PUSHES))
}

/// The `x` and `y` of `push({x, y})`, `add(new Point(x, y))` and the like.
pub(super) fn leaves(node: Node) -> Vec<Node> {
    let parts = match node.kind() {
        Kind::List | Kind::Parentheses => node.children(),
        Kind::Call => node.arguments(),
        Kind::Arguments => node.children(),
        _ => match node.field("value").filter(|it| it.is(Kind::List)) {
            Some(list) => vec![list],
            None => return vec![node],
        },
    };
    parts.into_iter().flat_map(leaves).collect()
}

/// `for (i = 0; i < queue.size(); i++)`, while the queue grows and shrinks.
fn save_the_size(survey: &Survey, statement: Node) {
    let Some(test) = statement.condition().filter(|_| statement.is(Kind::For)) else { return };
    let Some(size) = test.links().pop().map(|link| link.right) else { return };
    let start = statement.children().into_iter().find(|it| it.is(Kind::Declaration));
    let Some(counter) = start.and_then(|it| it.children().pop()) else { return };
    if !size.text().ends_with(".size()") && !size.text().ends_with(".length") {
        return;
    }
    let name = survey.free_name(&["size", "count", "levelSize"]);
    let changes =
        [Change::insert(counter.end(), format!(", {name} = {}", size.text())), size.replace(name)];
    survey.offer(10, EditReason::QueueSizeChanges, statement, changes);
}

/// An inner `while queue:` that should stop after the cells of this minute.
fn take_one_level(survey: &Survey, statement: Node) {
    let is_called = statement.inside(Kind::is_function).is_some();
    let is_inner = statement.is(Kind::While) && (statement.own_loop().is_some() || is_called);
    let Some(test) = statement.condition().filter(|_| is_inner) else { return };
    let Some(queue) = test.all(Kind::Name).first().map(|it| it.text()) else { return };
    let header = match survey.syntax.language {
        Language::Python if test.is(Kind::Name) => format!("for _ in range(len({queue}))"),
        Language::Python if test.calls(&["len"]) => format!("for _ in range({})", test.text()),
        Language::Cpp | Language::Java => {
            format!("for (int left = {queue}.size(); left > 0; left--")
        }
        Language::JavaScript => format!("for (let left = {queue}.length; left > 0; left--"),
        _ => return,
    };
    let change = Change::new(statement.start()..test.end(), header);
    survey.offer(20, EditReason::QueueSizeChanges, statement, [change]);
}

/// C++ does not take what it reads from a queue.
fn add_a_pop(survey: &Survey, statement: Node) {
    if survey.syntax.language != Language::Cpp || statement.body().is_some() {
        return;
    }
    for call in statement.all(Kind::Call).into_iter().filter(|it| it.calls(&["front", "top"])) {
        for pop in ["pop", "pop_front"] {
            let code = format!("{}.{pop}();", call.receiver().map_or("", Node::text));
            let change = statement.insert_after(&code);
            survey.offer(18, EditReason::StatementMissing { code }, statement, [change]);
        }
    }
}

/// A `stack` where a `queue` is meant.
fn use_a_queue(survey: &Survey) {
    for variable in &survey.variables.all {
        let Some(name) = variable.type_node.and_then(|it| it.field("name")) else { continue };
        let is_its = |call: &Node| call.receiver().is_some_and(|it| it.text() == variable.name);
        let tops = survey.calls_of(&["top"]).into_iter().filter(is_its).filter_map(Node::callee);
        if name.text() == "stack" {
            let changes = tops.map(|top| top.replace("front")).chain([name.replace("queue")]);
            survey.offer(13, EditReason::WrongEndOfQueue, name, changes);
        }
    }
}

/// A free step goes to the back, and a costly one to the front.
fn swap_the_ends(survey: &Survey) {
    for [back, front] in [
        ["append", "appendleft"],
        ["push", "unshift"],
        ["push_back", "push_front"],
        ["emplace_back", "emplace_front"],
        ["addLast", "addFirst"],
        ["offerLast", "offerFirst"],
    ] {
        let Some(&first) = survey.calls_of(&[front]).first() else { continue };
        let search = first.inside(|kind| kind == Kind::While).unwrap_or(first);
        let calls = survey.calls_of(&[back, front]).into_iter().filter(|&it| search.holds(it));
        let other = |it: Node| it.replace(if it.text() == back { front } else { back });
        survey.offer(
            16,
            EditReason::WrongEndOfQueue,
            first,
            calls.filter_map(Node::callee).map(other),
        );
    }
}

/// `remove(0)` and `erase(begin())` move the whole list.
fn use_another_list(survey: &Survey, removal: &str, old: &str, new: &str) {
    let is_of_first = |call: &Node| matches!(call.arguments()[..], [only] if only.text() == "0" || only.text().ends_with("begin()"));
    for call in survey.calls_of(&[removal]).into_iter().filter(is_of_first) {
        let Some(list) = call.receiver().and_then(|it| survey.variable_at(it)) else { continue };
        let is_setting =
            |it: &Node| it.target_and_value().is_some_and(|it| it.0.text() == list.name);
        let places = survey.all(Kind::Assignment).filter(is_setting).chain([list.origin]);
        let types = places.flat_map(Node::descendants).filter(|it| it.text() == old);
        let has_all = [".util.*", "bits/", new].iter().any(|it| survey.syntax.text.contains(it));
        let is_java = survey.syntax.language == Language::Java;
        let new = if is_java && !has_all { format!("java.util.{new}") } else { new.into() };
        // In C++, the items may be vectors too.
        let types = types.take(if is_java { usize::MAX } else { 1 });
        let reason = EditReason::SlowFront { code: call.text().into() };
        survey.offer(13, reason, call, types.map(|it| it.replace(&new)));
    }
}

/// `shift()` moves the whole of a long array.
fn keep_a_head(survey: &Survey) {
    let shifts = survey.calls_of(&["shift"]).into_iter().filter(|it| it.own_loop().is_some());
    let shifts: Vec<Node> = shifts.collect();
    let queues = shifts.iter().filter_map(|it| survey.variable_at(it.receiver()?));
    let queues = distinct(
        queues.filter(|it| it.origin.is(Kind::Declaration)).map(|it| (it.name, it.origin)),
    );
    let mut changes = Vec::new();
    let mut first = None;
    for &(queue, origin) in &queues {
        let is_its = |it: Node| {
            survey.variable_at(it).is_some_and(|it| it.origin == origin && it.name == queue)
        };
        let lengths = survey.all(Kind::Member).filter(|it| it.text().ends_with(".length"));
        let lengths: Vec<Node> = lengths.filter(|it| is_its(it.children()[0])).collect();
        if lengths.is_empty() {
            continue;
        }
        let name = if queues.len() == 1 { "head".into() } else { format!("{queue}Head") };
        let head = survey.free_name(&[&name]);
        changes.push(origin.insert_after(&format!("let {head} = 0;")));
        for shift in shifts.iter().filter(|it| it.receiver().is_some_and(is_its)) {
            changes.push(shift.replace(format!("{queue}[{head}++]")));
            first = first.or(Some(*shift));
        }
        for length in lengths {
            let left = format!("{} - {head}", length.text());
            let is_operand = length.parent_is(Kind::Unary)
                || length.parent().is_some_and(|it| it.operator() == "-");
            changes.push(length.replace(if is_operand { format!("({left})") } else { left }));
        }
    }
    if let Some(first) = first {
        survey.offer(13, EditReason::SlowFront { code: "shift()".into() }, first, changes);
    }
}

/// `pop(0)` moves the whole list.
fn use_deques(survey: &Survey) {
    let is_first = |call: &Node| matches!(call.arguments()[..], [only] if only.text() == "0");
    let pops: Vec<Node> = survey.calls_of(&["pop"]).into_iter().filter(is_first).collect();
    let Some(&first) = pops.first() else { return };
    let mut changes = Vec::new();
    let mut queues = Vec::new();
    for pop in &pops {
        let Some((queue, callee)) = pop.receiver().zip(pop.callee()) else { continue };
        queues.push(queue.text());
        changes.push(Change::new(callee.start()..pop.end(), "popleft()"));
    }
    let assignments: Vec<_> =
        survey.all(Kind::Assignment).filter_map(Node::target_and_value).collect();
    // The next wave, which becomes the queue.
    for (target, value) in &assignments {
        if queues.contains(&target.text()) && value.is(Kind::Name) {
            queues.push(value.text());
        }
    }
    for (target, value) in assignments.iter().filter(|it| queues.contains(&it.0.text())) {
        if value.text() == "[]" || value.text() == "list()" {
            changes.push(value.replace("deque()"));
        } else if !value.is(Kind::Name) && !value.calls(&["deque"]) && !target.is(Kind::List) {
            changes.push(value.replace(format!("deque({})", value.text())));
        }
    }
    if !survey.syntax.text.contains("import deque") {
        changes.extend(survey.syntax.insert_at_top("from collections import deque"));
    }
    survey.offer(12, EditReason::ListAsQueue, first, changes);
}
