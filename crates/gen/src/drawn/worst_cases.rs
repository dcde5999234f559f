//! The one table of worst cases: each is the worst of some slow algorithm, small array or narrow
//! number.

use gridescape_core::{Direction, Finish, Model, Question};

use super::drawing::{DrawnCase, Proportion, drawing};
use super::sheet::Sheet;
use super::{crowds, regions, states, traps, walks};
use crate::Shape;
use crate::sizes::largest_size;

/// The worst cases of a problem. The first has the longest answer.
pub fn worst_cases(model: &Model) -> Vec<DrawnCase> {
    let sheet = Sheet::framed(model, largest_size(model), 0);
    if model.rules.asks_about_regions() {
        return regions::worst_cases(&sheet);
    }
    let mut table = Vec::new();
    add_walks(&sheet, &mut table);
    add_states(&sheet, &mut table);
    add_sources(&sheet, &mut table);
    add_races(&sheet, &mut table);
    add_portals(&sheet, &mut table);
    add_proportions(&sheet, &mut table);
    table.retain(|drawing| drawing.fits(&sheet));
    table
}

fn add_walks(sheet: &Sheet<'_>, table: &mut Vec<DrawnCase>) {
    // For cells marked too late, which makes the search take every shortest path.
    let open = drawing("open-ground", |sheet| walks::with_race(sheet, sheet.open()));
    let open = open.facing(Direction::Right).at_any_size().essential();
    if !sheet.has_obstacles() {
        return table.push(open);
    }
    // For 16-bit distances, a small "infinity", recursion, and routes copied at every step.
    table.push(drawing("longest-route", walks::longest).winding().at_any_size().essential());
    table.push(open);
    // For solutions that go over the whole grid once a minute.
    let snake = drawing("snake", |sheet| walks::race_on(sheet, Shape::Snake));
    table.push(snake.facing(Direction::Up).winding().essential());
    if sheet.palette.portals.is_empty() {
        // For small ring buffers, and queues whose front is slow to remove.
        let frontier = drawing("widest-frontier", walks::branching);
        table.push(frontier.facing(Direction::Left).essential());
        if sheet.start_may_move() {
            let spiral = drawing("spiral", |sheet| walks::race_on(sheet, Shape::Spiral));
            table.push(spiral.facing(Direction::Left).winding());
        }
    }
    if sheet.may_have_no_way() {
        // For searches that cannot stop early.
        table.push(drawing("open-no-way-out", walks::sealed).essential());
    }
    if sheet.model.rules.question == Question::Unknown {
        let checkerboard = drawing("checkerboard", states::checkerboard);
        let solid = drawing("solid", |sheet| sheet.filled(sheet.palette.obstacle));
        table.extend([checkerboard, solid].map(|drawing| drawing.at_any_size().essential()));
    }
}

fn add_states(sheet: &Sheet<'_>, table: &mut Vec<DrawnCase>) {
    let rules = &sheet.model.rules;
    let has_walls = !sheet.palette.walls.is_empty();
    if !sheet.palette.keys.is_empty() {
        table.push(drawing("all-keys", |sheet| states::all_keys(sheet, false)).essential());
        if sheet.may_have_no_way() && rules.finish != Finish::Anywhere {
            let sealed = drawing("all-keys-no-way", |sheet| states::all_keys(sheet, true));
            table.push(sealed.essential());
        }
        if has_walls && sheet.start_may_move() {
            table.push(drawing("keys-far-apart", states::shuttle).essential());
        }
    }
    if rules.budget().is_some() {
        table.push(drawing("full-budget", states::full_budget).at_any_size().essential());
        table.push(drawing("full-budget-snake", states::full_budget_snake));
        if sheet.may_have_no_way() {
            table.push(drawing("full-budget-no-way", states::full_budget_sealed).essential());
        }
    }
    if has_walls && rules.extra_moves.as_ref().is_some_and(|extra| extra.budget.is_none()) {
        table.push(drawing("islands", states::islands).essential());
    }
    if sheet.palette.floors.len() > 1 {
        let random = drawing("random-cells", states::random_floors);
        let dearest = drawing("largest-costs", states::dearest);
        table.extend([random, dearest].map(|drawing| drawing.at_any_size().essential()));
    }
}

