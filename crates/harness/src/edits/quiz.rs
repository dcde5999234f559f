//! The inputs that edited programs get, each with its right answers.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridescape_core::Grid;
use gridescape_source::Language;

use crate::cases::cells;
use crate::diagnose::open_ground;
use crate::program::{self, Ending, Limits, Run, Solution};
use crate::shrinker::{miniatures, neighbours};
use crate::stress::TestPlan;
use crate::supply::Stream;
use crate::trial::{Result, Tester, Trial, alone};

/// Edits are tried on inputs of at most this many cells, unless the program fails on none of those.
const SMALL_CELLS: usize = 256;
const FIRST_DRAWS: u64 = 160;
const SUITE_TESTS: usize = 40;
/// What an edit gets once it has passed the first inputs. Wrong edits that get so far fail rarely.
const FURTHER_DRAWS: u64 = 1200;
/// The same where each right answer costs a run of the reference program.
const FURTHER_DRAWS_WITH_A_REFERENCE: u64 = 300;
/// A Java job loads its classes anew, and takes several times as long as another.
const FURTHER_DRAWS_IN_JAVA: u64 = 500;
const SIDES_OF_ROOMS: [usize; 4] = [6, 9, 12, 16];
const FEWEST_OTHER_OUTPUTS: usize = 5;
const MOST_NEAR_GRIDS: usize = 1500;
const MOST_CONTRASTS: usize = 20;

pub(super) fn is_small(trial: &Trial) -> bool {
    trial.cells() <= SMALL_CELLS
}

/// The smallest come first. Only the right answers of each trial matter.
pub(super) fn first_inputs(tester: &Tester, plan: &TestPlan) -> Result<Vec<Trial>> {
    let mut inputs: Vec<Vec<Grid>> =
        plan.supply.probes().iter().map(|it| vec![it.clone()]).collect();
    let suite = plan.small_tests().iter().filter(|cases| cases.len() <= 4);
    inputs.extend(suite.take(SUITE_TESTS).cloned());
    inputs.extend((0..FIRST_DRAWS).map(|index| draw(tester, plan, index)));
    let mut trials = answered(tester, inputs)?;
    trials.retain(is_small);
    trials.sort_by(|a, b| (a.cells(), &a.input).cmp(&(b.cells(), &b.input)));
    trials.dedup_by(|a, b| a.input == b.input);
    Ok(trials)
}

/// Small inputs near the `failure` whose right output is another than its own, the nearest first.
/// Where nearly every grid has the same answer, only these refute an edit that always prints it.
pub(super) fn contrasts(tester: &Tester, failure: &Trial) -> Result<Vec<Trial>> {
    let mut level = vec![failure.cases[failure.culprit()].clone()];
    let own_output = tester.right_output(&answered(tester, vec![level.clone()])?[0]);
    let mut seen = level.clone();
    let mut found = Vec::new();
    while found.is_empty() && !level.is_empty() {
        let known = seen.len();
        for near in level.iter().flat_map(|case| neighbours(&tester.problem.model, case)) {
            if seen.len() == MOST_NEAR_GRIDS {
                break;
            }
            if !seen.contains(&near.case) {
                seen.push(near.case);
            }
        }
        level = seen[known..].to_vec();
        for trial in answered(tester, alone(level.clone()).collect())? {
            if found.len() < MOST_CONTRASTS && tester.right_output(&trial) != own_output {
                found.push(trial);
            }
        }
    }
    Ok(found)
}

/// Small inputs on which a program that is too slow on a large `failure` may take far too many
/// steps. A batch can then tell which edits end that, and few need the large input.
pub(super) fn inputs_that_show_waste(tester: &Tester, failure: &Trial) -> Result<Vec<Trial>> {
    let model = &tester.problem.model;
    let rooms = SIDES_OF_ROOMS.into_iter().filter_map(|side| open_ground(model, side));
    let case = std::slice::from_ref(&failure.cases[failure.culprit()]);
    let mut inputs: Vec<Vec<Grid>> = alone(rooms).chain(miniatures(case, model)).collect();
    inputs.retain(|cases| cells(cases) <= SMALL_CELLS);
    inputs.sort_by_key(|cases| cells(cases));
    answered(tester, inputs)
}

/// Whether nearly all of `trials` have the right output of the `failure`.
pub(super) fn is_one_sided(tester: &Tester, trials: &[Trial], failure: &Trial) -> Result<bool> {
    let own_output = tester.right_output(failure);
    let mut others = 0;
    for trial in trials {
        others += usize::from(tester.right_output(trial) != own_output);
    }
    Ok(others < FEWEST_OTHER_OUTPUTS)
}

pub(super) fn further_inputs(tester: &Tester, plan: &TestPlan) -> Result<Vec<Trial>> {
    let count = match tester.solution.source().map(|source| source.language) {
        _ if tester.reference.is_some() => FURTHER_DRAWS_WITH_A_REFERENCE,
        Some(Language::Java) => FURTHER_DRAWS_IN_JAVA,
        _ => FURTHER_DRAWS,
    };
    answered(tester, (FIRST_DRAWS..FIRST_DRAWS + count).map(|it| draw(tester, plan, it)).collect())
}

/// Where a run can take several cases, some inputs have two, to show what the first leaves behind.
fn draw(tester: &Tester, plan: &TestPlan, index: u64) -> Vec<Grid> {
    let random = &mut plan.supply.random(Stream::Edits, index);
    let count = if index % 5 == 4 { tester.most_cases_in_a_run().min(2) } else { 1 };
    (0..count).map(|_| plan.supply.sharp(random)).collect()
}

fn answered(tester: &Tester, inputs: Vec<Vec<Grid>>) -> Result<Vec<Trial>> {
    tester.for_solution(&Silent).run_all(inputs)
}

/// Its trials hold the right answers, and cost no run of the user's program.
struct Silent;

impl Solution for Silent {
    fn run_unless(&self, _: &[u8], _: Limits, _: &AtomicBool) -> program::Result<Run> {
        Ok(Run {
            ending: Ending::Exited(1),
            stdout: Vec::new(),
            stderr: Vec::new(),
            time: Duration::ZERO,
            clock: Duration::ZERO,
            memory: 0,
            is_plain: false,
        })
    }
}
