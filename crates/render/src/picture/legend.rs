//! A key for everything in a picture.

use gridescape_core::{Cell, Landing};
use gridescape_words::{Words, say};

use super::looks::{MOST_LINE_CELLS, looks};
use super::style::{Colour, MARKERS, Marker, PALETTE};
use crate::story::{Conclusion, Division, Heading, RouteMove};
use crate::words::{CostUnit, Telling, narrate};

/// One line of a legend.
pub(crate) struct Key {
    /// SVG that fits 32 units around the origin.
    pub(crate) icon: String,
    pub(crate) label: String,
}

/// What the legend is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    Still,
    Replay,
}

pub(crate) fn legend(story: Telling<'_>, medium: Medium) -> Vec<Key> {
    let moment = (medium == Medium::Still).then(|| story.moment(story.pictured_time()));
    let mut legend = LegendBuilder { story, keys: Vec::new(), moment };
    if let Some(division) = story.division() {
        legend.add_regions(division, medium);
        return legend.keys;
    }
    legend.add_ends();
    if story.ending != Conclusion::Unknown {
        legend.add_route(medium);
        legend.add_reach();
    }
    legend.add_things();
    legend.add_hazard();
    legend.add_ground();
    legend.keys
}

/// The keys of a wrong solver's route, if it moves, and of the rule that it breaks, if it does.
pub(crate) fn legend_of_wrong_route(words: Words, has_moves: bool, has_breach: bool) -> Vec<Key> {
    let mut keys = Vec::new();
    if has_moves {
        let label = say!(words, "legend-wrong-route");
        keys.push(Key { icon: line(PALETTE.wrong_route, "3 5"), label });
    }
    if has_breach {
        keys.push(Key { icon: MARKERS.breach.svg("!"), label: say!(words, "legend-breach") });
    }
    keys
}

struct LegendBuilder<'a> {
    story: Telling<'a>,
    keys: Vec<Key>,
    /// The time of a still picture.
    moment: Option<String>,
}

