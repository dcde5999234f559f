//! What the experiments measure, as data. docs/clues.md gives the evidence for each.

use gridescape_gen::parts::Mirror;
use serde::Serialize;

use super::SizeClue;
use super::clues::property::Property;
use crate::mistakes::{Mistake, WrongSolver};

/// One thing that was measured.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum Clue {
    /// What the grids that fail have in common.
    #[serde(skip)]
    When(Split),
    /// What the wrong answers have in common.
    How {
        #[serde(skip)]
        pattern: Pattern,
        fits: usize,
        failures: usize,
        is_all: bool,
        /// Whether grids like the failing one are among them.
        has_similar: bool,
    },
    AlwaysAnswers {
        answer: String,
        grids: usize,
    },
    AlwaysCrashes {
        grids: usize,
    },
    NeverStops {
        grids: usize,
    },
    NeverPrints {
        grids: usize,
    },
    NeverSaysNoWay {
        no_way: String,
        grids: usize,
    },
    /// It printed nothing, and nothing in its source flushes the writer of this line.
    NeverFlushes {
        line: usize,
    },
    /// It prints the character whose code is its answer.
    PrintsCharacters,
    /// Its word is right on every grid, and only the route after it is wrong.
    OnlyRouteWrong {
        found: String,
        no_way: String,
        grids: usize,
        is_length_right: bool,
    },
    /// Its wrong answers are those of a search that steps over the edge.
    StepsOverTheEdge {
        fits: usize,
        failures: usize,
        is_all: bool,
    },
    /// Grids that fail pass in a mirror.
    Mirror {
        mirror: Mirror,
        tried: usize,
        mended: usize,
    },
    /// Every answer is that of a wrong solver that has no name.
    #[serde(skip)]
    AnswersLike {
        solver: Box<WrongSolver>,
        grids: usize,
        is_one_of_two: bool,
    },
    /// Two mistakes give every answer.
    #[serde(skip)]
    LookAlikes {
        mistakes: [Mistake; 2],
        grids: usize,
    },
    /// The named mistake is not what makes the shown input fail.
    AnotherMistake,
    /// The clues after this one are about the answers behind a mistake in printing.
    NotOnlyPrinting,
    SeveralAnswers {
        is_first_right: bool,
    },
    SkipsCaseCount,
    /// Each case of the input passes alone.
    RightAlone {
        cases: usize,
    },
    /// So does each case of other inputs, and all of those fail.
    NeverRightTogether {
        cases: usize,
        inputs: usize,
    },
    /// Its result changes with what is in the memory at the start.
    UnsetMemory,
    /// Where a large failure begins, or what a cost grows with.
    #[serde(skip)]
    Size(SizeClue),
}

/// A kind of grid on which the solution fails more often than chance explains.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// One or two, all of which hold.
    pub properties: Vec<Property>,
    /// The grids of that kind.
    pub inside: Count,
    /// The others.
    pub outside: Count,
    /// Which grids are divided.
    pub among: Among,
}

/// Some cases, and how many of them failed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Count {
    pub cases: u32,
    pub failed: u32,
}

/// The grids that a [`Split`] divides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    /// Grids of all kinds.
    Varied,
    /// Grids that are a few changes from the failing one.
    Similar,
    /// Those outside the split before it.
    Rest,
}

/// A way to be wrong. `no_way` is what the problem prints for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the messages say what each is")]
pub enum Pattern {
    PrintsNothing,
    Overflows,
    BrokenRoute,
    FirstNumberRight,
    DeniesAWay { no_way: String, is_flood: bool },
    OffBy { amount: u64, is_high: bool },
    OnlyWallsWrong,
    Prints { answer: String },
    InventsAWay { no_way: String },
    TooHigh,
    TooLow,
    WaitsTooLong,
    WaitsTooLittle,
    TooHighOrDenies { no_way: String, is_flood: bool },
    TooLowOrInvents { no_way: String },
}
