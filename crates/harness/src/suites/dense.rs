//! Breeds small cases that each defeat many wrong solvers.
//!
//! A random grid is wrong for few programs: most of its cells do not matter. So each case here
//! starts as the best of some random ones, and is then edited cell by cell, keeping every edit that
//! defeats no fewer solvers. A solver counts for less with each case that has defeated it, so the
//! next case turns to the others. What comes out has a winding route past many near misses.

use gridescape_core::{Answer, Grid, Model, Size, Solver, Symbol};
use gridescape_gen::parts::{Palette, Random, nearest_size, pick, random, repair, sized_case};
use rand::RngExt;
use rayon::prelude::*;

use crate::mistakes::WrongSolver;

/// Keeps the random numbers apart from those of the other tests.
const STREAM: u64 = 2 << 32;
/// None is square, and wide takes turns with tall.
const FLAT_SIZES: [Size; 6] = [
    Size::flat(6, 8),
    Size::flat(8, 6),
    Size::flat(5, 7),
    Size::flat(7, 5),
    Size::flat(7, 9),
    Size::flat(9, 7),
];
const LAYERED_SIZES: [Size; 3] = [
    Size { layers: 3, rows: 4, cols: 5 },
    Size { layers: 4, rows: 5, cols: 3 },
    Size { layers: 5, rows: 3, cols: 4 },
];
/// Where the bounds allow nothing this small, one edit changes too little for its cost.
const LARGEST_BRED: usize = 400;
/// Independent searches for each case.
const CLIMBS: u64 = 2;
const RANDOM_STARTS: usize = 20;
const EDITS: usize = 200;
/// Each case is bred against so many solvers: those that have been defeated least.
const OPPONENTS: usize = 16;
/// What it is worth to defeat a solver for the first time, the second, and so on.
const WORTH: [u32; 5] = [256, 48, 12, 4, 1];

/// A wrong solver, and how many cases have defeated it.
struct Opponent<'a> {
    solver: &'a WrongSolver,
    defeats: usize,
}

/// How good a case is. A longer walk breaks a tie.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    worth: u32,
    answer: Option<u32>,
}

/// Up to `count` cases that add the most to the `known` ones.
pub(crate) fn breed(
    model: &Model,
    solvers: &[&WrongSolver],
    known: &[Grid],
    count: usize,
    seed: u64,
) -> Vec<Grid> {
    let mut opponents: Vec<Opponent<'_>> =
        solvers.iter().map(|solver| Opponent { solver, defeats: 0 }).collect();
    for case in known.iter().filter(|case| case.area() <= LARGEST_BRED) {
        record(model, &mut opponents, case);
    }
    let sizes = if model.rules.has_layers { &LAYERED_SIZES[..] } else { &FLAT_SIZES[..] };
    let mut cases = Vec::new();
    for round in 0..count {
        let size = nearest_size(model, sizes[round % sizes.len()]);
        if size.cells() > LARGEST_BRED {
            continue;
        }
        opponents.sort_by_key(|opponent| opponent.defeats);
        let least_defeated = &opponents[..opponents.len().min(OPPONENTS)];
        let climb = |climb| {
            let random = &mut random(seed, STREAM + round as u64 * CLIMBS + climb);
            climb_from_random_start(model, least_defeated, size, random)
        };
        let climbed: Vec<(Merit, Grid)> = (0..CLIMBS).into_par_iter().filter_map(climb).collect();
        if let Some((_, case)) = climbed.into_iter().max_by(|a, b| a.0.cmp(&b.0)) {
            record(model, &mut opponents, &case);
            cases.push(case);
        }
    }
    cases
}

fn record(model: &Model, opponents: &mut [Opponent<'_>], case: &Grid) {
    let right = Solver::new().answer(case, &model.rules);
    for opponent in opponents {
        opponent.defeats += usize::from(opponent.solver.fails_on(case, &right));
    }
}

fn climb_from_random_start(
    model: &Model,
    opponents: &[Opponent<'_>],
    size: Size,
    random: &mut Random,
) -> Option<(Merit, Grid)> {
    let mut solver = Solver::new();
    let mut judged = |case: Grid| {
        let right = solver.answer(&case, &model.rules);
        (merit(opponents, &case, &right), case)
    };
    let starts = (0..RANDOM_STARTS).filter_map(|_| sized_case(model, size, random));
    let (mut best_merit, mut best) = starts.map(&mut judged).max_by(|a, b| a.0.cmp(&b.0))?;
    let palette = Palette::new(model);
    for _ in 0..EDITS {
        let mut edited = best.clone();
        for _ in 0..pick(random, &[1, 1, 2, 3]) {
            edit(model, &palette, &mut edited, random);
        }
        let Some(edited) = repair(model, edited, random).filter(|edited| *edited != best) else {
            continue;
        };
        let (merit, edited) = judged(edited);
        if merit >= best_merit {
            (best_merit, best) = (merit, edited);
        }
    }
    Some((best_merit, best))
}

fn merit(opponents: &[Opponent<'_>], case: &Grid, right: &Answer) -> Merit {
    let defeated = opponents.iter().filter(|opponent| opponent.solver.fails_on(case, right));
    let worth = defeated.map(|opponent| WORTH[opponent.defeats.min(WORTH.len() - 1)]).sum();
    Merit { worth, answer: right.number() }
}

/// One random change, which may break a promise.
fn edit(model: &Model, palette: &Palette, case: &mut Grid, random: &mut Random) {
    let cell = random.random_range(0..case.area());
    let at = case.size().spot(cell);
    let marks: Vec<usize> =
        (0..case.area()).filter(|&cell| !palette.is_terrain(case.cells[cell])).collect();
    match random.random_range(0..12) {
        0 if case.given_start.is_some() => case.given_start = Some(at),
        1 if case.given_goal.is_some() => case.given_goal = Some(at),
        2 if !case.numbers.is_empty() => {
            let index = random.random_range(0..case.numbers.len());
            case.numbers[index] =
                case.numbers[index].saturating_add_signed(pick(random, &[-2, -1, 1, 2]));
        }
        0..=3 if !marks.is_empty() => case.cells.values_mut().swap(cell, pick(random, &marks)),
        4 if !marks.is_empty() => case.cells[cell] = case.cells[pick(random, &marks)],
        5 => case.cells[cell] = Symbol(random.random_range(0..model.rules.tiles.len()) as u8),
        _ if case.cells[cell] == palette.open => case.cells[cell] = palette.obstacle,
        _ => case.cells[cell] = pick(random, &palette.floors),
    }
}
