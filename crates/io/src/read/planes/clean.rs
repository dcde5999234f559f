//! Reads a grid that is saved as a judge has it, 64 bytes at a time.
//!
//! A plane has one bit for each byte of such a grid, line ends included:
//!
//! ```text
//! text       # . F ⏎ . J # ⏎
//! open       0 1 1 0 1 0 0 0
//! wall       1 0 0 0 0 0 1 0
//! mark       0 0 1 0 0 0 0 0
//! newline    0 0 0 1 0 0 0 1    must be just where the header says
//! the rest   0 0 0 0 0 1 0 0    looked up one by one
//! ```
//!
//! Nothing here reports a fault. It stops before the first block that holds anything else.

use fearless_simd::Simd;
use gridescape_core::internal::Planes;

use super::alphabet::{Alphabet, Ends};
use super::cells::{Cells, low_bits};
use crate::read::cursor::{BLOCK, Cursor};
use crate::read::room_for_cells;

/// The bytes of two blocks.
pub(super) const SMALL: usize = 2 * BLOCK;
/// The blocks that are checked together. One with a start or a goal is read twice.
const STRETCH: usize = 32;

/// For each stride up to [`SMALL`], a bit at every multiple of it.
pub(super) static RHYTHMS: [u128; SMALL + 1] = {
    let mut rhythms = [0; SMALL + 1];
    let mut slot = SMALL;
    while slot < rhythms.len() * SMALL {
        let (stride, bit) = (slot / SMALL, slot % SMALL);
        rhythms[stride] |= ((bit % stride == 0) as u128) << bit;
        slot += 1;
    }
    rhythms
};

/// Consecutive blocks of a grid, and the words that they become.
struct Stretch<'a> {
    text: &'a [[u8; BLOCK]],
    open: &'a mut [u64],
    marks: &'a mut [u64],
    /// The index of the first byte in the grid, and how many bytes belong to the grid.
    index: usize,
    length: usize,
    stride: usize,
}

impl Cells<'_> {
    /// Takes whole blocks from the start of a grid for as long as they are clean. Returns whether
    /// that was all of it, up to but not including the last line end. Counts no lines.
    #[inline(always)]
    pub(super) fn take_clean_grid<S: Simd>(&mut self, simd: S, cursor: &mut Cursor<'_>) -> bool {
        let total = self.planes.rows * self.planes.stride() - 1;
        loop {
            let left = total - self.length;
            let (available, text) = cursor.padded(left.min(BLOCK));
            let usable = if available >= left { left } else { available / BLOCK * BLOCK };
            let taken = simd.vectorize(
                #[inline(always)]
                || self.take_blocks(simd, text, usable),
            );
            cursor.advance(taken);
            if self.length == total || taken < usable || usable == 0 {
                self.planes.open.truncate(self.length.div_ceil(64));
                self.planes.marks.truncate(self.length.div_ceil(64));
                return self.length == total;
            }
        }
    }

    /// Takes the clean blocks at the front of the first `usable` bytes. Returns their length.
    #[inline(always)]
    fn take_blocks<S: Simd>(&mut self, simd: S, text: &[u8], usable: usize) -> usize {
        let (first, blocks) = (self.length / BLOCK, usable.div_ceil(BLOCK));
        let stride = self.planes.stride();
        let room = room_for_cells(self.planes.rows * stride, self.length + usable).div_ceil(BLOCK);
        let Planes { open, marks, .. } = self.planes;
        // Words that an earlier grid has left are overwritten, or cut off at the end.
        if open.len() < first + blocks {
            for plane in [&mut *open, &mut *marks] {
                plane.reserve(room.saturating_sub(plane.len()));
                plane.resize(first + blocks, 0);
            }
        }
        let words = open[first..].chunks_mut(STRETCH).zip(marks[first..].chunks_mut(STRETCH));
        let mut taken = 0;
        for (text, (open, marks)) in text.as_chunks().0[..blocks].chunks(STRETCH).zip(words) {
            let (index, length) = (self.length + taken, (usable - taken).min(STRETCH * BLOCK));
            let mut stretch = Stretch { text, open, marks, index, length, stride };
            let clean = if stretch.take_at_once(simd, self.alphabet) {
                length
            } else {
                stretch.take_by_block(simd, self.alphabet, &mut self.ends)
            };
            taken += clean;
            if clean < length {
                break;
            }
        }
        self.push_letters(&text[..taken]);
        self.length += taken;
        taken
    }
}

impl Stretch<'_> {
    /// The offset of the first line end.
    #[inline(always)]
    fn to_newline(&self) -> usize {
        self.stride - 1 - (self.index as u32 % self.stride as u32) as usize
    }

    /// Succeeds on a whole stretch with no rare byte. That is so if every line end is in its
    /// place, and they are as many as the bytes that are neither open nor wall.
    #[inline(always)]
    fn take_at_once<S: Simd>(&mut self, simd: S, alphabet: &Alphabet<'_>) -> bool {
        if self.length < STRETCH * BLOCK {
            return false;
        }
        let mut others = alphabet.pattern.sort(simd, self.text, self.open, self.marks);
        let (bytes, mut at) = (self.text.as_flattened(), self.to_newline());
        while let Some(b'\n') = bytes.get(at) {
            (at, others) = (at + self.stride, others - 1);
        }
        at >= bytes.len() && others == 0
    }

    /// Returns the bytes before the first block that is not clean.
    #[inline(always)]
    fn take_by_block<S: Simd>(
        &mut self,
        simd: S,
        alphabet: &Alphabet<'_>,
        ends: &mut Ends,
    ) -> usize {
        let (stride, mut to_newline) = (self.stride, self.to_newline());
        let rhythm = RHYTHMS.get(stride).map_or(1, |&rhythm| rhythm as u64);
        let drift = (BLOCK as u32 % stride as u32) as usize;
        let words = self.open.iter_mut().zip(&mut *self.marks);
        for (taken, (block, (open, marks))) in (0..).step_by(BLOCK).zip(self.text.iter().zip(words))
        {
            let within = low_bits(self.length - taken);
            let newlines = if to_newline < BLOCK { rhythm << to_newline } else { 0 };
            let masks = alphabet.pattern.masks(simd, block);
            (*open, *marks) = (masks.open & within, masks.mark & within);
            let expected = (masks.open | masks.wall) & !newlines | masks.newline & newlines;
            let rare = !expected & within;
            if rare != 0 {
                let mut seen = *ends;
                let stop =
                    alphabet.look_up(block, rare, self.index + taken, &mut seen, open, marks);
                if stop < BLOCK || rare & newlines != 0 {
                    return taken;
                }
                *ends = seen;
            }
            to_newline = to_newline + if to_newline < drift { stride } else { 0 } - drift;
        }
        self.length
    }
}
