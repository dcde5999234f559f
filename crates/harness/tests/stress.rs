//! Search, shrinking and naming, on stand-ins for programs that run inside this process.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use gridescape_core::{Cell, Grid, Pos, Solver};
use gridescape_harness::Result;
use gridescape_harness::catalogue::{Mistake, Variant, variants};
use gridescape_harness::run::{Ending, Limits, MEGABYTE, Run};
use gridescape_harness::shrink::cells;
use gridescape_harness::stress::{Failure, Report, Settings, Solution, Verdict, stress};
use gridescape_io::{AnswerForm, Judge, Reader};

/// Turns cases into output, and into the time that this is said to take.
struct StandIn<F>(&'static Judge, F);

impl<F: Fn(&[Grid]) -> (String, Duration) + Sync> Solution for StandIn<F> {
    fn run_unless(&self, input: &[u8], limits: Limits, _: &AtomicBool) -> Result<Run> {
        let cases: Vec<Grid> = Reader::new(input, self.0).map(|grid| grid.unwrap()).collect();
        assert!(cases.len() <= self.0.max_cases.unwrap_or(usize::MAX));
        assert!(cases.iter().all(|grid| grid.rows().max(grid.cols()) <= self.0.max_side));
        let (output, time) = self.1(&cases);
        let ending = if time > limits.time { Ending::TimeLimit } else { Ending::Exited(0) };
        Ok(Run { ending, stdout: output.into_bytes(), stderr: Vec::new(), time, memory: 0 })
    }
}

fn judge(id: &str) -> &'static Judge {
    Judge::find(id).unwrap()
}

fn settings(judge: &'static Judge, seconds: f64) -> Settings {
    let limits = Limits { time: Duration::from_secs(3), memory: 256 * MEGABYTE };
    Settings { judge, seed: 5, time: Duration::from_secs_f64(seconds), limits, from: Vec::new() }
}

fn timed(settings: &Settings, program: impl Fn(&[Grid]) -> (String, Duration) + Sync) -> Report {
    stress(&StandIn(settings.judge, program), settings, &|_| ()).unwrap()
}

fn failure_of(judge: &'static Judge, program: impl Fn(&[Grid]) -> String + Sync) -> Failure {
    let report = timed(&settings(judge, 60.0), |cases| (program(cases), Duration::ZERO));
    report.failure.expect("the program is wrong")
}

fn right(judge: &Judge, cases: &[Grid]) -> String {
    let (mut output, mut solver) = (Vec::new(), Solver::new());
    cases.iter().for_each(|grid| judge.write_answer(&mut output, &mut solver, grid).unwrap());
    String::from_utf8(output).unwrap()
}

fn answers(judge: &Judge, variant: Variant, cases: &[Grid]) -> String {
    let word = |minutes: Option<u32>| minutes.map_or(judge.no_way_out.into(), |m| m.to_string());
    cases.iter().map(|grid| word(variant.solve(grid, judge.family)) + "\n").collect()
}

/// Right, but for an answer of 777 on the grids of which `is_odd` holds.
fn wrong_where(id: &str, is_odd: impl Fn(&Grid) -> bool + Sync) -> Failure {
    let answer = |grid: &Grid| {
        if is_odd(grid) { "777\n".into() } else { right(judge(id), std::slice::from_ref(grid)) }
    };
    failure_of(judge(id), |cases| cases.iter().map(answer).collect())
}

#[test]
fn each_wrong_solver_gets_its_own_name_and_a_small_grid() {
    // One judge for each set of rules that is answered in minutes.
    for judge in ["uva11624", "hrbust1613", "slikar", "abc184e", "lc3552"].map(judge) {
        assert_eq!(judge.answer_form, AnswerForm::Minutes);
        let mut variants = variants(judge.family);
        if std::env::var_os("ALL_VARIANTS").is_none() {
            let mut seen = Vec::new();
            variants.retain(|v| {
                seen.push(v.mistake());
                v.mistake().is_none() || !seen[..seen.len() - 1].contains(&v.mistake())
            });
        }
        for variant in variants {
            let failure = failure_of(judge, |cases| answers(judge, variant, cases));
            assert_eq!(failure.mistakes, Vec::from_iter(variant.mistake()), "{judge} {variant:?}");
            assert!(cells(&failure.cases) <= 25, "{judge} {variant:?} {:?}", failure.cases);
        }
    }
}

