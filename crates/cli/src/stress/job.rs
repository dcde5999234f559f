//! Builds a solution and tests it.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Context;
use gridescape_harness::edits::stress_and_mend;
use gridescape_harness::program::{Limits, MEGABYTE, Solution};
use gridescape_harness::stress::{Effort, Settings, Stage, TestPlan, TestResult};
use gridescape_harness::trial::{self, Reference};
use gridescape_io::{Judge, Named};
use gridescape_render::{Report, headline};
use gridescape_runner::program::{Passed, Program, Toolchain};
use gridescape_source::SiteWarning;
use gridescape_words::say;
use indicatif::{ProgressBar, ProgressFinish};

use super::args::Args;
use super::errors;
use super::given::Given;
use super::outcome::{Outcome, Setup};
use crate::args::ensure_rules_are_known;
use crate::terminal::shown;
use crate::words;

/// The reference is not on trial, and may be a plain but slow program.
const REFERENCE_TIME_FACTOR: u32 = 4;
const REFERENCE_MEMORY_FACTOR: u64 = 2;

/// What all solutions of one command are tested with.
pub(super) struct Job<'a> {
    pub(super) args: &'a Args,
    pub(super) named: Named,
    pub(super) seed: u64,
    plan: TestPlan<'static>,
    from: Vec<Given>,
    toolchain: Toolchain,
    reference: Option<Program>,
}

impl<'a> Job<'a> {
    /// Builds the reference program, if there is one.
    pub(super) fn new(args: &'a Args, named: Named, from: Vec<Given>) -> anyhow::Result<Self> {
        let problem = named.problem;
        if args.against.is_none() {
            ensure_rules_are_known(&named)?;
        }
        let flags = shlex::split(args.flags.as_deref().unwrap_or_default())
            .with_context(|| say!(words(), "given-open-quote"))?;
        let toolchain = Toolchain { compiler: args.compiler.clone(), flags };

        let reference =
            args.against.as_deref().map(|it| build_reference(it, problem)).transpose()?;
        let seed = args.seed.or_pick();
        Ok(Self {
            args,
            named,
            seed,
            plan: TestPlan::new(problem, seed),
            from,
            toolchain,
            reference,
        })
    }

    /// Tests the solution at `path`, or else the command. The program and its files are gone when
    /// this returns, even after Ctrl-C. `show` gets the report of a failure while it grows.
    pub(super) fn test(
        &self,
        path: Option<&Path>,
        earlier_finds: &[Given],
        show: &mut dyn FnMut(&Report),
    ) -> trial::Result<Outcome<'_>> {
        let label = path.map_or(String::new(), |path| format!("{}: ", shown(path)));
        let spinner = spinner(format!("{label}{}", say!(words(), "progress-compiling")));
        let (program, ()) = rayon::join(|| self.build(path), || self.plan.prepare());
        let program = program?;

        let given: Vec<Given> = self.from.iter().chain(earlier_finds).cloned().collect();
        let inputs: Vec<_> = given.iter().map(|given| given.cases.clone()).collect();
        let started = Instant::now();
        let is_over = || started.elapsed() >= self.args.time.unwrap_or(Settings::DEFAULT_TIME);
        let settings = Settings {
            effort: match self.args.time {
                Some(time) => Effort::Within(time, &is_over),
                None => Effort::Until(&is_over),
            },
            limits: self.limits_of(&program),
            given: &inputs,
            reference: self.reference(),
        };
        let mut outcome = Outcome {
            setup: Setup {
                args: self.args,
                named: &self.named,
                seed: self.seed,
                solution: path.map(Path::to_owned),
            },
            seconds: 0.0,
            limits: settings.limits,
            gets_extra_time: program.gets_extra_time(),
            is_function: program.is_function(),
            stderr: String::new(),
            printed: Vec::new(),
            caller: None,
            notes: Vec::new(),
            site_warnings: Vec::new(),
            given,
            result: TestResult::default(),
            folder: None,
        };
        let result = stress_and_mend(
            &program,
            &self.plan,
            &settings,
            !self.args.no_edits,
            &|stage| spinner.set_message(format!("{label}{}", activity(stage))),
            &mut |result| {
                spinner.suspend(|| show(&Report { result, ..outcome.to_report(words()) }))
            },
        )?;

