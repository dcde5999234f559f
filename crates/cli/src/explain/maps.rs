//! The grid, the route and the arrival times as maps, side by side where they fit.
//!
//! ```text
//!   Grid        Route       Walker      Fire
//!   1 2 3 4     1 2 3 4     1 2 3 4     1 2 3 4
//! 1 # # # #   1 # # # #   1 # # # #   1 # # # #
//! 2 # J F #   2 # v F #   2 # 0 ! #   2 # 1 0 #
//! 3 # . . #   3 # v . #   3 # 1 ! #   3 # 2 1 #
//! ```

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};
use gridescape_core::{Cell, Pos};
use textwrap::core::display_width;

use super::prose::capital;
use super::story::{Ending, Move, Story};
use super::view::{BOLD, DIM, WIDTH, paint};
use super::window::Window;

const WALKER: Style = AnsiColor::Cyan.on_default();
const ROUTE: Style = WALKER.bold();
const HAZARD: Style = AnsiColor::Yellow.on_default();
const PORTAL: Style = AnsiColor::Magenta.on_default().bold();

const LOST: char = '!';
const END: char = 'o';
const GAP: usize = 3;
/// The most rows of a grid that is shown whole.
const MAX_ROWS: usize = 20;
/// The size of the part shown of a larger one.
const CLOSE_UP: (usize, usize) = (7, 11);

/// The maps of the whole grid or, if it is large, of the part where the outcome is decided.
pub(super) struct Maps<'a> {
    story: &'a Story<'a>,
    window: Window,
    /// What the route map has for the cells of the route that are in view.
    arrows: HashMap<Pos, char>,
}

/// The text of one cell.
type Entry = (String, Style);

impl<'a> Maps<'a> {
    pub(super) fn new(story: &'a Story<'a>) -> Self {
        let (grid, focus) = (story.grid, story.focus());
        let mut maps = Self { story, window: Window::whole(grid), arrows: HashMap::new() };
        if grid.rows() > MAX_ROWS || grid.cols() > WIDTH / 2 || maps.widest() > WIDTH {
            for cols in (3..=CLOSE_UP.1).rev() {
                maps.window = Window::around(focus, CLOSE_UP.0, cols, grid);
                if 2 * maps.widest() + GAP <= WIDTH {
                    break;
                }
            }
        }
        let last = (story.last_cell(), story.last_move().map_or(END, Move::symbol));
        maps.arrows = (story.moves().map(|(from, how, _)| (from, how.symbol())).chain([last]))
            .filter(|&(at, _)| maps.window.contains(at))
            .collect();
        maps
    }

    /// What part of the grid is shown, unless it is all.
    pub(super) fn caption(&self) -> Option<String> {
        let (window, place) = (&self.window, self.story.focus_in_words());
        (*window != Window::whole(self.story.grid))
            .then(|| format!("The grid is too large to show whole. Here are {window}, {place}:"))
    }

    /// The maps in bands, with a blank line between bands.
    pub(super) fn draw(&self) -> String {
        let mut bands: Vec<Vec<String>> = Vec::new();
        let width = |lines: &[String]| display_width(&lines[0]);
        // The two maps of minutes are read against each other, so they wrap as one if they can.
        let mut groups = [self.symbol_maps(), self.minute_maps()];
        for maps in &mut groups {
            if maps.iter().map(|map| width(map) + GAP).sum::<usize>() <= WIDTH + GAP {
                *maps = maps.drain(..).reduce(beside).into_iter().collect();
            }
        }
        for map in groups.into_iter().flatten() {
            match bands.pop_if(|band| width(band) + GAP + width(&map) <= WIDTH) {
                Some(band) => bands.push(beside(band, map)),
                None => bands.push(map),
            }
        }
        let join = |band: &Vec<String>| {
            band.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
        };
        bands.iter().map(join).collect::<Vec<_>>().join("\n\n")
    }

    /// What the maps mean, a line for each.
    pub(super) fn key(&self) -> Vec<String> {
        let (story, terms) = (self.story, self.story.judge.terms);
        let mut lines = Vec::new();
        if story.ending != Ending::WalledIn {
            let mut line = format!("{}: ^ v < > a step", self.route_title());
            for (symbol, meaning) in [(Move::Jump.symbol(), "a jump"), (END, "the end")] {
                if self.arrows.values().any(|&arrow| arrow == symbol) {
                    line += &format!(", {symbol} {meaning}");
                }
            }
            if story.ending.is_cut_off() {
                line += &format!(", {LOST} cut off");
            }
            lines.push(line + ".");
        }
        lines.push(if story.has_hazards() {
            let hazard = capital(terms.hazard);
            format!(
                "Walker, {hazard}: the first minute at which each can be there; a dot is never."
            )
        } else {
            "Walker: the first minute at which it can be there; a dot is never.".to_owned()
        });
        if self.window.positions().any(|at| story.is_lost(at)) {
            let hazard = terms.the_hazard;
            lines.push(format!("{LOST} is a step too far: {hazard} gets there first, or ties."));
        }
        lines
    }

