//! The regions of a case in sentences.

use gridescape_core::{
    Amount, Answer, BorderRule, Condition, Measure, Offset, Operand, Quantity, SizeOrder, Symbol,
};
use gridescape_io::text::{all_of, any_of};
use gridescape_io::{Judge, Spelled};
use gridescape_words::{Words, say};

use super::{Telling, paragraph};
use crate::story::Division;

/// A longer list of sizes is cut short.
const MOST_SIZES: usize = 12;

impl Telling<'_> {
    pub(super) fn headline_of_regions(&self) -> String {
        match (&self.divisions[..], &self.answer) {
            ([only], _) => self.measures(only),
            (_, Answer::Numbers(numbers)) if numbers.len() <= MOST_SIZES => {
                say!(self.words, "regions-answer", answer = self.worded_answer())
            }
            _ => say!(self.words, "regions-several-kinds", kinds = self.divisions.len()),
        }
    }

    pub(super) fn reasons_of_regions(&self) -> Vec<String> {
        let moves = &self.rules().moves;
        let named =
            [("Sides", Offset::four()), ("Faces", Offset::six()), ("Corners", Offset::eight())];
        let touch =
            named.iter().find(|it| Offset::are_same(moves, &it.1)).map_or("Moves", |it| it.0);
        let mut sentences =
            vec![say!(self.words, "regions-neighbours", touch = touch, moves = moves.len())];
        for (index, division) in self.divisions.iter().enumerate() {
            let has_rivals = self.divisions.len() > 1;
            sentences
                .extend(has_rivals.then(|| say!(self.words, "regions-kind", kind = index + 1)));
            sentences.push(self.definition(division));
            sentences.extend(has_rivals.then(|| self.measures(division)));
        }
        sentences
    }

    /// The title of the map of a division.
    pub(crate) fn title_of_division(&self, index: usize) -> String {
        let kind = (self.divisions.len() > 1).then_some(index + 1);
        say!(self.words, "regions-title", kind = kind)
    }

    fn definition(&self, division: &Division<'_>) -> String {
        let (words, problem) = (self.words, self.problem);
        let (regions, level) = (division.selection.regions, division.selection.level);
        let groups = regions.symbols_by_group();
        let mut sentences = Vec::new();
        if let Some(level) = level {
            let is_dry = self.case.cells.values().iter().all(|symbol| {
                division.is_land(*symbol) || regions.groups[symbol.index()].is_none()
            });
            sentences.push(match (regions.seeks_best_level(), is_dry) {
                (true, true) => say!(words, "regions-best-level-is-dry"),
                (is_best, _) => say!(words, "regions-level", level = level, is_best = is_best),
            });
        }
        match &groups[..] {
            [_] if level.is_some() => {}
            [only] => {
                sentences.push(say!(words, "regions-of", symbols = listed(words, problem, only)))
            }
            _ if groups.iter().all(|group| group.len() == 1) => {
                sentences.push(say!(words, "regions-of-equal-symbols"));
            }
            _ => {
                let group =
                    |symbols: &Vec<Symbol>| format!("({})", listed(words, problem, symbols));
                let groups = all_of(words, groups.iter().map(group));
                sentences.push(say!(words, "regions-of-groups", groups = groups));
            }
        }
        if regions.border != BorderRule::Any {
            sentences.push(say!(
                words,
                "regions-border",
                is_off = regions.border == BorderRule::Off
            ));
        }
        if !regions.holding.is_empty() {
            let symbols = listed(words, problem, &regions.holding);
            sentences.push(say!(words, "regions-holding", symbols = symbols));
        }
        if let Some(condition) = &regions.condition {
            let condition = condition_in_words(words, problem, condition, |amount| {
                amount.among(&self.case.numbers).to_string()
            });
            sentences.push(say!(words, "regions-condition", condition = condition));
        }
        if division.left_out > 0 {
            sentences.push(say!(words, "regions-left-out", count = division.left_out));
        }
        if regions.size != Quantity::Cells {
            let quantity = quantity_in_words(words, problem, &regions.size);
            sentences.push(say!(words, "regions-size-is", quantity = quantity));
        }
        paragraph(sentences)
    }

    fn measures(&self, division: &Division<'_>) -> String {
        let regions = division.selection.regions;
        paragraph(regions.measures.iter().map(|&measure| self.measured(division, measure)))
    }

    fn measured(&self, division: &Division<'_>, measure: Measure) -> String {
        let (words, sizes) = (self.words, &division.sizes);
        let total: u32 = sizes.iter().sum();
        let is_in_cells = division.selection.regions.size == Quantity::Cells;
        let has_rule = division.selection.regions.leaves_some_out();
        match measure {
            Measure::Count => {
                say!(words, "regions-count", count = sizes.len(), has_rule = has_rule)
            }
            Measure::Largest | Measure::Smallest if !is_in_cells && !sizes.is_empty() => {
                let is_largest = measure == Measure::Largest;
                let size = if is_largest { sizes.iter().max() } else { sizes.iter().min() };
                let number = sizes.iter().position(|it| Some(it) == size).map(|index| index + 1);
                say!(
                    words,
                    "regions-extreme",
                    is_largest = is_largest,
                    number = number,
                    size = size
                )
            }
            Measure::Total if !is_in_cells => {
                let is_short = (2..=MOST_SIZES).contains(&sizes.len());
                let terms =
                    is_short.then(|| Vec::from_iter(sizes.iter().map(u32::to_string)).join(" + "));
                say!(words, "regions-total", terms = terms, total = total)
            }
            Measure::Largest => {
                let cells = sizes.iter().copied().max().unwrap_or(0);
                say!(words, "regions-largest", number = division.largest(), cells = cells)
            }
            Measure::Smallest => {
                say!(words, "regions-smallest", cells = sizes.iter().copied().min().unwrap_or(0))
            }
            Measure::Total => say!(words, "regions-cells", cells = total, has_rule = has_rule),
            Measure::Sizes(_) if sizes.is_empty() => say!(words, "regions-no-sizes"),
            Measure::Sizes(order) => {
                let mut sorted = sizes.clone();
                match order {
                    SizeOrder::Ascending => sorted.sort_unstable(),
                    SizeOrder::Descending => sorted.sort_unstable_by(|a, b| b.cmp(a)),
                    SizeOrder::AsFound => {}
                }
                sorted.truncate(MOST_SIZES);
                say!(words, "regions-sizes", sizes = sorted, is_whole = sizes.len() <= MOST_SIZES)
            }
            Measure::Bridge => {
                say!(words, "regions-bridge", cells = division.bridge.as_ref().map(Vec::len))
            }
            Measure::Grid(symbol) => {
                say!(words, "regions-change", cells = total, symbol = self.problem.spelling(symbol))
            }
        }
    }
}

