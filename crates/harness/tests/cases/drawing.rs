//! Random, shaped, edge and worst cases.

use std::collections::HashSet;

use gridescape_core::{Answer, Cell, Grid, Model, Question, Size, Solver};
use gridescape_gen::parts::{
    can_generate, cost_without_deadline, edge_cases, largest_size, nearest_size, random, repair,
    shaped_case, small_case, worst_cases,
};
use gridescape_gen::{Generator, Shape};
use gridescape_io::Judge;

use crate::problems::{built_in, from_testdata, odd_problems};

fn answer(model: &Model, case: &Grid) -> Answer {
    Solver::new().answer(case, &model.rules)
}

fn small_cases(id: &str) -> impl Iterator<Item = Grid> {
    let model = &built_in(id).model;
    (0..400).map(move |index| small_case(model, 6, &mut random(0, index)))
}

fn worst(id: &str, name: &str) -> Grid {
    let model = &built_in(id).model;
    let worst = worst_cases(model).into_iter().find(|worst| worst.name == name);
    worst.unwrap().build(model, 0).unwrap()
}

#[test]
fn every_drawn_case_is_admitted_and_needs_no_repair() {
    let odd = odd_problems(150);
    let questions: HashSet<Question> = odd.iter().map(|odd| odd.rules().question).collect();
    assert!(questions.len() >= 6, "{questions:?}");
    for problem in Judge::all().cloned().chain(odd) {
        let model = &problem.model;
        let random = &mut random(1, 0);
        let mut cases: Vec<Grid> = (0..40).map(|i| small_case(model, i % 9, random)).collect();
        let size = nearest_size(model, Size { layers: 4, rows: 11, cols: 14 });
        cases
            .extend(Shape::ALL.iter().filter_map(|&shape| shaped_case(model, shape, size, random)));
        cases.extend(edge_cases(model).into_iter().map(|(_, case)| case));
        for case in cases {
            assert!(model.admits(&case), "{}\n{case:?}", problem.source);
            assert_eq!(repair(model, case.clone(), random), Some(case));
        }
    }
}

#[test]
fn worst_cases_keep_their_size_and_promises_however_little_room_they_have() {
    for problem in Judge::all().cloned().chain(odd_problems(100)) {
        let model = &problem.model;
        for worst in worst_cases(model) {
            for (rows, cols) in [(1, 1), (1, 9), (2, 2), (9, 3), (6, 6), (7, 8), (8, 8), (21, 10)] {
                let size = Size { layers: if model.rules.has_layers { 4 } else { 1 }, rows, cols };
                let Some(case) = worst.turned(rows).build_at(model, size, 3) else { continue };
                assert_eq!((case.size(), model.check_promises(&case)), (size, Ok(())));
            }
        }
    }
}

#[test]
fn promises_that_no_case_keeps_are_noticed() {
    let mut model = built_in("luogu1825").model.clone();
    let wall = model.rules.symbol_for(Cell::Wall).unwrap();
    model.promises.counts[wall.index()] = 0..=6;
    assert!(!can_generate(&model));
    model.promises.counts[wall.index()] = 0..=7;
    assert!(can_generate(&model));
}

#[test]
fn promises_that_leave_little_room_still_give_different_cases() {
    let tight = from_testdata("mixes/tight");
    let with = |old, new| Judge::parse(&tight.source.replace(old, new), "tight").unwrap();
    for (problem, size) in [
        (tight.clone(), Some(Size::flat(4, 4))),
        (with("12..", "390.."), None),
        (with("F = \"12..\"", "'#' = '60..'"), Some(Size::flat(8, 8))),
    ] {
        let model = &problem.model;
        assert!(can_generate(model), "{}", problem.source);
        let case = |index| {
            let any = Generator::new(model, index % 3);
            let sized = size.map(|size| any.clone().with_size(size.rows, size.cols).unwrap());
            sized.unwrap_or(any).grid(index)
        };
        let cases: HashSet<Grid> = (0..60).map(case).collect();
        assert!(cases.iter().all(|case| model.admits(case)));
        assert!(cases.len() > 20, "{}\n{}", cases.len(), problem.source);
    }
}

#[test]
fn sizes_respect_squares_and_limits_on_cells() {
    let largest = |id| largest_size(&built_in(id).model);
    assert_eq!([largest("lc542"), largest("lc2258")], [Size::flat(100, 100), Size::flat(136, 147)]);
    assert_eq!(nearest_size(&built_in("pg1844").model, Size::flat(1, 1)).cells(), 2);
    assert_eq!(nearest_size(&built_in("boj4485").model, Size::flat(7, 3)), Size::flat(7, 7));
    assert_eq!(worst("lc542", "most-columns").size(), Size::flat(1, 10_000));
}

#[test]
fn small_cases_are_often_close_calls() {
    let sword = &built_in("boj17836").model;
    let is_at_deadline = |case: &Grid| cost_without_deadline(sword, case) == Some(case.numbers[0]);
    assert!(small_cases("boj17836").filter(is_at_deadline).count() > 60);

    let monkey = &built_in("boj1600").model;
    let one_more_helps = |case: &Grid| {
        let richer = Grid { numbers: vec![case.numbers[0] + 1], ..case.clone() };
        answer(monkey, case) != answer(monkey, &richer)
    };
    assert!(small_cases("boj1600").filter(one_more_helps).count() > 100);

    let fire = &built_in("lc2258").model;
    assert!(
        small_cases("lc2258").filter(|case| answer(fire, case).number().is_some()).count() > 60
    );
}

#[test]
fn the_longest_answers_come_near_the_number_of_cells() {
    for (id, name, least) in [
        ("uva532", "longest-route", 8_000),
        ("boj2178", "longest-route", 6_000),
        ("luogu1825", "longest-route", 55_000),
        ("lc1091", "longest-route", 4_500),
        ("lc864", "keys-far-apart", 2_500),
        ("boj1194", "keys-far-apart", 7_000),
        ("lc2258", "long-wait", 9_000),
        ("boj4485", "largest-costs", 9 * 249),
        ("abc176d", "longest-route", 160_000),
        ("lc695", "snake", 1_275),
        ("lc1020", "closed-snake", 124_000),
        ("cses1192", "checkerboard", 500_000),
        ("boj4963", "dots", 625),
        ("lc934", "longest-bridge", 197),
    ] {
        let number = answer(&built_in(id).model, &worst(id, name)).number();
        assert!(number >= Some(least), "{id}: {number:?}");
    }
}

#[test]
fn the_most_states_have_no_way_that_ends_the_search_early() {
    for (id, name, numbers) in [
        ("boj1194", "all-keys-no-way", &[][..]),
        ("boj1600", "full-budget-no-way", &[30]),
        ("lc1293", "full-budget-no-way", &[39]),
    ] {
        let case = worst(id, name);
        assert_eq!(
            (answer(&built_in(id).model, &case), &case.numbers[..]),
            (Answer::NoWay, numbers)
        );
    }
}

#[test]
fn a_queue_can_lose_neither_end_of_the_crowd() {
    let model = &built_in("fire3").model;
    let crowd = worst("fire3", "crowd");
    let hazards = model.rules.cells_with(&crowd, Cell::Hazard);
    for lost in [hazards[0], hazards[hazards.len() - 1]] {
        let mut thinned = crowd.clone();
        thinned.cells[lost] = model.rules.symbol_for(Cell::Wall).unwrap();
        assert!(
            answer(model, &thinned).number().unwrap() < answer(model, &crowd).number().unwrap()
        );
    }
}
