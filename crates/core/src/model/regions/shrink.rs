//! Wears a large grid down to one with far fewer runs, and counts the regions that vanish.
//!
//! A step is Levialdi's. A cell with none to its right and none below it goes. A gap is filled if
//! the three cells to its right and below it are there. No step joins or parts regions, and a
//! region vanishes only as one lone cell. Small regions, holes and dents are soon gone.
//!
//! ```text
//! 1 1 1 0 1      1 1 1 0 0      1 1 1 0 0
//! 1 0 1 0 0      1 1 1 0 0      1 1 0 0 0     and one lone cell
//! 1 1 1 0 0      1 1 0 0 0      1 0 0 0 0
//! ```

use crate::Size;
use crate::bits::exact_window;

/// A step works on so many words at a time.
const BLOCK: usize = 64;
/// The runs are counted after so many steps.
const STEPS_IN_A_ROUND: usize = 4;
/// A round costs about as much as joining one run for so many words.
const WORDS_FOR_A_RUN: usize = 4;

/// A plane of bits whose rows are whole words. A clear row comes before them, and clear words after.
pub(super) struct Shrunk {
    pub(super) cells: Vec<u64>,
    /// With the clear row, and without the clear bit that ends each row.
    pub(super) size: Size,
    /// The regions that are no longer in it.
    pub(super) vanished: u32,
}

/// `plane` has a clear bit after each row, and its cells are joined by the four moves. The result is
/// `None` where the work would not pay.
#[inline(always)]
pub(super) fn shrink(plane: &[u64], size: Size) -> Option<Shrunk> {
    let width = (size.cols + 1).div_ceil(64);
    let words = width * size.rows;
    if words < BLOCK || size.rows < 2 * STEPS_IN_A_ROUND || count_runs(plane) < 2 * words {
        return None;
    }
    let mut cells = distinct_rows(plane, size, width);
    let used = cells.len();
    cells.resize(used + spare_words(width), 0);

    let (mut vanished, mut runs) = (0, count_runs(&cells));
    loop {
        for _ in 0..STEPS_IN_A_ROUND {
            vanished += step(&mut cells, used, width);
        }
        let before = std::mem::replace(&mut runs, count_runs(&cells));
        if runs + used / WORDS_FOR_A_RUN >= before {
            return Some(Shrunk {
                cells,
                size: Size::flat(used / width, 64 * width - 1),
                vanished,
            });
        }
    }
}

/// How far a step reads past the last row.
const fn spare_words(width: usize) -> usize {
    BLOCK + 2 * width + 1
}

/// A run that goes on into the next word is counted again.
#[inline(always)]
fn count_runs(plane: &[u64]) -> usize {
    plane.iter().map(|word| (word & !(word << 1)).count_ones() as usize).sum()
}

/// A clear row, and then each row that differs from the one before it. The others change no region.
#[inline(always)]
fn distinct_rows(plane: &[u64], size: Size, width: usize) -> Vec<u64> {
    let mut cells = Vec::with_capacity((size.rows + 1) * width + spare_words(width));
    cells.resize(width, 0);
    for first in (0..size.rows).map(|row| row * (size.cols + 1)) {
        let end = cells.len();
        cells.extend((0..width).map(|word| exact_window(plane, first + 64 * word)));
        cells[end + width - 1] &= (1 << (size.cols % 64)) - 1;
        if cells[end - width..end] == cells[end..] {
            cells.truncate(end);
        }
    }
    cells
}

/// Returns the number of lone cells. A word depends only on later ones, so it is changed in place.
/// For the same reason, the lone cells are sought one row further down.
#[inline(always)]
fn step(cells: &mut [u64], used: usize, width: usize) -> u32 {
    let mut lone = 0;
    for first in (0..used).step_by(BLOCK) {
        let ahead = |words: usize| &cells[first + words..][..BLOCK];
        let (here, after_here) = (ahead(0), ahead(1));
        let (before_below, below, after_below) = (ahead(width - 1), ahead(width), ahead(width + 1));
        let two_below = ahead(2 * width);
        let mut new = [0; BLOCK];
        for word in 0..BLOCK {
            let (here, below) = (here[word], below[word]);
            let right = here >> 1 | after_here[word] << 63;
            let below_right = below >> 1 | after_below[word] << 63;
            let below_left = below << 1 | before_below[word] >> 63;
            new[word] = here & (right | below) | right & below & below_right;
            let alone = below & !(here | below_left | below_right | two_below[word]);
            lone += u64::from(alone.count_ones());
        }
        cells[first..][..BLOCK].copy_from_slice(&new);
    }
    lone as u32
}
