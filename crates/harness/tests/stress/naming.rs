//! Search, shrinking and naming together.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use gridescape_core::{Answer, Cell, Grid, Offset, Pos, Solver};
use gridescape_gen::parts::Mirror;
use gridescape_harness::diagnose::{Clue, Pattern, Property, SizeAdvice};
use gridescape_harness::mistakes::{Mistake, WrongSolver};
use gridescape_harness::stress::{Failure, Settings};
use gridescape_io::Judge;

use crate::stand_in::{Reply, StandIn, count, no_time, problem, read, right, wrong_where};

fn answers(problem: &Judge, solver: &WrongSolver, cases: &[Grid]) -> String {
    let mut output = Vec::new();
    for (number, case) in (1..).zip(cases) {
        problem.write_given_answer(&mut output, number, &solver.answer(case)).unwrap();
    }
    String::from_utf8(output).unwrap()
}

fn failure_where(id: &str, is_odd: impl Fn(&Grid) -> bool + Sync) -> Failure {
    StandIn::new(problem(id), |cases| wrong_where(problem(id), cases, &is_odd)).failure()
}

#[test]
fn a_wrong_solver_gets_its_name_and_a_small_grid() {
    for (id, mistake) in [
        ("uva11624", Mistake::TieAllowed),
        ("hrbust1613", Mistake::PortalsIgnored),
        ("boj7576", Mistake::OneSource),
        ("lc1293", Mistake::BudgetOffByOne),
    ] {
        let problem = problem(id);
        let solver = &mistake.solvers(&problem.model)[0];
        let failure = StandIn::new(problem, |cases| answers(problem, solver, cases)).failure();
        assert_eq!(failure.diagnosis.mistakes, [mistake], "{id}");
        assert!(failure.trial.cells() <= 25, "{id} {:?}", failure.trial.cases);
    }
}

#[test]
fn two_mistakes_are_both_named() {
    let fire = problem("uva11624");
    let mistakes = [Mistake::OneFire, Mistake::TieAllowed];
    let [first, second] = mistakes.map(|mistake| mistake.solvers(&fire.model).remove(0));
    let both = first.with(&second).unwrap();
    let failure = StandIn::new(fire, |cases| answers(fire, &both, cases)).failure();
    assert_eq!(failure.diagnosis.mistakes, mistakes);
}

#[test]
fn state_that_is_left_over_needs_two_cases() {
    let fire = problem("fire2");
    let program = StandIn::new(fire, |cases| {
        let after_fire = |case: usize| case > 0 && count(fire, &cases[case - 1], Cell::Hazard) > 1;
        let answer =
            |case| if after_fire(case) { "0\n".into() } else { right(fire, &cases[case..=case]) };
        (0..cases.len()).map(answer).collect::<String>()
    });
    let failure = program.failure();
    assert_eq!(failure.diagnosis.mistakes, [Mistake::StaleState]);
    assert!(failure.trial.cases.len() == 2 && failure.trial.cells() <= 8);
}

#[test]
fn size_and_shape_are_blamed_only_when_they_are_the_cause() {
    let mistakes = |failure: Failure| failure.diagnosis.mistakes;
    let wide = failure_where("hrbust1613", |case| case.size().cols == 100);
    assert_eq!((wide.trial.cells(), mistakes(wide)), (100, vec![Mistake::LargeInput]));

    assert_eq!(mistakes(failure_where("slikar", |case| case.size().rows == 1)), []);
    assert_eq!(mistakes(failure_where("hrbust1613", |case| case.size().cols == 37)), []);
    let at = Pos::new(1, 4);
    let is_rare = |case: &Grid| {
        case.size().contains(at) && problem("slikar").rules().role(case.cells[at]) == Cell::Hazard
    };
    assert_eq!(mistakes(failure_where("slikar", is_rare)), []);
}

#[test]
fn a_small_infinity_is_found_where_cells_have_costs() {
    let cave = problem("boj4485");
    let program = StandIn::new(cave, |cases| {
        let mut output = Vec::new();
        for (number, case) in (1..).zip(cases) {
            let cost = Solver::new().answer(case, cave.rules()).number().unwrap();
            cave.write_given_answer(&mut output, number, &Answer::Number(cost.min(1000))).unwrap();
        }
        String::from_utf8(output).unwrap()
    });
    let failure = program.failure();
    assert_eq!(failure.diagnosis.mistakes, [Mistake::SmallInfinity]);
    let advice = failure.diagnosis.advice;
    assert!(matches!(advice, Some(SizeAdvice::SmallInfinity { limit: 999, .. })), "{advice:?}");
}

