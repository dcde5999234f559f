//! Small random grids, dense in the situations that programs get wrong.
//!
//! The named shapes of the generator need room. At a few cells a side it pays to place things
//! directly: a start away from the border, few gaps in the outer wall, several portals of a letter.

use gridescape_core::{Cell, Family, Grid, Pos};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The random numbers of the harness: the same on every platform.
pub type Random = Xoshiro256PlusPlus;

/// The random numbers for item `index` of `seed`, which depend on nothing else.
pub fn random(seed: u64, index: u64) -> Random {
    let base: u64 = Random::seed_from_u64(seed).random();
    Random::seed_from_u64(base ^ index)
}

/// A grid with sides of at most `max_side`, which is 2 or more. Few have a side under 3.
pub fn up_to(family: Family, max_side: usize, random: &mut Random) -> Grid {
    let min_side = if random.random_ratio(1, 6) { 1 } else { max_side.min(3) };
    let rows = random.random_range(min_side..=max_side);
    let cols = random.random_range(min_side..=max_side);
    sized(family, rows, cols.max(family.min_area().div_ceil(rows)), random)
}

/// A grid of `rows` by `cols`, which must make at least [`Family::min_area`] cells.
pub fn sized(family: Family, rows: usize, cols: usize, random: &mut Random) -> Grid {
    let area = rows * cols;
    assert!(area >= family.min_area(), "no room for both a start and a goal");
    let place = |index: usize| Pos::new(index / cols, index % cols);
    let inner_walls = pick(random, &[0, 10, 20, 30, 45]);
    let outer_walls =
        if family.has_goal() { inner_walls } else { pick(random, &[inner_walls, 50, 70, 85]) };
    let mut cells: Vec<Cell> = (0..area)
        .map(place)
        .map(|Pos { row, col }| {
            let outer = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            let percent = if outer { outer_walls } else { inner_walls };
            if random.random_ratio(percent, 100) { Cell::Wall } else { Cell::Floor }
        })
        .collect();

    if family.has_hazards() {
        for _ in 0..pick(random, &[0, 1, 1, 1, 2, 2, 2, 3, 3, 2 + area / 12]) {
            cells[random.random_range(0..area)] = Cell::Hazard;
        }
    } else if let letters @ 1.. = family.portal_letters() {
        let (first, kinds) = (random.random_range(0..letters), pick(random, &[1, 1, 2, 2, 3, 6]));
        let first = pick(random, &[0, letters - 1, first]);
        for _ in 0..pick(random, &[0, 1, 2, 2, 3, 3, 4, 5, 2 + area / 6, 2 + area / 3]) {
            let letter = first.wrapping_add(random.random_range(0..kinds)) % letters;
            cells[random.random_range(0..area)] = Cell::Portal(letter);
        }
    }

    let (start, goal);
    if family.has_corner_ends() {
        (start, goal) = (0, area - 1);
        if !matches!(cells[start], Cell::Portal(_)) {
            cells[start] = Cell::Floor;
        }
        if cells[goal] == Cell::Hazard || cells[goal] == Cell::Wall && random.random_ratio(5, 6) {
            cells[goal] = Cell::Floor;
        }
    } else {
        let inside = !family.has_goal() && rows.min(cols) > 2 && random.random_ratio(7, 8);
        let margin = usize::from(inside);
        start = random.random_range(margin..rows - margin) * cols
            + random.random_range(margin..cols - margin);
        goal =
            if family.has_goal() { (start + random.random_range(1..area)) % area } else { start };
        (cells[start], cells[goal]) = (Cell::Floor, Cell::Floor);
    }
    let goal = family.has_goal().then(|| place(goal));
    Grid::from_fn(rows, cols, place(start), goal, |at| cells[at.row * cols + at.col])
        .expect("the start and the goal are clear")
}

pub(crate) fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len())]
}
