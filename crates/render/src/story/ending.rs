//! The ways in which a case can end.

use gridescape_core::Pos;
use gridescape_core::search::TraceStep;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conclusion {
    /// The problem file does not give the rules.
    Unknown,
    /// The question is about regions, and nobody walks.
    Regions,
    /// The walker gets to a goal in time.
    Arrives,
    /// The walker gets there after the longest wait. With one minute more, this happens.
    Waits(Loss),
    /// There is a route that the hazard never reaches.
    WaitsForever,
    /// The cheapest route, or the flood, misses the deadline.
    TooLate,
    /// A flood reaches every cell.
    Floods,
    /// A flood never reaches `count` cells.
    LeavesOut { first: Pos, count: usize },
    /// There would be a way but for the hazard.
    CutOff(Loss),
    /// There would be no way even without a hazard.
    Blocked(Obstacle),
}

/// How the best try loses to the hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    /// Where it would end.
    pub(crate) target: Pos,
    /// Its first step that is too late, with the minute as its cost.
    pub(crate) caught: TraceStep,
}

/// Why there is no way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    NoStart,
    /// The start is a wall or a hazard.
    BlockedStart(Pos),
    NoGoal,
    GoalIsWall(Pos),
    /// No moves lead there, whatever is held or allowed.
    Walls,
    /// The best try stops before this door, which has this letter.
    LockedDoor {
        step: TraceStep,
        letter: u8,
    },
    /// The goal needs the key on this cell.
    KeyOutOfReach(Pos),
    /// Every route needs more than the budget. The best try stops before this one.
    TooFewExtraMoves {
        step: TraceStep,
        needed: u32,
    },
    /// There would be a way if the walker could pass a portal.
    ForcedJumps,
    /// The keys, the budget and the forced jumps close every way, though no one of them does.
    SeveralRules,
}

impl Conclusion {
    /// Whether the route goes all the way to a goal, or to the last cell of a flood.
    pub(crate) fn reaches_goal(self) -> bool {
        matches!(self, Self::Arrives | Self::Waits(_) | Self::WaitsForever | Self::TooLate)
    }

    /// The step of the best try that the rules do not allow.
    pub(crate) fn failed_step(self) -> Option<TraceStep> {
        match self {
            Self::CutOff(loss) => Some(loss.caught),
            Self::Blocked(obstacle) => obstacle.failed_step(),
            Self::Unknown
            | Self::Regions
            | Self::Arrives
            | Self::Waits(_)
            | Self::WaitsForever
            | Self::TooLate
            | Self::Floods
            | Self::LeavesOut { .. } => None,
        }
    }
}

impl Obstacle {
    fn failed_step(self) -> Option<TraceStep> {
        match self {
            Self::LockedDoor { step, .. } | Self::TooFewExtraMoves { step, .. } => Some(step),
            Self::NoStart
            | Self::BlockedStart(_)
            | Self::NoGoal
            | Self::GoalIsWall(_)
            | Self::Walls
            | Self::KeyOutOfReach(_)
            | Self::ForcedJumps
            | Self::SeveralRules => None,
        }
    }
}
