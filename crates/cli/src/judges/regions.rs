//! A question about regions in a few words.

use gridescape_core::{
    Above, Amount, BorderRule, Measure, Quantity, RegionRules, SizeOrder, Symbol,
};
use gridescape_io::{Judge, Spelled, Wording};
use gridescape_render::{condition_in_words, quantity_in_words};
use gridescape_words::{Words, say};

use super::task::amount;

/// Which cells form regions, and which of those count.
pub(super) fn task(words: Words, problem: &Judge) -> String {
    let rules = problem.rules();
    let mut parts =
        Vec::from_iter(rules.regions.iter().map(|regions| kind(words, problem, regions)));
    parts.push(say!(words, "judges-moves", count = rules.moves.len()));
    parts.join(words.punctuation().semicolon)
}

fn kind(words: Words, problem: &Judge, regions: &RegionRules) -> String {
    let groups = regions.symbols_by_group();
    let mut parts = vec![match groups.len() > 1 && groups.iter().all(|group| group.len() == 1) {
        true => say!(words, "judges-regions-of-equal-symbols"),
        false => {
            let groups = Vec::from_iter(groups.iter().map(|group| spelled(problem, group)));
            say!(words, "judges-regions-of", groups = groups)
        }
    }];
    parts.extend(regions.level.as_ref().map(|level| match level.above {
        Above::Best => say!(words, "judges-regions-above-best-level"),
        Above::Amount(level) => say!(words, "judges-regions-above", level = amount(problem, level)),
    }));
    if regions.border != BorderRule::Any {
        parts.push(say!(
            words,
            "judges-regions-border",
            is_off = regions.border == BorderRule::Off
        ));
    }
    if !regions.holding.is_empty() {
        parts.push(say!(
            words,
            "judges-regions-holding",
            symbols = spelled(problem, &regions.holding)
        ));
    }
    if let Some(condition) = &regions.condition {
        let condition = condition_in_words(words, problem, condition, |right| match right {
            Amount::Fixed(number) => number.to_string(),
            Amount::Given(index) => problem.number_names[index].clone(),
        });
        parts.push(say!(words, "judges-regions-condition", condition = condition));
    }
    if regions.size != Quantity::Cells {
        let quantity = quantity_in_words(words, problem, &regions.size);
        parts.push(say!(words, "judges-regions-size-is", quantity = quantity));
    }
    parts.join(words.punctuation().comma)
}

pub(super) fn output(words: Words, problem: &Judge) -> String {
    let is_in_cells = problem.rules().regions.iter().all(|it| it.size == Quantity::Cells);
    let name = |measure| match measure {
        Measure::Count => say!(words, "judges-regions-count"),
        Measure::Largest => say!(words, "judges-regions-largest"),
        Measure::Smallest => say!(words, "judges-regions-smallest"),
        Measure::Total if is_in_cells => say!(words, "judges-regions-cells"),
        Measure::Total => say!(words, "judges-regions-total"),
        Measure::Sizes(SizeOrder::Ascending) => say!(words, "judges-regions-sizes"),
        Measure::Sizes(SizeOrder::Descending) => say!(words, "judges-regions-sizes-descending"),
        Measure::Sizes(SizeOrder::AsFound) => say!(words, "judges-regions-sizes-as-found"),
        Measure::Bridge => say!(words, "judges-regions-bridge"),
        Measure::Grid(symbol) => {
            say!(words, "judges-regions-grid", symbol = problem.spelling(symbol))
        }
    };
    let mut parts: Vec<String> = problem.rules().measures().map(name).collect();
    let found = &problem.output.found;
    if found.split_whitespace().any(|word| word != Wording::ANSWER) {
        parts.push(say!(words, "judges-written-as", found = found.replace('\n', " ")));
    }
    parts.join(words.punctuation().semicolon)
}

/// As a problem file lists them.
fn spelled(problem: &Judge, symbols: &[Symbol]) -> String {
    let item = |spelled| match spelled {
        Spelled::One(symbol) => String::from(symbol),
        Spelled::Range { first, last } => format!("{first}-{last}"),
    };
    Vec::from_iter(problem.spell_all(symbols.iter().copied()).into_iter().map(item)).join(" ")
}
