//! What can be wrong with an input, as data. Each variant has a message in `input.ftl`.

use gridescape_core::{Cell, End, Pos, Symbol};
use serde::Serialize;

use crate::problem::{Axis, Field, Judge, Spelled};

/// A fault in a file. Its message is also given the problem's name and nouns.
#[derive(Debug, Serialize)]
pub(crate) enum Complaint {
    /// The message is that of the [`Expectation`].
    #[serde(skip)]
    Unexpected(Expectation, Found),
    Unreadable {
        cause: String,
    },
    TooLongToInfer,
    FitsNoProblem,
    FitsSeveralProblems {
        problems: Vec<String>,
    },
    RowWithoutHeader,
    NoHeader,
    ZeroSide,
    HugeSide {
        most: usize,
    },
    HugeHeader {
        most: usize,
        first: u64,
        second: u64,
    },
    HugeNumber {
        name: String,
        most: u32,
    },
    TooManyCells {
        most: usize,
    },
    TooLargeForRules {
        most: usize,
    },
    TooLargeForBudget {
        budget: u32,
        most: usize,
    },
    OutOfMemory,
    ExtraNumber,
    ExtraItem {
        items: u64,
    },
    ListedTwice,
    EmptyRectangle,
    EndCount {
        end: WhichEnd,
        count: usize,
    },
    ExtraRow {
        rows: usize,
    },
    /// `found` is `None` if there are too many to count.
    RowLength {
        cells: usize,
        at: Spot,
        found: Option<usize>,
    },
    LongerRow {
        cells: usize,
    },
    OtherArgument {
        wanted: String,
        found: String,
    },
    ForbiddenSymbol {
        symbol: Written,
    },
    SecondSymbol {
        symbol: Written,
        at: Spot,
    },
    SymbolTooOften {
        symbol: Written,
        most: usize,
    },
    SymbolMissing {
        symbol: Written,
        is_single: bool,
        first_line: u64,
        last_line: Option<u64>,
    },
    SymbolTooSeldom {
        symbol: Written,
        least: usize,
        count: usize,
        first_line: u64,
        last_line: Option<u64>,
    },
    EndOnWrongSymbol {
        end: WhichEnd,
        at: Spot,
        symbol: Written,
        allowed: Choices,
    },
    EndOutside {
        end: WhichEnd,
        size: String,
        first: usize,
    },
    NoFinalNewline,
    ByteOrderMark,
    Utf16,
    CarriageReturn,
    Tab,
    LeadingBlank,
    TrailingBlank,
    ExtraBlank,
    EmptyLine,
    EmptyFile,
    LeadingZero {
        quantity: Quantity,
    },
    TooSmall {
        quantity: Quantity,
        least: usize,
    },
    TooLarge {
        quantity: Quantity,
        most: usize,
    },
    NumberOutOfRange {
        quantity: Quantity,
        least: u32,
        most: u32,
    },
    SideOutOfRange {
        quantity: Quantity,
        least: usize,
        most: usize,
        found: usize,
    },
    NotSquare {
        size: String,
    },
    CellsOutOfRange {
        least: usize,
        most: usize,
        found: usize,
    },
    TooManyCases {
        most: u64,
    },
    NoCase,
    SymbolCount {
        symbol: Written,
        count: usize,
    },
    EndMisplaced {
        end: WhichEnd,
    },
    NoWay,
    AllWalls,
    OpenBorder,
    UnpairedPortal,
    KeysOutOfOrder,
    SameEnds,
    CountedRegions {
        least: u32,
        most: Option<u32>,
        is_exact: bool,
    },
    RegionCount {
        least: u32,
        most: Option<u32>,
        is_exact: bool,
    },
    RegionTooLarge {
        most: u32,
    },
    ProblemFileTooLarge {
        bytes: usize,
    },
    ProblemFileNotUtf8,
    ProblemFileAdmitsNoCase,
    /// A fault in a key of a problem file. Like the keys and their manual, `text` is English.
    ProblemFileKey {
        text: String,
    },
}

/// What belongs at the place of an error. Its message is also given what was [`Found`].
#[derive(Debug, Serialize)]
pub(crate) enum Expectation {
    Header,
    FirstRow,
    Row { at: Spot, rows: usize },
    Symbol { allowed: Choices },
    Number { quantity: Quantity },
    BlankAndNumber { quantity: Quantity },
    NumberEnd,
    LineEnd,
    LineEndAfterCells { cells: usize },
    EmptyLine,
    Case { case: u64, cases: u64 },
    Item { item: u64, items: u64 },
    CaseOrZeros { zeros: String },
    FileEnd,
    FileEndAfterCases { cases: u64 },
    Argument { name: String },
    GridOpening,
    RowOpening { mark: char },
    RowClosing { mark: char },
    AfterRow,
    CellOpening,
    CellClosing,
    AfterCell,
    PairOpening,
    PairComma,
    PairClosing,
}

