//! Runs edited programs in batches. A batch is one plain, confined run of a host, which takes its
//! jobs from standard input.
//!
//! ```text
//! a job:     VERSION_BYTES INPUT_BYTES STEPS MOST_OUTPUT \n  VERSION  INPUT
//! a result:  ENDING STEPS OUTPUT_BYTES \n  OUTPUT            0 finished, 1 crashed, 2 stopped
//! ```
//!
//! A version is a script's whole text, or the number of an edit in a compiled program. An empty one
//! is that of the job before. If a host dies or is stopped, the next batch goes on after its results.

mod compiled;
mod scripts;

use std::ffi::OsString;
use std::io::Write;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridescape_harness::program::{
    BatchHost, BatchJob, CompiledEdits, EditJob, EditedPrograms, JobEnding, JobResult, JobResults,
    ScriptEdits,
};
use gridescape_source::Language;
use gridescape_source::edits::Edit;
use tempfile::TempDir;

use self::compiled::Compiler;
use super::{Program, sanitizer};
use crate::Result;
use crate::run::{Ending, Limits, MEGABYTE};

/// Steps end nearly all that would not end by itself. These end what blocks, or eats memory.
const BATCH_TIME: Duration = Duration::from_millis(2500);
const BATCH_MEMORY: u64 = 1024 * MEGABYTE;
/// Of the line before a job's output.
const LONGEST_HEADER: u64 = 64;

pub(super) fn prepare<'a>(
    program: &'a Program,
    source: &'a [u8],
    edits: &'a [Edit],
    is_sanitized: bool,
) -> Result<Option<Box<dyn EditedPrograms + 'a>>> {
    let language = program.language;
    Ok(match language {
        _ if program.origin.is_none() => None,
        Language::Python | Language::JavaScript => {
            let host = scripts::host(program)?;
            Some(Box::new(ScriptEdits::new(host, language, program.is_function, source, edits)))
        }
        Language::C | Language::Cpp | Language::Java => {
            let compiler = Compiler { program, is_sanitized };
            Some(Box::new(CompiledEdits::new(compiler, language, source, edits)))
        }
        Language::Rust | Language::Go | Language::Kotlin => None,
    })
}

/// A process that runs as `program` does.
struct Host<'a> {
    program: &'a Program,
    executable: OsString,
    arguments: Vec<OsString>,
    /// Where its build is, which is removed with it.
    _folder: Option<TempDir>,
}

impl BatchHost for Host<'_> {
    const BATCH_BYTES: usize = 2 << 20;

    fn run(&self, batch: &[BatchJob]) -> Result<JobResults> {
        let mut jobs = Vec::new();
        for BatchJob { job, version } in batch {
            let EditJob { input, steps, output, .. } = job;
            let version = version.as_deref().unwrap_or_default();
            writeln!(jobs, "{} {} {steps} {output}", version.len(), input.len())?;
            jobs.extend([version.as_bytes(), input].concat());
        }
        let output = batch.iter().map(|it| LONGEST_HEADER + it.job.output).sum();
        let limits = Limits { time: BATCH_TIME, memory: BATCH_MEMORY, output };
        let program = self.program;
        let (mut command, limits) = program.command_with(&self.executable, &self.arguments, limits);
        command.envs(sanitizer::QUIET_OPTIONS);
        let run = program.run_command(command, &jobs, limits, &AtomicBool::new(false))?;

        let mut output = &run.stdout[..];
        let mut results: Vec<JobResult> = std::iter::from_fn(|| read_result(&mut output)).collect();
        match run.ending {
            // The limits are for the whole batch, so only a job that had them to itself is to blame.
            Ending::TimeLimit | Ending::OutputLimit | Ending::Exited(0) if !results.is_empty() => {}
            Ending::Exited(_) | Ending::Signal(_) => {
                results.push(JobResult::bare(JobEnding::Crashed))
            }
            _ => results.push(JobResult::bare(JobEnding::Stopped)),
        }
        Ok(JobResults { results, time: run.time })
    }
}

fn read_result(output: &mut &[u8]) -> Option<JobResult> {
    let line_end = output.iter().position(|&byte| byte == b'\n')?;
    let numbers = str::from_utf8(&output[..line_end]).ok()?.split(' ').map(str::parse);
    let [ending, steps, length] = numbers.collect::<std::result::Result<Vec<u64>, _>>().ok()?[..]
    else {
        return None;
    };
    let ending =
        *[JobEnding::Finished, JobEnding::Crashed, JobEnding::Stopped].get(ending as usize)?;
    let (printed, rest) = output[line_end + 1..].split_at_checked(length as usize)?;
    *output = rest;
    Some(JobResult { ending, steps, output: printed.to_vec() })
}
