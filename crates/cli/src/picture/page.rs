//! A page that replays a story, with everything that it needs inside it.
//!
//! It carries a byte for each cell and each move. The script works out the arrival times again,
//! since those would take up to fifteen bytes a cell.

use gridescape_core::Pos;
use serde_json::json;

use super::overlay::{MAX_LINE_CELLS, MAX_MARKERS};
use super::style::{Key, MARKERS, PALETTE, legend};
use super::{ensure_drawable, escape};
use crate::explain::{Ending, Move, Story};

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
const SCRIPT: &str = concat!(
    include_str!("page/race.js"),
    include_str!("page/camera.js"),
    include_str!("page/board.js"),
    include_str!("page/player.js"),
);

/// The page for `story`. `title` may be any text.
pub(crate) fn html(story: &Story, title: &str) -> anyhow::Result<String> {
    ensure_drawable(story.grid)?;
    let key = |Key { icon, label }: &Key| {
        let label = escape(label);
        format!(r#"<li><svg viewBox="-16 -16 32 32" aria-hidden="true">{icon}</svg>{label}</li>"#)
    };
    let value = |name| match name {
        "title" => escape(title),
        "setting" => escape(&story.setting()),
        "headline" => escape(&story.headline()),
        "reasons" => escape(&story.reasons()),
        "legend" => legend(story, true).iter().map(key).collect(),
        "style" => STYLE.to_owned(),
        "script" => SCRIPT.to_owned(),
        // With this, no string can end the element that holds the data.
        "data" => data(story).to_string().replace("</", r"<\/"),
        _ => unreachable!("the template has no slot called {name}"),
    };
    // One pass, so that a slot's value is never searched for slots.
    let pieces = TEMPLATE.split("%%").enumerate();
    Ok(pieces
        .map(|(index, text)| if index % 2 == 0 { text.to_owned() } else { value(text) })
        .collect())
}

/// What race.js calls a `Case`.
fn data(story: &Story) -> serde_json::Value {
    let (grid, judge) = (story.grid, story.judge);
    let index = |at: Pos| at.row * grid.cols() + at.col;
    let letter = |how: Move| ['U', 'D', 'L', 'R', 'J'][how as usize];
    let jumps = story.moves().filter(|&(_, how, _)| how == Move::Jump);
    let decisive = story.decisive_minute();
    let (ending, last) = match story.ending {
        Ending::Escaped { .. } => ("escaped", None),
        Ending::WalledIn => ("walled-in", story.overrun_minute()),
        Ending::CutOff { .. } => ("cut-off", story.overrun_minute()),
    };
    json!({
        "rows": grid.rows(),
        "cols": grid.cols(),
        "cells": grid.positions().map(|at| story.symbol(at)).collect::<String>(),
        "wall": judge.symbols.wall,
        "hazard": judge.symbols.hazard,
        "firstPortal": judge.symbols.first_portal.unwrap_or(0),
        "portalLetters": judge.family.portal_letters(),
        "start": index(grid.start()),
        "goal": grid.goal().map(index),
        "shelteredGoal": judge.rules().goal_is_sheltered(),
        "jumpMinutes": judge.rules().jump_minutes(),
        "ending": ending,
        "moves": story.moves().map(|(_, how, _)| letter(how)).collect::<String>(),
        "landings": jumps.map(|(.., to)| index(to)).collect::<Vec<_>>(),
        "lastMove": story.last_move().map(letter),
        "focus": index(story.focus()),
        "decisiveMinute": decisive,
        "lastMinute": last.unwrap_or(0).max(decisive),
        "theHazard": judge.terms.the_hazard,
        "palette": PALETTE,
        "markers": MARKERS,
        "maxLineCells": MAX_LINE_CELLS,
        "maxMarkers": MAX_MARKERS,
    })
}
