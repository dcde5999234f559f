//! Hands jobs to a host in batches, since to reach a host takes longer than a small run.

use std::time::Duration;

use super::{EditJob, JobEnding, JobResult, JobResults};
use crate::program::Result;

/// A job, with the version that it runs.
#[derive(Clone, Debug)]
pub struct BatchJob<'a> {
    /// The job.
    pub job: EditJob<'a>,
    /// A script's whole text, or a line with the number of an edit in a compiled program. `None`
    /// if it is that of the job before.
    pub version: Option<String>,
}

/// What runs the versions of one script, or of one build.
pub trait BatchHost: Send + Sync {
    /// A batch stops growing once its versions and inputs have this size.
    const BATCH_BYTES: usize;

    /// Runs the first of `batch`, and as many more as is convenient.
    fn run(&self, batch: &[BatchJob]) -> Result<JobResults>;
}

/// Runs the first `jobs`. One without a version has crashed.
pub(super) fn run_batch<Host: BatchHost>(
    host: &Host,
    jobs: &[EditJob],
    version_of: impl Fn(Option<usize>) -> Option<String>,
) -> Result<JobResults> {
    let mut batch: Vec<BatchJob> = Vec::new();
    let mut is_sent = Vec::new();
    let mut bytes = 0;
    for &job in jobs {
        if bytes > Host::BATCH_BYTES {
            break;
        }
        let is_as_before = batch.last().is_some_and(|last| last.job.edit == job.edit);
        let version = if is_as_before { None } else { version_of(job.edit) };
        let can_run = is_as_before || version.is_some();
        is_sent.push(can_run);
        if can_run {
            bytes += job.input.len() + version.as_ref().map_or(0, String::len);
            batch.push(BatchJob { job, version });
        }
    }
    if batch.is_empty() {
        return Ok(crashed(is_sent.len()));
    }
    let JobResults { results, time } = host.run(&batch)?;
    let mut done = results.into_iter();
    let result =
        |is_sent| if is_sent { done.next() } else { Some(JobResult::bare(JobEnding::Crashed)) };
    Ok(JobResults { results: is_sent.into_iter().map_while(result).collect(), time })
}

pub(super) fn crashed(count: usize) -> JobResults {
    JobResults { results: vec![JobResult::bare(JobEnding::Crashed); count], time: Duration::ZERO }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It prints the version that it is sent, and dies after three jobs.
    struct Echo;

    impl BatchHost for Echo {
        const BATCH_BYTES: usize = 100;

        fn run(&self, batch: &[BatchJob]) -> Result<JobResults> {
            let result = |it: &BatchJob| JobResult {
                output: it.version.clone().unwrap_or("same".into()).into_bytes(),
                ..JobResult::bare(JobEnding::Finished)
            };
            let results = batch.iter().take(3).map(result).collect();
            Ok(JobResults { results, time: Duration::ZERO })
        }
    }

    /// Edit 0 has no version.
    fn outputs(edits: &[usize], input: &[u8]) -> Vec<String> {
        let job = |&edit| EditJob { edit: Some(edit), input, steps: 1, output: 9 };
        let jobs: Vec<EditJob> = edits.iter().map(job).collect();
        let version = |edit: Option<usize>| edit.filter(|&it| it > 0).map(|it| it.to_string());
        let shown = |result: JobResult| match result.ending {
            JobEnding::Finished => String::from_utf8(result.output).unwrap(),
            _ => "crashed".into(),
        };
        run_batch(&Echo, &jobs, version).unwrap().results.into_iter().map(shown).collect()
    }

    #[test]
    fn results_keep_the_order_of_their_jobs() {
        assert_eq!(outputs(&[1, 0, 1, 2, 3, 0], b""), ["1", "crashed", "same", "2"]);
        assert_eq!(outputs(&[0, 0], b""), ["crashed", "crashed"]);
    }

    #[test]
    fn a_batch_stops_growing_but_has_a_job() {
        assert_eq!(outputs(&[1, 2], &[0; 200]), ["1"]);
    }
}
