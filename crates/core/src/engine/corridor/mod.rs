//! Dijkstra's algorithm from junction to junction, for grids of long corridors.
//!
//! Nothing is decided inside a corridor, so only its ends need a time:
//!
//! ```text
//! F . . J . . . . #        F --3-- J --6-- * --2-- exit
//! # # # # # # # . #                        |
//! # . . . . . . . . .                      6-- dead end
//! ```
//!
//! The nodes are junctions, dead ends, the start, the ends, hazards and portals. Whoever gets to a
//! node first claims it, and the hazard wins a tie. A walker who would meet the hazard within a
//! corridor finds its far end claimed, since the hazard came from there. Each corridor is walked
//! at most once from each end.
//!
//! Wide passages are first made [`narrow`].
//!
//! A node costs as much as a few dozen cells, so the engine gives up where they are close together.
//! It does so too among many corridors that wind.

mod narrow;
mod walk;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fearless_simd::dispatch;
use rustc_hash::FxHashSet;

use self::walk::{Heading, Walk};
use super::ends::Ends;
use super::flood::Team;
use super::sides::{Sides, sweep};
use super::{Attempt, Engine, Tuning};
use crate::bits::{bit, exact_window, ones, set};
use crate::engine::EngineRules;
use crate::planes::{Mark, Planes};

/// What a node costs, in cells of the queue engine.
const NODE_COST: usize = 24;
const MANY_CORRIDORS: usize = 4;
/// The rows above and below the start that [`surrounds_start`] looks at.
const GLANCE: usize = 4;
/// Stands for the heading of one who did not walk in.
const NO_HEADING: Heading = 4;

/// The minute, who arrives, at which cell, and with what heading.
type Visit = (u32, Team, usize, Heading);

#[derive(Default)]
pub(super) struct Corridors {
    visits: BinaryHeap<Reverse<Visit>>,
    claimed: FxHashSet<usize>,
    shafts: Vec<u64>,
    /// The cells that are no nodes.
    plane: Vec<u64>,
    /// The open cells, where wide passages are worn down.
    narrowed: Vec<u64>,
}

/// Whether there are hardly any junctions near the start.
pub(super) fn surrounds_start(planes: &Planes) -> bool {
    let (start, stride) = (planes.start, planes.stride());
    let width = planes.cols.min(64);
    let col = start.col.saturating_sub(width / 2).min(planes.cols - width);
    let rows = start.row.saturating_sub(GLANCE)..planes.rows.min(start.row + GLANCE + 1);
    let junctions = rows.map(|row| {
        let first = row * stride + col;
        let junctions = Sides::at(&planes.open, stride, first).three_or_more();
        ((exact_window(&planes.open, first) & junctions) << (64 - width)).count_ones()
    });
    junctions.sum::<u32>() <= width as u32 / 32
}

/// What single steps cost, where `walked` of them have been needed for so many `minutes`. Along
/// one corridor they are cheap beside those of the queue engine. But that walks many side by side.
fn step_cost(steps: usize, walked: usize, minutes: u32) -> usize {
    if walked / MANY_CORRIDORS <= minutes as usize { 0 } else { 2 * steps }
}

/// Turns the special cells into the others that have just two open neighbours and no mark.
#[inline(always)]
fn keep_plain(planes: &Planes, open: &[u64], special: &mut [u64]) {
    sweep(open, &planes.marks, planes.stride(), special, |word, plain| {
        let nodes = word.sides.three_or_more() | word.special | *plain;
        *plain = word.open & word.sides.two_or_more() & !nodes;
    });
}

impl Corridors {
    pub(super) fn minutes(
        &mut self,
        planes: &Planes,
        rules: EngineRules,
        tuning: Tuning,
    ) -> Attempt {
        let ends = Ends::new(planes, rules);
        let mut budget = tuning.budget(Engine::Corridor, planes);
        let Self { visits, claimed, shafts, plane, narrowed } = self;
        visits.clear();
        claimed.clear();
        shafts.clear();
        // Each mark is a node, and may cost a scan of them all.
        ones(&planes.marks).try_for_each(|_| budget.book(NODE_COST / 4, 0))?;
        let start = planes.index(planes.start);
        ends.draw(plane, false);
        set(plane, start);
        if let Some(goal) = ends.shelter.map(|goal| planes.index(goal)) {
            set(plane, goal);
            claimed.insert(goal);
        }
        if planes.mark == Mark::Hazard {
            visits.extend(ones(&planes.marks).map(|at| Reverse((0, Team::Hazard, at, NO_HEADING))));
        }
        visits.push(Reverse((0, Team::Walker, start, NO_HEADING)));

        let (mut open, stride) = (&planes.open[..], planes.stride());
        if planes.cols >= tuning.least_worn_cols
            && !surrounds_start(planes)
            && dispatch!(tuning.level, _ => narrow::has_wide_passages(open, stride))
        {
            narrowed.clone_from(&planes.open);
            // The hazard cannot go round a corner by the shelter.
            if let Some(goal) = ends.shelter.map(|goal| planes.index(goal)) {
                narrowed[goal / 64] &= !(1 << (goal % 64));
            }
            plane.iter_mut().zip(&planes.marks).for_each(|(kept, marks)| *kept |= marks);
            dispatch!(tuning.level, _ => narrow::wear_down(narrowed, plane, stride));
            open = narrowed;
        }
        dispatch!(tuning.level, _ => keep_plain(planes, open, plane));
        let mut walk = Walk { planes, open, plain: plane, shafts };
        let (mut walkers, mut used) = (1, [false; 256]);
        let (mut walked, mut furthest) = (0, 0);
        while walkers > 0
            && let Some(Reverse((minute, team, cell, heading))) = visits.pop()
        {
            let is_walker = usize::from(team == Team::Walker);
            walkers -= is_walker;
            if !claimed.insert(cell) {
                continue;
            }
            if team == Team::Walker && ends.contains(cell) {
                return Ok(Some(minute + ends.minutes_left()));
            }
            let waiting = visits.len();
            if planes.mark == Mark::Portal
                && bit(&planes.marks, cell)
                && let letter = planes.letter(cell)
                && !std::mem::replace(&mut used[usize::from(letter)], true)
            {
                let linked = planes.lettered().filter(|portal| portal.1 == letter);
                let landing = minute + rules.jump_minutes();
                visits.extend(linked.map(|(at, _)| Reverse((landing, team, at, NO_HEADING))));
            }
            for onward in (0..4).filter(|&onward| onward ^ 2 != heading) {
                if bit(open, cell.wrapping_add(walk.offset(onward))) {
                    let end = walk.follow(cell, onward);
                    let steps = (end.steps - end.leapt) as usize;
                    (walked, furthest) = (walked + steps, furthest.max(minute + end.steps));
                    let cost = NODE_COST + step_cost(steps, walked, furthest);
                    budget.book(cost, end.steps as usize)?;
                    visits.push(Reverse((minute + end.steps, team, end.cell, end.heading)));
                }
            }
            walkers += is_walker * (visits.len() - waiting);
        }
        Ok(None)
    }
}