#[test]
fn a_walk_between_corners_is_mirrored_along_the_diagonal() {
    let hash = |case: &Grid| BuildHasherDefault::<DefaultHasher>::default().hash_one(case);
    let uneven = failure_where("boj2206", |case| hash(case) % 3 == 1);
    assert_eq!(mirror(&uneven), Some(Mirror::Diagonal));
    let even = failure_where("boj2206", |case| hash(case) == hash(&Mirror::Diagonal.apply(case)));
    assert_eq!(mirror(&even), None);
}

fn clues(failure: &Failure) -> &[Clue] {
    &failure.diagnosis.clues
}

fn mirror(failure: &Failure) -> Option<Mirror> {
    clues(failure).iter().find_map(|clue| match clue {
        Clue::Mirror { mirror, .. } => Some(*mirror),
        _ => None,
    })
}

/// What the clues say that the failing grids have in common.
fn properties(failure: &Failure) -> Vec<Property> {
    let of_clue = |clue: &Clue| match clue {
        Clue::When(split) => split.properties.clone(),
        _ => Vec::new(),
    };
    clues(failure).iter().flat_map(of_clue).collect()
}

/// What the clues say that the wrong answers have in common.
fn pattern(failure: &Failure) -> Option<Pattern> {
    clues(failure).iter().find_map(|clue| match clue {
        Clue::How { pattern, .. } => Some(pattern.clone()),
        _ => None,
    })
}

#[test]
fn a_program_that_hardly_moves_gets_no_name() {
    let fire = problem("fire3");
    for answers_on_the_border in [false, true] {
        let program = StandIn::new(fire, |cases| match right(fire, cases) {
            answer if answers_on_the_border && answer == "1\n" => answer,
            _ => "IMPOSSIBLE\n".to_owned(),
        });
        let failure = program.failure();
        assert_eq!(failure.diagnosis.mistakes, []);
        if answers_on_the_border {
            let denies = Pattern::DeniesAWay { no_way: "IMPOSSIBLE".to_owned(), is_flood: false };
            assert_eq!(pattern(&failure), Some(denies));
        } else {
            // When such a program fails says only when its one answer happens to be right.
            let [Clue::AlwaysAnswers { answer, .. }] = clues(&failure) else {
                panic!("{failure:?}")
            };
            assert_eq!(answer, "IMPOSSIBLE");
        }
    }
}

#[test]
fn two_mistakes_that_answer_alike_are_both_offered_and_neither_is_named() {
    let cave = problem("boj4485");
    let right_and_down = Mistake::MissingDirection.solvers(&cave.model).pop().unwrap();
    let failure = StandIn::new(cave, |cases| answers(cave, &right_and_down, cases)).failure();
    assert_eq!(failure.diagnosis.mistakes, []);
    let Clue::LookAlikes { mistakes, .. } = clues(&failure)[0] else { panic!("{failure:?}") };
    assert_eq!(mistakes, [Mistake::MissingDirection, Mistake::PlainQueue]);
}

#[test]
fn a_second_mistake_that_seldom_shows_does_not_hide_the_first() {
    let jumps = problem("boj1600");
    let knight = Mistake::MissingDirection.solvers(&jumps.model).pop().unwrap();
    let both = knight.with(&Mistake::NothingToReach.solvers(&jumps.model)[0]).unwrap();
    let failure = StandIn::new(jumps, |cases| answers(jumps, &both, cases)).failure();
    assert!(failure.diagnosis.mistakes.contains(&Mistake::MissingDirection));
}

#[test]
fn a_name_that_does_not_explain_the_input_says_so() {
    let maze = problem("lc1091");
    let blocked = Mistake::BlockedStart.solvers(&maze.model).remove(0);
    let both = blocked.with(&Mistake::NothingToReach.solvers(&maze.model)[0]).unwrap();
    let one_cell = [vec![Grid::default()]];
    let given = Settings { given: &one_cell, ..no_time() };
    let failure =
        StandIn::new(maze, |cases| answers(maze, &both, cases)).test(&given).failure.unwrap();
    assert_eq!(failure.diagnosis.mistakes, [Mistake::BlockedStart]);
    assert_eq!(clues(&failure)[0], Clue::AnotherMistake);

    let failure = StandIn::new(maze, |cases| answers(maze, &blocked, cases)).failure();
    assert!(!clues(&failure).contains(&Clue::AnotherMistake));
}

