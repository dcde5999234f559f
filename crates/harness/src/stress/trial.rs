//! One run of the solution on some cases, with its verdict.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gridescape_core::{Grid, Solver};
use gridescape_io::Judge;
use rayon::prelude::*;

use super::Tally;
use crate::Result;
use crate::check::{Rejection, check};
use crate::judging::{most_cases, most_cells};
use crate::program::{Program, Sanitized};
use crate::run::{Ending, Limits, Run};
use crate::shrink::cells;

const SIGKILL: i32 = 9;

/// What can be tested: a [`Program`], or a stand-in for one.
pub trait Solution: Sync {
    /// See [`Program::run_unless`].
    fn run_unless(&self, input: &[u8], limits: Limits, cancel: &AtomicBool) -> Result<Run>;

    /// See [`Program::sanitized`].
    fn sanitized(&self, _cancel: &AtomicBool) -> Result<Option<Sanitized<'_>>> {
        Ok(None)
    }
}

impl Solution for Program {
    fn run_unless(&self, input: &[u8], limits: Limits, cancel: &AtomicBool) -> Result<Run> {
        self.run_unless(input, limits, cancel)
    }

    fn sanitized(&self, cancel: &AtomicBool) -> Result<Option<Sanitized<'_>>> {
        self.sanitized(cancel)
    }
}

/// What a judge would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "every contestant knows them")]
pub enum Verdict {
    Ok,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    /// The name that scripts rely on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
        }
    }

    pub(super) fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub(super) cases: Vec<Grid>,
    /// The right answers.
    pub(super) minutes: Vec<Option<u32>>,
    pub(super) input: Vec<u8>,
    pub(super) run: Run,
    pub(super) verdict: Verdict,
    pub(super) rejection: Option<Rejection>,
}

impl Trial {
    pub(super) fn failed(&self) -> bool {
        self.verdict != Verdict::Ok
    }

    /// As the system does when it is short of memory, which need not be this program's fault.
    pub(super) fn was_killed_from_outside(&self) -> bool {
        self.run.ending == Ending::Signal(SIGKILL)
    }

    /// Whether `output` would have been right.
    pub(super) fn accepts(&self, judge: &Judge, output: &[u8]) -> bool {
        check(judge, self.cases.iter().zip(self.minutes.iter().copied()), output).is_ok()
    }
}

/// Runs trials, and counts them.
#[derive(Clone)]
pub(super) struct Tester<'a> {
    pub(super) solution: &'a dyn Solution,
    pub(super) judge: &'static Judge,
    pub(super) limits: Limits,
    /// The limits that the user asked for.
    full_limits: Limits,
    tally: Arc<Mutex<Tally>>,
}

impl<'a> Tester<'a> {
    pub(super) fn new(solution: &'a dyn Solution, judge: &'static Judge, limits: Limits) -> Self {
        Self { solution, judge, limits, full_limits: limits, tally: Arc::default() }
    }

    pub(super) fn with_limits(&self, limits: Limits) -> Self {
        Self { limits, ..self.clone() }
    }

    pub(super) fn with_time(&self, time: Duration) -> Self {
        self.with_limits(Limits { time, ..self.limits })
    }

    /// For runs that should be about as quick as `usual`, and of which a hang says nothing.
    pub(super) fn impatient(&self, usual: &Run) -> Self {
        self.with_time(self.limits.time.min(Duration::from_secs(1) + 5 * usual.time))
    }

    pub(super) fn patient(&self) -> Self {
        self.with_limits(self.full_limits)
    }

    /// Whether the time and memory limits apply to a file of `cases`.
    pub(super) fn is_judge_like(&self, cases: &[Grid]) -> bool {
        cases.len() <= most_cases(self.judge) && cells(cases) <= most_cells(self.judge)
    }

    pub(super) fn run(&self, cases: Vec<Grid>) -> Result<Trial> {
        self.run_unless(cases, &AtomicBool::new(false))
    }

    /// A cancelled run has not failed.
    pub(super) fn run_unless(&self, cases: Vec<Grid>, cancel: &AtomicBool) -> Result<Trial> {
        let (mut input, mut solver) = (Vec::new(), Solver::new());
        self.judge.write_input(&mut input, &cases)?;
        let run = self.solution.run_unless(&input, self.limits, cancel)?;
        let minutes: Vec<_> =
            cases.iter().map(|grid| solver.minutes(grid, self.judge.rules())).collect();
        let mut rejection = None;
        let verdict = match run.ending {
            Ending::Exited(0) => {
                let answers = cases.iter().zip(minutes.iter().copied());
                rejection = check(self.judge, answers, &run.stdout).err();
                if rejection.is_some() { Verdict::WrongAnswer } else { Verdict::Ok }
            }
            Ending::Exited(_) | Ending::Signal(_) => Verdict::RuntimeError,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
            Ending::Cancelled => Verdict::Ok,
        };
        let trial = Trial { cases, minutes, input, run, verdict, rejection };
        let is_judge_like = self.is_judge_like(&trial.cases);
        if trial.run.ending != Ending::Cancelled && (is_judge_like || !verdict.is_limit()) {
            let counted = Tally::of(&trial, is_judge_like);
            self.lock().add(counted);
        }
        Ok(trial)
    }

    /// Runs each input, on all cores.
    pub(super) fn run_all(&self, inputs: Vec<Vec<Grid>>) -> Result<Vec<Trial>> {
        inputs.into_par_iter().with_max_len(1).map(|cases| self.run(cases)).collect()
    }

    /// The first of `inputs` whose trial is `wanted`. Few after it are run.
    pub(super) fn find(
        &self,
        inputs: impl IntoIterator<Item = Vec<Grid>>,
        mut wanted: impl FnMut(&Trial) -> bool,
    ) -> Result<Option<Trial>> {
        let mut inputs = inputs.into_iter().peekable();
        while inputs.peek().is_some() {
            let group = inputs.by_ref().take(rayon::current_num_threads()).collect();
            if let Some(trial) = self.run_all(group)?.into_iter().find(&mut wanted) {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// Packs small grids into as few inputs as a judge might.
    pub(super) fn pack(&self, grids: Vec<Grid>) -> Vec<Vec<Grid>> {
        grids.chunks(self.batch_size()).map(<[Grid]>::to_vec).collect()
    }

    /// The most cases in an input that a judge might use.
    pub(super) fn batch_size(&self) -> usize {
        most_cases(self.judge)
    }

    pub(super) fn count_unrepeated(&self) {
        self.lock().unrepeated += 1;
    }

    pub(super) fn tally(&self) -> Tally {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Each grid as an input of its own.
pub(super) fn alone(grids: impl IntoIterator<Item = Grid>) -> impl Iterator<Item = Vec<Grid>> {
    grids.into_iter().map(|grid| vec![grid])
}
