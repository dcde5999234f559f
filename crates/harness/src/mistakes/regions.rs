//! Answers a question about regions with flaws: the flood is spoilt, and then what it found.

use std::collections::VecDeque;

use gridescape_core::search::{Region, RegionMap, Selection, answer_regions};
use gridescape_core::{Answer, Direction, Grid, Measure, Pos, Rules, Size};

use super::Flaw;

/// How a flood comes to count a cell more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recount {
    /// The first cell is not marked, so it is counted again from a neighbour.
    FirstCellTwice,
    /// A cell is marked when it is taken, and counted whenever it is queued.
    EachTimeQueued,
    /// The same in a queue, where a cell that is taken again also queues its neighbours again.
    EachShortestWay,
}

pub(super) fn answer(rules: &Rules, flaws: &[Flaw], case: &Grid) -> Answer {
    answer_regions(rules, case, |selection| {
        if flaws.iter().any(|&flaw| skips_level(selection, flaw)) {
            return Answer::Number(0);
        }
        let mut map = flood(selection, flaws);
        for &flaw in flaws {
            spoil_map(selection, &mut map, flaw);
        }
        let mut answer = selection.measure(&map);
        for &flaw in flaws {
            spoil_answer(&selection.regions.measures, &mut answer, flaw);
        }
        answer
    })
}

fn skips_level(selection: &Selection<'_>, flaw: Flaw) -> bool {
    let (Flaw::NoDryLevel { begins_in_grid }, Some(level)) = (flaw, &selection.regions.level)
    else {
        return false;
    };
    let lowest = match begins_in_grid {
        true => selection.case.cells.values().iter().map(|it| level.heights[it.index()]).min(),
        false => level.heights.iter().copied().min(),
    };
    selection.regions.seeks_best_level() && selection.level < lowest
}

fn is_on_side(size: Size, at: Pos, side: Direction) -> bool {
    size.moved(at, side.into()).is_none()
}

fn flood(selection: &Selection<'_>, flaws: &[Flaw]) -> RegionMap {
    let size = selection.case.size();
    for &flaw in flaws {
        if let Flaw::ReturnsAtBorder { enters_border } = flaw {
            return flood_until_border(selection, enters_border);
        }
    }
    let is_closed_by = |flaw: Flaw, cell: usize| match flaw {
        Flaw::WalkerAvoids(sides) => {
            sides.iter().any(|&side| is_on_side(size, size.spot(cell), side))
        }
        Flaw::BoundsTestSwapped => {
            size.spot(cell).row.max(size.spot(cell).col) >= size.rows.min(size.cols)
        }
        _ => false,
    };
    let may_enter = |cell| !flaws.iter().any(|&flaw| is_closed_by(flaw, cell));
    RegionMap::by_flood(selection.rules, selection.case, &selection.groups, may_enter)
}

/// A recursion that returns through all its calls as soon as it meets the border.
fn flood_until_border(selection: &Selection<'_>, enters_border: bool) -> RegionMap {
    let Selection { rules, case, groups, .. } = selection;
    let size = case.size();
    let group_of = |cell: usize| groups[case.cells[cell].index()];
    let mut map = RegionMap { regions: Vec::new(), labels: vec![RegionMap::NONE; case.area()] };
    for first in 0..case.area() {
        if group_of(first).is_none() || map.region_of(first).is_some() {
            continue;
        }
        let mut region = Region { first: first as u32, size: 0, touches_border: false };
        // The calls that are still to be made. `None` is one for a place outside the grid.
        let mut calls = vec![Some(size.spot(first))];
        while let Some(call) = calls.pop() {
            let cell = call.map(|at| size.index(at));
            if cell.is_some_and(|it| group_of(it) != group_of(first) || map.region_of(it).is_some())
            {
                continue;
            }
            let Some(at) = call.filter(|&at| enters_border || !rules.is_on_border(size, at)) else {
                region.touches_border = true;
                break;
            };
            map.labels[size.index(at)] = map.regions.len() as u32;
            region.size += 1;
            calls.extend(rules.moves.iter().rev().map(|&offset| size.moved(at, offset)));
        }
        map.regions.push(region);
    }
    map
}

