//! A list of moves with one missing, one twice, or some too many.

use super::Survey;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;

type Move = Vec<i64>;

/// The moves of a program, as `dx` and `dy` or as a list of pairs.
struct MoveTable<'a> {
    lists: Vec<Node<'a>>,
    moves: Vec<Move>,
}

pub(super) fn propose(survey: &Survey) {
    for table in tables(survey) {
        for usual in usual_sets(table.moves[0].len()) {
            let shared = usual.iter().filter(|it| table.moves.contains(it)).count();
            if 2 * shared >= usual.len() {
                complete(survey, &table, &usual);
            }
        }
    }
}

fn small_numbers(list: Node) -> Option<Vec<i64>> {
    let numbers: Vec<i64> = list.children().iter().map(|it| it.integer()).collect::<Option<_>>()?;
    let is_small = numbers.iter().all(|number| number.abs() <= 2);
    (list.is(Kind::List) && numbers.len() >= 2 && is_small).then_some(numbers)
}

fn tables<'a>(survey: &Survey<'a>) -> Vec<MoveTable<'a>> {
    let mut tables = Vec::new();
    let mut columns: Vec<(Node, Vec<i64>)> = Vec::new();
    for list in survey.all(Kind::List) {
        let rows: Option<Vec<Move>> = list.children().into_iter().map(small_numbers).collect();
        let are_moves =
            |rows: &Vec<Move>| rows.len() >= 2 && rows.iter().all(|it| it.len() == rows[0].len());
        if let Some(moves) = rows.filter(are_moves) {
            tables.push(MoveTable { lists: vec![list], moves });
        }
        columns.extend(
            small_numbers(list)
                .filter(|it| it.len() > 2 || !list.parent_is(Kind::List))
                .map(|it| (list, it)),
        );
    }
    for group in columns.windows(2).chain(columns.windows(3)) {
        let count = group[0].1.len();
        if group.iter().all(|(_, numbers)| numbers.len() == count) {
            let moves = (0..count).map(|index| group.iter().map(|it| it.1[index]).collect());
            tables.push(MoveTable {
                lists: group.iter().map(|it| it.0).collect(),
                moves: moves.collect(),
            });
        }
    }
    tables
}

/// To the four sides, all eight, a knight's, only right and down, and the six of a box.
fn usual_sets(axes: usize) -> Vec<Vec<Move>> {
    let square = |it: &Move| it.iter().map(|step| step * step).sum::<i64>();
    let within = |is_wanted: &dyn Fn(&Move) -> bool| {
        let digits =
            |code: i64| (0..axes as u32).map(|axis| code / 5_i64.pow(axis) % 5 - 2).collect();
        (0..5_i64.pow(axes as u32)).map(digits).filter(is_wanted).collect::<Vec<Move>>()
    };
    match axes {
        2 => vec![
            within(&|it| square(it) == 1),
            within(&|it| (1..=2).contains(&square(it))),
            within(&|it| square(it) == 5),
            within(&|it| square(it) == 1 && it.contains(&1)),
        ],
        3 => vec![within(&|it| square(it) == 1)],
        _ => Vec::new(),
    }
}

/// Keeps each move that is right in its place, since other lists may go by the order.
fn complete(survey: &Survey, table: &MoveTable, usual: &[Move]) {
    let mut missing: Vec<&Move> = usual.iter().filter(|it| !table.moves.contains(it)).collect();
    let mut moves: Vec<&Move> = Vec::new();
    for old in &table.moves {
        let distance =
            |index: &usize| missing[*index].iter().zip(old).filter(|(a, b)| a != b).count();
        if usual.contains(old) && !moves.contains(&old) {
            moves.push(old);
        } else if let Some(nearest) = (0..missing.len()).min_by_key(distance) {
            moves.push(missing.remove(nearest));
        }
    }
    moves.extend(missing);

    let mut changes = Vec::new();
    for (axis, &list) in table.lists.iter().enumerate() {
        let items = list.children();
        let (first, last) = (items[0], items[items.len() - 1]);
        let between = &survey.syntax.text[first.end()..items[1].start()];
        let comma = if between.trim() == "," { between } else { ", " };
        let written = |step: &&Move| match table.lists.len() {
            1 => {
                let numbers: Vec<String> = step.iter().map(i64::to_string).collect();
                let (text, inner) =
                    (first.text(), if first.text().contains(", ") { ", " } else { "," });
                [&text[..1], &numbers.join(inner), &text[text.len() - 1..]].concat()
            }
            _ => step[axis].to_string(),
        };
        let texts: Vec<String> = moves.iter().map(written).collect();
        if texts.len() == items.len() {
            let differs = |(item, text): &(&Node, String)| {
                item.text().replace(' ', "") != text.replace(' ', "")
            };
            changes.extend(
                items.iter().zip(texts).filter(differs).map(|(item, text)| item.replace(text)),
            );
        } else {
            changes.push(Change::new(first.start()..last.end(), texts.join(comma)));
        }
    }
    let Some(anchor) = changes.first().map(|it| survey.syntax.node_around(&it.range)) else {
        return;
    };
    if moves.len() != table.moves.len() {
        changes.extend(counts(survey, table).map(|count| count.replace(moves.len().to_string())));
    }
    // Few people write four moves where the statement has two.
    let rank = if moves.len() == 2 && table.moves.len() > 2 { 21 } else { 10 };
    survey.offer(rank, EditReason::Moves, anchor, changes);
}

/// The places that say how many moves there are: the lists' sizes, and the loops over them.
fn counts<'a>(survey: &Survey<'a>, table: &MoveTable<'a>) -> impl Iterator<Item = Node<'a>> {
    let lists = table.lists.clone();
    let holds_a_list = move |it: Node| lists.iter().any(|&list| it.holds(list));
    let variables = survey.variables.all.iter().filter(|it| it.value.is_some_and(&holds_a_list));
    let names: Vec<&str> = variables.map(|it| it.name).collect();
    let count = table.moves.len() as i64;
    survey.all(Kind::Number).filter(move |number| {
        let Some(statement) = number.inside(Kind::is_statement) else { return false };
        let is_size = number.is_field("size") && holds_a_list(statement);
        let is_limit =
            statement.kind().is_loop() && names.iter().any(|name| statement.mentions(name));
        number.integer() == Some(count) && (is_size || is_limit)
    })
}
