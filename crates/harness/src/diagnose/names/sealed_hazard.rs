//! Tells whether a solution needs a hazard, whatever other mistakes it has.
//!
//! A hazard that is walled in changes nothing, unless the program reads its place or its queue:
//!
//! ```text
//! ##..      F#..
//! #.J.      #.J.
//! fails     passes
//! ```

use gridescape_core::{Cell, Grid, Pos, Rules, Solver, Symbol};
use gridescape_gen::parts::Palette;

use crate::diagnose::reply::Reply;
use crate::diagnose::subject::Subject;
use crate::trial::Result;

const MOST_PAIRS: usize = 24;
const FEWEST_MENDED: usize = 3;

/// Whether such a hazard mends several grids, and spoils none. `seen` are earlier replies.
pub(in crate::diagnose) fn is_needed(subject: &mut Subject, seen: &[Reply]) -> Result<bool> {
    let model = subject.supply.model;
    let rules = &model.rules;
    let Palette { hazard: Some(hazard), obstacle, open, .. } = Palette::new(model) else {
        return Ok(false);
    };
    if !seen.iter().any(|reply| reply.failed() && !has_hazard(rules, &reply.case)) {
        return Ok(false);
    }
    let mut solver = Solver::new();
    let mut pairs = Vec::new();
    for reply in seen {
        let cells = reply.case.cells.map(|&symbol| if symbol == hazard { open } else { symbol });
        let bare = Grid { cells: cells.into(), ..reply.case.clone() };
        let pair = [obstacle, hazard].map(|corner| with_sealed(&bare, corner, obstacle));
        if pair.iter().all(|case| model.admits(case))
            && solver.answer(&pair[0], rules) == solver.answer(&pair[1], rules)
            && !pairs.contains(&pair)
        {
            pairs.push(pair);
        }
    }
    pairs.truncate(MOST_PAIRS);
    let replies = subject.ask(pairs.concat())?;
    let count = |failed: [bool; 2]| {
        replies.chunks_exact(2).filter(|it| [it[0].failed(), it[1].failed()] == failed).count()
    };
    Ok(count([true, false]) >= FEWEST_MENDED && count([false, true]) == 0)
}

pub(in crate::diagnose) fn has_hazard(rules: &Rules, case: &Grid) -> bool {
    !rules.cells_with(case, Cell::Hazard).is_empty()
}

/// `case` with `corner` in its first cell, and `wall` beside that.
fn with_sealed(case: &Grid, corner: Symbol, wall: Symbol) -> Grid {
    let mut sealed = case.clone();
    for at in case.size().spots().filter(|at| at.layer + at.row + at.col == 1) {
        sealed.cells[at] = wall;
    }
    sealed.cells[Pos::default()] = corner;
    sealed
}
