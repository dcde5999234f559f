//! Which cells form regions, and what is asked about them.

use super::{Condition, Operand, Quantity};
use crate::{Amount, Rules, Symbol};

/// One way to divide a grid into regions, with what is asked about them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RegionRules {
    /// The group of each symbol, by [`Symbol::index`]. Only cells of one group are joined, and a
    /// symbol with none is in no region.
    pub groups: Vec<Option<u8>>,
    /// Leaves out the low cells.
    pub level: Option<Level>,
    /// Which regions count, by whether they have a border cell.
    pub border: BorderRule,
    /// If there are any, a region counts only if it holds one of these symbols.
    pub holding: Vec<Symbol>,
    /// If there is one, a region counts only if it holds.
    pub condition: Option<Condition>,
    /// What the measures take as the size of a region.
    pub size: Quantity,
    /// What is asked, in the order of the output.
    pub measures: Vec<Measure>,
}

/// A water level. Only cells that are higher are in a region.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    /// The height of each symbol, by [`Symbol::index`].
    pub heights: Vec<i64>,
    /// Where the water stands.
    pub above: Above,
}

/// Where the water stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Above {
    /// At this height.
    Amount(Amount),
    /// Wherever the answer is greatest. That may be below every cell.
    Best,
}

/// Which regions count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BorderRule {
    /// All.
    Any,
    /// Those with no border cell.
    Off,
    /// Those with a border cell.
    On,
}

/// One thing that is asked about the regions that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Measure {
    /// How many there are.
    Count,
    /// The size of the largest, or 0.
    Largest,
    /// The size of the smallest, or 0.
    Smallest,
    /// The sum of their sizes.
    Total,
    /// The size of each. It is the last answer of a case.
    Sizes(SizeOrder),
    /// The fewest other cells on a way from one to another.
    Bridge,
    /// The grid, with this symbol on all their cells. It is the only answer.
    Grid(Symbol),
}

/// The order of a list of sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SizeOrder {
    /// From small to large.
    Ascending,
    /// From large to small.
    Descending,
    /// By the first cell of each region, in reading order.
    AsFound,
}

impl Measure {
    /// Whether it is one number.
    pub const fn is_number(self) -> bool {
        !matches!(self, Self::Sizes(_) | Self::Grid(_))
    }

    /// Whether it depends on the sizes of regions.
    pub const fn uses_sizes(self) -> bool {
        matches!(self, Self::Largest | Self::Smallest | Self::Total | Self::Sizes(_))
    }
}

impl RegionRules {
    /// The symbols of each group.
    pub fn symbols_by_group(&self) -> Vec<Vec<Symbol>> {
        let count = self.groups.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1);
        let mut symbols = vec![Vec::new(); count];
        for (index, group) in self.groups.iter().enumerate() {
            if let Some(group) = group {
                symbols[usize::from(*group)].push(Symbol(index as u8));
            }
        }
        symbols
    }

    /// Whether some regions may not count.
    pub fn leaves_some_out(&self) -> bool {
        self.border != BorderRule::Any || !self.holding.is_empty() || self.condition.is_some()
    }

    /// The size, and the quantities that the condition compares.
    pub fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        let left = self.condition.as_ref().map(|condition| &condition.left);
        let right = self.condition.as_ref().and_then(|condition| match &condition.right {
            Operand::Quantity(quantity) => Some(quantity),
            Operand::Amount(_) => None,
        });
        std::iter::once(&self.size).chain(left).chain(right)
    }

    /// The level, and the number that the condition compares with.
    pub(in crate::model) fn amounts(&self) -> impl Iterator<Item = Amount> {
        let level = self.level.as_ref().and_then(|level| match level.above {
            Above::Amount(amount) => Some(amount),
            Above::Best => None,
        });
        let right = self.condition.as_ref().and_then(|condition| match condition.right {
            Operand::Amount(amount) => Some(amount),
            Operand::Quantity(_) => None,
        });
        level.into_iter().chain(right)
    }

    /// Whether the answer is the greatest over all levels.
    pub fn seeks_best_level(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.above == Above::Best)
    }
}

impl Rules {
    /// Whether the question is about regions, and there is no walk.
    pub fn asks_about_regions(&self) -> bool {
        !self.regions.is_empty()
    }

    /// All that is asked about regions, in the order of the output.
    pub fn measures(&self) -> impl Iterator<Item = Measure> + Clone {
        self.regions.iter().flat_map(|regions| regions.measures.iter().copied())
    }

    /// Whether `measure` is among them.
    pub fn asks_for(&self, measure: Measure) -> bool {
        self.measures().any(|asked| asked == measure)
    }

    /// Whether the answer is an [`Answer::Numbers`](crate::Answer::Numbers).
    pub fn asks_for_several_numbers(&self) -> bool {
        self.measures().count() > 1 || self.asks_for_sizes()
    }

    /// Whether the answer ends with the size of each region.
    pub fn asks_for_sizes(&self) -> bool {
        self.measures().any(|measure| matches!(measure, Measure::Sizes(_)))
    }

    /// Whether the answer is an [`Answer::Grid`](crate::Answer::Grid).
    pub fn asks_for_a_grid(&self) -> bool {
        self.measures().any(|measure| matches!(measure, Measure::Grid(_)))
    }
}
