//! Fills in short dead ends, 64 cells at a time, before the queue engine meets them.
//!
//! ```text
//! # # # # # # #      # # # # # # #
//! . . . . . . .      . . . . . . .
//! # . # # # . #  →   # # # # # . #     one pass
//! # # # # # . #      # # # # # # #
//! ```
//!
//! A cell with one open neighbour lies on no path between two others. So unless it is the start,
//! an end, a hazard or a portal, walling it up changes nobody's time anywhere else. In a maze a
//! dozen passes remove most junctions, and with them the branches that cannot be predicted.

use fearless_simd::{Level, dispatch};

use crate::planes::Planes;

/// Another pass is worth it while at least one word in so many changes.
const WORTHWHILE: usize = 6;
const MOST_PASSES: usize = 32;

#[derive(Default)]
pub(super) struct DeadEnds {
    /// The open plane before and after a pass, each between two margins of zeros.
    planes: [Vec<u64>; 2],
    margin: usize,
}

impl DeadEnds {
    /// Makes [`Self::open`] the open cells of `planes`, less some dead ends that are not in `kept`.
    pub(super) fn fill(&mut self, planes: &Planes, kept: &[u64], level: Level) {
        let (words, stride) = (planes.words(), planes.stride());
        self.margin = stride / 64 + 1;
        for plane in &mut self.planes {
            plane.clear();
            plane.resize(words + 2 * self.margin, 0);
        }
        self.planes[0][self.margin..][..words].copy_from_slice(&planes.open);
        for _ in 0..MOST_PASSES {
            let [before, after] = &mut self.planes;
            let after = &mut after[self.margin..][..words];
            let changed = dispatch!(level, _ => pass(before, stride, kept, after));
            self.planes.swap(0, 1);
            if changed * WORTHWHILE <= words {
                break;
            }
        }
    }

    pub(super) fn open(&self) -> &[u64] {
        &self.planes[0][self.margin..self.planes[0].len() - self.margin]
    }
}

/// Returns the number of words that change. Written for the compiler to vectorise.
#[inline(always)]
fn pass(before: &[u64], stride: usize, kept: &[u64], after: &mut [u64]) -> usize {
    let (words, margin, shift) = (after.len(), stride / 64 + 1, stride % 64);
    let from = |first: usize| &before[first..][..words];
    let (far_up, up, down, far_down) = (from(0), from(1), from(2 * margin - 1), from(2 * margin));
    let (previous, own, next, kept) =
        (from(margin - 1), from(margin), from(margin + 1), &kept[..words]);
    let mut changed = 0;
    for at in 0..words {
        let north = up[at] << shift | far_up[at] >> 1 >> (63 - shift);
        let south = down[at] >> shift | far_down[at] << 1 << (63 - shift);
        let west = own[at] << 1 | previous[at] >> 63;
        let east = own[at] >> 1 | next[at] << 63;
        let two_ways = north & south | west & east | (north | south) & (west | east);
        let word = own[at] & (two_ways | kept[at]);
        changed += usize::from(word != own[at]);
        after[at] = word;
    }
    changed
}
