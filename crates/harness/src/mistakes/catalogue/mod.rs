//! The list of mistakes. Each has a file here, and its words in `render/messages`.

mod answers_twice;
mod blocked_start;
mod budget_off_by_one;
mod count_off_by_one;
mod counted_twice;
mod deadline_off_by_one;
mod depth_first;
mod diagonal_moves;
mod diagonals_apart;
mod diagonals_joined;
mod dry_level_forgotten;
mod exit_off_by_one;
mod extra_output;
mod file_order;
mod fire_head_start;
mod fire_speed;
mod fire_stands_still;
mod fire_through_walls;
mod fires_in_turn;
mod first_region_only;
mod goal_not_sheltered;
mod ignores_input;
mod large_input;
mod lone_cell;
mod marks_too_late;
pub(super) mod memo_on_path;
mod missing_direction;
mod missing_line_break;
mod missing_side;
mod needs_a_fire;
mod never_burns_as_zero;
mod no_lower_bound;
mod no_region;
mod nothing_to_reach;
mod one_cell_a_turn;
mod one_fire;
mod one_fire_per_row;
mod one_goal;
mod one_source;
mod plain_queue;
mod portal_cost;
mod portal_forced;
mod portal_letters_mixed;
mod portal_optional;
mod portals_ignored;
mod reads_case_count;
mod recursion_too_deep;
mod returns_at_border;
mod route_copied;
mod route_letters;
mod route_reversed;
mod route_then_fire;
mod rows_columns_swapped;
mod search_per_source;
mod sizes_unsorted;
mod small_infinity;
mod stale_state;
mod start_cost;
mod start_on_border;
mod start_portal_ignored;
mod stops_early;
mod tie_allowed;
mod tie_on_goal;
mod two_portals_only;
mod unreached_ignored;
mod unset_memory;
mod visited_ignores_state;
mod wrong_move;
mod wrong_word;

use std::fmt;

use gridescape_core::Model;
use gridescape_io::Judge;
use serde::Serialize;

use super::solver_list::SolverList;
use super::{SolverLabel, WrongSolver};

/// How a mistake is recognised.
enum Evidence {
    /// The program answers as one of these solvers does. The first is the most usual form.
    WrongSolvers(fn(&mut SolverList)),
    /// The same, for a question about regions in place of a walk.
    RegionSolvers(fn(&mut SolverList)),
    /// The same, for either.
    AnySolvers(fn(&mut SolverList)),
    /// An experiment finds a fault in the search, for the problems that pass this test.
    InTheSearch(fn(&Judge) -> bool),
    /// The same for a fault in reading, printing or storing, on which the grid sheds no light.
    AroundTheSearch(fn(&Judge) -> bool),
}

macro_rules! mistakes {
    (enum Mistake { $($mistake:ident = $name:literal in $file:ident,)* }) => {
        /// A way of going wrong that can be recognised from a program's behaviour.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[allow(missing_docs, reason = "the file of each says what it is")]
        pub enum Mistake {
            $($mistake,)*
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

            const fn evidence(self) -> Evidence {
                match self {
                    $(Self::$mistake => $file::EVIDENCE,)*
                }
            }
        }
    };
}

