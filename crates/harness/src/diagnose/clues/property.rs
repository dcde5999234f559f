//! What may be true of a case: what it holds, what its route does, and which rule decides it.

use serde::Serialize;

use crate::mistakes::Mistake;

/// Something that holds for some cases.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the messages say what each is")]
pub enum Property {
    NoHazard,
    AHazard,
    NoStart,
    SeveralHazards,
    SeveralStarts,
    SeveralGoals,
    HazardsInOneRow,
    StartsInOneRow,
    APortal,
    NoPortal,
    LonePortal,
    ThreePortals,
    SeveralPortalLetters,
    SeveralKeyKinds,
    KeyTwice,

    StartIsWall { is_flood: bool },
    GoalIsWall,
    StartIsGoal { is_flood: bool },
    NothingToReach,
    StartOnBorder { is_flood: bool },
    NoStartOnBorder,
    StartOnPortal { is_flood: bool },
    GoalOnPortal,
    StartOffDiagonal { is_flood: bool },
    HazardOnBorder,
    HazardNextToStart { is_flood: bool },
    HazardAfterStart { is_flood: bool },

    OneCell,
    OneRow,
    OneColumn,
    OneLine,
    NotSquare,
    Tall,
    Wide,
    SeveralLayers,
    LongSide { side: usize },

    CellUnreached,
    AllReached,
    NoWay,
    AWay,
    AnyWait,
    AnswerIs { answer: u32 },
    AnswerAtLeast { answer: u32 },
    EquallyFar,

    SecondHazardMatters,
    SecondStartMatters,
    RouteBeyondHazard,
    HazardMatters,
    TieMatters,
    JustAhead,
    WallStopsHazard,
    SafeDetour,
    HazardFirstAtGoal,
    ShelterMatters,

    PortalMatters,
    SeveralJumps,
    PortalUnused,
    ForcedJumpMatters,
    WalkOverPortal,

    CellTwice,
    PassesDoor,
    TakesKey,
    TakesSeveralKeys,
    TakesKeyAgain,
    DoorMatters,
    PassesStartAgain,

    ExtraMoveNeeded,
    SeveralExtraMoves,
    LastExtraMoveNeeded,
    OneMoreExtraMoveHelps,
    ExtraMoveNeededLater,
    ExactlyInTime,
    TooLate,
    CheapestIsNotFirst,

    MoveNeeded { toward: Toward },
    MustEnter { side: Toward },
    CanReach { side: Toward },
    EndsInLine,
    RouteTurns,

    NoRegion,
    ARegion,
    SeveralRegions,
    ThreeRegions,
    LoneCell,
    LargeRegion { cells: u32 },
    EqualRegions,
    RegionOnBorder,
    NoRegionOnBorder,
    RegionOffBorder,
    RegionOnSide { side: Toward },
    RegionInFirstCell,
    RegionHasLoop,
    CornersMatter,
    OneSymbol,

    NumberIs { name: String, value: u32 },
    NumberIsNot { name: String, value: u32 },
    ACellIs { symbol: String },
    NoCellIs { symbol: String },
}

/// A group of moves, or the sides of the grid that they lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Toward {
    Up,
    Down,
    Left,
    Right,
    UpOrLeft,
    DownOrRight,
    Diagonal,
    EarlierLayer,
    LaterLayer,
}

impl Property {
    /// The name for a solution that fails on many cases with it, and on no other.
    pub(super) fn mistake(&self) -> Option<Mistake> {
        match self {
            Self::NoHazard => Some(Mistake::NeedsAFire),
            Self::NoRegion => Some(Mistake::NoRegion),
            Self::StartIsWall { .. } => Some(Mistake::BlockedStart),
            Self::StartIsGoal { .. } | Self::NothingToReach => Some(Mistake::NothingToReach),
            _ => None,
        }
    }
}
