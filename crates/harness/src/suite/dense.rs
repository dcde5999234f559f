//! Breeds small grids that each defeat many wrong solvers.
//!
//! A random grid is wrong for few programs: most of its cells do not matter. So each grid here
//! starts as the best of a random litter, and is then edited cell by cell, keeping every edit that
//! defeats no fewer solvers. A solver counts for less with each grid that has defeated it, so the
//! next grid turns to the others. What comes out has a winding route past many near misses.

use gridescape_core::{Cell, Family, Grid, Pos};
use gridescape_io::Judge;
use rand::RngExt;
use rayon::prelude::*;

use super::kills;
use super::mutants::{Board, Mutant};
use super::sketch::Sketch;
use crate::catalogue::{Variant, variants};
use crate::judging::any_route;
use crate::sample::{self, Random, pick};

/// Keeps the random numbers apart from those of the other tests.
const STREAM: u64 = 2 << 32;
/// None is square, and wide takes turns with tall.
const SIZES: [(usize, usize); 6] = [(6, 8), (8, 6), (5, 7), (7, 5), (7, 9), (9, 7)];
/// Independent searches for each grid.
const CLIMBS: u64 = 2;
const LITTER: usize = 40;
const EDITS: usize = 400;
/// What it is worth to defeat a solver for the first time, the second, and so on.
const WORTH: [u32; 4] = [64, 12, 3, 1];
/// How much more a solver of the catalogue is worth, since people are known to write those.
const CATALOGUE_BONUS: u32 = 2;

#[derive(Clone, Copy)]
enum Solver {
    Catalogued(Variant),
    Uncatalogued(Mutant),
}

struct Target {
    solver: Solver,
    defeats: usize,
}

/// The wrong solvers that are still worth defeating.
struct Targets<'a> {
    judge: &'a Judge,
    list: Vec<Target>,
}

/// `count` grids that add the most to the `known` ones.
pub(super) fn breed(judge: &Judge, seed: u64, known: &[Grid], count: usize) -> Vec<Grid> {
    let mut targets = Targets::new(judge);
    known.iter().for_each(|grid| targets.record(grid));
    let mut grids = Vec::new();
    for round in 0..count {
        let rescue = if round >= count / 2 { targets.killer_of_a_survivor() } else { None };
        let grid = rescue.unwrap_or_else(|| {
            let climb = |climb| {
                let random = &mut sample::random(seed, STREAM + round as u64 * CLIMBS + climb);
                targets.climb(SIZES[round % SIZES.len()], random)
            };
            let climbed: Vec<_> = (0..CLIMBS).into_par_iter().map(climb).collect();
            climbed.into_iter().max_by_key(|(score, _)| *score).expect("there are climbs").1
        });
        targets.record(&grid);
        grids.push(grid);
    }
    grids
}

impl<'a> Targets<'a> {
    fn new(judge: &'a Judge) -> Self {
        let catalogued = variants(judge.family).into_iter().map(Solver::Catalogued);
        let solvers =
            catalogued.chain(Mutant::all(judge.family).into_iter().map(Solver::Uncatalogued));
        Self { judge, list: solvers.map(|solver| Target { solver, defeats: 0 }).collect() }
    }

    /// For each target, whether `grid` defeats it.
    fn verdicts(&self, grid: &Grid) -> impl Iterator<Item = bool> {
        let board = Board::new(grid, self.judge.rules());
        let right = board.minutes();
        self.list.iter().map(move |target| match target.solver {
            // The cheap test first: `kills` also works out the right answer.
            Solver::Catalogued(variant) => {
                variant.solve(grid, self.judge.family) != right
                    && (!any_route(self.judge) || kills(self.judge, grid, &variant))
            }
            Solver::Uncatalogued(mutant) => mutant.fails_on(&board, any_route(self.judge)),
        })
    }

    fn score(&self, grid: &Grid) -> u32 {
        let defeated = self.list.iter().zip(self.verdicts(grid)).filter(|&(_, fails)| fails);
        let worth = |(target, _): (&Target, bool)| match target.solver {
            Solver::Catalogued(_) => WORTH[target.defeats] * CATALOGUE_BONUS,
            Solver::Uncatalogued(_) => WORTH[target.defeats],
        };
        defeated.map(worth).sum()
    }

    fn record(&mut self, grid: &Grid) {
        let verdicts: Vec<bool> = self.verdicts(grid).collect();
        for (target, fails) in self.list.iter_mut().zip(verdicts) {
            target.defeats += usize::from(fails);
        }
        self.list.retain(|target| target.defeats < WORTH.len());
    }

    /// Breeding is a matter of luck, but no solver of the catalogue may be left. Those that have
    /// no killer are right for this judge, and are dropped.
    fn killer_of_a_survivor(&mut self) -> Option<Grid> {
        loop {
            let mut list = self.list.iter().enumerate();
            let (index, variant) = list.find_map(|(index, target)| match target.solver {
                Solver::Catalogued(variant) if target.defeats == 0 => Some((index, variant)),
                _ => None,
            })?;
            match variant.smallest_killer(self.judge.family, any_route(self.judge)) {
                Some(grid) => return Some(grid),
                None => drop(self.list.remove(index)),
            }
        }
    }

    fn climb(&self, (rows, cols): (usize, usize), random: &mut Random) -> (u32, Grid) {
        let family = self.judge.family;
        let litter = (0..LITTER).map(|_| sample::sized(family, rows, cols, random));
        let scored = litter.map(|grid| (self.score(&grid), grid));
        let mut best = scored.max_by_key(|(score, _)| *score).expect("the litter is not empty");
        for _ in 0..EDITS {
            let Some(grid) = edited(&best.1, family, random) else { continue };
            let score = self.score(&grid);
            if score >= best.0 {
                best = (score, grid);
            }
        }
        best
    }
}

/// `grid` after a random edit or two, unless that changes nothing or breaks a rule.
fn edited(grid: &Grid, family: Family, random: &mut Random) -> Option<Grid> {
    let mut sketch = Sketch::of(grid);
    let anywhere = |random: &mut Random| {
        Pos::new(random.random_range(0..grid.rows()), random.random_range(0..grid.cols()))
    };
    let marks: Vec<Pos> = grid.hazards().chain(grid.portals().map(|(at, _)| at)).collect();
    for _ in 0..pick(random, &[1, 1, 2, 3]) {
        let at = anywhere(random);
        match random.random_range(0..12) {
            0 if !family.has_corner_ends() => (sketch.start, sketch[at]) = (at, Cell::Floor),
            1 if !family.has_corner_ends() => (sketch.goal, sketch[at]) = (at, Cell::Floor),
            2 | 3 if !marks.is_empty() => {
                let from = pick(random, &marks);
                (sketch[at], sketch[from]) = (sketch[from], sketch[at]);
            }
            4 if family.has_hazards() => sketch[at] = Cell::Hazard,
            4 | 5 if family.portal_letters() > 0 => {
                let letter = random.random_range(0..family.portal_letters());
                let is_new = marks.is_empty() || random.random_ratio(1, 3);
                sketch[at] =
                    if is_new { Cell::Portal(letter) } else { grid.cell(pick(random, &marks)) };
            }
            _ => sketch[at] = if sketch[at] == Cell::Floor { Cell::Wall } else { Cell::Floor },
        }
    }
    sketch.try_grid(family).filter(|edited| edited != grid)
}