#[test]
fn two_mistakes_are_both_named() {
    let (fire, both) = (judge("uva11624"), [Mistake::OneFire, Mistake::TieAllowed]);
    let [first, second] = both.map(|mistake| mistake.variants(fire.family)[0]);
    let failure = failure_of(fire, |cases| answers(fire, first.with(&second).unwrap(), cases));
    assert_eq!(failure.mistakes, both);
}

#[test]
fn a_known_mistake_with_an_unknown_one_gets_no_name() {
    let fire = judge("uva11624");
    let tie = Mistake::TieAllowed.variants(fire.family)[0];
    let failure = failure_of(fire, |cases| answers(fire, tie, cases).replace("4\n", "5\n"));
    assert_eq!(failure.mistakes, []);
}

#[test]
fn faults_of_printing_are_told_apart() {
    type Edit = fn(String) -> String;
    let programs: [(&str, Edit, &[Mistake]); 11] = [
        (
            "fire2",
            |out| out.lines().map(|line| format!("Case #1:{line}\n")).collect(),
            &[Mistake::ExtraOutput],
        ),
        ("slikar", |out| format!("17\n{out}"), &[Mistake::ExtraOutput]),
        ("cses1194", |out| out + "took 0 ms\n", &[Mistake::ExtraOutput]),
        ("slikar", |out| format!("1 2 3 4 5 6 7 8 9 KAKTUS {}", out.len()), &[]),
        ("slikar", |out| out.replace("KAKTUS\n", "") + "KAKTUS\n", &[]),
        ("fire2", |out| out.replace('\n', ""), &[Mistake::MissingLineBreak]),
        ("fire2", |out| out.lines().take(1).collect(), &[Mistake::StopsEarly]),
        ("hrbust1613", |out| out.replace("IMPOSSIBLE", "-1"), &[Mistake::WrongWord]),
        ("cses1193", |out| out.replace("YES", "Yes").replace("NO", "No"), &[Mistake::WrongWord]),
        (
            "cses1193",
            |out| out.replace('U', "u").replace('D', "U").replace('u', "D"),
            &[Mistake::RouteLetters],
        ),
        ("cses1193", |out| out.replace('U', "D"), &[]),
    ];
    for (index, (id, edit, mistakes)) in programs.into_iter().enumerate() {
        let failure = failure_of(judge(id), |cases| edit(right(judge(id), cases)));
        assert_eq!(failure.mistakes, mistakes, "program {index}");
    }
}

#[test]
fn state_that_is_left_over_needs_two_cases() {
    let fire = judge("fire2");
    let failure = failure_of(fire, |cases| {
        let after_fire = |case: usize| case > 0 && cases[case - 1].hazards().count() > 1;
        let answer =
            |case| if after_fire(case) { "0\n".into() } else { right(fire, &cases[case..=case]) };
        (0..cases.len()).map(answer).collect()
    });
    assert_eq!((failure.mistakes, cells(&failure.cases)), (vec![Mistake::StaleState], 4));
}

#[test]
fn size_and_shape_are_blamed_only_when_they_are_the_cause() {
    let wide = wrong_where("hrbust1613", |grid| grid.cols() == 100);
    assert_eq!((wide.mistakes, cells(&wide.cases)), (vec![Mistake::LargeInput], 100));
    let oblong = wrong_where("slikar", |grid| grid.start().col >= grid.rows());
    assert_eq!(oblong.mistakes, [Mistake::RowsColumnsSwapped]);

    assert_eq!(wrong_where("slikar", |grid| grid.rows() == 1).mistakes, []);
    assert_eq!(wrong_where("slikar", |grid| grid.cols() > 6).mistakes, []);
    assert_eq!(wrong_where("hrbust1613", |grid| grid.cols() == 37).mistakes, []);
    let rare = |grid: &Grid| grid.get(Pos::new(1, 4)) == Some(Cell::Hazard);
    assert_eq!(wrong_where("slikar", rare).mistakes, []);
}

