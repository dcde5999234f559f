//! The route and the markers of a still picture.

use std::fmt::{self, Write};

use gridescape_core::{Cell, Pos};

use super::board::Board;
use super::style::{MARKERS, Marker, PALETTE};
use crate::explain::{Ending, Move};

/// A line along more cells than this would hide the grid, so those cells are only coloured.
pub(super) const MAX_LINE_CELLS: usize = 20_000;
/// Likewise for the markers of hazards and portals on a large grid.
pub(super) const MAX_MARKERS: usize = 60;

impl Board<'_> {
    pub(super) fn route_is_line(&self) -> bool {
        self.detailed || self.story.route.len() <= MAX_LINE_CELLS
    }

    pub(super) fn route(&self, out: &mut String) -> fmt::Result {
        let (mut walk, mut jumps, mut pen) = (String::new(), String::new(), None);
        let in_view = |from, to| self.window.contains(from) || self.window.contains(to);
        let mut step = |from: Pos, (x, y): (f64, f64), to: Pos| {
            if pen.replace(to) != Some(from) {
                let (x, y) = self.centre(from);
                write!(walk, "M{x} {y}")?;
            }
            write!(walk, "L{x} {y}")
        };
        for (from, how, to) in self.story.moves().filter(|&(from, _, to)| in_view(from, to)) {
            if how == Move::Jump {
                self.arc(&mut jumps, from, to)?;
            } else if self.route_is_line() {
                step(from, self.centre(to), to)?;
            }
        }
        step(self.story.last_cell(), self.end(), self.story.focus())?;

        // A nested picture clips what runs out of the window.
        let (width, height) = (self.width, self.height);
        writeln!(
            out,
            r#"<svg width="{width}" height="{height}" fill="none" stroke-linejoin="round">"#
        )?;
        let thickness = if self.detailed { 5.0 } else { 2.5 };
        let lines = [(walk, PALETTE.route, "none"), (jumps, PALETTE.jump, "9 6")];
        for (path, colour, dashes) in lines.iter().filter(|(path, ..)| !path.is_empty()) {
            let halo = format!(
                r##"stroke="#fff" stroke-opacity=".8" stroke-width="{}""##,
                thickness + 3.0
            );
            let line = format!(
                r#"stroke="{colour}" stroke-width="{thickness}" stroke-dasharray="{dashes}""#
            );
            writeln!(out, r#"<path d="{path}" {halo}/><path d="{path}" {line}/>"#)?;
        }
        writeln!(out, "</svg>")
    }

    /// Bowed, so as not to be taken for a walk along a row or column.
    fn arc(&self, out: &mut String, from: Pos, to: Pos) -> fmt::Result {
        let ((x0, y0), (x1, y1)) = (self.centre(from), self.centre(to));
        let x = ((x0 + x1) / 2.0 + (y1 - y0) / 6.0).clamp(0.0, self.width);
        let y = ((y0 + y1) / 2.0 - (x1 - x0) / 6.0).clamp(0.0, self.height);
        write!(out, "M{x0} {y0}Q{x:.1} {y:.1} {x1} {y1}")
    }

    /// Where the line of the route stops: on the edge of the grid if the walker steps out of it.
    fn end(&self) -> (f64, f64) {
        let (x, y) = self.centre(self.story.focus());
        match self.story.last_move().filter(|_| !self.story.ending.is_cut_off()) {
            Some(Move::Up) => (x, 0.0),
            Some(Move::Down) => (x, self.height),
            Some(Move::Left) => (0.0, y),
            Some(Move::Right) => (self.width, y),
            _ => (x, y),
        }
    }

    pub(super) fn markers(&self, out: &mut String) -> fmt::Result {
        let (story, grid) = (self.story, self.story.grid);
        let mut place = |marker: Marker, (x, y): (f64, f64), more: &str, letter| {
            writeln!(out, r#"<g transform="translate({x} {y}){more}">{}</g>"#, marker.svg(letter))
        };
        let floor = char::from(story.judge.symbols.floor);
        let letter = |at| Some(story.symbol(at)).filter(|&symbol| symbol != floor);

        let is_marked = |&at: &Pos| matches!(grid.cell(at), Cell::Hazard | Cell::Portal(_));
        let mut marked: Vec<Pos> = self.window.positions().filter(is_marked).collect();
        if !self.detailed && marked.len() > MAX_MARKERS {
            let jumps = story.moves().filter(|&(_, how, _)| how == Move::Jump);
            marked = jumps.flat_map(|(from, _, to)| [from, to]).collect();
        }
        let marker = if story.has_hazards() { MARKERS.hazard } else { MARKERS.portal };
        let size = if self.detailed { "" } else { " scale(.8)" };
        for at in marked {
            place(marker, self.centre(at), size, letter(at))?;
        }
        for (marker, at) in [(MARKERS.goal, grid.goal()), (MARKERS.start, Some(grid.start()))] {
            if let Some(at) = at.filter(|&at| self.window.contains(at)) {
                place(marker, self.centre(at), "", letter(at))?;
            }
        }
        let last_move = story.last_move().or(story.moves().last().map(|(_, how, _)| how));
        match (story.ending, last_move) {
            (Ending::CutOff { .. }, _) => place(MARKERS.caught, self.end(), "", None),
            (Ending::Escaped { .. }, Some(how)) if grid.goal().is_none() => {
                let turn = format!(" rotate({})", [270, 90, 180, 0, 0][how as usize]);
                place(MARKERS.arrow, self.end(), &turn, None)
            }
            _ => Ok(()),
        }
    }
}
