//! The cells that form regions in one case at one level, and the answers about those regions.

use super::{Above, BorderRule, Measure, Quantity, RegionMap, RegionRules, SizeOrder, runs};
use crate::{Answer, Grid, Rules};

/// One [`RegionRules`] applied to one case, at one level.
#[derive(Clone, Debug)]
pub struct Selection<'a> {
    /// The rules of the problem.
    pub rules: &'a Rules,
    /// One entry of [`Rules::regions`].
    pub regions: &'a RegionRules,
    /// The case.
    pub case: &'a Grid,
    /// The level, if the rules have one.
    pub level: Option<i64>,
    /// [`RegionRules::groups`], without the symbols that are not above the level.
    pub groups: Vec<Option<u8>>,
}

impl<'a> Selection<'a> {
    /// One for each level that may give the answer, the lowest first.
    pub fn all(rules: &'a Rules, regions: &'a RegionRules, case: &'a Grid) -> Vec<Self> {
        let whole = Self { rules, regions, case, level: None, groups: regions.groups.clone() };
        let Some(level) = &regions.level else { return vec![whole] };
        let levels = match level.above {
            Above::Amount(amount) => vec![amount.among(&case.numbers).into()],
            Above::Best => {
                let counts = case.symbol_counts();
                let mut heights: Vec<i64> = (0..level.heights.len())
                    .filter(|&symbol| counts[symbol] > 0 && regions.groups[symbol].is_some())
                    .map(|symbol| level.heights[symbol])
                    .collect();
                heights.sort_unstable();
                // The water changes nothing until it reaches the next height that is there.
                let dry = heights.first().map_or(0, |lowest| lowest - 1);
                heights.pop();
                [vec![dry], heights].concat()
            }
        };
        let at = |water: i64| {
            let symbols = regions.groups.iter().zip(&level.heights);
            let groups = symbols.map(|(group, &height)| group.filter(|_| height > water)).collect();
            Self { rules, regions, case, level: Some(water), groups }
        };
        levels.into_iter().map(at).collect()
    }

    /// The one that gives the answer. Of several levels that do, it has the lowest.
    pub fn best(rules: &'a Rules, regions: &'a RegionRules, case: &'a Grid) -> Self {
        let mut all = Self::all(rules, regions, case);
        if all.len() > 1 {
            all.sort_by_cached_key(|selection| std::cmp::Reverse(selection.answer().number()));
        }
        all.swap_remove(0)
    }

    /// Its regions in the order of their first cells, even those that do not count.
    pub fn map(&self) -> RegionMap {
        RegionMap::by_flood(self.rules, self.case, &self.groups, |_| true)
    }

    /// For each region of `map`, whether the question is about it.
    pub fn counted(&self, map: &RegionMap) -> Vec<bool> {
        let holding = &self.regions.holding;
        let mut counted = vec![holding.is_empty(); map.regions.len()];
        if !holding.is_empty() {
            for (cell, symbol) in self.case.cells.values().iter().enumerate() {
                if let Some(region) = map.region_of(cell).filter(|_| holding.contains(symbol)) {
                    counted[region] = true;
                }
            }
        }
        for (counts, region) in counted.iter_mut().zip(&map.regions) {
            *counts &= match self.regions.border {
                BorderRule::Any => true,
                BorderRule::Off => !region.touches_border,
                BorderRule::On => region.touches_border,
            };
        }
        if let Some(condition) = &self.regions.condition {
            for (counts, holds) in counted.iter_mut().zip(self.meet(map, condition)) {
                *counts &= holds;
            }
        }
        counted
    }

    /// What is asked about the regions of `map`.
    pub fn measure(&self, map: &RegionMap) -> Answer {
        let counted = self.counted(map);
        let all_sizes = self.quantities(map, &self.regions.size);
        let regions = || (0..counted.len()).filter(|&region| counted[region]);
        let sizes = || regions().map(|region| all_sizes[region]);
        let mut numbers = Vec::new();
        for &measure in &self.regions.measures {
            match measure {
                Measure::Count => numbers.push(sizes().count() as u32),
                Measure::Largest => numbers.push(sizes().max().unwrap_or(0)),
                Measure::Smallest => numbers.push(sizes().min().unwrap_or(0)),
                Measure::Total => numbers.push(sizes().fold(0, u32::saturating_add)),
                Measure::Sizes(order) => {
                    let mut sorted: Vec<_> = regions().collect();
                    sorted.sort_unstable_by_key(|&region| match order {
                        SizeOrder::Ascending => all_sizes[region],
                        SizeOrder::Descending => !all_sizes[region],
                        SizeOrder::AsFound => map.regions[region].first,
                    });
                    numbers.extend(sorted.into_iter().map(|region| all_sizes[region]));
                }
                Measure::Bridge => match map.shortest_bridge(self.case.size(), &self.rules.moves) {
                    Some(bridge) => numbers.push(bridge.len() as u32),
                    None => return Answer::NoWay,
                },
                Measure::Grid(new) => {
                    let mut cells = (*self.case.cells).clone();
                    for (cell, symbol) in cells.values_mut().iter_mut().enumerate() {
                        if map.region_of(cell).is_some_and(|region| counted[region]) {
                            *symbol = new;
                        }
                    }
                    return Answer::Grid(cells);
                }
            }
        }
        match self.regions.measures[..] {
            [only] if only.is_number() => Answer::Number(numbers[0]),
            _ => Answer::Numbers(numbers),
        }
    }

    /// The same for the true regions, with no more work than the question needs.
    pub(super) fn answer(&self) -> Answer {
        let RegionRules { measures, holding, .. } = self.regions;
        if !runs::takes(&self.rules.moves) {
            return self.measure(&self.map());
        }
        if measures[..] == [Measure::Count] && !self.regions.leaves_some_out() {
            return Answer::Number(runs::count(self));
        }
        let looks_at_cells = |it: &Measure| matches!(it, Measure::Bridge | Measure::Grid(_));
        let wants_labels = !holding.is_empty()
            || measures.iter().any(looks_at_cells)
            || !self.regions.quantities().all(Quantity::follows_from_cells);
        self.measure(&runs::map(self, wants_labels))
    }
}
