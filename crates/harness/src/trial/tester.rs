//! Runs trials, and keeps count of them.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gridescape_core::{Answer, Grid};
use gridescape_io::Judge;
use rayon::prelude::*;

use super::{Budget, Reference, Result, Solution, Tally, Trial, Verdict, reference};
use crate::cases::{cells, right_answers, right_output};
use crate::checker::{Rejection, check, claims};
use crate::file_limits::{MOST_CASES, most_cases, most_cells};
use crate::program::{Ending, Limits, Run};

/// Runs trials. Its copies, with other limits or manners, share one tally and one budget.
#[derive(Clone)]
pub struct Tester<'a> {
    /// What is tested.
    pub solution: &'a dyn Solution,
    /// What it should solve.
    pub problem: &'a Judge,
    /// The program that gives the right answers in place of the rules, if any.
    pub reference: Option<Reference<'a>>,
    /// For one run.
    pub limits: Limits,
    /// The limits that the user asked for.
    full_limits: Limits,
    starts_afresh: bool,
    tally: Arc<Mutex<Tally>>,
    budget: Arc<Mutex<Budget>>,
}

impl<'a> Tester<'a> {
    /// A tester that runs the solution in the quickest way: see [`Self::afresh`].
    pub fn new(solution: &'a dyn Solution, problem: &'a Judge, limits: Limits) -> Self {
        Self {
            solution,
            problem,
            reference: None,
            limits,
            full_limits: limits,
            starts_afresh: false,
            tally: Arc::default(),
            budget: Arc::new(Mutex::new(Budget::UNLIMITED)),
        }
    }

    /// Starts the solution afresh for each run, as a judge does. Only such a run measures time and
    /// memory truly, and only such a failure is shown to the user.
    pub fn afresh(&self) -> Self {
        Self { starts_afresh: true, ..self.clone() }
    }

    /// For another solution, with a tally of its own.
    pub fn for_solution(&self, solution: &'a dyn Solution) -> Self {
        Self { solution, tally: Arc::default(), ..self.clone() }
    }

    /// For an experiment with a budget of its own. Every run is charged to it.
    pub fn with_budget(&self, budget: Budget) -> Self {
        Self { budget: Arc::new(Mutex::new(budget)), ..self.clone() }
    }

    /// Whether the experiment should start no more runs. Only [`Self::find`] stops by itself.
    pub fn is_spent(&self) -> bool {
        locked(&self.budget).is_spent()
    }

    /// With other limits.
    pub fn with_limits(&self, limits: Limits) -> Self {
        Self { limits, ..self.clone() }
    }

    /// With another time limit.
    pub fn with_time(&self, time: Duration) -> Self {
        self.with_limits(Limits { time, ..self.limits })
    }

    /// For runs that should be about as quick as `usual`, and of which a hang says nothing.
    pub fn with_time_for(&self, usual: &Run) -> Self {
        self.with_time(self.limits.time.min(Duration::from_secs(1) + 5 * usual.time))
    }

    /// With the limits that the user asked for.
    pub fn with_full_limits(&self) -> Self {
        self.with_limits(self.full_limits)
    }

    /// The limits of another run on the input of `trial`.
    pub fn limits_for(&self, trial: &Trial) -> Limits {
        self.limits.for_input(&trial.input, &trial.cases)
    }

    /// The most cases that one run can take.
    pub fn most_cases_in_a_run(&self) -> usize {
        if self.problem.has_several_cases() {
            return self.problem.max_cases.unwrap_or(usize::MAX);
        }
        let reference_is_function = self.reference.is_none_or(|it| it.program.is_function());
        if self.solution.is_function() && reference_is_function { usize::MAX } else { 1 }
    }

    /// The most cases in an input that a judge might use.
    pub fn batch_size(&self) -> usize {
        match self.problem.function() {
            Some(_) => self.most_cases_in_a_run().min(MOST_CASES),
            None => most_cases(self.problem),
        }
    }

    /// Whether the time and memory limits apply to an input of `cases`.
    pub fn is_judge_like(&self, cases: &[Grid]) -> bool {
        cases.len() <= self.batch_size() && cells(cases) <= most_cells(self.problem)
    }

    /// Packs small cases into inputs of [`Self::batch_size`].
    pub fn pack(&self, cases: Vec<Grid>) -> Vec<Vec<Grid>> {
        cases.chunks(self.batch_size()).map(<[Grid]>::to_vec).collect()
    }

    /// Runs the solution once, on `cases`.
    pub fn run(&self, cases: Vec<Grid>) -> Result<Trial> {
        self.run_unless(cases, &AtomicBool::new(false))
    }

    /// The same, but it stops when `cancel` is set. A cancelled run has not failed.
    pub fn run_unless(&self, cases: Vec<Grid>, cancel: &AtomicBool) -> Result<Trial> {
        let trial = self.run_free(cases, cancel)?;
        locked(&self.budget).charge(&trial.run);
        Ok(trial)
    }

