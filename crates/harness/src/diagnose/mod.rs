//! Says why a solution fails, from its behaviour. docs/clues.md gives the evidence for each
//! name and each clue.
//!
//! ```text
//! failure ──> names: a wrong solver answers alike, or an experiment singles out a cause
//!        ├──> size:  where a large failure begins, what a cost grows with
//!        └──> clues: when it fails, how it is wrong, the nearest input that passes
//! ```

mod clue;
mod clues;
mod examination;
mod names;
mod repair;
mod reply;
mod size;
mod subject;

use gridescape_core::{Grid, Solver};
use gridescape_io::Judge;

pub use self::clue::{Among, Clue, Count, Pattern, Split};
pub use self::clues::passing::Passing;
pub use self::clues::property::{Property, Toward};
pub use self::examination::Diagnosis;
use self::examination::Examination;
use self::names::matching::{self, Resemblance};
use self::reply::Reply;
pub use self::size::{Growth, InputFact, Measurement, Quantity, SizeAdvice, SizeClue};
pub(crate) use self::size::{may_use_pypy, open_ground};
use self::subject::Subject;
use crate::supply::Supply;
use crate::trial::{Result, Tester, Trial};

/// Trying a thousand suspects on a grid larger than this takes too long.
const LARGEST_MATCHED: usize = 2500;

/// A wrong solver that has answered as the solution does throughout.
#[derive(Debug)]
pub struct Match {
    /// The smallest case seen on which both are wrong.
    pub example: Grid,
    resemblance: Resemblance,
    problem: Judge,
    keeps_state: bool,
}

impl Match {
    /// Whether it may be wrong on `cases`, which must be a single one.
    pub fn fails_on(&self, cases: &[Grid]) -> bool {
        let [case] = cases else { return false };
        self.resemblance.may_fail_on(case, &Solver::new().answer(case, self.problem.rules()))
    }

    /// Whether `trial` is a wrong answer that it gives too.
    pub fn explains(&self, trial: &Trial) -> bool {
        trial.cases.len() == 1 && self.resemblance.explains(&Reply::new(&self.problem, trial))
    }
}

/// Finds the wrong solver that answers as the solution does, on `found` and on many other cases.
pub fn matching(tester: &Tester, supply: &Supply, found: &Trial) -> Result<Option<Match>> {
    let mut subject = Subject::new(tester, supply, found);
    let is_small = matches!(&found.cases[..], [case] if case.area() <= LARGEST_MATCHED);
    let known = is_small.then(|| subject.reply(found));
    let Some(resemblance) = matching::find(&mut subject, known)? else { return Ok(None) };
    let explained = resemblance.replies.iter().filter(|reply| resemblance.explains(reply));
    let example = explained.map(|reply| reply.case.clone()).min_by_key(Grid::area);
    let (problem, keeps_state) = (tester.problem.clone(), subject.keeps_state);
    Ok(example.map(|example| Match { example, resemblance, problem, keeps_state }))
}

/// Names the mistakes behind a failure, and gathers clues. What has too little evidence when the
/// budget is spent is left out.
pub fn examine(
    tester: &Tester,
    supply: &Supply,
    failure: &Trial,
    matched: Option<&Match>,
    growth: Growth,
) -> Result<Diagnosis> {
    let mut subject = Subject::new(tester, supply, failure);
    let matched = matched.filter(|matched| matched.explains(failure));
    subject.growth = growth;
    subject.keeps_state = matched.is_some_and(|matched| matched.keeps_state);
    Examination::new(subject, failure).run(matched.map(|matched| &matched.resemblance))
}

/// Names a misreading of the input, which is all that can be learnt where a failure comes and goes.
/// It is also a common cause of that: a read that fails leaves its variable unset.
pub fn examine_reading(tester: &Tester, supply: &Supply, failure: &Trial) -> Result<Diagnosis> {
    Examination::new(Subject::new(tester, supply, failure), failure).run_on_reading()
}
