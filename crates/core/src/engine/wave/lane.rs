//! A front on one colour, and the list of blocks that it can reach soon.

use std::ops::Range;

use fearless_simd::Simd;

use super::block_set::{BlockSet, blocks_in, insert_from};
use super::half::{Around, Half, PERIOD};
use super::halves::Halves;
use super::terrain::Terrain;
use crate::engine::flood::Map;

#[derive(Default)]
pub(super) struct Lane {
    /// The colour that the front is on now.
    pub(super) colour: usize,
    /// By colour. Empty outside the listed blocks.
    pub(super) front: [Halves; 2],
    pub(super) listed: Vec<u32>,
    /// The same blocks.
    set: BlockSet,
    /// The words of `set` that held blocks when the list was made.
    pub(super) span: Range<usize>,
    /// The listed blocks that hold targets.
    pub(super) watched: Vec<u32>,
    /// The minutes until the list must be made anew.
    pub(super) valid_for: u32,
}

impl Lane {
    pub(super) fn reset(&mut self, terrain: &Terrain, colour: usize) {
        for block in self.listed.drain(..) {
            self.front.iter_mut().for_each(|halves| halves[block as usize] = Half::EMPTY);
        }
        self.set.reset(terrain.blocks);
        self.watched.clear();
        (self.colour, self.span, self.valid_for) = (colour, 0..0, 0);
    }

    /// The half to which cells of `block` may be added.
    #[inline(always)]
    pub(super) fn open(&mut self, terrain: &Terrain, block: usize) -> &mut Half {
        if !self.set.contains(block) {
            self.set.insert(block);
            self.listed.push(block as u32);
            self.front.iter_mut().for_each(|halves| halves.reserve(terrain.blocks));
        }
        self.valid_for = 0;
        &mut self.front[self.colour][block]
    }

    /// Lists the blocks within [`PERIOD`] steps of the front. Returns the cells of the front.
    #[inline(always)]
    pub(super) fn relist<S: Simd>(
        &mut self,
        simd: S,
        terrain: &mut Terrain,
        map: Map<'_>,
    ) -> usize {
        self.keep_occupied(simd);
        let (now, stride) = (&self.front[self.colour][..], terrain.stride);
        let words = &mut self.set.words[..];
        let (mut cells, mut first, mut last) = (0, usize::MAX, 0);
        for block in self.listed.iter().map(|&block| block as usize) {
            cells += now[block].count(simd);
            (first, last) = (first.min(block), last.max(block));
            for (row, nears) in now[block].nears(simd).into_iter().enumerate() {
                insert_from(words, block + row * stride - stride - 1, nears);
            }
        }
        self.span =
            if cells == 0 { 0..0 } else { (first - stride - 1) / 64..(last + stride + 1) / 64 + 1 };
        self.listed.clear();
        self.watched.clear();
        for index in self.span.clone() {
            self.set.words[index] &= terrain.inside.words[index];
            let bits = self.set.words[index];
            if bits == 0 {
                continue;
            }
            for block in blocks_in(index, bits & !terrain.loaded.words[index]) {
                terrain.load(simd, map, block as usize);
            }
            self.listed.extend(blocks_in(index, bits));
            self.watched.extend(blocks_in(index, bits & terrain.with_targets.words[index]));
        }
        self.valid_for = PERIOD;
        cells
    }

    /// Empties the set, and leaves on the list only the blocks that hold some of the front.
    #[inline(always)]
    fn keep_occupied<S: Simd>(&mut self, simd: S) {
        let [now, stale] =
            self.front.get_disjoint_mut([self.colour, 1 - self.colour]).expect("two colours");
        let (now, stale) = (&now[..], &mut stale[..]);
        let (listed, words, mut count) = (&mut self.listed[..], &mut self.set.words[..], 0);
        // There is no branch on what a block holds: it could not be predicted.
        for index in 0..listed.len() {
            let block = listed[index] as usize;
            words[block / 64] = 0;
            // The next step overwrites this, unless the block is dropped.
            stale[block] = Half::EMPTY;
            listed[count] = block as u32;
            count += usize::from(now[block].meets(simd, &now[block]));
        }
        self.listed.truncate(count);
    }

    /// Moves the front on by some minutes. The caller flips [`Self::colour`].
    #[inline(always)]
    pub(super) fn step<S: Simd>(&mut self, simd: S, terrain: &mut Terrain, minutes: u32) {
        debug_assert!(minutes <= self.valid_for, "the front stays within the listed blocks");
        let (stride, blocks) = (terrain.stride, terrain.blocks);
        let [front_0, front_1] = self.front.each_mut().map(|halves| &mut halves[..blocks]);
        let [free_0, free_1] = terrain.free.each_mut().map(|halves| &mut halves[..blocks]);
        for minute in 0..minutes as usize {
            if (self.colour + minute).is_multiple_of(2) {
                step_blocks::<S, 0>(simd, &self.listed, stride, front_0, front_1, free_1);
            } else {
                step_blocks::<S, 1>(simd, &self.listed, stride, front_1, front_0, free_0);
            }
        }
        self.valid_for -= minutes;
    }

    /// Whether both list a block.
    #[inline(always)]
    pub(super) fn meets(&self, other: &Self) -> bool {
        let (start, end) =
            (self.span.start.max(other.span.start), self.span.end.min(other.span.end));
        start < end && self.set.meets(&other.set, start..end)
    }

    #[inline(always)]
    pub(super) fn hits<S: Simd>(&self, simd: S, terrain: &Terrain) -> bool {
        let (front, targets) = (&self.front[self.colour][..], &terrain.targets[self.colour][..]);
        let mut hit = false;
        for &block in &self.watched {
            hit |= front[block as usize].meets(simd, &targets[block as usize]);
        }
        hit
    }
}

/// One minute of a front of colour `FROM`, from `now` into `next`.
#[inline(always)]
fn step_blocks<S: Simd, const FROM: usize>(
    simd: S,
    listed: &[u32],
    stride: usize,
    now: &[Half],
    next: &mut [Half],
    free: &mut [Half],
) {
    // Slices of one length, shifted against each other, need one bounds check between them.
    let length = now.len() - 2 * stride;
    let [above, left, centre, right, below] =
        [0, stride - 1, stride, stride + 1, 2 * stride].map(|shift| &now[shift..][..length]);
    let free = &mut free[stride..][..length];
    let next = &mut next[stride..][..length];
    for &block in listed {
        let at = (block as usize).wrapping_sub(stride);
        let around = Around {
            above: &above[..length][at],
            left: &left[..length][at],
            centre: &centre[..length][at],
            right: &right[..length][at],
            below: &below[..length][at],
        };
        next[at] = Half::step::<S, FROM>(simd, &around, &mut free[at]);
    }
}
