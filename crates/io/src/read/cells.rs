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

use super::alphabet::{Alphabet, Class};
use super::cursor::{BLOCK, Cursor};

/// A grid being filled.
pub(super) struct Cells<'a> {
    pub(super) alphabet: &'a Alphabet,
    pub(super) planes: &'a mut Planes,
    /// The bits taken so far.
    pub(super) length: usize,
    /// The indices of the start and of the goal, once seen.
    pub(super) ends: [Option<usize>; 2],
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
    #[inline(always)]
    pub(super) fn new(alphabet: &'a Alphabet, planes: &'a mut Planes) -> Self {
        planes.open.clear();
        planes.marks.clear();
        planes.letters.clear();
        Self { alphabet, planes, length: 0, ends: [None; 2] }
    }

    /// Takes whole blocks from the start of a grid for as long as they are clean. Returns whether
    /// that was all of it, up to but not including the last line end. Counts no lines.
    #[inline(always)]
    pub(super) fn take_clean_grid<S: Simd, R: Read>(
        &mut self,
        simd: S,
        cursor: &mut Cursor<R>,
    ) -> bool {
        let stride = self.planes.stride();
        let (rhythm, drift) = RHYTHMS.get(stride).copied().unwrap_or((1, BLOCK));
        let mut to_newline = stride - 1;
        let total = self.planes.rows * stride - 1;
        while self.length < total {
            let left = total - self.length;
            let (available, text) = cursor.padded(left.min(BLOCK));
            let usable = if available >= left { left } else { available / BLOCK * BLOCK };
            let mut taken = 0;
            for block in &text.as_chunks::<BLOCK>().0[..usable.div_ceil(BLOCK)] {
                let count = (usable - taken).min(BLOCK);
                let within = u64::MAX >> (BLOCK - count);
                let newlines = if to_newline < BLOCK { rhythm << to_newline } else { 0 };
                let masks = self.alphabet.masks(simd, block);
                if (masks.newline ^ newlines) & within != 0 {
                    break;
                }
                let (mut open, mut marks) = (masks.floor | masks.mark, masks.mark);
                let rare = !(open | masks.wall | newlines) & within;
                if rare != 0 {
                    let ends = self.ends;
                    if self.look_up(block, rare, &mut open, &mut marks) < BLOCK {
                        self.ends = ends;
                        break;
                    }
                }
                self.planes.open.push(open & within);
                self.planes.marks.push(marks & within);
                self.push_letters(&block[..count]);
                to_newline = to_newline + if to_newline < drift { stride } else { 0 } - drift;
                (taken, self.length) = (taken + count, self.length + count);
            }
            cursor.advance(taken);
            if taken < usable || usable == 0 {
                return false;
            }
        }
        true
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
            let masks = self.alphabet.masks(simd, block);
            let (mut open, mut marks) = (masks.floor | masks.mark, masks.mark);
            let limit = available.min(most - taken).min(BLOCK);
            let rare = !(open | masks.wall) & low_bits(limit);
            let count = limit.min(self.look_up(block, rare, &mut open, &mut marks));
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
        self.push_letters(b"\n");
        self.push_bits(0, 0, 1);
    }

    /// Adds the `rare` bytes of a block to the masks. Returns the offset of the first that is no
    /// cell, or is a second start or goal, and [`BLOCK`] if there is none.
    #[inline(always)]
    fn look_up(
        &mut self,
        block: &[u8; BLOCK],
        mut rare: u64,
        open: &mut u64,
        marks: &mut u64,
    ) -> usize {
        while rare != 0 {
            let offset = rare.trailing_zeros() as usize % BLOCK;
            let class = self.alphabet.class(block[offset]);
            if let Class::Start | Class::Goal = class {
                let end = &mut self.ends[usize::from(class == Class::Goal)];
                if end.is_some() {
                    return offset;
                }
                *end = Some(self.length + offset);
            } else if class == Class::Other {
                return offset;
            }
            *open |= u64::from(class != Class::Wall) << offset;
            *marks |= u64::from(class == Class::Mark) << offset;
            rare &= rare - 1;
        }
        BLOCK
    }

    #[inline(always)]
    fn push_letters(&mut self, text: &[u8]) {
        if self.alphabet.has_letters() {
            let first = self.alphabet.first_mark;
            self.planes.letters.extend(text.iter().map(|symbol| symbol.wrapping_sub(first)));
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
