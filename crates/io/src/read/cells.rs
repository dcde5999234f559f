//! Turns the text of cells into bit planes.
//!
//! A plane has one bit for each byte of a clean grid, line ends included, so 64 bytes make a word:
//!
//! ```text
//! text       # . F ⏎ . J # ⏎
//! floor      0 1 0 0 1 0 0 0
//! wall       1 0 0 0 0 0 1 0
//! mark       0 0 1 0 0 0 0 0
//! newline    0 0 0 1 0 0 0 1    must be just where the header says
//! the rest   0 0 0 0 0 1 0 0    looked up one by one
//! ```
//!
//! [`Cells::take_clean_grid`] goes on like that until a block holds anything else. From there,
//! [`Cells::take_run`] takes the cells between blanks and line ends, at any offset.

use std::io::Read;

use fearless_simd::Simd;
use gridescape_core::internal::Planes;

use super::alphabet::{Alphabet, Ends};
use super::cursor::{BLOCK, Cursor};

/// A grid being filled.
pub(super) struct Cells<'a> {
    pub(super) alphabet: &'a Alphabet,
    pub(super) planes: &'a mut Planes,
    /// The bits taken so far.
    pub(super) length: usize,
    pub(super) ends: Ends,
}

/// For each stride up to 64: a bit at every multiple of it, and 64 modulo it.
const RHYTHMS: [(u64, usize); BLOCK + 1] = {
    let mut rhythms = [(0, 0); BLOCK + 1];
    let mut slot = BLOCK;
    while slot < rhythms.len() * BLOCK {
        let (stride, bit) = (slot / BLOCK, slot % BLOCK);
        rhythms[stride] = (rhythms[stride].0 | ((bit % stride == 0) as u64) << bit, BLOCK % stride);
        slot += 1;
    }
    rhythms
};

impl<'a> Cells<'a> {
    /// The planes keep their old words until [`Self::take_clean_grid`] or [`Self::clear`].
    #[inline(always)]
    pub(super) fn new(alphabet: &'a Alphabet, planes: &'a mut Planes) -> Self {
        planes.letters.clear();
        Self { alphabet, planes, length: 0, ends: [None; 2] }
    }

    pub(super) fn clear(&mut self) {
        self.planes.open.clear();
        self.planes.marks.clear();
    }

    /// Takes whole blocks from the start of a grid for as long as they are clean. Returns whether
    /// that was all of it, up to but not including the last line end. Counts no lines.
    #[inline(always)]
    pub(super) fn take_clean_grid<S: Simd, R: Read>(
        &mut self,
        simd: S,
        cursor: &mut Cursor<R>,
    ) -> bool {
        let (stride, pattern) = (self.planes.stride(), self.alphabet.pattern);
        let (rhythm, drift) = RHYTHMS.get(stride).copied().unwrap_or((1, BLOCK));
        let mut to_newline = stride - 1;
        let total = self.planes.rows * stride - 1;
        loop {
            let left = total - self.length;
            let (available, text) = cursor.padded(left.min(BLOCK));
            let usable = if available >= left { left } else { available / BLOCK * BLOCK };
            let (first, blocks) = (self.length / BLOCK, usable.div_ceil(BLOCK));
            let Planes { open, marks, .. } = self.planes;
            // Words that an earlier grid has left are overwritten, or cut off below.
            if open.len() < first + blocks {
                open.resize(first + blocks, 0);
                marks.resize(first + blocks, 0);
            }
            let words = open[first..][..blocks].iter_mut().zip(&mut marks[first..][..blocks]);
            let mut taken = 0;
            for (block, (open, marks)) in text.as_chunks::<BLOCK>().0.iter().zip(words) {
                let within = low_bits(usable - taken);
                let newlines = if to_newline < BLOCK { rhythm << to_newline } else { 0 };
                let masks = pattern.masks(simd, block);
                (*open, *marks) = ((masks.floor | masks.mark) & within, masks.mark & within);
                let expected = (*open | masks.wall) & !newlines | masks.newline & newlines;
                let rare = !expected & within;
                if rare != 0 {
                    let (mut ends, index) = (self.ends, self.length + taken);
                    let stop = self.alphabet.look_up(block, rare, index, &mut ends, open, marks);
                    if stop < BLOCK || rare & newlines != 0 {
                        break;
                    }
                    self.ends = ends;
                }
                to_newline = to_newline + if to_newline < drift { stride } else { 0 } - drift;
                taken += BLOCK;
            }
            let taken = taken.min(usable);
            self.push_letters(&text[..taken]);
            self.length += taken;
            cursor.advance(taken);
            if self.length == total || taken < usable || usable == 0 {
                self.planes.open.truncate(self.length.div_ceil(64));
                self.planes.marks.truncate(self.length.div_ceil(64));
                return self.length == total;
            }
        }
    }

    /// Takes up to `most` adjacent cells, and returns how many.
    #[inline(always)]
    pub(super) fn take_run<S: Simd, R: Read>(
        &mut self,
        simd: S,
        cursor: &mut Cursor<R>,
        most: usize,
    ) -> usize {
        let mut taken = 0;
        loop {
            let (available, text) = cursor.padded(1);
            let block = text.first_chunk::<BLOCK>().expect("the buffer is padded");
            let masks = self.alphabet.pattern.masks(simd, block);
            let (mut open, mut marks) = (masks.floor | masks.mark, masks.mark);
            let limit = available.min(most - taken).min(BLOCK);
            let rare = !(open | masks.wall) & low_bits(limit);
            let stop = self.alphabet.look_up(
                block,
                rare,
                self.length,
                &mut self.ends,
                &mut open,
                &mut marks,
            );
            let count = limit.min(stop);
            self.push_letters(&block[..count]);
            self.push_bits(open, marks, count);
            cursor.advance(count);
            taken += count;
            if count < limit || limit == 0 || taken == most {
                return taken;
            }
        }
    }

    /// Adds the clear bit that follows a row.
    #[inline(always)]
    pub(super) fn end_row(&mut self) {
        self.push_bits(0, 0, 1);
    }

    /// Keeps the letters among `text`, all of which is cells and line ends.
    #[inline(always)]
    fn push_letters(&mut self, text: &[u8]) {
        if self.alphabet.has_letters() {
            self.alphabet.pattern.pick_letters(text, &mut self.planes.letters);
        }
    }

    #[inline(always)]
    fn push_bits(&mut self, open: u64, marks: u64, count: usize) {
        let used = self.length % 64;
        for (plane, bits) in [(&mut self.planes.open, open), (&mut self.planes.marks, marks)] {
            let wide = u128::from(bits & low_bits(count)) << used;
            match plane.last_mut() {
                Some(last) if used > 0 => *last |= wide as u64,
                _ if count > 0 => plane.push(wide as u64),
                _ => {}
            }
            if used + count > 64 {
                plane.push((wide >> 64) as u64);
            }
        }
        self.length += count;
    }
}

#[inline(always)]
fn low_bits(count: usize) -> u64 {
    if count < 64 { (1 << count) - 1 } else { u64::MAX }
}
