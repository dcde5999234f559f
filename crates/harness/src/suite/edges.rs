//! The cases at the limits of what a statement allows, which programs often treat apart.

use gridescape_core::{Cell, Family, Pos};
use gridescape_io::Judge;

use super::Draft;
use super::sketch::{Side, Sketch};

/// One test each, or the smallest and one for the rest where a file may hold many cases.
pub(super) fn drafts(judge: &Judge) -> Vec<Draft> {
    let (family, side) = (judge.family, judge.max_side);
    let mut drafts = Vec::new();
    let mut add = |name: &str, sketch: Sketch| drafts.push(Draft::new(name, [sketch.grid(family)]));

    add("smallest", Sketch::open(1, family.min_area()));
    if family.has_goal() {
        add("single-row", line(family, side).facing(Side::Right, family));
        add("single-column", line(family, side).facing(Side::Top, family));
        add("start-walled-in", walled_in(family, |sketch| sketch.start));
        add("goal-walled-in", walled_in(family, |sketch| sketch.goal));
    } else {
        add("single-row", line(family, side).facing(Side::Left, family));
        add("single-column", line(family, side));
        for (facing, depth) in Side::ALL.into_iter().zip([4, side, 4, side]) {
            let sketch = start_on_bottom(family, depth).facing(facing, family);
            add(&format!("start-on-{}", facing.name()), sketch);
        }
    }
    if family.portal_letters() > 1 {
        add("every-letter", every_letter(family));
    }

    if judge.has_case_count() {
        let rest: Vec<_> = drafts.drain(1..).flat_map(|draft| draft.cases).collect();
        drafts.push(Draft::new("edge-cases", rest));
    }
    drafts
}

/// One column, with a hazard at the walker's heels or a jump over a wall.
fn line(family: Family, length: usize) -> Sketch {
    let mut sketch = Sketch::open(length, 1);
    if family.has_hazards() {
        sketch[Pos::new(0, 0)] = Cell::Hazard;
        sketch.start.row = 1;
    } else if family.portal_letters() > 0 {
        let cells = [Cell::Portal(0), Cell::Wall, Cell::Portal(0)];
        (length / 2..).zip(cells).for_each(|(row, cell)| sketch[Pos::new(row, 0)] = cell);
    }
    sketch
}

/// Nothing but the walls around one end, and a portal that leads nowhere.
fn walled_in(family: Family, end: fn(&Sketch) -> Pos) -> Sketch {
    let mut sketch = Sketch::open(5, 6);
    if !family.has_corner_ends() {
        (sketch.start, sketch.goal) = (Pos::new(1, 1), Pos::new(3, 4));
    }
    sketch.wall_in(end(&sketch));
    if family.portal_letters() > 0 {
        sketch[Pos::new(4, 0)] = Cell::Portal(0);
    }
    sketch
}

/// The start touches one side only and cannot move, so no other side can stand in for it.
fn start_on_bottom(family: Family, rows: usize) -> Sketch {
    let mut sketch = Sketch::open(rows, 3);
    sketch.start = Pos::new(rows - 1, 1);
    sketch.wall_in(sketch.start);
    if family.has_hazards() {
        sketch[Pos::new(rows - 2, 1)] = Cell::Hazard;
    }
    sketch
}

/// A chain of sealed rooms, each of which is left by another letter.
fn every_letter(family: Family) -> Sketch {
    let letters = family.portal_letters();
    Sketch::new(2 * usize::from(letters) + 1, 3, |at| {
        let room = (at.row / 2) as u8;
        match at.col {
            _ if at.row % 2 == 1 => Cell::Wall,
            0 if room > 0 => Cell::Portal(room - 1),
            2 if room < letters => Cell::Portal(room),
            _ => Cell::Floor,
        }
    })
}
