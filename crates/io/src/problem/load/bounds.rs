//! Loads `[bounds]`, `[counts]` and `[promises]`.

use std::ops::RangeInclusive;

use gridescape_core::{
    Amount, Bounds, Cell, End, Finish, NumberBounds, Promise, Promises, Question, Rules, Size,
    Symbol,
};

use super::body;
use super::file::{self, File, Mixed, Text};
use super::input::Input;
use super::symbols::Symbols;
use super::values::{Loaded, Most, fault, if_set, range};
use crate::problem::{Body, CaseCount, Field, InputForm};
use crate::text::list;

/// The most cells that a statement may allow. Full-size cases are drawn, stored and run many times.
const MOST_CELLS: usize = 25_000_000;
/// How far a budget with no upper end is tested. Solutions keep a state for each value.
const AMPLE_NUMBER: u32 = 30;
const OPEN_SIDE: &str = "the largest tests need a size: give this side an upper end, or add a \
                         bound such as cells = \"1..1000000\"";

pub(super) fn bounds(
    file: &File,
    input: &Input,
    symbols: &Symbols,
    rules: &Rules,
) -> Loaded<Bounds> {
    let table = &file.bounds;
    let square = match &input.form {
        InputForm::Lines(lines) if lines.body != Body::BareRows => {
            input.fields.contains(&Field::SquareSide)
        }
        InputForm::Lines(_) | InputForm::Function(_) => entry(file, "N").is_some(),
    };
    let mut names: Vec<&str> = if square { vec!["N"] } else { vec!["R", "C"] };
    names.extend(rules.has_layers.then_some("L"));
    names.extend(input.numbers.iter().map(|name| name.get_ref().as_str()));
    let written_list = file.list.as_ref().map(|list| list.get_ref());
    names.extend(written_list.map(|list| list.length.get_ref().as_str()));
    let optional =
        if input.case_count == CaseCount::One { &["cells"][..] } else { &["cells", "cases"] };
    for key in table.get_ref().keys() {
        if !names.iter().chain(optional).any(|name| name == key.get_ref()) {
            let known = list(names.iter().chain(optional), "or");
            return fault(key, format!("unknown bound `{}`, expected {known}", key.get_ref()));
        }
    }
    let required = |name: &str| match entry(file, name) {
        Some(value) => Ok(value),
        None => fault(table, format!("[bounds] needs `{name}`, such as {name} = \"1..100\"")),
    };
    let cells = entry(file, "cells").map(count).transpose()?.unwrap_or(1..=usize::MAX);
    let side = |name: &str| match range(required(name)?)? {
        (0, _) => fault(required(name)?, "a side goes from at least 1 to a number"),
        (least, Most::Number(most)) => Ok(least as usize..=most as usize),
        (least, _) if *cells.end() < usize::MAX => {
            let most = if square { cells.end().isqrt() } else { *cells.end() };
            Ok(least as usize..=most.max(least as usize))
        }
        _ => fault(required(name)?, OPEN_SIDE),
    };

    let mut bounds = Bounds {
        layers: if rules.has_layers { side("L")? } else { 1..=1 },
        rows: side(if square { "N" } else { "R" })?,
        cols: side(if square { "N" } else { "C" })?,
        cells,
        square,
        numbers: Vec::new(),
        list: None,
    };
    for (index, name) in input.numbers.iter().enumerate() {
        let is_deadline = rules.deadline.is_some_and(|it| it.limit == Amount::Given(index));
        let ample = if is_deadline { longest_walk(&bounds, rules) } else { AMPLE_NUMBER };
        bounds.numbers.push(number(required(name.get_ref())?, ample)?);
    }
    if let Some(list) = written_list {
        let written = required(list.length.get_ref())?;
        let length = number(written, 0)?;
        if length.is_open {
            return fault(
                written,
                "a list needs a greatest length, such as \"1..100\" or \"1..cells\"",
            );
        }
        bounds.list = Some(body::list_bounds(file, list, symbols, length)?);
    }
    check_sizes(file, &bounds, rules)?;
    Ok(bounds)
}

