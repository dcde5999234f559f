//! Slips that random grids seldom expose are caught by the grids that always run, on any seed.

use std::collections::{HashSet, VecDeque};

use gridescape_core::search::Course;
use gridescape_core::{Answer, Cell, Grid, Offset, Pos, Rules, Size, Solver};
use gridescape_gen::parts::{Mirror, random, small_case, worst_cases};
use gridescape_harness::suites::small_tests;
use gridescape_io::Judge;
use rayon::prelude::*;

use crate::problems::built_in;

/// One entry of a student's queue.
#[derive(Clone, Copy)]
struct Walker {
    at: Pos,
    steps: u32,
    has_key: bool,
    breaks_left: u32,
}

/// A plain BFS that asks `stop` about each entry that it takes.
fn search(
    rules: &Rules,
    case: &Grid,
    moves: &[Offset],
    stop: impl Fn(Walker, bool) -> Option<Answer>,
) -> Answer {
    let course = Course::new(rules, case);
    let size = case.size();
    let at = size.spot(course.starts[0]);
    let first = Walker { at, steps: 0, has_key: false, breaks_left: course.budget.unwrap_or(0) };
    let mut seen = HashSet::from([(at, false, first.breaks_left)]);
    let mut queue = VecDeque::from([first]);
    while let Some(walker) = queue.pop_front() {
        if let Some(answer) = stop(walker, course.is_goal[size.index(walker.at)]) {
            return answer;
        }
        for at in moves.iter().filter_map(|&step| size.moved(walker.at, step)) {
            let mut next = Walker { at, steps: walker.steps + 1, ..walker };
            match rules.role(case.cells[at]) {
                Cell::Door(_) if !walker.has_key => continue,
                Cell::Wall if walker.breaks_left == 0 => continue,
                Cell::Wall => next.breaks_left -= 1,
                Cell::Key(_) => next.has_key = true,
                _ => {}
            }
            if seen.insert((at, next.has_key, next.breaks_left)) {
                queue.push_back(next);
            }
        }
    }
    Answer::NoWay
}

fn steps_to_last_cell(size: Size, at: Pos) -> u32 {
    (size.rows - 1 - at.row + size.cols - 1 - at.col) as u32
}

fn maze(keys: &str) -> Judge {
    let common = "version = 1\nsymbols.floor = '.'\nsymbols.wall = '#'\n\
                  bounds.R = '5..30'\nbounds.C = '3..30'\n";
    Judge::parse(&format!("{common}{keys}"), "maze").unwrap()
}

/// `program` is tried with each of its moves first.
fn assert_caught(problems: &[&Judge], program: fn(&Rules, &Grid, &[Offset]) -> Answer) {
    problems.par_iter().for_each(|problem| {
        let rules = problem.rules();
        // The cases that two seeds share are those that no seed changes.
        let [first, second] = [1, 2].map(|seed| small_tests(problem, seed).concat());
        let fixed = Vec::from_iter(first.iter().filter(|case| second.contains(case)));
        let mut moves = rules.moves.clone();
        for _ in 0..moves.len() {
            moves.rotate_left(1);
            let fails =
                |case: &&Grid| program(rules, case, &moves) != Solver::new().answer(case, rules);
            assert!(fixed.iter().any(fails), "{moves:?}\n{}", problem.source);
        }
    });
}

#[test]
fn a_goal_that_is_tested_before_the_deadline() {
    let ends = "input.header = 'R C'\nsymbols.start = 'S'\nsymbols.goal = 'G'\n";
    let fixed = maze(&format!("{ends}rules.deadline = 60"));
    let knight = maze(&format!("{ends}rules.deadline = 6\nrules.moves = 'knight'"));
    assert_caught(&[built_in("boj17836"), &fixed, &knight], |rules, case, moves| {
        let limit = rules.deadline.unwrap().limit.among(&case.numbers);
        search(rules, case, moves, |walker, is_on_goal| {
            let late = (walker.steps > limit).then_some(Answer::NoWay);
            is_on_goal.then_some(Answer::Number(walker.steps)).or(late)
        })
    });
}

#[test]
fn a_search_that_stops_at_the_key() {
    let problem = built_in("boj17836");
    let larger = Judge::parse(&problem.source.replace("3..100", "9..20"), "larger").unwrap();
    assert_caught(&[problem, &larger], |rules, case, moves| {
        search(rules, case, moves, |walker, is_on_goal| {
            let total = walker.steps + steps_to_last_cell(case.size(), walker.at);
            (is_on_goal || walker.has_key).then(|| rules.answer_for_cost(Some(total), case))
        })
    });
}

fn goes_straight_when_it_can_afford_to(rules: &Rules, case: &Grid, moves: &[Offset]) -> Answer {
    search(rules, case, moves, |walker, _| {
        let rest = steps_to_last_cell(case.size(), walker.at);
        (walker.breaks_left + 1 >= rest).then_some(Answer::Number(walker.steps + rest))
    })
}

#[test]
fn a_short_cut_that_is_taken_too_early() {
    let fixed = maze(
        "input.header = 'R C'\nrules = { start = 'top-left', goal = 'bottom-right' }\n\
         extra_moves = { lands_on = 'walls', budget = 4 }",
    );
    let problems = [built_in("lc1293"), &fixed];
    assert_caught(&problems, goes_straight_when_it_can_afford_to);
    assert_caught(&problems, |rules, case, moves| {
        let from_the_goal = Mirror::Rows.apply(&Mirror::Columns.apply(case));
        goes_straight_when_it_can_afford_to(rules, &from_the_goal, moves)
    });
}

#[test]
fn random_grids_have_ledges_too() {
    let model = &built_in("lc1293").model;
    let rules = &model.rules;
    let fails = |case: &Grid| {
        goes_straight_when_it_can_afford_to(rules, case, &rules.moves)
            != Solver::new().answer(case, rules)
    };
    let cases = (0..3000).map(|index| small_case(model, 8, &mut random(0, index)));
    assert!(cases.filter(fails).count() >= 3);
}

/// Whether the queue grows past ten times the cells, if only floor is marked as visited.
fn overflows_with_unmarked_portals(rules: &Rules, case: &Grid) -> bool {
    let course = Course::new(rules, case);
    let size = case.size();
    let mut is_marked = vec![false; case.area()];
    let mut queue = VecDeque::from([course.starts[0]]);
    while let Some(cell) = queue.pop_front().filter(|&cell| !course.is_goal[cell]) {
        for to in rules.moves.iter().filter_map(|&step| size.moved(size.spot(cell), step)) {
            let next = size.index(to);
            if let Some(group) = course.links.group_of(next) {
                queue.extend(course.links.groups[group].iter().find(|&&twin| twin != next));
            } else if course.role(next) != Cell::Wall && !is_marked[next] {
                is_marked[next] = true;
                queue.push_back(next);
            }
        }
        if queue.len() > 10 * case.area() {
            return true;
        }
    }
    false
}

#[test]
fn portals_that_are_never_marked() {
    let outside = maze(
        "input.header = 'R C'\nsymbols.start = 'S'\nsymbols.portals = 'a-c'\n\
         rules.goal = 'outside'\nportals.forced = true\npromises.portals_in_pairs = true",
    );
    for problem in [built_in("luogu1825"), &outside] {
        let model = &problem.model;
        for seed in 0..3 {
            let essential = worst_cases(model).into_iter().filter(|worst| worst.is_essential);
            let mut cases = essential.filter_map(|worst| worst.build(model, seed));
            assert!(cases.any(|case| overflows_with_unmarked_portals(&model.rules, &case)));
        }
    }
}
