//! The names of the mistakes.

use std::fmt;

use gridescape_core::Family;

use super::{Variant, variants};

macro_rules! mistakes {
    ($($(#[$doc:meta])* $mistake:ident $name:literal,)*) => {
        /// A way of going wrong that can be recognised from a program's behaviour.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Mistake {
            $($(#[$doc])* $mistake,)*
        }

        impl Mistake {
            /// Every mistake, in the order of the manual.
            pub const ALL: &[Self] = &[$(Self::$mistake,)*];

            /// The name that scripts rely on.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$mistake => $name,)*
                }
            }
        }
    };
}

mistakes! {
    /// Only one of several hazards spreads.
    OneFire "one-fire",
    /// Only one hazard of each row spreads.
    OneFirePerRow "one-fire-per-row",
    /// Each hazard spreads to the end before the next one starts.
    FiresInTurn "fires-in-turn",
    /// The walker may enter a cell in the same minute as the hazard.
    TieAllowed "tie-allowed",
    /// The hazard is a minute ahead.
    FireHeadStart "fire-head-start",
    /// A cell that the hazard cannot reach counts as taken from the start.
    NeverBurnsAsZero "never-burns-as-zero",
    /// Walls do not stop the hazard.
    FireThroughWalls "fire-through-walls",
    /// The hazard does not spread.
    FireStandsStill "fire-stands-still",
    /// The hazard enters a sheltered goal.
    GoalNotSheltered "goal-not-sheltered",
    /// Every answer is one too high or one too low.
    ExitOffByOne "exit-off-by-one",
    /// A start on the border is not a way out.
    StartOnBorder "start-on-border",
    /// One side of the grid is not a way out.
    MissingSide "missing-side",
    /// One of the four steps is never taken.
    MissingDirection "missing-direction",
    /// Diagonal steps are taken.
    DiagonalMoves "diagonal-moves",
    /// Rows and columns are exchanged somewhere.
    RowsColumnsSwapped "rows-columns-swapped",
    /// A jump takes a minute when it is free, or the reverse.
    PortalCost "portal-cost",
    /// A portal cannot be walked over.
    PortalForced "portal-forced",
    /// Only two of several portals are linked.
    TwoPortalsOnly "two-portals-only",
    /// There are no jumps.
    PortalsIgnored "portals-ignored",
    /// Portals with different letters are linked.
    PortalLettersMixed "portal-letters-mixed",
    /// A portal under the start cannot be used.
    StartPortalIgnored "start-portal-ignored",
    /// Something is left over from the previous case.
    StaleState "stale-state",
    /// The program ends before the last case.
    StopsEarly "stops-early",
    /// An array or a number type is too small.
    LargeInput "large-input",
    /// There is other text besides the right answers.
    ExtraOutput "extra-output",
    /// Answers run into each other.
    MissingLineBreak "missing-line-break",
    /// The word for "no way out" is not the judge's.
    WrongWord "wrong-word",
    /// The route is printed from its end.
    RouteReversed "route-reversed",
    /// The route's letters stand for the wrong directions.
    RouteLetters "route-letters",
}

impl Mistake {
    /// The mistake with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mistake| mistake.name() == name)
    }

    /// The wrong solvers that make this mistake on `family`. There are none if its rules leave no
    /// room for the mistake, or if the mistake is not one of solving, such as
    /// [`Self::ExtraOutput`].
    pub fn variants(self, family: Family) -> Vec<Variant> {
        variants(family).into_iter().filter(|variant| variant.mistake() == Some(self)).collect()
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
