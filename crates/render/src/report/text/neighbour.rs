//! The failing grid beside the nearest one that passes.
//!
//! ```text
//! Wrong       Right
//!  J  . [F]    J  . [.]
//!  #  .  #     #  .  #
//! ```

use gridescape_core::{Grid, Pos};
use gridescape_harness::diagnose::Passing;
use gridescape_io::Judge;
use gridescape_words::say;
use textwrap::core::display_width;

use super::layout::{BOLD, INDENT, wrapped};
use crate::report::Report;
use crate::terminal::padded;

/// Larger grids do not fit side by side.
const MOST_COLS: usize = 12;
const MOST_LINES: usize = 20;
/// More differences come from turning the grid over, and marks would hide that.
const MOST_MARKS: usize = 2;
const GAP: &str = "     ";

impl Report<'_> {
    pub(super) fn neighbour_paragraph(&self, failing: &Grid, passing: &Passing) -> String {
        let (words, problem) = (self.words, self.problem());
        let change = self.change(passing.change);
        let is_small = |case: &Grid| {
            case.size().cols <= MOST_COLS && case.size().layers * case.size().rows <= MOST_LINES
        };
        if failing.cells == passing.case.cells || !is_small(failing) || !is_small(&passing.case) {
            return wrapped(&say!(words, "report-neighbour-in-file", change = change));
        }
        let marked = differences(failing, &passing.case);
        let left = picture(problem, &say!(words, "report-neighbour-wrong"), failing, &marked);
        let right =
            picture(problem, &say!(words, "report-neighbour-right"), &passing.case, &marked);

        let mut text = wrapped(&say!(words, "report-neighbour", change = change)) + "\n";
        let width = left.iter().map(|line| display_width(line)).max().unwrap_or(0);
        for index in 0..left.len().max(right.len()) {
            let left = padded(left.get(index).map_or("", String::as_str), width);
            let right = right.get(index).map_or("", String::as_str);
            text += format!("\n{INDENT}{left}{GAP}{right}").trim_end();
        }
        text
    }
}

fn differences(failing: &Grid, passing: &Grid) -> Vec<Pos> {
    if failing.size() != passing.size() {
        return Vec::new();
    }
    let differs = |&at: &Pos| failing.cells[at] != passing.cells[at];
    let spots: Vec<Pos> = failing.size().spots().filter(differs).collect();
    if spots.len() <= MOST_MARKS { spots } else { Vec::new() }
}

fn picture(problem: &Judge, title: &str, case: &Grid, marked: &[Pos]) -> Vec<String> {
    let size = case.size();
    let width = problem.spellings.iter().map(String::len).max().unwrap_or(1);
    let cell = |at: Pos| {
        let symbol = problem.spelling(case.cells[at]);
        if marked.contains(&at) {
            format!("{BOLD}[{symbol:>width$}]{BOLD:#}")
        } else {
            format!(" {symbol:>width$} ")
        }
    };
    let mut lines = vec![format!(" {title}")];
    for layer in 0..size.layers {
        lines.extend((layer > 0).then(String::new));
        for row in 0..size.rows {
            lines.push((0..size.cols).map(|col| cell(Pos::in_layer(layer, row, col))).collect());
        }
    }
    lines
}
