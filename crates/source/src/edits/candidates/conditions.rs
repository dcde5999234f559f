//! A test that is reversed, one too many, or missing.

use super::numbers::symbol_of;
use super::{Survey, cell, distinct, is_comparison, is_guard, is_logical, places_in};
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;
use crate::edits::variables::Sort;

/// A test, written both ways round.
pub(super) struct NewTest {
    pub(super) holds: String,
    fails: String,
    rank: u8,
}

impl NewTest {
    fn comparing(left: &str, operators: [&str; 2], right: &str, rank: u8) -> Self {
        let [holds, fails] = operators.map(|operator| format!("{left} {operator} {right}"));
        Self { holds, fails, rank }
    }

    fn reversed(&self) -> Self {
        Self { holds: self.fails.clone(), fails: self.holds.clone(), rank: self.rank }
    }

    fn all_of(survey: &Survey, tests: &[Self], rank: u8) -> Self {
        let joined = |part: fn(&Self) -> &str, joiner| {
            tests.iter().map(part).collect::<Vec<_>>().join(&format!(" {joiner} "))
        };
        let holds = joined(|it| &it.holds, survey.syntax.and());
        Self { holds, fails: joined(|it| &it.fails, survey.syntax.or()), rank }
    }
}

pub(super) fn propose(survey: &Survey) {
    for &node in &survey.nodes {
        if let Some(condition) = node.condition().filter(|_| !node.is(Kind::For)) {
            reverse(survey, condition);
            add_a_test(survey, node, condition);
        }
        if let Some(value) = node.children().pop().filter(|_| node.is(Kind::Return))
            && is_logical(value.without_parentheses().operator())
        {
            reverse(survey, value);
            add_a_test(survey, node, value.without_parentheses());
        }
        if node.is(Kind::If) {
            narrow_the_else(survey, node);
        }
        spare_the_unreached(survey, node);
        if is_logical(node.operator()) {
            drop_or_reorder(survey, node);
        }
    }
    for statement in survey.statements().filter(|it| it.is_in_block()) {
        add_a_guard(survey, statement);
    }
}

fn reverse(survey: &Survey, test: Node) {
    let inner = test.without_parentheses();
    match (inner.operator(), &inner.children()[..]) {
        ("not" | "!", [operand]) => {
            survey.replace(17, EditReason::TestReversed, inner, operand.text());
            compare_outright(survey, inner, *operand, true);
            if operand.without_parentheses().is(Kind::Binary) {
                reverse(survey, operand.without_parentheses());
            }
        }
        (operator, [left, right]) if is_logical(operator) => {
            reverse(survey, *left);
            reverse(survey, *right);
        }
        _ if inner.is(Kind::Binary) && inner.operator() != "&" || inner.is_literal() => {}
        _ => {
            let text = survey.syntax.not(&inner.as_operand());
            survey.replace(18, EditReason::TestReversed, inner, text);
            compare_outright(survey, inner, inner, false);
        }
    }
}

/// `not dist[x][y]` takes a distance of 0 for none, and `if grid[x][y]` takes -1 for 1.
fn compare_outright(survey: &Survey, test: Node, value: Node, is_negated: bool) {
    if !value.is(Kind::Index) {
        return;
    }
    let [equal, unequal] = equality(survey);
    let nothings = ["None", "null", "undefined"];
    let nothing = nothings.into_iter().find(|it| survey.syntax.text.contains(it));
    let nothing =
        nothing.or((survey.syntax.language == Language::JavaScript).then_some("undefined"));
    let (unset, set) = if is_negated { (equal, unequal) } else { (unequal, equal) };
    let mut tests = vec![(unset, "-1"), (set, "1")];
    tests.extend(nothing.filter(|_| !survey.syntax.is_typed()).map(|it| (unset, it)));
    if survey.hints.symbols.contains(&'0') {
        tests.push((unset, "'0'"));
    }
    if !is_of_truths(survey, value.table_and_indexes().0) {
        for (operator, other) in tests {
            survey.respell(24, test, format!("{} {operator} {other}", value.text()));
        }
    }
}

