//! Finds regions from runs: the unbroken stretches of a group within a row.
//!
//! ```text
//! above     1 1 1 0 0 1 1 0      runs 0 and 1
//! row       0 1 1 1 1 1 0 1      runs 2 and 3
//! contacts  0 1 0 0 0 1 0 0      join 2 with 0, and 2 with 1
//! ```
//!
//! The runs and their contacts are found a word at a time. The number of a run is the number of
//! runs that begin before it, so a run with no contact costs nothing.

use std::borrow::Cow;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::shrink::shrink;
use super::{Region, RegionMap, Selection};
use crate::bits::{exact_window, ones, ones_of};
use crate::model::two_planes::plane_of_floor;
use crate::{Offset, Pos, Size, Symbol};

/// Links are cleared for so many runs at a time. No word begins more.
const RUNS_IN_A_WORD: usize = 32;

/// Which links between runs are kept.
#[derive(Clone, Copy)]
enum Links {
    All,
    /// Only those of the runs that a move can still reach. They stay in the cache, and a count
    /// needs no others.
    Recent,
}

/// Whether `moves` join the cells of a run, go only to cells that touch, and can all be undone.
pub(super) fn takes(moves: &[Offset]) -> bool {
    let fits = |&Offset { layers, rows, cols }: &Offset| {
        [layers, rows, cols].iter().all(|change| change.abs() <= 1)
            && moves.contains(&Offset { layers: -layers, rows: -rows, cols: -cols })
    };
    moves.contains(&Offset::flat(0, 1)) && moves.iter().all(fits)
}

/// The number of regions.
pub(super) fn count(selection: &Selection<'_>) -> u32 {
    let (level, size, moves) = (Level::new(), selection.case.size(), &selection.rules.moves);
    let may_shrink = size.layers == 1 && Offset::are_same(moves, &Offset::four());
    let count_in = |cells: Cow<'_, [u64]>| {
        dispatch!(level, _simd => {
            let shrunk = if may_shrink { shrink(&cells, size) } else { None };
            let (size, cells, vanished) = match &shrunk {
                Some(shrunk) => (shrunk.size, &shrunk.cells[..], shrunk.vanished),
                None => (size, &cells[..], 0),
            };
            vanished + Runs::joined(Layout(size), cells, moves, Links::Recent).regions
        })
    };
    planes(selection).map(count_in).sum()
}

/// The regions, group after group. The labels are left empty unless they are wanted.
pub(super) fn map(selection: &Selection<'_>, wants_labels: bool) -> RegionMap {
    let size = selection.case.size();
    let labels = if wants_labels { vec![RegionMap::NONE; size.cells()] } else { Vec::new() };
    let mut map = RegionMap { regions: Vec::new(), labels };
    let (level, layout, moves) = (Level::new(), Layout(size), &selection.rules.moves);
    for cells in planes(selection) {
        let Runs { count, ahead, .. } =
            dispatch!(level, _simd => Runs::joined(layout, &cells, moves, Links::All));
        let starts = Vec::from_iter(starts(&cells));
        let next_word = |word: usize| cells.get(word + 1).copied().unwrap_or(0);
        let ends: Vec<u64> = (0..cells.len())
            .map(|word| cells[word] & !(cells[word] >> 1 | next_word(word) << 63))
            .collect();
        let mut roots = ahead;
        for run in (0..count).rev() {
            roots[run] =
                if roots[run] == 0 { run as u32 } else { roots[run + roots[run] as usize] };
        }
        let mut labels_of_roots = vec![RegionMap::NONE; count];
        for ((start, end), &root) in ones(&starts).zip(ones(&ends)).zip(&roots) {
            let (at, length) = (layout.pos(start), end + 1 - start);
            let first = size.index(at);
            if labels_of_roots[root as usize] == RegionMap::NONE {
                labels_of_roots[root as usize] = map.regions.len() as u32;
                map.regions.push(Region { first: first as u32, size: 0, touches_border: false });
            }
            let label = labels_of_roots[root as usize];
            let region = &mut map.regions[label as usize];
            region.size += length as u32;
            region.touches_border |=
                selection.rules.is_on_border(size, at) || at.col + length == size.cols;
            if wants_labels {
                map.labels[first..][..length].fill(label);
            }
        }
    }
    map
}

