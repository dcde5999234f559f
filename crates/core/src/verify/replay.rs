//! Walks a route and checks each move against the rules.

use super::timeline::Arrivals;
use crate::{Cell, Grid, Pos, Rules};

/// The first thing wrong with a route. Steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum RouteError {
    #[error("the route does not begin at the start")]
    WrongStart,
    #[error("step {step} leaves the grid")]
    Outside { step: usize },
    #[error("step {step} enters a wall at {at}")]
    Wall { step: usize, at: Pos },
    #[error("step {step} goes to {at}, which is neither a neighbour nor a linked portal")]
    Leap { step: usize, at: Pos },
    #[error("step {step} enters {at} at minute {minute}; the hazard is there at minute {hazard}")]
    Caught { step: usize, at: Pos, minute: u32, hazard: u32 },
    #[error("the route ends at {at}, which is not a goal")]
    Unfinished { at: Pos },
}

/// The minutes that a route takes. It lists the cells stood on, from the start, and need not be
/// a shortest one.
///
/// # Errors
///
/// The first rule that the route breaks.
pub fn replay(
    grid: &Grid,
    rules: Rules,
    route: impl IntoIterator<Item = Pos>,
) -> Result<u32, RouteError> {
    let mut route = route.into_iter();
    if route.next() != Some(grid.start()) {
        return Err(RouteError::WrongStart);
    }
    let hazard = Arrivals::of_hazard(grid, rules);
    let (mut from, mut minute) = (grid.start(), 0);
    for (step, at) in (1..).zip(route) {
        minute += match grid.get(at).ok_or(RouteError::Outside { step })? {
            Cell::Wall => return Err(RouteError::Wall { step, at }),
            portal @ Cell::Portal(_) if at != from && portal == grid.cell(from) => {
                rules.jump_minutes()
            }
            _ if from.manhattan(at) == 1 => 1,
            _ => return Err(RouteError::Leap { step, at }),
        };
        if let Some(hazard) = hazard.get(at).filter(|&hazard| hazard <= minute) {
            return Err(RouteError::Caught { step, at, minute, hazard });
        }
        from = at;
    }
    if !rules.ends_at(grid, from) {
        return Err(RouteError::Unfinished { at: from });
    }
    Ok(minute + rules.exit_minutes())
}
