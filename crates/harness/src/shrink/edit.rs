//! The ways to make one grid smaller or plainer.

use std::ops::Range;

use gridescape_core::{Cell, Family, Grid, Pos};

/// Along a side longer than this, only [`FEW_BANDS`] bands are tried at one scale.
const LONG_SIDE: usize = 64;
const FEW_BANDS: usize = 8;
/// A scale that cuts the grid into more tiles than this is too fine to be worth its tries.
const MAX_TILES: usize = 256;
/// Double edits are many, so they are kept for grids that are neither tiny nor large.
const DOUBLE_CUT_AREAS: Range<usize> = 13..257;
const NUDGE_AREAS: Range<usize> = 26..101;

pub(super) enum Edit {
    /// Removes these rows and columns, after moving whatever is at `nudge.0` to `nudge.1`.
    Cut { rows: Vec<usize>, cols: Vec<usize>, nudge: Option<(Pos, Pos)> },
    /// Removes rows or columns at an edge, and walls the floor that this lays open. Otherwise the
    /// new border would be a nearer way out.
    Fence { rows: Vec<usize>, cols: Vec<usize> },
    /// Changes the cells of a tile.
    Paint { rows: Range<usize>, cols: Range<usize>, brush: fn(Cell) -> Cell },
    /// Gives every portal of one letter an earlier letter.
    Rename { from: u8, to: u8 },
}

fn cut(rows: impl IntoIterator<Item = usize>, cols: impl IntoIterator<Item = usize>) -> Edit {
    Edit::Cut { rows: Vec::from_iter(rows), cols: Vec::from_iter(cols), nudge: None }
}

/// Removals of `scale` rows or columns.
pub(super) fn cuts(grid: &Grid, scale: usize) -> Vec<Edit> {
    let rows = bands(grid.rows(), scale).map(|band| cut(band, []));
    let mut edits: Vec<_> =
        rows.chain(bands(grid.cols(), scale).map(|band| cut([], band))).collect();
    if grid.goal().is_none() {
        let edges = |lines| bands(lines, scale).take(2).map(Vec::from_iter);
        edits.extend(edges(grid.rows()).map(|rows| Edit::Fence { rows, cols: vec![] }));
        edits.extend(edges(grid.cols()).map(|cols| Edit::Fence { rows: vec![], cols }));
    }
    edits
}

/// Divides each long side by `factor`, and keeps what lies along the edges.
pub(super) fn middle_cut(grid: &Grid, factor: usize) -> Edit {
    let middle = |lines: usize| {
        let kept = lines / factor / 2;
        if lines > LONG_SIDE { kept..lines - kept } else { 0..0 }
    };
    cut(middle(grid.rows()), middle(grid.cols()))
}

/// Bands of `width` lines out of `lines`: the last, and then others from the first on.
fn bands(lines: usize, width: usize) -> impl Iterator<Item = Range<usize>> {
    let last = lines.saturating_sub(width);
    let stride = if lines > LONG_SIDE { width.max(lines / FEW_BANDS) } else { width };
    let starts = (last > 0).then_some(last).into_iter().chain((0..last).step_by(stride));
    starts.map(move |start| start..start + width)
}

/// Changes to square tiles with sides of `scale`.
pub(super) fn simplifications(grid: &Grid, scale: usize) -> Vec<Edit> {
    const BRUSHES: [fn(Cell) -> Cell; 3] = [
        |_| Cell::Floor,
        |cell| if cell == Cell::Wall { cell } else { Cell::Floor },
        |cell| if cell == Cell::Floor { cell } else { Cell::Wall },
    ];
    let mut edits = Vec::new();
    if grid.rows().div_ceil(scale) * grid.cols().div_ceil(scale) <= MAX_TILES {
        for row in (0..grid.rows()).step_by(scale) {
            for col in (0..grid.cols()).step_by(scale) {
                let rows = row..grid.rows().min(row + scale);
                let cols = col..grid.cols().min(col + scale);
                let paint = |brush| Edit::Paint { rows: rows.clone(), cols: cols.clone(), brush };
                edits.extend(BRUSHES.map(paint));
            }
        }
    }
    if scale == 1 {
        let mut letters: Vec<u8> = grid.portals().map(|(_, letter)| letter).collect();
        letters.sort_unstable();
        letters.dedup();
        edits.extend((0..).zip(letters).map(|(to, from)| Edit::Rename { from, to }));
    }
    edits
}