/// A range with no upper end is tested up to `ample` above its least.
fn number(written: &Mixed, ample: u32) -> Loaded<NumberBounds> {
    Ok(match range(written)? {
        (least, Most::Number(most)) => NumberBounds { least, most: Some(most), is_open: false },
        (least @ (0 | 1), Most::Cells) => NumberBounds { least, most: None, is_open: false },
        (least, Most::Unlimited) => {
            let most = (least + ample).min(NumberBounds::MOST);
            NumberBounds { least, most: Some(most), is_open: true }
        }
        _ => return fault(written, "expected a range such as \"0..30\", \"1..\" or \"1..cells\""),
    })
}

/// No cheapest walk costs more.
fn longest_walk(bounds: &Bounds, rules: &Rules) -> u32 {
    let for_a_cell = (rules.key_letters() + 1) * rules.greatest_cost() as usize;
    bounds.most_cells().saturating_mul(for_a_cell).min(1 << 30) as u32
}

/// The most cases in a file, if they are bounded.
pub(super) fn max_cases(file: &File, input: &Input) -> Loaded<Option<usize>> {
    let Some(written) = entry(file, "cases") else {
        return Ok((input.case_count == CaseCount::One).then_some(1));
    };
    match range(written)? {
        (1, Most::Number(most)) => Ok(Some(most as usize)),
        (1, Most::Unlimited) => Ok(None),
        _ => fault(written, "expected a range from 1, such as \"1..100\""),
    }
}

fn check_sizes(file: &File, bounds: &Bounds, rules: &Rules) -> Loaded<()> {
    let least = Size {
        layers: *bounds.layers.start(),
        rows: *bounds.rows.start(),
        cols: *bounds.cols.start(),
    };
    let most_cells = bounds.most_cells();
    if least.cells().max(*bounds.cells.start()) > most_cells {
        return fault(&file.bounds, "no grid has both these sides and this number of cells");
    }
    if most_cells > MOST_CELLS {
        let message = format!(
            "a problem file allows at most {MOST_CELLS} cells in a grid: lower the sides, or add `cells`"
        );
        return fault(&file.bounds, message);
    }
    let largest = Size::flat(1, most_cells);
    let numbers: Vec<u32> = bounds.numbers.iter().map(|n| *n.range(largest).end()).collect();
    match rules.check_size(largest, &numbers) {
        Ok(()) => Ok(()),
        Err(too_large) => fault(&file.bounds, format!("these bounds are too large: {too_large}")),
    }
}

pub(super) fn promises(
    file: &File,
    symbols: &Symbols,
    rules: &Rules,
    bounds: &Bounds,
) -> Loaded<Promises> {
    let unwritten = file::Promises::default();
    let written = file.promises.as_ref().map_or(&unwritten, |table| table.get_ref());
    let end_on = |list: &Option<Text>, is_placed: bool| match list {
        Some(list) if !is_placed => {
            fault(list, "this is only for an end in a corner or at coordinates")
        }
        Some(list) => symbols.known(list).map(sorted),
        None => Ok(vec![Symbol::PLAIN]),
    };
    Ok(Promises {
        counts: counts(file, symbols, rules, bounds)?,
        ends_together: ends_together(file, symbols, rules)?,
        start_on: end_on(&written.start_on, rules.start.is_placed())?,
        goal_on: end_on(
            &written.goal_on,
            matches!(rules.finish, Finish::BottomRight | Finish::Given),
        )?,
        others: named_promises(written, rules)?,
    })
}

fn counts(
    file: &File,
    symbols: &Symbols,
    rules: &Rules,
    bounds: &Bounds,
) -> Loaded<Vec<RangeInclusive<usize>>> {
    let usual = |symbol| match rules.role(symbol) {
        _ if bounds.list.is_some_and(|list| list.symbol == symbol) => 0..=usize::MAX,
        role @ (Cell::Start | Cell::Goal) if rules.symbols_for(role).count() > 1 => 0..=usize::MAX,
        Cell::Start if rules.question.is_flood() => 1..=usize::MAX,
        Cell::Start | Cell::Goal => 1..=1,
        Cell::Floor
        | Cell::Wall
        | Cell::Hazard
        | Cell::Portal(_)
        | Cell::Key(_)
        | Cell::Door(_) => 0..=usize::MAX,
    };
    let mut counts: Vec<_> = rules.symbols().map(usual).collect();
    for (symbol, written) in written_counts(file, symbols)? {
        counts[symbol.index()] = count(written)?;
    }
    if let Some(list) = bounds.list {
        let NumberBounds { least, most, .. } = list.length;
        let (least, most) = if list.has_rectangles { (least.min(1), None) } else { (least, most) };
        let count = &mut counts[list.symbol.index()];
        let most = most.map_or(usize::MAX, |most| most as usize).min(*count.end());
        *count = (least as usize).max(*count.start())..=most;
    }
    let table = file.counts.as_ref().unwrap_or(&file.bounds);
    if counts.iter().any(RangeInclusive::is_empty) {
        return fault(table, "no list has both this length and this number of cells");
    }
    if counts.iter().map(|count| *count.start()).sum::<usize>() > bounds.most_cells() {
        return fault(table, "the largest grid has no room for so many symbols");
    }
    Ok(counts)
}

