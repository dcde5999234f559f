//! The cases that are one change away from a case.

use std::collections::HashSet;

use gridescape_core::{Cell, End, Grid, Model, Offset, Pos, Question, Symbol};
use gridescape_gen::parts::{Mirror, Palette};

/// A case has several neighbours for each cell, so only small ones get those that change a cell.
const LARGEST_EDITED: usize = 1024;
const FEW_SYMBOLS: usize = 8;

/// A case that is one change away from another.
#[derive(Clone, Debug)]
pub struct Neighbour {
    /// The edited case.
    pub case: Grid,
    /// The change.
    pub change: GridChange,
}

/// One change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants say what the fields are")]
pub enum GridChange {
    /// One cell holds another symbol.
    Cell { at: Pos, from: Symbol, to: Symbol },
    /// A symbol has changed places with the floor next to it.
    Moved { symbol: Symbol, from: Pos, to: Pos },
    /// An end that is given by coordinates has moved by a step.
    End { end: End, from: Pos, to: Pos },
    /// An entry of [`Grid::numbers`] has changed by one.
    Number { index: usize, from: u32, to: u32 },
    /// The whole grid is mirrored.
    Mirrored(Mirror),
}

/// The admitted cases that are one change away from `case`, each once. Those that take something away
/// come first, then those that move or add something, and last the mirror images.
pub fn neighbours(model: &Model, case: &Grid) -> Vec<Neighbour> {
    let mut changes = Vec::new();
    if case.area() <= LARGEST_EDITED {
        changes.extend(cell_changes(model, case));
        changes.extend(moves(model, case));
    }
    for (index, &from) in case.numbers.iter().enumerate() {
        let values = [from.checked_sub(1), from.checked_add(1)].into_iter().flatten();
        changes.extend(values.map(|to| GridChange::Number { index, from, to }));
    }
    changes.sort_by_key(|change| match change {
        GridChange::Cell { to: Symbol::PLAIN, .. } => 0,
        GridChange::Cell { .. } => 2,
        _ => 1,
    });
    changes.extend(Mirror::ALL.map(GridChange::Mirrored));

    let mut seen = HashSet::from([case.clone()]);
    let mut neighbours = Vec::new();
    for change in changes {
        let edited = change.apply(case);
        if model.admits(&edited) && seen.insert(edited.clone()) {
            neighbours.push(Neighbour { case: edited, change });
        }
    }
    neighbours
}

/// Of many letters or costs, only those that the case has are put on other cells.
fn cell_changes(model: &Model, case: &Grid) -> Vec<GridChange> {
    let palette = Palette::new(model);
    let counts = case.symbol_counts();
    // Under unknown rules, each letter may have a meaning of its own.
    let offers_all =
        model.rules.question == Question::Unknown && model.rules.symbols().count() <= FEW_SYMBOLS;
    let is_offered = |&symbol: &Symbol| {
        offers_all
            || counts[symbol.index()] > 0
            || [Symbol::PLAIN, palette.obstacle].contains(&symbol)
            || matches!(model.rules.role(symbol), Cell::Start | Cell::Goal | Cell::Hazard)
    };
    let mut changes = Vec::new();
    for to in model.rules.symbols().filter(is_offered) {
        changes.extend(case.size().spots().map(|at| GridChange::Cell {
            at,
            from: case.cells[at],
            to,
        }));
    }
    changes
}

fn moves(model: &Model, case: &Grid) -> Vec<GridChange> {
    let palette = Palette::new(model);
    let size = case.size();
    let steps = |from| Offset::six().into_iter().filter_map(move |offset| size.moved(from, offset));
    let mut changes = Vec::new();
    for (end, given) in [(End::Start, case.given_start), (End::Goal, case.given_goal)] {
        if let Some(from) = given {
            changes.extend(steps(from).map(|to| GridChange::End { end, from, to }));
        }
    }
    for from in size.spots().filter(|&at| !palette.is_terrain(case.cells[at])) {
        let floors = steps(from).filter(|&to| model.rules.role(case.cells[to]) == Cell::Floor);
        changes.extend(floors.map(|to| GridChange::Moved { symbol: case.cells[from], from, to }));
    }
    changes
}

impl GridChange {
    fn apply(self, case: &Grid) -> Grid {
        let size = case.size();
        let mut edited = case.clone();
        match self {
            Self::Cell { at, to, .. } => edited.cells[at] = to,
            Self::Moved { from, to, .. } => {
                edited.cells.values_mut().swap(size.index(from), size.index(to))
            }
            Self::End { end: End::Start, to, .. } => edited.given_start = Some(to),
            Self::End { end: End::Goal, to, .. } => edited.given_goal = Some(to),
            Self::Number { index, to, .. } => edited.numbers[index] = to,
            Self::Mirrored(mirror) => edited = mirror.apply(case),
        }
        edited
    }
}
