//! The colours, the markers and the legend that both kinds of picture share.
//!
//! The hues are those of Okabe and Ito's palette for colour-blind readers: blue for the walker and
//! orange for the hazard. None carries a meaning alone: each marker has its own outline, and the
//! hazard is hatched wherever cells are large enough.

use std::fmt;

use serde::Serialize;

use crate::explain::{Ending, Story};

/// Red, green and blue.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Colour(pub(super) [u8; 3]);

impl Colour {
    const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// The colour `share` of the way to `other`.
    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        let mix = |from: u8, to: u8| f64::from(from) + (f64::from(to) - f64::from(from)) * share;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]).round() as u8))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Palette {
    pub(super) wall: Colour,
    pub(super) floor: Colour,
    /// Where the walker can have got to.
    pub(super) reached: Colour,
    /// Where the hazard has been longest.
    pub(super) old_hazard: Colour,
    /// Where it has just arrived.
    pub(super) new_hazard: Colour,
    pub(super) portal: Colour,
    pub(super) route: Colour,
    /// The cells of a route that is too long for a line.
    pub(super) trail: Colour,
    pub(super) jump: Colour,
    pub(super) walker_ink: Colour,
    pub(super) hazard_ink: Colour,
}

pub(super) const PALETTE: Palette = Palette {
    wall: Colour::hex(0x39404e),
    floor: Colour::hex(0xfaf8f3),
    reached: Colour::hex(0xc4e3f6),
    old_hazard: Colour::hex(0xee9230),
    new_hazard: Colour::hex(0xfbd68f),
    portal: Colour::hex(0xcc79a7),
    route: Colour::hex(0x0067ad),
    trail: Colour::hex(0x2a9cf0),
    jump: Colour::hex(0x9c3d76),
    walker_ink: Colour::hex(0x00365e),
    hazard_ink: Colour::hex(0x561c00),
};

pub(super) const INK: Colour = Colour::hex(0x1c2028);
pub(super) const FAINT_INK: Colour = Colour::hex(0x5b6270);

/// A shape of about 24 units across, centred on the origin.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Marker {
    outline: &'static str,
    fill: Colour,
}

#[derive(Serialize)]
pub(super) struct Markers {
    pub(super) start: Marker,
    pub(super) goal: Marker,
    pub(super) hazard: Marker,
    pub(super) portal: Marker,
    pub(super) caught: Marker,
    /// Points to the right.
    pub(super) arrow: Marker,
}

pub(super) const MARKERS: Markers = Markers {
    start: Marker { outline: "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0z", fill: PALETTE.route },
    goal: Marker { outline: "M-11-11h22v22h-22z", fill: Colour::hex(0x007a59) },
    hazard: Marker {
        outline: "M0-16C4-10 11-6 11 1A11 11 0 0 1-11 1C-11-6-4-10 0-16z",
        fill: Colour::hex(0xbd4500),
    },
    portal: Marker { outline: "M0-15L15 0 0 15-15 0z", fill: PALETTE.jump },
    caught: Marker { outline: "M0-5l7-7 5 5-7 7 7 7-5 5-7-7-7 7-5-5 7-7-7-7 5-5z", fill: INK },
    arrow: Marker { outline: "M12 0L-9 11-5 0-9-11z", fill: PALETTE.route },
};

impl Marker {
    /// As SVG, around the origin.
    pub(super) fn svg(self, letter: Option<char>) -> String {
        let Self { outline, fill } = self;
        let shape =
            format!(r##"<path d="{outline}" fill="{fill}" stroke="#fff" stroke-width="1.5"/>"##);
        let Some(letter) = letter else { return shape };
        let letter = super::escape(&letter.to_string());
        let font = r##"font-size="14" font-weight="bold" text-anchor="middle" fill="#fff""##;
        format!(r#"{shape}<text y="5" {font}>{letter}</text>"#)
    }
}

/// One line of a legend.
pub(super) struct Key {
    /// SVG that fits 32 units around the origin.
    pub(super) icon: String,
    pub(super) label: String,
}

/// A key for everything in the picture of `story`, which is `moving` or still.
pub(super) fn legend(story: &Story, moving: bool) -> Vec<Key> {
    let (terms, symbols) = (story.judge.terms, story.judge.symbols);
    let Palette { wall, floor, reached, route, jump, walker_ink, hazard_ink, .. } = PALETTE;
    let square = |colour| format!(r#"<path d="M-13-13h26v26h-26z" fill="{colour}"/>"#);
    let line = |colour, dashes| {
        let stroke = format!(r#"stroke="{colour}" stroke-dasharray="{dashes}""#);
        format!(r#"<path d="M-14 0h28" stroke-width="5" {stroke}/>"#)
    };
    let minute = |colour, place| {
        let frame = format!(r##"<path d="M-13-13h26v26h-26z" stroke="#b9b5aa" fill="{floor}"/>"##);
        format!(r#"{frame}<text {place} font-size="15" fill="{colour}">7</text>"#)
    };
    let by = if moving { String::new() } else { format!(" by minute {}", story.decisive_minute()) };

    let mut keys = Vec::new();
    let mut key = |icon: String, label: &str| keys.push(Key { icon, label: label.to_owned() });
    key(MARKERS.start.svg(symbols.start.map(char::from)), "start");
    if story.grid.goal().is_some() {
        key(MARKERS.goal.svg(symbols.goal.map(char::from)), terms.goal);
    }
    if moving {
        let ring = format!(r#"fill="{floor}" stroke="{walker_ink}" stroke-width="3""#);
        key(format!(r#"<circle r="11" {ring}/>"#), "the walker");
    }
    match story.ending {
        Ending::Escaped { .. } => key(line(route, "none"), "a shortest route"),
        Ending::CutOff { .. } => {
            key(line(route, "none"), "best try");
            key(MARKERS.caught.svg(None), "cut off here");
        }
        Ending::WalledIn => {}
    }
    key(square(reached), &format!("within reach{by}"));
    key(
        minute(walker_ink, r#"x="-10" y="2" font-weight="bold""#),
        "minute the walker can be there",
    );
    if story.has_portals() {
        key(MARKERS.portal.svg(None), terms.portal);
        key(line(jump, "7 4"), "jump");
    }
    if story.has_hazards() {
        let Palette { old_hazard, new_hazard, .. } = PALETTE;
        let (hazard, the_hazard) = (terms.hazard, terms.the_hazard);
        let half = format!(r#"<path d="M0-13h13v26h-13z" fill="{new_hazard}"/>"#);
        let stripes = r#"d="M-13 0L0-13M-13 13L13-13M0 13L13 0" stroke-opacity=".3""#;
        let shades =
            format!(r#"{}{half}<path {stripes} stroke="{hazard_ink}"/>"#, square(old_hazard));
        let number = minute(hazard_ink, r#"x="1" y="10" font-style="italic""#);
        key(MARKERS.hazard.svg(symbols.hazard.map(char::from)), &format!("{hazard} at minute 0"));
        key(shades, &format!("{the_hazard}'s spread{by}"));
        key(number, &format!("minute {the_hazard} gets there"));
    }
    key(square(wall), "wall");
    keys
}