/// What stands at the place of an error.
#[derive(Debug, Serialize)]
pub(crate) enum Found {
    FileEnd,
    LineEnd,
    Byte { code: String },
    Character { code: String },
    Text { text: String },
}

/// The likely cause of an error. Its message is also given the problem's name.
#[derive(Debug, Serialize)]
pub(crate) enum InputHint {
    NameProblem,
    NameProblemToSeeFault,
    NeedsSides,
    Utf16,
    NeedsBlanks,
    LetterCase,
    SymbolOfOthers { symbol: char, problems: Vec<String> },
    SidesExchanged { are_rows_first: bool },
    Header { lines: Vec<String> },
    Twin { twin: String, has_case_count: bool },
    Arguments { function: String, names: Vec<String> },
    PromisedCases { cases: u64 },
    OneCase,
    EndedByZeros { zeros: String },
}

/// What the tolerant reader passed over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum SkippedText {
    Title { text: String },
    MoreTitles { lines: usize },
    Tail { text: String },
}

/// A number of a file, by what it stands for.
#[derive(Debug, Serialize)]
pub(crate) enum Quantity {
    Cases,
    Layers,
    Rows,
    Columns,
    Side,
    StartLayer,
    StartRow,
    StartColumn,
    GoalLayer,
    GoalRow,
    GoalColumn,
    ItemRow,
    ItemColumn,
    Named { name: String },
}

impl Quantity {
    pub(crate) fn of(problem: &Judge, field: Field) -> Self {
        match field {
            Field::Side(Axis::Layer) => Self::Layers,
            Field::Side(Axis::Row) => Self::Rows,
            Field::Side(Axis::Col) => Self::Columns,
            Field::SquareSide => Self::Side,
            Field::Coordinate(End::Start, Axis::Layer) => Self::StartLayer,
            Field::Coordinate(End::Start, Axis::Row) => Self::StartRow,
            Field::Coordinate(End::Start, Axis::Col) => Self::StartColumn,
            Field::Coordinate(End::Goal, Axis::Layer) => Self::GoalLayer,
            Field::Coordinate(End::Goal, Axis::Row) => Self::GoalRow,
            Field::Coordinate(End::Goal, Axis::Col) => Self::GoalColumn,
            Field::Number(_) | Field::ListLength => {
                Self::Named { name: field.name(problem).to_owned() }
            }
        }
    }
}

/// A cell, counted from 1.
#[derive(Debug, Serialize)]
pub(crate) struct Spot {
    layer: Option<usize>,
    row: usize,
    col: usize,
}

impl Spot {
    pub(crate) fn of(problem: &Judge, at: Pos) -> Self {
        let layer = problem.rules().has_layers.then_some(at.layer + 1);
        Self { layer, row: at.row + 1, col: at.col + 1 }
    }
}

/// [`End`], for a message.
#[derive(Debug, Serialize)]
pub(crate) enum WhichEnd {
    Start,
    Goal,
}

impl From<End> for WhichEnd {
    fn from(end: End) -> Self {
        match end {
            End::Start => Self::Start,
            End::Goal => Self::Goal,
        }
    }
}

/// A symbol, and what it stands for.
#[derive(Debug, Serialize)]
pub(crate) struct Written {
    role: &'static str,
    text: String,
}

impl Written {
    pub(crate) fn of(problem: &Judge, symbol: Symbol) -> Self {
        let role = match problem.rules().role(symbol) {
            Cell::Floor => "Floor",
            Cell::Wall => "Wall",
            Cell::Start => "Start",
            Cell::Goal => "Goal",
            Cell::Hazard => "Hazard",
            Cell::Portal(_) => "Portal",
            Cell::Key(_) => "Key",
            Cell::Door(_) => "Door",
        };
        Self { role, text: problem.spelling(symbol).to_owned() }
    }
}

/// Symbols of which any one would do: each is a spelling, or the first and last of a range.
#[derive(Debug, Serialize)]
pub(crate) struct Choices(pub(super) Vec<(String, Option<String>)>);

impl Choices {
    pub(crate) fn of(problem: &Judge, symbols: impl IntoIterator<Item = Symbol>) -> Self {
        let choices = problem.spell_all(symbols).into_iter().map(|spelled| match spelled {
            Spelled::One(spelling) => (spelling.to_string(), None),
            Spelled::Range { first, last } => (first.to_string(), Some(last.to_string())),
        });
        Self(choices.collect())
    }
}
