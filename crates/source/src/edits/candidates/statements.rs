//! A statement too many, one in the wrong place, or one that is missing.

use super::printing::is_print;
use super::{Survey, distinct, is_target};
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;

pub(super) fn propose(survey: &Survey) {
    for statement in survey.statements() {
        if !statement.is(Kind::Declaration) {
            delete(survey, statement);
            move_out(survey, statement);
            move_in(survey, statement);
        }
        move_along(survey, statement);
        move_after_its_inputs(survey, statement);
        leave_after(survey, statement);
        other_keyword(survey, statement);
        match statement.kind() {
            Kind::Jump | Kind::Return => other_jump(survey, statement),
            Kind::If => join_or_part_branches(survey, statement),
            Kind::Simple => keep_the_best(survey, statement),
            _ => {}
        }
    }
    if survey.syntax.is_python() {
        survey.all(Kind::Function).for_each(|function| declare_globals(survey, function));
        survey.all(Kind::Else).for_each(|clause| move_else(survey, clause));
    }
}

fn is_small(statement: Node) -> bool {
    statement.text().lines().count() <= 6
}

fn delete(survey: &Survey, statement: Node) {
    if is_small(statement) && !statement.kind().is_loop() {
        let rank = if statement.is(Kind::If) { 26 } else { 24 };
        survey.offer(rank, EditReason::StatementTooMany, statement, [statement.remove()]);
    }
    // A test around what should always run.
    if let Some(body) = statement.body().filter(|_| statement.is(Kind::If) && is_small(statement))
        && let ([only], Some(test)) = (&body.statements()[..], statement.condition())
        && only.is(Kind::Simple)
        && statement.field("alternative").is_none()
    {
        let reason = EditReason::TestTooMany { code: test.text().into() };
        survey.replace(29, reason, statement, only.text());
    }
    // `while (...);` and `if (...);`
    if let Some(body) = statement.body().filter(|body| body.text() == ";") {
        survey.replace(8, EditReason::StatementTooMany, body, "");
    }
}

/// The statement whose block it is in.
fn owner(statement: Node) -> Option<Node> {
    let owner = statement.inside(|kind| kind.is_statement() || kind.is_function())?;
    let mut chain = [owner].into_iter().chain(owner.ancestors());
    // The `if` of an `else if` is no place to go after.
    let is_alternative = |it: &Node| it.parent_is(Kind::Else) || it.is_field("alternative");
    chain.find(|it| !is_alternative(it) && !it.is(Kind::Else)).filter(|it| it.kind().is_statement())
}

fn move_out(survey: &Survey, statement: Node) {
    let mut from = statement;
    for rank in [17, 25] {
        let Some(outer) = owner(from).filter(|_| is_small(statement)) else { return };
        from = outer;
        if !survey.variables.can_move(statement, outer) && survey.syntax.is_typed() {
            return;
        }
        let moved = |change| [statement.remove(), change];
        let reason = EditReason::BelongsOutside;
        let is_last = statement.end() == outer.end();
        if survey.syntax.is_python() && is_last && statement.starts_line() {
            survey.offer(rank, reason.clone(), statement, statement.indent(outer.indentation()));
            if let Some(before) = statement.previous() {
                let both = [before, statement].map(|it| it.indent(outer.indentation())).concat();
                survey.offer(rank + 6, reason.clone(), before, both);
            }
        } else {
            let rank = if statement.next().is_none() { rank + 2 } else { rank + 10 };
            let change = outer.insert_after(&statement.movable_text());
            survey.offer(rank, reason.clone(), statement, moved(change));
        }
        if survey.variables.can_move(statement, outer) {
            let rank = if statement.previous().is_none() { rank + 5 } else { rank + 14 };
            let change = outer.insert_before(&statement.movable_text());
            survey.offer(rank, reason, statement, moved(change));
        }
    }
}

fn move_in(survey: &Survey, statement: Node) {
    if !is_small(statement) || !statement.is_in_block() {
        return;
    }
    let text = statement.movable_text();
    let ends = |it: Node<'_>| it.kind().is_statement() && it.body().is_some();
    let mut above = statement.previous();
    let mut rank = 17;
    while let Some(outer) = above.filter(|&it| ends(it)) {
        let last_branch =
            outer.children().pop().filter(|it| matches!(it.kind(), Kind::Else | Kind::Elif));
        let body = last_branch.unwrap_or(outer).body();
        let Some(last) = body.and_then(|body| body.statements().pop()) else { break };
        let changes = if survey.syntax.is_python() && last.starts_line() {
            statement.indent(last.indentation())
        } else {
            vec![statement.remove(), last.insert_after(&text)]
        };
        survey.offer(rank, EditReason::BelongsInside, statement, changes);
        if let Some(next) = statement.next().filter(|&it| is_small(it) && last.starts_line()) {
            let changes = if survey.syntax.is_python() {
                [statement, next].map(|it| it.indent(last.indentation())).concat()
            } else {
                let both = format!("{text}{}{}", survey.syntax.line_end(), next.movable_text());
                vec![statement.remove(), next.remove(), last.insert_after(&both)]
            };
            survey.offer(rank + 8, EditReason::BelongsInside, statement, changes);
        }
        (above, rank) = (Some(last), rank + 2);
    }
    let below = std::iter::successors(statement.next(), |it| it.next()).take(4);
    for outer in below.filter(|&it| ends(it)) {
        let statements = outer.body().map(Node::statements).unwrap_or_default();
        let (Some(first), Some(last)) = (statements.first(), statements.last()) else { continue };
        for (rank, change) in [(23, first.insert_before(&text)), (31, last.insert_after(&text))] {
            survey.offer(rank, EditReason::BelongsInside, statement, [statement.remove(), change]);
        }
    }
}

