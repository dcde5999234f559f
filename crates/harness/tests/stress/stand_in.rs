//! A solution that is a closure, and that only says how long it has taken.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use gridescape_core::{Cell, Grid, Solver};
use gridescape_harness::program::{Ending, Limits, MEGABYTE, PyPy, Result, Run};
use gridescape_harness::stress::{Effort, Failure, Settings, TestPlan, TestResult, stress};
use gridescape_harness::trial::Solution;
use gridescape_io::{Judge, Reader};
use gridescape_source::{Language, Source};

pub(crate) const SEED: u64 = 5;
pub(crate) const LIMITS: Limits =
    Limits { time: Duration::from_secs(3), memory: 256 * MEGABYTE, output: 64 * MEGABYTE };

/// What a stand-in does with one input.
#[derive(Default)]
pub(crate) struct Reply {
    pub(crate) output: String,
    pub(crate) time: Duration,
    pub(crate) status: i32,
}

impl From<String> for Reply {
    fn from(output: String) -> Self {
        Self { output, ..Self::default() }
    }
}

type Program<'a> = Box<dyn Fn(&[Grid]) -> Reply + Sync + 'a>;
type Timing = fn(&[Grid]) -> Duration;

pub(crate) struct StandIn<'a> {
    pub(crate) problem: &'a Judge,
    pub(crate) plain: Program<'a>,
    /// What it does in a quick run, if it has those.
    pub(crate) quick: Option<Program<'a>>,
    pub(crate) is_function: bool,
    pub(crate) source: Option<Source>,
    /// Its time under PyPy, if that is installed.
    pub(crate) pypy: Option<(&'static Judge, Timing)>,
    /// Whether each run waits long for a processor, and is charged a little for that.
    pub(crate) is_under_load: bool,
    pub(crate) is_in_a_browser: bool,
}

impl<'a> StandIn<'a> {
    pub(crate) fn new<R: Into<Reply>>(
        problem: &'a Judge,
        program: impl Fn(&[Grid]) -> R + Sync + 'a,
    ) -> Self {
        let plain = Box::new(move |cases: &[Grid]| program(cases).into());
        let is_function = problem.function().is_some();
        Self {
            problem,
            plain,
            quick: None,
            is_function,
            source: None,
            pypy: None,
            is_under_load: false,
            is_in_a_browser: false,
        }
    }

    /// A right program that takes this `time`.
    pub(crate) fn taking(
        problem: &'a Judge,
        time: impl Fn(&[Grid]) -> Duration + Sync + 'a,
    ) -> Self {
        Self::new(problem, move |cases| Reply {
            output: right(problem, cases),
            time: time(cases),
            status: 0,
        })
    }

    pub(crate) fn written_as(self, language: Language, text: &str) -> Self {
        Self { source: Some(Source::new("solution", language, text)), ..self }
    }

    pub(crate) fn test(&self, settings: &Settings) -> TestResult {
        stress(self, &TestPlan::new(self.problem, SEED), settings, &|_| ()).unwrap()
    }

    pub(crate) fn failure(&self) -> Failure {
        let inputs = AtomicUsize::new(0);
        let is_over = || inputs.fetch_add(1, Relaxed) > 20_000;
        self.test(&Settings { effort: Effort::Until(&is_over), ..settings() })
            .failure
            .expect("the program is wrong")
    }

    fn run(&self, program: &Program, input: &[u8], limits: Limits, is_plain: bool) -> Run {
        // The experiments on the number of cases spoil the input on purpose.
        let cases: std::result::Result<Vec<Grid>, _> = Reader::new(input, self.problem).collect();
        let Ok(cases) = cases else {
            let (stdout, stderr) = Default::default();
            let time = Duration::ZERO;
            return Run {
                ending: Ending::Exited(1),
                stdout,
                stderr,
                time,
                clock: time,
                memory: 0,
                is_plain,
            };
        };
        assert!(self.is_function || self.problem.has_several_cases() || cases.len() == 1);
        assert!(self.is_function || cases.len() <= self.problem.max_cases.unwrap_or(usize::MAX));
        for case in &cases {
            assert!(self.problem.model.admits(case), "{} does not allow {case:?}", self.problem);
        }
        let Reply { output, time, status } = program(&cases);
        let noise = Duration::from_millis(if self.is_under_load { 15 } else { 0 });
        let time = time.saturating_add(noise);
        let ending = if time > limits.time { Ending::TimeLimit } else { Ending::Exited(status) };
        let time = time.min(limits.time);
        let clock = if self.is_under_load { 5 * time + Duration::from_secs(1) } else { time };
        Run {
            ending,
            stdout: output.into_bytes(),
            stderr: Vec::new(),
            time,
            clock,
            memory: 0,
            is_plain,
        }
    }
}

impl Solution for StandIn<'_> {
    fn run_unless(&self, input: &[u8], limits: Limits, _: &AtomicBool) -> Result<Run> {
        Ok(self.run(&self.plain, input, limits, true))
    }

    fn run_quickly(&self, input: &[u8], limits: Limits, cancel: &AtomicBool) -> Result<Run> {
        match &self.quick {
            Some(quick) => Ok(self.run(quick, input, limits, false)),
            None => self.run_unless(input, limits, cancel),
        }
    }

    fn is_timed_as_on_a_judge(&self) -> bool {
        !self.is_in_a_browser
    }

    fn is_function(&self) -> bool {
        self.is_function
    }

    fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    fn pypy(&self) -> Result<PyPy> {
        let Some((problem, time)) = self.pypy else { return Ok(PyPy::NotInstalled) };
        Ok(PyPy::Ready { program: Box::new(StandIn::taking(problem, time)), limits: LIMITS })
    }
}

pub(crate) fn problem(id: &str) -> &'static Judge {
    Judge::with_id(id).unwrap()
}

pub(crate) fn read(problem: &Judge, input: &[u8]) -> Vec<Grid> {
    Reader::new(input, problem).map(|case| case.unwrap()).collect()
}

/// All that a pass needs, and no more.
pub(crate) fn settings() -> Settings<'static> {
    Settings { effort: Effort::Least, limits: LIMITS, given: &[], reference: None }
}

/// As with `--time 0`.
pub(crate) fn no_time() -> Settings<'static> {
    Settings { effort: Effort::Within(Duration::ZERO, &|| true), ..settings() }
}

pub(crate) fn right(problem: &Judge, cases: &[Grid]) -> String {
    wrong_where(problem, cases, |_| false)
}

/// Right, but for an answer of 777 on the cases of which `is_odd` holds.
pub(crate) fn wrong_where(
    problem: &Judge,
    cases: &[Grid],
    is_odd: impl Fn(&Grid) -> bool,
) -> String {
    let mut output = Vec::new();
    let mut solver = Solver::new();
    for (number, case) in (1..).zip(cases) {
        if is_odd(case) {
            output.extend(b"777\n");
        } else {
            problem.write_solution(&mut output, &mut solver, number, case).unwrap();
        }
    }
    String::from_utf8(output).unwrap()
}

pub(crate) fn count(problem: &Judge, case: &Grid, role: Cell) -> usize {
    problem.rules().cells_with(case, role).len()
}
