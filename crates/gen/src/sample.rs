//! Random cases, dense in the situations that programs get wrong.
//!
//! The named shapes need room. At a few cells a side it pays to place things directly: a start away
//! from the border, few gaps in the outer wall, several portals of a letter, a key behind a door.

use gridescape_core::{
    Answer, Canvas, Cell, Finish, Grid, Landing, Model, Pos, Promise, Question, Size, Solver,
    Start, Symbol,
};
use rand::RngExt;

use crate::furnish::RoughCase;
use crate::palette::Palette;
use crate::random::{Random, any_spot, inner_spot, pick, random};
use crate::sizes::{largest_size, nearest_size};
use crate::{regions, terrain};

/// The draws at one size before it is given up, and the most cells in all of them but the first.
const ATTEMPTS: usize = 12;
const CELLS_FOR_ATTEMPTS: usize = 1 << 20;
/// Promises that no grid of this many cells keeps, beyond the cells that they ask for, are taken
/// to be impossible.
const ROOM_FOR_ANY_PROMISE: usize = 1024;

/// Whether cases can be drawn that keep the promises of `model`. The answer comes quickly.
pub fn can_generate(model: &Model) -> bool {
    first_case_that_fits(model, &mut random(0, 0)).is_some()
}

/// An admitted case with sides of at most `max_side`, unless the problem needs more room than that.
///
/// # Panics
///
/// Unless [`can_generate`].
pub fn small_case(model: &Model, max_side: usize, random: &mut Random) -> Grid {
    try_small_case(model, max_side, random)
        .or_else(|| first_case_that_fits(model, &mut crate::random::random(0, 0)))
        .expect("the caller has checked that the promises can be kept")
}

/// The same, but it gives up rather than fall back on the one case that is known to exist.
pub(crate) fn try_small_case(model: &Model, max_side: usize, random: &mut Random) -> Option<Grid> {
    for _ in 0..ATTEMPTS {
        let size = small_size(model, max_side, random);
        if model.bounds.allow(size)
            && let Some(case) = lively_case(model, size, random)
        {
            return Some(case);
        }
    }
    first_case_that_fits(model, random)
}

/// A case of `size` that keeps the promises, if one is found. The bounds need not allow the size.
pub fn sized_case(model: &Model, size: Size, random: &mut Random) -> Option<Grid> {
    (0..attempts_at(size)).find_map(|_| lively_case(model, size, random))
}

/// How often it is worth drawing a grid of `size` that may not keep its promises.
pub(crate) fn attempts_at(size: Size) -> usize {
    ATTEMPTS.min(2 + CELLS_FOR_ATTEMPTS / size.cells().max(1))
}

/// Tries ever larger sizes.
fn first_case_that_fits(model: &Model, random: &mut Random) -> Option<Grid> {
    let needed: usize = model.promises.counts.iter().map(|count| *count.start()).sum();
    let largest = largest_size(model);
    let mut side = 1;
    loop {
        let size = nearest_size(model, Size { layers: side, rows: side, cols: side });
        if size.cells() >= needed
            && model.bounds.allow(size)
            && let Some(case) = sized_case(model, size, random)
        {
            return Some(case);
        }
        let is_largest = side >= largest.longest_side();
        if is_largest || size.cells() > 4 * needed + ROOM_FOR_ANY_PROMISE {
            return None;
        }
        side += side.div_ceil(4);
    }
}

/// Few have a side under 3. A walled border takes no room from the inside, as far as it can.
fn small_size(model: &Model, max_side: usize, random: &mut Random) -> Size {
    let max_side = max_side.max(1);
    let usual_least = if model.has_promise(Promise::WalledBorder) { 4 } else { 3 };
    let least = if random.random_ratio(1, 6) { 1 } else { max_side.min(usual_least) };
    let rows = random.random_range(least..=max_side);
    let cols = random.random_range(least..=max_side);
    if breaks_walls(model) && max_side > 6 && random.random_ratio(1, 4) {
        // In a narrow lane, going round a wall costs about as much as the budget that it saves.
        let lane = pick(random, &[Size::flat(max_side, 2), Size::flat(2, max_side)]);
        return nearest_size(model, lane);
    }
    if !model.rules.has_layers {
        return nearest_size(model, Size::flat(rows, cols));
    }
    // One side is short, so that the grid has few cells, but any side may be the longest.
    let short = random.random_range(1..=max_side.min(3));
    let wanted = match random.random_range(0..4) {
        0 => Size { layers: rows, rows: short, cols },
        1 => Size { layers: cols, rows, cols: short },
        _ => Size { layers: short, rows, cols },
    };
    nearest_size(model, wanted)
}

pub(crate) fn breaks_walls(model: &Model) -> bool {
    model.rules.extra_moves.as_ref().is_some_and(|extra| extra.landing != Landing::Floor)
}

