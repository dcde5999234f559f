//! Runs one input of the search. Limits count only on inputs that a judge might use, so a larger one
//! that exceeds a limit is split.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use gridescape_core::Grid;

use super::inputs::TestInput;
use crate::cases::cells;
use crate::file_limits::MOST_CASES;
use crate::stress::limit::UnderPypy;
use crate::stress::{LEAST_SMALL_GRIDS, Settings, TestPlan};
use crate::trial::{Budget, Result, Tester, Trial};

/// A batch that no judge would use is split if it takes longer than this.
const LONG_BATCH: Duration = Duration::from_secs(1);
/// No run is suspected of being too slow before this.
const LEAST_PATIENCE: Duration = Duration::from_millis(300);
/// After this, large grids no longer wait for more than the least number of small ones.
const FIRST_SMALL_GRIDS: Budget = Budget { runs: usize::MAX, time: Duration::from_secs(3) };
/// More full-size runs at once would compete for memory, and so slow each other.
const FULL_SIZE_RUNS_AT_ONCE: usize = 4;

/// How long a run may take before it is a suspect. A suspect is repeated with the whole limit, so
/// waiting that long for a small grid twice would only waste time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Patience {
    Short,
    Medium,
    /// The run is also a plain one, so that its time and memory are true.
    Full,
}

impl Patience {
    pub(super) fn with(input: &TestInput) -> Self {
        match input {
            TestInput::Fixed(_) | TestInput::Small(_) => Self::Short,
            TestInput::Middle(_) => Self::Medium,
            TestInput::Given(..) | TestInput::Full(_) | TestInput::Worst(_) => Self::Full,
        }
    }
}

pub(in crate::stress) struct Runs<'a> {
    pub(super) tester: &'a Tester<'a>,
    pub(super) plan: &'a TestPlan<'a>,
    pub(super) settings: &'a Settings<'a>,
    /// The time for every run, once a suspect has turned out to be only slow.
    pub(in crate::stress) granted_time: Option<Duration>,
    /// Set once PyPy has passed an input for which Python is too slow. It gets the large ones first.
    pub(in crate::stress) pypy: Option<UnderPypy>,
    /// The cells of an input whose time could not be judged. None that is nearly as large is tried.
    pub(in crate::stress) unjudged_cells: Option<usize>,
    budgeted: Tester<'a>,
    /// It falls if the solution is slow for each case.
    most_cases: AtomicUsize,
    /// The solution's time on each hard grid that has been tried.
    hard_times: Mutex<BTreeMap<usize, Duration>>,
    full_size_slots: [Mutex<()>; FULL_SIZE_RUNS_AT_ONCE],
    next_slot: AtomicUsize,
}

impl<'a> Runs<'a> {
    pub(super) fn new(
        tester: &'a Tester<'a>,
        plan: &'a TestPlan<'a>,
        settings: &'a Settings<'a>,
    ) -> Self {
        Self {
            tester,
            plan,
            settings,
            granted_time: None,
            pypy: None,
            unjudged_cells: None,
            budgeted: tester.with_budget(FIRST_SMALL_GRIDS),
            most_cases: AtomicUsize::new(tester.most_cases_in_a_run()),
            hard_times: Mutex::default(),
            full_size_slots: Default::default(),
            next_slot: AtomicUsize::new(0),
        }
    }

    /// The most small cases that are worth putting into one run.
    pub(super) fn most_cases(&self) -> usize {
        self.most_cases.load(Relaxed)
    }

    pub(super) fn small_grids_are_slow(&self) -> bool {
        self.budgeted.is_spent()
    }

    pub(super) fn hard_time(&self) -> Duration {
        self.hard_times.lock().unwrap_or_else(PoisonError::into_inner).values().sum()
    }

