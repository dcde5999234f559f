//! `gridescape stress`.
//!
//! ```text
//! args ──> which_problem, given ──> job ──> Outcome ──> render's Report ──> json, save
//!                                    └── class does that for each submission
//! ```

mod args;
mod class;
mod command_line;
mod errors;
mod find_folder;
mod given;
mod job;
mod json;
mod outcome;
mod save;
mod source_file;
mod which_problem;

use std::path::{Path, PathBuf};

use gridescape_render::{LiveText, Report};
use gridescape_runner::os;

pub(crate) use self::args::Args;
pub(crate) use self::errors::for_the_user;
use self::find_folder::FindFolder;
pub(crate) use self::given::read_files;
use self::job::Job;
pub(crate) use self::job::{build_reference, reference_limits};
use self::which_problem::which_problem;
use crate::{Status, terminal, words};

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    if class::is_class(&args.solutions) {
        return class::run(args);
    }
    let files = given::read_files(&args.from)?;
    let named = which_problem(args.judge.as_ref(), &args.solutions, &files)?;
    let given = files.into_iter().map(|file| file.into_given(&named)).collect::<Result<_, _>>()?;

    os::catch_interruptions()?;
    let solution = args.solutions.first().map(PathBuf::as_path);
    let result = Job::new(args, named.clone(), given).and_then(|job| test_one(&job, solution));
    // After Ctrl-C the process ends in here, so all folders and programs must be gone by now.
    result.map_err(|error| errors::for_the_user(error, &named))
}

/// No path stands for the command after `--`.
fn test_one(job: &Job, solution: Option<&Path>) -> anyhow::Result<Status> {
    let args = job.args;
    let folder = FindFolder::open(args.out.as_deref(), &args.from, &job.named)?;
    let mut text = LiveText::default();
    let mut show = |report: &Report| {
        if !args.json {
            if let Some(note) = report.note_on_given_inputs().filter(|_| !text.has_begun()) {
                terminal::note(note);
            }
            terminal::early_lines(&text.more(report));
        }
    };
    let mut outcome = job.test(solution, folder.earlier_finds(), &mut show)?;
    let note = outcome.to_report(words()).note_on_given_inputs();
    if let Some(note) = note.filter(|_| !text.has_begun()) {
        terminal::note(note);
    }
    // A find is worth printing even if it cannot be saved.
    let saved = match outcome.result.failure {
        Some(_) => save::save(&mut outcome, folder),
        None => save::save_pass(&outcome, folder),
    };
    terminal::verdict(if args.json {
        json::of_outcome(&outcome)?
    } else {
        text.rest(&outcome.to_report(words()))
    })?;
    saved?;
    outcome.ensure_finished()?;
    Ok(if outcome.result.failure.is_some() { Status::Rejected } else { Status::Fine })
}
