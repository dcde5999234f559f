//! Breadth-first search one cell at a time, for any rules. It is the engine that finds routes.
//!
//! Each minute the hazard, and then the walker, claims the unclaimed neighbours of the cells that
//! it claimed the minute before. Moving the hazard first makes a tie lose. The hazard need not
//! enter the walker's cells: whatever lies beyond one of them, the walker is there first too.
//! The portals of a letter are all claimed when the walker first stands on one. So every cell is
//! claimed at most once, and the time is linear.

use std::mem::swap;

use crate::planes::{Mark, Planes, ones};
use crate::route::Move;
use crate::{Goal, Grid, Route, Rules};

// A cell's byte holds these flags and, in its low bits, how the walker came there.
const FREE: u8 = 0x80;
const END: u8 = 0x40;
const PORTAL: u8 = 0x20;
const CAME_BY: u8 = 0x07;
/// The four directions of [`steps`], and [`JUMP`].
const MOVES: [Move; 5] = [Move::Up, Move::Down, Move::Left, Move::Right, Move::Jump];
const JUMP: u8 = 4;

#[derive(Default)]
pub(crate) struct Queue {
    /// The grid's own layout with one blocked row above it and one below.
    cells: Vec<u8>,
    walker: Vec<u32>,
    hazard: Vec<u32>,
    next: Vec<u32>,
    /// By letter.
    networks: Vec<Network>,
}

/// The portals that share a letter.
#[derive(Default)]
struct Network {
    unclaimed: Vec<u32>,
    entered_at: u32,
}

impl Queue {
    pub(crate) fn minutes(&mut self, grid: &Grid, rules: Rules) -> Option<u32> {
        self.search(grid.planes(), rules).map(|(minutes, _)| minutes)
    }

    pub(crate) fn route(&mut self, grid: &Grid, rules: Rules) -> Option<Route> {
        let planes = grid.planes();
        let (minutes, mut at) = self.search(planes, rules)?;
        let stride = planes.stride();
        let (mut moves, mut landings) = (Vec::with_capacity(minutes as usize), Vec::new());
        while at as usize != planes.index(planes.start) + stride {
            let came_by = usize::from(self.cells[at as usize] & CAME_BY);
            moves.push(MOVES[came_by]);
            at = if MOVES[came_by] == Move::Jump {
                let index = at as usize - stride;
                landings.push(planes.pos(index));
                self.networks[usize::from(planes.letter(index))].entered_at
            } else {
                at.wrapping_sub(steps(planes)[came_by])
            };
        }
        moves.reverse();
        landings.reverse();
        Some(Route { minutes, start: planes.start, moves, landings })
    }

    /// The answer, and the last cell of the route.
    fn search(&mut self, planes: &Planes, rules: Rules) -> Option<(u32, u32)> {
        self.load(planes, rules);
        let steps = steps(planes);
        let hazard_stops_at = if rules.goal_is_sheltered() { FREE | END } else { FREE };
        let mut flags_met = END | PORTAL;
        let mut minute = 0;
        while !self.walker.is_empty() {
            // Slow jumps land in `next`, where the walker's steps join them.
            if flags_met & PORTAL != 0 {
                flags_met |= self.jump(planes, rules);
            }
            if flags_met & END != 0
                && let Some(&end) =
                    self.walker.iter().find(|&&at| self.cells[at as usize] & END != 0)
            {
                return Some((minute + rules.exit_minutes(), end));
            }
            let cells = &mut self.cells[..];
            if !self.hazard.is_empty() {
                advance(cells, steps, hazard_stops_at, &mut self.hazard, &mut self.next);
            }
            flags_met = if self.next.is_empty() { 0 } else { END };
            flags_met |= advance(cells, steps, FREE, &mut self.walker, &mut self.next);
            minute += 1;
        }
        None
    }