    fn run_free(&self, cases: Vec<Grid>, cancel: &AtomicBool) -> Result<Trial> {
        let mut input = Vec::new();
        self.problem.write_input(&mut input, &cases)?;
        let limits = self.limits.for_input(&input, &cases);
        let mut run = if self.starts_afresh {
            self.solution.run_unless(&input, limits, cancel)?
        } else {
            self.solution.run_quickly(&input, limits, cancel)?
        };
        let mut reference_output = None;
        if let Some(reference) = self.reference.filter(|_| run.ending != Ending::Cancelled) {
            reference_output = reference.output(self.problem, &cases, &input, cancel)?;
            if reference_output.is_none() {
                run.ending = Ending::Cancelled;
            }
        }
        let answers = match run.ending {
            Ending::Cancelled => vec![Answer::Unknown; cases.len()],
            _ => self.right_answers(&cases, reference_output.as_deref()),
        };
        let verdict = match run.ending {
            Ending::Exited(0) | Ending::Cancelled => Verdict::Ok,
            Ending::Exited(_) | Ending::Signal(_) => Verdict::RuntimeError,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
        };
        let mut trial =
            Trial { cases, answers, input, reference_output, run, verdict, rejection: None };
        if trial.run.ending == Ending::Exited(0) {
            trial.rejection = self.check(&trial, &trial.run.stdout).err();
            if trial.rejection.is_some() {
                trial.verdict = Verdict::WrongAnswer;
            }
        }
        self.record(&trial);
        Ok(trial)
    }

    /// Runs each input, on all cores.
    pub fn run_all(&self, inputs: Vec<Vec<Grid>>) -> Result<Vec<Trial>> {
        inputs.into_par_iter().with_max_len(1).map(|cases| self.run(cases)).collect()
    }

    /// The first of `inputs` whose trial is `wanted`, unless the budget is spent before it.
    ///
    /// Idle cores run a few inputs ahead. Those are not charged, so the result is the same on any
    /// number of cores.
    pub fn find(
        &self,
        inputs: impl IntoIterator<Item = Vec<Grid>>,
        mut wanted: impl FnMut(&Trial) -> bool,
    ) -> Result<Option<Trial>> {
        let mut inputs = inputs.into_iter().peekable();
        let never = AtomicBool::new(false);
        while !self.is_spent() && inputs.peek().is_some() {
            let group: Vec<_> = inputs.by_ref().take(rayon::current_num_threads()).collect();
            let runs = group.into_par_iter().with_max_len(1);
            let trials: Vec<_> = runs.map(|cases| self.run_free(cases, &never)).collect();
            for trial in trials.into_iter().take_while(|_| !self.is_spent()) {
                let trial = trial?;
                locked(&self.budget).charge(&trial.run);
                if wanted(&trial) {
                    return Ok(Some(trial));
                }
            }
        }
        Ok(None)
    }

    /// `trial` if it is a plain run, and otherwise a plain run on its cases.
    pub fn made_plain(&self, trial: Trial) -> Result<Trial> {
        if trial.run.is_plain { Ok(trial) } else { self.afresh().run(trial.cases) }
    }

    /// Whether `output` would have been right in `trial`.
    pub fn accepts(&self, trial: &Trial, output: &[u8]) -> bool {
        self.check(trial, output).is_ok()
    }

    /// An output that would have been right in `trial`.
    pub fn right_output(&self, trial: &Trial) -> Vec<u8> {
        trial.reference_output.clone().unwrap_or_else(|| right_output(self.problem, &trial.cases))
    }

    /// The counts so far.
    pub fn tally(&self) -> Tally {
        locked(&self.tally).clone()
    }

    /// Notes that a failure did not come again.
    pub fn count_unrepeated(&self) {
        locked(&self.tally).unrepeated += 1;
    }

    fn right_answers(&self, cases: &[Grid], reference_output: Option<&[u8]>) -> Vec<Answer> {
        if let Some(output) = reference_output {
            let claimed = claims(self.problem, cases, output);
            return claimed.unwrap_or_else(|| vec![Answer::Unknown; cases.len()]);
        }
        right_answers(self.problem.rules(), cases)
    }

    fn check(&self, trial: &Trial, output: &[u8]) -> std::result::Result<(), Rejection> {
        let by_the_rules = || check(self.problem, trial.cases.iter().zip(&trial.answers), output);
        let Some(expected) = &trial.reference_output else { return by_the_rules() };
        let by_token = reference::compare(expected, output, trial.cases.len());
        // Two right programs may print different routes.
        let is_route = self.problem.rules().question.prints_route();
        if by_token.is_err() && is_route && !trial.answers.contains(&Answer::Unknown) {
            return by_the_rules();
        }
        by_token
    }

    fn record(&self, trial: &Trial) {
        let is_judge_like = self.is_judge_like(&trial.cases);
        if trial.run.ending == Ending::Cancelled || trial.verdict.is_limit() && !is_judge_like {
            return;
        }
        locked(&self.tally).add(trial, is_judge_like);
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Each case as an input of its own.
pub fn alone(cases: impl IntoIterator<Item = Grid>) -> impl Iterator<Item = Vec<Grid>> {
    cases.into_iter().map(|case| vec![case])
}
