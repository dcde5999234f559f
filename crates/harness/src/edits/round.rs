//! One revision of the program, with all its candidate edits ready to run.

use std::time::Duration;

use gridescape_core::Answer;
use gridescape_source::edits::Edit;
use rayon::prelude::*;

use super::Shared;
use super::quiz::is_small;
use crate::checker::claims;
use crate::program::{EditJob, EditedPrograms, JobEnding, JobResult, longest_answer};
use crate::trial::{Result, Trial, Verdict};

/// What a program may take on its smallest input, where it may fill tables of the largest size.
const STEPS_TO_SET_UP: u64 = 4_000_000;
/// What it may take on the large input where it fails.
const STEPS_ON_A_LARGE_INPUT: u64 = 50_000_000;
/// A program that loops on most of this many inputs is taken to loop on the rest.
const FIRST_LOOK: usize = 16;
/// Fewer jobs are not worth the start of another process.
const LEAST_JOBS_FOR_A_CORE: usize = 48;
/// What an edited program may print beyond an answer. Many print for ever, so it is little.
const SPARE_OUTPUT: u64 = 2048;
/// A host that dies at once measures no time, and is started again for each job.
const LEAST_TIME_OF_A_BATCH: Duration = Duration::from_millis(20);

/// An input, and what the revision does on it.
pub(super) struct Check {
    pub(super) trial: Trial,
    pub(super) before: Attempt,
}

/// What one version does on one input.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub(super) result: JobResult,
    pub(super) passes: bool,
}

/// How long to wait for an edited program. Many loop, so the first test must be quick.
#[derive(Clone, Copy)]
pub(super) enum StepAllowance {
    Tight,
    Ample,
}

pub(super) struct Round<'a> {
    shared: &'a Shared<'a>,
    pub(super) edits: &'a [Edit],
    pub(super) programs: Box<dyn EditedPrograms + 'a>,
    pub(super) checks: Vec<Check>,
    /// The steps that the revision takes whatever its input is.
    pub(super) set_up: u64,
}

impl<'a> Round<'a> {
    /// Runs the revision on `inputs`, and on the `failure` that is to be mended. `None` if it
    /// cannot run in a batch.
    pub(super) fn new(
        shared: &'a Shared<'a>,
        edits: &'a [Edit],
        programs: Box<dyn EditedPrograms + 'a>,
        inputs: &[Trial],
        failure: &Trial,
    ) -> Result<Option<Self>> {
        let mut round = Self { shared, edits, programs, checks: Vec::new(), set_up: 0 };
        let smallest = inputs.first().unwrap_or(failure);
        let first = round.run(&[(None, smallest, STEPS_TO_SET_UP)])?.remove(0).result;
        if first.ending != JobEnding::Stopped {
            round.set_up = first.steps;
        }
        if !failure.verdict.is_limit() || is_small(failure) {
            round.add(std::slice::from_ref(failure), true)?;
        }
        let (some, rest) = inputs.split_at(FIRST_LOOK.min(inputs.len()));
        round.add(some, true)?;
        let never_starts = |check: &Check| {
            check.before.result.ending == JobEnding::Crashed && check.before.result.steps == 0
        };
        if failure.verdict != Verdict::RuntimeError && round.checks.iter().all(never_starts) {
            return Ok(None);
        }
        let is_stopped = |check: &Check| check.before.result.ending == JobEnding::Stopped;
        let mostly_loops = 2 * round.checks.iter().filter(|it| is_stopped(it)).count() > FIRST_LOOK;
        round.add(rest, !mostly_loops)?;
        // Unless the program is known to be too slow, many steps may only be its way of working.
        if !failure.verdict.is_limit() && !mostly_loops {
            round.checks.retain(|check| !is_stopped(check) || check.trial.cells() <= 9);
        }
        Ok(Some(round))
    }

    pub(super) fn add(&mut self, trials: &[Trial], is_run: bool) -> Result<()> {
        let steps = |trial: &Trial| match is_small(trial) {
            true => self.steps(trial, 0, StepAllowance::Ample),
            false => STEPS_ON_A_LARGE_INPUT,
        };
        let jobs: Vec<_> = trials.iter().map(|trial| (None, trial, steps(trial))).collect();
        let attempts = if is_run { self.run(&jobs)? } else { vec![not_run(); trials.len()] };
        let check = |(trial, before): (&Trial, _)| Check { trial: trial.clone(), before };
        self.checks.extend(trials.iter().zip(attempts).map(check));
        Ok(())
    }

