//! Which reductions are worth a try, at each scale.

use std::ops::Range;

use gridescape_core::{Cell, Grid, Model, Offset, Pos, Promise, Size, Symbol};
use gridescape_gen::parts::Palette;

use super::cut::Cut;
use super::reduction::{Brush, Reduction};

/// Along a side longer than this, only [`FEW_BANDS`] bands are tried at one scale.
const LONG_SIDE: usize = 64;
const FEW_BANDS: usize = 8;
/// A scale that cuts the grid into more tiles than this is too fine to be worth its tries.
const MOST_TILES: usize = 256;
/// Double reductions are many, so they are kept for grids that are neither tiny nor large.
const DOUBLE_CUT_AREAS: Range<usize> = 13..257;
const NUDGE_AREAS: Range<usize> = 26..145;
const MOST_NUDGED: usize = 6;
/// A grid that is still this large when all else has stalled is worth any one change with a cut.
const STUBBORN_AREAS: Range<usize> = 37..145;

/// Removals of `scale` layers, rows or columns.
pub(super) fn cuts(model: &Model, case: &Grid, scale: usize) -> Vec<Reduction> {
    let size = case.size();
    let mut reductions: Vec<Reduction> =
        band_cuts(model, size, scale, usize::MAX).map(Reduction::Cut).collect();
    if model.rules.finish.is_at_border() {
        reductions.extend(band_cuts(model, size, scale, 2).map(Reduction::FencedCut));
    }
    reductions
}

/// Cuts of one band, with at most `most` along a side. A square loses as many rows as columns.
fn band_cuts(model: &Model, size: Size, width: usize, most: usize) -> impl Iterator<Item = Cut> {
    let bands = |lines| bands(lines, width).take(most);
    let mut cuts: Vec<Cut> = bands(size.layers).map(Cut::of_layers).collect();
    if !model.bounds.square {
        cuts.extend(bands(size.rows).map(|band| Cut::of_lines(band, [])));
        cuts.extend(bands(size.cols).map(|band| Cut::of_lines([], band)));
    } else {
        cuts.extend(bands(size.rows).map(|band| Cut::of_lines(band.clone(), band)));
        if size.rows / width <= 2 * FEW_BANDS {
            for rows in bands(size.rows) {
                cuts.extend(bands(size.cols).map(|cols| Cut::of_lines(rows.clone(), cols)));
            }
        }
    }
    cuts.into_iter()
}

/// Bands of `width` lines out of `lines`: the last, and then others from the first on.
fn bands(lines: usize, width: usize) -> impl Iterator<Item = Range<usize>> {
    let last = lines.saturating_sub(width);
    let stride = if lines > LONG_SIDE { width.max(lines / FEW_BANDS) } else { width };
    let starts = (last > 0).then_some(last).into_iter().chain((0..last).step_by(stride));
    starts.map(move |start| start..start + width)
}

/// Divides each long side by `factor`, and keeps what lies along the edges.
pub(super) fn middle_cut(case: &Grid, factor: usize) -> Reduction {
    let size = case.size();
    let long_side = if size.layers > 1 { LONG_SIDE / 4 } else { LONG_SIDE };
    let middle = |lines: usize| {
        let kept = (lines / factor / 2).max(1);
        Vec::from_iter(if lines > long_side { kept..lines - kept } else { 0..0 })
    };
    Reduction::Cut(Cut {
        layers: middle(size.layers),
        rows: middle(size.rows),
        cols: middle(size.cols),
    })
}

/// Changes to cubes with sides of `scale`, and at the finest scale to letters.
pub(super) fn simplifications(model: &Model, case: &Grid, scale: usize) -> Vec<Reduction> {
    let palette = Palette::new(model);
    let size = case.size();
    let tiles = Size {
        layers: size.layers.div_ceil(scale),
        rows: size.rows.div_ceil(scale),
        cols: size.cols.div_ceil(scale),
    };
    let mut reductions = if scale == 1 { letter_changes(&palette, case) } else { Vec::new() };
    if tiles.cells() > MOST_TILES {
        return reductions;
    }
    for tile in tiles.spots() {
        let corner = Pos::in_layer(tile.layer * scale, tile.row * scale, tile.col * scale);
        let mut brushes = vec![Brush::Clear, Brush::ClearAllButWalls];
        brushes.extend(palette.walls.first().map(|&wall| Brush::WallAllButFloor(wall)));
        if palette.background != Symbol::PLAIN {
            brushes = vec![Brush::Only(palette.background)];
        }
        let symbol = case.cells[corner];
        if scale == 1 && symbol.0 > 1 && palette.is_terrain(symbol) {
            let lower = [1, symbol.0 / 2, symbol.0 - 1].map(Symbol);
            brushes
                .extend(lower.into_iter().filter(|&new| palette.is_terrain(new)).map(Brush::Only));
        }
        reductions.extend(brushes.into_iter().map(|brush| Reduction::Paint {
            corner,
            side: scale,
            brush,
        }));
    }
    reductions
}

