//! The characters that show a route on a map.
//!
//! A route with keys crosses itself, so it is cut into stages, one for each set of keys held.

use std::collections::HashMap;

use gridescape_core::{Direction, Pos};

use crate::story::{Conclusion, Heading, Story};
use crate::window::Window;
use crate::words::{Telling, narrate};

pub(super) const FAILED: char = '!';
const END: char = 'o';

const ALL_MARKS: &str = "^v<>/\\+-&~o!";

/// The part of a route that is walked with the same keys.
pub(super) struct KeyStage {
    pub(super) keys: u32,
    /// How the route leaves each cell in view.
    pub(super) marks: HashMap<Pos, char>,
}

/// The stages that pass through `window`.
pub(super) fn stages(story: &Story<'_>, window: &Window) -> Vec<KeyStage> {
    let mut stages: Vec<KeyStage> = Vec::new();
    let mut mark = |keys: u32, at: Pos, mark: char| {
        if !window.contains(at) {
            return;
        }
        let mut stage = stages
            .pop_if(|stage| stage.keys == keys)
            .unwrap_or_else(|| KeyStage { keys, marks: HashMap::new() });
        stage.marks.insert(at, mark);
        stages.push(stage);
    };
    for next in story.moves() {
        mark(next.from.keys, next.from.at, arrow(next.heading()));
    }
    if let Some(failed) = story.failed_move() {
        mark(failed.from.keys, failed.from.at, arrow(failed.heading()));
        mark(failed.from.keys, failed.to.at, FAILED);
    } else if let Some(end) = story.route.last() {
        // A last key begins no new stage.
        let keys = story.moves().last().map_or(end.keys, |last| last.from.keys);
        mark(keys, end.at, story.exit().map_or(END, arrow));
    }
    stages
}

/// What the marks of `stages` mean. Those other than the steps are explained only where used.
pub(super) fn meanings(story: Telling<'_>, stages: &[KeyStage]) -> Vec<String> {
    let is_used = |marks: &str| {
        stages.iter().flat_map(|stage| stage.marks.values()).any(|&mark| marks.contains(mark))
    };
    let failure = match story.ending {
        Conclusion::CutOff(_) => narrate!(story, "map-mark-cut-off"),
        _ => narrate!(story, "map-mark-not-allowed"),
    };
    let meanings = [
        (true, narrate!(story, "map-mark-step")),
        (is_used("/\\"), narrate!(story, "map-mark-diagonal")),
        (is_used("+"), narrate!(story, "map-mark-next-layer")),
        (is_used("-"), narrate!(story, "map-mark-previous-layer")),
        (is_used("&"), narrate!(story, "map-mark-leap")),
        (is_used("~"), narrate!(story, "map-mark-jump")),
        (is_used("o"), narrate!(story, "map-mark-end")),
        (story.failed_move().is_some(), failure),
    ];
    meanings.into_iter().filter_map(|(is_shown, meaning)| is_shown.then_some(meaning)).collect()
}

/// Whether a symbol of the grid could be taken for a mark.
pub(super) fn is_a_mark(spelling: &str) -> bool {
    spelling.len() == 1 && ALL_MARKS.contains(spelling)
}

/// ASCII, since arrows are twice as wide in East Asian terminals.
fn arrow(heading: Heading) -> char {
    match heading {
        Heading::Straight(Direction::Up) => '^',
        Heading::Straight(Direction::Down) => 'v',
        Heading::Straight(Direction::Left) => '<',
        Heading::Straight(Direction::Right) => '>',
        Heading::Diagonal(vertical, horizontal) => {
            if (vertical == Direction::Up) == (horizontal == Direction::Right) { '/' } else { '\\' }
        }
        Heading::NextLayer => '+',
        Heading::PreviousLayer => '-',
        Heading::Leap => '&',
        Heading::Jump => '~',
    }
}
