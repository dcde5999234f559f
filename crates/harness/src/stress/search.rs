//! Looks for a failure: the probes first, then small, middle-sized and full-size grids on all cores.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::time::{Duration, Instant};

use gridescape_core::Grid;

use super::Stage;
use super::grids::{Grids, Stream};
use super::large::{EXTREMES, extreme};
use super::trial::{Tester, Trial, alone};
use crate::Result;
use crate::judging::MOST_CASES;
use crate::run::Ending;
use crate::shrink::cells;

/// The number of small grids in each run, over and over. Some bugs show only in a first case.
const BATCHES: [usize; 8] = [8, 30, 100, 500, 1, 2000, 100, 4000];
/// A batch that no judge would use is split if it takes longer than this.
const LONG_BATCH: Duration = Duration::from_secs(1);
/// The probes may take this long, even if the search is to be shorter.
const PROBE_TIME: Duration = Duration::from_secs(3);
/// The most cells in a batch of middle-sized grids.
const MIDDLE_CELLS: usize = 50_000;
/// Full-size grids wait for this many runs or this many grids, or for a share of the time.
const WARM_UP: (u64, u64, f64) = (600, 30_000, 0.4);
/// More full-size runs at once would compete for memory, and so slow each other.
const FULL_SIZE_WORKERS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lane {
    Small,
    Middle,
    Full,
}

/// The lanes, and the share of a worker's time that each gets.
const LANES: [(Lane, u32); 3] = [(Lane::Small, 6), (Lane::Middle, 2), (Lane::Full, 2)];

