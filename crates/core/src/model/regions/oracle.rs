//! The oracle for regions. It shares no code with the solver, and is for small grids.
//!
//! Each cell begins with its own name, and takes the least name of the cells that it is joined to,
//! until nothing changes. A bridge is measured from each region in turn.

use std::collections::BTreeMap;

use super::{Above, BorderRule, Measure, Operand, Quantity, RegionRules, SizeOrder};
use crate::{Amount, Answer, Canvas, Grid, Pos, Rules};

/// The answer to `case`.
pub(in crate::model) fn oracle(rules: &Rules, case: &Grid) -> Answer {
    let mut numbers = Vec::new();
    for regions in &rules.regions {
        let by_level: Vec<_> = levels(regions, case)
            .into_iter()
            .map(|level| counted_regions(rules, regions, case, level))
            .collect();
        let sizes = |found: &[Vec<Pos>]| {
            Vec::from_iter(found.iter().map(|cells| quantity(rules, case, cells, &regions.size)))
        };
        for &measure in &regions.measures {
            let best = |number: &dyn Fn(Vec<u32>) -> Option<u32>| {
                by_level.iter().filter_map(|found| number(sizes(found))).max().unwrap_or(0)
            };
            let found = &by_level[0];
            match measure {
                Measure::Count => numbers.push(best(&|sizes| Some(sizes.len() as u32))),
                Measure::Largest => numbers.push(best(&|sizes| sizes.into_iter().max())),
                Measure::Smallest => numbers.push(best(&|sizes| sizes.into_iter().min())),
                Measure::Total => numbers.push(best(&|sizes| Some(sizes.into_iter().sum()))),
                Measure::Sizes(order) => {
                    let mut sizes = sizes(found);
                    match order {
                        SizeOrder::Ascending => sizes.sort(),
                        SizeOrder::Descending => sizes.sort_by(|a, b| b.cmp(a)),
                        SizeOrder::AsFound => {}
                    }
                    numbers.extend(sizes);
                }
                Measure::Bridge => {
                    let lengths = (0..found.len()).filter_map(|it| bridge(rules, case, found, it));
                    let Some(least) = lengths.min() else { return Answer::NoWay };
                    numbers.push(least);
                }
                Measure::Grid(new) => {
                    let changes = |at| found.iter().any(|region| region.contains(&at));
                    let symbol_at = |at| if changes(at) { new } else { case.cells[at] };
                    return Answer::Grid(Canvas::from_fn(case.size(), symbol_at));
                }
            }
        }
    }
    if rules.asks_for_several_numbers() {
        Answer::Numbers(numbers)
    } else {
        Answer::Number(numbers[0])
    }
}

fn quantity(rules: &Rules, case: &Grid, cells: &[Pos], quantity: &Quantity) -> u32 {
    let (count, symbols) = (cells.len() as u32, cells.iter().map(|&at| case.cells[at]));
    match quantity {
        Quantity::Cells => count,
        Quantity::SquaredCells => count * count,
        Quantity::Count(wanted) => symbols.filter(|it| wanted.contains(it)).count() as u32,
        Quantity::Sum(numbers) => symbols.map(|it| numbers[it.index()]).sum(),
        Quantity::Perimeter => {
            let steps = |a: &Pos, b: &Pos| {
                a.layer.abs_diff(b.layer) + a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
            };
            let inner_sides = |a| cells.iter().filter(|b| steps(a, b) == 1).count() as u32;
            let sides = if rules.has_layers { 6 } else { 4 };
            cells.iter().map(|cell| sides - inner_sides(cell)).sum()
        }
    }
}

fn levels(regions: &RegionRules, case: &Grid) -> Vec<i64> {
    let Some(level) = &regions.level else { return vec![i64::MIN] };
    match level.above {
        Above::Amount(Amount::Fixed(height)) => vec![height.into()],
        Above::Amount(Amount::Given(index)) => vec![case.numbers[index].into()],
        Above::Best => {
            let heights = case.cells.values().iter().map(|symbol| level.heights[symbol.index()]);
            heights.chain([i64::MIN]).collect()
        }
    }
}

/// The cells of each region that counts, in the order of their first cells.
fn counted_regions(rules: &Rules, regions: &RegionRules, case: &Grid, level: i64) -> Vec<Vec<Pos>> {
    let size = case.size();
    let group = |at: Pos| {
        let symbol = case.cells[at].index();
        let is_dry = regions.level.as_ref().is_none_or(|it| it.heights[symbol] > level);
        regions.groups[symbol].filter(|_| is_dry)
    };
    let mut names = Canvas::from_fn(size, |at| at);
    loop {
        let before = names.clone();
        for at in size.spots() {
            for other in rules.moves.iter().filter_map(|&offset| size.moved(at, offset)) {
                if group(at).is_some() && group(at) == group(other) {
                    names[at] = names[at].min(names[other]);
                }
            }
        }
        if names == before {
            break;
        }
    }

    let mut by_name: BTreeMap<Pos, Vec<Pos>> = BTreeMap::new();
    for at in size.spots().filter(|&at| group(at).is_some()) {
        by_name.entry(names[at]).or_default().push(at);
    }
    let last = size.last();
    let is_on_border = |at: &Pos| {
        [0, last.row].contains(&at.row)
            || [0, last.col].contains(&at.col)
            || rules.has_layers && [0, last.layer].contains(&at.layer)
    };
    let counts = |cells: &Vec<Pos>| {
        let holds_one = cells.iter().any(|&at| regions.holding.contains(&case.cells[at]));
        let is_placed_right = match regions.border {
            BorderRule::Any => true,
            BorderRule::Off => !cells.iter().any(is_on_border),
            BorderRule::On => cells.iter().any(is_on_border),
        };
        let meets_condition = regions.condition.as_ref().is_none_or(|condition| {
            let right = match &condition.right {
                Operand::Quantity(right) => quantity(rules, case, cells, right),
                Operand::Amount(Amount::Fixed(number)) => *number,
                Operand::Amount(Amount::Given(index)) => case.numbers[*index],
            };
            let left = quantity(rules, case, cells, &condition.left);
            match condition.comparison.sign {
                "!=" => left != right,
                sign if left < right => sign.contains('<'),
                sign if left > right => sign.contains('>'),
                sign => sign.contains('='),
            }
        });
        is_placed_right && meets_condition && (regions.holding.is_empty() || holds_one)
    };
    by_name.into_values().filter(counts).collect()
}

/// How often region `from` must grow before one more move would enter another region.
fn bridge(rules: &Rules, case: &Grid, regions: &[Vec<Pos>], from: usize) -> Option<u32> {
    let size = case.size();
    let mut covered = Canvas::from_fn(size, |at| regions[from].contains(&at));
    for length in 0..size.cells() as u32 {
        let before = covered.clone();
        for at in size.spots().filter(|&at| before[at]) {
            for to in rules.moves.iter().filter_map(|&offset| size.moved(at, offset)) {
                covered[to] = true;
            }
        }
        let mut others = (0..regions.len()).filter(|&other| other != from);
        if others.any(|other| regions[other].iter().any(|&at| covered[at])) {
            return Some(length);
        }
    }
    None
}