/// The cells of each group, as they lie in a [`Layout`].
fn planes<'a>(selection: &'a Selection<'_>) -> impl Iterator<Item = Cow<'a, [u64]>> {
    let Selection { rules, case, groups, .. } = selection;
    let (level, layout) = (Level::new(), Layout(case.size()));
    let last = groups.iter().flatten().max();
    last.into_iter().flat_map(|&last| 0..=last).map(move |group| {
        match plane_of_floor(rules, case) {
            Some(plane) => Cow::Borrowed(plane),
            None => dispatch!(level, simd => {
                let dense = pack(simd, case.cells.values(), &symbol_ranges(groups, group));
                Cow::Owned(layout.spread(&dense))
            }),
        }
    })
}

/// For each word, the first cell of each run.
#[inline(always)]
fn starts(cells: &[u64]) -> impl Iterator<Item = u64> {
    let before = std::iter::once(&0).chain(cells);
    cells.iter().zip(before).map(|(word, before)| word & !(word << 1 | before >> 63))
}

/// The symbols of `group`, as the first and the number of those that follow each other.
fn symbol_ranges(groups: &[Option<u8>], group: u8) -> Vec<(u8, u8)> {
    let mut ranges = Vec::new();
    let mut first = 0;
    for alike in groups.chunk_by(|a, b| a == b) {
        if alike[0] == Some(group) {
            ranges.push((first as u8, (alike.len() - 1) as u8));
        }
        first += alike.len();
    }
    ranges
}

/// One bit for each cell: whether its symbol is in one of `ranges`.
#[inline(always)]
fn pack<S: Simd>(simd: S, cells: &[Symbol], ranges: &[(u8, u8)]) -> Vec<u64> {
    let (blocks, rest) = bytemuck::cast_slice::<Symbol, u8>(cells).as_chunks::<64>();
    let mut last = [0; 64];
    last[..rest.len()].copy_from_slice(rest);
    let mut words = vec![0; blocks.len() + 1];
    for &(first, more) in ranges {
        for (word, block) in words.iter_mut().zip(blocks.iter().chain([&last])) {
            *word |= (u8x64::from_slice(simd, block) - first).simd_le(more).to_bitmask();
        }
    }
    words
}

/// Where the cells lie in a plane of bits. A clear bit follows each row and a clear row each
/// layer, so no move wraps around.
#[derive(Clone, Copy)]
struct Layout(Size);

impl Layout {
    #[inline(always)]
    fn padded(self) -> Size {
        Size { rows: self.0.rows + 1, cols: self.0.cols + 1, ..self.0 }
    }

    #[inline(always)]
    fn pos(self, bit: usize) -> Pos {
        self.padded().spot(bit)
    }

    /// The plane for cells whose bits are `dense`, with nothing between them.
    #[inline(always)]
    fn spread(self, dense: &[u64]) -> Vec<u64> {
        let (size, padded) = (self.0, self.padded());
        let mut cells = vec![0_u64; padded.cells() / 64 + 2];
        for layer in 0..size.layers {
            for row in 0..size.rows {
                let at = Pos::in_layer(layer, row, 0);
                let (from, to) = (size.index(at), padded.index(at));
                for col in (0..size.cols).step_by(64) {
                    let unused = 64 - (size.cols - col).min(64);
                    let bits = exact_window(dense, from + col) & u64::MAX >> unused;
                    let wide = u128::from(bits) << (to % 64);
                    cells[(to + col) / 64] |= wide as u64;
                    cells[(to + col) / 64 + 1] |= (wide >> 64) as u64;
                }
            }
        }
        cells
    }

    /// How many bits before a cell `offset` ends. It is negative for a move ahead.
    fn distance_back(self, offset: Offset) -> isize {
        let Size { rows, cols, .. } = self.padded();
        let lines = offset.layers as isize * rows as isize + offset.rows as isize;
        -(lines * cols as isize + offset.cols as isize)
    }
}

