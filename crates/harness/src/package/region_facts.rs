//! What the templates are told about a question about regions.

use gridescape_core::{
    Above, BorderRule, Measure, Operand, Promise, Quantity, RegionRules, Rules, SizeOrder,
};
use gridescape_io::{Judge, Wording};
use minijinja::{Value, context};

use super::facts::{amount, spellings};

/// `None` unless `rules` ask about regions.
pub(super) fn region_facts(problem: &Judge, rules: &Rules) -> Option<Value> {
    let (mut counts, mut most_cells) = (Vec::new(), None);
    for &promise in &problem.model.promises.others {
        match promise {
            Promise::RegionCount { only_counted, least, most } => {
                let most = (most < u32::MAX).then_some(most);
                counts.push(context!(only_counted, least, most));
            }
            Promise::RegionSize(most) => most_cells = Some(most),
            _ => {}
        }
    }
    let any = |has: fn(&RegionRules) -> bool| rules.regions.iter().any(has);
    let is_of_counted =
        |it: &Promise| matches!(it, Promise::RegionCount { only_counted: true, .. });
    let promises_counted = problem.model.promises.others.iter().any(is_of_counted);
    rules.asks_about_regions().then(|| {
        context! {
            tables => Vec::from_iter(rules.regions.iter().map(|regions| table(problem, regions))),
            measures => Vec::from_iter(rules.measures().map(measure_name)),
            has_border => any(|regions| regions.border != BorderRule::Any),
            has_perimeter => any(|it| it.quantities().any(|it| *it == Quantity::Perimeter)),
            has_squares => any(|it| it.quantities().any(|it| *it == Quantity::SquaredCells)),
            has_sums => any(|regions| {
                regions.quantities().any(|it| matches!(it, Quantity::Count(_) | Quantity::Sum(_)))
            }),
            has_sizes => rules.asks_for_sizes(),
            pieces => Vec::from_iter(problem.output.found.split(Wording::ANSWER)),
            numbered_words => numbered_answers(&problem.output.found),
            one_size_per_line => problem.output.one_size_per_line,
            promises_counted,
            promised_counts => counts,
            promised_most_cells => most_cells,
        }
    })
}

/// `words` with its place from 1 after each `{answer}`.
fn numbered_answers(words: &str) -> String {
    let numbered = |(place, piece): (usize, &str)| match piece.ends_with(Wording::ANSWER) {
        true => format!("{piece}{place}"),
        false => piece.to_owned(),
    };
    (1..).zip(words.split_inclusive(Wording::ANSWER)).map(numbered).collect()
}

fn table(problem: &Judge, regions: &RegionRules) -> Value {
    let level = regions.level.as_ref().map(|level| {
        context! {
            heights => level.heights,
            above => match level.above {
                Above::Amount(above) => Some(amount(problem, above)),
                Above::Best => None,
            },
        }
    });
    let by_group = regions.symbols_by_group();
    let becomes = regions.measures.iter().find_map(|measure| match *measure {
        Measure::Grid(symbol) => {
            Some(context!(index => symbol.0, text => problem.spelling(symbol)))
        }
        _ => None,
    });
    // In C++, of the marks that `region-marks.cpp` makes.
    let border_test = match regions.border {
        BorderRule::Any => None,
        BorderRule::Off => Some("!on_border[label]"),
        BorderRule::On => Some("on_border[label]"),
    };
    let holding_test = (!regions.holding.is_empty()).then_some("holds[label]");
    context! {
        groups => Vec::from_iter(regions.groups.iter().map(|group| group.map_or(-1, i32::from))),
        texts_by_group => Vec::from_iter(by_group.iter().map(|group| spellings(problem, group))),
        level,
        border => match regions.border {
            BorderRule::Any => None,
            BorderRule::Off => Some("off"),
            BorderRule::On => Some("on"),
        },
        holding => Vec::from_iter(regions.holding.iter().map(|symbol| symbol.0)),
        holding_texts => spellings(problem, &regions.holding),
        measures => Vec::from_iter(regions.measures.iter().copied().map(measure_name)),
        becomes,
        size => quantity(problem, &regions.size),
        tests => Vec::from_iter(border_test.into_iter().chain(holding_test)),
        leaves_some_out => regions.leaves_some_out(),
        condition => regions.condition.as_ref().map(|condition| context! {
            left => quantity(problem, &condition.left),
            sign => condition.comparison.sign,
            right => match &condition.right {
                Operand::Quantity(right) => quantity(problem, right),
                Operand::Amount(right) => context!(amount => amount(problem, *right)),
            },
        }),
    }
}

/// A count is a sum too, in which each symbol has the weight 0 or 1.
fn quantity(problem: &Judge, quantity: &Quantity) -> Value {
    match quantity {
        Quantity::Cells => context!(kind => "cells"),
        Quantity::SquaredCells => context!(kind => "squared-cells"),
        Quantity::Perimeter => context!(kind => "perimeter"),
        Quantity::Sum(numbers) => context!(kind => "sum", weights => numbers),
        Quantity::Count(counted) => {
            let weights = problem.rules().symbols().map(|it| u32::from(counted.contains(&it)));
            let texts = spellings(problem, counted);
            context!(kind => "count", weights => Vec::from_iter(weights), texts)
        }
    }
}

fn measure_name(measure: Measure) -> &'static str {
    match measure {
        Measure::Count => "count",
        Measure::Largest => "largest",
        Measure::Smallest => "smallest",
        Measure::Total => "total",
        Measure::Sizes(SizeOrder::Ascending) => "sizes",
        Measure::Sizes(SizeOrder::Descending) => "sizes-descending",
        Measure::Sizes(SizeOrder::AsFound) => "sizes-as-found",
        Measure::Bridge => "bridge",
        Measure::Grid(_) => "grid",
    }
}
