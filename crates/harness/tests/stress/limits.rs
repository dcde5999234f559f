//! When a time limit counts, and how its input is shrunk.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use gridescape_core::{Cell, Grid, Solver};
use gridescape_harness::diagnose::SizeAdvice;
use gridescape_harness::mistakes::Mistake;
use gridescape_harness::stress::{PassWarning, Settings, StressTest, TestPlan};
use gridescape_harness::trial::Verdict;
use gridescape_io::Judge;
use gridescape_source::Language;
use gridescape_source::hints::SlowReader;

use crate::stand_in::{LIMITS, SEED, StandIn, count, no_time, problem, read, right, settings};

fn advice(program: &StandIn) -> (Vec<Mistake>, Option<SizeAdvice>) {
    let diagnosis = program.failure().diagnosis;
    (diagnosis.mistakes, diagnosis.advice)
}

/// The time of a program that takes this long on the largest grid of `boj1600`, and less in step.
fn linear(seconds: f64) -> impl Fn(&[Grid]) -> Duration {
    move |cases| Duration::from_secs_f64(seconds * cases[0].area() as f64 / 40_000.0)
}

/// The number of moves in the answer of `cses1193` or `fire3`.
fn moves(problem: &Judge, case: &Grid) -> u64 {
    Solver::new().answer(case, problem.rules()).number().unwrap_or(0).into()
}

#[test]
fn a_time_limit_counts_only_on_an_input_that_a_judge_might_use() {
    let maze = problem("hrbust1613");
    let given = [vec![read(maze, b"1\n1 2\nZW\n").remove(0); 5000]];
    let settings = Settings { given: &given, ..settings() };
    let per_case = |milliseconds| {
        StandIn::taking(maze, move |cases| Duration::from_millis(milliseconds) * cases.len() as u32)
            .test(&settings)
    };
    let slow = per_case(29);
    assert!(slow.failure.is_none() && slow.tally.grids() > 5000);
    assert_eq!(slow.tally.unrepeated, 0);
    let too_slow = per_case(50).failure.unwrap();
    assert_eq!(too_slow.trial.verdict, Verdict::TimeLimit);
    assert!((61..=100).contains(&too_slow.trial.cases.len()));
    assert!(too_slow.diagnosis.mistakes.is_empty() && !too_slow.machine_was_busy);
}

#[test]
fn a_time_limit_counts_only_if_it_repeats() {
    let maze = problem("hrbust1613");
    let hiccup = Mutex::new(Some(Duration::from_secs(9)));
    let program = StandIn::taking(maze, |cases| {
        hiccup.lock().unwrap().take_if(|_| cases[0].area() == 10_000).unwrap_or_default()
    });
    let report = program.test(&no_time());
    assert!(report.failure.is_none());
    assert_eq!(report.tally.unrepeated, 1);
}

#[test]
fn a_program_that_starts_slowly_but_in_time_passes() {
    let report = StandIn::taking(problem("slikar"), |_| Duration::from_secs(2)).test(&no_time());
    assert!(report.failure.is_none() && report.tally.unrepeated == 0);
}

#[test]
fn a_time_limit_is_marked_if_the_program_had_to_wait_for_a_processor() {
    let hanging = StandIn::taking(problem("slikar"), |_| Duration::MAX);
    assert!(StandIn { is_under_load: true, ..hanging }.failure().machine_was_busy);
}

#[test]
fn a_quadratic_program_is_shrunk_in_a_few_slow_runs() {
    let avenue = problem("abc184e");
    let line = "a".repeat(1000) + "\n";
    let input = format!("1000 1000\nS{}{}{}G\n", &line[1..], line.repeat(998), &line[..999]);
    let given = [read(avenue, input.as_bytes())];
    let slow_runs = AtomicUsize::new(0);
    let program = StandIn::taking(avenue, |cases| {
        let time =
            Duration::from_nanos(count(avenue, &cases[0], Cell::Portal(0)).pow(2) as u64) * 2;
        // As the clock would, allow only a few of the runs that take seconds.
        let is_allowed = time.as_secs() > 3 && slow_runs.fetch_add(1, Relaxed) < 4;
        if is_allowed { time } else { Duration::ZERO }
    });
    let failure = program.test(&Settings { given: &given, ..no_time() }).failure.unwrap();
    assert!(failure.trial.cells() <= 250 * 250);
}

