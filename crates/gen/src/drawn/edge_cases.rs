//! The table of small or thin cases: those at the limits of what a statement allows, which programs
//! often treat apart, and traps that random grids seldom hold.

use gridescape_core::{
    Cell, Direction, End, Finish, Grid, Model, Pos, Promise, Question, Size, Symbol,
};

use super::drawing::{DrawnCase, drawing};
use super::outline::Outline;
use super::sheet::Sheet;
use super::{regions, traps};
use crate::sample::breaks_walls;
use crate::sizes::{largest_size, nearest_size};

/// The longest side that is tried for a corridor of just the length that a deadline asks for.
const LONGEST_CORRIDOR_SIDE: usize = 24;

/// The edge cases of a problem, each once, with a name for a file. The smallest comes first.
pub fn edge_cases(model: &Model) -> Vec<(&'static str, Grid)> {
    let sheet = Sheet::new(model, largest_size(model), 0);
    let mut table = Vec::new();
    add_sizes(&sheet, &mut table);
    if model.rules.asks_about_regions() {
        table.extend(regions::edge_cases());
    } else {
        add_ends(&sheet, &mut table);
    }
    add_floods(&sheet, &mut table);
    if !model.has_promise(Promise::WalledBorder) {
        table = table.into_iter().map(DrawnCase::unframed).collect();
    }
    add_traps(&sheet, &mut table);

    // Drawings that share a name are tried in turn, until the promises allow one.
    let mut cases: Vec<(&str, Grid)> = Vec::new();
    for drawing in table {
        if cases.iter().all(|(name, _)| *name != drawing.name)
            && let Some(case) = drawing.build(model, 0)
            && cases.iter().all(|(_, earlier)| *earlier != case)
        {
            cases.push((drawing.name, case));
        }
    }
    cases
}

fn add_sizes(sheet: &Sheet<'_>, table: &mut Vec<DrawnCase>) {
    let Model { rules, bounds, .. } = sheet.model;
    for (rows, cols) in [(1, 1), (1, 2), (2, 1), (1, 3), (2, 2), (3, 3), (3, 4), (4, 4)] {
        table.push(drawing("smallest", |sheet| sheet.open()).near(Size::flat(rows, cols)));
    }
    let longest = bounds.longest_sides();
    if !bounds.square {
        let (row_side, column_side) = if rules.finish.is_at_border() {
            (Direction::Left, Direction::Down)
        } else {
            (Direction::Right, Direction::Up)
        };
        let row = drawing("fewest-rows", line).near(Size::flat(1, longest.cols));
        let column = drawing("fewest-columns", line).near(Size::flat(longest.rows, 1));
        table.extend([row.facing(row_side), column.facing(column_side)]);
    }
    if rules.has_layers {
        let tower = Size { layers: longest.layers, rows: 1, cols: 1 };
        table.push(drawing("tower", |sheet| sheet.open()).near(tower));
    }
    let letters = sheet.palette.portals.len();
    if letters > 1 {
        table.push(drawing("every-letter", every_letter).near(Size::flat(2 * letters + 3, 5)));
    }
}

fn add_ends(sheet: &Sheet<'_>, table: &mut Vec<DrawnCase>) {
    let Model { rules, promises, bounds } = sheet.model;
    if rules.finish == Finish::Given && !sheet.model.has_promise(Promise::DifferentEnds) {
        let same =
            drawing("start-is-goal", |sheet| Outline { goal: Pos::new(0, 0), ..sheet.open() });
        table.push(same.near(Size::flat(3, 4)));
    }
    if !sheet.may_have_no_way() {
        return;
    }
    if rules.finish.is_at_border() {
        let longest = bounds.longest_sides();
        for (name, side, size) in [
            ("start-on-top", Direction::Up, Size::flat(4, 3)),
            ("start-on-bottom", Direction::Down, Size::flat(longest.rows, 3)),
            ("start-on-left", Direction::Left, Size::flat(3, 4)),
            ("start-on-right", Direction::Right, Size::flat(3, longest.cols)),
        ] {
            table.push(drawing(name, start_on_bottom).near(size).facing(side));
        }
    } else {
        let start = drawing("start-walled-in", |sheet| walled_in(sheet, End::Start));
        let goal = drawing("goal-walled-in", |sheet| walled_in(sheet, End::Goal));
        table.extend([start, goal].map(|drawing| drawing.near(Size::flat(5, 6))));
    }
    let has_wall =
        |symbols: &[Symbol]| symbols.iter().any(|&symbol| rules.role(symbol) == Cell::Wall);
    if has_wall(&promises.goal_on) {
        table.push(drawing("goal-is-a-wall", goal_is_a_wall).near(Size::flat(3, 4)));
    }
    if has_wall(&promises.start_on) {
        let wall = drawing("one-wall", |sheet| sheet.filled(sheet.palette.obstacle));
        table.push(wall.near(Size::flat(1, 1)));
    }
}

