//! Breadth-first search a block of 32 by 32 cells at a time, for wide fronts.
//!
//! A minute on one block is some twenty vector instructions, however many of its cells move. Only
//! the blocks near the front are stepped, and their list is remade every few minutes:
//!
//! ```text
//! . . + # + . .      # holds part of the front
//! . + # # # + .      + is close enough to be entered before the next list
//! + # # . # # +      . costs nothing
//! ```
//!
//! Each cell of the new front is free and has a neighbour in the old one, and no other cell is
//! claimed: this is the plain search, with its cells in another order. A front is stored on one
//! colour of the chessboard (see [`half`]), so hazards or portals on both colours make two lanes.
//!
//! A block pays if it moves a cell or so a minute. In corridors it does not, and the engine gives
//! up, which also bounds its work by a multiple of the cells claimed.

mod block_set;
mod half;
mod halves;
mod lane;
mod terrain;
mod trail;

use fearless_simd::{Level, Simd, dispatch};

use self::half::{PERIOD, SIDE, colour_of, even_bits};
use self::lane::Lane;
use self::terrain::Terrain;
use self::trail::Trail;
use super::flood::{Flood, Map, Step, Team, Trailed};
use super::{Budget, GaveUp, Tuning};
use crate::Pos;
use crate::planes::Planes;

/// What a minute costs a lane beyond its blocks, each of which costs about one cell.
const LANE_COST: usize = 2;
/// The same after [`YOUTH`] minutes. A front that is still small by then is better off in a window.
const LATE_LANE_COST: usize = 16;
const YOUTH: u32 = 512;
/// The lanes before this one are the hazard's.
const FIRST_WALKER: usize = 2;
/// Blocks are allowed this many times the cells of the grid, or [`SMALL_BLOCKS`]. Only those near a
/// front take memory.
const MOST_PADDING: usize = 12;
const SMALL_BLOCKS: usize = 1 << 17;

pub(super) struct Wave {
    terrain: Terrain,
    /// Two for the hazard, then two for the walker.
    lanes: [Lane; 4],
    trail: Trail,
    minute: u32,
    level: Level,
    pub(super) budget: Budget,
}

/// Not a grid so thin that its blocks would be mostly padding.
pub(super) fn accepts(planes: &Planes) -> bool {
    let allowed = planes.rows * planes.cols / (SIDE * SIDE) * MOST_PADDING;
    terrain::blocks(planes) <= allowed.max(SMALL_BLOCKS)
}

impl Default for Wave {
    fn default() -> Self {
        let (terrain, lanes, trail, budget) = Default::default();
        Self { terrain, lanes, trail, minute: 0, level: Level::baseline(), budget }
    }
}

impl Wave {
    /// The minutes since [`Flood::begin`].
    pub(super) fn minute(&self) -> u32 {
        self.minute
    }

    pub(super) fn front_of(&self, map: Map<'_>, team: Team) -> Vec<usize> {
        let mut cells = Vec::new();
        self.add_front(map, team, false, &mut cells);
        cells
    }

    /// True of every claimed cell, and of no free one.
    pub(super) fn is_closed(&self, at: Pos) -> bool {
        let block = self.terrain.block_of(at);
        self.terrain.loaded.contains(block) && !self.terrain.free[colour_of(at)][block].contains(at)
    }

    fn add_front(&self, map: Map<'_>, team: Team, only_targets: bool, cells: &mut Vec<usize>) {
        for lane in &self.lanes[2 * team as usize..][..2] {
            for &block in if only_targets { &lane.watched } else { &lane.listed } {
                let mut half = lane.front[lane.colour][block as usize];
                if only_targets {
                    half =
                        half.zip(&self.terrain.targets[lane.colour][block as usize], |a, b| a & b);
                }
                if half != half::Half::EMPTY {
                    let found = half.cells(lane.colour, self.terrain.corner(block));
                    found.for_each(|at| cells.push(map.planes.index(at)));
                }
            }
        }
    }

    /// Each bit of `cells` stands for a cell of one block: `at`, and every second to its right.
    #[inline(always)]
    fn claim_alternate(&mut self, map: Map<'_>, at: Pos, cells: u16, team: Option<Team>) {
        let (block, colour) = (self.terrain.block_of(at), colour_of(at));
        if !self.terrain.loaded.contains(block) {
            dispatch!(self.level, simd => self.terrain.load(simd, map, block));
        }
        let (free, bit) = self.terrain.free[colour][block].place(at);
        let claimed = *free & cells << bit.trailing_zeros();
        *free ^= claimed;
        if let Some(team) = team.filter(|_| claimed != 0) {
            let first = 2 * team as usize;
            let lane = first + usize::from(self.lanes[first].colour != colour);
            *self.lanes[lane].open(&self.terrain, block).place(at).0 |= claimed;
        }
    }

