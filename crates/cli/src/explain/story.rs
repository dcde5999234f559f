//! The facts of one case, from which the terminal view and the pictures are all made.

use gridescape_core::verify::Timeline;
use gridescape_core::{Cell, Grid, Pos, Solver};
use gridescape_io::Judge;

/// What happens in one case.
pub(crate) struct Story<'a> {
    pub(crate) judge: &'a Judge,
    pub(crate) grid: &'a Grid,
    pub(crate) timeline: Timeline,
    pub(crate) ending: Ending,
    /// The cells stood on, from the start: a shortest route, or else the best try as far as the
    /// last safe cell. The walker is on each at the earliest minute possible.
    pub(crate) route: Vec<Pos>,
}

/// How a case ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Escaped {
        minutes: u32,
    },
    /// There would be no way out even without the hazard.
    WalledIn,
    /// There would be a way out but for the hazard.
    CutOff {
        /// The way out that is lost by the fewest minutes.
        target: Race,
        /// The first cell on the way there that cannot be entered.
        caught: Race,
    },
}

impl Ending {
    pub(crate) fn is_cut_off(self) -> bool {
        matches!(self, Self::CutOff { .. })
    }
}

/// When the walker and the hazard would get to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Race {
    pub(crate) at: Pos,
    pub(crate) walker: u32,
    pub(crate) hazard: u32,
}

impl<'a> Story<'a> {
    pub(crate) fn new(judge: &'a Judge, grid: &'a Grid) -> Self {
        let timeline = Timeline::new(grid, judge.rules());
        let (ending, route) = match Solver::new().route(grid, judge.rules()) {
            Some(route) => (Ending::Escaped { minutes: route.minutes() }, route.cells().collect()),
            None => best_try(judge, grid, &timeline)
                .unwrap_or_else(|| (Ending::WalledIn, vec![grid.start()])),
        };
        Self { judge, grid, timeline, ending, route }
    }

    /// When the walker stands on a cell of the route.
    pub(crate) fn minute_at(&self, at: Pos) -> u32 {
        self.timeline.walker(at).expect("the route keeps to cells that can be reached")
    }

    /// The moves of the route, each from one cell to the next.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (Pos, Move, Pos)> {
        self.route.windows(2).map(|pair| {
            let (from, to) = (pair[0], pair[1]);
            let walked = from.manhattan(to) == 1 && self.minute_at(from) != self.minute_at(to);
            (from, if walked { Move::towards(from, to) } else { Move::Jump }, to)
        })
    }

    /// The last cell of the route.
    pub(crate) fn last_cell(&self) -> Pos {
        self.route.last().copied().unwrap_or(self.grid.start())
    }

    /// The move that ends the story but not on a safe cell: out of the grid, or into the hazard.
    pub(crate) fn last_move(&self) -> Option<Move> {
        let at = self.last_cell();
        match self.ending {
            Ending::CutOff { caught, .. } => Some(Move::towards(at, caught.at)),
            Ending::Escaped { .. } if self.judge.rules().exit_minutes() > 0 => Some(match () {
                () if at.row == 0 => Move::Up,
                () if at.row == self.grid.rows() - 1 => Move::Down,
                () if at.col == 0 => Move::Left,
                () => Move::Right,
            }),
            _ => None,
        }
    }

    /// The cell on which the outcome is decided.
    pub(crate) fn focus(&self) -> Pos {
        match self.ending {
            Ending::CutOff { caught, .. } => caught.at,
            _ => self.last_cell(),
        }
    }

    /// The minute at which the outcome is decided.
    pub(crate) fn decisive_minute(&self) -> u32 {
        match self.ending {
            Ending::Escaped { minutes } => minutes,
            Ending::CutOff { caught, .. } => caught.walker,
            Ending::WalledIn => self.reachable().map(|at| self.minute_at(at)).max().unwrap_or(0),
        }
    }

    /// When the hazard takes the last cell that the walker could be on, if it ever does.
    pub(crate) fn overrun_minute(&self) -> Option<u32> {
        self.reachable().try_fold(0, |last, at| Some(last.max(self.timeline.hazard(at)?)))
    }

    /// The cells that the walker can reach alive.
    pub(crate) fn reachable(&self) -> impl Iterator<Item = Pos> {
        self.grid.positions().filter(|&at| self.timeline.walker(at).is_some())
    }

    /// Whether the walker can get next to `at`, but never ahead of the hazard.
    pub(crate) fn is_lost(&self, at: Pos) -> bool {
        self.timeline.walker(at).is_none()
            && self.timeline.hazard(at).is_some()
            && self.grid.neighbours(at).any(|next| self.timeline.walker(next).is_some())
    }

    pub(crate) fn has_hazards(&self) -> bool {
        self.grid.hazards().next().is_some()
    }

    pub(crate) fn has_portals(&self) -> bool {
        self.grid.portals().next().is_some()
    }

    /// The character that the input has for `at`.
    pub(crate) fn symbol(&self, at: Pos) -> char {
        self.judge.symbol_at(self.grid, at).into()
    }
}

/// One move of the walker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Up,
    Down,
    Left,
    Right,
    Jump,
}

impl Move {
    fn towards(from: Pos, to: Pos) -> Self {
        match () {
            () if to.row < from.row => Self::Up,
            () if to.row > from.row => Self::Down,
            () if to.col < from.col => Self::Left,
            () => Self::Right,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        ["up", "down", "left", "right", "jump"][self as usize]
    }

    /// ASCII, since arrows are twice as wide in East Asian terminals.
    pub(crate) fn symbol(self) -> char {
        ['^', 'v', '<', '>', '~'][self as usize]
    }
}

/// Runs the race again with the hazard taken away, to find the way out that is lost most narrowly:
/// that is the one a wrong program is likeliest to take. `None` if walls alone leave no way out.
fn best_try(judge: &Judge, grid: &Grid, timeline: &Timeline) -> Option<(Ending, Vec<Pos>)> {
    grid.hazards().next()?;
    let rules = judge.rules();
    // A sheltered goal is never lost, so the race is for the cells beside it.
    let shelter = grid.goal().filter(|_| rules.goal_is_sheltered());
    let calm_cell = |at| match grid.cell(at) {
        _ if Some(at) == shelter => Cell::Wall,
        Cell::Hazard => Cell::Floor,
        cell => cell,
    };
    let calm_grid = Grid::from_fn(grid.rows(), grid.cols(), grid.start(), None, calm_cell).ok()?;
    let calm = Timeline::new(&calm_grid, rules);
    let race = |at| Some(Race { at, walker: calm.walker(at)?, hazard: timeline.hazard(at)? });

    let target = grid
        .positions()
        .filter(|&at| shelter.map_or(rules.ends_at(grid, at), |goal| goal.manhattan(at) == 1))
        .filter_map(race)
        .min_by_key(|race| (race.walker.saturating_sub(race.hazard), race.walker))?;
    // Backwards from the target, keeping to cells that stay safe for longest.
    let step_back = |&at: &Pos| {
        let before = calm.walker(at)?.checked_sub(1);
        let nearer = |&next: &Pos| before.is_some() && calm.walker(next) == before;
        grid.neighbours(at).filter(nearer).max_by_key(|&next| timeline.hazard(next))
    };
    let mut route: Vec<Pos> = std::iter::successors(Some(target.at), step_back).collect();
    route.reverse();
    let safe = route.iter().position(|&at| timeline.walker(at).is_none())?;
    let caught = race(route[safe])?;
    route.truncate(safe);
    Some((Ending::CutOff { target, caught }, route))
}
