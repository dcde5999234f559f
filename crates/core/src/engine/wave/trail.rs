//! Enough of the walker's times to find the way back: each cell's minute modulo 3.
//!
//! Neighbours that the walker has claimed are at most a minute apart, so that tells the one a
//! minute earlier from those at the same time or a minute later.

use super::half::{Half, colour_of};
use super::halves::Halves;
use super::lane::Lane;
use super::terrain::Terrain;
use crate::Pos;

#[derive(Default)]
pub(super) struct Trail {
    /// By minute modulo 3, then by colour.
    claimed: [[Halves; 2]; 3],
    /// The blocks that may hold cells.
    used: Vec<bool>,
}

impl Trail {
    pub(super) fn reset(&mut self, blocks: usize) {
        self.claimed.as_flattened_mut().iter_mut().for_each(|halves| halves.reserve(blocks));
        self.used.clear();
        self.used.resize(blocks, false);
    }

    /// Records the front of a lane as claimed at `minute`.
    #[inline(always)]
    pub(super) fn record(&mut self, lane: &Lane, minute: u32) {
        for block in lane.listed.iter().map(|&block| block as usize) {
            if !std::mem::replace(&mut self.used[block], true) {
                self.claimed.as_flattened_mut().iter_mut().for_each(|all| all[block] = Half::EMPTY);
            }
            let claimed = &mut self.claimed[minute as usize % 3][lane.colour][block];
            *claimed = claimed.zip(&lane.front[lane.colour][block], |a, b| a | b);
        }
    }

    /// Whether the walker claimed `at` at `minute`, or a multiple of 3 minutes from it.
    pub(super) fn holds(&self, terrain: &Terrain, at: Pos, minute: u32) -> bool {
        let block = terrain.block_of(at);
        self.used[block] && self.claimed[minute as usize % 3][colour_of(at)][block].contains(at)
    }
}
