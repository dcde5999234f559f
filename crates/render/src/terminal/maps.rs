//! The grid, the route and the arrival times as maps.
//!
//! ```text
//!   Grid        Route       Walker      Fire
//!   1 2 3 4     1 2 3 4     1 2 3 4     1 2 3 4
//! 1 # # # #   1 # # # #   1 # # # #   1 # # # #
//! 2 # J F #   2 # v F #   2 # 0 ! #   2 # 1 0 #
//! 3 # . . #   3 # v . #   3 # 1 ! #   3 # 2 1 #
//! ```

use anstyle::{AnsiColor, Style};
use gridescape_core::{Cell, Pos, Size};

use super::layout::{BOLD, DIM, GAP, TextBlock, WIDTH, in_bands, paint};
use super::regions;
use super::route_marks::{FAILED, KeyStage, is_a_mark, meanings, stages};
use crate::story::Conclusion;
use crate::window::Window;
use crate::words::{Telling, capital, narrate, wrap};

const WALKER: Style = AnsiColor::Cyan.on_default();
const ROUTE: Style = WALKER.bold();
const HAZARD: Style = AnsiColor::Yellow.on_default();
const PORTAL: Style = AnsiColor::Magenta.on_default().bold();
const KEY: Style = AnsiColor::Green.on_default().bold();

/// The most rows of a grid that is shown whole.
const MOST_ROWS: usize = 20;
/// The same for all layers together, each with its headings.
const MOST_LINES_OF_LAYERS: usize = 45;
const HEADING_LINES: usize = 4;
/// The part shown of a larger grid.
const CLOSE_UP: Size = Size { layers: 3, rows: 7, cols: 11 };

/// The maps of the whole grid or, if it is large, of the part where the outcome is decided.
pub(super) struct Maps<'a> {
    story: Telling<'a>,
    window: Window,
    stages: Vec<KeyStage>,
}

/// What a map has for one cell.
pub(super) struct MapCell {
    text: String,
    style: Style,
}

impl MapCell {
    pub(super) fn new(text: impl ToString, style: Style) -> Self {
        Self { text: text.to_string(), style }
    }

    fn failed() -> Self {
        Self::new(FAILED, HAZARD.bold())
    }
}

impl<'a> Maps<'a> {
    pub(super) fn new(story: Telling<'a>) -> Self {
        let size = story.case.size();
        let mut maps = Self { story, window: Window::whole(size), stages: Vec::new() };
        let is_tall = size.rows > MOST_ROWS
            || size.layers.saturating_mul(size.rows + HEADING_LINES) > MOST_LINES_OF_LAYERS;
        if is_tall || size.cols > WIDTH / 2 || maps.widest() > WIDTH {
            let focus = story.focus();
            for cols in (3..=CLOSE_UP.cols).rev() {
                maps.window = Window::around(focus, Size { cols, ..CLOSE_UP }, size);
                if 2 * maps.widest() + GAP <= WIDTH {
                    break;
                }
            }
        }
        maps.stages = stages(&story, &maps.window);
        maps
    }

    pub(super) fn show_all(&self) -> bool {
        self.window == Window::whole(self.story.case.size())
    }

    /// What part of the grid is shown, the maps, and what they mean.
    pub(super) fn with_key(&self) -> String {
        let story = self.story;
        let mut blocks = Vec::new();
        if !self.show_all() {
            let (span, focus) = (story.span(&self.window), story.kind_of_focus());
            let caption = narrate!(story, "map-close-up", span = span, focus = focus);
            blocks.push(wrap(&caption, WIDTH).join("\n"));
        }
        for layer in self.window.layers.clone() {
            let bands = in_bands([self.symbol_maps(layer), self.time_maps(layer)]);
            if story.rules().has_layers {
                let name = narrate!(story, "story-layer", number = layer + 1);
                blocks.push(format!("{}\n{bands}", paint(name, BOLD)));
            } else {
                blocks.push(bands);
            }
        }
        let key: Vec<String> = self.key().iter().flat_map(|line| wrap(line, WIDTH)).collect();
        if !key.is_empty() {
            blocks.push(key.join("\n"));
        }
        blocks.join("\n\n")
    }

