//! Breadth-first search with a byte for each cell. It takes any grid.
//!
//! It gets the grids whose fronts are a few scattered cells, as in a maze. There a cell of the
//! front nearly always has one free neighbour, but which one cannot be predicted. So the four
//! neighbours are added up to a number, and a table gives the move without a branch:
//!
//! ```text
//!   . 1 .
//!   4 @ 8     1, 2, 4 or 8: the cell moves on, in place
//!   . 2 .     anything else: a dead end or a junction, which edits the list
//! ```
//!
//! Every cell is claimed at most once, and its byte then says how it was entered.

use std::convert::Infallible;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64};

use super::Tuning;
use super::dead_ends::DeadEnds;
use super::ends::Ends;
use super::flood::{Flood, Map, Step, Team};
use crate::bits::{bit, ones_of, set};
use crate::{Grid, Rules};

const FREE: u8 = 0x01;
const TARGET: u8 = 0x80;
/// A claimed cell holds its index into [`steps`] here, above the bits that the sum uses.
const STEP_SHIFT: usize = 4;
const JUMPED: u8 = 4 << STEP_SHIFT;

#[derive(Default)]
pub(super) struct Queue {
    dead_ends: DeadEnds,
    /// The layout of the planes, after one row that is not free and before another.
    cells: Vec<u8>,
    /// Cells here are indices into the planes, and so those of the byte above them.
    hazard: Vec<u32>,
    walker: Vec<u32>,
}

impl Queue {
    /// Must come before a search of `grid`. Overwrites `scratch`.
    pub(super) fn prepare(
        &mut self,
        grid: &Grid,
        rules: Rules,
        scratch: &mut Vec<u64>,
        tuning: Tuning,
    ) {
        let planes = grid.planes();
        Ends::new(grid, rules).draw(scratch, true);
        set(scratch, planes.index(planes.start));
        self.dead_ends.fill(planes, scratch, tuning.level);
    }
}

impl Flood for Queue {
    type Refusal = Infallible;

    fn begin(&mut self, map: Map<'_>, tuning: Tuning) {
        let (open, stride) = (&self.dead_ends.open, map.planes.stride());
        let length = 64 * open.len() + 2 * stride;
        if self.cells.len() < length {
            self.cells = Vec::new();
            self.cells = vec![0; length];
        }
        let (above, rest) = self.cells[..length].split_at_mut(stride);
        let (grid, below) = rest.split_at_mut(64 * open.len());
        above.fill(0);
        below.fill(0);
        dispatch!(tuning.level, simd => {
            let (free, wall) = (u8x64::splat(simd, FREE), u8x64::splat(simd, 0));
            let words = open.iter().zip(map.targets);
            for (bytes, (&open, &targets)) in grid.as_chunks_mut::<64>().0.iter_mut().zip(words) {
                let mut cells = mask8x64::from_bitmask(simd, open).select(free, wall);
                if targets != 0 {
                    cells = mask8x64::from_bitmask(simd, targets).select(cells | TARGET, cells);
                }
                cells.store_slice(bytes);
            }
        });
        self.hazard.clear();
        self.walker.clear();
    }

    fn claim(&mut self, map: Map<'_>, cell: usize, team: Option<Team>) {
        let byte = &mut self.cells[cell + map.planes.stride()];
        if *byte & FREE == 0 {
            return;
        }
        *byte = JUMPED;
        match team {
            Some(Team::Hazard) => self.hazard.push(cell as u32),
            Some(Team::Walker) => self.walker.push(cell as u32),
            None => {}
        }
    }

    fn spread(&mut self, map: Map<'_>, most: u32) -> Result<(u32, Step), Infallible> {
        let mut ground = Ground::new(&mut self.cells, map.planes.stride());
        for minute in 1..=most {
            ground.advance(&mut self.hazard);
            if ground.advance(&mut self.walker) & TARGET != 0 {
                return Ok((minute, Step::Hit));
            }
            if self.walker.is_empty() {
                return Ok((minute, Step::Spent));
            }
        }
        Ok((most, Step::Moved))
    }

    fn front(&self, map: Map<'_>, only_targets: bool, cells: &mut Vec<usize>) {
        let front = self.walker.iter().map(|&cell| cell as usize);
        cells.extend(front.filter(|&cell| !only_targets || bit(map.targets, cell)));
    }

    #[inline]
    fn came_from(&self, map: Map<'_>, cell: usize, _: u32) -> Option<usize> {
        let stride = map.planes.stride();
        let step = usize::from(self.cells[cell + stride] >> STEP_SHIFT);
        Some(cell.wrapping_sub(*steps(stride).get(step)?))
    }
}

/// Up, down, left and right, as wrapping offsets.
fn steps(stride: usize) -> [usize; 4] {
    [stride.wrapping_neg(), stride, usize::MAX, 1]
}

struct Ground<'a> {
    cells: &'a mut [u8],
    stride: usize,
    /// For each sum of neighbours: the step if there is just one, or else 0; and its trail.
    only_way: [(u32, u8); 16],
}

impl<'a> Ground<'a> {
    fn new(cells: &'a mut [u8], stride: usize) -> Self {
        let mut only_way = [(0, 0); 16];
        for (direction, step) in steps(stride).into_iter().enumerate() {
            only_way[1 << direction] = (step as u32, (direction as u8) << STEP_SHIFT);
        }
        Self { cells, stride, only_way }
    }

    /// Moves `front` on by a minute. Returns the bytes that it claimed, ORed together.
    #[inline(always)]
    fn advance(&mut self, front: &mut Vec<u32>) -> u8 {
        let (cells, stride) = (&mut *self.cells, self.stride);
        let mut claimed = 0;
        // Backwards, so that what is pushed or swapped in from the end has already moved.
        let mut slot = front.len();
        while let Some(at) = front.get_mut(slot.wrapping_sub(1)) {
            slot -= 1;
            let byte = |offset: usize| usize::from(cells[*at as usize + offset]);
            let ways =
                (byte(0) + 2 * byte(2 * stride) + 4 * (byte(stride - 1) + 2 * byte(stride + 1)))
                    % 16;
            let mut enter = |from: u32, (step, trail): (u32, u8)| {
                let to = from.wrapping_add(step);
                claimed |= std::mem::replace(&mut cells[to as usize + stride], trail);
                to
            };
            if self.only_way[ways].0 != 0 {
                *at = enter(*at, self.only_way[ways]);
            } else {
                let from = front.swap_remove(slot);
                for direction in ones_of(ways as u64) {
                    front.push(enter(from, self.only_way[(1 << direction) % 16]));
                }
            }
        }
        claimed
    }
}