#[test]
fn a_step_over_the_edge_is_named_only_if_it_gives_the_answers() {
    let maze = problem("boj2178");
    for (change, is_blamed) in [(-1, true), (1, false)] {
        let program = StandIn::new(maze, |cases| {
            let mut rules = maze.rules().clone();
            let size = cases[0].size();
            rules.moves.push(Offset { layers: 0, rows: size.rows as i32 - 1, cols: 0 });
            rules.moves.push(Offset { layers: 0, rows: 0, cols: size.cols as i32 - 1 });
            let [right, wrapped] = [maze.rules(), &rules]
                .map(|rules| Solver::new().answer(&cases[0], rules).number().unwrap() as i32);
            format!("{}\n", right + change * (right - wrapped))
        });
        let wanted = if is_blamed { &[Mistake::NoLowerBound][..] } else { &[] };
        assert_eq!(program.failure().diagnosis.mistakes, wanted);
    }
}

#[test]
fn a_huge_negative_number_is_told_as_an_overflow() {
    let maze = problem("boj2206");
    let program = StandIn::new(maze, |cases| match cases[0].size().rows {
        3.. => "-2147483647\n".to_owned(),
        _ => right(maze, cases),
    });
    let failure = program.failure();
    assert_eq!(failure.diagnosis.mistakes, []);
    assert_eq!(pattern(&failure), Some(Pattern::Overflows));
}

#[test]
fn a_portal_under_the_start_is_not_one_to_walk_over() {
    let maze = problem("lc3552");
    let solver = &Mistake::StartPortalIgnored.solvers(&maze.model)[0];
    let properties =
        properties(&StandIn::new(maze, |cases| answers(maze, solver, cases)).failure());
    assert!(properties.contains(&Property::StartOnPortal { is_flood: false }), "{properties:?}");
    assert!(!properties.contains(&Property::WalkOverPortal), "{properties:?}");
}

#[test]
fn debugging_text_does_not_hide_a_second_mistake() {
    let flood = problem("slikar");
    let tie = &Mistake::TieAllowed.solvers(&flood.model)[0];
    let program = StandIn::new(flood, |cases| {
        format!("queue: {:?}\n{}", cases[0].size(), answers(flood, tie, cases))
    });
    assert_eq!(program.failure().diagnosis.mistakes, [Mistake::ExtraOutput, Mistake::TieAllowed]);
}

#[test]
fn a_clue_says_when_it_fails_and_none_comes_from_chance() {
    let flood = problem("slikar");
    let thin = failure_where("slikar", |case| case.size().rows == 1);
    assert_eq!(properties(&thin), [Property::OneRow]);
    assert!(thin.diagnosis.passing.is_none_or(|passing| passing.case.size().rows > 1));

    let hash = |case: &Grid| BuildHasherDefault::<DefaultHasher>::default().hash_one(case);
    let program = StandIn::new(flood, |cases| wrong_where(flood, cases, |it| hash(it) % 3 == 1));
    let at_random = program.failure();
    assert_eq!(properties(&at_random), []);
    assert!(at_random.diagnosis.passing.is_some_and(|passing| hash(&passing.case) % 3 != 1));
}

#[test]
fn a_missing_return_after_the_word_for_no_way_is_not_debugging_text() {
    let maze = problem("cses1193");
    let program = StandIn::new(maze, |cases| right(maze, cases).replace("NO\n", "NO\nRRD\n"));
    let failure = program.failure();
    assert_eq!(failure.diagnosis.mistakes, []);
    assert_eq!(properties(&failure), [Property::NoWay]);
}

#[test]
fn hangs_on_other_grids_do_not_end_the_experiments() {
    let flood = problem("slikar");
    let program = StandIn::new(flood, |cases| {
        let size = cases[0].size();
        let seconds = if size.rows > size.cols + 1 { 100 } else { 0 };
        let output = format!("queue: {size:?}\n{}", right(flood, cases));
        Reply { output, time: Duration::from_secs(seconds), status: 0 }
    });
    assert_eq!(program.failure().diagnosis.mistakes, [Mistake::ExtraOutput]);
}

