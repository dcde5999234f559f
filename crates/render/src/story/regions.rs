//! The regions of a case. They are numbered from 1 in reading order, and a region's number is its
//! time: a replay finds one after another.

use gridescape_core::search::Selection;
use gridescape_core::{Canvas, Distance, Grid, Measure, Pos, RegionRules, Rules, Symbol};

use super::Story;

/// How one entry of [`Rules::regions`] divides the grid.
#[derive(Clone)]
pub(crate) struct Division<'a> {
    pub(crate) selection: Selection<'a>,
    /// The number of each cell's region, if that counts.
    pub(super) numbers: Canvas<Distance>,
    /// Of the regions that count, in the order of their numbers.
    pub(crate) sizes: Vec<u32>,
    /// How many regions do not count.
    pub(crate) left_out: usize,
    /// A shortest bridge, where one is asked for and there is one.
    pub(crate) bridge: Option<Vec<Pos>>,
}

impl<'a> Division<'a> {
    pub(super) fn new(rules: &'a Rules, regions: &'a RegionRules, case: &'a Grid) -> Self {
        let selection = Selection::best(rules, regions, case);
        let (map, size) = (selection.map(), case.size());
        let mut sizes = Vec::new();
        let mut numbers_of_regions = Vec::new();
        let all_sizes = selection.quantities(&map, &regions.size);
        for (size, counts) in all_sizes.into_iter().zip(selection.counted(&map)) {
            sizes.extend(counts.then_some(size));
            numbers_of_regions.push(if counts {
                Distance(sizes.len() as u32)
            } else {
                Distance::UNREACHED
            });
        }
        let number_at =
            |at| map.region_of(size.index(at)).map_or(Distance::WALL, |it| numbers_of_regions[it]);
        let asks_for_bridge = regions.measures.contains(&Measure::Bridge);
        let bridge = asks_for_bridge.then(|| map.shortest_bridge(size, &rules.moves)).flatten();
        Self {
            numbers: Canvas::from_fn(size, number_at),
            left_out: map.regions.len() - sizes.len(),
            sizes,
            bridge: bridge.map(|cells| cells.into_iter().map(|cell| size.spot(cell)).collect()),
            selection,
        }
    }

    /// The number of the region of `at`, if it counts.
    pub(crate) fn number(&self, at: Pos) -> Option<u32> {
        self.numbers[at].cost()
    }

    /// Whether cells with `symbol` are in regions, and not walls or under water.
    pub(crate) fn is_land(&self, symbol: Symbol) -> bool {
        self.selection.groups[symbol.index()].is_some()
    }

    pub(crate) fn is_on_bridge(&self, at: Pos) -> bool {
        self.numbers[at] == Distance::WALL
            && self.bridge.as_ref().is_some_and(|it| it.contains(&at))
    }

    /// The number of the first of the largest regions.
    pub(crate) fn largest(&self) -> Option<u32> {
        let most = self.sizes.iter().max()?;
        Some(self.sizes.iter().position(|size| size == most)? as u32 + 1)
    }

    /// The middle of the bridge, or else the first cell of the largest region.
    pub(super) fn focus(&self) -> Option<Pos> {
        if let Some(bridge) = &self.bridge {
            return bridge.get(bridge.len() / 2).copied();
        }
        let largest = self.largest()?;
        self.numbers.size().spots().find(|&at| self.number(at) == Some(largest))
    }
}

impl<'a> Story<'a> {
    /// The division that a picture shows, where the question is about regions.
    pub(crate) fn division(&self) -> Option<&Division<'a>> {
        self.divisions.get(self.shown_division)
    }

    /// The same story for a picture of each division after the first.
    pub(crate) fn other_divisions(&self) -> Vec<Self> {
        let showing = |index: usize| Self {
            walker: self.divisions[index].numbers.clone(),
            shown_division: index,
            ..self.clone()
        };
        (1..self.divisions.len()).map(showing).collect()
    }
}
