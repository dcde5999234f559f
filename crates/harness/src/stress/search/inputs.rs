//! The inputs of a search. Each depends only on the seed and on its number.

use gridescape_core::Grid;

use crate::cases::cells;
use crate::file_limits::MOST_CASES;
use crate::shrinker::{MINIATURE_FACTORS, miniatures};
use crate::stress::plan::TestPlan;
use crate::supply::Stream;
use crate::trial::Tester;

/// The number of small grids in each run, over and over. Some bugs show only in a first case.
const BATCHES: [usize; 8] = [8, 30, 100, 500, 1, 2000, 100, 4000];
/// A batch of middle-sized grids stops growing at this many cells.
const MIDDLE_BATCH_CELLS: usize = 50_000;

/// The input of one run. A random one is not yet drawn.
#[derive(Clone)]
pub(in crate::stress) enum TestInput {
    /// The user's, with its index.
    Given(usize, Vec<Grid>),
    Fixed(Vec<Grid>),
    Small(u64),
    Middle(u64),
    Full(u64),
    /// The worst case with this index, at full size.
    Worst(usize),
}

impl TestInput {
    /// A small input has at most `most_cases`. There is none if the promises rule it out.
    pub(super) fn cases(&self, plan: &TestPlan, tester: &Tester, most_cases: usize) -> Vec<Grid> {
        match *self {
            Self::Given(_, ref cases) | Self::Fixed(ref cases) => cases.clone(),
            Self::Small(number) => small(number, plan, most_cases),
            Self::Middle(number) => middle(number, plan, tester),
            Self::Full(number) => full(number, plan, tester),
            Self::Worst(index) => Vec::from_iter(plan.full_worst_case(index)),
        }
    }

    /// Ever larger inputs of the same kind as this one, which holds `cases`.
    pub(in crate::stress) fn smaller(&self, plan: &TestPlan, cases: &[Grid]) -> Vec<Vec<Grid>> {
        let model = &plan.problem.model;
        // Cutting would break the corridors of a worst case.
        let Self::Worst(index) = *self else { return miniatures(cases, model).collect() };
        let redrawn = |factor: usize| {
            let share = 1.0 / (factor * factor) as f64;
            plan.scaled_worst_case(index, cases[0].size(), share, plan.supply.seed)
        };
        MINIATURE_FACTORS.into_iter().filter_map(redrawn).map(|case| vec![case]).collect()
    }
}

/// The number of grids in the small input with this number.
pub(super) fn small_count(number: u64, most_cases: usize) -> usize {
    BATCHES[number as usize % BATCHES.len()].min(most_cases)
}

fn small(number: u64, plan: &TestPlan, most_cases: usize) -> Vec<Grid> {
    let random = &mut plan.supply.random(Stream::Small, number);
    match small_count(number, most_cases) {
        count @ ..MOST_CASES => (0..count).map(|_| plan.supply.sharp(random)).collect(),
        count => (0..count).map(|_| plan.supply.small(random)).collect(),
    }
}

fn middle(number: u64, plan: &TestPlan, tester: &Tester) -> Vec<Grid> {
    if number % 4 == 3
        && let Some(case) = plan.middle_worst_case(number / 4)
    {
        return vec![case];
    }
    let random = &mut plan.supply.random(Stream::Middle, number);
    let mut cases = vec![plan.supply.middle(random)];
    while cases.len() < tester.batch_size() && cells(&cases) < MIDDLE_BATCH_CELLS {
        cases.push(plan.supply.middle(random));
        // A function's grids are so small that a run for each would be all start and no work.
        if tester.problem.function().is_none() && !tester.is_judge_like(&cases) {
            cases.pop();
            break;
        }
    }
    cases
}

fn full(number: u64, plan: &TestPlan, tester: &Tester) -> Vec<Grid> {
    let mut cases = Vec::new();
    // A queue that is never emptied needs two large cases to overflow.
    if tester.batch_size() > 1 && number.is_multiple_of(4) {
        cases.extend(plan.full_worst_case(0));
    }
    cases.push(plan.supply.full(number));
    cases
}