impl LegendBuilder<'_> {
    fn add(&mut self, icon: String, label: String) {
        self.keys.push(Key { icon, label });
    }

    /// `marker`, with the symbol for `role` in it.
    fn marked(&self, marker: Marker, role: Cell) -> String {
        let symbol = self.story.rules().symbol_for(role);
        marker.svg(symbol.map_or("", |symbol| self.story.problem.spelling(symbol)))
    }

    fn add_regions(&mut self, division: &Division<'_>, medium: Medium) {
        let (story, is_replay) = (self.story, medium == Medium::Replay);
        let ink = PALETTE.walker_ink;
        let number = format!(
            r#"<text x="-10" y="2" font-weight="bold" font-size="15" fill="{ink}">1</text>"#
        );
        let colours = halves(PALETTE.region(1), PALETTE.region(2));
        self.add(colours + &number, narrate!(story, "regions-legend-region"));
        if division.left_out > 0 {
            self.add(
                square(PALETTE.floor),
                narrate!(story, "regions-legend-left-out", is_replay = is_replay),
            );
        } else if is_replay {
            self.add(square(PALETTE.floor), narrate!(story, "regions-legend-not-yet"));
        }
        if division.bridge.is_some() {
            self.add(square(PALETTE.bridge), narrate!(story, "regions-legend-bridge"));
        }
        if division.selection.groups.contains(&None) {
            let has_level = division.selection.level.is_some();
            self.add(
                square(PALETTE.wall),
                narrate!(story, "regions-legend-outside", has_level = has_level),
            );
        }
    }

    fn add_ends(&mut self) {
        let story = self.story;
        if story.starts().next().is_some() {
            self.add(self.marked(MARKERS.start, Cell::Start), narrate!(story, "thing-start"));
        }
        if story.goals().next().is_some() {
            self.add(self.marked(MARKERS.goal, Cell::Goal), narrate!(story, "thing-goal"));
        }
    }

    fn add_route(&mut self, medium: Medium) {
        let story = self.story;
        if medium == Medium::Replay && !story.rules().question.is_flood() {
            let (floor, ink) = (PALETTE.floor, PALETTE.walker_ink);
            let ring =
                format!(r#"<circle r="11" fill="{floor}" stroke="{ink}" stroke-width="3"/>"#);
            self.add(ring, narrate!(story, "legend-walker"));
        }
        if story.route.is_empty() {
            return;
        }
        self.add(line(PALETTE.route, "none"), route_name(story));
        if story.route.len() > MOST_LINE_CELLS {
            self.add(square(PALETTE.trail), narrate!(story, "legend-trail"));
        }
        let heads = |wanted: &[Heading]| story.moves().any(|next| wanted.contains(&next.heading()));
        if heads(&[Heading::NextLayer, Heading::PreviousLayer]) {
            self.add(line(PALETTE.route, "7 4"), narrate!(story, "legend-other-layer"));
        } else if heads(&[Heading::Leap]) {
            self.add(line(PALETTE.route, "7 4"), narrate!(story, "legend-leap"));
        }
        if story.moves().any(RouteMove::is_extra) {
            self.add(MARKERS.extra_move.svg(""), narrate!(story, "thing-extra-move"));
        }
        if story.failed_move().is_some() {
            let is_cut_off = matches!(story.ending, Conclusion::CutOff(_));
            let label = if is_cut_off {
                narrate!(story, "legend-cut-off")
            } else {
                narrate!(story, "legend-stopped")
            };
            self.add(MARKERS.failure.svg(""), label);
        }
    }

    fn add_reach(&mut self) {
        let story = self.story;
        let is_flood = story.rules().question.is_flood();
        if is_flood {
            let label = narrate!(story, "legend-flooded", moment = self.moment);
            self.add(halves(PALETTE.old_flood, PALETTE.reached), label);
        } else {
            let label = narrate!(story, "legend-within-reach", moment = self.moment);
            self.add(square(PALETTE.reached), label);
        }
        if matches!(story.ending, Conclusion::LeavesOut { .. }) {
            self.add(
                square(PALETTE.left_out) + &PALETTE.ink.label("!"),
                narrate!(story, "legend-left-out"),
            );
        }
        let label =
            narrate!(story, "legend-number", measure = story.measure(), is_flood = is_flood);
        self.add(numbered(PALETTE.walker_ink, r#"x="-10" y="2" font-weight="bold""#), label);
    }

    fn add_things(&mut self) {
        let story = self.story;
        if story.portal_count() > 0 {
            self.add(MARKERS.portal.svg(""), narrate!(story, "thing-portal"));
            self.add(square(PALETTE.portal), narrate!(story, "legend-far-portal"));
            self.add(line(PALETTE.jump, "7 4"), narrate!(story, "legend-jump"));
        }
        if story.key_count() > 0 {
            let icon = format!(r#"<g transform="translate(-5)">{}</g>"#, MARKERS.key.svg(""));
            self.add(icon, narrate!(story, "thing-key"));
        }
        if story.door_count() > 0 {
            self.add(square(PALETTE.door), narrate!(story, "legend-door"));
        }
    }

    fn add_hazard(&mut self) {
        let story = self.story;
        if story.count(|role| role == Cell::Hazard) == 0 {
            return;
        }
        let source = self.marked(MARKERS.hazard, Cell::Hazard);
        if !story.has_hazard() {
            return self.add(source, narrate!(story, "thing-hazard"));
        }
        let ink = PALETTE.hazard_ink;
        let stripes = r#"d="M-13 0L0-13M-13 13L13-13M0 13L13 0" stroke-opacity=".3""#;
        let shades = halves(PALETTE.old_hazard, PALETTE.new_hazard);
        self.add(source, narrate!(story, "legend-hazard-source"));
        self.add(
            format!(r#"{shades}<path {stripes} stroke="{ink}"/>"#),
            narrate!(story, "legend-hazard-spread", moment = self.moment),
        );
        self.add(
            numbered(ink, r#"x="1" y="10" font-style="italic""#),
            narrate!(story, "legend-hazard-number"),
        );
    }

    fn add_ground(&mut self) {
        let story = self.story;
        if looks(story).iter().any(|look| look.plain == PALETTE.dear_floor) {
            self.add(
                halves(PALETTE.floor, PALETTE.dear_floor),
                narrate!(story, "legend-dear-floor"),
            );
        }
        if story.count(|role| role == Cell::Wall) == 0 {
            return;
        }
        self.add(square(PALETTE.wall), narrate!(story, "thing-wall"));
        let extra = story.rules().extra_moves.as_ref();
        if extra.is_some_and(|extra| extra.landing != Landing::Floor) {
            self.add(square(PALETTE.reached_wall), narrate!(story, "legend-breakable-wall"));
        }
    }
}

fn route_name(story: Telling<'_>) -> String {
    if story.ending.failed_step().is_some() {
        narrate!(story, "legend-best-try")
    } else if story.rules().question.is_flood() {
        narrate!(story, "legend-flood-route")
    } else if story.measure() == CostUnit::Cost {
        narrate!(story, "legend-cheapest-route")
    } else {
        narrate!(story, "legend-shortest-route")
    }
}

fn square(colour: Colour) -> String {
    format!(r##"<path d="M-13-13h26v26h-26z" stroke="#b9b5aa" fill="{colour}"/>"##)
}

fn halves(left: Colour, right: Colour) -> String {
    format!(r#"{}<path d="M0-13h13v26h-13z" fill="{right}"/>"#, square(left))
}

fn line(colour: Colour, dashes: &str) -> String {
    format!(
        r#"<path d="M-14 0h28" stroke-width="5" stroke="{colour}" stroke-dasharray="{dashes}"/>"#
    )
}

/// A cell with a number at `place`.
fn numbered(ink: Colour, place: &str) -> String {
    format!(r#"{}<text {place} font-size="15" fill="{ink}">7</text>"#, square(PALETTE.floor))
}