#[test]
fn a_right_program_passes_and_meets_the_extremes_however_short_the_search() {
    for judge in Judge::all() {
        let report = timed(&settings(judge, 0.001), |cases| (right(judge, cases), Duration::ZERO));
        let (tally, side) = (report.tally, judge.max_side);
        assert!(report.failure.is_none(), "{judge}");
        assert_eq!(tally.largest, (side, side));
        assert!(tally.most_minutes as usize > side * side / 3, "{judge} {tally:?}");
        let has_marks = judge.family.has_hazards() || judge.family.portal_letters() > 0;
        assert_eq!(tally.most_marks > side * side / 3, has_marks, "{judge} {tally:?}");
        assert!(!judge.family.has_hazards() || tally.most_marks * 10 > side * side * 9, "{judge}");
    }
}

#[test]
fn a_time_limit_counts_only_on_a_judges_input_and_only_if_it_repeats() {
    let maze = judge("hrbust1613");
    let tiny = Reader::new(&b"1\n1 2\nZW\n"[..], maze).next().unwrap().unwrap();
    let settings = Settings { from: vec![tiny; 5000], ..settings(maze, 0.3) };
    let per_case = |milliseconds| {
        timed(&settings, |cases| {
            (right(maze, cases), Duration::from_millis(milliseconds) * cases.len() as u32)
        })
    };
    let slow = per_case(29);
    assert!(slow.failure.is_none() && slow.tally.grids() > 5000);
    let too_slow = per_case(50).failure.unwrap();
    assert_eq!((too_slow.verdict, too_slow.mistakes), (Verdict::TimeLimit, vec![]));
    assert!((61..=100).contains(&too_slow.cases.len()));

    let hiccup = Mutex::new(Some(Duration::from_secs(9)));
    let report = timed(&Settings { from: Vec::new(), ..settings.clone() }, |cases| {
        let is_large = cases[0].area() == 10_000;
        (right(maze, cases), hiccup.lock().unwrap().take_if(|_| is_large).unwrap_or_default())
    });
    assert!(report.failure.is_none() && hiccup.lock().unwrap().is_none());
}

#[test]
fn a_quadratic_program_is_shrunk_in_a_few_slow_runs() {
    let (avenue, slow_runs) = (judge("abc184e"), AtomicUsize::new(0));
    let (start, goal) = (Pos::new(0, 0), Pos::new(999, 999));
    let cell_at = |at| if at == start || at == goal { Cell::Floor } else { Cell::Portal(0) };
    let from = vec![Grid::from_fn(1000, 1000, start, Some(goal), cell_at).unwrap()];
    let report = timed(&Settings { from, ..settings(avenue, 60.0) }, |cases| {
        let time = Duration::from_nanos(cases[0].portals().count().pow(2) as u64) * 2;
        // As the clock would, allow only a few of the runs that take seconds.
        let is_allowed = time.as_secs() > 3 && slow_runs.fetch_add(1, Relaxed) < 4;
        (right(avenue, cases), if is_allowed { time } else { Duration::ZERO })
    });
    assert!(cells(&report.failure.unwrap().cases) <= 250 * 250);
}

#[test]
fn an_endless_loop_is_shrunk() {
    let flood = judge("slikar");
    let report = timed(&settings(flood, 60.0), |cases| {
        let output = right(flood, cases);
        let time = if output == "KAKTUS\n" { Duration::MAX } else { Duration::ZERO };
        (output, time)
    });
    let failure = report.failure.unwrap();
    assert!(failure.verdict == Verdict::TimeLimit && cells(&failure.cases) <= 4);
}

#[test]
fn a_program_that_varies_is_said_to_and_gets_no_name() {
    let (flood, runs) = (judge("slikar"), AtomicUsize::new(0));
    let failure = failure_of(flood, |cases| {
        right(flood, cases) + if runs.fetch_add(1, Relaxed) % 3 == 0 { "debug" } else { "" }
    });
    assert!(failure.repeats.varies && !failure.repeats.always_fails());
    assert!(failure.mistakes.is_empty() && failure.run.stdout.ends_with(b"debug"));
}
