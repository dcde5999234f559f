//! What the still picture and the page share: where cells go, how they look, and the legend.

mod atlas;
mod legend;
mod looks;
mod style;

use gridescape_core::Size;

pub(crate) use self::atlas::{Atlas, Tiling};
pub(crate) use self::legend::{Key, Medium, legend, legend_of_wrong_route};
pub(crate) use self::looks::{Look, MOST_LINE_CELLS, MOST_MARKERS, SHADES, looks};
pub(crate) use self::style::{Colour, Colours, MARKERS, Marker, Markers, PALETTE, escape, plain};
use crate::window::Window;

/// The most cells in a picture: the largest grid of any judge.
pub const MOST_CELLS: usize = 2000 * 2000;
/// The longest side of a picture. Browsers refuse a canvas or an image that is much longer.
pub const MOST_SIDE: usize = 16_000;

/// Whether a grid of `size` fits in a picture, with the gaps between its layers.
pub fn can_draw(size: Size) -> bool {
    let Tiling { rows, cols, .. } = Atlas::new(Window::whole(size), size.layers > 1).tiling;
    rows.saturating_mul(cols) <= MOST_CELLS && rows.max(cols) <= MOST_SIDE
}
