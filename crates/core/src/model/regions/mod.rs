//! Questions about regions: the largest sets of cells of one group that the moves join.
//!
//! ```text
//! RegionRules + Grid ──> Selection ──> RegionMap ──> Answer
//!                        one for        by runs,      the best over the levels,
//!                        each level     or a flood    and one list after another
//! ```

mod bridge;
mod map;
mod oracle;
mod quantity;
mod rules;
mod runs;
mod selection;
mod shrink;

pub use self::map::{Region, RegionMap};
pub(super) use self::oracle::oracle;
pub use self::quantity::{Comparison, Condition, Operand, Quantity};
pub use self::rules::{Above, BorderRule, Level, Measure, RegionRules, SizeOrder};
pub use self::selection::Selection;
use super::{Answer, Grid, Rules};

/// The right answer, by the fastest means.
pub(super) fn answer(rules: &Rules, case: &Grid) -> Answer {
    answer_regions(rules, case, |selection| selection.answer())
}

/// The answer to the whole question, where `answer_of` gives that for each selection.
pub fn answer_regions(
    rules: &Rules,
    case: &Grid,
    mut answer_of: impl FnMut(&Selection<'_>) -> Answer,
) -> Answer {
    let mut best_of = |regions| {
        let answers = Selection::all(rules, regions, case).into_iter().map(|it| answer_of(&it));
        answers.max_by_key(Answer::number).expect("there is always one level")
    };
    if let [only] = &rules.regions[..] {
        return best_of(only);
    }
    let mut numbers = Vec::new();
    for regions in &rules.regions {
        match best_of(regions) {
            Answer::Number(number) => numbers.push(number),
            Answer::Numbers(more) => numbers.extend(more),
            other => return other,
        }
    }
    Answer::Numbers(numbers)
}