pub(super) struct Search<'a> {
    tester: &'a Tester<'a>,
    grids: &'a Grids,
    progress: &'a (dyn Fn(Stage) + Sync),
    started: Instant,
    time: Duration,
    probed: AtomicBool,
    /// The number of jobs handed out in each lane.
    jobs: [AtomicU64; LANES.len()],
    extremes_taken: [AtomicBool; EXTREMES],
    /// The most small grids in a run. It falls if the solution is slow for each case.
    batch_cap: AtomicUsize,
    stop: AtomicBool,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        tester: &'a Tester<'a>,
        grids: &'a Grids,
        time: Duration,
        progress: &'a (dyn Fn(Stage) + Sync),
    ) -> Self {
        Self {
            tester,
            grids,
            progress,
            started: Instant::now(),
            time,
            probed: AtomicBool::new(false),
            jobs: Default::default(),
            extremes_taken: Default::default(),
            batch_cap: AtomicUsize::new(tester.judge.max_cases.unwrap_or(usize::MAX)),
            stop: AtomicBool::new(false),
        }
    }

    /// Carries on until a run fails or the time is up. Nothing is running when it returns.
    pub(super) fn next_failure(&self) -> Result<Option<Trial>> {
        if !self.probed.swap(true, Relaxed) {
            // In a fixed order, so that most failures are the same whatever the timing.
            let probes = self.grids.probes();
            let inputs = alone(probes[..2].to_vec()).chain(self.tester.pack(probes[2..].to_vec()));
            let in_time = inputs.take_while(|_| self.started.elapsed() < self.time.max(PROBE_TIME));
            if let Some(failure) = self.tester.find(in_time, Trial::failed)? {
                return Ok(Some(failure));
            }
        }
        self.stop.store(false, Relaxed);
        let results = rayon::broadcast(|worker| {
            let result = self.work(worker.index() < FULL_SIZE_WORKERS);
            self.stop.fetch_or(!matches!(result, Ok(None)), Relaxed);
            result
        });
        let failures = results.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten();
        Ok(failures.min_by_key(|trial| (trial.verdict.is_limit(), cells(&trial.cases))))
    }

    fn work(&self, takes_full_size: bool) -> Result<Option<Trial>> {
        let mut spent = [Duration::ZERO; LANES.len()];
        while !self.stop.load(Relaxed) {
            let (tally, began) = (self.tester.tally(), self.started.elapsed());
            (self.progress)(Stage::Searching(tally.grids()));
            let (runs, grids, share) = WARM_UP;
            let is_warm =
                tally.runs >= runs || tally.grids() >= grids || began >= self.time.mul_f64(share);
            let full_size = takes_full_size && is_warm;
            let untaken = |&index: &usize| !self.extremes_taken[index].swap(true, Relaxed);

            let (lane, failure) = if full_size && let Some(index) = (0..EXTREMES).find(untaken) {
                let Some(grid) = extreme(self.tester.judge, index) else { continue };
                let trial = self.tester.run_unless(vec![grid], &self.stop)?;
                self.extremes_taken[index].store(trial.run.ending != Ending::Cancelled, Relaxed);
                (Lane::Full, Some(trial).filter(Trial::failed))
            } else if began < self.time {
                let open = LANES.into_iter().filter(|&(lane, _)| lane != Lane::Full || full_size);
                let behind = open.min_by_key(|&(lane, share)| spent[lane as usize] / share);
                let lane = behind.map_or(Lane::Small, |(lane, _)| lane);
                let job = self.jobs[lane as usize].fetch_add(1, Relaxed);
                (lane, self.try_cases(self.cases(lane, job))?)
            } else {
                break;
            };
            if failure.is_some() {
                return Ok(failure);
            }
            spent[lane as usize] += self.started.elapsed() - began;
        }
        Ok(None)
    }

    fn cases(&self, lane: Lane, job: u64) -> Vec<Grid> {
        let (grids, many) = (self.grids, self.tester.judge.has_case_count());
        match lane {
            Lane::Small => {
                let random = &mut grids.random(Stream::Small, job);
                match BATCHES[job as usize % BATCHES.len()].min(self.batch_cap.load(Relaxed)) {
                    count @ ..MOST_CASES => (0..count).map(|_| grids.choice(random)).collect(),
                    count => (0..count).map(|_| grids.small(random)).collect(),
                }
            }
            Lane::Middle => {
                let random = &mut grids.random(Stream::Middle, job);
                let mut cases = vec![grids.middle(random)];
                while many && cells(&cases) < MIDDLE_CELLS && self.tester.is_judge_like(&cases) {
                    cases.push(grids.middle(random));
                }
                if !self.tester.is_judge_like(&cases) {
                    cases.pop();
                }
                cases
            }
            // A queue that is never emptied needs two large cases to overflow.
            Lane::Full if many && job.is_multiple_of(4) => {
                extreme(self.tester.judge, 0).into_iter().chain([grids.full(job)]).collect()
            }
            Lane::Full => vec![grids.full(job)],
        }
    }

    /// The failure on `cases`, if any. Limits count only on inputs that a judge might use, so a
    /// larger one that passes a limit is split.
    pub(super) fn try_cases(&self, mut cases: Vec<Grid>) -> Result<Option<Trial>> {
        if cases.is_empty() {
            return Ok(None);
        }
        if !self.tester.is_judge_like(&cases) {
            let tester = self.tester.with_time(self.tester.limits.time.min(LONG_BATCH));
            let trial = tester.run_unless(cases, &self.stop)?;
            if !trial.verdict.is_limit() && !trial.was_killed_from_outside() {
                return Ok(Some(trial).filter(Trial::failed));
            }
            cases = trial.cases;
            self.batch_cap.fetch_min(MOST_CASES.max(cases.len() / 4), Relaxed);
        }
        let mut rest = &cases[..];
        while !rest.is_empty() && !self.stop.load(Relaxed) {
            let fits = |&count: &usize| self.tester.is_judge_like(&rest[..count]);
            let count = (1..=rest.len().min(MOST_CASES)).rfind(fits).unwrap_or(1);
            let trial = self.tester.run_unless(rest[..count].to_vec(), &self.stop)?;
            if trial.failed() {
                return Ok(Some(trial));
            }
            rest = &rest[count..];
        }
        Ok(None)
    }
}
