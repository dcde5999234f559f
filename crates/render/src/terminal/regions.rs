//! The regions as maps.
//!
//! ```text
//!   Grid        Regions
//!   1 2 3 4     1 2 3 4
//! 1 1 1 0 1   1 1 1 . 2
//! 2 0 1 0 0   2 . 1 . .
//! ```

use anstyle::{AnsiColor, Style};
use gridescape_core::{Answer, Pos};

use super::layout::{BOLD, DIM, TextBlock};
use super::maps::{MapCell, Maps};
use crate::story::Division;
use crate::words::{Telling, narrate};

const COLOURS: [AnsiColor; 5] =
    [AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Green, AnsiColor::Magenta, AnsiColor::Red];

/// One for each division, and the changed grid if that is the answer.
pub(super) fn maps(maps: &Maps<'_>, story: Telling<'_>, layer: usize) -> Vec<TextBlock> {
    let mut blocks = Vec::new();
    for (index, division) in story.divisions.iter().enumerate() {
        blocks.push(
            maps.map(&story.title_of_division(index), layer, |at| entry(story, division, at)),
        );
    }
    if let Answer::Grid(cells) = &story.answer {
        blocks.push(maps.map(&narrate!(story, "regions-map-result"), layer, |at| {
            let style = if cells[at] == story.case.cells[at] { Style::new() } else { BOLD };
            MapCell::new(story.problem.spelling(cells[at]), style)
        }));
    }
    blocks
}

fn entry(story: Telling<'_>, division: &Division<'_>, at: Pos) -> MapCell {
    match division.number(at) {
        Some(number) => {
            MapCell::new(number, COLOURS[(number as usize - 1) % COLOURS.len()].on_default().bold())
        }
        None if division.is_land(story.case.cells[at]) => MapCell::new('-', Style::new()),
        None if division.is_on_bridge(at) => MapCell::new('*', BOLD),
        None => MapCell::new('.', DIM),
    }
}

pub(super) fn key(story: Telling<'_>) -> Vec<String> {
    let mut lines = vec![narrate!(story, "regions-key")];
    if story.divisions.iter().any(|division| division.left_out > 0) {
        lines.push(narrate!(story, "regions-key-of-left-out"));
    }
    if story.divisions.iter().any(|division| division.bridge.is_some()) {
        lines.push(narrate!(story, "regions-key-of-bridge"));
    }
    lines
}
