//! The shrinker, on the wrong solvers and on failures that need size.

use std::ops::ControlFlow;

use gridescape_core::{Canvas, Cell, Grid, Model, Pos, Size, Solver, Symbol};
use gridescape_gen::parts::{Mirror, nearest_size, random, sized_case};
use gridescape_harness::cases::cells;
use gridescape_harness::mistakes::Mistake;
use gridescape_harness::shrinker::{GridChange, neighbours, shrink, shrink_in_groups};
use gridescape_io::Judge;
use rayon::prelude::*;

use crate::problems::{built_in, odd_problems};

fn fire() -> &'static Model {
    &built_in("uva11624").model
}

fn fire_case(rows: usize, cols: usize, index: u64) -> Grid {
    sized_case(fire(), Size::flat(rows, cols), &mut random(3, index)).unwrap()
}

#[test]
fn failures_on_larger_grids_shrink_to_a_few_dozen_cells() {
    Judge::all().collect::<Vec<_>>().par_iter().for_each(|problem| {
        let model = &problem.model;
        let size = nearest_size(model, Size { layers: 3, rows: 10, cols: 13 });
        let drawn: Vec<Grid> =
            (0..60).filter_map(|i| sized_case(model, size, &mut random(2, i))).collect();
        let mut right = Solver::new();
        for solver in Mistake::ALL.iter().filter_map(|m| m.solvers(model).into_iter().next()) {
            let mut fails = |case: &Grid| solver.fails_on(case, &right.answer(case, &model.rules));
            let Some(found) = drawn.iter().find(|case| fails(case)) else { continue };
            let small = shrink(vec![found.clone()], model, |cases| {
                assert!(model.admits(&cases[0]));
                fails(&cases[0])
            });
            let mistake = solver.mistake();
            assert!(fails(&small[0]) && cells(&small) <= 36, "{problem} {mistake:?} {small:?}");
        }
    });
}

#[test]
fn only_admitted_cases_are_tried_whatever_the_promises() {
    for problem in odd_problems(100) {
        let model = &problem.model;
        let size = nearest_size(model, Size { layers: 3, rows: 7, cols: 8 });
        let Some(case) = sized_case(model, size, &mut random(4, 0)) else { continue };
        assert!(neighbours(model, &case).iter().all(|near| model.admits(&near.case)));
        let mut tries = 0;
        shrink(vec![case], model, |cases| {
            assert!(model.admits(&cases[0]), "{}\n{cases:?}", problem.source);
            tries += 1;
            tries % 3 == 0
        });
    }
}

#[test]
fn numbers_and_layers_shrink_too() {
    let model = &built_in("boj17836").model;
    let mut case = sized_case(model, Size::flat(9, 9), &mut random(0, 0)).unwrap();
    case.numbers = vec![9_000];
    assert_eq!(shrink(vec![case], model, |cases| cases[0].numbers[0] > 77)[0].numbers, [78]);

    let model = &built_in("uva532").model;
    let case = sized_case(model, Size { layers: 9, rows: 9, cols: 9 }, &mut random(0, 0)).unwrap();
    let small = shrink(vec![case], model, |cases| cases[0].size().layers > 2);
    assert_eq!(small[0].size(), Size { layers: 3, rows: 1, cols: 1 });
}

#[test]
fn a_full_size_grid_shrinks_to_its_threshold_in_few_tries() {
    let mut tries = 0;
    let small = shrink(vec![fire_case(1000, 1000, 0)], fire(), |cases| {
        tries += 1;
        cases[0].size().cols > 700
    });
    assert_eq!(small[0].size(), Size::flat(1, 701));
    assert!(tries < 300, "{tries}");
}

#[test]
fn open_ground_is_fenced_in_as_it_shrinks() {
    let rules = &fire().rules;
    let mut open = Grid::new(Canvas::filled(Size::flat(41, 41), Symbol::PLAIN));
    open.cells[Pos::new(20, 20)] = rules.symbol_for(Cell::Start).unwrap();
    let is_far = |cases: &[Grid]| Solver::new().answer(&cases[0], rules).number() == Some(21);
    assert_eq!(cells(&shrink(vec![open], fire(), is_far)), 3 * 22);
}

#[test]
fn two_cases_are_kept_if_both_are_needed() {
    let cases: Vec<Grid> =
        (0..500).map(|i| fire_case(if i == 321 { 9 } else { 4 }, 5, i)).collect();
    let fails =
        |cases: &[Grid]| cases.windows(2).any(|two| two[0].size().rows > two[1].size().rows);
    let small = shrink(cases.clone(), fire(), fails);
    assert_eq!(small.iter().map(Grid::area).collect::<Vec<_>>(), [2, 1]);
    let first_failing =
        |group: &[Vec<Grid>]| ControlFlow::Continue(group.iter().position(|cases| fails(cases)));
    assert_eq!(shrink_in_groups(cases, fire(), 16, first_failing), small);
}

#[test]
fn nothing_is_tried_after_the_test_has_ended_the_shrinking() {
    let cases = vec![fire_case(9, 9, 0), fire_case(9, 9, 1)];
    let mut tries = 0;
    let end = |_: &[Vec<Grid>]| {
        tries += 1;
        ControlFlow::Break(())
    };
    assert_eq!(shrink_in_groups(cases.clone(), fire(), 1, end), cases);
    assert_eq!(tries, 1);
}

#[test]
fn neighbours_are_the_admitted_cases_one_edit_away() {
    let model = &built_in("boj14442").model;
    let (floor, wall) = (Symbol(0), Symbol(1));
    let mut case = Grid::new(Canvas::from_values(Size::flat(1, 3), vec![floor, wall, floor]));
    case.numbers = vec![1];
    let changes: Vec<GridChange> =
        neighbours(model, &case).iter().map(|near| near.change).collect();
    let cleared = GridChange::Cell { at: Pos::new(0, 1), from: wall, to: floor };
    assert_eq!(
        changes,
        [
            cleared,
            GridChange::Number { index: 0, from: 1, to: 2 },
            GridChange::Mirrored(Mirror::Diagonal)
        ]
    );
}

#[test]
fn under_unknown_rules_a_neighbour_may_have_any_letter() {
    let text = "version = 1\ninput = { header = \"R C\" }\nsymbols = { floor = \"a b c\" }\n\
                rules = { question = \"unknown\" }\nbounds = { R = \"1..9\", C = \"1..9\" }\n";
    let model = gridescape_io::Judge::parse(text, "letters").unwrap().model;
    let near = neighbours(&model, &Grid::default());
    let letters: Vec<Symbol> = near.iter().map(|near| near.case.cells[Pos::new(0, 0)]).collect();
    assert_eq!(letters, [Symbol(1), Symbol(2)]);
}
