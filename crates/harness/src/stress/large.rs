//! The full-size grids that every search includes.

use gridescape_core::{Cell, Family, Grid, Pos};
use gridescape_gen::{Generator, Shape};
use gridescape_io::Judge;

use crate::suite::{fullest_crowd, widest_frontier};

/// The most [`extremes`] of a judge.
pub(super) const EXTREMES: usize = 7;

/// Plain grids with the judge's largest sides: open ground crossed from corner to corner, a long
/// chase, a crowd, the longest distance, open ground with no way out, and two that fill a queue.
pub(super) fn extremes(judge: &Judge) -> impl Iterator<Item = Grid> {
    (0..EXTREMES).filter_map(|index| extreme(judge, index))
}

pub(super) fn extreme(judge: &Judge, index: usize) -> Option<Grid> {
    let (family, side) = (judge.family, judge.max_side);
    let (last, middle) = (side - 1, side / 2);
    let mark = match family.portal_letters() {
        _ if family.has_hazards() => Cell::Hazard,
        0 => Cell::Floor,
        _ => Cell::Portal(0),
    };
    let corridor = |shape| {
        let corridors = Generator::new(family, 0).with_shape(shape).with_size(side, side);
        corridors.expect("a judge's sides are allowed").grid(0)
    };
    Some(match index {
        // A hazard follows the walker, so both searches cover the grid.
        0 => yard(family, side, Pos::new(1, 1), |at| {
            (family.has_hazards() && at == Pos::new(0, 1)).then_some(mark)
        }),
        1 => corridor(Shape::Snake),
        // The walker keeps ahead of the upper half, and is cut off by the very last hazard.
        2 if family.has_hazards() => yard(family, side, Pos::new(middle, 1), |at| {
            (at.row < middle - 1 || at == Pos::new(last - 1, last - 1)).then_some(mark)
        }),
        // Only the very last portal leads on, and by so long a way that all the others come first.
        2 => yard(family, side, Pos::new(0, 0), |at| match at.row {
            row if row == last - 1 => Some(Cell::Wall),
            row => (row < middle || at == Pos::new(last, 0)).then_some(mark),
        }),
        // The whole way is longer than a small stand-in for "never burns".
        3 => without_marks(&corridor(Shape::Stairs)),
        4 => yard(family, side, Pos::new(middle, middle), |at| match at.row + at.col {
            sum if family.has_goal() && sum == 2 * last - 3 => Some(Cell::Wall),
            _ if !family.has_goal() && (at.row == last || at.col == last) => Some(Cell::Wall),
            _ => None,
        }),
        5 => widest_frontier(judge)?,
        _ => fullest_crowd(judge)?,
    })
}

/// Open ground with its only exit at the bottom right, except where `special` says otherwise.
fn yard(family: Family, side: usize, start: Pos, special: impl Fn(Pos) -> Option<Cell>) -> Grid {
    let last = side - 1;
    let start = if family.has_corner_ends() { Pos::new(0, 0) } else { start };
    let goal = family.has_goal().then_some(Pos::new(last, last));
    let cell_at = |at: Pos| {
        let on_border = [at.row, at.col].iter().any(|&line| line == 0 || line == last);
        let is_fence = goal.is_none() && on_border && at != Pos::new(last, last - 1);
        match special(at) {
            _ if at == start || Some(at) == goal => Cell::Floor,
            Some(cell) => cell,
            None if is_fence => Cell::Wall,
            None => Cell::Floor,
        }
    };
    Grid::from_fn(side, side, start, goal, cell_at).expect("the start and the goal are clear")
}

/// `grid` with floor for its hazards and portals.
pub(super) fn without_marks(grid: &Grid) -> Grid {
    let cell_at = |at| if grid.cell(at) == Cell::Wall { Cell::Wall } else { Cell::Floor };
    Grid::from_fn(grid.rows(), grid.cols(), grid.start(), grid.goal(), cell_at)
        .expect("no wall is added")
}