/// Removals of two lines, and of one line while something moves by a step.
pub(super) fn double_cuts(grid: &Grid, scale: usize) -> Vec<Edit> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut edits = Vec::new();
    if scale > 1 || rows.max(cols) > LONG_SIDE / 2 {
        return edits;
    }
    if DOUBLE_CUT_AREAS.contains(&grid.area()) {
        edits.extend(grid.positions().map(|at| cut([at.row], [at.col])));
        edits.extend((0..rows).flat_map(|b| (0..b).map(move |a| cut([a, b], []))));
        edits.extend((0..cols).flat_map(|b| (0..b).map(move |a| cut([], [a, b]))));
    }
    if NUDGE_AREAS.contains(&grid.area()) {
        let marks = grid.hazards().chain(grid.portals().map(|(at, _)| at)).take(4);
        for from in [grid.start()].into_iter().chain(grid.goal()).chain(marks) {
            for nudge in grid.neighbours(from).map(|to| Some((from, to))) {
                edits.extend((0..rows).map(|r| Edit::Cut { rows: vec![r], cols: vec![], nudge }));
                edits.extend((0..cols).map(|c| Edit::Cut { rows: vec![], cols: vec![c], nudge }));
            }
        }
    }
    edits
}

impl Edit {
    /// The edited grid, if it differs and still belongs to `family`.
    pub(super) fn apply(&self, grid: &Grid, family: Family) -> Option<Grid> {
        let edited = match self {
            Self::Cut { rows, cols, nudge } => without_lines(grid, family, rows, cols, *nudge),
            Self::Fence { rows, cols } => {
                let cut = without_lines(grid, family, rows, cols, None)?;
                let is_new_edge = |line, lines, gone: &[usize]| {
                    gone.first()
                        .is_some_and(|&first| line == if first == 0 { 0 } else { lines - 1 })
                };
                repaint(&cut, |at, cell| {
                    let is_exposed = is_new_edge(at.row, cut.rows(), rows)
                        || is_new_edge(at.col, cut.cols(), cols);
                    if is_exposed && cell == Cell::Floor { Cell::Wall } else { cell }
                })
            }
            Self::Paint { rows, cols, brush } => repaint(grid, |at, cell| {
                if rows.contains(&at.row) && cols.contains(&at.col) { brush(cell) } else { cell }
            }),
            Self::Rename { from, to } => {
                repaint(
                    grid,
                    |_, cell| {
                        if cell == Cell::Portal(*from) { Cell::Portal(*to) } else { cell }
                    },
                )
            }
        };
        edited.filter(|edited| edited != grid && family.admits(edited))
    }
}

fn repaint(grid: &Grid, paint: impl Fn(Pos, Cell) -> Cell) -> Option<Grid> {
    let cell_at = |at| paint(at, grid.cell(at));
    Grid::from_fn(grid.rows(), grid.cols(), grid.start(), grid.goal(), cell_at).ok()
}

/// A start or goal on a removed line moves to the next line that is left.
fn without_lines(
    grid: &Grid,
    family: Family,
    rows: &[usize],
    cols: &[usize],
    nudge: Option<(Pos, Pos)>,
) -> Option<Grid> {
    let kept = |lines, gone: &[usize]| -> Vec<usize> {
        (0..lines).filter(|line| gone.binary_search(line).is_err()).collect()
    };
    let (rows, cols) = (kept(grid.rows(), rows), kept(grid.cols(), cols));
    let last = Pos::new(rows.len().checked_sub(1)?, cols.len().checked_sub(1)?);
    let swapped = |at| match nudge {
        Some((a, b)) if at == a => b,
        Some((a, b)) if at == b => a,
        _ => at,
    };
    let moved = |at| {
        let Pos { row, col } = swapped(at);
        let place = |kept: &[usize], line| kept.partition_point(|&other| other < line);
        Pos::new(place(&rows, row).min(last.row), place(&cols, col).min(last.col))
    };
    let corners = family.has_corner_ends();
    let start = if corners { Pos::new(0, 0) } else { moved(grid.start()) };
    let goal = grid.goal().map(|goal| if corners { last } else { moved(goal) });
    let cell_at = |at: Pos| {
        let cell = grid.cell(swapped(Pos::new(rows[at.row], cols[at.col])));
        let must_be_floor = if corners {
            at == start && !matches!(cell, Cell::Portal(_))
        } else {
            at == start || Some(at) == goal
        };
        if must_be_floor { Cell::Floor } else { cell }
    };
    Grid::from_fn(rows.len(), cols.len(), start, goal, cell_at).ok()
}
