//! What may be true of the regions of a case.

use gridescape_core::Offset;

use super::facts::Facts;
use super::property::Property;
use super::property_list::{SIDES, TestList};
use crate::mistakes::RuleEdit;

/// The least size with two digits.
const LARGE_REGION: u32 = 10;

impl TestList<'_> {
    pub(super) fn add_regions(&mut self, follows_the_rules: bool) {
        self.add(Property::NoRegion, |it| it.regions.regions.is_empty()).or(Property::ARegion);
        self.add(Property::OneSymbol, |it| it.counts.contains(&it.case.area()));
        self.add(Property::SeveralRegions, |it| it.regions.regions.len() > 1);
        self.add(Property::ThreeRegions, |it| it.regions.regions.len() > 2);
        self.add(Property::LoneCell, |it| sizes(it).contains(&1));
        self.add(Property::LargeRegion { cells: LARGE_REGION }, |it| {
            sizes(it).last() >= Some(&LARGE_REGION)
        });
        self.add(Property::EqualRegions, |it| sizes(it).windows(2).any(|pair| pair[0] == pair[1]));
        self.add(Property::RegionOnBorder, |it| {
            it.regions.regions.iter().any(|region| region.touches_border)
        })
        .or(Property::NoRegionOnBorder);
        self.add(Property::RegionOffBorder, |it| {
            it.regions.regions.iter().any(|region| !region.touches_border)
        });
        for (side, directions) in SIDES {
            self.add(Property::RegionOnSide { side }, move |it| {
                let size = it.case.size();
                let is_on_side =
                    |at| directions.iter().any(|&way| size.moved(at, way.into()).is_none());
                size.spots()
                    .any(|at| it.regions.region_of(size.index(at)).is_some() && is_on_side(at))
            });
        }
        self.add(Property::RegionInFirstCell, |it| it.regions.region_of(0).is_some());
        self.add(Property::RegionHasLoop, has_a_loop);
        if follows_the_rules && !self.rules.has_layers {
            let has_four = Offset::are_same(&self.rules.moves, &Offset::four());
            let other_moves = if has_four { Offset::eight() } else { Offset::four() };
            if has_four || Offset::are_same(&self.rules.moves, &Offset::eight()) {
                self.add_if_edited(Property::CornersMatter, RuleEdit::Moves(other_moves));
            }
        }
    }
}

/// From small to large.
fn sizes(facts: &Facts) -> Vec<u32> {
    let mut sizes: Vec<u32> = facts.regions.regions.iter().map(|region| region.size).collect();
    sizes.sort_unstable();
    sizes
}

/// With no loop, a region has one contact fewer than it has cells.
fn has_a_loop(facts: &Facts) -> bool {
    let (size, map) = (facts.case.size(), &facts.regions);
    let mut contacts_both_ways = 0;
    for (cell, at) in size.spots().enumerate().filter(|it| map.region_of(it.0).is_some()) {
        let around = facts.rules().moves.iter().filter_map(|&offset| size.moved(at, offset));
        contacts_both_ways +=
            around.filter(|&to| map.labels[size.index(to)] == map.labels[cell]).count();
    }
    let cells: u32 = sizes(facts).iter().sum();
    contacts_both_ways / 2 + map.regions.len() > cells as usize
}