    pub(super) fn hard_grids_tried(&self) -> usize {
        self.hard_times.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    /// The first run that fails on `input` or on a part of it.
    pub(super) fn try_input(
        &self,
        input: &TestInput,
        patience: Patience,
        cancel: &AtomicBool,
    ) -> Result<Option<Trial>> {
        let cases = input.cases(self.plan, self.tester, self.most_cases());
        let trial = match input {
            _ if cases.is_empty() => None,
            _ if self.unjudged_cells.is_some_and(|it| 2 * cells(&cases) > it) => None,
            TestInput::Given(..) | TestInput::Fixed(_) | TestInput::Worst(_) => {
                Some(self.try_cases(cases, patience, cancel, false)?)
            }
            _ => Some(self.try_cases(cases, patience, cancel, true)?),
        };
        if let TestInput::Worst(index) = *input
            && index < self.plan.hard_count()
            && patience == Patience::Full
            && !cancel.load(Relaxed)
        {
            let time = trial.as_ref().map_or(Duration::ZERO, |trial| trial.run.time);
            self.hard_times.lock().unwrap_or_else(PoisonError::into_inner).insert(index, time);
        }
        Ok(trial.filter(Trial::failed))
    }

    /// The first run that fails, or else the last. Random cases need not all be tried.
    fn try_cases(
        &self,
        cases: Vec<Grid>,
        patience: Patience,
        cancel: &AtomicBool,
        are_random: bool,
    ) -> Result<Trial> {
        if cases.len() == 1 || self.tester.is_judge_like(&cases) {
            return self.run(cases, patience, cancel);
        }
        let tester = self.budgeted.with_time(self.tester.limits.time.min(LONG_BATCH));
        let mut trial = tester.run_unless(cases, cancel)?;
        if !trial.verdict.is_limit() && !trial.was_killed_from_outside() {
            return Ok(trial);
        }
        self.most_cases.fetch_min(MOST_CASES.max(trial.cases.len() / 4), Relaxed);
        for part in self.split(&std::mem::take(&mut trial.cases)) {
            trial = self.try_cases(part.to_vec(), patience, cancel, are_random)?;
            let has_enough = are_random
                && self.settings.effort.is_over()
                && self.tester.tally().small_grids() >= LEAST_SMALL_GRIDS;
            if trial.failed() || has_enough || cancel.load(Relaxed) {
                break;
            }
        }
        Ok(trial)
    }

    fn run(&self, cases: Vec<Grid>, patience: Patience, cancel: &AtomicBool) -> Result<Trial> {
        let limit = self.tester.limits.time;
        let share = match patience {
            Patience::Short => limit / 6,
            Patience::Medium => limit / 3,
            Patience::Full => limit,
        };
        let time = self.granted_time.unwrap_or(share.max(LEAST_PATIENCE).min(limit));
        let tester = self.budgeted.with_time(time);
        if patience != Patience::Full {
            return tester.run_unless(cases, cancel);
        }
        let slots = &self.full_size_slots;
        let free = slots.iter().find_map(|slot| slot.try_lock().ok());
        let _slot =
            free.or_else(|| slots[self.next_slot.fetch_add(1, Relaxed) % slots.len()].lock().ok());
        if let Some(pypy) = &self.pypy
            && let Some(passed) = pypy.passes(self.tester, cases.clone(), cancel)?
        {
            return Ok(passed);
        }
        self.tester.with_time(time).afresh().run_unless(cases, cancel)
    }

    /// First by the number of cases, and only if that is not the trouble by the number of cells.
    fn split<'c>(&self, mut cases: &'c [Grid]) -> Vec<&'c [Grid]> {
        if cases.len() > self.tester.batch_size() {
            return cases.chunks(self.tester.batch_size()).collect();
        }
        let mut parts = Vec::new();
        while !cases.is_empty() {
            let fits = |&count: &usize| self.tester.is_judge_like(&cases[..count]);
            let (part, rest) = cases.split_at((1..=cases.len()).rfind(fits).unwrap_or(1));
            parts.push(part);
            cases = rest;
        }
        parts
    }
}
