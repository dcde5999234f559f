//! Loads `[regions]`, and what `[promises]` says of them.

use gridescape_core::{
    Above, BorderRule, Cell, Level, Measure, Offset, Promise, Quantity, RegionRules, Rules,
    SizeOrder, Symbol,
};
use toml::{Spanned, Value};

use super::file::{self, File, Mixed};
use super::input::Input;
use super::quantities::{condition, quantity};
use super::rules::amount;
use super::symbols::Symbols;
use super::values::{Loaded, Most, fault, if_set, range};
use crate::problem::Field;

/// The most answers to one case.
const MOST_ANSWERS: usize = 32;

/// The answers that need no other key.
const MEASURES: [(&str, Measure); 9] = [
    ("count", Measure::Count),
    ("largest", Measure::Largest),
    ("smallest", Measure::Smallest),
    ("total", Measure::Total),
    (CELLS, Measure::Total),
    ("sizes", Measure::Sizes(SizeOrder::Ascending)),
    ("sizes-descending", Measure::Sizes(SizeOrder::Descending)),
    ("sizes-as-found", Measure::Sizes(SizeOrder::AsFound)),
    ("bridge", Measure::Bridge),
];
/// The total, where the size of a region is the number of its cells.
const CELLS: &str = "cells";
const GRID: &str = "grid";

pub(super) fn load(file: &File, input: &Input, symbols: &Symbols) -> Loaded<Vec<RegionRules>> {
    let mut all: Vec<RegionRules> = Vec::new();
    let mut earlier: Vec<Measure> = Vec::new();
    for written in &file.regions.0 {
        let regions = one_table(written, input, symbols)?;
        for &measure in &regions.measures {
            let is_grid = |it: &Measure| matches!(it, Measure::Grid(_));
            if earlier.iter().any(is_grid) || is_grid(&measure) && !earlier.is_empty() {
                return fault(&written.answers, "`grid` must be the only answer");
            }
            if earlier.iter().any(|it| !it.is_number()) {
                return fault(&written.answers, "a list of sizes must be the last answer");
            }
            if measure == Measure::Bridge && !all.is_empty() {
                return fault(&written.answers, "`bridge` belongs in the first [[regions]]");
            }
            if earlier.len() == MOST_ANSWERS {
                return fault(
                    &written.answers,
                    format!("a case has at most {MOST_ANSWERS} answers"),
                );
            }
            let is_several = !earlier.is_empty() || matches!(measure, Measure::Sizes(_));
            if file.function.is_some() && is_several {
                return fault(&written.answers, "a function gives one number, or the grid");
            }
            earlier.push(measure);
        }
        all.push(regions);
    }
    Ok(all)
}

fn one_table(written: &file::Regions, input: &Input, symbols: &Symbols) -> Loaded<RegionRules> {
    let groups = groups(written, symbols)?;
    let holding = written.holding.as_ref().map(|list| symbols.known(list)).transpose()?;
    if let (Some(list), Some(holding)) = (&written.holding, &holding)
        && holding.iter().any(|symbol| groups[symbol.index()].is_none())
    {
        return fault(list, "no region can hold this symbol: it must be `floor`, and in any `of`");
    }
    let level = written.above.as_ref().map(|above| level(above, &groups, input, symbols));
    let size = written.size.as_ref().map(|size| quantity(size, &groups, symbols));
    let only_if = written.only_if.as_ref().map(|text| condition(text, &groups, input, symbols));
    let regions = RegionRules {
        size: size.transpose()?.unwrap_or(Quantity::Cells),
        condition: only_if.transpose()?,
        level: level.transpose()?,
        groups,
        border: match written.border {
            None => BorderRule::Any,
            Some(file::Border::Off) => BorderRule::Off,
            Some(file::Border::On) => BorderRule::On,
        },
        holding: holding.unwrap_or_default(),
        measures: measures(written, symbols)?,
    };
    if let Some(size) = written.size.as_ref().filter(|_| regions.size != Quantity::Cells) {
        if written.answers.get_ref().split_whitespace().any(|name| name == CELLS) {
            return fault(&written.answers, "with this `size`, the sum of the sizes is `total`");
        }
        if !regions.measures.iter().any(|measure| measure.uses_sizes()) {
            return fault(size, "no answer of this table is about sizes");
        }
    }
    if regions.seeks_best_level() && !matches!(regions.measures[..], [only] if only.is_number()) {
        return fault(&written.answers, "with above = \"best\", a table has one number to answer");
    }
    let is_plain = regions.symbols_by_group().len() == 1
        && regions.level.is_none()
        && !regions.leaves_some_out();
    if regions.measures.contains(&Measure::Bridge) && !is_plain {
        let message =
            "a bridge needs one group, and none of `above`, `border`, `holding` and `only_if`";
        return fault(&written.answers, message);
    }
    Ok(regions)
}