    fn key(&self) -> Vec<String> {
        let story = self.story;
        match story.ending {
            Conclusion::Unknown => return Vec::new(),
            Conclusion::Regions => return regions::key(story),
            _ => {}
        }
        let mut lines = Vec::new();
        if !self.stages.is_empty() {
            let marks = meanings(story, &self.stages);
            lines.push(narrate!(story, "map-marks", title = self.route_title(), marks = marks));
        }
        if self.stages.iter().any(|stage| stage.keys != 0) {
            lines.push(narrate!(story, "map-key-of-stages"));
        }
        let (title, measure) = (self.times_title(), story.measure());
        lines.push(if story.has_hazard() {
            narrate!(story, "map-key-of-race", title = title, hazard_title = self.hazard_title())
        } else if story.rules().question.is_flood() {
            narrate!(story, "map-key-of-flood", title = title, measure = measure)
        } else {
            narrate!(story, "map-key-of-walker", title = title, measure = measure)
        });
        if story.rules().portals.forced && story.portal_count() > 0 {
            lines.push(narrate!(story, "map-key-of-forced-jumps"));
        }
        let any_cell = |is_wanted: &dyn Fn(Pos) -> bool| self.window.spots().any(is_wanted);
        if any_cell(&|at| story.is_lost(at)) {
            lines.push(narrate!(story, "map-key-of-lost-cell"));
        }
        if any_cell(&|at| story.is_left_out(at)) {
            lines.push(narrate!(story, "map-key-of-left-out"));
        }
        if any_cell(&|at| story.role(at) == Cell::Wall && self.blank(at).text != story.spelling(at))
        {
            lines.push(narrate!(story, "map-key-of-wall"));
        }
        lines
    }

    fn route_title(&self) -> String {
        match self.story.failed_move() {
            Some(_) => narrate!(self.story, "map-best-try"),
            None => narrate!(self.story, "map-route"),
        }
    }

    fn times_title(&self) -> String {
        if self.story.rules().question.is_flood() {
            narrate!(self.story, "map-distance")
        } else {
            narrate!(self.story, "map-walker")
        }
    }

    fn hazard_title(&self) -> String {
        capital(&narrate!(self.story, "thing-hazard"))
    }

    fn widest(&self) -> usize {
        let mut widest = 0;
        for layer in self.window.layers.clone() {
            for map in self.symbol_maps(layer).into_iter().chain(self.time_maps(layer)) {
                widest = widest.max(map.width);
            }
        }
        widest
    }

    fn symbol_maps(&self, layer: usize) -> Vec<TextBlock> {
        let story = self.story;
        let mut maps = vec![self.map(&narrate!(story, "map-grid"), layer, |at| self.symbol(at))];
        for stage in &self.stages {
            let title = match (stage.keys, story.rules().key_letters()) {
                (0, _) => self.route_title(),
                (_, 1) => narrate!(story, "map-with-the-key"),
                (keys, _) => {
                    narrate!(story, "map-with-keys", keys = story.key_spellings(keys).join(" "))
                }
            };
            maps.push(self.map(&title, layer, |at| match stage.marks.get(&at) {
                Some(&FAILED) => MapCell::failed(),
                Some(mark) => MapCell::new(mark, ROUTE),
                None => self.beside_route(at),
            }));
        }
        maps
    }