fn written_counts<'a>(file: &'a File, symbols: &Symbols) -> Loaded<Vec<(Symbol, &'a Mixed)>> {
    file.counts.as_ref().map_or(Ok(Vec::new()), |table| symbols.entries(table.get_ref()))
}

/// One cell holds any of the symbols of an end, unless `[counts]` or a flood allows more.
fn ends_together(
    file: &File,
    symbols: &Symbols,
    rules: &Rules,
) -> Loaded<Vec<(End, RangeInclusive<usize>)>> {
    let written = written_counts(file, symbols)?;
    let mut together = Vec::new();
    for end in [End::Start, End::Goal] {
        if rules.symbols_for(end.role()).count() > 1 {
            let is_counted = written.iter().any(|&(symbol, _)| rules.role(symbol) == end.role());
            let most = if is_counted || rules.question.is_flood() { usize::MAX } else { 1 };
            together.push((end, 1..=most));
        }
    }
    Ok(together)
}

fn named_promises(written: &file::Promises, rules: &Rules) -> Loaded<Vec<Promise>> {
    let mut promises = Vec::new();
    for (promise, flag) in [
        (Promise::WayExists, &written.way_exists),
        (Promise::NotAllWalls, &written.not_all_walls),
        (Promise::WalledBorder, &written.walled_border),
        (Promise::PortalsInPairs, &written.portals_in_pairs),
        (Promise::KeysInOrder, &written.keys_in_order),
        (Promise::DifferentEnds, &written.different_ends),
    ] {
        let Some(flag) = if_set(flag) else { continue };
        if let Some(need) = unmet_need(promise, rules) {
            return fault(flag, format!("this promise needs {need}"));
        }
        promises.push(promise);
    }
    promises.extend(super::regions::promises(written, rules)?);
    Ok(promises)
}

fn unmet_need(promise: Promise, rules: &Rules) -> Option<&'static str> {
    let has_wall = rules.symbol_for(Cell::Wall).is_some();
    let (is_met, need) = match promise {
        Promise::WayExists => (
            !matches!(rules.question, Question::Table | Question::Regions | Question::Unknown),
            "a question whose answer can be that there is no way",
        ),
        Promise::NotAllWalls => (has_wall, "a `wall` symbol"),
        Promise::WalledBorder => (
            has_wall && !rules.has_fixed_end() && !rules.finish.is_at_border(),
            "a `wall` symbol, and ends that are not in a corner or on the whole border",
        ),
        Promise::PortalsInPairs => (rules.portal_letters() > 0, "`portals` in [symbols]"),
        Promise::KeysInOrder => (rules.key_letters() > 0, "`keys` in [symbols]"),
        Promise::DifferentEnds => (rules.finish.is_a_cell(), "a goal that is a certain cell"),
        Promise::RegionCount { .. } | Promise::RegionSize(_) => return None,
    };
    (!is_met).then_some(need)
}

fn entry<'a>(file: &'a File, name: &str) -> Option<&'a Mixed> {
    file.bounds.get_ref().iter().find(|(key, _)| key.get_ref() == name).map(|(_, value)| value)
}

fn count(written: &Mixed) -> Loaded<RangeInclusive<usize>> {
    Ok(match range(written)? {
        (least, Most::Number(most)) => least as usize..=most as usize,
        (least, Most::Cells | Most::Unlimited) => least as usize..=usize::MAX,
    })
}

fn sorted(mut symbols: Vec<Symbol>) -> Vec<Symbol> {
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}