/// Up or down in its own block.
fn move_along(survey: &Survey, statement: Node) {
    if !statement.is_in_block() || statement.is(Kind::Declaration) {
        return;
    }
    let text = statement.movable_text();
    if !is_small(statement) {
        // The walker's turn and the fire's. The size of a level may stand between them.
        let mut below = std::iter::successors(statement.next(), |it| it.next()).take(3);
        let is_turn = statement.kind().is_loop() && statement.own_loop().is_some();
        if let Some(other) = below.find(|it| it.kind().is_loop()).filter(|_| is_turn) {
            let changes = [statement.remove(), other.insert_after(&text)];
            survey.offer(24, EditReason::Order, statement, changes);
        }
        return;
    }
    let is_passable = |it: &Node| it.kind().is_statement();
    let below = std::iter::successors(statement.next(), |it| it.next()).take_while(is_passable);
    for (rank, other) in [22, 31, 36].into_iter().zip(below) {
        let changes = [statement.remove(), other.insert_after(&text)];
        survey.offer(rank, EditReason::Order, statement, changes);
    }
    let above = std::iter::successors(statement.previous(), |it| it.previous());
    for (rank, other) in [22, 31, 36].into_iter().zip(above.take_while(is_passable)) {
        if survey.variables.can_move(statement, other) {
            let changes = [other.insert_before(&text), statement.remove()];
            survey.offer(rank, EditReason::Order, statement, changes);
        }
    }
}

/// What reads a variable before the loop that finds its value goes after that loop.
fn move_after_its_inputs(survey: &Survey, finder: Node) {
    if !finder.kind().is_loop() || !finder.is_in_block() {
        return;
    }
    let names = finder.all(Kind::Name).into_iter().filter(|&it| is_target(it));
    let found: Vec<&str> = names.map(Node::text).collect();
    let reads_one = |statement: &Node| {
        let mut names = statement.all(Kind::Name).into_iter();
        let is_read = |it: Node| !is_target(it) && survey.variable_at(it).is_some();
        statement.body().is_none() && names.any(|it| found.contains(&it.text()) && is_read(it))
    };
    let mut early: Vec<Node> =
        std::iter::successors(finder.previous(), |it| it.previous()).filter(reads_one).collect();
    early.reverse();
    if let (Some(&first), 1..=4) = (early.first(), early.len()) {
        let texts: Vec<String> = early.iter().map(|it| it.movable_text()).collect();
        let insertion = finder.insert_after(&texts.join(survey.syntax.line_end()));
        let changes = early.iter().map(|it| it.remove()).chain([insertion]);
        survey.offer(21, EditReason::Order, first, changes);
    }
}

/// The ways to stop at `statement`. With an answer printed, the whole program may end.
pub(super) fn jumps(survey: &Survey, statement: Node, has_answered: bool) -> Vec<String> {
    let mut jumps = Vec::new();
    if statement.own_loop().is_some() {
        jumps.extend(["break", "continue"].map(str::to_owned));
    }
    let function = statement.inside(Kind::is_function);
    let result = function.and_then(|it| it.field("type")).map(Node::text);
    let is_main = function.and_then(Node::declared_name).is_some_and(|it| it.text() == "main");
    match (survey.syntax.language, function, result) {
        (Language::Python, None, _) => jumps.push("exit()".into()),
        (Language::JavaScript, None, _) => jumps.push("process.exit()".into()),
        (_, _, None | Some("void")) => jumps.push("return".into()),
        _ if is_main => jumps.push("return 0".into()),
        _ => {}
    }
    if has_answered && !is_main {
        jumps.push(String::from(match survey.syntax.language {
            Language::Python => "exit()",
            Language::JavaScript => "process.exit()",
            Language::Java => "System.exit(0)",
            _ => "exit(0)",
        }));
    }
    distinct(jumps)
}

/// A branch that has found its answer, and goes on.
fn leave_after(survey: &Survey, statement: Node) {
    let ends_a_branch = (statement.next().is_none() || !statement.is_in_block())
        && owner(statement).is_some_and(|it| it.is(Kind::If));
    // Below the answer there may be a second attempt, or a test.
    let is_before_more =
        is_print(statement) && statement.next().is_some() && owner(statement).is_none();
    if !ends_a_branch && !is_before_more || matches!(statement.kind(), Kind::Jump | Kind::Return) {
        return;
    }
    for code in jumps(survey, statement, is_print(statement)) {
        let change = statement.insert_after(&survey.syntax.statement(&code));
        let rank = if is_print(statement) { 16 } else { 25 };
        survey.offer(rank, EditReason::GoesOn { code }, statement, [change]);
    }
}

