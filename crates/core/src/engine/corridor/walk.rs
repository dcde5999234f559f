//! Follows one corridor to its end, and crosses its straight parts a word at a time.

use crate::bits::{WINDOW, bit, window};
use crate::planes::Planes;

/// Rows are summed up in bands of this many, for the sake of upright corridors.
const BAND: usize = 16;
/// The columns that one word of a band stands for: a window, less a neighbour on each side.
const SHAFTS: usize = WINDOW - 2;
const WHOLE: u64 = (1 << WINDOW) - 1;
/// After so many steps in one direction, a leap is tried.
const RUN_UP: u32 = 3;

/// Up, right, down or left: turning is adding 1 or 3.
pub(super) type Heading = usize;

pub(super) struct Walk<'a> {
    pub(super) planes: &'a Planes,
    /// Cells at which a walk ends though the corridor goes on.
    pub(super) stops: &'a [u64],
    /// For each band, the columns that are a plain corridor all the way through it. Made when
    /// first wanted.
    pub(super) shafts: &'a mut Vec<u64>,
}

/// A walk that is under way, or over.
#[derive(Clone, Copy)]
pub(super) struct Walked {
    pub(super) cell: usize,
    pub(super) heading: Heading,
    pub(super) steps: u32,
}

impl Walk<'_> {
    /// The offset to the next cell, wrapping.
    #[inline(always)]
    pub(super) fn offset(&self, heading: Heading) -> usize {
        let stride = self.planes.stride();
        [stride.wrapping_neg(), 1, stride, usize::MAX][heading % 4]
    }

    /// Walks from `cell` into its open neighbour, and on to a stop, a junction or a dead end.
    pub(super) fn follow(&mut self, cell: usize, heading: Heading) -> Walked {
        let (open, stops) = (&self.planes.open[..], self.stops);
        let mut at = Walked { cell, heading, steps: 0 };
        let (mut ahead, mut right) = (self.offset(heading), self.offset(heading + 1));
        let mut straight = 0;
        loop {
            (at.cell, at.steps) = (at.cell.wrapping_add(ahead), at.steps + 1);
            if bit(stops, at.cell) {
                return at;
            }
            let is_open = |offset: usize| bit(open, at.cell.wrapping_add(offset));
            match (is_open(ahead), is_open(right), is_open(right.wrapping_neg())) {
                (true, false, false) if straight < RUN_UP => straight += 1,
                (true, false, false) => {
                    let leap = self.leap(at.cell, at.heading);
                    at.cell = at.cell.wrapping_add(ahead.wrapping_mul(leap));
                    at.steps += leap as u32;
                }
                (false, true, false) => {
                    (ahead, right, straight) = (right, ahead.wrapping_neg(), 0);
                    at.heading = (at.heading + 1) % 4;
                }
                (false, false, true) => {
                    (ahead, right, straight) = (right.wrapping_neg(), ahead, 0);
                    at.heading = (at.heading + 3) % 4;
                }
                _ => return at,
            }
        }
    }

    /// How many steps from `cell` pass only plain corridor, and end with an open cell ahead.
    #[inline(never)]
    fn leap(&mut self, cell: usize, heading: Heading) -> usize {
        let plain = if heading % 2 == 1 {
            self.plain_across(cell, heading == 1)
        } else {
            self.plain_upright(cell, heading == 2)
        };
        plain.saturating_sub(2)
    }

    /// The cells in a row from `cell` on that are open, are no stop, and have walls on both sides.
    fn plain_across(&self, cell: usize, rightward: bool) -> usize {
        let (open, stride) = (&self.planes.open[..], self.planes.stride());
        let mut length = 0;
        loop {
            let first =
                if rightward { cell + length } else { cell.wrapping_sub(length + WINDOW - 1) };
            let sides =
                window(open, first.wrapping_sub(stride)) | window(open, first.wrapping_add(stride));
            let plain = window(open, first) & !(sides | window(self.stops, first)) & WHOLE;
            if plain != WHOLE {
                let leftward = (plain << (64 - WINDOW)).leading_ones();
                return length + if rightward { plain.trailing_ones() } else { leftward } as usize;
            }
            length += WINDOW;
        }
    }

    /// The same in a column.
    fn plain_upright(&mut self, cell: usize, downward: bool) -> usize {
        let (planes, stops) = (self.planes, self.stops);
        let (at, offset) = (planes.pos(cell), self.offset(if downward { 2 } else { 0 }));
        let cells_from = |skipped: usize, most: usize| {
            let plain = (skipped..skipped + most).take_while(|&steps| {
                let cell = cell.wrapping_add(offset.wrapping_mul(steps));
                window(&planes.open, cell.wrapping_sub(1)) & 0b111 == 0b010 && !bit(stops, cell)
            });
            plain.count()
        };
        // A whole band is walked first, to make sure that the bands are worth summing up.
        let to_band = BAND + if downward { BAND - at.row % BAND } else { at.row % BAND + 1 };
        let mut length = cells_from(0, to_band);
        if length < to_band {
            return length;
        }
        if self.shafts.is_empty() {
            self.find_shafts();
        }
        let band_bits = 64 * planes.cols.div_ceil(SHAFTS);
        let band_step = if downward { band_bits } else { band_bits.wrapping_neg() };
        let own = at.row / BAND * band_bits + at.col / SHAFTS * 64 + at.col % SHAFTS;
        let mut shaft = own.wrapping_add(band_step).wrapping_add(band_step);
        while bit(self.shafts, shaft) {
            (length, shaft) = (length + BAND, shaft.wrapping_add(band_step));
        }
        length + cells_from(length, BAND)
    }

    fn find_shafts(&mut self) {
        let (planes, stride) = (self.planes, self.planes.stride());
        for top in (0..planes.rows).step_by(BAND) {
            self.shafts.extend((0..planes.cols).step_by(SHAFTS).map(|col| {
                let mut shafts = u64::MAX;
                for first in (top..top + BAND).map(|row| row * stride + col) {
                    let open = window(&planes.open, first.wrapping_sub(1));
                    shafts &= open >> 1 & !(open | open >> 2 | window(self.stops, first));
                    if shafts == 0 {
                        break;
                    }
                }
                shafts
            }));
        }
    }
}
