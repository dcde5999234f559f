//! The cases to try. Each depends only on the seed and on its place in its stream, and each is one
//! that the statement allows.

use std::cmp::Reverse;
use std::sync::OnceLock;

use gridescape_core::{Grid, Model, Size, Solver};
use gridescape_gen::Shape;
use gridescape_gen::parts::{
    Random, largest_size, nearest_size, pick, random, shaped_case, sized_case, small_case,
};
use rand::RngExt;
use rayon::prelude::*;

use crate::mistakes::{WrongSolver, wrong_solvers};

/// The probes are chosen from this many cases.
const PROBE_POOL: u64 = 600;
/// Each wrong solver loses on this many probes.
const DEFEATS_WANTED: usize = 2;
/// The most cases drawn in search of one that defeats a given wrong solver.
const MOST_DRAWS: usize = 100;
/// The longest side of a middle-sized grid, unless it is a thin strip.
const MIDDLE_SIDE: usize = 300;

/// Separate supplies of random numbers.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is named after its user")]
pub enum Stream {
    Probes,
    Small,
    Middle,
    MiddleWorst,
    Full,
    Tiny,
    Confirming,
    Square,
    NotSquare,
    Clues,
    Edits,
}

/// How to draw one case. Each size is the nearest that the bounds allow.
#[derive(Clone, Copy)]
pub(crate) enum CaseRecipe {
    UpTo(usize),
    Sized(Size),
    Shaped(Shape, Size),
    ShapesUpTo(usize),
}

impl CaseRecipe {
    /// A small case stands in where the promises cannot be kept at the size.
    pub(crate) fn draw(self, model: &Model, random: &mut Random) -> Grid {
        let case = match self {
            Self::UpTo(side) => return small_case(model, side, random),
            Self::Sized(size) => sized_case(model, nearest_size(model, size), random),
            Self::Shaped(shape, size) => {
                shaped_case(model, shape, nearest_size(model, size), random)
            }
            Self::ShapesUpTo(side) => {
                let layers = random.random_range(1..=3);
                let [rows, cols] = [(); 2].map(|()| random.random_range(3..=side.max(3)));
                let shape = pick(random, Shape::ALL);
                return Self::Shaped(shape, Size { layers, rows, cols }).draw(model, random);
            }
        };
        case.unwrap_or_else(|| small_case(model, 6, random))
    }
}

/// Cases for one problem.
pub struct Supply<'a> {
    /// The problem.
    pub model: &'a Model,
    /// Decides the cases.
    pub seed: u64,
    /// The known ways to get the problem wrong. There are none if its rules are not known.
    pub wrong_solvers: Vec<WrongSolver>,
    probes: OnceLock<Vec<Grid>>,
}

/// A case, and the indices of the wrong solvers that it defeats.
struct ProbeCandidate {
    case: Grid,
    defeated: Vec<usize>,
}

impl<'a> Supply<'a> {
    /// The generator must be able to keep the promises of `model`.
    pub fn new(model: &'a Model, seed: u64) -> Self {
        Self { model, seed, wrong_solvers: wrong_solvers(model), probes: OnceLock::new() }
    }

    /// The random numbers for item `index` of `stream`.
    pub fn random(&self, stream: Stream, index: u64) -> Random {
        random(self.seed, (stream as u64) << 56 | index)
    }

    /// A few small cases that together defeat the wrong solvers twice over, the strongest first.
    /// They matter most where each case costs a start of Java.
    pub fn probes(&self) -> &[Grid] {
        self.probes.get_or_init(|| {
            let pool = (0..PROBE_POOL).into_par_iter().map(|index| self.candidate(index));
            cover(pool.collect(), self.wrong_solvers.len())
        })
    }

    /// A case with sides of at most `side`, or the least that the bounds allow.
    pub fn up_to(&self, side: usize, random: &mut Random) -> Grid {
        small_case(self.model, side, random)
    }