/// Erases a letter, with its twin or its door, or gives it the earliest name that is free.
fn letter_changes(palette: &Palette, case: &Grid) -> Vec<Reduction> {
    let counts = case.symbol_counts();
    let portals = palette.portals.iter().map(|&portal| vec![portal]).collect();
    let with_door = |(letter, &key): (usize, &Symbol)| {
        Vec::from_iter([key].into_iter().chain(palette.doors.get(letter).copied()))
    };
    let keys = palette.keys.iter().enumerate().map(with_door).collect();
    let mut reductions = Vec::new();
    for letters in [portals, keys] as [Vec<Vec<Symbol>>; 2] {
        let is_used =
            |letter: &&Vec<Symbol>| letter.iter().any(|symbol| counts[symbol.index()] > 0);
        for (letter, earliest) in letters.iter().filter(is_used).zip(&letters) {
            for filling in [Symbol::PLAIN].iter().chain(palette.walls.first()) {
                reductions
                    .push(Reduction::Replace(letter.iter().map(|&old| (old, *filling)).collect()));
            }
            reductions.push(Reduction::Replace(
                letter.iter().copied().zip(earliest.iter().copied()).collect(),
            ));
        }
    }
    reductions
}

/// Each number lowered by all that it can lose, by half of that, and so on.
pub(super) fn lower_numbers(model: &Model, case: &Grid, scale: usize) -> Vec<Reduction> {
    let mut reductions = Vec::new();
    if scale > 1 {
        return reductions;
    }
    for (index, (&value, bounds)) in case.numbers.iter().zip(&model.bounds.numbers).enumerate() {
        let mut step = value.saturating_sub(bounds.least);
        while step > 0 {
            reductions.push(Reduction::SetNumber { index, value: value - step });
            step /= 2;
        }
    }
    reductions
}

/// Removals of two lines, and of one line while something else changes.
pub(super) fn double_cuts(model: &Model, case: &Grid, scale: usize) -> Vec<Reduction> {
    let size = case.size();
    let Size { rows, cols, .. } = size;
    let mut reductions = Vec::new();
    if scale > 1 || size.longest_side() > LONG_SIDE / 2 {
        return reductions;
    }
    let single_cuts = || band_cuts(model, size, 1, usize::MAX);
    for index in 0..case.numbers.len() {
        reductions.extend(single_cuts().map(|cut| Reduction::LowerAndCut { index, cut }));
    }
    if DOUBLE_CUT_AREAS.contains(&case.area()) {
        let crosses = Size::flat(rows, cols).spots().map(|at| Cut::of_lines([at.row], [at.col]));
        let pairs =
            |lines| (0..lines).flat_map(|second| (0..second).map(move |first| [first, second]));
        reductions.extend(crosses.map(Reduction::Cut));
        reductions.extend(pairs(rows).map(|pair| Reduction::Cut(Cut::of_lines(pair, []))));
        reductions.extend(pairs(cols).map(|pair| Reduction::Cut(Cut::of_lines([], pair))));
    }
    if NUDGE_AREAS.contains(&case.area()) {
        for from in movable_cells(model, case).into_iter().take(MOST_NUDGED) {
            for to in Offset::six().into_iter().filter_map(|offset| size.moved(from, offset)) {
                reductions.extend(single_cuts().map(|cut| Reduction::SwapAndCut { from, to, cut }));
            }
        }
    }
    // A walled border is no part of what makes a grid hard to read.
    if STUBBORN_AREAS.contains(&case.area()) && !model.has_promise(Promise::WalledBorder) {
        let palette = Palette::new(model);
        for at in size.spots().filter(|&at| palette.is_terrain(case.cells[at])) {
            let symbol =
                if case.cells[at] == palette.open { palette.obstacle } else { palette.open };
            let is_beside =
                |gone: &[usize], line: usize| gone.iter().all(|gone| gone.abs_diff(line) == 1);
            let near = single_cuts()
                .filter(|cut| is_beside(&cut.rows, at.row) && is_beside(&cut.cols, at.col));
            reductions.extend(near.map(|cut| Reduction::SetAndCut { at, symbol, cut }));
        }
    }
    reductions
}

/// The given ends, and the cells that are not terrain, starts and goals first.
fn movable_cells(model: &Model, case: &Grid) -> Vec<Pos> {
    let palette = Palette::new(model);
    let mut marks: Vec<Pos> =
        case.size().spots().filter(|&at| !palette.is_terrain(case.cells[at])).collect();
    marks.sort_by_key(|&at| !matches!(model.rules.role(case.cells[at]), Cell::Start | Cell::Goal));
    case.given_start.into_iter().chain(case.given_goal).chain(marks).collect()
}
