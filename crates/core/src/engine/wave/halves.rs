//! A half for every block, in memory that costs nothing until it is touched.

use std::ops::{Deref, DerefMut};

use super::half::Half;

/// So many are quickly cleared.
const FEW_WORDS: usize = 1 << 12;
/// An allocator takes so many straight from the system. Fewer it would clear itself.
const FRESH_WORDS: usize = 1 << 15;

/// A `Vec<Half>` would be filled with zeros by hand, because of its alignment. Plain words come
/// zeroed from the system, a page at a time.
#[derive(Default)]
pub(super) struct Halves(Vec<u64>);

impl Halves {
    /// Makes room for `blocks`. If there was too little, all of them are now empty.
    #[inline]
    pub(super) fn reserve(&mut self, blocks: usize) {
        let words = (blocks + 1) * size_of::<Half>() / size_of::<u64>();
        if self.0.len() < words {
            self.0 = vec![0; if words < FEW_WORDS { words } else { words.max(FRESH_WORDS) }];
        }
    }
}

impl Deref for Halves {
    type Target = [Half];

    #[inline(always)]
    fn deref(&self) -> &[Half] {
        bytemuck::pod_align_to(&self.0).1
    }
}

impl DerefMut for Halves {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Half] {
        bytemuck::pod_align_to_mut(&mut self.0).1
    }
}
