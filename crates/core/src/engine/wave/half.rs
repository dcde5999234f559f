//! One colour of a 32 by 32 chessboard, in two vectors.
//!
//! A step always changes colour, so a front lies on one colour and half of a plain bitmap would
//! be zeros. Packing each colour by itself doubles the cells in a register:
//!
//! ```text
//! cells         colour 0        colour 1
//! a 0 b 1 c 2   even: a b c     even: 0 1 2
//! 3 d 4 e 5 f   odd:  d e f     odd:  3 4 5
//! ```
//!
//! The neighbours of `1` are `b` and `c`, the same bit and the next, and `e` and whatever is above
//! it, the same bit of this row pair and of the one before.

use std::hint::black_box;

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x16, u64x8};

use crate::Pos;
use crate::bits::{ones_of, window};
use crate::planes::Planes;

/// The side of a block.
pub(super) const SIDE: usize = 32;

/// The minutes for which a list of blocks holds. Longer makes it longer, and shorter remakes it more
/// often. It is even, and at most 16.
pub(super) const PERIOD: u32 = 12;

/// A rule for the squares of 2 by 2 cells in each pair of rows: if one of `squares` holds a cell,
/// it can reach `blocks` within [`PERIOD`] steps. Those are three bits for each row of blocks.
struct Reach {
    squares: [u16; 16],
    blocks: [u16; 16],
}

/// Upwards and downwards, to the left and the right, and to the corners on the left and the right.
static REACHES: [Reach; 5] = {
    const NEAR: usize = PERIOD as usize / 2;
    let mut reaches = [const { Reach { squares: [0; 16], blocks: [0; 16] } }; 5];
    let mut pair = 0;
    while pair < 16 {
        let (to_edge, row) = if pair < 8 { (pair, 0) } else { (15 - pair, 6) };
        let (side, corner) = (!(u16::MAX << NEAR), !(u16::MAX << NEAR.saturating_sub(to_edge)));
        let vertical = ((to_edge < NEAR) as u16) << (row + 1);
        (reaches[0].squares[pair], reaches[0].blocks[pair]) = (u16::MAX, 1 << 4 | vertical);
        (reaches[1].squares[pair], reaches[1].blocks[pair]) = (side, 1 << 3);
        (reaches[2].squares[pair], reaches[2].blocks[pair]) = (side.reverse_bits(), 1 << 5);
        (reaches[3].squares[pair], reaches[3].blocks[pair]) = (corner, 1 << row);
        (reaches[4].squares[pair], reaches[4].blocks[pair]) = (corner.reverse_bits(), 4 << row);
        pair += 1;
    }
    reaches
};

/// The even rows, then the odd rows. It fills one cache line.
#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Half([[u16; 16]; 2]);

/// The halves around one, which are read for their edges.
pub(super) struct Around<'a> {
    pub(super) above: &'a Half,
    pub(super) left: &'a Half,
    pub(super) centre: &'a Half,
    pub(super) right: &'a Half,
    pub(super) below: &'a Half,
}

pub(super) fn colour_of(at: Pos) -> usize {
    (at.row + at.col) % 2
}

/// Closes the gaps between bits 0, 2, 4 and so on. The odd bits must be clear.
pub(super) fn even_bits(row: u32) -> u16 {
    let steps = [(1, 0x3333_3333), (2, 0x0f0f_0f0f), (4, 0x00ff_00ff), (8, 0x0000_ffff)];
    steps.into_iter().fold(row, |row, (shift, mask)| (row | row >> shift) & mask) as u16
}

impl Half {
    pub(super) const EMPTY: Self = Self([[0; 16]; 2]);

    /// Both colours of the block of `plane` whose first cell is `corner`.
    #[inline(always)]
    pub(super) fn cut<S: Simd>(simd: S, planes: &Planes, plane: &[u64], corner: Pos) -> [Self; 2] {
        let mut rows = [[0; 16]; 2];
        let (first, stride) = (planes.index(corner), planes.stride());
        let height = SIDE.min(planes.rows - corner.row);
        for (pair, row) in (0..16).zip((0..height).step_by(2)) {
            let first = first + row * stride;
            // A row below the grid is beyond the plane, or in the clear bits that end it.
            (rows[0][pair], rows[1][pair]) =
                (window(plane, first) as u32, window(plane, first + stride) as u32);
        }
        let within = u32::MAX >> (SIDE - SIDE.min(planes.cols - corner.col));
        let even = u32x16::from_slice(simd, &rows[0]) & within;
        let odd = u32x16::from_slice(simd, &rows[1]) & within;
        let (even, odd) = (unshuffle(simd, even), unshuffle(simd, odd));
        [Self([even[0], odd[1]]), Self([even[1], odd[0]])]
    }

