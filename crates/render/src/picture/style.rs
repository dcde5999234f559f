//! The colours and the markers.
//!
//! The hues are those of Okabe and Ito's palette for colour-blind readers: blue for the walker and
//! orange for the hazard. None carries a meaning alone: each marker has its own outline, each line
//! its own dashes, and the hazard is hatched wherever cells are large enough.

use std::fmt;

use gridescape_io::text::printable;
use serde::Serialize;

/// Red, green and blue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Colour(pub(crate) [u8; 3]);

impl Colour {
    const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// The colour `share` of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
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
pub(crate) struct Colours {
    pub(crate) paper: Colour,
    pub(crate) ink: Colour,
    pub(crate) faint_ink: Colour,
    pub(crate) wall: Colour,
    /// A wall that an extra move can have entered.
    pub(crate) reached_wall: Colour,
    pub(crate) door: Colour,
    pub(crate) reached_door: Colour,
    pub(crate) floor: Colour,
    /// The floor that costs most.
    pub(crate) dear_floor: Colour,
    /// Where the walker can have got to.
    pub(crate) reached: Colour,
    pub(crate) reached_dear_floor: Colour,
    /// Where a flood has been longest.
    pub(crate) old_flood: Colour,
    /// Where it never gets.
    pub(crate) left_out: Colour,
    /// Where the hazard has been longest.
    pub(crate) old_hazard: Colour,
    /// Where it has just arrived.
    pub(crate) new_hazard: Colour,
    pub(crate) portal: Colour,
    pub(crate) route: Colour,
    /// The cells of a route that is too long for a line.
    pub(crate) trail: Colour,
    pub(crate) jump: Colour,
    pub(crate) wrong_route: Colour,
    pub(crate) walker_ink: Colour,
    pub(crate) hazard_ink: Colour,
    pub(crate) bridge: Colour,
    /// Regions take these in turn.
    pub(crate) regions: [Colour; 9],
}

pub(crate) const PALETTE: Colours = Colours {
    paper: Colour::hex(0xffffff),
    ink: Colour::hex(0x1c2028),
    faint_ink: Colour::hex(0x5b6270),
    wall: Colour::hex(0x39404e),
    reached_wall: Colour::hex(0x3c5573),
    door: Colour::hex(0x6b4e24),
    reached_door: Colour::hex(0x87703f),
    floor: Colour::hex(0xfaf8f3),
    dear_floor: Colour::hex(0xaaa69b),
    reached: Colour::hex(0xc4e3f6),
    reached_dear_floor: Colour::hex(0x84a3b8),
    old_flood: Colour::hex(0x6fb6e3),
    left_out: Colour::hex(0xf6c0cb),
    old_hazard: Colour::hex(0xee9230),
    new_hazard: Colour::hex(0xfbd68f),
    portal: Colour::hex(0xcc79a7),
    route: Colour::hex(0x0067ad),
    trail: Colour::hex(0x2a9cf0),
    jump: Colour::hex(0x9c3d76),
    wrong_route: Colour::hex(0xc8003c),
    walker_ink: Colour::hex(0x00365e),
    hazard_ink: Colour::hex(0x561c00),
    bridge: Colour::hex(0xd62f5b),
    // Light enough for the dark numbers, which tell regions apart where colours do not.
    regions: [
        Colour::hex(0x77aadd),
        Colour::hex(0xeedd88),
        Colour::hex(0x44bb99),
        Colour::hex(0xee8866),
        Colour::hex(0x99ddff),
        Colour::hex(0xbbcc33),
        Colour::hex(0xffaabb),
        Colour::hex(0xaaaa00),
        Colour::hex(0xc3a6e8),
    ],
};

impl Colours {
    /// The colour of the region with this `number` from 1.
    pub(crate) fn region(&self, number: u32) -> Colour {
        self.regions[(number as usize - 1) % self.regions.len()]
    }
}

/// A shape of about 24 units across, centred on the origin.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Marker {
    outline: &'static str,
    pub(crate) fill: Colour,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Markers {
    pub(crate) start: Marker,
    pub(crate) goal: Marker,
    pub(crate) hazard: Marker,
    pub(crate) portal: Marker,
    pub(crate) key: Marker,
    /// Where an extra move lands.
    pub(crate) extra_move: Marker,
    /// Where the best try fails.
    pub(crate) failure: Marker,
    /// Where a wrong route breaks a rule.
    pub(crate) breach: Marker,
    /// Points to the right.
    pub(crate) arrow: Marker,
}

const CROSS: &str = "M0-5l7-7 5 5-7 7 7 7-5 5-7-7-7 7-5-5 7-7-7-7 5-5z";

pub(crate) const MARKERS: Markers = Markers {
    start: Marker { outline: "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0z", fill: PALETTE.route },
    goal: Marker { outline: "M-11-11h22v22h-22z", fill: Colour::hex(0x007a59) },
    hazard: Marker {
        outline: "M0-16C4-10 11-6 11 1A11 11 0 0 1-11 1C-11-6-4-10 0-16z",
        fill: Colour::hex(0xbd4500),
    },
    portal: Marker { outline: "M0-15L15 0 0 15-15 0z", fill: PALETTE.jump },
    key: Marker {
        outline: "M9.5-3A10 10 0 1 0 9.5 3H13V8H16V3H18V8H21V-3z",
        fill: Colour::hex(0x946c00),
    },
    extra_move: Marker {
        outline: "M0-11L3-3 11 0 3 3 0 11-3 3-11 0-3-3z",
        fill: Colour::hex(0x6a3fb5),
    },
    failure: Marker { outline: CROSS, fill: PALETTE.ink },
    breach: Marker { outline: "M0-12L11 7H-11z", fill: PALETTE.wrong_route },
    arrow: Marker { outline: "M12 0L-9 11-5 0-9-11z", fill: PALETTE.route },
};

impl Marker {
    /// As SVG, around the origin.
    pub(crate) fn svg(self, label: &str) -> String {
        let Self { outline, fill } = self;
        let shape =
            format!(r##"<path d="{outline}" fill="{fill}" stroke="#fff" stroke-width="1.5"/>"##);
        shape + &PALETTE.paper.label(label)
    }
}

impl Colour {
    /// A symbol in this colour as SVG, around the origin. A long one gets smaller letters.
    pub(crate) fn label(self, text: &str) -> String {
        if text.is_empty() {
            return String::new();
        }
        let size = (32 / text.len()).clamp(6, 14);
        let font = format!(r#"font-size="{size}" font-weight="bold" text-anchor="middle""#);
        format!(r#"<text dy=".35em" {font} fill="{self}">{}</text>"#, escape(text))
    }
}

/// `text` as the content of an XML element.
pub(crate) fn escape(text: &str) -> String {
    plain(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// One line, with nothing that a page or a picture may not hold.
pub(crate) fn plain(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