fn is_of_truths(survey: &Survey, table: Node) -> bool {
    survey.variable_at(table).is_some_and(|table| {
        table.type_text().contains("bool")
            || table.value.is_some_and(|it| !it.all(Kind::Truth).is_empty())
    })
}

fn equality(survey: &Survey) -> [&'static str; 2] {
    if survey.syntax.language == Language::JavaScript { ["===", "!=="] } else { ["==", "!="] }
}

/// An `else` that takes more symbols than the one that it is meant for.
fn narrow_the_else(survey: &Survey, branch: Node) {
    let last = branch.children().pop().filter(|it| it.is(Kind::Else)).unwrap_or(branch);
    let Some(word) = last.tokens().into_iter().find(|it| it.text() == "else") else { return };
    let Some(link) = branch.condition().and_then(|it| it.links().pop()) else { return };
    let is_last = !survey.syntax.text[word.end()..].trim_start().starts_with("if");
    if !is_last || !link.operator.text().starts_with("==") || !link.right.is_literal() {
        return;
    }
    let values: Vec<String> = match symbol_of(link.right) {
        Some(_) => {
            let quote = &link.right.text()[..1];
            survey.hints.symbols.iter().take(6).map(|it| format!("{quote}{it}{quote}")).collect()
        }
        None => ["0", "1", "-1", "2"].map(str::to_owned).into(),
    };
    for value in values.iter().filter(|it| *it != link.right.text()) {
        let code = format!("{} {} {value}", link.left.text(), link.operator.text());
        let text = match survey.syntax.is_python() {
            true => format!("elif {code}"),
            false => format!("else if ({code})"),
        };
        survey.replace(24, EditReason::TestMissing { code }, word, text);
    }
}

/// A cell's time is compared, though 0 or -1 there means that it is never reached.
fn spare_the_unreached(survey: &Survey, test: Node) {
    let [link] = test.links()[..] else { return };
    if !["<", "<=", ">", ">="].contains(&link.operator.text()) || link.right.is_literal() {
        return;
    }
    let (syntax, [equal, unequal]) = (survey.syntax, equality(survey));
    for (cell, is_left) in [(link.left, true), (link.right, false)] {
        let is_lower = is_left == link.operator.text().starts_with('<');
        let (operator, joiner) =
            if is_lower { (unequal, syntax.and()) } else { (equal, syntax.or()) };
        let needs_brackets =
            !is_lower && test.parent().is_some_and(|it| it.operator() == syntax.and());
        for never in ["-1", "0"].into_iter().filter(|_| cell.is(Kind::Index)) {
            let code = format!("{} {operator} {never}", cell.text());
            let text = format!("{code} {joiner} {}", test.text());
            let text = if needs_brackets { format!("({text})") } else { text };
            survey.replace(20, EditReason::TestMissing { code }, test, text);
        }
    }
}

/// The operands of a chain of `and`, or of `or`.
pub(super) fn parts<'a>(node: Node<'a>, operator: &str) -> Vec<Node<'a>> {
    match node.links()[..] {
        [link] if link.operator.text() == operator => {
            [parts(link.left, operator), vec![link.right]].concat()
        }
        _ => vec![node],
    }
}

