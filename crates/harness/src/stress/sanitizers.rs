//! Runs a C or C++ program that has passed under the sanitizers, which see what does no harm here.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridescape_core::Grid;
use gridescape_source::site;

use super::examine::Lead;
use super::{Failure, Settings, TestPlan, reduce};
use crate::program::{self, Ending, Limits, Run, Sanitized, SanitizerFault, SanitizerFinding};
use crate::supply::Stream;
use crate::trial::{Budget, Result, Solution, Tester, Trial, alone};

/// For one run. A sanitized program is some ten times slower, and is not on trial for that.
const TIME: Duration = Duration::from_secs(5);
const SMALL_GRIDS: Budget = Budget { runs: 60, time: Duration::from_secs(2) };
const LARGE_GRIDS: Budget = Budget { runs: 16, time: Duration::from_secs(3) };
const MIDDLE_GRIDS: u64 = 4;

/// What the sanitizers make of a pass.
pub(super) enum SanitizerVerdict {
    Clean,
    Doubtful(SanitizerFinding),
    /// The site has the same check.
    Fails(Box<Failure>),
}

pub(super) fn check(
    tester: &Tester,
    plan: &TestPlan,
    settings: &Settings,
) -> Result<SanitizerVerdict> {
    let Some(sanitized) = tester.solution.sanitized(&AtomicBool::new(false))? else {
        return Ok(SanitizerVerdict::Clean);
    };
    let is_function = tester.solution.is_function();
    let any_fault =
        SanitizedSolution { sanitized: &*sanitized, is_function, counts: is_no_stack_overflow };
    let Some(found) = first_finding(&tester.for_solution(&any_fault), plan, settings)? else {
        return Ok(SanitizerVerdict::Clean);
    };
    let Some(finding) = sanitized.finding(&found.run) else { return Ok(SanitizerVerdict::Clean) };
    if !site::uses_sanitizers(plan.problem) || !is_about_memory(finding.fault) {
        return Ok(SanitizerVerdict::Doubtful(finding));
    }

    let given = settings.given.iter().position(|cases| *cases == found.cases);
    let first_cells = found.cells();
    let bad_access = SanitizedSolution { counts: is_about_memory, ..any_fault };
    let tester = tester.for_solution(&bad_access);
    let mut trial = reduce::plain(&tester, found)?;
    let finding = sanitized.finding(&trial.run);
    // The finding says all that the pages of addresses do.
    trial.run.stderr.clear();
    let failure = Failure::new(&tester, trial, first_cells, Lead::OnlySanitized);
    Ok(SanitizerVerdict::Fails(Box::new(Failure { given, finding, ..failure })))
}

fn first_finding(tester: &Tester, plan: &TestPlan, settings: &Settings) -> Result<Option<Trial>> {
    let given = tester.find(settings.given.iter().cloned(), Trial::failed)?;
    if given.is_some() || settings.is_retest() {
        return Ok(given);
    }
    let small = tester.pack(plan.supply.probes().to_vec());
    if let Some(found) = tester.with_budget(SMALL_GRIDS).find(small, Trial::failed)? {
        return Ok(Some(found));
    }
    let middle = |index| plan.supply.middle(&mut plan.supply.random(Stream::Middle, index));
    let hard = (0..plan.hard_count()).filter_map(|index| plan.full_worst_case(index));
    let large = (0..MIDDLE_GRIDS).map::<Grid, _>(middle).chain(hard);
    tester.with_budget(LARGE_GRIDS).find(alone(large), Trial::failed)
}

/// Sanitized calls take more of the stack than plain ones.
fn is_no_stack_overflow(fault: SanitizerFault) -> bool {
    fault != SanitizerFault::StackOverflow
}

fn is_about_memory(fault: SanitizerFault) -> bool {
    use SanitizerFault::{EmptyContainer, FreedMemory, OutsideArray};
    matches!(fault, EmptyContainer | FreedMemory | OutsideArray)
}

/// The sanitized program as a solution that fails only where a fault `counts`.
struct SanitizedSolution<'a> {
    sanitized: &'a dyn Sanitized,
    is_function: bool,
    counts: fn(SanitizerFault) -> bool,
}

impl Solution for SanitizedSolution<'_> {
    fn run_unless(&self, input: &[u8], limits: Limits, _: &AtomicBool) -> program::Result<Run> {
        let run = self.sanitized.run(input, Limits { time: TIME, ..limits })?;
        let fails = self.sanitized.finding(&run).is_some_and(|it| (self.counts)(it.fault));
        let ending = if fails { Ending::Exited(1) } else { Ending::Cancelled };
        Ok(Run { ending, stdout: Vec::new(), ..run })
    }

    fn is_function(&self) -> bool {
        self.is_function
    }
}