fn other_jump(survey: &Survey, jump: Node) {
    let old = jump.text().trim_end_matches(';');
    let mut meant = jumps(survey, jump, jump.previous().is_some_and(is_print));
    meant.retain(|new| new != old);
    let rank = if jump.is(Kind::Jump) { 16 } else { 24 };
    for new in meant {
        let text = survey.syntax.statement(&new);
        survey.replace(rank, EditReason::Value { old: old.into(), new }, jump, text);
    }
}

/// `if` for `while`, and JavaScript's `in` for `of`.
fn other_keyword(survey: &Survey, statement: Node) {
    for word in statement.tokens() {
        let (rank, new) = match word.text() {
            "if" if statement.own_loop().is_none() || !is_small(statement) => (24, "while"),
            "if" if statement.text().contains("pop") => (28, "while"),
            "while" => (30, "if"),
            "in" if survey.syntax.language == Language::JavaScript => (10, "of"),
            _ => continue,
        };
        let has_else = statement.field("alternative").is_some() || !statement.is_in_block();
        if !has_else {
            let reason = EditReason::Value { old: word.text().into(), new: new.into() };
            survey.replace(rank, reason, word, new);
        }
    }
}

/// `if` for `else if`, and the reverse.
fn join_or_part_branches(survey: &Survey, branch: Node) {
    let is_open =
        |it: Node| it.is(Kind::If) && it.all(Kind::Else).iter().all(|e| e.end() < it.end());
    if branch.is_in_block() && branch.previous().is_some_and(is_open) {
        let word = if survey.syntax.is_python() { "el" } else { "else " };
        survey.offer(
            20,
            EditReason::BranchesOverlap,
            branch,
            [Change::insert(branch.start(), word)],
        );
    }
    let clauses = branch.children().into_iter().chain([branch]);
    for word in clauses.flat_map(Node::tokens) {
        let after = &survey.syntax.text[word.end()..];
        if word.text() == "elif" {
            survey.replace(20, EditReason::BranchSkipped, word, "if");
        } else if word.text() == "else" && after.starts_with(" if") {
            let change = Change::new(word.start()..word.end() + 1, "");
            survey.offer(20, EditReason::BranchSkipped, word, [change]);
        }
    }
}

/// `best = value` where the largest or the least is wanted, or a flag that must stay set.
fn keep_the_best(survey: &Survey, statement: Node) {
    let Some(assignment) = statement.children().pop().filter(|it| it.operator() == "=") else {
        return;
    };
    let Some((target, value)) = assignment.target_and_value() else { return };
    let is_first = survey.variables.meant_by(target).is_some_and(|it| it.node == target);
    let is_new = value.is_literal() || matches!(value.kind(), Kind::List | Kind::Comprehension);
    if is_first || is_new || target.is(Kind::List) || value.text().contains(target.text()) {
        return;
    }
    let (syntax, name) = (survey.syntax, target.text());
    let mut texts = ["max", "min"].map(|it| syntax.extreme(it, name, value.text())).to_vec();
    if !survey.is_number(value) {
        texts.push(format!("{} {} {name}", value.as_operand(), syntax.or()));
    }
    for text in texts {
        survey.replace(23, EditReason::Overwrites { name: name.into() }, value, text);
    }
}

/// A Python function that sets a variable of its own where it means the one outside.
fn declare_globals(survey: &Survey, function: Node) {
    let Some(first) = function.body().and_then(|it| it.statements().first().copied()) else {
        return;
    };
    let is_own = |it: Node| it.inside(Kind::is_function) == Some(function);
    for own in
        survey.variables.all.iter().filter(|it| it.origin.is(Kind::Assignment) && is_own(it.node))
    {
        let is_outer = |it: Node| it.inside(Kind::is_function).is_none_or(|it| it.holds(function));
        let mut outer = survey.variables.all.iter().filter(|it| it.name == own.name);
        let Some(outer) = outer.find(|it| !is_own(it.node) && is_outer(it.node)) else { continue };
        let word =
            if outer.node.inside(Kind::is_function).is_some() { "nonlocal" } else { "global" };
        let change = first.insert_before(&format!("{word} {}", own.name));
        survey.offer(14, EditReason::NotGlobal { name: own.name.into() }, own.node, [change]);
    }
}

/// An `else` that belongs to the loop or the `if` around its own.
fn move_else(survey: &Survey, clause: Node) {
    if let Some(outer) = clause.parent().and_then(owner).filter(|it| it.end() == clause.end()) {
        survey.offer(19, EditReason::BelongsOutside, clause, clause.indent(outer.indentation()));
    }
    let inner = clause.previous().and_then(|body| body.statements().pop());
    if let Some(inner) = inner.filter(|it| it.body().is_some() && it.starts_line()) {
        survey.offer(19, EditReason::BelongsInside, clause, clause.indent(inner.indentation()));
    }
}