    /// The word and the bit of a cell of this colour.
    #[inline(always)]
    pub(super) fn place(&mut self, at: Pos) -> (&mut u16, u16) {
        (&mut self.0[at.row % 2][at.row % SIDE / 2], 1 << (at.col % SIDE / 2))
    }

    pub(super) fn contains(mut self, at: Pos) -> bool {
        let (word, bit) = self.place(at);
        *word & bit != 0
    }

    /// The cells, given the colour and the first cell of the block.
    pub(super) fn cells(self, colour: usize, corner: Pos) -> impl Iterator<Item = Pos> {
        (0..SIDE).flat_map(move |row| {
            ones_of(self.0[row % 2][row / 2].into()).map(move |bit| {
                Pos::new(corner.row + row, corner.col + 2 * bit + (row + colour) % 2)
            })
        })
    }

    #[inline(always)]
    pub(super) fn zip(mut self, other: &Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        let words = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        words.for_each(|(word, &other)| *word = combine(*word, other));
        self
    }

    #[inline(always)]
    pub(super) fn meets<S: Simd>(&self, simd: S, other: &Self) -> bool {
        let common =
            self.rows(simd, 0) & other.rows(simd, 0) | self.rows(simd, 1) & other.rows(simd, 1);
        !common.simd_eq(0).all_true()
    }

    #[inline(always)]
    pub(super) fn count<S: Simd>(&self, simd: S) -> usize {
        let words: &[u64; 8] = bytemuck::cast_ref(self);
        u64x8::from_slice(simd, words).count_ones().reduce_sum() as usize
    }

    /// For the three blocks above, beside and below: a bit for each that a cell can reach within
    /// [`PERIOD`] steps, the leftmost first.
    #[inline(always)]
    pub(super) fn nears<S: Simd>(&self, simd: S) -> [u64; 3] {
        let squares = self.rows(simd, 0) | self.rows(simd, 1);
        let mut blocks = u16x16::splat(simd, 0);
        // Where LLVM knows the numbers, it takes the vectors apart.
        for reach in black_box(&REACHES) {
            let is_empty = (squares & u16x16::from_slice(simd, &reach.squares)).simd_eq(0);
            blocks = is_empty.select(blocks, blocks | u16x16::from_slice(simd, &reach.blocks));
        }
        let all = blocks.to_array().into_iter().fold(0, |all, blocks| all | blocks);
        let all = u64::from(all);
        [all & 7, all >> 3 & 7, all >> 6]
    }

    /// Takes the neighbours of a front of colour `FROM` out of `free`, and returns them.
    #[inline(always)]
    pub(super) fn step<S: Simd, const FROM: usize>(
        simd: S,
        front: &Around<'_>,
        free: &mut Self,
    ) -> Self {
        let (even, odd) = (front.centre.rows(simd, 0), front.centre.rows(simd, 1));
        let (beside_even, beside_odd) = if FROM == 0 {
            (even >> 1 | front.right.rows(simd, 0) << 15, odd << 1 | front.left.rows(simd, 1) >> 15)
        } else {
            (even << 1 | front.left.rows(simd, 0) >> 15, odd >> 1 | front.right.rows(simd, 1) << 15)
        };
        let from_above = front.above.rows(simd, 1).slide::<15>(odd);
        let from_below = even.slide::<1>(front.below.rows(simd, 0));
        let (free_even, free_odd) = (free.rows(simd, 0), free.rows(simd, 1));
        let new_even = (even | odd | beside_even | from_above) & free_even;
        let new_odd = (even | odd | beside_odd | from_below) & free_odd;
        *free = Self([(free_even ^ new_even).to_array(), (free_odd ^ new_odd).to_array()]);
        Self([new_even.to_array(), new_odd.to_array()])
    }

    #[inline(always)]
    fn rows<S: Simd>(&self, simd: S, parity: usize) -> u16x16<S> {
        u16x16::from_slice(simd, &self.0[parity])
    }
}

/// The even bits of each row, and the odd bits.
#[inline(always)]
fn unshuffle<S: Simd>(simd: S, mut rows: u32x16<S>) -> [[u16; 16]; 2] {
    for (shift, mask) in [(1, 0x2222_2222), (2, 0x0c0c_0c0c), (4, 0x00f0_00f0), (8, 0x0000_ff00)] {
        let swapped = (rows ^ rows >> shift) & mask;
        rows = rows ^ swapped ^ swapped << shift;
    }
    let (first, second) = simd.split_u32x16(rows);
    let (low, high) = first.bitcast::<u16x16<S>>().deinterleave(second.bitcast::<u16x16<S>>());
    if cfg!(target_endian = "little") { [low, high] } else { [high, low] }.map(SimdBase::to_array)
}
