//! Measures the time and the memory of one run, beyond what the start of the program takes.

use std::time::Duration;

use gridescape_core::{Grid, Size};
use gridescape_gen::parts::{random, small_case};

use super::finding::Measurement;
use super::room::Room;
use crate::cases::cells;
use crate::program::MEGABYTE;
use crate::trial::{Budget, Result, Tester, Trial, Verdict};

/// Most experiments end by themselves long before.
const BUDGET: Budget = Budget { runs: 150, time: Duration::from_secs(15) };
/// One grid is dearer than another if it takes this many times as much.
const DEARER: u32 = 5;
/// Less than this, beyond what the start takes, may be noise.
pub(super) const CLEAR_TIME: Duration = Duration::from_millis(150);
pub(super) const CLEAR_MEMORY: u64 = 40 * MEGABYTE;
pub(super) const MEASURABLE_TIME: Duration = Duration::from_millis(40);

/// What a run took, beyond what its start takes.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// Of the last grid.
    pub(super) size: Size,
    /// Of all grids.
    pub(super) cells: usize,
    pub(super) start: Duration,
    pub(super) time: Duration,
    pub(super) memory: u64,
    pub(super) was_stopped: bool,
}

pub(super) struct CostMeter<'a> {
    pub(super) tester: Tester<'a>,
    /// A run on tiny grids.
    pub(super) start: Trial,
    pub(super) watches_memory: bool,
}

impl<'a> CostMeter<'a> {
    /// For inputs of this many `cases`.
    pub(super) fn new(tester: &Tester<'a>, cases: usize, watches_memory: bool) -> Result<Self> {
        let tester = tester.with_full_limits().afresh().with_budget(BUDGET);
        let model = &tester.problem.model;
        let tiny = Room::square(model, 4).build(model);
        let tiny = tiny.unwrap_or_else(|| small_case(model, 4, &mut random(0, 0)));
        let start = tester.with_time(tester.limits.time / 2).run(vec![tiny; cases])?;
        Ok(Self { tester, start, watches_memory })
    }

    /// The cost of `room`, if it is clearly more than `control`.
    pub(super) fn dearer(&self, room: Room, control: Cost) -> Result<Option<Cost>> {
        let cost = self.cost(room, self.limit_beside(control))?;
        Ok(cost.filter(|&cost| self.is_dearer(cost, control)))
    }

    /// `cost` is that of a run within [`Self::limit_beside`] the `control`.
    pub(super) fn is_dearer(&self, cost: Cost, control: Cost) -> bool {
        let most_memory = CLEAR_MEMORY.max(u64::from(DEARER) * control.memory);
        cost.was_stopped && cost.time >= 3 * control.time
            || self.watches_memory && cost.memory > most_memory
    }

    pub(super) fn limit_beside(&self, control: Cost) -> Duration {
        (DEARER * control.time).max(CLEAR_TIME).max(2 * self.start.run.time)
    }

    /// The least time that is not noise. A slow start is a noisy one.
    pub(super) fn noticeable(&self) -> Duration {
        MEASURABLE_TIME.max(self.start.run.time)
    }

    /// The cost of `room`, if the run ends within `most`.
    pub(super) fn whole_cost(&self, room: Room, most: Duration) -> Result<Option<Cost>> {
        Ok(self.cost(room, most)?.filter(|cost| !cost.was_stopped))
    }

    pub(super) fn cost(&self, room: Room, most: Duration) -> Result<Option<Cost>> {
        let case = room.build(&self.tester.problem.model);
        case.map_or(Ok(None), |case| self.cost_of(vec![case], most))
    }

    /// The run is stopped when it has taken `most` beyond its start. `None` if it crashes, or if
    /// the budget is spent.
    pub(super) fn cost_of(&self, cases: Vec<Grid>, most: Duration) -> Result<Option<Cost>> {
        if self.tester.is_spent() {
            return Ok(None);
        }
        let limit = self.tester.limits.time.min(self.start.run.time + most);
        let mut trial = self.tester.with_time(limit).run(cases)?;
        trial.run.time = trial.run.time.min(limit);
        Ok((trial.verdict != Verdict::RuntimeError).then(|| self.cost_in(&trial)))
    }

    pub(super) fn cost_in(&self, trial: &Trial) -> Cost {
        let start = &self.start.run;
        Cost {
            size: trial.cases[trial.cases.len() - 1].size(),
            cells: cells(&trial.cases),
            start: start.time.min(trial.run.time),
            time: trial.run.time.saturating_sub(start.time),
            memory: trial.run.memory.saturating_sub(start.memory),
            was_stopped: matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit),
        }
    }

    pub(super) fn shown(&self, cost: Cost) -> Measurement {
        let has_memory = self.watches_memory && cost.memory >= MEGABYTE;
        Measurement {
            size: cost.size.to_string(),
            time: (cost.start + cost.time).max(Duration::from_millis(10)),
            megabytes: has_memory.then(|| (cost.memory + self.start.run.memory) / MEGABYTE),
            was_stopped: cost.was_stopped,
        }
    }
}
