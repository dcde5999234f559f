//! Gives a case as many regions as its problem promises, and none that is too large.

use std::cmp::Reverse;

use gridescape_core::{BorderRule, Grid, Model, Pos, Promise};

use crate::regions::Inks;

/// It changes nothing where the promises are kept.
pub(super) fn fit(model: &Model, case: &mut Grid) {
    for &promise in &model.promises.others {
        match promise {
            Promise::RegionSize(most) => cut_up(model, case, most),
            Promise::RegionCount { only_counted, least, most } => {
                add_regions(model, case, only_counted, least as usize);
                keep_largest(model, case, only_counted, most as usize);
            }
            _ => {}
        }
    }
}

/// Floods each region up to `most` cells, and puts water where it would go on.
fn cut_up(model: &Model, case: &mut Grid, most: u32) {
    let (size, rules) = (case.size(), &model.rules);
    let (groups, water) = (&rules.regions[0].groups, Inks::new(rules).water);
    let mut is_seen = vec![false; case.area()];
    for first in 0..case.area() {
        let group = groups[case.cells[first].index()];
        if is_seen[first] || group.is_none() {
            continue;
        }
        is_seen[first] = true;
        let (mut waiting, mut cells) = (vec![size.spot(first)], 1);
        while let Some(from) = waiting.pop() {
            for to in rules.moves.iter().filter_map(|&offset| size.moved(from, offset)) {
                if is_seen[size.index(to)] || groups[case.cells[to].index()] != group {
                    continue;
                }
                if cells == most {
                    case.cells[to] = water;
                } else {
                    is_seen[size.index(to)] = true;
                    waiting.push(to);
                    cells += 1;
                }
            }
        }
    }
}

/// Makes regions of one cell, from both ends of the grid in turn. Free water is used first.
fn add_regions(model: &Model, case: &mut Grid, only_counted: bool, least: usize) {
    let (size, rules) = (case.size(), &model.rules);
    let (regions, mut inks) = (&rules.regions[0], Inks::new(rules));
    let groups = &regions.groups;
    if let Some(&held) = regions.holding.first().filter(|_| only_counted) {
        inks.land = held;
    }
    let is_placed_right = |&at: &Pos| match regions.border {
        BorderRule::Off if only_counted => !rules.is_on_border(size, at),
        BorderRule::On if only_counted => rules.is_on_border(size, at),
        _ => true,
    };
    let around = |at: Pos| rules.moves.iter().filter_map(move |&offset| size.moved(at, offset));
    let from_both_ends = |turn: usize| {
        size.spot(if turn.is_multiple_of(2) { size.cells() - 1 - turn / 2 } else { turn / 2 })
    };
    let mut made: Vec<Pos> = Vec::new();
    for may_dig in [false, true] {
        let (_, present) = model.promised_regions(case, only_counted);
        let mut missing = least.saturating_sub(present.len());
        for at in (0..size.cells()).map(from_both_ends).filter(is_placed_right) {
            if missing == 0 {
                break;
            }
            let is_land = |at: Pos| groups[case.cells[at].index()] == groups[inks.land.index()];
            let is_in_the_way = |at: Pos| if may_dig { made.contains(&at) } else { is_land(at) };
            if !is_in_the_way(at) && !around(at).any(is_in_the_way) {
                around(at).filter(|_| may_dig).for_each(|near| case.cells[near] = inks.water);
                case.cells[at] = inks.land;
                made.push(at);
                missing -= 1;
            }
        }
    }
}

fn keep_largest(model: &Model, case: &mut Grid, only_counted: bool, most: usize) {
    if most >= case.area() {
        return;
    }
    let (map, mut by_size) = model.promised_regions(case, only_counted);
    by_size.sort_by_key(|&region| Reverse(map.regions[region].size));
    let mut is_kept = vec![true; map.regions.len()];
    by_size.into_iter().skip(most).for_each(|region| is_kept[region] = false);
    let water = Inks::new(&model.rules).water;
    for (cell, symbol) in case.cells.values_mut().iter_mut().enumerate() {
        if map.region_of(cell).is_some_and(|region| !is_kept[region]) {
            *symbol = water;
        }
    }
}
