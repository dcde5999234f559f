//! How each symbol of a problem is drawn.

use gridescape_core::{Cell, Symbol, Tile};
use serde::Serialize;

use super::style::{Colour, MARKERS, Marker, PALETTE};
use crate::words::{CostUnit, Telling, narrate};

/// A line along more cells than this would hide the grid, so those cells are only coloured.
pub(crate) const MOST_LINE_CELLS: usize = 20_000;
/// Likewise for the markers on a large grid.
pub(crate) const MOST_MARKERS: usize = 60;
/// The shades from the oldest cell of a hazard or a flood to the newest.
pub(crate) const SHADES: u32 = 32;

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Look {
    /// What the input has, if the cell shows it.
    pub(crate) label: String,
    /// What it is, in words. Empty for plain floor.
    pub(crate) name: String,
    pub(crate) plain: Colour,
    /// Once the walker can have got there.
    pub(crate) reached: Colour,
    /// For a cell too small for its marker.
    pub(crate) dot: Option<Colour>,
    pub(crate) marker: Option<Marker>,
    pub(crate) is_wall: bool,
    /// Whether text on it must be white.
    pub(crate) is_dark: bool,
    /// Whether a flood shades it by its time.
    pub(crate) is_shaded: bool,
}

/// A look for each symbol, by [`Symbol::index`].
pub(crate) fn looks(story: Telling<'_>) -> Vec<Look> {
    story.rules().symbols().map(|symbol| look(story, symbol)).collect()
}

fn look(story: Telling<'_>, symbol: Symbol) -> Look {
    let rules = story.rules();
    let Tile { role, cost } = rules.tile(symbol);
    let spelling = story.problem.spelling(symbol);
    let alike = || rules.tiles.iter().filter(|tile| tile.role == role).map(|tile| tile.cost);
    let has_rivals = alike().count() > 1;
    let ground = Look {
        label: if has_rivals { spelling.to_owned() } else { String::new() },
        name: String::new(),
        plain: PALETTE.floor,
        reached: PALETTE.reached,
        dot: None,
        marker: None,
        is_wall: false,
        is_dark: false,
        is_shaded: rules.question.is_flood(),
    };
    let marked = |marker: Marker, name: String| Look {
        label: spelling.to_owned(),
        name,
        dot: Some(marker.fill),
        marker: Some(marker),
        ..ground.clone()
    };
    let dark = Look { is_dark: true, is_shaded: false, ..ground.clone() };

    if let Some(division) = story.division() {
        let has_level = division.selection.level.is_some();
        let name =
            narrate!(story, "regions-legend-outside", has_level = has_level && role == Cell::Floor);
        let outside = Look { name, plain: PALETTE.wall, is_wall: true, ..dark };
        return if division.is_land(symbol) { ground } else { outside };
    }
    let mut look = match role {
        Cell::Floor => {
            let least = alike().min().unwrap_or(cost);
            let spread = alike().max().unwrap_or(cost) - least;
            let share = f64::from(cost - least) / f64::from(spread.max(1));
            Look {
                plain: PALETTE.floor.towards(PALETTE.dear_floor, share),
                reached: PALETTE.reached.towards(PALETTE.reached_dear_floor, share),
                is_shaded: ground.is_shaded && spread == 0,
                ..ground.clone()
            }
        }
        Cell::Wall => Look {
            name: narrate!(story, "thing-wall"),
            plain: PALETTE.wall,
            reached: PALETTE.reached_wall,
            is_wall: true,
            ..dark
        },
        Cell::Door(letter) => Look {
            label: spelling.to_owned(),
            name: story.door_name(letter),
            plain: PALETTE.door,
            reached: PALETTE.reached_door,
            ..dark
        },
        Cell::Start => marked(MARKERS.start, narrate!(story, "thing-start")),
        Cell::Goal => marked(MARKERS.goal, narrate!(story, "thing-goal")),
        Cell::Hazard => {
            Look { dot: None, ..marked(MARKERS.hazard, narrate!(story, "thing-hazard")) }
        }
        Cell::Portal(_) => Look {
            dot: Some(PALETTE.portal),
            ..marked(MARKERS.portal, narrate!(story, "story-portal", symbol = spelling))
        },
        Cell::Key(letter) => marked(MARKERS.key, story.key_name(letter)),
    };
    if story.measure() == CostUnit::Cost && !look.is_wall {
        look.name = match look.name.as_str() {
            "" => narrate!(story, "thing-floor-with-cost", cost = cost),
            thing => narrate!(story, "thing-with-cost", thing = thing, cost = cost),
        };
    }
    look
}
