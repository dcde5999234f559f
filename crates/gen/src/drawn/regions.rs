//! The worst cases and the edge cases of a question about regions.

use gridescape_core::{BorderRule, Canvas, Cell, Direction, Measure, Pos, Size, Symbol};
use rand::RngExt;

use super::drawing::{DrawnCase, Proportion, drawing};
use super::outline::Outline;
use super::sheet::Sheet;
use crate::random::random;
use crate::regions::Inks;
use crate::terrain;

/// At about this density, random regions are largest without being one.
const CRITICAL_PERCENT: u32 = 58;

pub(super) fn worst_cases(sheet: &Sheet<'_>) -> Vec<DrawnCase> {
    let rules = &sheet.model.rules;
    let asks_for_bridge = rules.asks_for(Measure::Bridge);
    let mut essential = vec![
        // For recursion, whatever the order of its moves.
        drawing("snake", |sheet| corridor(sheet, terrain::snake)).winding(),
        // For cells marked too late, small queues and narrow numbers.
        drawing("one-region", |sheet| land_where(sheet, |_| true)),
        // For work that is done anew for each region, and for short lists of regions.
        drawing("checkerboard", |sheet| land_where(sheet, |at| (at.row + at.col) % 2 == 0)),
        drawing("noise", |sheet| noise(sheet, CRITICAL_PERCENT)),
        // Where two regions are promised, they are put in opposite corners.
        drawing(if asks_for_bridge { "longest-bridge" } else { "no-region" }, |sheet| {
            land_where(sheet, |_| false)
        }),
    ];
    if rules.moves.iter().any(|step| step.rows != 0 && step.cols != 0) {
        essential.push(drawing("dots", |sheet| land_where(sheet, |at| (at.row | at.col) % 2 == 0)));
    }
    if rules.regions.iter().any(|regions| regions.border != BorderRule::Any) {
        essential.push(drawing("closed-snake", |sheet| {
            corridor(sheet, |rows, cols| terrain::ringed(rows, cols, terrain::snake))
        }));
        essential.push(drawing("closed-region", |sheet| {
            land_where(sheet, |at| !sheet.size.is_on_edge(at))
        }));
    }
    if asks_for_bridge {
        // For a search from each cell, and for comparing every two cells.
        essential.push(drawing("two-shores", |sheet| {
            let third = sheet.size.rows.div_ceil(3);
            land_where(sheet, |at| at.row < third || at.row >= sheet.size.rows - third)
        }));
        // For stopping where two regions first meet as they grow: that bridge is one cell too long.
        essential.push(drawing("two-bridges", |sheet| {
            land_where(sheet, |at| matches!((at.row, at.col), (0, 0 | 4) | (4, 0 | 3)))
        }));
    }
    if rules.tiles.len() > 2 {
        essential.push(drawing("every-symbol", every_symbol));
    }

    let mut table: Vec<DrawnCase> = essential.into_iter().map(DrawnCase::essential).collect();
    table.extend([
        drawing("columns", |sheet| corridor(sheet, terrain::columns)).winding(),
        drawing("spiral", |sheet| corridor(sheet, terrain::spiral)).winding(),
        drawing("rings", |sheet| land_where(sheet, |at| depth(sheet, at) % 2 == 1)),
        drawing("tall-noise", |sheet| noise(sheet, 45)).shaped(Proportion::Tall),
        drawing("wide-noise", |sheet| noise(sheet, 30)).shaped(Proportion::Wide),
    ]);
    let (longest, size) = (sheet.model.bounds.longest_sides(), sheet.size);
    for (is_longer, name, proportion) in [
        (longest.cols > size.cols, "most-columns", Proportion::MostCols),
        (longest.rows > size.rows, "most-rows", Proportion::MostRows),
        (longest.layers > size.layers, "most-layers", Proportion::MostLayers),
    ] {
        let long = drawing(name, |sheet| noise(sheet, CRITICAL_PERCENT)).shaped(proportion);
        table.extend(is_longer.then(|| long.essential()));
    }
    table.into_iter().map(DrawnCase::at_any_size).collect()
}

pub(super) fn edge_cases() -> Vec<DrawnCase> {
    let small = [
        drawing("only-water", |sheet| land_where(sheet, |_| false)),
        drawing("only-land", |sheet| land_where(sheet, |_| true)),
        drawing("lone-cell", |sheet| land_where(sheet, |at| at == Pos::new(1, 1))),
        drawing("corners-touch", |sheet| land_where(sheet, |at| at.row == at.col)),
        drawing("corners-touch-leftwards", |sheet| land_where(sheet, |at| at.row == at.col))
            .facing(Direction::Up),
        drawing("lake", |sheet| land_where(sheet, |at| depth(sheet, at) != 1)),
    ];
    small.into_iter().map(|drawing| drawing.near(Size::flat(5, 6))).collect()
}

fn land_where(sheet: &Sheet<'_>, mut is_land: impl FnMut(Pos) -> bool) -> Outline {
    let inks = Inks::new(&sheet.model.rules);
    Outline::new(sheet.size, |at| inks.of(is_land(at)))
}

fn corridor(sheet: &Sheet<'_>, ways: fn(usize, usize) -> Canvas<Cell>) -> Outline {
    let ways = ways(sheet.size.rows, sheet.size.cols);
    land_where(sheet, |at| ways[at] == Cell::Floor)
}

fn noise(sheet: &Sheet<'_>, percent: u32) -> Outline {
    let random = &mut random(sheet.seed, percent.into());
    land_where(sheet, |_| random.random_ratio(percent, 100))
}

fn every_symbol(sheet: &Sheet<'_>) -> Outline {
    let (random, symbols) = (&mut random(sheet.seed, 0), sheet.model.rules.tiles.len());
    Outline::new(sheet.size, |_| Symbol(random.random_range(0..symbols) as u8))
}

/// The steps from `at` to the nearest edge.
fn depth(sheet: &Sheet<'_>, at: Pos) -> usize {
    let last = sheet.size.last();
    at.row.min(at.col).min(last.row - at.row).min(last.col - at.col)
}