/// The runs of one group, as a forest in which each tree is a region.
struct Runs {
    /// For each word that a move can still reach: the first cell of each run, and the number of runs
    /// that begin before it. It is a ring whose length is a power of two.
    words: Vec<(u64, u32)>,
    count: usize,
    /// For each run, how many runs after it its parent is, or 0 for a root. It is such a ring too.
    ahead: Vec<u32>,
    regions: u32,
}

impl Runs {
    #[inline(always)]
    fn joined(layout: Layout, cells: &[u64], moves: &[Offset], links: Links) -> Self {
        // For each move to an earlier row: its distance, and that of the straight move beside it.
        let mut distances = Vec::new();
        for &offset in moves.iter().filter(|it| (it.layers, it.rows) < (0, 0)) {
            let straight = Offset { cols: 0, ..offset };
            let beside = Some(straight).filter(|it| *it != offset && moves.contains(it));
            let distance = |offset| layout.distance_back(offset) as usize;
            distances.push((distance(offset), beside.map(distance)));
        }
        // At most every other bit begins a run. The spare room is for the word itself, and for
        // what is cleared ahead of it.
        let farthest = distances.iter().map(|&(distance, _)| distance).max().unwrap_or(0);
        let kept = match links {
            Links::All => starts(cells).map(|starts| starts.count_ones() as usize).sum(),
            Links::Recent => farthest / 2,
        };
        let mut runs = Self {
            words: vec![(0, 0); (farthest / 64 + 2).next_power_of_two()],
            count: 0,
            ahead: vec![0; (kept + 4 * RUNS_IN_A_WORD).next_power_of_two()],
            regions: 0,
        };
        let mut cleared = runs.ahead.len();
        for (word, starts) in starts(cells).enumerate() {
            if cells[word] == 0 {
                continue;
            }
            if cleared < runs.count + RUNS_IN_A_WORD {
                let place = runs.place(cleared);
                runs.ahead[place..][..RUNS_IN_A_WORD].fill(0);
                cleared += RUNS_IN_A_WORD;
            }
            let place = word & (runs.words.len() - 1);
            runs.words[place] = (starts, runs.count as u32);
            runs.count += starts.count_ones() as usize;
            runs.regions += starts.count_ones();
            for &(distance, beside) in &distances {
                let earlier = |distance| exact_window(cells, (64 * word).wrapping_sub(distance));
                let mut touching = cells[word] & earlier(distance);
                if let Some(beside) = beside {
                    // Where a straight move makes the same contact, the slanting one adds nothing.
                    let before = (64 * word + beside).wrapping_sub(distance);
                    touching &= !earlier(beside) & !exact_window(cells, before);
                }
                // Two runs are joined once, where they begin to touch in this word.
                for bit in ones_of(touching & !(touching << 1)) {
                    let bit = 64 * word + bit;
                    runs.join(runs.run_at(bit), runs.run_at(bit - distance));
                }
            }
        }
        runs
    }

    #[inline(always)]
    fn run_at(&self, bit: usize) -> usize {
        let (starts, before) = self.words[(bit / 64) & (self.words.len() - 1)];
        let begun = (starts << (63 - bit % 64)).count_ones();
        (before + begun - 1) as usize
    }

    #[inline(always)]
    fn place(&self, run: usize) -> usize {
        run & (self.ahead.len() - 1)
    }

    /// The later root stays one, so no link leads to a run that has left the ring. The `first`
    /// run is the newer, and is nearly always a root.
    #[inline(always)]
    fn join(&mut self, first: usize, second: usize) {
        let first = if self.ahead[self.place(first)] == 0 { first } else { self.root(first) };
        let second = self.root(second);
        let place = self.place(first.min(second));
        self.ahead[place] = first.abs_diff(second) as u32;
        self.regions -= u32::from(first != second);
    }

    /// Halves the path on its way. Nearly every run is within two steps of its root, and a root is
    /// its own parent, so those are taken without a branch.
    #[inline(always)]
    fn root(&mut self, mut run: usize) -> usize {
        loop {
            let place = self.place(run);
            let parent = run + self.ahead[place] as usize;
            let grandparent = parent + self.ahead[self.place(parent)] as usize;
            self.ahead[place] = (grandparent - run) as u32;
            if self.ahead[self.place(grandparent)] == 0 {
                return grandparent;
            }
            run = grandparent;
        }
    }
}
