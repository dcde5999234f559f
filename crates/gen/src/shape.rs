//! The list of shapes.

use std::fmt;

/// Declares each shape once: its variant, its name, and a description that is also its doc.
macro_rules! shapes {
    ($($variant:ident $name:literal $description:literal,)*) => {
        /// A kind of grid. One that is too small for its shape comes as near as it can.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Shape {
            $(#[doc = $description] $variant,)*
        }

        impl Shape {
            /// Every shape.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name on the command line.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// What it looks like, in a few words.
            pub const fn description(self) -> &'static str {
                match self { $(Self::$variant => $description,)* }
            }
        }
    };
}

shapes! {
    Open "open" "No walls",
    Rocks "rocks" "Scattered walls, on 5% to 25% of the cells",
    Rubble "rubble" "Scattered walls, on 30% to 40% of the cells: barely connected",
    Maze "maze" "A maze without loops",
    Braid "braid" "A maze with loops",
    Rooms "rooms" "Rooms joined by doors",
    Snake "snake" "One corridor that winds along the rows",
    Columns "columns" "One corridor that winds along the columns",
    Spiral "spiral" "One corridor that winds to the centre",
    Stairs "stairs" "One corridor that winds along the diagonals",
    Line "line" "One row or one column",
    NoHazard "no-hazard" "Neither hazards nor portals",
    Crowd "crowd" "Many hazards or portals",
    Sealed "sealed" "The start, the goal, a hazard or a portal is walled in",
    RaceWon "race-won" "The walker beats the hazard, or a jump beats walking, by one minute",
    RaceTied "race-tied" "That race is a tie",
    RaceLost "race-lost" "That race is lost by one minute",
}

impl Shape {
    /// The shape with this [name](Self::name), in any letter case.
    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|shape| shape.name().eq_ignore_ascii_case(name))
    }
}

/// The name.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
