//! The oracle: the statement, played one minute at a time.

use crate::{Cell, Grid, Pos, Rules};

/// The least number of minutes, found by keeping the set of cells on which the walker could be
/// standing. Every minute looks at every cell, so this is for small grids.
pub fn simulate(grid: &Grid, rules: Rules) -> Option<u32> {
    let cells: Vec<(Pos, Cell)> = grid.positions().map(|at| (at, grid.cell(at))).collect();
    let holds = |set: &[bool], at: Pos| set[at.row * grid.cols() + at.col];
    let touches = |set: &[bool], at: Pos| {
        holds(set, at) || grid.neighbours(at).any(|neighbour| holds(set, neighbour))
    };
    let jumps_from = |set: &[bool]| -> Vec<bool> {
        let mut stood_on = [false; 256];
        for (at, letter) in grid.portals() {
            stood_on[usize::from(letter)] |= holds(set, at);
        }
        let linked = |cell| matches!(cell, Cell::Portal(letter) if stood_on[usize::from(letter)]);
        cells.iter().map(|&(at, cell)| holds(set, at) || linked(cell)).collect()
    };
    let spared = |at: Pos| rules.goal_is_sheltered() && grid.goal() == Some(at);

    let mut hazard: Vec<bool> = cells.iter().map(|&(_, cell)| cell == Cell::Hazard).collect();
    let mut walker: Vec<bool> = cells.iter().map(|&(at, _)| at == grid.start()).collect();
    let mut minute = 0;
    loop {
        if rules.jump_minutes() == 0 {
            walker = jumps_from(&walker);
        }
        if cells.iter().any(|&(at, _)| holds(&walker, at) && rules.ends_at(grid, at)) {
            return Some(minute + rules.exit_minutes());
        }
        let next_hazard: Vec<bool> = cells
            .iter()
            .map(|&(at, cell)| cell != Cell::Wall && !spared(at) && touches(&hazard, at))
            .collect();
        let jumped = jumps_from(&walker);
        let next_walker: Vec<bool> = cells
            .iter()
            .map(|&(at, cell)| {
                let safe = cell != Cell::Wall && !holds(&next_hazard, at);
                safe && (touches(&walker, at) || holds(&jumped, at))
            })
            .collect();
        if (&next_hazard, &next_walker) == (&hazard, &walker) {
            return None;
        }
        (hazard, walker) = (next_hazard, next_walker);
        minute += 1;
    }
}
