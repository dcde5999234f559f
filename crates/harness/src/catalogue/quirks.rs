//! The switches of the wrong solver. With all of them at their defaults it is right.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Quirks {
    pub(super) sources: Sources,
    /// A hazard that does not spread is a wall to the walker.
    pub(super) idle_stops_walker: bool,
    /// A hazard that does not spread is a wall to those that do.
    pub(super) idle_stops_hazard: bool,
    pub(super) spread: Spread,
    /// Harmless alone: the hazard spreads only over floor symbols, and so not through the start.
    pub(super) start_stops_hazard: bool,
    pub(super) race: Race,
    pub(super) unreached: Unreached,
    /// Harmless alone: the race is also judged on the start cell.
    pub(super) races_on_start: bool,
    pub(super) shelter: Shelter,
    pub(super) walker_steps: Steps,
    pub(super) hazard_steps: Steps,
    pub(super) exits: Exits,
    /// Added to every answer.
    pub(super) offset: i32,
    /// An answer that takes no step inside the grid escapes the offset.
    pub(super) start_is_special: bool,
    pub(super) swap: Swap,
    pub(super) other_jump_cost: bool,
    pub(super) links: Links,
    pub(super) forced: Forced,
    pub(super) queue: Queue,
}

/// Which hazards spread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Sources {
    #[default]
    All,
    First(usize),
    Last,
    FirstOfRow,
    LastOfRow,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Spread {
    #[default]
    Together,
    /// One search for each hazard, which keeps the minutes of the searches before it.
    InTurn,
    /// One search for each hazard, which overwrites them.
    Overwriting,
    ThroughWalls,
}

/// When the walker may enter a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Race {
    #[default]
    Earlier,
    Tie,
    /// A tie is noticed a minute late, when a walker who has finished is gone.
    TieAtEnd,
    /// Two minutes before the hazard.
    HeadStart,
    /// Minute 0 is taken for "never", so a cell on which a hazard starts is open.
    OntoSources,
}

/// What a cell counts as if the hazard never gets there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Unreached {
    #[default]
    Safe,
    Taken,
    TakenIfAnyHazard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shelter {
    #[default]
    Kept,
    /// The hazard passes through the goal, but the walker may still enter.
    Crossed,
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Steps {
    #[default]
    Four,
    Eight,
    /// Without up, down, left or right: 0 to 3.
    Without(usize),
}

/// Which cells end the walk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Exits {
    #[default]
    All,
    NotStart,
    /// The start counts only after a step away and a step back.
    StartOnReturn,
    NoneIfStartIsOne,
    /// Without the top, bottom, left or right side: 0 to 3.
    WithoutSide(usize),
    /// The last in reading order that can be reached, however far.
    LastReached,
    /// The goal counts even if it is a wall.
    WalledGoal,
}

/// Where the height and the width are exchanged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Swap {
    #[default]
    Nowhere,
    BorderTest,
    BoundsTest,
    /// The cells are read one by one into rows of the wrong length.
    Header,
}

/// Where a portal leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Links {
    #[default]
    SameLetter,
    AnyLetter,
    Nowhere,
    NotFromStart,
    /// Two of a letter are linked. The flags say to which of the two the others lead.
    Pair(Pair, [bool; 2]),
    /// The first and second of a letter are linked, the third and fourth, and so on.
    Couples,
    /// Only the first jump of the search is made.
    Once,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pair {
    FirstTwo,
    LastTwo,
    FirstAndLast,
}

/// What becomes of a walker who steps on a portal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Forced {
    #[default]
    No,
    /// Must jump if there is anywhere to jump to, and may come back later.
    Mildly,
    /// Must jump, and that portal is used up, even if it is the only one.
    Harshly,
}

/// How a free jump is queued.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Queue {
    #[default]
    Sorted,
    /// At the front, but not if the cell is queued already.
    NoSecondLook,
    /// At the back, like a step.
    Plain,
}

impl Quirks {
    /// Both sets of switches, unless they set the same one differently.
    pub(super) fn with(self, other: Self) -> Option<Self> {
        fn merge<T: Default + PartialEq>(a: T, b: T) -> Option<T> {
            if a == T::default() { Some(b) } else { (b == T::default() || a == b).then_some(a) }
        }
        macro_rules! merged {
            ($($field:ident)*) => { Self { $($field: merge(self.$field, other.$field)?,)* } };
        }
        Some(merged!(
            sources idle_stops_walker idle_stops_hazard spread start_stops_hazard race unreached
            races_on_start shelter walker_steps hazard_steps exits offset start_is_special swap
            other_jump_cost links forced queue
        ))
    }
}