#[test]
fn in_a_browser_only_a_method_that_is_far_too_slow_counts() {
    let horse = problem("boj1600");
    let slow = || StandIn::taking(horse, linear(30.0));
    assert!(slow().test(&settings()).failure.is_some());
    let excused = StandIn { is_in_a_browser: true, ..slow() }.test(&settings());
    assert!(excused.failure.is_none());
    assert!(excused.warnings.iter().any(|it| matches!(it, PassWarning::Unjudged { .. })));

    let quadratic = |cases: &[Grid]| Duration::from_nanos(20 * cases[0].area().pow(2) as u64);
    let steep = StandIn { is_in_a_browser: true, ..StandIn::taking(horse, quadratic) };
    assert_eq!(steep.failure().trial.verdict, Verdict::TimeLimit);
}

#[test]
fn an_endless_loop_is_shrunk() {
    let flood = problem("slikar");
    let hangs = |cases: &[Grid]| right(flood, cases) == "KAKTUS\n";
    let program =
        StandIn::taking(flood, |cases| if hangs(cases) { Duration::MAX } else { Duration::ZERO });
    let trial = program.failure().trial;
    assert!(trial.verdict == Verdict::TimeLimit && trial.cells() <= 6, "{:?}", trial.cases);
}

#[test]
fn a_search_for_each_wall_is_not_blamed_on_the_route() {
    let maze = problem("boj2206");
    let program = StandIn::taking(maze, |cases| {
        let work = count(maze, &cases[0], Cell::Wall) * cases[0].area();
        Duration::from_nanos(100 * work as u64)
    });
    assert_eq!(advice(&program), (vec![], Some(SizeAdvice::OneSearchForAllWalls)));
}

#[test]
fn a_cost_that_explodes_with_each_side_is_named() {
    let maze = problem("boj2178");
    let program = StandIn::taking(maze, |cases| {
        let routes = 1.8_f64.powi(count(maze, &cases[0], Cell::Floor) as i32);
        Duration::from_secs_f64((routes / 2e7).min(1e6))
    });
    assert_eq!(program.failure().diagnosis.mistakes, [Mistake::MarksTooLate]);
}

#[test]
fn a_search_for_each_fire_is_named_though_one_fire_is_too_slow_already() {
    let fire = problem("fire3");
    let program = StandIn::taking(fire, |cases| {
        let searches = 1 + count(fire, &cases[0], Cell::Hazard);
        Duration::from_micros((4 * searches * cases[0].area()) as u64)
    });
    let row = ".".repeat(1000) + "\n";
    let input = format!("1000 1000\nJF{}{}", &row[2..], row.repeat(999));
    let given = [read(fire, input.as_bytes())];
    let failure = program.test(&Settings { given: &given, ..no_time() }).failure.unwrap();
    assert_eq!(failure.diagnosis.mistakes, [Mistake::SearchPerSource]);
}

#[test]
fn a_linear_program_passes_with_a_warning_within_twice_the_limit() {
    let report = StandIn::taking(problem("boj1600"), linear(5.5)).test(&settings());
    assert!(report.failure.is_none() && report.tally.unrepeated == 0);
    let time = Duration::from_millis(5500);
    assert_eq!(
        report.warnings,
        [PassWarning::Slow { time, limit: LIMITS.time, may_use_pypy: false }]
    );
}

#[test]
fn a_quadratic_program_is_not_forgiven_as_much() {
    let time = |cases: &[Grid]| linear(5.5)(cases).mul_f64(cases[0].area() as f64 / 40_000.0);
    let program = StandIn::taking(problem("boj1600"), time);
    assert_eq!(advice(&program), (vec![], Some(SizeAdvice::VisitOnce)));
}

/// Linear, but only where there is something to search.
fn slow_search(cases: &[Grid]) -> Duration {
    Duration::from_micros(250) * count(problem("boj1600"), &cases[0], Cell::Floor) as u32
}

#[test]
fn a_slower_linear_program_is_told_that_its_method_is_right() {
    let program = StandIn::taking(problem("boj1600"), slow_search).written_as(Language::Python, "");
    assert_eq!(advice(&program), (vec![], Some(SizeAdvice::MethodIsRight { may_use_pypy: true })));
}

#[test]
fn pypy_decides_where_it_is_installed() {
    let monkey = problem("boj1600");
    let mut program = StandIn::taking(monkey, slow_search).written_as(Language::Python, "");
    program.pypy = Some((monkey, |cases| slow_search(cases) / 10));
    let report = program.test(&settings());
    assert!(report.failure.is_none());
    assert_eq!(report.warnings, [PassWarning::NeedsPypy { limit: LIMITS.time }]);

    program.pypy = Some((monkey, slow_search));
    assert_eq!(advice(&program).1, Some(SizeAdvice::MethodIsRight { may_use_pypy: false }));
}