fn add_floods(sheet: &Sheet<'_>, table: &mut Vec<DrawnCase>) {
    let question = sheet.model.rules.question;
    if !question.is_flood() && question != Question::Unknown {
        return;
    }
    let only_sources = drawing("only-sources", |sheet| {
        sheet.filled(sheet.palette.start.unwrap_or(sheet.palette.open)).bare()
    });
    let no_source = drawing("no-source", |sheet| sheet.open().bare());
    let only_walls = drawing("only-walls", |sheet| sheet.filled(sheet.palette.obstacle).bare());
    let fillings = [
        sheet.palette.start.and(Some(only_sources)),
        Some(no_source),
        sheet.palette.walls.first().and(Some(only_walls)),
    ];
    table.extend(fillings.into_iter().flatten().map(|drawing| drawing.near(Size::flat(2, 3))));
}

fn add_traps(sheet: &Sheet<'_>, table: &mut Vec<DrawnCase>) {
    let model = sheet.model;
    let rules = &model.rules;
    if !sheet.has_obstacles() {
        return;
    }
    let inside = |rows: usize, cols: usize| {
        let frame = if sheet.wants_frame() { 2 } else { 0 };
        Size { layers: 1 + frame, rows: rows + frame, cols: cols + frame }
    };
    if rules.deadline.is_some() {
        let mut sizes = Vec::new();
        for rows in 4..=LONGEST_CORRIDOR_SIDE {
            for cols in 5..=LONGEST_CORRIDOR_SIDE {
                let size = inside(rows, cols);
                let size = Size { layers: size.layers.min(*model.bounds.layers.end()), ..size };
                if sizes.is_empty() || model.bounds.allow(size) {
                    sizes.push(nearest_size(model, size));
                }
            }
        }
        for size in sizes {
            table.push(drawing("just-in-time", |sheet| traps::corridor(sheet, 0)).near(size));
            table.push(drawing("one-too-late", |sheet| traps::corridor(sheet, 1)).near(size));
        }
    }
    if !sheet.palette.doors.is_empty() && !rules.finish_needs_keys {
        table.push(drawing("key-is-a-detour", traps::luring_key).near(inside(4, 7)));
    }
    if breaks_walls(model)
        && let Some(length) = traps::ledge_length(sheet)
    {
        table.push(drawing("ledges", traps::ledges).near(inside(4 * length + 5, 2)));
    }
}

fn goal_is_a_wall(sheet: &Sheet<'_>) -> Outline {
    let mut outline = sheet.open();
    outline.set(outline.goal, sheet.palette.obstacle);
    outline
}

/// A lane down the grid, with a hazard at the walker's heels or a jump over a wall.
fn line(sheet: &Sheet<'_>) -> Outline {
    let palette = &sheet.palette;
    let Size { rows, cols, .. } = sheet.size;
    let mut outline = sheet.open();
    if let Some(hazard) = palette.hazard.filter(|_| sheet.start_may_move() && rows > 2) {
        outline.set(outline.start, hazard);
        outline.start.row = 1;
    } else if let Some(&portal) = palette.portals.first().filter(|_| rows > 6) {
        let middle = rows / 2;
        outline.fill(Pos::new(middle + 1, 0), Pos::new(middle + 1, cols), palette.obstacle);
        outline.set(Pos::new(middle, 0), portal);
        outline.set(Pos::new(middle + 2, 0), portal);
    }
    outline
}

/// Nothing but the walls around one end, and a portal that leads nowhere.
fn walled_in(sheet: &Sheet<'_>, end: End) -> Outline {
    let mut outline = sheet.open();
    let last = outline.goal;
    if !sheet.has_corner_end() && last.row > 3 && last.col > 3 {
        outline.start = Pos::new(1, 1);
        outline.goal = Pos::new(last.row - 1, last.col - 1);
    }
    let centre = match end {
        End::Start => outline.start,
        End::Goal => outline.goal,
    };
    outline.wall_in(centre, 1, sheet.palette.obstacle);
    if let Some(&portal) = sheet.palette.portals.first() {
        outline.set(Pos::new(last.row, 0), portal);
    }
    outline
}

/// The start touches one side only and cannot move, so no other side can stand in for it.
fn start_on_bottom(sheet: &Sheet<'_>) -> Outline {
    let mut outline = sheet.open();
    outline.start = Pos::new(sheet.size.rows - 1, sheet.size.cols / 2);
    outline.wall_in(outline.start, 1, sheet.palette.obstacle);
    if let Some(hazard) = sheet.palette.hazard.filter(|_| sheet.size.rows > 1) {
        outline.set(Pos::new(outline.start.row - 1, outline.start.col), hazard);
    }
    outline
}

/// A chain of sealed rooms, each of which is left by another letter.
fn every_letter(sheet: &Sheet<'_>) -> Outline {
    let palette = &sheet.palette;
    let letters = palette.portals.len().min((sheet.size.rows - 1) / 2);
    Outline::new(sheet.size, |at| {
        let room = at.row / 2;
        if room > letters || room == letters && (at.col > 0 || at.row % 2 == 1) {
            palette.open
        } else if at.row % 2 == 1 {
            palette.obstacle
        } else if at.col == 0 && room > 0 {
            palette.portals[room - 1]
        } else if at.col == sheet.size.cols - 1 && room < letters {
            palette.portals[room]
        } else {
            palette.open
        }
    })
}
