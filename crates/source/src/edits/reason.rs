//! Why an edit helps, if it does.

use serde::Serialize;

/// What an edit says of the line that it changes. It must be true whenever the edit mends the
/// program. `old`, `new`, `name` and `code` are pieces of the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[allow(missing_docs, reason = "each variant has its message, which says what it means")]
pub enum EditReason {
    EdgeLeftOut { edge: GridEdge },
    Comparison { old: String, new: String },
    AssignsInTest,
    ComparesInStatement,
    ComparesObjects,
    Operator { old: String, new: String },
    Precedence,
    OneTooLow { code: String },
    OneTooHigh { code: String },
    TermMissing { code: String },
    TermTooMany { code: String },
    GoesBelowZero,
    Value { old: String, new: String },
    TextOrNumber { old: String, new: String },
    Name { old: String, new: String },
    Swapped { first: String, second: String },
    Call { old: String, new: String },
    WrongEndOfQueue,
    TestReversed,
    TestTooMany { code: String },
    TestMissing { code: String },
    BoundMissing,
    NoLowerBound,
    TestedTooLate { code: String },
    BranchesOverlap,
    BranchSkipped,
    Moves,
    StatementTooMany,
    StatementMissing { code: String },
    Order,
    BelongsInside,
    BelongsOutside,
    GoesOn { code: String },
    Overwrites { name: String },
    NotGlobal { name: String },
    QueueSizeChanges,
    NotMarked,
    StartNotSet { code: String },
    StartNotTested,
    MarkedLate,
    NotReset { name: String },
    ExtraOutput,
    Wording,
    NotFlushed,
    UsesFile,
    MixedStreams,
    Reading,
    NotReversed,
    SharedRows,
    ShallowCopy,
    JoinedKey,
    LargestFirst,
    UnsetMemory { name: String },
    ReturnMissing,
    SmallInfinity,
    SmallConstant { old: String },
    SmallArray,
    SmallType { old: String },
    Overflow,
    RecursionLimit,
    ListAsQueue,
    ListAsSet { name: String },
    TableCopied,
    SlowReading,
    SlowFront { code: String },
    NameTaken { name: String },
    SharedCounter { name: String },
    NeededBefore { code: String },
    StateLeftOut { code: String },
    ArrayAsKey,
    ChainedComparison,
    NotSorted { name: String },
    TakenAgain,
    TooManyArguments,
}

/// A side of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum GridEdge {
    FirstRow,
    FirstColumn,
    LastRow,
    LastColumn,
}

impl EditReason {
    /// Whether such a fault can be right on small grids, and wrong on a large one.
    pub fn is_about_size(&self) -> bool {
        matches!(
            self,
            Self::SmallInfinity
                | Self::SmallConstant { .. }
                | Self::SmallArray
                | Self::SmallType { .. }
                | Self::Overflow
                | Self::RecursionLimit
                | Self::JoinedKey
                | Self::ComparesObjects
                | Self::TooManyArguments
        )
    }

    /// Whether such a fault can give right answers in few steps, with too much time or memory.
    pub fn has_hidden_cost(&self) -> bool {
        matches!(
            self,
            Self::ListAsQueue
                | Self::ListAsSet { .. }
                | Self::SlowFront { .. }
                | Self::TableCopied
                | Self::SlowReading
        )
    }

    /// Whether such a fault can show in one build of a program, and not in another.
    pub fn depends_on_the_build(&self) -> bool {
        matches!(self, Self::UnsetMemory { .. } | Self::ReturnMissing | Self::SmallArray)
    }
}