    #[inline(always)]
    fn spread_with<S: Simd>(
        &mut self,
        simd: S,
        map: Map<'_>,
        most: u32,
    ) -> Result<(u32, Step), GaveUp> {
        let mut passed = 0;
        while passed < most {
            let mut minutes = most - passed;
            for lane in &mut self.lanes {
                if lane.valid_for == 0 && !lane.listed.is_empty() {
                    let cells = lane.relist(simd, &mut self.terrain, map);
                    let lane_cost = if self.minute < YOUTH { LANE_COST } else { LATE_LANE_COST };
                    let cost = (lane.listed.len() + lane_cost) * PERIOD as usize + lane.span.len();
                    self.budget.book(cost, cells * PERIOD as usize)?;
                }
                if !lane.listed.is_empty() {
                    minutes = minutes.min(lane.valid_for);
                }
            }
            let walkers = &self.lanes[FIRST_WALKER..];
            if walkers.iter().all(|lane| lane.listed.is_empty()) {
                // The minute still passes, for a walker who is in the middle of a jump.
                self.play(simd, map, 1);
                return Ok((passed + 1, Step::Spent));
            }
            // Lanes that can meet neither each other nor a target need not keep in step.
            let is_uneventful = !map.with_trail
                && walkers.iter().all(|lane| lane.watched.is_empty())
                && !self.have_lanes_met();
            let at_once = if is_uneventful { minutes } else { 1 };
            let end = passed + minutes;
            while passed < end {
                passed += at_once;
                if self.play(simd, map, at_once) {
                    return Ok((passed, Step::Hit));
                }
            }
        }
        Ok((most, Step::Moved))
    }

    #[inline(always)]
    fn have_lanes_met(&self) -> bool {
        let mut lanes = self.lanes.iter().enumerate();
        lanes.any(|(number, lane)| self.lanes[..number].iter().any(|other| lane.meets(other)))
    }

    /// Moves each lane in turn by `minutes`. Returns whether the walker then stands on a target.
    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, map: Map<'_>, minutes: u32) -> bool {
        let mut hit = false;
        for (number, lane) in self.lanes.iter_mut().enumerate() {
            let is_walker = number >= FIRST_WALKER;
            let moves = !lane.listed.is_empty();
            if moves && is_walker && map.with_trail {
                debug_assert_eq!(minutes, 1, "the trail needs every minute");
                self.trail.record(lane, self.minute);
            }
            if moves {
                lane.step(simd, &mut self.terrain, minutes);
            }
            lane.colour ^= minutes as usize % 2;
            if moves && is_walker {
                hit |= lane.hits(simd, &self.terrain);
            }
        }
        self.minute += minutes;
        hit
    }
}

impl Flood for Wave {
    type Refusal = GaveUp;

    fn begin(&mut self, map: Map<'_>, tuning: Tuning) {
        (self.level, self.minute) = (tuning.level, 0);
        self.terrain.reset(map.planes);
        if map.with_trail {
            self.trail.reset(self.terrain.blocks);
        }
        for (number, lane) in self.lanes.iter_mut().enumerate() {
            lane.reset(&self.terrain, number % 2);
        }
    }

    fn claim(&mut self, map: Map<'_>, cell: usize, team: Option<Team>) {
        self.claim_alternate(map, map.planes.pos(cell), 1, team);
    }

    fn claim_word(&mut self, map: Map<'_>, first: usize, mut cells: u64) {
        while cells != 0 {
            let offset = cells.trailing_zeros() as usize;
            let at = map.planes.pos(first + offset);
            let length = (SIDE - at.col % SIDE).min(map.planes.cols - at.col);
            // The cells of this colour in this row of this block.
            let alternate = (cells >> offset) as u32 & 0x5555_5555 & u32::MAX >> (SIDE - length);
            cells ^= u64::from(alternate) << offset;
            self.claim_alternate(map, at, even_bits(alternate), Some(Team::Walker));
        }
    }

    fn spread(&mut self, map: Map<'_>, most: u32) -> Result<(u32, Step), GaveUp> {
        dispatch!(self.level, simd => self.spread_with(simd, map, most))
    }

    fn front(&self, map: Map<'_>, only_targets: bool, cells: &mut Vec<usize>) {
        self.add_front(map, Team::Walker, only_targets, cells);
    }
}

impl Trailed for Wave {
    fn came_from(&self, map: Map<'_>, cell: usize, minute: u32) -> Option<usize> {
        let (planes, before) = (map.planes, minute.checked_sub(1)?);
        let Pos { row, col, .. } = planes.pos(cell);
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
            .into_iter()
            .filter(|&(row, col)| row < planes.rows && col < planes.cols)
            .map(|(row, col)| Pos::new(row, col))
            .find(|&from| self.trail.holds(&self.terrain, from, before))
            .map(|from| planes.index(from))
    }
}
