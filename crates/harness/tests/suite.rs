//! What every suite promises.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Write;
use std::sync::LazyLock;

use gridescape_core::verify::Timeline;
use gridescape_core::{Cell, Grid, Solver};
use gridescape_harness::catalogue::{Mistake, variants};
use gridescape_harness::check::check;
use gridescape_harness::suite::folder::hash;
use gridescape_harness::suite::{Suite, Test};
use gridescape_io::{AnswerForm, Judge, Reader};
use rayon::prelude::*;

static SUITES: LazyLock<Vec<Suite>> =
    LazyLock::new(|| Judge::all().par_iter().map(|judge| Suite::new(judge, 0)).collect());

fn grids(suite: &Suite) -> impl Iterator<Item = &Grid> {
    suite.tests.iter().flat_map(|test| &test.cases)
}

/// Of the names and inputs. The answers follow from those, but for the solver's choice of route.
fn digest(suite: &Suite) -> String {
    let lines = suite.tests.iter().map(|test| format!("{} {}\n", test.name, hash(&test.input)));
    hash(lines.collect::<String>().as_bytes())
}

fn assert_within_bounds(suite: &Suite) {
    let judge = suite.judge;
    let bytes: usize = suite.files().iter().map(|file| file.bytes.len()).sum();
    assert!(suite.tests.len() <= 40 && bytes <= 30_000_000, "{judge}");
    let mut inputs = HashSet::new();
    for Test { name, input, cases, .. } in &suite.tests {
        assert_eq!(judge.validate(&input[..]).unwrap(), cases.len(), "{judge} {name}");
        let cells: usize = cases.iter().map(Grid::area).sum();
        assert!(cases.len() <= 100 && cells <= 5 * judge.max_side.pow(2), "{judge} {name}");
        assert!(inputs.insert(input), "{judge} {name} repeats another test");
    }
}

fn assert_defeats_the_catalogue(suite: &Suite) {
    let Judge { family, answer_form, .. } = *suite.judge;
    let any_route = answer_form == AnswerForm::AnyRoute;
    for variant in variants(family) {
        let credited = |test: &&Test| variant.mistake().is_none_or(|m| test.defeats.contains(&m));
        let mut grids = suite.tests.iter().filter(credited).flat_map(|test| &test.cases);
        let is_defeated = grids.any(|grid| variant.fails_on(grid, family, any_route));
        assert!(
            is_defeated || variant.smallest_killer(family, any_route).is_none(),
            "{} with seed {}: {variant:?}",
            suite.judge,
            suite.seed
        );
    }
}

#[test]
fn the_files_are_valid_distinct_and_within_bounds() {
    SUITES.iter().for_each(assert_within_bounds);
}

#[test]
fn the_answers_agree_with_the_textbook_search() {
    SUITES.par_iter().for_each(|Suite { judge, tests, .. }| {
        let rules = judge.rules();
        let least = |grid: &Grid| {
            let timeline = Timeline::new(grid, rules);
            let exits = grid.positions().filter(|&at| rules.ends_at(grid, at));
            exits.filter_map(|at| timeline.walker(at)).min().map(|m| m + rules.exit_minutes())
        };
        for Test { name, input, answer, .. } in tests {
            let cases: Vec<Grid> = Reader::new(&input[..], judge).map(Result::unwrap).collect();
            let verdict = check(judge, cases.iter().map(|grid| (grid, least(grid))), answer);
            assert_eq!(verdict, Ok(()), "{judge} {name}");
        }
    });
}

#[test]
fn every_solver_of_the_catalogue_fails_a_test_that_names_its_mistake() {
    SUITES.par_iter().for_each(assert_defeats_the_catalogue);
}

#[test]
fn every_mistake_is_defeated_for_some_judge() {
    let tests = SUITES.iter().flat_map(|suite| &suite.tests);
    let defeated: BTreeSet<Mistake> = tests.flat_map(|test| test.defeats.clone()).collect();
    assert_eq!(Vec::from_iter(defeated), Mistake::ALL);
}

#[test]
fn the_large_tests_reach_the_extremes() {
    SUITES.par_iter().for_each(|suite| {
        let (judge, full) = (suite.judge, suite.judge.max_side.pow(2));
        let mut solver = Solver::new();
        let large = grids(suite).filter(|grid| grid.area() * 4 >= full);
        let solved: Vec<_> = large.map(|grid| (grid, solver.route(grid, judge.rules()))).collect();
        let routes = || solved.iter().filter_map(|(grid, route)| Some((grid, route.as_ref()?)));

        let longest = routes().map(|(_, route)| route.minutes() as usize).max().unwrap();
        assert!(longest * 100 > full * 55, "{judge}: {longest}");
        assert!(solved.iter().any(|(grid, route)| grid.area() == full && route.is_none()));
        assert!(solved.iter().any(|(grid, _)| grid.rows() > grid.cols()), "{judge}");
        assert!(solved.iter().any(|(grid, _)| grid.rows() < grid.cols()), "{judge}");
        if judge.family.has_hazards() || judge.family.portal_letters() > 0 {
            let marks = |grid: &Grid| grid.hazards().count() + grid.portals().count();
            assert!(solved.iter().any(|(grid, _)| marks(grid) * 10 > full * 9), "{judge}");
        }
        if !judge.family.has_goal() {
            let side = |(grid, route): (&&Grid, &gridescape_core::Route)| {
                let last = route.cells().last().unwrap();
                [last.row == 0, last.col == 0, last.row + 1 == grid.rows()]
            };
            assert_eq!(routes().map(side).collect::<HashSet<_>>().len(), 4, "{judge}");
        }
    });
}

#[test]
fn a_queue_can_lose_neither_end_of_the_crowd() {
    for Suite { judge, tests, .. } in SUITES.iter().filter(|suite| !suite.judge.family.has_goal()) {
        let crowd = &tests.iter().find(|test| test.name.ends_with("-crowd")).unwrap().cases[0];
        let without = |lost| {
            let cell_at = |at| if Some(at) == lost { Cell::Wall } else { crowd.cell(at) };
            let grid = Grid::from_fn(1000, 1000, crowd.start(), None, cell_at).unwrap();
            Solver::new().minutes(&grid, judge.rules()).unwrap()
        };
        let ends = [crowd.hazards().next(), crowd.hazards().last()];
        assert!(ends.into_iter().all(|lost| without(lost) < without(None)), "{judge}");
    }
}

#[test]
fn the_bytes_are_pinned() {
    let mut pins = String::new();
    for suite in SUITES.iter() {
        writeln!(pins, "{:10} {} tests  {}", suite.judge, suite.tests.len(), digest(suite))
            .unwrap();
    }
    insta::assert_snapshot!(pins);
}

#[test]
fn the_seed_matters_and_the_number_of_threads_does_not() {
    let usual = SUITES.iter().find(|suite| suite.judge.id == "hrbust1613").unwrap();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert_eq!(digest(&pool.install(|| Suite::new(usual.judge, 0))), digest(usual));
    assert_ne!(digest(&Suite::new(usual.judge, 1)), digest(usual));
}

#[test]
fn another_seed_is_as_strong() {
    ["hrbust1613", "slikar"].par_iter().for_each(|id| {
        let suite = Suite::new(Judge::find(id).unwrap(), u64::MAX);
        assert_within_bounds(&suite);
        assert_defeats_the_catalogue(&suite);
    });
}