fn drop_or_reorder(survey: &Survey, node: Node) {
    let [link] = node.links()[..] else { return };
    let too_many = |it: Node| EditReason::TestTooMany { code: it.text().into() };
    let cut = Change::new(link.left.end()..node.end(), "");
    survey.offer(23, too_many(link.right), link.right, [cut]);
    if link.left.operator() != node.operator() {
        let cut = Change::new(node.start()..link.right.start(), "");
        survey.offer(23, too_many(link.left), node, [cut]);
    }
    // A cell that is read before its bounds are tested.
    if node.parent().is_some_and(|parent| parent.operator() == node.operator()) {
        return;
    }
    let all = parts(node, node.operator());
    let (reads, others): (Vec<Node>, Vec<Node>) =
        all.iter().partition(|it| !places_in(**it).is_empty());
    if let Some(late) = others.iter().find(|it| reads.iter().any(|read| read.end() < it.start())) {
        let texts: Vec<&str> = others.iter().chain(&reads).map(|it| it.text()).collect();
        let text = texts.join(&format!(" {} ", node.operator()));
        survey.replace(15, EditReason::TestedTooLate { code: late.text().into() }, node, text);
    }
}

fn add_a_test(survey: &Survey, branch: Node, condition: Node) {
    let syntax = survey.syntax;
    let keeps_out = is_guard(branch) && !is_logical(condition.operator())
        || [syntax.or()].contains(&condition.operator());
    let mut places = places_in(condition);
    let guarded = if is_guard(branch) { branch.next() } else { branch.body() };
    let cells = guarded.map(|it| it.all(Kind::Index)).unwrap_or_default().into_iter();
    let known = cells.filter(|&it| it.is_cell() && survey.variables.can_move(it, condition));
    places.extend(known.flat_map(places_in));
    // A helper that tests the bounds of a cell may be meant to test its contents too.
    if places.is_empty() {
        let links = condition.all(Kind::Binary).into_iter().flat_map(Node::links);
        let sides = links.flat_map(|it| [it.left, it.right]).filter(|it| it.is(Kind::Name));
        let indexes = distinct(sides.map(Node::text).filter(|it| is_index(survey, it)));
        let mut known = places_in(syntax.root()).into_iter();
        places.extend(known.find(|place| place.iter().all(|it| indexes.contains(it))));
    }
    let places: Vec<_> = distinct(places).into_iter().take(2).collect();

    // `joiner` takes the condition whole.
    let whole = |joiner: &str| {
        let is_looser = joiner == syntax.and() && condition.operator() == syntax.or();
        let needs_brackets = is_looser || !condition.is(Kind::Binary);
        if needs_brackets { condition.as_operand() } else { condition.text().to_owned() }
    };
    for place in places.iter().take(1) {
        for (reason, bound) in bounds(survey, branch, place) {
            let (joiner, test) =
                if keeps_out { (syntax.or(), &bound.fails) } else { (syntax.and(), &bound.holds) };
            let text = format!("{test} {joiner} {}", whole(joiner));
            survey.replace(bound.rank, reason, condition, text);
        }
    }
    if syntax.is_python() {
        add_lower_bounds_to_chains(survey, condition);
    }

    let mut tests: Vec<NewTest> =
        places.iter().flat_map(|place| tests_of_cell(survey, branch, place)).collect();
    if places.is_empty() {
        // A grid that is kept in one row.
        let cells = condition.all(Kind::Index).into_iter().map(|it| it.table_and_indexes().1);
        let index =
            cells.filter_map(|indexes| indexes.first().copied()).find(|it| !it.is_literal());
        tests.extend(index.into_iter().flat_map(|it| tests_of_cell(survey, branch, &[it.text()])));
    }
    tests.extend(tests_of_races(survey, branch, &places));
    tests.extend(guarded.into_iter().flat_map(|it| tests_for_writes(survey, it)));
    if branch.is(Kind::If) || branch.is(Kind::Elif) || branch.is(Kind::While) {
        tests.extend(tests_of_counters(survey, branch));
    }
    for NewTest { holds, fails, rank } in tests {
        let (usual, other) = if keeps_out { (fails, holds) } else { (holds, fails) };
        let joiners =
            if keeps_out { [syntax.or(), syntax.and()] } else { [syntax.and(), syntax.or()] };
        for (joiner, test, rank) in [(joiners[0], usual, rank), (joiners[1], other, rank + 8)] {
            let text = format!("{} {joiner} {test}", whole(joiner));
            survey.replace(rank, EditReason::TestMissing { code: test }, condition, text);
        }
    }
}

