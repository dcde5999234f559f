//! One case that is drawn by design, and how it is built.

use gridescape_core::{Direction, Finish, Grid, Model, Size, Start};

use super::outline::{Outline, Stacking};
use super::sheet::Sheet;
use crate::sizes::{largest_size, nearest_size};

/// The shortest side, inside any frame, of a drawing that needs room.
const ROOMY_SIDE: usize = 6;

/// A case that is hard for some programs, not yet drawn.
#[derive(Clone, Debug)]
pub struct DrawnCase {
    /// A name for a file.
    pub name: &'static str,
    /// Whether every stress run must include it.
    pub is_essential: bool,
    draw: fn(&Sheet<'_>) -> Outline,
    /// The side that its way out faces, so that the cases leave by all four.
    side: Direction,
    stacking: Stacking,
    proportion: Proportion,
    is_framed: bool,
    needs_room: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Proportion {
    Largest,
    /// A third as many rows.
    Wide,
    /// A third as many columns.
    Tall,
    MostCols,
    MostRows,
    MostLayers,
    /// The allowed size that is most like this one.
    Near(Size),
}

pub(super) fn drawing(name: &'static str, draw: fn(&Sheet<'_>) -> Outline) -> DrawnCase {
    DrawnCase {
        name,
        is_essential: false,
        draw,
        side: Direction::Down,
        stacking: Stacking::Copies,
        proportion: Proportion::Largest,
        is_framed: true,
        needs_room: true,
    }
}

impl DrawnCase {
    /// The case at its own size, which the problem admits. `None` if the promises rule it out.
    pub fn build(&self, model: &Model, seed: u64) -> Option<Grid> {
        self.build_at(model, self.size(model), seed).filter(|case| model.bounds.allow(case.size()))
    }

    /// The same drawing at another size, which the bounds need not allow. `None` if it has no room.
    pub fn build_at(&self, model: &Model, size: Size, seed: u64) -> Option<Grid> {
        // A drawing runs from top to bottom, and must still lead from one side to the other.
        let side = match (model.rules.start, model.rules.finish) {
            (Start::Side(side), _) | (_, Finish::Side(side)) => side,
            _ => self.side,
        };
        let size = Sheet::size_before_turning(size, side);
        let sheet = if self.is_framed {
            Sheet::framed(model, size, seed)
        } else {
            Sheet::new(model, size, seed)
        };
        if !self.fits(&sheet) {
            return None;
        }
        sheet.finish(&(self.draw)(&sheet), self.stacking, side)
    }

    /// The same case with its way out facing another side. Four turns bring it back.
    #[must_use]
    pub fn turned(&self, turns: usize) -> Self {
        let side = Direction::ALL[(self.side as usize + turns) % Direction::ALL.len()];
        self.clone().facing(side)
    }

    fn size(&self, model: &Model) -> Size {
        let largest = largest_size(model);
        let longest = model.bounds.longest_sides();
        let most_cells = model.bounds.most_cells();
        let shorter = |side: usize| (side / 3).max(side.min(ROOMY_SIDE + 2));
        // What is left for each of the other sides beside one of this length.
        let across = |length: usize| match most_cells / length {
            rest if model.rules.has_layers => rest.isqrt().max(1),
            rest => rest.max(1),
        };
        let cube = |side: usize| Size { layers: side, rows: side, cols: side };
        let wanted = match self.proportion {
            Proportion::Near(size) => size,
            _ if model.bounds.square => largest,
            Proportion::Largest => largest,
            Proportion::Wide => Size { rows: shorter(largest.rows), ..largest },
            Proportion::Tall => Size { cols: shorter(largest.cols), ..largest },
            Proportion::MostCols => Size { cols: longest.cols, ..cube(across(longest.cols)) },
            Proportion::MostRows => Size { rows: longest.rows, ..cube(across(longest.rows)) },
            Proportion::MostLayers => {
                Size { layers: longest.layers, ..cube(across(longest.layers)) }
            }
        };
        nearest_size(model, wanted)
    }

    pub(super) fn fits(&self, sheet: &Sheet<'_>) -> bool {
        !self.needs_room || sheet.size.rows.min(sheet.size.cols) >= ROOMY_SIDE
    }

    pub(super) fn essential(self) -> Self {
        Self { is_essential: true, ..self }
    }

    pub(super) fn facing(self, side: Direction) -> Self {
        Self { side, ..self }
    }

    pub(super) fn winding(self) -> Self {
        Self { stacking: Stacking::Winding, ..self }
    }

    pub(super) fn shaped(self, proportion: Proportion) -> Self {
        Self { proportion, ..self }
    }

    pub(super) fn near(self, size: Size) -> Self {
        self.shaped(Proportion::Near(size)).at_any_size()
    }

    pub(super) fn unframed(self) -> Self {
        Self { is_framed: false, ..self }
    }

    pub(super) fn at_any_size(self) -> Self {
        Self { needs_room: false, ..self }
    }
}
