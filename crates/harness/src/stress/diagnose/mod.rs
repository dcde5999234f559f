//! Names a mistake from behaviour alone. A wrong name is worse than none, so each way of naming
//! has to survive many runs that could refute it.
//!
//! - A [`Model`] is a wrong solver that gives the program's answer on every grid tried.
//! - A repair is an edit of the output that makes every answer right.
//! - An experiment shows that the program is right except in one kind of input.

mod experiment;
mod model;
mod repair;
mod reply;

use std::time::{Duration, Instant};

pub(super) use self::model::Model;
use super::grids::Grids;
use super::trial::{Tester, Trial};
use crate::Result;
use crate::catalogue::Mistake;

/// Beyond the least number of checks, more are made for this long.
const MORE_CHECKS: Duration = Duration::from_millis(500);

/// The mistake behind a shrunk `failure` that no [`Model`] explains.
pub(super) fn by_experiment(
    tester: &Tester,
    grids: &Grids,
    failure: &Trial,
    is_minimal: bool,
) -> Result<Option<Mistake>> {
    match repair::name(tester, grids, failure)? {
        None => experiment::name(tester, grids, failure, is_minimal),
        named => Ok(named),
    }
}

/// The first `least` items, and then more while time allows. So a program that starts quickly is
/// checked on hundreds of inputs, and a slow one is not waited for.
fn at_least<T>(least: usize, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    let deadline = Instant::now() + MORE_CHECKS;
    let wanted = move |(index, _): &(usize, T)| *index < least || Instant::now() < deadline;
    items.into_iter().enumerate().take_while(wanted).map(|(_, item)| item)
}