    /// The indexes of the checks that the revision passes, or of those that it fails.
    pub(super) fn checks_where(&self, passes: bool) -> Vec<usize> {
        (0..self.checks.len()).filter(|&it| self.checks[it].before.passes == passes).collect()
    }

    /// For each of `edits`, its attempts at the `checks`.
    pub(super) fn try_edits(
        &self,
        edits: &[usize],
        checks: &[usize],
        allowance: StepAllowance,
    ) -> Result<Vec<Vec<Attempt>>> {
        let job = |edit: usize, check: usize| {
            let Check { trial, before } = &self.checks[check];
            let own =
                if before.result.ending == JobEnding::Stopped { 0 } else { before.result.steps };
            (Some(edit), trial, self.steps(trial, own, allowance))
        };
        let jobs = edits.iter().flat_map(|&edit| checks.iter().map(move |&check| job(edit, check)));
        let mut attempts = self.run(&jobs.collect::<Vec<_>>())?.into_iter();
        Ok(edits.iter().map(|_| attempts.by_ref().take(checks.len()).collect()).collect())
    }

    /// The first of `trials` on which the version with `edit` gives a wrong answer or crashes.
    pub(super) fn refutation<'t>(
        &self,
        edit: usize,
        trials: &'t [Trial],
    ) -> Result<Option<&'t Trial>> {
        let job = |trial| (Some(edit), trial, self.steps(trial, 0, StepAllowance::Ample));
        let attempts = self.run(&trials.iter().map(job).collect::<Vec<_>>())?;
        let is_wrong = |it: &Attempt| !it.passes && it.result.ending != JobEnding::Stopped;
        let wrong = trials.iter().zip(attempts).filter(|(_, attempt)| is_wrong(attempt));
        Ok(wrong.map(|(trial, _)| trial).min_by_key(|trial| trial.cells()))
    }

    /// The answers in an attempt at a check, if its output has the right form.
    pub(super) fn answers(&self, check: usize, attempt: &Attempt) -> Option<Vec<Answer>> {
        let (cases, result) = (&self.checks[check].trial.cases, &attempt.result);
        let answers = claims(self.shared.tester.problem, cases, &result.output);
        answers.filter(|_| result.ending == JobEnding::Finished)
    }

    /// `own` is what the revision takes on `trial`.
    fn steps(&self, trial: &Trial, own: u64, allowance: StepAllowance) -> u64 {
        let (own, cells) = (own.max(self.set_up * trial.cases.len() as u64), trial.cells() as u64);
        match allowance {
            StepAllowance::Tight => own + own.min(20_000) * 2 + 80 * cells + 500,
            StepAllowance::Ample => 4 * own + 500 * cells + 5000,
        }
    }

    /// Jobs that the budget leaves out count as stopped.
    fn run(&self, jobs: &[(Option<usize>, &Trial, u64)]) -> Result<Vec<Attempt>> {
        let share = jobs.len().div_ceil(rayon::current_num_threads()).max(LEAST_JOBS_FOR_A_CORE);
        let parts: Result<Vec<_>> =
            jobs.par_chunks(share).map(|part| self.run_part(part)).collect();
        Ok(parts?.concat())
    }

    fn run_part(&self, part: &[(Option<usize>, &Trial, u64)]) -> Result<Vec<Attempt>> {
        let jobs: Vec<EditJob> = part
            .iter()
            .map(|&(edit, trial, steps)| EditJob {
                edit,
                input: &trial.input,
                steps,
                output: SPARE_OUTPUT + longest_answer(&trial.input, &trial.cases),
            })
            .collect();
        let mut attempts = Vec::new();
        while attempts.len() < jobs.len() && !self.shared.work.is_spent() {
            let done = self.programs.run(&jobs[attempts.len()..])?;
            self.shared.charge(done.results.len(), done.time.max(LEAST_TIME_OF_A_BATCH));
            for result in done.results {
                let is_right = self.shared.tester.accepts(part[attempts.len()].1, &result.output);
                attempts.push(Attempt {
                    passes: is_right && result.ending == JobEnding::Finished,
                    result,
                });
            }
        }
        attempts.resize(jobs.len(), not_run());
        Ok(attempts)
    }
}

fn not_run() -> Attempt {
    Attempt { result: JobResult::bare(JobEnding::Stopped), passes: false }
}

/// `count` of `items`, evenly spaced.
pub(super) fn spread(items: &[usize], count: usize) -> Vec<usize> {
    let count = count.min(items.len());
    (0..count).map(|index| items[index * items.len() / count]).collect()
}