/// The name of a number that each region has.
pub fn quantity_in_words(words: Words, problem: &Judge, quantity: &Quantity) -> String {
    match quantity {
        Quantity::Cells => say!(words, "regions-quantity-cells"),
        Quantity::SquaredCells => say!(words, "regions-quantity-squared-cells"),
        Quantity::Perimeter => {
            say!(words, "regions-quantity-perimeter", has_layers = problem.rules().has_layers)
        }
        Quantity::Sum(_) => say!(words, "regions-quantity-sum"),
        Quantity::Count(symbols) => {
            say!(words, "regions-quantity-count", symbols = listed(words, problem, symbols))
        }
    }
}

/// A condition on a region as a formula: two names or numbers with a sign between them.
pub fn condition_in_words(
    words: Words,
    problem: &Judge,
    condition: &Condition,
    amount_in_words: impl Fn(Amount) -> String,
) -> String {
    let left = quantity_in_words(words, problem, &condition.left);
    let right = match &condition.right {
        Operand::Quantity(right) => quantity_in_words(words, problem, right),
        Operand::Amount(right) => amount_in_words(*right),
    };
    format!("{left} {} {right}", condition.comparison.sign)
}

/// "`R` or `G`", or "`1` to `9`".
fn listed(words: Words, problem: &Judge, symbols: &[Symbol]) -> String {
    let item = |spelled| match spelled {
        Spelled::One(symbol) => format!("`{symbol}`"),
        Spelled::Range { first, last } => say!(words, "regions-range", first = first, last = last),
    };
    any_of(words, problem.spell_all(symbols.iter().copied()).into_iter().map(item))
}
