//! The route and the markers of a still picture.

use std::fmt::{self, Write};

use gridescape_core::search::TraceStep;
use gridescape_core::{Direction, Pos};

use super::board::{Board, Point};
use crate::picture::{Colour, MARKERS, MOST_MARKERS, Marker, PALETTE};
use crate::story::{Heading, RouteMove};

/// How far the line shifts for each key held, so that the way there and back both show.
const SHIFT_PER_KEY: f64 = 6.0;
/// The widest spread of those shifts.
const WIDEST_SHIFT: f64 = 16.0;

impl Board<'_> {
    pub(super) fn route(&self, out: &mut String) -> fmt::Result {
        let window = &self.atlas.window;
        let is_in_view = |next: &RouteMove| {
            let ends = [next.from.at, next.to.at];
            ends.iter().all(|at| window.layers.contains(&at.layer))
                && ends.iter().any(|&at| window.contains(at))
        };
        let (mut steps, mut leaps, mut jumps) = (String::new(), String::new(), String::new());
        let mut pen = None;
        for next in self.story.moves().chain(self.story.failed_move()).filter(is_in_view) {
            let (from, to) = (
                self.point_of(next.from),
                self.point_of(TraceStep { keys: next.from.keys, ..next.to }),
            );
            if next.heading() == Heading::Jump {
                self.arc(&mut jumps, from, to)?;
            } else if !self.route_is_line() {
                continue;
            } else if next.heading().is_to_neighbour() {
                if pen.replace(to) != Some(from) {
                    write!(steps, "M{from}")?;
                }
                write!(steps, "L{to}")?;
            } else {
                self.arc(&mut leaps, from, to)?;
            }
        }
        if let (Some(end), Some(edge)) = (self.story.route.last(), self.edge_of_exit()) {
            write!(steps, "M{}L{edge}", self.point_of(*end))?;
        }

        // A nested picture clips what runs out of the window.
        let (width, height) = (self.width, self.height);
        let joins = r#"fill="none" stroke-linejoin="round""#;
        writeln!(out, r#"<svg width="{width}" height="{height}" {joins}>"#)?;
        let thickness = if self.is_detailed { 5.0 } else { 2.5 };
        let lines = [
            (steps, PALETTE.route, "none"),
            (leaps, PALETTE.route, "9 6"),
            (jumps, PALETTE.jump, "9 6"),
        ];
        for (path, colour, dashes) in lines.iter().filter(|(path, ..)| !path.is_empty()) {
            let rim = r##"stroke="#fff" stroke-opacity=".8""##;
            write!(out, r#"<path d="{path}" {rim} stroke-width="{}"/>"#, thickness + 3.0)?;
            let stroke = format!(r#"stroke="{colour}" stroke-dasharray="{dashes}""#);
            writeln!(out, r#"<path d="{path}" {stroke} stroke-width="{thickness}"/>"#)?;
        }
        writeln!(out, "</svg>")
    }

    fn point_of(&self, step: TraceStep) -> Point {
        let most_keys = f64::from(self.story.route.last().map_or(0, |end| end.keys.count_ones()));
        if !self.is_detailed || most_keys == 0.0 {
            return self.centre(step.at);
        }
        let per_key = SHIFT_PER_KEY.min(WIDEST_SHIFT / most_keys);
        let shift = (f64::from(step.keys.count_ones()) - most_keys / 2.0) * per_key;
        self.centre(step.at).moved(shift, shift)
    }

    /// Bowed, so as not to be taken for a walk along a row or column.
    fn arc(&self, out: &mut String, from: Point, to: Point) -> fmt::Result {
        let bend = Point {
            x: (from.x.midpoint(to.x) + (to.y - from.y) / 6.0).clamp(0.0, self.width),
            y: (from.y.midpoint(to.y) - (to.x - from.x) / 6.0).clamp(0.0, self.height),
        };
        write!(out, "M{from}Q{bend} {to}")
    }

    /// Where the route crosses a side of the grid.
    fn edge_of_exit(&self) -> Option<Point> {
        let Some(Heading::Straight(side)) = self.story.exit() else { return None };
        let (down, right) = side.change();
        let right = f64::from(right) * self.cell_width() / 2.0;
        Some(
            self.centre(self.story.focus())
                .moved(right, f64::from(down) * self.cell_height() / 2.0),
        )
    }

    pub(super) fn markers(&self, out: &mut String) -> fmt::Result {
        let (story, window) = (self.story, &self.atlas.window);
        let mut place = |point: Point, transform: &str, shape: String| {
            writeln!(out, r#"<g transform="translate({point}){transform}">{shape}</g>"#)
        };
        let size = if self.is_detailed { "" } else { " scale(.8)" };
        for at in self.marked_cells() {
            let look = self.look(at);
            let shape = match self.marker(at) {
                Some(marker) => marker.svg(&look.label),
                None if story.is_left_out(at) && look.label.is_empty() => PALETTE.ink.label("!"),
                None if look.is_dark => rimmed(&PALETTE.paper.label(&look.label), self.colour(at)),
                None => rimmed(&PALETTE.ink.label(&look.label), self.colour(at)),
            };
            place(self.centre(at), size, shape)?;
        }

        let is_extra = |next: &RouteMove| next.is_extra() && window.contains(next.to.at);
        if self.is_detailed || story.moves().filter(is_extra).count() <= MOST_MARKERS {
            for next in
                story.moves().filter(is_extra).filter(|next| self.marker(next.to.at).is_none())
            {
                place(self.centre(next.to.at), size, MARKERS.extra_move.svg(""))?;
            }
        }

        let end = self.centre(story.focus());
        if story.failed_move().is_some() {
            return place(end, "", MARKERS.failure.svg(""));
        }
        let last_heading = story.exit().or(story.moves().last().map(RouteMove::heading));
        if let (true, Some(Heading::Straight(side))) = (self.ends_on_border(), last_heading) {
            let turn = format!(" rotate({})", degrees(side));
            place(self.edge_of_exit().unwrap_or(end), &turn, MARKERS.arrow.svg(""))?;
        }
        Ok(())
    }

    fn ends_on_border(&self) -> bool {
        self.story.ending.reaches_goal() && self.story.rules().finish.is_at_border()
    }

    fn marker(&self, at: Pos) -> Option<Marker> {
        if self.story.is_start(at) {
            Some(MARKERS.start)
        } else if self.story.is_goal(at) {
            Some(MARKERS.goal)
        } else {
            self.look(at).marker
        }
    }

    /// The cells that get a marker or a label. On a crowded board, those that the route uses.
    fn marked_cells(&self) -> Vec<Pos> {
        let story = self.story;
        let has_marker = |&at: &Pos| self.marker(at).is_some();
        let spots = self.atlas.window.spots();
        if self.is_detailed {
            let has_label = |at| !self.look(at).label.is_empty() || story.is_left_out(at);
            return spots.filter(|at| has_marker(at) || has_label(*at)).collect();
        }
        let all: Vec<Pos> = spots.filter(has_marker).take(MOST_MARKERS + 1).collect();
        if all.len() <= MOST_MARKERS {
            return all;
        }
        let mut used: Vec<Pos> = story.starts().take(1).chain(story.goals().take(1)).collect();
        for next in story.moves().filter(|next| next.heading() == Heading::Jump || next.finds_key())
        {
            used.extend([next.from.at, next.to.at]);
        }
        used.extend(story.route.first().into_iter().chain(story.route.last()).map(|end| end.at));
        used.retain(has_marker);
        used
    }
}

/// `text`, which stays readable on top of the route.
fn rimmed(text: &str, rim: Colour) -> String {
    format!(
        r#"<g stroke="{rim}" stroke-width="5" stroke-linejoin="round" paint-order="stroke">{text}</g>"#
    )
}

/// The turn of a marker that points to the right.
fn degrees(side: Direction) -> u32 {
    match side {
        Direction::Right => 0,
        Direction::Down => 90,
        Direction::Left => 180,
        Direction::Up => 270,
    }
}
