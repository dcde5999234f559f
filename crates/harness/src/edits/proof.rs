//! Builds and runs an edited file in the plain way. Nothing else shows that an edit works.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use gridescape_source::Language;

use super::Shared;
use super::fix::Revision;
use super::quiz::is_small;
use crate::program::Solution;
use crate::shrinker::shrink;
use crate::stress::{Effort, Settings, Stage, StressTest};
use crate::trial::{Budget, Error, Result, Tester, Trial};

/// A full run goes on until it has tried this many grids, and all that a pass needs.
const GRIDS_IN_A_FULL_RUN: u64 = 1000;
const SMALL_INPUT_TIME: Duration = Duration::from_secs(3);
const SHRINKING: Budget = Budget { runs: 300, time: Duration::from_secs(2) };

/// An edited file that is built.
pub(super) struct PlainBuild<'a> {
    shared: &'a Shared<'a>,
    program: Box<dyn Solution>,
}

pub(super) enum FullRun {
    Passes {
        grids: u64,
    },
    Fails(Box<Trial>),
    /// It ends with an error that is no verdict.
    CannotRun,
}

impl<'a> PlainBuild<'a> {
    /// `None` if it does not compile.
    pub(super) fn new(shared: &'a Shared<'a>, revision: &Revision) -> Result<Option<Self>> {
        shared.charge(1, build_time(revision.original.language));
        let program = shared.tester.solution.with_bytes(&revision.bytes).map_err(Error::from);
        Ok(unless_broken(program)?.flatten().map(|program| Self { shared, program }))
    }

    fn tester(&self) -> Tester<'_> {
        self.shared.tester.for_solution(&*self.program).afresh()
    }

    /// Whether it is right on the input of `trial`. One that is only just in time is not.
    pub(super) fn passes(&self, trial: &Trial) -> Result<bool> {
        let tester = self.tester();
        let tester = match trial.verdict.is_limit() && !is_small(trial) {
            true => tester.with_time(tester.limits.time.mul_f64(0.75)),
            false => tester.with_time_for(&trial.run),
        };
        let Some(again) = unless_broken(tester.run(trial.cases.clone()))? else { return Ok(false) };
        self.shared.charge(1, again.run.time);
        Ok(!again.failed() && (!self.shared.is_sanitized || self.is_clean_on(trial)?))
    }

    fn is_clean_on(&self, trial: &Trial) -> Result<bool> {
        self.shared.charge(1, 2 * build_time(Language::Cpp));
        let Some(sanitized) = self.program.sanitized(&AtomicBool::new(false))? else {
            return Ok(false);
        };
        let limits = self.tester().with_time(SMALL_INPUT_TIME).limits_for(trial);
        Ok(sanitized.finding(&sanitized.run(&trial.input, limits)?).is_none())
    }

    /// Whether it ends in another way than `trial`, or prints something else.
    pub(super) fn differs_from(&self, trial: &Trial) -> Result<bool> {
        let again = unless_broken(self.tester().run(trial.cases.clone()))?;
        Ok(again.is_some_and(|it| it.verdict != trial.verdict || it.run.stdout != trial.run.stdout))
    }

    /// The first of these small inputs on which it fails.
    pub(super) fn first_failure(&self, trials: &[Trial]) -> Result<Option<Trial>> {
        let tester = self.shared.tester.for_solution(&*self.program).with_time(SMALL_INPUT_TIME);
        let inputs = trials.iter().map(|trial| trial.cases.clone());
        Ok(unless_broken(tester.find(inputs, Trial::failed))?.flatten())
    }

    /// Whether it is right on all these small inputs, which go into as few runs as they can.
    pub(super) fn passes_all(&self, trials: &[Trial]) -> Result<bool> {
        let tester = self.shared.tester.for_solution(&*self.program).with_time(SMALL_INPUT_TIME);
        let cases = trials.iter().flat_map(|trial| trial.cases.clone()).collect();
        let failure = unless_broken(tester.find(tester.pack(cases), Trial::failed))?;
        Ok(matches!(failure, Some(None)))
    }

    pub(super) fn full_run(&self) -> Result<FullRun> {
        let grids = AtomicU64::new(0);
        let count = |stage| {
            if let Stage::Searching(tried) = stage {
                grids.fetch_max(tried, Relaxed);
            }
        };
        let is_over = || grids.load(Relaxed) >= GRIDS_IN_A_FULL_RUN;
        let settings = Settings { effort: Effort::Until(&is_over), ..*self.shared.settings };
        let mut test = StressTest::new(&*self.program, self.shared.plan, &settings, &count);
        Ok(match unless_broken(test.counterexample())? {
            None => FullRun::CannotRun,
            Some(None) => FullRun::Passes { grids: test.tester().tally().grids() },
            Some(Some(failure)) => FullRun::Fails(Box::new(self.shrunk(failure)?)),
        })
    }

    fn shrunk(&self, mut failure: Trial) -> Result<Trial> {
        if failure.verdict.is_limit() {
            return Ok(failure);
        }
        let tester = self.shared.tester.for_solution(&*self.program);
        let tester = tester.with_time_for(&failure.run).with_budget(SHRINKING);
        let mut error = None;
        shrink(failure.cases.clone(), &tester.problem.model, |cases| {
            if tester.is_spent() || error.is_some() {
                return false;
            }
            match tester.run(cases.to_vec()) {
                Ok(trial) if trial.verdict == failure.verdict => failure = trial,
                Ok(_) => return false,
                Err(cause) => error = Some(cause),
            }
            error.is_none()
        });
        unless_broken(error.map_or(Ok(()), Err))?;
        Ok(failure)
    }
}

/// What a build is taken to cost.
fn build_time(language: Language) -> Duration {
    Duration::from_millis(match language {
        Language::Cpp | Language::Java => 1000,
        _ => 100,
    })
}

/// An edit can break a program in ways that are errors and not verdicts.
fn unless_broken<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Runner(error)) if error.is_about_the_solution() => Ok(None),
        other => other.map(Some),
    }
}