fn measures(written: &file::Regions, symbols: &Symbols) -> Loaded<Vec<Measure>> {
    let expected = || {
        let names = MEASURES.map(|(name, _)| name).join(", ");
        fault(
            &written.answers,
            format!("expected some of these, with blanks between them: {names}, {GRID}"),
        )
    };
    let mut measures = Vec::new();
    for name in written.answers.get_ref().split_whitespace() {
        let known = MEASURES.iter().find(|(known, _)| *known == name);
        measures.push(match (known, &written.becomes) {
            (Some(_), Some(becomes)) => {
                return fault(becomes, "this is only for answers = \"grid\"");
            }
            (Some(&(_, measure)), None) => measure,
            (None, _) if name != GRID => return expected(),
            (None, None) => {
                return fault(
                    &written.answers,
                    "say what the regions become, such as becomes = \"X\"",
                );
            }
            (None, Some(becomes)) => match symbols.known(becomes)?[..] {
                [only] => Measure::Grid(only),
                _ => return fault(becomes, "expected one symbol"),
            },
        });
    }
    if measures.is_empty() { expected() } else { Ok(measures) }
}

/// The group of each symbol.
fn groups(written: &file::Regions, symbols: &Symbols) -> Loaded<Vec<Option<u8>>> {
    let mut lists = match &written.of {
        Some(of) => lists_of_symbols(of, symbols)?,
        None => {
            let floors = symbols.tiles.iter().take_while(|tile| tile.role == Cell::Floor);
            vec![(0..floors.count() as u8).map(Symbol).collect()]
        }
    };
    if if_set(&written.equal).is_some() {
        lists = lists.concat().into_iter().map(|symbol| vec![symbol]).collect();
    }
    let mut groups = vec![None; symbols.tiles.len()];
    for (group, list) in lists.iter().enumerate() {
        for symbol in list {
            groups[symbol.index()] = Some(group as u8);
        }
    }
    Ok(groups)
}

/// `"R G"` for one group, or `["R G", "B"]` for several.
fn lists_of_symbols(of: &Mixed, symbols: &Symbols) -> Loaded<Vec<Vec<Symbol>>> {
    let texts: Option<Vec<&str>> = match of.get_ref() {
        Value::String(text) => Some(vec![text]),
        Value::Array(texts) if !texts.is_empty() => texts.iter().map(Value::as_str).collect(),
        _ => None,
    };
    let Some(texts) = texts else {
        return fault(of, "expected symbols such as \"R G\", or groups such as [\"R G\", \"B\"]");
    };
    let mut lists: Vec<Vec<Symbol>> = Vec::new();
    let mut seen = Vec::new();
    for text in texts {
        let list = symbols.known(&Spanned::new(of.span(), text.to_owned()))?;
        for &symbol in &list {
            let spelling = &symbols.spellings[symbol.index()];
            if symbols.tiles[symbol.index()].role != Cell::Floor {
                return fault(of, format!("`{spelling}` is in a region, so list it under `floor`"));
            }
            if seen.contains(&symbol) {
                return fault(of, format!("`{spelling}` is here twice"));
            }
            seen.push(symbol);
        }
        lists.push(list);
    }
    Ok(lists)
}