    /// Uses every portal that the walker stands on. Returns the flags of the cells landed on.
    fn jump(&mut self, planes: &Planes, rules: Rules) -> u8 {
        let mut flags_met = 0;
        for slot in 0..self.walker.len() {
            let at = self.walker[slot];
            if self.cells[at as usize] & PORTAL == 0 {
                continue;
            }
            let letter = planes.letter(at as usize - planes.stride());
            let network = &mut self.networks[usize::from(letter)];
            if !network.unclaimed.is_empty() {
                network.entered_at = at;
            }
            let landed = if rules.jump_minutes() == 0 { &mut self.walker } else { &mut self.next };
            for portal in network.unclaimed.drain(..) {
                let cell = &mut self.cells[portal as usize];
                if *cell & FREE != 0 {
                    flags_met |= *cell;
                    *cell = *cell & END | JUMP;
                    landed.push(portal);
                }
            }
        }
        flags_met
    }

    fn load(&mut self, planes: &Planes, rules: Rules) {
        let stride = planes.stride();
        self.cells.clear();
        self.cells.resize(stride, 0);
        for byte in planes.open.iter().flat_map(|word| word.to_le_bytes()) {
            self.cells.extend_from_slice(&FREE_BYTES[usize::from(byte)]);
        }
        self.cells.resize((planes.rows + 2) * stride, 0);
        let grid = &mut self.cells[stride..];

        match rules.goal() {
            Goal::ReachCell => planes.goal.into_iter().for_each(|at| grid[planes.index(at)] |= END),
            Goal::LeaveGrid | Goal::StandOnBorder => {
                let bottom = (planes.rows - 1) * stride;
                let across = (0..planes.cols).flat_map(|col| [col, bottom + col]);
                let down = (0..=bottom).step_by(stride).flat_map(|at| [at, at + planes.cols - 1]);
                across.chain(down).for_each(|index| grid[index] |= END);
            }
        }

        self.hazard.clear();
        self.networks.iter_mut().for_each(|network| network.unclaimed.clear());
        for index in ones(&planes.marks) {
            let at = (index + stride) as u32;
            if planes.mark == Mark::Hazard {
                grid[index] &= !FREE;
                self.hazard.push(at);
            } else {
                let letter = usize::from(planes.letter(index));
                if self.networks.len() <= letter {
                    self.networks.resize_with(letter + 1, Network::default);
                }
                grid[index] |= PORTAL;
                self.networks[letter].unclaimed.push(at);
            }
        }

        let start = planes.index(planes.start);
        grid[start] &= !FREE;
        self.walker.clear();
        self.walker.push((start + stride) as u32);
        self.next.clear();
    }
}

/// Up, down, left and right, as wrapping offsets.
fn steps(planes: &Planes) -> [u32; 4] {
    let stride = planes.stride() as u32;
    [stride.wrapping_neg(), stride, u32::MAX, 1]
}

/// Moves `wave` on by a minute, into cells whose `tested` flags are just [`FREE`]. Returns the
/// flags of the cells claimed, and leaves `next` empty.
#[inline(always)]
fn advance(
    cells: &mut [u8],
    steps: [u32; 4],
    tested: u8,
    wave: &mut Vec<u32>,
    next: &mut Vec<u32>,
) -> u8 {
    let mut flags_met = 0;
    for &at in wave.iter() {
        for (direction, step) in (0..).zip(steps) {
            let to = at.wrapping_add(step);
            let cell = &mut cells[to as usize];
            if *cell & tested == FREE {
                flags_met |= *cell;
                *cell = *cell & !FREE | direction;
                next.push(to);
            }
        }
    }
    wave.clear();
    swap(wave, next);
    flags_met
}

/// Eight bits of the open plane as eight cells.
const FREE_BYTES: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut slot = 0;
    while slot < 256 * 8 {
        table[slot / 8][slot % 8] = ((slot / 8) >> (slot % 8) & 1) as u8 * FREE;
        slot += 1;
    }
    table
};
