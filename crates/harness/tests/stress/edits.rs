//! The search for edits, on a program whose behaviour is looked up by its text.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridescape_core::Grid;
use gridescape_harness::edits::{EditOutcome, FixEvidence, stress_and_mend};
use gridescape_harness::program::{
    EditJob, EditedPrograms, Error, JobEnding, JobResult, JobResults, Limits, Result, Run, Solution,
};
use gridescape_harness::stress::{Failure, TestPlan, TestResult};
use gridescape_harness::trial::Verdict;
use gridescape_source::edits::Edit;
use gridescape_source::{Language, Source};

use crate::stand_in::{LIMITS, SEED, StandIn, problem, right, settings};

const JUDGE: &str = "slikar";
const TEXT: &str = "a = 5\nprint(a < 3)\nprint(a > 7)\n";
const LARGE: usize = 1000;

/// Whether the program with this text is right on a grid. `None` stands for Ctrl-C.
type Behaviour = fn(&str, &Grid) -> Option<bool>;

struct Editable {
    source: Source,
    behaviour: Behaviour,
}

impl Editable {
    fn with(&self, bytes: &[u8]) -> Self {
        Self { source: Source::new("sol.py", self.source.language, bytes), ..*self }
    }
}

impl Solution for Editable {
    fn run_unless(&self, input: &[u8], limits: Limits, cancel: &AtomicBool) -> Result<Run> {
        let program = |cases: &[Grid]| match (self.behaviour)(&self.source.text, &cases[0]) {
            Some(true) => right(problem(JUDGE), cases),
            Some(false) => "99999".to_owned(),
            None => String::new(),
        };
        let run = StandIn::new(problem(JUDGE), program).run_unless(input, limits, cancel)?;
        let is_stopped = run.stdout.is_empty() && input.len() > LARGE;
        if is_stopped { Err(Error::Interrupted(2)) } else { Ok(run) }
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn with_bytes(&self, bytes: &[u8]) -> Result<Option<Box<dyn Solution>>> {
        Ok(Some(Box::new(self.with(bytes))))
    }

    fn with_edits<'a>(
        &'a self,
        source: &'a [u8],
        edits: &'a [Edit],
    ) -> Result<Option<Box<dyn EditedPrograms + 'a>>> {
        let edited = edits.iter().map(|edit| self.with(&edit.apply(source))).collect();
        Ok(Some(Box::new(Versions { plain: self.with(source), edited })))
    }
}

struct Versions {
    plain: Editable,
    edited: Vec<Editable>,
}

impl EditedPrograms for Versions {
    fn has(&self, _: usize) -> bool {
        true
    }

    fn run(&self, jobs: &[EditJob]) -> Result<JobResults> {
        let result = |job: &EditJob| {
            let version = job.edit.map_or(&self.plain, |edit| &self.edited[edit]);
            let run = version.run_unless(job.input, LIMITS, &AtomicBool::new(false))?;
            Ok(JobResult { ending: JobEnding::Finished, steps: 1, output: run.stdout })
        };
        Ok(JobResults {
            results: jobs.iter().map(result).collect::<Result<_>>()?,
            time: Duration::ZERO,
        })
    }
}

/// The failure, and the number of edits each time that it was shown.
fn test(language: Language, wants_edits: bool, behaviour: Behaviour) -> (Failure, Vec<usize>) {
    let program = Editable { source: Source::new("sol.py", language, TEXT), behaviour };
    let mut shown = Vec::new();
    let mut show = |result: &TestResult| {
        let fix = result.failure.as_ref().unwrap().edits.fix();
        shown.push(fix.map_or(0, |fix| fix.edits.len()));
    };
    let plan = TestPlan::new(problem(JUDGE), SEED);
    let result = stress_and_mend(&program, &plan, &settings(), wants_edits, &|_| (), &mut show);
    (result.unwrap().failure.unwrap(), shown)
}

fn new_lines(failure: &Failure) -> Vec<String> {
    failure.edits.fix().unwrap().edits.iter().map(|edit| edit.after()).collect()
}

#[test]
fn the_grid_comes_first_and_then_the_usual_edit_of_those_that_work() {
    let (failure, shown) = test(Language::Python, true, |text, _| {
        Some(text.contains("a <= 3") || text.contains("a != 3"))
    });
    assert_eq!(new_lines(&failure), ["print(a <= 3)"]);
    assert!(failure.edits.fix().unwrap().is_mended());
    assert_eq!(shown, [0, 1]);
}

#[test]
fn it_goes_on_from_an_edit_that_mends_one_bug_of_two() {
    let (failure, _) = test(Language::Python, true, |text, case| {
        Some(text.contains(if case.area().is_multiple_of(3) { "a >= 7" } else { "a <= 3" }))
    });
    let mut lines = new_lines(&failure);
    lines.sort();
    assert_eq!(lines, ["print(a <= 3)", "print(a >= 7)"]);
    assert!(failure.edits.fix().unwrap().is_mended());
}

#[test]
fn an_edit_that_a_later_one_makes_needless_is_dropped() {
    // The first edit of line 3 is progress only after that of line 2.
    let (failure, _) = test(Language::Python, true, |text, case| {
        Some(
            text.contains("a >= 8")
                || text.contains("a <= 3") && text.contains("a >= 7") && case.area() % 5 != 1
                || text.contains("a <= 3") && case.area().is_multiple_of(2),
        )
    });
    assert_eq!(new_lines(&failure), ["print(a >= 7)", "print(a >= 8)"]);
    assert!(failure.edits.fix().unwrap().is_mended());
}

#[test]
fn an_edit_that_fails_a_large_grid_is_not_said_to_work() {
    let (failure, _) = test(Language::Python, true, |text, case| {
        Some(text.contains("a <= 3") && case.area() < LARGE)
    });
    let evidence = failure.edits.fix().unwrap().evidence;
    assert!(matches!(evidence, FixEvidence::SmallGridsOnly { verdict: Verdict::WrongAnswer, .. }));
}

#[test]
fn a_stop_during_the_full_run_keeps_the_edit() {
    let (failure, _) = test(Language::Python, true, |text, case| {
        Some(text.contains("a <= 3")).filter(|&is_edited| !is_edited || case.area() < LARGE)
    });
    assert_eq!(failure.interruption, Some(2));
    assert!(matches!(failure.edits.fix().unwrap().evidence, FixEvidence::SmallGrids { .. }));
}

#[test]
fn the_outcome_says_why_there_is_no_edit() {
    let outcome = |language, wants_edits| test(language, wants_edits, |_, _| Some(false)).0.edits;
    assert!(matches!(outcome(Language::Python, true), EditOutcome::NoneFound));
    assert!(matches!(outcome(Language::Python, false), EditOutcome::NotSearched));
    assert!(matches!(outcome(Language::Go, true), EditOutcome::OtherLanguage));
}
