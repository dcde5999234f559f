//! The grid in blocks, each cut from the planes only when a front comes near it.

use fearless_simd::Simd;

use super::block_set::BlockSet;
use super::half::{Half, SIDE};
use super::halves::Halves;
use crate::Pos;
use crate::bits::{ones, set_run};
use crate::engine::flood::Map;
use crate::planes::Planes;

/// With more targets than this in a row of blocks, all its blocks are looked into.
const FEW_TARGETS: usize = 3 * SIDE;
/// So they are in a row of no more blocks than this.
const FEW_ACROSS: usize = 6;

/// Blocks lie in reading order within a ring that is never listed, and whose fronts stay empty.
#[derive(Default)]
pub(super) struct Terrain {
    /// The distance from a block to the one below it.
    pub(super) stride: usize,
    /// How many there are, with the ring.
    pub(super) blocks: usize,
    /// All but the ring.
    pub(super) inside: BlockSet,
    pub(super) loaded: BlockSet,
    /// The blocks that hold targets. Until one is loaded, it only may.
    pub(super) with_targets: BlockSet,
    /// For each row of blocks, whether its part of `with_targets` has been made.
    is_surveyed: Vec<bool>,
    /// By colour. Only loaded blocks mean anything.
    pub(super) free: [Halves; 2],
    /// By colour. Only loaded blocks with targets mean anything.
    pub(super) targets: [Halves; 2],
}

/// The number of blocks, with the ring.
pub(super) fn blocks(planes: &Planes) -> usize {
    (planes.rows.div_ceil(SIDE) + 2) * (planes.cols.div_ceil(SIDE) + 1) + 1
}

impl Terrain {
    pub(super) fn reset(&mut self, planes: &Planes) {
        let (down, across) = (planes.rows.div_ceil(SIDE), planes.cols.div_ceil(SIDE));
        (self.stride, self.blocks) = (across + 1, blocks(planes));
        for set in [&mut self.inside, &mut self.loaded, &mut self.with_targets] {
            set.reset(self.blocks);
        }
        for row in 1..=down {
            set_run(&mut self.inside.words, row * self.stride + 1, across);
        }
        self.is_surveyed.clear();
        self.is_surveyed.resize(down, across <= FEW_ACROSS);
        if across <= FEW_ACROSS {
            self.with_targets.words.fill(u64::MAX);
        }
        for halves in self.free.iter_mut().chain(&mut self.targets) {
            halves.reserve(self.blocks);
        }
    }

    #[inline(always)]
    pub(super) fn block_of(&self, at: Pos) -> usize {
        (at.row / SIDE + 1) * self.stride + at.col / SIDE + 1
    }

    /// The first cell of a block.
    #[inline(always)]
    pub(super) fn corner(&self, block: u32) -> Pos {
        let (row, col) = ((block - 1) / self.stride as u32, (block - 1) % self.stride as u32);
        Pos::new((row as usize - 1) * SIDE, col as usize * SIDE)
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&mut self, simd: S, map: Map<'_>, block: usize) {
        let corner = self.corner(block as u32);
        let open = Half::cut(simd, map.planes, &map.planes.open, corner);
        [self.free[0][block], self.free[1][block]] = open;
        self.loaded.insert(block);
        if !self.is_surveyed[corner.row / SIDE] {
            self.survey(map, corner.row);
        }
        if !self.with_targets.contains(block) {
            return;
        }
        // Walls on the border are among the targets, and are not worth watching.
        let targets = Half::cut(simd, map.planes, map.targets, corner);
        if targets[0].meets(simd, &open[0]) || targets[1].meets(simd, &open[1]) {
            [self.targets[0][block], self.targets[1][block]] = targets;
        } else {
            self.with_targets.remove(block);
        }
    }

    /// Notes which blocks may hold targets, in the row of blocks that begins at `top`.
    #[inline(never)]
    fn survey(&mut self, map: Map<'_>, top: usize) {
        self.is_surveyed[top / SIDE] = true;
        let planes = map.planes;
        let cells = top * planes.stride()..(top + SIDE).min(planes.rows) * planes.stride();
        let first_word = cells.start / 64;
        let words = &map.targets[first_word..cells.end.div_ceil(64)];
        let targets = ones(words).map(|cell| 64 * first_word + cell);
        let mut targets = targets.filter(|cell| cells.contains(cell));
        for cell in targets.by_ref().take(FEW_TARGETS) {
            self.with_targets.insert(self.block_of(planes.pos(cell)));
        }
        if targets.next().is_some() {
            let first = self.block_of(Pos::new(top, 0));
            set_run(&mut self.with_targets.words, first, self.stride - 1);
        }
    }
}