    fn time_maps(&self, layer: usize) -> Vec<TextBlock> {
        let story = self.story;
        match story.ending {
            Conclusion::Unknown => return Vec::new(),
            Conclusion::Regions => return regions::maps(self, story, layer),
            _ => {}
        }
        let is_on_route = |at| self.stages.iter().any(|stage| stage.marks.contains_key(&at));
        let mut maps =
            vec![self.map(&self.times_title(), layer, |at| match story.walker_time(at) {
                Some(time) => MapCell::new(time, if is_on_route(at) { ROUTE } else { WALKER }),
                None if story.is_lost(at) || story.is_left_out(at) => MapCell::failed(),
                None => self.blank(at),
            })];
        if story.has_hazard() {
            maps.push(self.map(&self.hazard_title(), layer, |at| match story.hazard_time(at) {
                Some(minute) => MapCell::new(minute, HAZARD),
                None => self.blank(at),
            }));
        }
        maps
    }

    fn symbol(&self, at: Pos) -> MapCell {
        let story = self.story;
        let style = match story.role(at) {
            Cell::Wall => DIM,
            Cell::Hazard => HAZARD.bold(),
            Cell::Portal(_) => PORTAL,
            Cell::Key(_) | Cell::Door(_) => KEY,
            Cell::Start | Cell::Goal => ROUTE,
            Cell::Floor if story.is_start(at) || story.is_goal(at) => ROUTE,
            Cell::Floor => Style::new(),
        };
        MapCell::new(story.spelling(at), style)
    }

    /// A cell of a route map that the route does not use.
    fn beside_route(&self, at: Pos) -> MapCell {
        match self.story.role(at) {
            Cell::Floor | Cell::Wall | Cell::Portal(_) => self.blank(at),
            Cell::Start | Cell::Goal | Cell::Hazard | Cell::Key(_) | Cell::Door(_) => {
                if is_a_mark(self.story.spelling(at)) { self.blank(at) } else { self.symbol(at) }
            }
        }
    }

    /// A cell with nothing to say. A wall that is written as a digit would read as a time.
    fn blank(&self, at: Pos) -> MapCell {
        if self.story.role(at) != Cell::Wall {
            return MapCell::new('.', Style::new());
        }
        MapCell::new(if self.story.spelling(at) == "X" { 'X' } else { '#' }, DIM)
    }

    /// A title, a ruler and the rows.
    pub(super) fn map(
        &self,
        title: &str,
        layer: usize,
        entry: impl Fn(Pos) -> MapCell,
    ) -> TextBlock {
        let Window { rows, cols, .. } = &self.window;
        let entries_of =
            |row| cols.clone().map(|col| entry(Pos::in_layer(layer, row, col))).collect();
        let entries: Vec<Vec<MapCell>> = rows.clone().map(entries_of).collect();
        let pitch = 1 + entries.iter().flatten().map(|entry| entry.text.len()).max().unwrap_or(1);
        let margin = rows.end.to_string().len();

        let mut lines = vec![
            format!("{} {}", " ".repeat(margin), paint(title, BOLD)),
            paint(self.ruler(margin, pitch), DIM),
        ];
        for (row, entries) in rows.clone().zip(&entries) {
            let mut line = paint(format!("{:margin$}", row + 1), DIM);
            for MapCell { text, style } in entries {
                line += &paint(format!("{text:>pitch$}"), *style);
            }
            lines.push(line);
        }
        TextBlock::new(&lines)
    }

    /// Column numbers, each ending above its column: all, or every fifth if they would touch.
    fn ruler(&self, margin: usize, pitch: usize) -> String {
        let all_fit = self.window.cols.end.to_string().len() < pitch;
        let mut ruler = String::new();
        for (place, number) in (1..).zip(self.window.cols.start + 1..=self.window.cols.end) {
            let label = number.to_string();
            let room = margin + place * pitch - ruler.len();
            let is_wanted = all_fit || number % 5 == 0 || ruler.is_empty();
            if is_wanted && label.len() + usize::from(!ruler.is_empty()) <= room {
                ruler += &format!("{label:>room$}");
            }
        }
        ruler
    }
}
