//! A grid of up to 128 bits is one number, and a minute is four shifts of it.
//!
//! ```text
//! next = (set | set << 1 | set >> 1 | set << stride | set >> stride) & open
//! ```
//!
//! The clear bit after each row stops a sideways step from wrapping. The hazard spreads first and
//! takes its cells away from the walker, so a tie loses. There is nothing to set up, which is all
//! that counts at this size.

use super::ends::shelter;
use crate::planes::{Mark, Planes};
use crate::{Goal, Rules};

const BITS: usize = u128::BITS as usize;

/// By stride, the first cell of every row.
static FIRST_COLUMNS: [u128; BITS] = {
    let mut columns = [0; BITS];
    let mut slot = BITS;
    while slot < BITS * BITS {
        let (stride, cell) = (slot / BITS, slot % BITS);
        columns[stride] |= ((cell % stride == 0) as u128) << cell;
        slot += 1;
    }
    columns
};

#[inline]
pub(super) fn accepts(planes: &Planes) -> bool {
    planes.rows * planes.stride() < BITS
}

#[inline]
pub(super) fn minutes(planes: &Planes, rules: Rules) -> Option<u32> {
    let stride = planes.stride();
    let number =
        |plane: &[u64]| u128::from(plane[0]) | u128::from(*plane.get(1).unwrap_or(&0)) << 64;
    let cell = |at| 1u128 << planes.index(at);
    let around = |set: u128| set << 1 | set >> 1 | set << stride | set >> stride;
    let (marks, mut walker) = (number(&planes.marks), cell(planes.start));
    let mut free = number(&planes.open) & !walker;
    let mut minute = rules.exit_minutes();

    let ends = if rules.goal() != Goal::ReachCell {
        let inner_rows = ((1 << ((planes.rows - 1) * stride)) - 1) >> stride << stride;
        let first_column = FIRST_COLUMNS[stride % BITS];
        !inner_rows | first_column | first_column >> 2
    } else if let Some(goal) = shelter(planes, rules) {
        free &= !cell(goal);
        minute += 1;
        around(cell(goal))
    } else {
        planes.goal.map_or(0, cell)
    };

    if planes.mark == Mark::Hazard {
        let mut hazard = marks;
        free &= !hazard;
        while walker & ends == 0 && walker != 0 {
            hazard = around(hazard) & free;
            free &= !hazard;
            walker = around(walker) & free;
            free &= !walker;
            minute += 1;
        }
        return (walker != 0).then_some(minute);
    }

    let free_jumps = rules.jump_minutes() == 0;
    while walker != 0 {
        let landed = linked(planes, marks, walker & marks) & free;
        walker |= if free_jumps { landed } else { 0 };
        if walker & ends != 0 {
            return Some(minute);
        }
        free &= !walker;
        walker = (around(walker) | landed) & free;
        free &= !walker;
        minute += 1;
    }
    None
}

/// The portals that share a letter with one of `entered`.
#[inline(always)]
fn linked(planes: &Planes, portals: u128, entered: u128) -> u128 {
    if planes.letters.is_empty() {
        return if entered == 0 { 0 } else { portals };
    }
    let (mut linked, mut entered) = (0, entered);
    while entered != 0 {
        let letter = planes.letter(entered.trailing_zeros() as usize);
        let same = (0..).zip(&planes.letters).map(|(cell, &it)| u128::from(it == letter) << cell);
        linked |= same.fold(0, |all, cell| all | cell) & portals;
        entered &= !linked;
    }
    linked
}
