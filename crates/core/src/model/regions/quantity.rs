//! A number that each region has, and conditions on such numbers.

use std::cmp::Ordering;

use super::{RegionMap, Selection};
use crate::{Amount, Offset, Symbol};

/// A number that each region has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Quantity {
    /// The number of its cells.
    Cells,
    /// The square of that.
    SquaredCells,
    /// The sides of its cells at which it has no other cell. With layers, a cell has six sides.
    Perimeter,
    /// How many of its cells hold one of these symbols.
    Count(Vec<Symbol>),
    /// The sum of the numbers on its cells. This is the number of each symbol, by [`Symbol::index`].
    Sum(Vec<u32>),
}

/// What must be true of a region.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Condition {
    /// What stands before the sign.
    pub left: Quantity,
    /// The sign.
    pub comparison: Comparison,
    /// What stands after it.
    pub right: Operand,
}

/// What a quantity is compared with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// Another quantity of the same region.
    Quantity(Quantity),
    /// A number that is the same for all regions.
    Amount(Amount),
}

/// How two numbers must stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Comparison {
    /// As C writes it.
    pub sign: &'static str,
    /// The orders under which it holds.
    pub orders: &'static [Ordering],
}

impl Comparison {
    /// Every comparison.
    pub const ALL: [Self; 6] = [
        Self { sign: "<", orders: &[Ordering::Less] },
        Self { sign: "<=", orders: &[Ordering::Less, Ordering::Equal] },
        Self { sign: "==", orders: &[Ordering::Equal] },
        Self { sign: "!=", orders: &[Ordering::Less, Ordering::Greater] },
        Self { sign: ">=", orders: &[Ordering::Equal, Ordering::Greater] },
        Self { sign: ">", orders: &[Ordering::Greater] },
    ];
}

impl Quantity {
    /// Whether it follows from the number of cells alone.
    pub const fn follows_from_cells(&self) -> bool {
        matches!(self, Self::Cells | Self::SquaredCells)
    }

    /// The most cells of a grid in which its total always fits in a solution's `int`.
    pub(in crate::model) fn most_cells(&self) -> usize {
        let most = i32::MAX as usize;
        match self {
            Self::Cells | Self::Count(_) => usize::MAX,
            Self::SquaredCells => most.isqrt(),
            Self::Perimeter => most / 6,
            Self::Sum(numbers) => most / numbers.iter().copied().fold(1, u32::max) as usize,
        }
    }
}

impl Selection<'_> {
    /// The `quantity` of each region of `map`.
    pub fn quantities(&self, map: &RegionMap, quantity: &Quantity) -> Vec<u32> {
        let (size, symbol) = (self.case.size(), |cell: usize| self.case.cells.values()[cell]);
        let sums = |of_cell: &dyn Fn(usize) -> u32| {
            let mut sums = vec![0; map.regions.len()];
            for cell in 0..size.cells() {
                if let Some(region) = map.region_of(cell) {
                    sums[region] += of_cell(cell);
                }
            }
            sums
        };
        let cells = map.regions.iter().map(|region| region.size);
        match quantity {
            Quantity::Cells => cells.collect(),
            Quantity::SquaredCells => cells.map(|cells| cells.saturating_mul(cells)).collect(),
            Quantity::Count(wanted) => sums(&|cell| wanted.contains(&symbol(cell)).into()),
            Quantity::Sum(numbers) => sums(&|cell| numbers[symbol(cell).index()]),
            Quantity::Perimeter => {
                let sides = if self.rules.has_layers { Offset::six() } else { Offset::four() };
                sums(&|cell| {
                    let from = size.spot(cell);
                    let beside = sides.iter().filter_map(|&side| size.moved(from, side));
                    let joined =
                        beside.filter(|&at| map.labels[size.index(at)] == map.labels[cell]);
                    (sides.len() - joined.count()) as u32
                })
            }
        }
    }

    /// For each region of `map`, whether `condition` holds.
    pub(super) fn meet(&self, map: &RegionMap, condition: &Condition) -> Vec<bool> {
        let left = self.quantities(map, &condition.left);
        let right = match &condition.right {
            Operand::Quantity(quantity) => self.quantities(map, quantity),
            Operand::Amount(amount) => vec![amount.among(&self.case.numbers); left.len()],
        };
        let orders = left.iter().zip(&right).map(|(left, right)| left.cmp(right));
        orders.map(|order| condition.comparison.orders.contains(&order)).collect()
    }
}
