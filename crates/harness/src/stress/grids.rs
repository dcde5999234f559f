//! The grids to try. Each depends only on the seed and on its place in its stream.

use std::cmp::Reverse;
use std::sync::OnceLock;

use gridescape_core::Grid;
use gridescape_gen::{Generator, Shape};
use gridescape_io::Judge;
use rand::RngExt;
use rayon::prelude::*;

use super::large::without_marks;
use crate::catalogue::{Board, Variant, variants};
use crate::judging::any_route;
use crate::sample::{self, Random, pick};

/// The probes are chosen from this many grids.
const POOL: u64 = 1000;
/// The most grids drawn in search of one that defeats a given wrong solver.
const DRAWS: usize = 300;
/// The longest side of a middle-sized grid, unless it is a thin strip.
const MIDDLE_SIDE: usize = 300;

/// Separate supplies of random numbers.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Pool,
    Small,
    Middle,
    Full,
    Tiny,
    Confirming,
    Square,
    Oblong,
}

pub(super) struct Grids {
    judge: &'static Judge,
    seed: u64,
    pub(super) variants: Vec<Variant>,
    probes: OnceLock<Vec<Grid>>,
}

impl Grids {
    pub(super) fn new(judge: &'static Judge, seed: u64) -> Self {
        Self { judge, seed, variants: variants(judge.family), probes: OnceLock::new() }
    }

    pub(super) fn random(&self, stream: Stream, index: u64) -> Random {
        sample::random(self.seed, (stream as u64) << 56 | index)
    }

    /// A few small grids that together defeat the wrong solvers twice over, the strongest first.
    /// They matter most where each grid costs a start of Java.
    pub(super) fn probes(&self) -> &[Grid] {
        self.probes.get_or_init(|| {
            let victims_of = |index: u64| {
                let side = 4 + index as usize % 2;
                let grid = self.up_to(side, &mut self.random(Stream::Pool, index));
                let board = Board::new(&grid, self.judge.rules());
                let right = board.minutes();
                let falls =
                    |v: &Variant| v.is_wrong(v.answer(&board), right, any_route(self.judge));
                (grid, (0..self.variants.len()).filter(|&v| falls(&self.variants[v])).collect())
            };
            let mut pool: Vec<(Grid, Vec<usize>)> =
                (0..POOL).into_par_iter().map(victims_of).collect();
            let (mut wanted, mut probes) = (vec![2_usize; self.variants.len()], Vec::new());
            loop {
                let gain = |victims: &[usize]| victims.iter().map(|&v| wanted[v]).sum::<usize>();
                let best = (0..pool.len())
                    .max_by_key(|&i| (gain(&pool[i].1), Reverse(pool[i].0.area())))
                    .filter(|&best| gain(&pool[best].1) > 0);
                let Some((grid, victims)) = best.map(|best| pool.swap_remove(best)) else {
                    return probes;
                };
                victims.iter().for_each(|&v| wanted[v] = wanted[v].saturating_sub(1));
                probes.push(grid);
            }
        })
    }

    pub(super) fn up_to(&self, side: usize, random: &mut Random) -> Grid {
        sample::up_to(self.judge.family, side, random)
    }

    /// A grid with sides of at most 12, and mostly of at most 6.
    pub(super) fn small(&self, random: &mut Random) -> Grid {
        match random.random_range(0..16) {
            0 | 1 => {
                self.shaped(None, random.random_range(3..=12), random.random_range(3..=12), random)
            }
            2 | 3 => self.up_to(8, random),
            other => self.up_to(3 + other / 4, random),
        }
    }

    /// A small grid for a run of its own, which is too dear to waste on a dull one. Grids that
    /// defeat a known wrong solver are races and near misses, where unknown ones fail too.
    pub(super) fn choice(&self, random: &mut Random) -> Grid {
        if random.random_ratio(1, 3) {
            return self.small(random);
        }
        let variant = pick(random, &self.variants);
        let defeats = |grid: &Grid| variant.fails_on(grid, self.judge.family, false);
        (0..DRAWS).map(|_| self.small(random)).find(defeats).unwrap_or_else(|| self.small(random))
    }

    /// Each side has as many digits as any other, so that every threshold is soon passed.
    pub(super) fn middle(&self, random: &mut Random) -> Grid {
        let most = self.judge.max_side;
        let mut side = || {
            let bits = random.random_range(3..=MIDDLE_SIDE.min(most).ilog2());
            random.random_range(1 << bits..2 << bits).min(MIDDLE_SIDE).min(most)
        };
        let (rows, cols) = match (side(), side(), random.random_range(1..=5)) {
            (_, _, thin) if random.random_ratio(1, 8) => {
                pick(random, &[(thin, most), (most, thin)])
            }
            (rows, cols, _) => (rows, cols),
        };
        match random.random_range(0..8) {
            0 | 1 => sample::sized(self.judge.family, rows, cols, random),
            2 => without_marks(&self.shaped(None, rows, cols, random)),
            _ => self.shaped(None, rows, cols, random),
        }
    }

    /// The shapes in turn, with the judge's largest sides.
    pub(super) fn full(&self, index: u64) -> Grid {
        let shape = Shape::ALL[(self.seed.wrapping_add(index) % Shape::ALL.len() as u64) as usize];
        let side = self.judge.max_side;
        self.shaped(Some(shape), side, side, &mut self.random(Stream::Full, index))
    }

    fn shaped(&self, shape: Option<Shape>, rows: usize, cols: usize, random: &mut Random) -> Grid {
        let shape = shape.unwrap_or_else(|| pick(random, Shape::ALL));
        let generator = Generator::new(self.judge.family, random.random()).with_shape(shape);
        generator.with_size(rows, cols).expect("there is room for both ends").grid(0)
    }
}
