//! Plain grids in which one thing can be changed while all else stays the same.
//!
//! ```text
//! #.#####      S....      S....
//! #.....#      ####.      .....
//! #####.#      .....      .....
//! #....J#      .####      FFF..
//! #######      ....G      ....G
//! walled in    winding    crowded
//! ```

use gridescape_core::{Amount, Canvas, Grid, Model, Pos, Promise, Size, Symbol};
use gridescape_gen::parts::{Palette, nearest_size, random, repair};

/// A room with the start in one corner and the way out in the opposite one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub(super) size: Size,
    /// The part of the grid that is used, from its top left corner. The rest is wall.
    pub(super) used: Size,
    /// How many cells of a wall that winds along the rows are built.
    pub(super) winding_wall: usize,
    /// Whether the gaps of that wall are all at one end, so that the route is short.
    pub(super) has_shortcut: bool,
    /// Whether the floor is the dearest, and not the cheapest.
    pub(super) is_dear: bool,
    pub(super) crowd: Option<Crowd>,
    /// Whether the floor is only lone cells, each a region of its own.
    pub(super) is_dotted: bool,
}

/// Many of one symbol, side by side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crowd {
    pub(super) symbol: Symbol,
    pub(super) count: usize,
}

/// A square room with nothing in it, if the statement allows one.
pub(crate) fn open_ground(model: &Model, side: usize) -> Option<Grid> {
    Room::square(model, side).build(model)
}

impl Room {
    /// Open ground, of the allowed size that is nearest to `wanted`.
    pub(super) fn open(model: &Model, wanted: Size) -> Self {
        let size = nearest_size(model, wanted);
        Self {
            size,
            used: size,
            winding_wall: 0,
            has_shortcut: false,
            is_dear: false,
            crowd: None,
            is_dotted: false,
        }
    }

    /// Open ground with about `side` rows and columns, and as few layers as will do.
    pub(super) fn square(model: &Model, side: usize) -> Self {
        Self::open(model, Size { layers: 1 + 2 * margin(model), rows: side, cols: side })
    }

    /// The same with one corridor through all of it.
    pub(super) fn winding(self) -> Self {
        Self { winding_wall: self.used.rows * self.used.cols / 2, ..self }
    }

    /// The same walls with all their gaps on one side, so that the route is short.
    pub(super) fn comb(self) -> Self {
        Self { has_shortcut: true, ..self.winding() }
    }

    pub(super) fn crowded(self, symbol: Symbol, count: usize) -> Self {
        Self { crowd: Some(Crowd { symbol, count }), ..self }
    }

    /// The case, unless the statement does not allow one like it.
    pub(super) fn build(self, model: &Model) -> Option<Grid> {
        let palette = Palette::new(model);
        let floor = if self.is_dear { *palette.floors.last()? } else { palette.open };
        let margin = margin(model);
        let layer_margin = if model.rules.has_layers { margin } else { 0 };
        let inner = Size {
            layers: self.used.layers.checked_sub(2 * layer_margin)?,
            rows: self.used.rows.checked_sub(2 * margin)?,
            cols: self.used.cols.checked_sub(2 * margin)?,
        };
        if inner.cells() < 2 || !model.bounds.allow(self.size) {
            return None;
        }
        let placed =
            |at: Pos| Pos::in_layer(at.layer + layer_margin, at.row + margin, at.col + margin);
        let mut case = Grid::new(Canvas::filled(self.size, palette.obstacle));
        let is_between_dots = |at: Pos| self.is_dotted && (at.layer | at.row | at.col) % 2 == 1;
        for at in
            inner.spots().filter(|&at| !self.is_winding_wall(inner, at) && !is_between_dots(at))
        {
            case.cells[placed(at)] = floor;
        }

        let (mut start, mut goal) = (placed(Pos::default()), placed(inner.last()));
        if margin > 0 {
            (start, goal) = (goal, Pos { row: 0, ..start });
            case.cells[goal] = palette.open;
        }
        if let Some(Crowd { symbol, count }) = self.crowd {
            // A search from each in turn then finds a shorter way to nearly every cell. Portals go
            // near the start, so that all of them are taken before the goal is reached.
            let is_portal = palette.portals.contains(&symbol);
            let first_row = if is_portal == (margin == 0) { 0 } else { inner.rows / 2 };
            for at in inner.spots().skip(first_row * inner.cols).take(count) {
                case.cells[placed(at)] = symbol;
            }
        }
        for (symbol, at) in [(palette.goal, goal), (palette.start, start)] {
            case.cells[at] = symbol.unwrap_or(floor);
        }
        (case.given_start, case.given_goal) = (Some(start), Some(goal));
        for (index, bounds) in model.bounds.numbers.iter().enumerate() {
            let is_budget = model.rules.budget() == Some(Amount::Given(index));
            case.numbers.push(if is_budget {
                bounds.least
            } else {
                *bounds.range(self.size).end()
            });
        }
        repair(model, case, &mut random(0, 0))
    }

    /// Every other row is a wall with a gap at one end, and the ends take turns.
    fn is_winding_wall(self, inner: Size, at: Pos) -> bool {
        let wall = at.row / 2;
        let runs_right = self.has_shortcut || wall.is_multiple_of(2);
        let from_its_start = if runs_right { at.col } else { inner.cols - 1 - at.col };
        at.row % 2 == 1
            && at.row + 1 < inner.rows
            && from_its_start + 1 < inner.cols
            && wall * inner.cols + from_its_start < self.winding_wall
    }
}

/// The width of the wall around the room.
fn margin(model: &Model) -> usize {
    usize::from(model.rules.finish.is_at_border() || model.has_promise(Promise::WalledBorder))
}