    /// A case with sides of at most 12, and mostly of at most 6.
    pub fn small(&self, random: &mut Random) -> Grid {
        match random.random_range(0..16) {
            0 | 1 => CaseRecipe::ShapesUpTo(12).draw(self.model, random),
            2 | 3 => self.up_to(8, random),
            other => self.up_to(3 + other / 4, random),
        }
    }

    /// A small case for a run of its own, which costs too much to waste on a dull one. Cases that
    /// defeat a known wrong solver are races and near misses, where unknown ones fail too.
    pub fn sharp(&self, random: &mut Random) -> Grid {
        if self.wrong_solvers.is_empty() || random.random_ratio(1, 3) {
            return self.small(random);
        }
        let wrong_solver = &self.wrong_solvers[random.random_range(0..self.wrong_solvers.len())];
        let mut solver = Solver::new();
        for _ in 0..MOST_DRAWS {
            let case = self.small(random);
            if wrong_solver.fails_on(&case, &solver.answer(&case, &self.model.rules)) {
                return case;
            }
        }
        self.small(random)
    }

    /// A side has each number of bits equally often, so that every threshold is soon exceeded.
    pub fn middle(&self, random: &mut Random) -> Grid {
        let longest = self.model.bounds.longest_sides();
        let mut side = |most: usize| {
            let most = most.min(MIDDLE_SIDE);
            let bits = random.random_range(most.ilog2().min(3)..=most.ilog2());
            random.random_range(1 << bits..2 << bits).min(most)
        };
        let mut size = Size {
            layers: side(longest.layers),
            rows: side(longest.rows),
            cols: side(longest.cols),
        };
        let thin = random.random_range(1..=5);
        match random.random_range(0..16) {
            0 => size = Size { layers: 1, rows: thin, cols: longest.cols },
            1 => size = Size { layers: 1, rows: longest.rows, cols: thin },
            _ => size.layers = size.layers.min(MIDDLE_SIDE * MIDDLE_SIDE / (size.rows * size.cols)),
        }
        let recipe = match random.random_ratio(1, 4) {
            true => CaseRecipe::Sized(size),
            false => CaseRecipe::Shaped(pick(random, Shape::ALL), size),
        };
        recipe.draw(self.model, random)
    }

    /// The shapes in turn, at the largest size.
    pub fn full(&self, index: u64) -> Grid {
        let shape = Shape::ALL[(self.seed.wrapping_add(index) % Shape::ALL.len() as u64) as usize];
        let random = &mut self.random(Stream::Full, index);
        CaseRecipe::Shaped(shape, largest_size(self.model)).draw(self.model, random)
    }

    fn candidate(&self, index: u64) -> ProbeCandidate {
        let side = 4 + index as usize % 2;
        let case = self.up_to(side, &mut self.random(Stream::Probes, index));
        let right = Solver::new().answer(&case, &self.model.rules);
        let loses = |&index: &usize| self.wrong_solvers[index].fails_on(&case, &right);
        ProbeCandidate { defeated: (0..self.wrong_solvers.len()).filter(loses).collect(), case }
    }
}

/// Takes the case that defeats most, again and again, until no case adds a defeat that is wanted.
fn cover(mut pool: Vec<ProbeCandidate>, wrong_solvers: usize) -> Vec<Grid> {
    let mut wanted = vec![DEFEATS_WANTED; wrong_solvers];
    let mut chosen = Vec::new();
    loop {
        let gain = |candidate: &ProbeCandidate| -> usize {
            candidate.defeated.iter().map(|&solver| wanted[solver]).sum()
        };
        let merit = |&index: &usize| (gain(&pool[index]), Reverse(pool[index].case.area()));
        let best = (0..pool.len()).max_by_key(merit);
        let Some(best) = best.filter(|&best| gain(&pool[best]) > 0) else { return chosen };
        let ProbeCandidate { case, defeated } = pool.swap_remove(best);
        for solver in defeated {
            wanted[solver] = wanted[solver].saturating_sub(1);
        }
        chosen.push(case);
    }
}
