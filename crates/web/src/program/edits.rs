//! Builds and runs edited programs in a sandbox.

use std::time::Duration;

use gridescape_harness::program::{
    BatchHost, BatchJob, CompiledEdits, EditCompilation, EditCompiler, EditedPrograms, JobEnding,
    JobResult, JobResults, Limits, MEGABYTE, Result, ScriptEdits,
};
use gridescape_source::edits::{Edit, SwitchedSource};

use super::WebProgram;
use super::compiled::{self, Dialect};
use crate::host::{Build, Handle, HostEnding, HostRun, Job, Purpose};

/// Steps end nearly all that would not end by itself. These end the rest.
const LEAST_TIME: Duration = Duration::from_millis(700);
const STEPS_IN_A_MILLISECOND: u64 = 5000;
const MEMORY: u64 = 256 * MEGABYTE;
/// What a call of the compiler is charged. Its real time would use up the budget on a slow device.
const TIME_OF_A_BUILD: Duration = Duration::from_secs(1);
/// The same for a run, and for each of its steps.
const TIME_OF_A_RUN: Duration = Duration::from_micros(250);
const TIME_OF_A_STEP: Duration = Duration::from_nanos(200);

pub(super) fn prepare<'a>(
    program: &'a WebProgram,
    source: &'a [u8],
    edits: &'a [Edit],
) -> Box<dyn EditedPrograms + 'a> {
    let language = program.origin.source.language;
    if let Some(dialect) = program.dialect {
        return Box::new(CompiledEdits::new(
            Compiler { program, dialect },
            language,
            source,
            edits,
        ));
    }
    let host = Host { program, build: None };
    Box::new(ScriptEdits::new(host, language, program.shape().is_function, source, edits))
}

struct Compiler<'a> {
    program: &'a WebProgram,
    dialect: Dialect,
}

impl<'a> EditCompiler for Compiler<'a> {
    type Host = Host<'a>;

    fn compile(&self, source: &SwitchedSource) -> Result<EditCompilation<Host<'a>>> {
        let Self { program, dialect } = *self;
        let Build { program: build, messages } =
            compiled::compile(&program.origin, dialect, Purpose::Edits, source.for_c_compiler())?;
        let host = build.map(|build| Host { program, build: Some(build) });
        Ok(EditCompilation { host, messages, time: TIME_OF_A_BUILD })
    }
}

struct Host<'a> {
    program: &'a WebProgram,
    /// The versions of a script need none.
    build: Option<Handle>,
}

impl BatchHost for Host<'_> {
    const BATCH_BYTES: usize = 1 << 20;

    fn run(&self, batch: &[BatchJob]) -> Result<JobResults> {
        let job = |BatchJob { job, version }: &BatchJob| {
            let time = LEAST_TIME + Duration::from_millis(job.steps / STEPS_IN_A_MILLISECOND);
            let limits = Limits { time, memory: MEMORY, output: job.output };
            let plain = self.program.job(job.input, limits);
            Job { version: version.clone(), steps: Some(job.steps), ..plain }
        };
        let jobs: Vec<Job> = batch.iter().map(job).collect();
        let runs = self.build.as_ref().unwrap_or(&self.program.handle).run(&jobs)?;
        let time = runs.iter().map(charge_for).sum();
        Ok(JobResults { results: runs.into_iter().map(result_of).collect(), time })
    }
}

fn result_of(run: HostRun) -> JobResult {
    let ending = match run.ending {
        HostEnding::Exit if run.status == 0 => JobEnding::Finished,
        HostEnding::Exit | HostEnding::Signal | HostEnding::Stack => JobEnding::Crashed,
        _ => return JobResult { steps: run.steps, ..JobResult::bare(JobEnding::Stopped) },
    };
    JobResult { ending, steps: run.steps, output: run.stdout.into_bytes() }
}

/// A browser has only a clock, so a busy or slow device would otherwise find fewer edits.
fn charge_for(run: &HostRun) -> Duration {
    if run.ending == HostEnding::Time {
        return run.time();
    }
    run.time().min(TIME_OF_A_RUN + TIME_OF_A_STEP.mul_f64(run.steps as f64))
}
