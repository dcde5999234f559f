//! Random cases, for mistakes that nobody foresaw, and orders of cases that expose what one leaves
//! behind.

use std::cmp::Reverse;

use gridescape_core::{Answer, Cell, Grid, Model, Size, Solver, Symbol};
use gridescape_gen::parts::{Random, random};
use gridescape_io::Judge;
use rayon::prelude::*;

use super::input::NamedInput;
use crate::file_limits::{most_cases, most_cells};
use crate::supply::CaseRecipe;

/// Keeps the random numbers apart from those of the other tests.
const STREAM: u64 = 1 << 32;
/// A kind that a size hardly allows gives way to any case after so many draws, or cells.
const MOST_DRAWS: usize = 16;
const MOST_CELLS_DRAWN: usize = 10_000;

/// What a case is drawn for. Most random cases are decided within a step or two.
#[derive(Clone, Copy)]
enum CaseKind {
    Any,
    /// Any hazards or portals change the answer, to a way or to none.
    Decided {
        has_way: bool,
    },
    /// There are no hazards or portals, so any left from the case before are out of place.
    Bare {
        has_way: bool,
    },
    /// The search ends early, with cells still queued.
    CutShort,
}

const MIXED: &[CaseKind] = &[
    CaseKind::Decided { has_way: true },
    CaseKind::Any,
    CaseKind::Decided { has_way: false },
    CaseKind::Decided { has_way: true },
    CaseKind::Any,
];

const CONTRASTING: &[CaseKind] = &[
    CaseKind::CutShort,
    CaseKind::Bare { has_way: false },
    CaseKind::CutShort,
    CaseKind::Bare { has_way: true },
    CaseKind::Decided { has_way: false },
    CaseKind::Bare { has_way: true },
    CaseKind::Decided { has_way: true },
];

#[derive(Clone, Copy)]
enum CaseOrder {
    AsDrawn,
    Shrinking,
    Growing,
}

struct RandomTest {
    name: &'static str,
    kinds: &'static [CaseKind],
    recipe: CaseRecipe,
    order: CaseOrder,
}

const fn batch(name: &'static str, kinds: &'static [CaseKind], recipe: CaseRecipe) -> RandomTest {
    RandomTest { name, kinds, recipe, order: CaseOrder::AsDrawn }
}

/// The most useful first.
const BATCHES: [RandomTest; 8] = [
    RandomTest {
        order: CaseOrder::Shrinking,
        ..batch("shrinking-cases", MIXED, CaseRecipe::UpTo(14))
    },
    batch("same-size-cases", CONTRASTING, CaseRecipe::Sized(Size { layers: 2, rows: 6, cols: 7 })),
    batch("contrasting-cases", CONTRASTING, CaseRecipe::UpTo(8)),
    RandomTest { order: CaseOrder::Growing, ..batch("growing-cases", MIXED, CaseRecipe::UpTo(14)) },
    batch("random-up-to-4", MIXED, CaseRecipe::UpTo(4)),
    batch("random-up-to-6", MIXED, CaseRecipe::UpTo(6)),
    batch("small-shapes", MIXED, CaseRecipe::ShapesUpTo(16)),
    batch("random-up-to-10", MIXED, CaseRecipe::UpTo(10)),
];

/// The sizes of the random tests where a file holds one case.
const SINGLE_SIZES: [Size; 6] = [
    Size { layers: 2, rows: 9, cols: 12 },
    Size { layers: 4, rows: 13, cols: 8 },
    Size { layers: 3, rows: 11, cols: 11 },
    Size { layers: 5, rows: 12, cols: 17 },
    Size { layers: 2, rows: 21, cols: 15 },
    Size { layers: 1, rows: 24, cols: 29 },
];

/// Up to `count` tests of small random cases.
pub(super) fn small_inputs(problem: &Judge, count: usize, seed: u64) -> Vec<NamedInput> {
    let model = &problem.model;
    if most_cases(problem) > 1 {
        let batches = BATCHES.par_iter().take(count).enumerate();
        return batches
            .map(|(index, batch)| batch.input(problem, &mut random(seed, STREAM + index as u64)))
            .collect();
    }
    let random = &mut random(seed, STREAM);
    let single = |size: Size| {
        let case = CaseKind::Decided { has_way: true }.draw(model, CaseRecipe::Sized(size), random);
        NamedInput::new(model, "random", vec![case])
    };
    SINGLE_SIZES.into_iter().take(count).map(single).collect()
}

/// As many cases as a file may hold, as large as that allows.
pub(super) fn larger_shapes(problem: &Judge, seed: u64) -> NamedInput {
    let side = (most_cells(problem) / most_cases(problem)).isqrt().min(40);
    batch("larger-shapes", &[CaseKind::Any], CaseRecipe::ShapesUpTo(side))
        .input(problem, &mut random(seed, STREAM - 1))
}

impl RandomTest {
    fn input(&self, problem: &Judge, random: &mut Random) -> NamedInput {
        let mut cases = Vec::new();
        let mut cells = 0;
        for kind in self.kinds.iter().cycle().take(most_cases(problem)) {
            let case = kind.draw(&problem.model, self.recipe, random);
            cells += case.area();
            if cells > most_cells(problem) {
                break;
            }
            cases.push(case);
        }
        match self.order {
            CaseOrder::AsDrawn => {}
            CaseOrder::Shrinking => cases.sort_by_key(|case| Reverse(case.area())),
            CaseOrder::Growing => cases.sort_by_key(Grid::area),
        }
        NamedInput::new(&problem.model, self.name, cases)
    }
}

impl CaseKind {
    fn draw(self, model: &Model, recipe: CaseRecipe, random: &mut Random) -> Grid {
        let mut solver = Solver::new();
        let mut case = recipe.draw(model, random);
        for _ in 0..MOST_DRAWS.min(MOST_CELLS_DRAWN / case.area()) {
            if let Some(fitting) = self.fitting(model, &mut solver, case) {
                return fitting;
            }
            case = recipe.draw(model, random);
        }
        case
    }

    /// `case`, or what is left of it without hazards and portals, if that is of this kind.
    fn fitting(self, model: &Model, solver: &mut Solver, case: Grid) -> Option<Grid> {
        let rules = &model.rules;
        let is_mark = |symbol| matches!(rules.role(symbol), Cell::Hazard | Cell::Portal(_));
        let cells = case.cells.map(|&symbol| if is_mark(symbol) { Symbol::PLAIN } else { symbol });
        let bare = Grid { cells: cells.into(), ..case.clone() };
        let has_marks = rules.symbols().any(is_mark);
        let mut answer = |case: &Grid| solver.answer(case, rules);
        let is_of_kind = match self {
            Self::Any => true,
            Self::Decided { has_way } => {
                let right = answer(&case);
                (right != Answer::NoWay) == has_way && (!has_marks || right != answer(&bare))
            }
            Self::Bare { has_way } => {
                let right = answer(&bare);
                let is_of_kind = (right != Answer::NoWay) == has_way
                    && right.number().is_none_or(|cost| cost > 2);
                return (is_of_kind && model.admits(&bare)).then_some(bare);
            }
            Self::CutShort => {
                (!has_marks || bare != case) && answer(&case).number().is_some_and(|cost| cost <= 3)
            }
        };
        is_of_kind.then_some(case)
    }
}