#[test]
fn debugging_text_is_named_though_every_answer_behind_it_is_wrong() {
    let fire = problem("fire3");
    let program = StandIn::new(fire, |cases| {
        let answer = match right(fire, cases).trim().parse::<u32>() {
            Ok(minutes) => (minutes + 2).to_string(),
            Err(_) => "IMPOSSIBLE".to_owned(),
        };
        format!("{:?}\n{answer}\n", [cases[0].area(); 2])
    });
    let failure = program.failure();
    assert_eq!(failure.diagnosis.mistakes, [Mistake::ExtraOutput]);
    assert_eq!(clues(&failure)[0], Clue::NotOnlyPrinting);
    assert_eq!(pattern(&failure), Some(Pattern::OffBy { amount: 2, is_high: true }));
}

#[test]
fn text_with_no_answer_in_it_gets_no_name_and_no_clue_that_it_contradicts() {
    let program =
        StandIn::new(problem("fire3"), |cases| format!("IMPOSSIBLE? {}", cases[0].area()));
    let failure = program.failure();
    assert_eq!(failure.diagnosis.mistakes, []);
    assert_eq!(clues(&failure), []);
}

#[test]
fn a_character_in_place_of_the_number_is_told() {
    let maze = problem("boj2206");
    let program = StandIn::new(maze, |cases| {
        let answer: i32 = right(maze, cases).trim().parse().unwrap();
        char::from_u32((answer as u16).into()).unwrap_or('?').to_string()
    });
    assert_eq!(clues(&program.failure()), [Clue::PrintsCharacters]);
}

#[test]
fn a_wrong_route_after_the_right_word_is_not_blamed_on_the_search() {
    let maze = problem("cses1193");
    let program = StandIn::new(maze, |cases| right(maze, cases).replacen("RD", "DR", 1));
    let failure = program.failure();
    let is_told = matches!(clues(&failure)[0], Clue::OnlyRouteWrong { is_length_right: true, .. });
    assert!(is_told && properties(&failure).is_empty(), "{:?}", clues(&failure));
}

#[test]
fn a_failure_on_one_case_is_not_blamed_on_the_case_before() {
    let fire = problem("fire2");
    let program = StandIn::new(fire, |cases| {
        let is_odd = |index: usize| cases[index].size().rows == 3 || index % 5 == 4;
        let answer = |index| wrong_where(fire, &cases[index..=index], |_| is_odd(index));
        (0..cases.len()).map(answer).collect::<String>()
    });
    let one_case = [read(fire, b"1\n1 3\n@\n.\n.\n")];
    let failure = program.test(&Settings { given: &one_case, ..no_time() }).failure.unwrap();
    assert_eq!((failure.trial.cases.len(), &failure.diagnosis.mistakes[..]), (1, &[][..]));
}

#[test]
fn a_program_that_needs_a_fire_is_told_so_beside_other_mistakes() {
    let fire = problem("fire3");
    let never_burns = &Mistake::NeverBurnsAsZero.solvers(&fire.model)[0];
    let names = |program: &(dyn Fn(&[Grid]) -> String + Sync)| {
        let is_odd = |cases: &[Grid]| cases[0].size().rows == 3;
        let output = |cases: &[Grid]| if is_odd(cases) { "777".to_owned() } else { program(cases) };
        StandIn::new(fire, output).failure().diagnosis.mistakes
    };
    let has_no_fire = |case: &Grid| count(fire, case, Cell::Hazard) == 0;
    assert_eq!(names(&|cases| wrong_where(fire, cases, has_no_fire)), [Mistake::NeedsAFire]);
    assert_eq!(names(&|cases| answers(fire, never_burns, cases)), []);
}

#[test]
fn a_pattern_that_the_reported_failure_does_not_fit_is_left_out() {
    let maze = problem("boj2178");
    let program = StandIn::new(maze, |cases| {
        let answer: usize = right(maze, cases).trim().parse().unwrap();
        (if cases[0].area() == 4 { answer - 2 } else { answer + 5 }).to_string()
    });
    let failure = program.failure();
    assert_eq!((failure.trial.cells(), pattern(&failure)), (4, None));
}
