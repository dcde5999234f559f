//! Reports on programs that were never run.

use std::time::Duration;

use gridescape_core::{Pos, Solver, Tie};
use gridescape_harness::checker::check;
use gridescape_harness::diagnose::{Clue, Diagnosis, Passing};
use gridescape_harness::mistakes::{Mistake, WrongSolver};
use gridescape_harness::program::{Ending, Limits, MEGABYTE, Run};
use gridescape_harness::shrinker::{GridChange, neighbours};
use gridescape_harness::stress::{self, Failure, Repeats};
use gridescape_harness::trial::{Trial, Verdict};
use gridescape_io::{Judge, Named};
use gridescape_render::{Commands, LimitOrigin, Report};
use gridescape_words::Words;

use crate::examples::{CUT_OFF, Example, HOSTILE};

/// What a [`Report`] borrows.
pub(crate) struct Tested {
    named: Named,
    result: stress::TestResult,
}

impl Tested {
    pub(crate) fn passed(example: &Example) -> Self {
        let problem = Box::leak(Box::new(example.problem.clone()));
        let named = Named {
            problem,
            name: problem.id.clone(),
            listing: None,
            file: None,
            is_bare_number: false,
        };
        let (tally, coverage) = Default::default();
        Self {
            named,
            result: stress::TestResult { tally, coverage, warnings: Vec::new(), failure: None },
        }
    }

    /// A program that prints `output` for the example.
    pub(crate) fn printing(example: &Example, output: &str) -> Self {
        let Example { problem, case } = example;
        let (mut input, mut expected) = (Vec::new(), Vec::new());
        // A grid without a start cannot be written, and its report then shows no input.
        let _ = problem.write_input(&mut input, [case]);
        problem.write_solution(&mut expected, &mut Solver::new(), 1, case).unwrap();
        let answer = Solver::new().answer(case, problem.rules());
        let run = Run {
            ending: Ending::Exited(0),
            stdout: output.into(),
            stderr: Vec::new(),
            time: Duration::ZERO,
            clock: Duration::ZERO,
            memory: 0,
            is_plain: true,
        };
        let trial = Trial {
            rejection: check(problem, [(case, &answer)], output.as_bytes()).err(),
            cases: vec![case.clone()],
            answers: vec![answer],
            input,
            reference_output: None,
            run,
            verdict: Verdict::WrongAnswer,
        };
        let mut tested = Self::passed(example);
        tested.result.failure = Some(Failure {
            trial,
            expected,
            given: None,
            first_cells: case.area(),
            repeats: Repeats { runs: 1, failed: 1, varies: false },
            machine_was_busy: false,
            diagnosis: Diagnosis::default(),
            finding: None,
            lead: Default::default(),
            edits: Default::default(),
            interruption: None,
        });
        tested
    }

    /// A program that believes in the rules that `change` makes.
    pub(crate) fn believing(example: &Example, output: &str, change: impl Fn(&mut Judge)) -> Self {
        let mut believed = example.problem.clone();
        change(&mut believed);
        let mut tested = Self::printing(example, output);
        let solver = WrongSolver::new(None, believed.rules(), Vec::new(), Vec::new());
        tested.diagnosis().wrong_solver = Some(solver);
        tested
    }

    /// A program that lets a tie win.
    pub(crate) fn tie() -> Self {
        let example = Example::built_in("fire3", CUT_OFF);
        let lets_a_tie_win = |believed: &mut Judge| believed.model.rules.hazard.tie = Tie::Wins;
        let mut tested = Self::believing(&example, "4\n", lets_a_tie_win);
        let changed = Pos::new(1, 4);
        let near = neighbours(&example.problem.model, &example.case).into_iter();
        let mut walled =
            near.filter(|it| matches!(it.change, GridChange::Cell { at, .. } if at == changed));
        let neighbour = walled.next().unwrap();
        let diagnosis = tested.diagnosis();
        diagnosis.mistakes = vec![Mistake::TieAllowed];
        diagnosis.clues = vec![Clue::NeverSaysNoWay { no_way: "IMPOSSIBLE".to_owned(), grids: 61 }];
        diagnosis.passing = Some(Passing { case: neighbour.case, change: neighbour.change });
        tested
    }

    pub(crate) fn diagnosis(&mut self) -> &mut Diagnosis {
        &mut self.result.failure.as_mut().unwrap().diagnosis
    }

    pub(crate) fn report(&self) -> Report<'_> {
        let retest = format!("gridescape stress main.cpp --judge {}", self.named);
        Report {
            words: Words::English,
            solution: "main.cpp".to_owned(),
            named: &self.named,
            seed: 1,
            result: &self.result,
            seconds: 1.0,
            limits: Limits {
                time: Duration::from_secs(1),
                memory: 256 * MEGABYTE,
                output: MEGABYTE,
            },
            time_limit_origin: LimitOrigin::Stated,
            memory_limit_origin: LimitOrigin::Stated,
            is_function: false,
            has_reference: false,
            given: Vec::new(),
            is_retest: false,
            stderr: "",
            printed: b"",
            caller: None,
            source_notes: &[],
            site_warnings: &[],
            folder: None,
            commands: Commands { retest: Some(retest), ..Commands::default() },
        }
    }
}

/// Markup, and a code for the terminal, wherever a user's text can be.
pub(crate) fn hostile<T>(show: impl Fn(&Report) -> T) -> T {
    let text = format!("{HOSTILE}\x1b[2J");
    let mut tested = Tested::printing(&Example::hostile(), &text);
    tested.diagnosis().clues = vec![Clue::AlwaysAnswers { answer: text.clone(), grids: 9 }];
    show(&Report {
        solution: text.clone(),
        stderr: &text,
        folder: Some(text.clone()),
        commands: Commands { retest: Some(text.clone()), ..Commands::default() },
        ..tested.report()
    })
}

#[test]
fn a_page_has_all_the_parts_of_its_report() {
    let page = Tested::tie().report().to_page();
    for part in [
        "main.cpp: Wrong answer",
        "expected IMPOSSIBLE, got 4",
        "<code>tie-allowed</code>",
        "though 61 grids need it",
        "#J..<mark>#</mark>F#",
        "--judge fire3",
        "It enters row 2, column 4 at minute 2, but the fire gets there in the same minute",
    ] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn text_stays_text_in_a_report() {
    let page = hostile(|report| report.to_page());
    assert!(page.contains("&lt;img") && !page.contains("<img") && !page.contains('\x1b'));
    let text = hostile(|report| report.to_terminal());
    assert!(text.contains("␛[2J") && !text.contains("\x1b[2J"));
}

#[test]
fn the_wrong_entry_of_a_table_is_marked() {
    let example = Example::built_in("boj14940", "2 3\n2 1 1\n1 0 1\n");
    let page = Tested::printing(&example, "0 1 2 \n1 -1 3 \n").report().to_page();
    assert!(page.contains("0 1 2\n1 <mark>-1 </mark>3\n"));
}

#[test]
fn long_output_is_clipped() {
    let example = Example::built_in("fire3", CUT_OFF);
    let page_of = |output: &str| Tested::printing(&example, output).report().to_page();
    let page = page_of(&format!("{}\n", "7".repeat(1000)).repeat(1000));
    assert!(page.len() < page_of("7").len() + 30_000 && page.contains("and 940 more lines"));
}
