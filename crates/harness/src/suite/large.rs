//! Full-size grids, each the worst case of some slow algorithm, small array or narrow number.

use gridescape_core::Grid;
use gridescape_gen::Shape;
use gridescape_io::Judge;
use rayon::prelude::*;

use super::Draft;
use super::sketch::{Side, Sketch};
use super::studio::{Studio, tied};
use crate::catalogue::Mistake;
use crate::judging::{MOST_FULL_GRIDS, most_cases};
use crate::sample;

/// Grids up to this size cost so few bytes that a file holds as many as it may.
const CHEAP_AREA: usize = 1 << 16;

/// A name, the side to face, and how to draw.
type Recipe = (&'static str, Side, fn(&Studio) -> Sketch);

/// For 16-bit distances, a small "infinity", recursion, and routes copied at every step.
const LONGEST: Recipe = ("longest-route", Side::Bottom, |s| s.framed(s.longest(Shape::Stairs)));
/// For cells marked too late, which makes the search take every shortest path.
const OPEN: Recipe = ("open-ground", Side::Right, |s| s.framed(s.with_race(s.open())));
/// For searches that cannot stop early.
const SEALED: Recipe = ("open-no-way-out", Side::Bottom, |s| s.framed(s.sealed()));
/// For small ring buffers, and queues whose front is slow to remove.
const FRONTIER: Recipe = ("widest-frontier", Side::Left, |s| s.framed(s.branching()));
/// For queues that cannot hold every hazard.
const CROWD: Recipe = ("crowd", Side::Bottom, |s| match s.family.has_goal() {
    true => s.framed(s.crowd_with_tie()),
    false => s.crowd_between_exits(),
});
const SPIRAL: Recipe = ("spiral", Side::Left, |s| s.framed(s.with_race(s.square(Shape::Spiral))));
/// For solutions that go over the whole grid once a minute.
const SNAKE: Recipe = ("snake", Side::Top, |s| s.framed(s.with_race(s.square(Shape::Snake))));
const MAZE: Recipe = ("wide-maze", Side::Right, |s| s.framed(s.with_race(s.tall(Shape::Braid))));
const ROCKS: Recipe = ("tall-rocks", Side::Top, |s| s.framed(s.with_race(s.tall(Shape::Rocks))));

const FOR_HAZARDS: &[Recipe] = &[
    LONGEST,
    OPEN,
    SNAKE,
    CROWD,
    ("snake-tied", Side::Top, |s| s.framed(s.long_tie())),
    SPIRAL,
    SEALED,
    FRONTIER,
    ("hazards-in-ranks", Side::Bottom, |s| s.framed(s.ranks())),
    ("open-border", Side::Bottom, Studio::open_border),
    ("tall-rocks-tied", Side::Top, |s| s.framed(tied(s.tall(Shape::Rocks)))),
    MAZE,
];
/// Fewer, since these grids may be four times as large.
const FOR_PORTALS: &[Recipe] = &[
    LONGEST,
    OPEN,
    SNAKE,
    ("one-letter", Side::Bottom, |s| s.framed(s.portal_flood(1))),
    SEALED,
    ("portal-crowd", Side::Right, |s| s.framed(s.portal_flood(s.family.portal_letters()))),
    ROCKS,
    MAZE,
];
const FOR_WALLS: &[Recipe] = &[LONGEST, OPEN, SNAKE, SPIRAL, SEALED, FRONTIER, ROCKS, MAZE];

/// A tree with the widest frontier. Among portals, a crowd of them makes a wider one.
pub(crate) fn widest_frontier(judge: &Judge) -> Option<Grid> {
    (judge.family.portal_letters() == 0).then(|| draw(&FRONTIER, judge, 0, 0))
}

/// Hazards on nearly every cell, where there are any.
pub(crate) fn fullest_crowd(judge: &Judge) -> Option<Grid> {
    judge.family.has_hazards().then(|| draw(&CROWD, judge, 0, 0))
}

/// Each `copy` has other terrain, and faces another side.
fn draw(&(_, side, sketch): &Recipe, judge: &Judge, seed: u64, copy: usize) -> Grid {
    let studio = Studio::new(judge.family, judge.max_side, seed.wrapping_add(copy as u64));
    sketch(&studio).facing(Side::ALL[(side as usize + copy) % 4], judge.family).grid(judge.family)
}

/// The large tests of a judge, before they are drawn.
pub(super) struct Recipes {
    judge: &'static Judge,
    seed: u64,
    list: &'static [Recipe],
}

impl Recipes {
    pub(super) fn new(judge: &'static Judge, seed: u64) -> Self {
        let list = match judge.family {
            family if family.has_hazards() => FOR_HAZARDS,
            family if family.portal_letters() > 0 => FOR_PORTALS,
            _ => FOR_WALLS,
        };
        Self { judge, seed, list }
    }

    pub(super) fn count(&self) -> usize {
        self.list.len() + usize::from(self.judge.has_case_count())
    }

    pub(super) fn drafts(&self) -> Vec<Draft> {
        let repeats = self.judge.has_case_count() && self.judge.max_side.pow(2) <= CHEAP_AREA;
        let copies = if repeats { MOST_FULL_GRIDS } else { 1 };
        let draft = |recipe: &Recipe| {
            let grids = (0..copies).map(|copy| draw(recipe, self.judge, self.seed, copy));
            Draft::new(recipe.0, Vec::from_iter(grids))
        };
        let mut drafts: Vec<Draft> = self.list.par_iter().map(draft).collect();
        drafts[0].aims.push(Mistake::LargeInput);
        if self.judge.has_case_count() {
            drafts.push(self.large_among_small(&drafts));
        }
        drafts
    }

    /// Each full-size grid leaves its traces all around the small ones that follow it.
    fn large_among_small(&self, large: &[Draft]) -> Draft {
        let large = &large[..MOST_FULL_GRIDS - 1];
        let each = most_cases(self.judge) / large.len();
        let mut random = sample::random(self.seed, 0);
        let mut cases = Vec::new();
        for draft in large {
            cases.push(draft.cases[0].clone());
            cases.extend((1..each).map(|_| sample::up_to(self.judge.family, 9, &mut random)));
        }
        Draft::new("large-among-small", cases).aimed_at(Mistake::StaleState)
    }
}
