//! A set of blocks, one bit each.

use std::ops::Range;

use crate::bits::{bit, ones_of, set};

#[derive(Default)]
pub(super) struct BlockSet {
    pub(super) words: Vec<u64>,
}

impl BlockSet {
    /// Makes it empty, with room for `blocks`.
    pub(super) fn reset(&mut self, blocks: usize) {
        self.words.clear();
        self.words.resize(blocks / 64 + 1, 0);
    }

    #[inline(always)]
    pub(super) fn contains(&self, block: usize) -> bool {
        bit(&self.words, block)
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, block: usize) {
        set(&mut self.words, block);
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, block: usize) {
        self.words[block / 64] &= !(1 << (block % 64));
    }

    #[inline(always)]
    pub(super) fn meets(&self, other: &Self, words: Range<usize>) -> bool {
        let pairs = self.words[words.clone()].iter().zip(&other.words[words]);
        pairs.fold(0, |common, (own, its)| common | own & its) != 0
    }
}

/// Adds to the `words` of a set a block for each of `bits`, counting from `first`.
#[inline(always)]
pub(super) fn insert_from(words: &mut [u64], first: usize, bits: u64) {
    let (index, shift) = (first / 64, first % 64);
    words[index] |= bits << shift;
    let overflow = bits >> 1 >> (63 - shift);
    if overflow != 0 {
        words[index + 1] |= overflow;
    }
}

/// The blocks that `bits` stand for in the word with this `index`.
#[inline(always)]
pub(super) fn blocks_in(index: usize, bits: u64) -> impl Iterator<Item = u32> {
    ones_of(bits).map(move |offset| (64 * index + offset) as u32)
}