/// `x < n` becomes `0 <= x < n`.
fn add_lower_bounds_to_chains(survey: &Survey, condition: Node) {
    let is_upper_bound = |test: &Node| {
        matches!(test.links()[..], [link] if link.operator.text().starts_with('<')
            && is_index(survey, link.left.text()))
    };
    let tests: Vec<Node> = condition.all(Kind::Binary).into_iter().filter(is_upper_bound).collect();
    let lower = |test: &Node| Change::insert(test.start(), "0 <= ");
    for test in &tests {
        survey.offer(12, EditReason::NoLowerBound, *test, [lower(test)]);
    }
    survey.offer(13, EditReason::NoLowerBound, condition, tests.iter().map(lower));
}

fn is_index(survey: &Survey, code: &str) -> bool {
    let is_digit = code.starts_with(|letter: char| letter.is_ascii_digit());
    !is_digit && survey.indexes.contains(code)
}

/// What the program takes for the end of a row or of a column, the commonest first.
pub(super) fn limits<'a>(survey: &Survey<'a>, at: Node) -> Vec<&'a str> {
    let links = survey.all(Kind::Binary).flat_map(Node::links);
    let compared = links.filter(|it| ["<", "<=", ">="].contains(&it.operator.text()));
    let ranges = survey.calls_of(&["range"]).into_iter().filter_map(|it| it.arguments().pop());
    let is_size =
        |it: &Node| !it.is_literal() && !it.is(Kind::Index) && !is_index(survey, it.text());
    let all = compared.map(|link| link.right).chain(ranges).filter(is_size);
    let all: Vec<&str> =
        all.filter(|&it| survey.variables.can_move(it, at)).map(Node::text).collect();
    let mut limits = distinct(all.clone());
    limits.sort_by_key(|limit| std::cmp::Reverse(all.iter().filter(|it| *it == limit).count()));
    limits.truncate(4);
    limits
}

/// The ways to keep `place` inside the grid.
fn bounds(survey: &Survey, at: Node, place: &[&str]) -> Vec<(EditReason, NewTest)> {
    if place.iter().any(|index| index.parse::<i64>().is_ok()) {
        return Vec::new();
    }
    let lower = |index: &str, rank| NewTest::comparing(index, [">=", "<"], "0", rank);
    let upper =
        |index: &str, limit: &str, rank| NewTest::comparing(index, ["<", ">="], limit, rank);
    let lowers = || place.iter().map(|index| lower(index, 18)).collect::<Vec<_>>();
    let mut found: Vec<(EditReason, NewTest)> = Vec::new();
    let too_low =
        if survey.syntax.is_python() { EditReason::NoLowerBound } else { EditReason::BoundMissing };
    let all_lowers = NewTest::all_of(survey, &lowers(), 19);
    found.extend(lowers().into_iter().chain([all_lowers]).map(|test| (too_low.clone(), test)));

    let limits = limits(survey, at);
    let mut tests = Vec::new();
    for index in place {
        tests.push(NewTest::comparing(index, [">=", "<"], "1", 30));
        for limit in &limits {
            tests.push(upper(index, limit, 19));
            tests.push(NewTest::comparing(index, ["<=", ">"], limit, 30));
        }
    }
    for (rows, columns) in limits.iter().flat_map(|a| limits.iter().map(move |b| (a, b))) {
        let uppers = || [upper(place[0], rows, 0), upper(place[1], columns, 0)];
        if rows != columns || limits.len() == 1 {
            tests.push(NewTest::all_of(survey, &uppers(), 26));
            let both: Vec<NewTest> = lowers().into_iter().take(2).chain(uppers()).collect();
            tests.push(NewTest::all_of(survey, &both, 27));
        }
    }
    found.extend(tests.into_iter().map(|test| (EditReason::BoundMissing, test)));
    found
}