        outcome.seconds = started.elapsed().as_secs_f64();
        if let Some(failure) = &result.failure {
            outcome.stderr = program.useful_stderr(&failure.trial.run);
            outcome.notes = program.notes();
            let input = &failure.trial.input;
            outcome.caller = program.caller(input, &say!(words(), "folder-caller-comment"));
            // The failure is worth its report even if this run cannot be made, as after Ctrl-C.
            let limits = settings.limits.for_input(input, &failure.trial.cases);
            outcome.printed = program.printed_by_function(input, limits).unwrap_or_default();
        }
        outcome.site_warnings = self.site_warnings(&program, &result)?;
        outcome.result = result;
        Ok(outcome)
    }

    fn build(&self, path: Option<&Path>) -> gridescape_harness::program::Result<Program> {
        let command = &self.args.command;
        match path {
            Some(path) => Program::build(path, &self.toolchain, self.named.problem),
            None => Program::command(command[0].clone(), command[1..].to_vec()),
        }
    }

    fn limits_of(&self, program: &Program) -> Limits {
        let usual = program.limits(self.named.problem);
        let chosen_memory = self.args.memory_limit.map(|limit| u64::from(limit) * MEGABYTE);
        Limits {
            time: self.args.time_limit.unwrap_or(usual.time),
            memory: chosen_memory.unwrap_or(usual.memory),
            ..usual
        }
    }

    fn reference(&self) -> Option<Reference<'_>> {
        let program = self.reference.as_ref()?;
        let (usual, chosen) =
            (reference_limits(program, self.named.problem), self.limits_of(program));
        let limits = Limits {
            time: chosen.time.max(usual.time),
            memory: chosen.memory.max(usual.memory),
            ..usual
        };
        Some(Reference { program, limits })
    }

    fn site_warnings(
        &self,
        program: &Program,
        result: &TestResult,
    ) -> trial::Result<Vec<SiteWarning>> {
        let (None, Some(slowest)) = (&result.failure, &result.tally.slowest) else {
            return Ok(Vec::new());
        };
        let passed = Passed { input: &slowest.input, output: &slowest.output, time: slowest.time };
        Ok(program.warnings(self.named.problem, self.named.site(), &passed)?)
    }
}

fn activity(stage: Stage) -> String {
    match stage {
        Stage::Searching(grids) => say!(words(), "progress-searching", grids = grids),
        Stage::Examining(verdict) => {
            say!(words(), "progress-shrinking", verdict = headline(words(), verdict))
        }
        Stage::TryingEdits(runs) => say!(words(), "progress-trying-edits", runs = runs),
        Stage::ProvingEdits(grids) => say!(words(), "progress-proving-edits", grids = grids),
        Stage::Diagnosing => say!(words(), "progress-diagnosing"),
    }
}

/// Builds the program of `--against`.
pub(crate) fn build_reference(path: &Path, problem: &Judge) -> anyhow::Result<Program> {
    let _spinner = spinner(say!(words(), "progress-compiling-reference", path = shown(path)));
    Program::build(path, &Toolchain::default(), problem).map_err(errors::of_the_reference)
}

pub(crate) fn reference_limits(program: &Program, problem: &Judge) -> Limits {
    let usual = program.limits(problem);
    Limits {
        time: usual.time * REFERENCE_TIME_FACTOR,
        memory: usual.memory * REFERENCE_MEMORY_FACTOR,
        ..usual
    }
}

/// It is cleared when it is dropped.
fn spinner(message: String) -> ProgressBar {
    let spinner =
        ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}
