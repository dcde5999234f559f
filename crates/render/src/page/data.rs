//! A story as the page's script takes it. assets/types.js repeats these types.

use gridescape_core::search::{NEVER, TraceStep};
use gridescape_core::{Cell, Offset, Pos};
use serde::Serialize;

use super::packed::pack;
use crate::picture::{
    Atlas, Colours, Look, MARKERS, MOST_LINE_CELLS, MOST_MARKERS, Markers, PALETTE, SHADES, Tiling,
    looks,
};
use crate::story::{Conclusion, Heading, RouteBreach, RouteMove};
use crate::window::Window;
use crate::words::{Narration, Telling};

/// A cell is its index in the atlas. A text that holds a table is [packed](pack).
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Data {
    tiling: Tiling,
    has_layers: bool,
    symbols: String,
    walker_times: String,
    hazard_times: Option<String>,
    looks: Vec<Look>,
    /// The ends that a corner, a side or coordinates give, and no symbol.
    placed_starts: Vec<usize>,
    placed_goals: Vec<usize>,
    route: PackedRoute,
    /// Whether the last step of the route is one that the rules do not allow.
    route_fails: bool,
    /// How far the route's last step out of the grid goes to the right and down.
    exit: Option<[i32; 2]>,
    wrong_route: PackedRoute,
    breach: Option<usize>,
    is_flood: bool,
    /// Whether the times are the numbers of regions.
    has_regions: bool,
    bridge: Vec<usize>,
    is_searched: bool,
    budget: Option<u32>,
    focus: usize,
    first_time: u32,
    decisive_time: u32,
    last_time: u32,
    overrun_time: Option<u32>,
    words: Narration,
    palette: &'static Colours,
    markers: &'static Markers,
    shades: u32,
    most_line_cells: usize,
    most_markers: usize,
}

#[derive(Serialize)]
struct PackedRoute {
    length: usize,
    cells: String,
    times: String,
    keys: String,
    /// How each cell is entered, as a sum of the flags below.
    kinds: String,
}

const LEAP: u32 = 1;
const JUMP: u32 = 2;
const EXTRA: u32 = 4;

impl Data {
    pub(super) fn new(
        story: Telling<'_>,
        wrong_route: &[TraceStep],
        breach: Option<RouteBreach>,
    ) -> Self {
        let (rules, size) = (story.rules(), story.case.size());
        let atlas = Atlas::new(Window::whole(size), size.layers > 1);
        let table = |value_at: &dyn Fn(Pos) -> Option<u32>| {
            pack(&atlas.flatten(NEVER, |at| value_at(at).unwrap_or(NEVER)), atlas.tiling.cols)
        };
        let mut route = story.route.clone();
        route.extend(story.failed_move().map(|failed| failed.to));
        let has_no_way = matches!(story.ending, Conclusion::CutOff(_) | Conclusion::Blocked(_));
        let overrun_time = story.overrun_time().filter(|_| has_no_way);
        let bridge = story.division().and_then(|division| division.bridge.as_ref());
        let first_time = story.reachable().filter_map(|at| story.walker_time(at)).min();
        let placed = |role: Cell, cells: Vec<usize>, is_end: &dyn Fn(Pos) -> bool| {
            let spots = cells.into_iter().map(|cell| story.case.size().spot(cell));
            spots
                .filter(|&at| is_end(at) && story.role(at) != role)
                .map(|at| atlas.index(at))
                .collect()
        };
        Self {
            tiling: atlas.tiling,
            has_layers: rules.has_layers,
            symbols: table(&|at| Some(story.case.cells[at].0.into())),
            walker_times: table(&|at| story.walker_time(at)),
            hazard_times: story.has_hazard().then(|| table(&|at| story.hazard_time(at))),
            looks: looks(story),
            placed_starts: placed(Cell::Start, rules.starts(story.case), &|at| story.is_start(at)),
            placed_goals: placed(Cell::Goal, rules.goals(story.case), &|at| story.is_goal(at)),
            route: PackedRoute::new(&route, &atlas),
            route_fails: story.failed_move().is_some(),
            exit: story.exit().and_then(|exit| {
                let Heading::Straight(side) = exit else { return None };
                let Offset { rows, cols, .. } = side.into();
                Some([cols, rows])
            }),
            wrong_route: PackedRoute::new(wrong_route, &atlas),
            breach: breach.map(|breach| atlas.index(breach.at)),
            is_flood: rules.question.is_flood(),
            has_regions: story.division().is_some(),
            bridge: bridge.into_iter().flatten().map(|&at| atlas.index(at)).collect(),
            is_searched: story.ending != Conclusion::Unknown,
            budget: story.budget(),
            focus: atlas.index(story.focus()),
            first_time: first_time.map_or(0, |time| time - story.wait),
            decisive_time: story.decisive_time(),
            last_time: story.pictured_time().max(overrun_time.unwrap_or(0)),
            overrun_time,
            words: story.narration(),
            palette: &PALETTE,
            markers: &MARKERS,
            shades: SHADES,
            most_line_cells: MOST_LINE_CELLS,
            most_markers: MOST_MARKERS,
        }
    }

    /// As JSON in which no string can end the element that holds it.
    pub(super) fn to_json(&self) -> String {
        let json = serde_json::to_string(self).expect("every key is a string");
        json.replace('<', r"\u003c")
    }
}

impl PackedRoute {
    fn new(steps: &[TraceStep], atlas: &Atlas) -> Self {
        let row = |values: Vec<u32>| pack(&values, values.len().max(1));
        let each = |value_of: &dyn Fn(&TraceStep) -> u32| row(steps.iter().map(value_of).collect());
        let mut kinds = vec![0; steps.len().min(1)];
        for pair in steps.windows(2) {
            let next = RouteMove { from: pair[0], to: pair[1] };
            let shape = match next.heading() {
                Heading::Straight(_) | Heading::Diagonal(..) => 0,
                Heading::NextLayer | Heading::PreviousLayer | Heading::Leap => LEAP,
                Heading::Jump => JUMP,
            };
            kinds.push(shape + if next.is_extra() { EXTRA } else { 0 });
        }
        Self {
            length: steps.len(),
            cells: each(&|step| atlas.index(step.at) as u32),
            times: each(&|step| step.cost),
            keys: each(&|step| step.keys),
            kinds: row(kinds),
        }
    }
}