/// What the tables hold at `place`: whether it is a wall, or was visited.
pub(super) fn tests_of_cell(survey: &Survey, at: Node, place: &[&str]) -> Vec<NewTest> {
    let syntax = survey.syntax;
    let equality = equality(survey);
    let mut tests = Vec::new();
    for table in survey.variables.visible_at(at) {
        if table.sort != Sort::Table(place.len()) {
            continue;
        }
        let cell = cell(table.name, place);
        let mut values: Vec<String> =
            survey.values_of(table.name).into_iter().map(str::to_owned).collect();
        let is_truth = |value: &String| ["true", "false"].contains(&&*value.to_lowercase());
        if values.iter().any(is_truth) || table.type_text().contains("bool") {
            let unmarked = NewTest { holds: syntax.not(&cell), fails: cell, rank: 26 };
            tests.extend([NewTest { rank: 34, ..unmarked.reversed() }, unmarked]);
            continue;
        }
        let quoted = survey.all(Kind::Text).find(|it| values.iter().any(|v| v == it.text()));
        match quoted.filter(|&it| symbol_of(it).is_some()).map(|it| &it.text()[..1]) {
            Some(quote) => {
                let symbols = survey.hints.symbols.iter().take(6);
                values.extend(symbols.map(|symbol| format!("{quote}{symbol}{quote}")));
            }
            None => {
                let first = table
                    .value
                    .and_then(|it| it.descendants().into_iter().find(|it| it.is_literal()));
                values.extend(first.map(|it| it.text().to_owned()));
                values.extend(["0", "1"].map(str::to_owned));
                let is_filled = |it: &Node| {
                    it.mentions(table.name) && it.arguments().iter().any(|it| it.text() == "-1")
                };
                if survey.calls_of(&["fill", "memset"]).iter().any(is_filled) {
                    values.push("-1".into());
                }
            }
        }
        for value in distinct(values) {
            let test = NewTest::comparing(&cell, equality, &value, 28);
            tests.extend([test.reversed(), test]);
        }
    }
    tests
}

/// Whether the search is at a cell before something else, whose time another table holds.
fn tests_of_races(survey: &Survey, at: Node, places: &[Vec<&str>]) -> Vec<NewTest> {
    let Some(place) = places.first() else { return Vec::new() };
    let region = at.own_loop().unwrap_or(at);
    let is_next_time =
        |it: &Node| it.operator() == "+" && it.text().replace(' ', "").ends_with("+1");
    let times = region.all(Kind::Binary).into_iter().filter(is_next_time).map(Node::text);
    let mut tests = Vec::new();
    for time in distinct(times).into_iter().take(2) {
        let tables = survey.variables.visible_at(at).into_iter();
        for table in tables.filter(|it| it.sort == Sort::Table(place.len())) {
            tests.push(NewTest::comparing(time, ["<", ">="], &cell(table.name, place), 32));
        }
    }
    tests
}

/// Whether a value that `code` writes is new, or better than the old one.
fn tests_for_writes(survey: &Survey, code: Node) -> Vec<NewTest> {
    let mut tests = Vec::new();
    for statement in code.statements() {
        if let Some((target, value)) = statement.target_and_value()
            && target.is(Kind::Index)
            && !value.is_literal()
            && survey.variables.can_move(statement, code)
        {
            tests.push(NewTest::comparing(target.text(), [">", "<="], value.text(), 28));
        }
        for call in statement.children().into_iter().filter(|it| it.calls(&["add"])) {
            if let (Some(set), [item], true) =
                (call.receiver(), &call.arguments()[..], survey.syntax.is_python())
            {
                tests.push(NewTest::comparing(item.text(), ["not in", "in"], set.text(), 26));
            }
        }
    }
    tests
}

