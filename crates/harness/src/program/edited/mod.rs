//! Many edited versions of one program, which run in batches.

mod batch;
mod compiled;
mod script;

use std::time::Duration;

pub use self::batch::{BatchHost, BatchJob};
pub use self::compiled::{CompiledEdits, EditCompilation, EditCompiler};
pub use self::script::ScriptEdits;
use super::Result;

/// One run of one version.
#[derive(Clone, Copy, Debug)]
pub struct EditJob<'a> {
    /// The index of its edit. `None` for the program as it is.
    pub edit: Option<usize>,
    /// What it reads.
    pub input: &'a [u8],
    /// The most turns of loops and calls of functions that it may take.
    pub steps: u64,
    /// The most bytes that it may print.
    pub output: u64,
}

/// How a job ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobEnding {
    /// By itself, and well.
    Finished,
    /// With an error, or it did not compile.
    Crashed,
    /// It took too many steps, or too much of something else.
    Stopped,
}

/// What a job left behind.
#[derive(Clone, Debug)]
pub struct JobResult {
    /// How it ended.
    pub ending: JobEnding,
    /// The steps that it took.
    pub steps: u64,
    /// What it printed.
    pub output: Vec<u8>,
}

impl JobResult {
    /// For a job of which nothing else is known.
    pub fn bare(ending: JobEnding) -> Self {
        Self { ending, steps: 0, output: Vec::new() }
    }
}

/// The results of some jobs, in their order.
#[derive(Clone, Debug)]
pub struct JobResults {
    /// One for each of the first jobs, and at least one.
    pub results: Vec<JobResult>,
    /// The processor time for them, which includes any compiling.
    pub time: Duration,
}

/// The versions are not built or run as on a judge, so what they do is only a lead.
pub trait EditedPrograms: Sync {
    /// Whether it has a version with this edit. Any other needs a build of its own.
    fn has(&self, edit: usize) -> bool;

    /// Runs the first of `jobs`, and as many more as is convenient.
    fn run(&self, jobs: &[EditJob]) -> Result<JobResults>;
}
