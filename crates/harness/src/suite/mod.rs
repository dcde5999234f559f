//! A small set of tests that wrong and slow solutions do not survive.
//!
//! From small to large: edges, the smallest killer of each catalogued mistake, dense grids
//! that are bred to kill many wrong solvers each, batches where a file may hold many cases,
//! and large grids for slow algorithms and small arrays.

mod batches;
mod defeats;
mod dense;
mod edges;
pub mod folder;
mod large;
mod mutants;
mod sketch;
mod studio;

use gridescape_core::{Grid, Solver};
use gridescape_io::Judge;
use rayon::prelude::*;

use self::folder::File;
pub(crate) use self::large::{fullest_crowd, widest_frontier};
use crate::catalogue::{Mistake, Variant};
use crate::judging::any_route;

/// The most tests in a suite.
const MOST_TESTS: usize = 40;
/// More of them find next to nothing new.
const MOST_DENSE_GRIDS: usize = 12;

/// The tests for one judge. They depend only on the judge and the seed.
#[derive(Debug)]
pub struct Suite {
    /// Whose format and rules they follow.
    pub judge: &'static Judge,
    /// What they were drawn from.
    pub seed: u64,
    /// The small ones first.
    pub tests: Vec<Test>,
}

/// One input with its answer.
#[derive(Debug)]
pub struct Test {
    /// Its number and what it tests, such as `07-tie-allowed`.
    pub name: String,
    /// The grids in its input.
    pub cases: Vec<Grid>,
    /// The input file.
    pub input: Vec<u8>,
    /// A right output.
    pub answer: Vec<u8>,
    /// The mistakes that it is there to defeat, in some form. It usually defeats more.
    pub defeats: Vec<Mistake>,
}

/// A test before it has a number and an answer.
struct Draft {
    name: String,
    cases: Vec<Grid>,
    /// The mistakes that it is built to expose.
    aims: Vec<Mistake>,
}

impl Draft {
    fn new(name: impl Into<String>, cases: impl Into<Vec<Grid>>) -> Self {
        Self { name: name.into(), cases: cases.into(), aims: Vec::new() }
    }

    fn aimed_at(self, mistake: Mistake) -> Self {
        Self { aims: vec![mistake], ..self }
    }
}

impl Suite {
    /// Builds the suite, on all cores.
    pub fn new(judge: &'static Judge, seed: u64) -> Self {
        let recipes = large::Recipes::new(judge, seed);
        let (mut drafts, large) = rayon::join(
            || small_drafts(judge, seed, MOST_TESTS - recipes.count()),
            || recipes.drafts(),
        );
        drafts.extend(large);
        let finish = |(index, Draft { name, cases, aims })| Test {
            defeats: aims,
            ..Test::new(judge, format!("{:02}-{name}", index + 1), cases)
        };
        let mut tests: Vec<Test> = drafts.into_par_iter().enumerate().map(finish).collect();
        defeats::credit(judge, &mut tests);
        Self { judge, seed, tests }
    }

    /// `NAME.in` and `NAME.out` for each test.
    pub fn files(&self) -> Vec<File<'_>> {
        self.tests.iter().flat_map(|test| test.files("", "out")).collect()
    }
}

impl Test {
    pub(crate) fn new(judge: &Judge, name: String, cases: Vec<Grid>) -> Self {
        let (mut input, mut answer, mut solver) = (Vec::new(), Vec::new(), Solver::new());
        judge.write_input(&mut input, &cases).expect("the cases are of the judge's family");
        for grid in &cases {
            judge.write_answer(&mut answer, &mut solver, grid).expect("a vector takes any bytes");
        }
        Self { name, cases, input, answer, defeats: Vec::new() }
    }

    /// The input and the answer, with `prefix` before their names.
    pub(crate) fn files(&self, prefix: &str, answer_extension: &str) -> [File<'_>; 2] {
        [("in", &self.input), (answer_extension, &self.answer)].map(|(extension, bytes)| {
            File::new(format!("{prefix}{}.{extension}", self.name), bytes)
        })
    }
}

/// Everything but the large tests, in at most `room` files.
fn small_drafts(judge: &'static Judge, seed: u64, room: usize) -> Vec<Draft> {
    let mut drafts = edges::drafts(judge);
    add_smallest_killers(judge, &mut drafts);
    let left = room.saturating_sub(drafts.len());
    let known: Vec<Grid> = drafts.iter().flat_map(|draft| draft.cases.clone()).collect();
    if judge.has_case_count() {
        drafts.push(Draft::new("many-traps", dense::breed(judge, seed, &known, MOST_DENSE_GRIDS)));
        drafts.extend(batches::drafts(judge, seed).take(left.saturating_sub(1)));
    } else {
        let grids = dense::breed(judge, seed, &known, left.min(MOST_DENSE_GRIDS));
        drafts.extend(
            grids.into_iter().map(|grid| {
                Draft::new(format!("many-traps-{}x{}", grid.rows(), grid.cols()), [grid])
            }),
        );
    }
    drafts
}

/// Adds one for the most usual form of each mistake. Mistakes with the same killer share a test.
fn add_smallest_killers(judge: &Judge, drafts: &mut Vec<Draft>) {
    let killer = |&mistake: &Mistake| {
        let mut variants = mistake.variants(judge.family).into_iter();
        let grid =
            variants.find_map(|variant| variant.smallest_killer(judge.family, any_route(judge)))?;
        Some(Draft::new(mistake.name(), [grid]).aimed_at(mistake))
    };
    for killer in Mistake::ALL.par_iter().filter_map(killer).collect::<Vec<_>>() {
        match drafts.iter_mut().find(|draft| draft.cases == killer.cases) {
            Some(same) => same.aims.extend(killer.aims),
            None => drafts.push(killer),
        }
    }
}

fn kills(judge: &Judge, grid: &Grid, variant: &Variant) -> bool {
    variant.fails_on(grid, judge.family, any_route(judge))
}