/// The numbers that the program counts up or down, and may have to test.
pub(super) fn counters<'a>(survey: &Survey<'a>, at: Node) -> Vec<&'a str> {
    let is_step = |it: &&Node| {
        let by_one = it.links().pop().is_some_and(|link| link.right.text() == "1");
        matches!(it.operator(), "++" | "--" | "+=" | "-=") && !it.parent_is(Kind::For)
            || by_one && !is_comparison(it.operator()) && !it.parent_is(Kind::Index)
    };
    let stepped =
        survey.nodes.iter().filter(is_step).filter_map(|it| it.children().first().copied());
    // `grid.length - 1` counts nothing, and a test of it for 0 would only switch a branch off.
    let stepped = stepped.filter(|it| !it.text().contains(".length"));
    let usable = stepped.filter(|&it| !it.is(Kind::Index) && !it.is_literal());
    let usable = usable.filter(|&it| !it.is(Kind::Binary) && survey.variables.can_move(it, at));
    distinct(usable.map(Node::text)).into_iter().take(6).collect()
}

fn tests_of_counters(survey: &Survey, at: Node) -> Vec<NewTest> {
    let mut tests = Vec::new();
    for counter in counters(survey, at) {
        let rank = if at.is(Kind::While) { 26 } else { 42 };
        tests.push(NewTest::comparing(counter, [">", "<="], "0", rank));
        tests.push(NewTest::comparing(counter, ["==", "!="], "0", 44));
        // A budget that is spent here.
        let is_spent = |it: Node| it.text().replace(' ', "").contains(&format!("{counter}-1"));
        let is_used = |it: Node| it.text().replace(' ', "").contains(&format!("{counter}+1"));
        let region = if is_guard(at) { at.parent() } else { at.body() };
        if region.is_some_and(is_spent) {
            tests.push(NewTest::comparing(counter, [">", "<="], "0", 27));
        }
        if region.is_some_and(is_used) && !at.is(Kind::While) {
            tests.push(NewTest::comparing(counter, ["==", "!="], "0", 30));
            let budgets = survey.variables.visible_at(at).into_iter();
            for budget in budgets.filter(|it| ["k", "t"].contains(&&*it.name.to_lowercase())) {
                tests.push(NewTest::comparing(counter, ["<", ">="], budget.name, 30));
            }
        }
    }
    tests
}

/// `if ...: continue`, before the first statement of a block that speaks of a cell.
fn add_a_guard(survey: &Survey, statement: Node) {
    let syntax = survey.syntax;
    let function = statement.inside(Kind::is_function);
    let returns_value = |it: Node| it.all(Kind::Return).iter().any(|it| !it.children().is_empty());
    let jump = match statement.own_loop() {
        Some(_) => "continue",
        None if function.is_some_and(|it| !returns_value(it)) => "return",
        None => return,
    };
    let siblings = statement.parent().map(Node::children).unwrap_or_default();
    let earlier: Vec<_> =
        siblings.iter().take_while(|&&it| it != statement).flat_map(|&it| places_in(it)).collect();
    let cells = statement.all(Kind::Index).into_iter().filter(|it| it.is_cell());
    let cells = cells.filter(|&it| survey.variables.can_move(it, statement));
    let places = distinct(cells.flat_map(places_in));
    let mut new_places: Vec<_> = places.iter().filter(|it| !earlier.contains(it)).collect();
    new_places.sort_by_key(|place| place.concat().len());
    for place in new_places.into_iter().take(2) {
        let guard = |reason, test: &NewTest| {
            let code = syntax.if_statement(&test.fails, jump);
            survey.offer(test.rank + 4, reason, statement, [statement.insert_before(&code)]);
        };
        for (reason, bound) in bounds(survey, statement, place) {
            guard(reason, &bound);
        }
        let corner = place.iter().map(|index| NewTest::comparing(index, ["==", "!="], "0", 0));
        let corner = NewTest::all_of(survey, &corner.collect::<Vec<_>>(), 32).reversed();
        for test in tests_of_cell(survey, statement, place).into_iter().chain([corner]) {
            guard(EditReason::TestMissing { code: test.fails.clone() }, &test);
        }
    }
}