fn level(above: &Mixed, groups: &[Option<u8>], input: &Input, symbols: &Symbols) -> Loaded<Level> {
    let mut heights = Vec::new();
    for (spelling, group) in symbols.spellings.iter().zip(groups) {
        heights.push(match spelling.parse::<i64>() {
            Ok(height) => height,
            Err(_) if group.is_none() => 0,
            Err(_) => {
                return fault(above, format!("`{spelling}` is not a number, so it has no height"));
            }
        });
    }
    let is_best = above.get_ref().as_str() == Some("best");
    let above = if is_best { Above::Best } else { Above::Amount(amount(above, input)?) };
    Ok(Level { heights, above })
}

/// Refuses all that belongs to a walk, and moves under which "joined" would have no meaning.
pub(super) fn check_mixes(file: &File, input: &Input, rules: &Rules) -> Loaded<()> {
    let Some(first) = file.regions.0.first() else { return Ok(()) };
    let is_terrain = |role| matches!(role, Cell::Floor | Cell::Wall);
    if !rules.tiles.iter().all(|tile| is_terrain(tile.role)) {
        return fault(&file.symbols, "with [regions], every symbol is `floor` or `wall`");
    }
    let has_coordinates = input.fields.iter().any(|it| matches!(it, Field::Coordinate(..)));
    if let Some(table) = file.input.as_ref().filter(|_| has_coordinates) {
        return fault(table, "regions have no start or goal, so the input gives no cell of one");
    }
    let has_rules_of_a_walk = has_coordinates
        || file.rules.start.is_some()
        || file.rules.goal.is_some()
        || rules.finish_needs_keys
        || rules.counts_start
        || rules.deadline.is_some()
        || rules.extra_moves.is_some()
        || !file.costs.is_empty();
    if has_rules_of_a_walk {
        return fault(
            &first.answers,
            "regions have no start, goal, costs, deadline or extra moves",
        );
    }
    let Some(moves) = &file.rules.moves else { return Ok(()) };
    let back = |it: &Offset| Offset { layers: -it.layers, rows: -it.rows, cols: -it.cols };
    if !rules.moves.iter().all(|offset| rules.moves.contains(&back(offset))) {
        return fault(moves, "for regions, each move needs the one that undoes it");
    }
    let steps = if rules.has_layers { Offset::six() } else { Offset::four() };
    let has_steps = steps.iter().all(|step| rules.moves.contains(step));
    if !has_steps && rules.asks_for(Measure::Bridge) {
        return fault(moves, "a bridge needs the step to each side among its moves");
    }
    Ok(())
}

/// A bridge needs two regions, so that is promised without a word.
pub(super) fn promises(written: &file::Promises, rules: &Rules) -> Loaded<Vec<Promise>> {
    let first = rules.regions.first().filter(|first| first.level.is_none());
    let bounds = |written: &Mixed| match (first, range(written)?) {
        (None, _) => fault(written, "this promise needs [regions] with no `above`"),
        (_, (least, Most::Number(most))) => Ok((least, most)),
        (_, (least, Most::Cells | Most::Unlimited)) => Ok((least, u32::MAX)),
    };
    let has_bridge = first.is_some_and(|first| first.measures.contains(&Measure::Bridge));
    let mut promises = Vec::new();
    match &written.regions {
        Some(count) => match bounds(count)? {
            (0 | 1, _) if has_bridge => return fault(count, "a bridge needs at least 2 regions"),
            (least, most) => {
                promises.push(Promise::RegionCount { only_counted: false, least, most })
            }
        },
        None if has_bridge => {
            promises.push(Promise::RegionCount { only_counted: false, least: 2, most: u32::MAX })
        }
        None => {}
    }
    if let Some(count) = &written.counted_regions {
        let (least, most) = bounds(count)?;
        if !first.is_some_and(|first| first.leaves_some_out() && first.condition.is_none()) {
            return fault(count, "this promise needs `border` or `holding`, and no `only_if`");
        }
        promises.push(Promise::RegionCount { only_counted: true, least, most });
    }
    if let Some(size) = &written.region_size {
        match bounds(size)? {
            (1, most) => promises.push(Promise::RegionSize(most)),
            _ => return fault(size, "expected a range from 1, such as \"1..100\""),
        }
    }
    Ok(promises)
}
