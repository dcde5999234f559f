//! Makes sure that the right answer is right, before a solution is blamed.

use std::mem::discriminant;

use gridescape_core::verify::oracle;
use gridescape_core::{Answer, Grid, Solver};

use crate::program::Ending;
use crate::shrinker::shrink;
use crate::trial::{Error, ReferenceFault, Result, Tester, Trial, compare};

/// The oracle is too slow for larger grids.
const MOST_CELLS_FOR_THE_ORACLE: usize = 150;
/// How often a reference program must repeat its answer.
const REFERENCE_REPEATS: usize = 2;
/// The most runs that shrink an input on which the reference fails.
const SHRINKING_RUNS: usize = 200;

/// Asks the oracle about a small failure, or the reference program again.
pub(super) fn right_answer(tester: &Tester, failure: &Trial) -> Result<()> {
    if let Some(reference) = tester.reference {
        for _ in 0..REFERENCE_REPEATS {
            same_reference_output(
                failure,
                &reference.plain_output(tester.problem, &failure.cases, &failure.input)?,
            )?;
        }
        return Ok(());
    }
    let culprit = failure.culprit();
    oracle_agrees(tester, &failure.cases[culprit], &failure.answers[culprit])
}

fn oracle_agrees(tester: &Tester, case: &Grid, search: &Answer) -> Result<()> {
    if case.area() > MOST_CELLS_FOR_THE_ORACLE {
        return Ok(());
    }
    let oracle = oracle(tester.problem.rules(), case);
    if oracle == *search {
        return Ok(());
    }
    Err(Error::SolversDisagree { search: search.clone(), oracle, case: Box::new(case.clone()) })
}

/// Fails unless the reference printed in `trial` what it has printed `again` for the same input.
pub(super) fn same_reference_output(trial: &Trial, again: &[u8]) -> Result<()> {
    match &trial.reference_output {
        Some(first) if compare(first, again, trial.cases.len()).is_err() => Err(Error::Reference {
            fault: Box::new(ReferenceFault::Varies),
            cases: trial.cases.clone(),
        }),
        Some(_) | None => Ok(()),
    }
}

/// The same fault of the reference on a smaller input, where each try is quick.
pub(super) fn shrink_reference_fault(
    tester: &Tester,
    fault: Box<ReferenceFault>,
    cases: Vec<Grid>,
) -> Error {
    let is_quick = |fault: &ReferenceFault| match fault {
        ReferenceFault::Fails(run) => matches!(run.ending, Ending::Exited(_) | Ending::Signal(_)),
        ReferenceFault::PrintsNothing | ReferenceFault::BreaksRules { .. } => true,
        ReferenceFault::CannotRun(_) | ReferenceFault::Varies => false,
    };
    let Some(reference) = tester.reference.filter(|_| is_quick(&fault)) else {
        return Error::Reference { fault, cases };
    };
    let kind = discriminant(&*fault);
    let mut best = Error::Reference { fault, cases: cases.clone() };
    let mut runs = 0;
    shrink(cases, &tester.problem.model, |cases| {
        let mut input = Vec::new();
        runs += 1;
        if runs > SHRINKING_RUNS
            || matches!(best, Error::Runner(_))
            || tester.problem.write_input(&mut input, cases).is_err()
        {
            return false;
        }
        let Err(error) = reference.plain_output(tester.problem, cases, &input) else {
            return false;
        };
        let counts = match &error {
            Error::Reference { fault, .. } => discriminant(&**fault) == kind && is_quick(fault),
            Error::Runner(_) | Error::SolversDisagree { .. } => true,
        };
        if counts {
            best = error;
        }
        counts
    });
    if let Error::Reference { fault, cases } = &best
        && let (ReferenceFault::BreaksRules { .. }, [case]) = (&**fault, &cases[..])
        && let Err(our_fault) =
            oracle_agrees(tester, case, &Solver::new().answer(case, tester.problem.rules()))
    {
        return our_fault;
    }
    best
}
