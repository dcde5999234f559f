//! Only bridges from the first region are tried.

use gridescape_core::{Measure, Promise};

use super::Evidence;
use crate::mistakes::Flaw;
use crate::mistakes::solver_list::SolverList;

pub(super) const EVIDENCE: Evidence = Evidence::RegionSolvers(solvers);

fn solvers(list: &mut SolverList) {
    let has_just_two =
        list.model.has_promise(Promise::RegionCount { only_counted: false, least: 2, most: 2 });
    if list.rules.asks_for(Measure::Bridge) && !has_just_two {
        list.flaws(&[Flaw::BridgeFromFirstRegion]);
    }
}