    fn route_title(&self) -> &'static str {
        if self.story.ending.is_cut_off() { "Best try" } else { "Route" }
    }

    fn widest(&self) -> usize {
        self.minute_maps().iter().map(|map| display_width(&map[0])).max().unwrap_or(0)
    }

    fn symbol_maps(&self) -> Vec<Vec<String>> {
        let (story, grid) = (self.story, self.story.grid);
        let symbol = |at| {
            let style = match grid.cell(at) {
                _ if at == grid.start() || Some(at) == grid.goal() => ROUTE,
                Cell::Hazard => HAZARD.bold(),
                Cell::Portal(_) => PORTAL,
                _ => Style::new(),
            };
            (story.symbol(at).to_string(), style)
        };
        let route = |at| match self.arrows.get(&at) {
            Some(arrow) => (arrow.to_string(), ROUTE),
            None if story.ending.is_cut_off() && at == story.focus() => lost(),
            // A portal's letter could be taken for an arrow.
            None if matches!(grid.cell(at), Cell::Portal(_)) => never(),
            None => symbol(at),
        };
        let mut maps = vec![self.map("Grid", symbol)];
        if story.ending != Ending::WalledIn {
            maps.push(self.map(self.route_title(), route));
        }
        maps
    }

    fn minute_maps(&self) -> Vec<Vec<String>> {
        let story = self.story;
        let walker = |at| match story.timeline.walker(at) {
            Some(minute) if self.arrows.contains_key(&at) => (minute.to_string(), ROUTE),
            Some(minute) => (minute.to_string(), WALKER),
            None if story.is_lost(at) => lost(),
            None => never(),
        };
        let hazard = |at| story.timeline.hazard(at).map_or(never(), |m| (m.to_string(), HAZARD));
        let mut maps = vec![self.map("Walker", walker)];
        if story.has_hazards() {
            maps.push(self.map(&capital(story.judge.terms.hazard), hazard));
        }
        maps
    }

    /// A title, a ruler and the rows, all of one width. `entry` is asked for all but walls.
    fn map(&self, title: &str, entry: impl Fn(Pos) -> Entry) -> Vec<String> {
        let entry = |at| match self.story.grid.cell(at) {
            Cell::Wall => (self.story.symbol(at).to_string(), DIM),
            _ => entry(at),
        };
        let rows: Vec<Vec<Entry>> = (self.window.rows.clone())
            .map(|row| self.window.cols.clone().map(|col| entry(Pos::new(row, col))).collect())
            .collect();
        let pitch = 1 + rows.iter().flatten().map(|(text, _)| text.len()).max().unwrap_or(1);
        let margin = self.window.rows.end.to_string().len();

        let mut lines = vec![
            format!("{:1$}{2}", "", margin + 1, paint(title, BOLD)),
            paint(self.ruler(margin, pitch), DIM),
        ];
        for (row, entries) in self.window.rows.clone().zip(&rows) {
            let mut line = paint(format!("{:margin$}", row + 1), DIM);
            line.extend(
                entries.iter().map(|(text, style)| paint(format!("{text:>pitch$}"), *style)),
            );
            lines.push(line);
        }
        let width = lines.iter().map(|line| display_width(line)).max().unwrap_or(0);
        lines.iter_mut().for_each(|line| *line += &" ".repeat(width - display_width(line)));
        lines
    }

    /// Column numbers, each ending above its column: all, or every fifth if they would touch.
    fn ruler(&self, margin: usize, pitch: usize) -> String {
        let all_fit = self.window.cols.end.to_string().len() < pitch;
        let mut ruler = String::new();
        for (place, number) in (1..).zip(self.window.cols.start + 1..=self.window.cols.end) {
            let (label, room) = (number.to_string(), margin + place * pitch - ruler.len());
            let wanted = all_fit || number % 5 == 0 || ruler.is_empty();
            if wanted && label.len() + usize::from(!ruler.is_empty()) <= room {
                ruler += &format!("{label:>room$}");
            }
        }
        ruler
    }
}

fn lost() -> Entry {
    (LOST.to_string(), HAZARD.bold())
}

fn never() -> Entry {
    (".".to_owned(), Style::new())
}

fn beside(left: Vec<String>, right: Vec<String>) -> Vec<String> {
    left.iter().zip(right).map(|(left, right)| format!("{left}{:GAP$}{right}", "")).collect()
}
