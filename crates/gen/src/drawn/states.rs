//! Drawings with the most states or the largest costs: all keys, the full budget, dear cells.

use gridescape_core::{Pos, Size};
use rand::RngExt;

use super::outline::Outline;
use super::sheet::Sheet;
use super::walks::{longest_corridor, terrain};
use crate::Shape;
use crate::palette::Palette;
use crate::plane::Plane;
use crate::random::{pick, random};
use crate::sample::breaks_walls;

/// Every key lies near the start in open ground, so every set of keys reaches every cell. The goal
/// lies behind all the doors, and where the problem allows it, behind walls too.
pub(super) fn all_keys(sheet: &Sheet<'_>, is_sealed: bool) -> Outline {
    let palette = &sheet.palette;
    let Size { rows, cols, .. } = sheet.size;
    let mut outline = sheet.open();
    let goal = outline.goal;
    let lane = palette.doors.len().min(cols - 2);
    outline.fill(
        Pos::new(rows - 2, goal.col - lane),
        Pos::new(rows - 2, goal.col),
        palette.obstacle,
    );
    for (letter, &door) in palette.doors.iter().enumerate().take(lane) {
        outline.set(Pos::new(goal.row, goal.col - lane + letter), door);
    }
    // No key is next to another, so none has to be picked up on the way to another.
    let in_a_row = cols / 2;
    for (letter, &key) in palette.keys.iter().enumerate() {
        outline.set(Pos::new(1 + letter / in_a_row * 2, 1 + letter % in_a_row * 2), key);
    }
    if is_sealed {
        outline.set(Pos::new(goal.row, goal.col - lane - 1), palette.obstacle);
    }
    outline
}

/// One long corridor with the start in its middle. Each key lies behind the door of the one before,
/// at the other end.
pub(super) fn shuttle(sheet: &Sheet<'_>) -> Outline {
    let palette = &sheet.palette;
    let mut outline = terrain(sheet, Shape::Snake);
    let path = path_from_goal(sheet, &outline);
    let letters = palette.keys.len().min(path.len() / 8);
    outline.start = path[path.len() / 2];
    // The cells in use at the goal's end and at the far end, from the outside inwards.
    let mut used = [1, 0];
    for (turn, letter) in (0..letters).rev().enumerate() {
        let door = palette.doors.get(letter).copied();
        for (end, symbol) in [(turn % 2, door), (1 - turn % 2, Some(palette.keys[letter]))] {
            let depth = if end == 0 { used[0] } else { path.len() - 1 - used[1] };
            used[end] += 1;
            if let Some(symbol) = symbol {
                outline.set(path[depth], symbol);
            }
        }
    }
    outline
}

/// The cells of a shortest walk from the goal to the start.
fn path_from_goal(sheet: &Sheet<'_>, outline: &Outline) -> Vec<Pos> {
    let steps = sheet.palette.steps_from(&outline.cells, outline.start);
    let nearer = |&at: &Pos| steps.neighbours(at).find(|&next| steps[next] < steps[at]);
    std::iter::successors(Some(outline.goal), nearer).collect()
}

/// The largest budget that walls around the goal can still defeat, on ground where it can be spent
/// anywhere. The search then sees every cell with every budget.
pub(super) fn full_budget_sealed(sheet: &Sheet<'_>) -> Outline {
    let mut outline = ground_for_extra_moves(sheet);
    let room = (sheet.size.rows + sheet.size.cols) / 2;
    let budgets = sheet.budgets().unwrap_or(0..=0);
    let most = (*budgets.end()).min(room as u32).max(*budgets.start());
    let fits = |budget: &u32| sheet.thickness_against(*budget) <= room;
    let budget = (*budgets.start()..=most).rev().find(fits).unwrap_or(*budgets.start());
    outline.wall_in(outline.goal, sheet.thickness_against(budget), sheet.palette.obstacle);
    outline.budget = Some(budget);
    outline
}

/// The largest budget, on ground where it can be spent anywhere.
pub(super) fn full_budget(sheet: &Sheet<'_>) -> Outline {
    Outline { budget: Some(u32::MAX), ..ground_for_extra_moves(sheet) }
}

/// Each unit of the largest budget saves a turn of a snake, so each cell is reached again and again
/// with more of it left.
pub(super) fn full_budget_snake(sheet: &Sheet<'_>) -> Outline {
    Outline { budget: Some(u32::MAX), ..terrain(sheet, Shape::Snake) }
}

fn ground_for_extra_moves(sheet: &Sheet<'_>) -> Outline {
    random_obstacles(sheet, if breaks_walls(sheet.model) { 20 } else { 0 })
}

/// So many walls that most moves are extra moves.
pub(super) fn islands(sheet: &Sheet<'_>) -> Outline {
    random_obstacles(sheet, 55)
}

fn random_obstacles(sheet: &Sheet<'_>, percent: u32) -> Outline {
    let Palette { open, obstacle, .. } = sheet.palette;
    let mut random = random(sheet.seed, 2);
    let mut outline =
        Outline::new(
            sheet.size,
            |_| if random.random_ratio(percent, 100) { obstacle } else { open },
        );
    for end in [outline.start, outline.goal] {
        outline.set(end, open);
    }
    outline
}

/// Every floor is as likely as any other, so most cells are reached a second time at less cost.
pub(super) fn random_floors(sheet: &Sheet<'_>) -> Outline {
    let mut random = random(sheet.seed, 3);
    Outline::new(sheet.size, |_| pick(&mut random, &sheet.palette.floors))
}

/// The dearest floor on every cell, or along the longest corridor where there are walls.
pub(super) fn dearest(sheet: &Sheet<'_>) -> Outline {
    let palette = &sheet.palette;
    let dearest = palette.floors[palette.floors.len() - 1];
    let mut outline = longest_corridor(sheet);
    for symbol in outline.cells.values_mut().iter_mut().filter(|symbol| **symbol == palette.open) {
        *symbol = dearest;
    }
    outline
}

/// No two open cells share a side.
pub(super) fn checkerboard(sheet: &Sheet<'_>) -> Outline {
    let palette = &sheet.palette;
    Outline::new(sheet.size, |at| {
        if (at.row + at.col) % 2 == 0 { palette.open } else { palette.obstacle }
    })
}