mistakes! {
    enum Mistake {
        OneFire = "one-fire" in one_fire,
        OneFirePerRow = "one-fire-per-row" in one_fire_per_row,
        FiresInTurn = "fires-in-turn" in fires_in_turn,
        TieAllowed = "tie-allowed" in tie_allowed,
        FireHeadStart = "fire-head-start" in fire_head_start,
        NeverBurnsAsZero = "never-burns-as-zero" in never_burns_as_zero,
        FireThroughWalls = "fire-through-walls" in fire_through_walls,
        FireStandsStill = "fire-stands-still" in fire_stands_still,
        GoalNotSheltered = "goal-not-sheltered" in goal_not_sheltered,
        TieOnGoal = "tie-on-goal" in tie_on_goal,
        FireSpeed = "fire-speed" in fire_speed,
        NeedsAFire = "needs-a-fire" in needs_a_fire,
        OneCellATurn = "one-cell-a-turn" in one_cell_a_turn,
        FileOrder = "file-order" in file_order,
        RouteThenFire = "route-then-fire" in route_then_fire,
        ExitOffByOne = "exit-off-by-one" in exit_off_by_one,
        CountOffByOne = "count-off-by-one" in count_off_by_one,
        StartCost = "start-cost" in start_cost,
        StartOnBorder = "start-on-border" in start_on_border,
        MissingSide = "missing-side" in missing_side,
        MissingDirection = "missing-direction" in missing_direction,
        WrongMove = "wrong-move" in wrong_move,
        DiagonalMoves = "diagonal-moves" in diagonal_moves,
        RowsColumnsSwapped = "rows-columns-swapped" in rows_columns_swapped,
        NoLowerBound = "no-lower-bound" in no_lower_bound,
        VisitedIgnoresState = "visited-ignores-state" in visited_ignores_state,
        PlainQueue = "plain-queue" in plain_queue,
        DepthFirst = "depth-first" in depth_first,
        MemoOnPath = "memo-on-path" in memo_on_path,
        OneSource = "one-source" in one_source,
        OneGoal = "one-goal" in one_goal,
        UnreachedIgnored = "unreached-ignored" in unreached_ignored,
        NothingToReach = "nothing-to-reach" in nothing_to_reach,
        BudgetOffByOne = "budget-off-by-one" in budget_off_by_one,
        DeadlineOffByOne = "deadline-off-by-one" in deadline_off_by_one,
        BlockedStart = "blocked-start" in blocked_start,
        PortalCost = "portal-cost" in portal_cost,
        PortalForced = "portal-forced" in portal_forced,
        PortalOptional = "portal-optional" in portal_optional,
        TwoPortalsOnly = "two-portals-only" in two_portals_only,
        PortalsIgnored = "portals-ignored" in portals_ignored,
        PortalLettersMixed = "portal-letters-mixed" in portal_letters_mixed,
        StartPortalIgnored = "start-portal-ignored" in start_portal_ignored,
        DiagonalsJoined = "diagonals-joined" in diagonals_joined,
        DiagonalsApart = "diagonals-apart" in diagonals_apart,
        LoneCell = "lone-cell" in lone_cell,
        CountedTwice = "counted-twice" in counted_twice,
        SizesUnsorted = "sizes-unsorted" in sizes_unsorted,
        NoRegion = "no-region" in no_region,
        DryLevelForgotten = "dry-level-forgotten" in dry_level_forgotten,
        ReturnsAtBorder = "returns-at-border" in returns_at_border,
        FirstRegionOnly = "first-region-only" in first_region_only,
        RecursionTooDeep = "recursion-too-deep" in recursion_too_deep,
        StaleState = "stale-state" in stale_state,
        UnsetMemory = "unset-memory" in unset_memory,
        StopsEarly = "stops-early" in stops_early,
        IgnoresInput = "ignores-input" in ignores_input,
        ReadsCaseCount = "reads-case-count" in reads_case_count,
        LargeInput = "large-input" in large_input,
        SmallInfinity = "small-infinity" in small_infinity,
        MarksTooLate = "marks-too-late" in marks_too_late,
        SearchPerSource = "search-per-source" in search_per_source,
        RouteCopied = "route-copied" in route_copied,
        ExtraOutput = "extra-output" in extra_output,
        AnswersTwice = "answers-twice" in answers_twice,
        MissingLineBreak = "missing-line-break" in missing_line_break,
        WrongWord = "wrong-word" in wrong_word,
        RouteReversed = "route-reversed" in route_reversed,
        RouteLetters = "route-letters" in route_letters,
    }
}

impl Mistake {
    /// The mistake with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mistake| mistake.name() == name)
    }

    /// The wrong solvers that make this mistake. There are none if the rules leave no room for it,
    /// or if only an experiment shows it, as for [`Self::ExtraOutput`].
    pub fn solvers(self, model: &Model) -> Vec<WrongSolver> {
        match (self.evidence(), model.rules.asks_about_regions()) {
            (Evidence::WrongSolvers(add), false)
            | (Evidence::RegionSolvers(add), true)
            | (Evidence::AnySolvers(add), _) => {
                SolverList::collect(model, SolverLabel::Named(self), add)
            }
            _ => Vec::new(),
        }
    }

    /// Whether the rules and the format of `problem` leave room for this mistake.
    pub fn applies_to(self, problem: &Judge) -> bool {
        match self.evidence() {
            Evidence::WrongSolvers(_) | Evidence::RegionSolvers(_) | Evidence::AnySolvers(_) => {
                !self.solvers(&problem.model).is_empty()
            }
            Evidence::InTheSearch(applies_to) | Evidence::AroundTheSearch(applies_to) => {
                applies_to(problem)
            }
        }
    }

    /// Whether it is the search of the grid that goes wrong, so that a picture of the grid helps.
    pub fn is_about_the_grid(self) -> bool {
        !matches!(self.evidence(), Evidence::AroundTheSearch(_))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