/// For queues that cannot hold every source, and for one search from each.
fn add_sources(sheet: &Sheet<'_>, table: &mut Vec<DrawnCase>) {
    if sheet.source().is_none() {
        return;
    }
    let crowd = match sheet.palette.hazard {
        None => drawing("crowd", crowds::most_sources),
        Some(_) if sheet.model.rules.finish.is_at_border() => {
            drawing("crowd", crowds::crowd_between_exits).unframed()
        }
        Some(_) => drawing("crowd", crowds::crowd_with_tie),
    };
    table.push(crowd.essential());
    table.push(drawing("half-crowd", crowds::half_crowd).essential());
    if sheet.has_obstacles() && sheet.start_may_move() {
        table.push(drawing("sources-in-ranks", crowds::ranks));
    }
}

fn add_races(sheet: &Sheet<'_>, table: &mut Vec<DrawnCase>) {
    if sheet.palette.hazard.is_none() || !sheet.has_obstacles() {
        return;
    }
    if sheet.model.rules.question == Question::LongestWait || !sheet.start_may_move() {
        table.push(drawing("long-wait", |sheet| walks::long_wait(sheet, false)).essential());
        table.push(drawing("endless-wait", |sheet| walks::long_wait(sheet, true)).essential());
    }
    if !sheet.has_corner_end() {
        table.push(drawing("snake-tied", walks::long_tie).facing(Direction::Up));
        table.push(drawing("open-border", crowds::open_border).unframed());
    }
}

fn add_portals(sheet: &Sheet<'_>, table: &mut Vec<DrawnCase>) {
    if !sheet.palette.portals.is_empty() {
        // For portals that are never marked as visited.
        table.push(drawing("touching-portals", traps::touching_portals).essential());
    }
    if !sheet.has_portal_crowds() {
        return;
    }
    // For going through all portals of a letter from each of them.
    table.push(drawing("half-portals", crowds::half_portals).essential());
    table.push(drawing("one-letter", |sheet| crowds::portal_flood(sheet, 1)));
    if sheet.palette.portals.len() > 1 {
        let crowd = drawing("portal-crowd", |sheet| crowds::portal_flood(sheet, usize::MAX));
        table.push(crowd.facing(Direction::Right));
    }
}

/// For rows and columns that are mixed up, and for arrays that are sized by the wrong bound.
fn add_proportions(sheet: &Sheet<'_>, table: &mut Vec<DrawnCase>) {
    if sheet.has_obstacles() {
        let rocks = if sheet.palette.hazard.is_some() && !sheet.has_corner_end() {
            drawing("tall-rocks-tied", |sheet| {
                walks::tied(sheet, walks::terrain(sheet, Shape::Rocks))
            })
        } else {
            drawing("tall-rocks", |sheet| walks::race_on(sheet, Shape::Rocks))
        };
        let maze = drawing("wide-maze", |sheet| walks::race_on(sheet, Shape::Braid));
        table.push(rocks.facing(Direction::Up).shaped(Proportion::Tall));
        table.push(maze.facing(Direction::Right).shaped(Proportion::Wide));
    }
    let longest = sheet.model.bounds.longest_sides();
    let largest = largest_size(sheet.model);
    for (is_longer, name, proportion) in [
        (longest.cols > largest.cols, "most-columns", Proportion::MostCols),
        (longest.rows > largest.rows, "most-rows", Proportion::MostRows),
        (longest.layers > largest.layers, "most-layers", Proportion::MostLayers),
    ] {
        if is_longer && !sheet.model.bounds.square {
            let long = drawing(name, walks::longest_answer).winding().shaped(proportion);
            table.push(long.at_any_size().essential());
        }
    }
}
