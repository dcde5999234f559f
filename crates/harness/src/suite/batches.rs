//! Files of many small grids: at random, and in orders that expose what a case leaves behind.

use std::cmp::Reverse;

use gridescape_core::{Cell, Family, Grid, Solver};
use gridescape_gen::Generator;
use gridescape_io::Judge;
use rand::RngExt;

use super::Draft;
use super::sketch::Sketch;
use crate::catalogue::Mistake;
use crate::judging::{most_cases, most_cells};
use crate::sample::{self, Random};

/// Keeps the random numbers apart from those of the other tests.
const STREAM: u64 = 1 << 32;
/// A kind that a size hardly allows gives way to any grid after so many draws.
const MOST_DRAWS: usize = 60;

/// What a grid is drawn for. Most random grids are decided within a step or two.
#[derive(Clone, Copy)]
enum Kind {
    Any,
    /// The hazards or portals change the answer, to a way out or to none.
    Decided {
        way_out: bool,
    },
    /// There are no hazards or portals, so any left from the case before are out of place.
    Bare {
        way_out: bool,
    },
    /// The search ends early, with hazards or portals still queued.
    CutShort,
}

const MIXED: &[Kind] = &[
    Kind::Decided { way_out: true },
    Kind::Any,
    Kind::Decided { way_out: false },
    Kind::Decided { way_out: true },
    Kind::Any,
];

const CONTRASTING: &[Kind] = &[
    Kind::CutShort,
    Kind::Bare { way_out: false },
    Kind::CutShort,
    Kind::Bare { way_out: true },
    Kind::Decided { way_out: false },
    Kind::Bare { way_out: true },
    Kind::Decided { way_out: true },
];

/// The most useful first.
pub(super) fn drafts(judge: &Judge, seed: u64) -> impl Iterator<Item = Draft> {
    let (family, count) = (judge.family, most_cases(judge));
    let mut random = sample::random(seed, STREAM);
    let mut draw = |kinds: &[Kind], grid: &dyn Fn(&mut Random) -> Grid| -> Vec<Grid> {
        let kinds = kinds.iter().cycle().take(count);
        kinds.map(|kind| kind.draw(family, || grid(&mut random))).collect()
    };
    let up_to = |side: usize| move |random: &mut Random| sample::up_to(family, side, random);
    let shapes = |side: usize| {
        let sides = 3..=side;
        let generator = Generator::new(family, seed).with_sides(sides.clone(), sides);
        let generator = generator.expect("the sides are small");
        move |random: &mut Random| generator.grid(random.random())
    };

    let roomy = (most_cells(judge) / count).isqrt().min(40);
    let mut shrinking = draw(MIXED, &up_to(14));
    shrinking.sort_by_key(|grid| Reverse(grid.area()));
    let mut growing = draw(MIXED, &up_to(14));
    growing.sort_by_key(Grid::area);
    let same_size = draw(CONTRASTING, &|random| sample::sized(family, 6, 7, random));
    let orders = [
        ("shrinking-cases", shrinking),
        ("same-size-cases", same_size),
        ("contrasting-cases", draw(CONTRASTING, &up_to(8))),
        ("growing-cases", growing),
    ];
    let batches = [
        ("random-up-to-4", draw(MIXED, &up_to(4))),
        ("random-up-to-6", draw(MIXED, &up_to(6))),
        ("small-shapes", draw(MIXED, &shapes(16))),
        ("random-up-to-10", draw(MIXED, &up_to(10))),
        ("larger-shapes", draw(&[Kind::Any], &shapes(roomy))),
    ];
    let orders = orders.map(|(name, cases)| Draft::new(name, cases).aimed_at(Mistake::StaleState));
    orders.into_iter().chain(batches.map(|(name, cases)| Draft::new(name, cases)))
}

impl Kind {
    fn draw(self, family: Family, mut next: impl FnMut() -> Grid) -> Grid {
        let mut solver = Solver::new();
        let mut minutes = |grid: &Grid| solver.minutes(grid, family.rules());
        let found = (0..MOST_DRAWS).find_map(|_| {
            let grid = if let Self::Bare { .. } = self { bare(&next(), family) } else { next() };
            let answer = minutes(&grid);
            let fits = match self {
                Self::Any => true,
                Self::Decided { way_out } => {
                    answer.is_some() == way_out && answer != minutes(&bare(&grid, family))
                }
                Self::Bare { way_out: true } => answer > Some(2),
                Self::Bare { way_out: false } => answer.is_none(),
                Self::CutShort => {
                    let marks = grid.hazards().count() + grid.portals().count();
                    marks >= 2 && answer.is_some_and(|minutes| minutes <= 3)
                }
            };
            fits.then_some(grid)
        });
        found.unwrap_or_else(next)
    }
}

/// With floor in place of every hazard and portal.
fn bare(grid: &Grid, family: Family) -> Grid {
    let mut sketch = Sketch::of(grid);
    let marks = grid.hazards().chain(grid.portals().map(|(at, _)| at));
    marks.for_each(|at| sketch[at] = Cell::Floor);
    sketch.grid(family)
}