/// Random grids too often have no way, which tests little, so half of those are drawn again.
fn lively_case(model: &Model, size: Size, random: &mut Random) -> Option<Grid> {
    let palette = Palette::new(model);
    let mut case = draw(model, &palette, size, random)?;
    // A wait needs a hazard that is there but far behind, which is rare by chance.
    let asks_for_wait = model.rules.question == Question::LongestWait;
    let redraws = if asks_for_wait { pick(random, &[0, 4, 30, 30]) } else { pick(random, &[0, 1]) };
    let mut solver = Solver::new();
    for _ in 0..redraws.min(CELLS_FOR_ATTEMPTS / 16 / size.cells()) {
        if !matches!(solver.answer(&case, &model.rules), Answer::NoWay | Answer::AnyWait) {
            break;
        }
        case = draw(model, &palette, size, random).unwrap_or(case);
    }
    Some(case)
}

fn draw(model: &Model, palette: &Palette, size: Size, random: &mut Random) -> Option<Grid> {
    if model.rules.asks_about_regions() {
        let case = Grid::new(regions::terrain(model, size, random));
        return RoughCase { model, palette, case, random }.finish();
    }
    let case = Grid::new(draw_terrain(model, palette, size, random));
    let mut rough = RoughCase { model, palette, case, random };
    rough.vary_terrain();
    rough.add_hazards();
    rough.add_portals();
    rough.add_keys();
    rough.add_more_ends();
    place_ends(&mut rough);
    rough.finish()
}

fn draw_terrain(
    model: &Model,
    palette: &Palette,
    size: Size,
    random: &mut Random,
) -> Canvas<Symbol> {
    let rules = &model.rules;
    let symbol = |is_blocked: bool| if is_blocked { palette.obstacle } else { palette.open };
    if breaks_walls(model) && size.rows.max(size.cols) > 6 && random.random_ratio(1, 4) {
        let ledges = terrain::ledges(size.rows, size.cols, random);
        return Canvas::from_fn(size, |at| symbol(ledges[at.pos()] == Cell::Wall));
    }
    // Winding ways need a step back, a return from a key, or a choice of which wall to break.
    if random.random_ratio(1, 5) && !rules.finish.is_at_border() {
        let corridors = match random.random_range(0..4) {
            0 => terrain::snake(size.rows, size.cols),
            1 => terrain::columns(size.rows, size.cols),
            _ => terrain::maze(size.rows, size.cols, 10, random),
        };
        let flip_percent = pick(random, &[0, 5, 15]);
        return Canvas::from_fn(size, |at| {
            symbol((corridors[at.pos()] == Cell::Wall) != random.random_ratio(flip_percent, 100))
        });
    }
    let passes_walls =
        rules.extra_moves.is_some() || rules.moves.len() > 4 || palette.walls.is_empty();
    let inner_percent = match rules.question {
        Question::Unknown => pick(random, &[0, 10, 30, 50, 70, 90, 100]),
        Question::ReachAll | Question::Table if random.random_ratio(1, 12) => {
            pick(random, &[70, 100])
        }
        _ if passes_walls => pick(random, &[0, 20, 30, 40, 50, 60, 75]),
        _ => pick(random, &[0, 10, 20, 30, 45]),
    };
    let outer_percent = if rules.finish.is_at_border() {
        pick(random, &[inner_percent, 50, 70, 85])
    } else {
        inner_percent
    };
    Canvas::from_fn(size, |at| {
        let percent = if rules.is_on_border(size, at) { outer_percent } else { inner_percent };
        symbol(random.random_ratio(percent, 100))
    })
}

fn place_ends(rough: &mut RoughCase<'_>) {
    let RoughCase { model, palette, case, random } = rough;
    let rules = &model.rules;
    let size = case.size();
    let is_walled = model.has_promise(Promise::WalledBorder);
    let inside_eighths = match rules.finish {
        _ if is_walled => 8,
        Finish::Border | Finish::Outside => 7,
        Finish::OtherBorder => 4,
        Finish::Symbol
        | Finish::BottomRight
        | Finish::Given
        | Finish::Side(_)
        | Finish::Anywhere => 0,
    };
    let is_inside = random.random_ratio(inside_eighths, 8);
    let start = if is_inside { inner_spot(size, random) } else { any_spot(size, random) };
    // The farther of two, since a goal next to the start tests little.
    let distance = |at: &Pos| at.pos().manhattan(start.pos()) + at.layer.abs_diff(start.layer);
    let goals = [any_spot(size, random), any_spot(size, random)];
    let goal = goals.into_iter().max_by_key(distance).unwrap_or(start);
    case.given_start = (rules.start == Start::Given).then_some(start);
    case.given_goal = (rules.finish == Finish::Given).then_some(goal);
    for (symbol, at) in [(palette.goal, goal), (palette.start, start)] {
        let Some(symbol) = symbol else { continue };
        let may_be_missing = model.allowed_count(rules.role(symbol)).contains(&0);
        if !may_be_missing || random.random_ratio(7, 8) {
            case.cells[at] = symbol;
        }
    }
    // An end that is blocked is allowed in some problems, but decides the case at once.
    for at in [rules.placed_start(case), rules.placed_goal(case)].into_iter().flatten() {
        if rules.role(case.cells[at]) == Cell::Wall && random.random_ratio(5, 6) {
            case.cells[at] = palette.open;
        }
    }
}