#[test]
fn slow_reading_is_pointed_at_only_if_the_source_has_it() {
    let reading =
        |text| StandIn::taking(problem("boj1600"), linear(10.0)).written_as(Language::Go, text);
    let told = SizeAdvice::SlowReading { line: 2, reader: SlowReader::GoScan };
    assert_eq!(advice(&reading("var x int\nfmt.Scan(&x)")).1, Some(told));
    assert_eq!(advice(&reading("fmt.Fscan(in, &x)")).1, Some(SizeAdvice::TimeIsOutsideTheSearch));
}

#[test]
fn one_full_size_run_is_enough_once_smaller_grids_show_the_growth() {
    let full_size_runs = AtomicUsize::new(0);
    let program = StandIn::taking(problem("boj1600"), |cases| {
        let cells = cases[0].area() as u64;
        full_size_runs.fetch_add(usize::from(cells > 30_000), Relaxed);
        Duration::from_nanos(20 * cells * cells)
    });
    let (plan, mut settings) = (TestPlan::new(program.problem, SEED), settings());
    settings.limits.time = Duration::from_secs(5);
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let failure = one_core.install(|| StressTest::new(&program, &plan, &settings, &|_| ()).find());
    assert_eq!(failure.unwrap().unwrap().trial.verdict, Verdict::TimeLimit);
    assert_eq!(full_size_runs.load(Relaxed), 1);
}

#[test]
fn a_copied_route_is_told_from_a_pass_for_each_move_under_any_load() {
    let maze = problem("cses1193");
    for is_under_load in [false, true] {
        let copying =
            StandIn::taking(maze, |cases| Duration::from_nanos(moves(maze, &cases[0]).pow(2)))
                .written_as(Language::Java, "String route;\nroute += letter;");
        let wanted = (vec![Mistake::RouteCopied], Some(SizeAdvice::StringGrows { line: 2 }));
        assert_eq!(advice(&StandIn { is_under_load, ..copying }), wanted);

        let rescanning = StandIn::taking(maze, |cases| {
            Duration::from_nanos(moves(maze, &cases[0]) * cases[0].area() as u64 / 2)
        });
        let wanted = (vec![], Some(SizeAdvice::NoPassForEachMove));
        assert_eq!(advice(&StandIn { is_under_load, ..rescanning }), wanted);
    }
}

#[test]
fn a_recursion_gets_one_case_and_no_advice_about_a_queue_that_it_lacks() {
    let text = "def walk(r):\n    walk(r + 1)\n";
    let (function, line) = ("walk".to_owned(), 2);
    let every_path =
        |case: &Grid| Duration::from_secs_f64((1.3_f64.powi(case.area() as i32) / 1e6).min(1e6));
    let program = StandIn::taking(problem("lc1293"), |cases| cases.iter().map(every_path).sum());
    let failure = program.written_as(Language::Python, text).failure();
    assert_eq!((failure.trial.cases.len(), failure.diagnosis.mistakes), (1, vec![]));
    let wanted = SizeAdvice::TriesEveryPath { function: function.clone(), line };
    assert_eq!(failure.diagnosis.advice, Some(wanted));

    // It is quick in every plain room, since it needs many walls to break.
    let has_dead_ends = |case: &Grid| case.numbers[0] > 5 && case.area() > 30;
    let in_dead_ends = StandIn::taking(problem("lc1293"), |cases| {
        if cases.iter().any(has_dead_ends) { Duration::MAX } else { Duration::ZERO }
    });
    let wanted = SizeAdvice::TriesEveryPath { function: function.clone(), line };
    assert_eq!(advice(&in_dead_ends.written_as(Language::Python, text)).1, Some(wanted));

    let endless =
        StandIn::taking(problem("lc994"), |_| Duration::MAX).written_as(Language::Python, text);
    assert_eq!(advice(&endless).1, Some(SizeAdvice::EndlessRecursion { function, line }));
}

#[test]
fn the_room_for_output_follows_the_grid_and_not_the_length_of_its_input() {
    let knight = problem("luogu1443");
    let room_and_answer = |input: &[u8]| {
        let cases = read(knight, input);
        (LIMITS.for_input(input, &cases).output, right(knight, &cases).len() as u64)
    };
    let (small_room, _) = room_and_answer(b"3 3 1 1\n");
    let (large_room, large_answer) = room_and_answer(b"400 400 1 1\n");
    assert!(small_room < large_answer && 2 * large_answer < large_room);
    assert!(large_room < LIMITS.output);
}