fn spoil_map(selection: &Selection<'_>, map: &mut RegionMap, flaw: Flaw) {
    let size = selection.case.size();
    match flaw {
        Flaw::BorderTestSwapped => {
            let swapped = Size { rows: size.cols, cols: size.rows, ..size };
            set_border(map, size, |at| swapped.is_on_edge(at));
        }
        Flaw::SideIsNoExit(missing) => set_border(map, size, |at| {
            Direction::ALL.into_iter().any(|side| side != missing && is_on_side(size, at, side))
        }),
        Flaw::SizesOffBy(amount) => {
            for region in &mut map.regions {
                region.size = region.size.saturating_add_signed(amount);
            }
        }
        Flaw::LoneCell { is_counted: true } => {
            map.regions.iter_mut().filter(|region| region.size == 1).for_each(|it| it.size = 0);
        }
        Flaw::LoneCell { is_counted: false } => drop_lone_cells(map),
        Flaw::Recount(recount) => recount_cells(selection, map, recount),
        // A bridge between two of the others then joins nothing.
        Flaw::BridgeFromFirstRegion if selection.regions.measures.contains(&Measure::Bridge) => {
            let others = map.labels.iter_mut().filter(|label| **label != RegionMap::NONE);
            others.for_each(|label| *label = (*label).min(1));
        }
        _ => {}
    }
}

fn set_border(map: &mut RegionMap, size: Size, is_on_border: impl Fn(Pos) -> bool) {
    map.regions.iter_mut().for_each(|region| region.touches_border = false);
    for at in size.spots().filter(|&at| is_on_border(at)) {
        if let Some(region) = map.region_of(size.index(at)) {
            map.regions[region].touches_border = true;
        }
    }
}

fn drop_lone_cells(map: &mut RegionMap) {
    let mut new_labels = Vec::new();
    for region in std::mem::take(&mut map.regions) {
        if region.size == 1 {
            new_labels.push(RegionMap::NONE);
        } else {
            new_labels.push(map.regions.len() as u32);
            map.regions.push(region);
        }
    }
    for label in map.labels.iter_mut().filter(|label| **label != RegionMap::NONE) {
        *label = new_labels[*label as usize];
    }
}

/// Works out what the program would count, in place of taking as long as it does.
fn recount_cells(selection: &Selection<'_>, map: &mut RegionMap, recount: Recount) {
    let (size, labels) = (selection.case.size(), &map.labels);
    let joined_to = |cell: usize| {
        let around =
            selection.rules.moves.iter().filter_map(move |&it| size.moved(size.spot(cell), it));
        around.map(|at| size.index(at)).filter(move |&next| labels[next] == labels[cell])
    };
    let mut steps = vec![u32::MAX; labels.len()];
    let mut ways = vec![0_u32; labels.len()];
    for region in map.regions.iter_mut().filter(|region| region.size > 1) {
        let first = region.first as usize;
        (steps[first], ways[first]) = (0, 1);
        let (mut all_ways, mut contacts) = (0_u32, 0);
        let mut queue = VecDeque::from([first]);
        while let Some(cell) = queue.pop_front() {
            all_ways = all_ways.saturating_add(ways[cell]);
            for next in joined_to(cell) {
                contacts += 1;
                if steps[next] == u32::MAX {
                    steps[next] = steps[cell] + 1;
                    queue.push_back(next);
                }
                if steps[next] > steps[cell] {
                    ways[next] = ways[next].saturating_add(ways[cell]);
                }
            }
        }
        region.size = match recount {
            Recount::FirstCellTwice => region.size + 1,
            // Of two cells that touch, the one that is taken first queues the other.
            Recount::EachTimeQueued => 1 + contacts / 2,
            Recount::EachShortestWay => all_ways,
        };
    }
}

fn spoil_answer(measures: &[Measure], answer: &mut Answer, flaw: Flaw) {
    let numbers = match answer {
        Answer::Number(number) => std::slice::from_mut(number),
        Answer::Numbers(numbers) => numbers,
        _ => return,
    };
    match flaw {
        Flaw::OffBy { amount, .. } => {
            for (number, _) in numbers.iter_mut().zip(measures).filter(|it| !it.1.uses_sizes()) {
                *number = number.saturating_add_signed(amount);
            }
        }
        Flaw::SizesSortedAsText => {
            let singles = measures.iter().filter(|measure| measure.is_number()).count();
            numbers[singles..].sort_by_cached_key(u32::to_string);
        }
        _ => {}
    }
}
