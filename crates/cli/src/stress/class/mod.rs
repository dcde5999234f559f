//! Tests the solutions of a whole class. They run one after another, so that none slows another.
//!
//! ```text
//! files, archive ──> problems, students, helpers ──> roster ──> submission ──> record
//! ```

mod archive;
mod files;
mod helpers;
mod problems;
mod record;
mod results;
mod roster;
mod students;
mod submission;

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use gridescape_io::Named;
use gridescape_runner::{os, private_folder};
use gridescape_words::say;
use rayon::prelude::*;

use self::files::HandedFile;
use self::problems::{FileEvidence, Skip};
use self::record::{ClassFolder, PAGE, SHEET};
use self::results::Results;
use self::roster::{RosterEntry, Task};
use super::given::{self, Given, InputFile};
use super::job::Job;
use super::which_problem::{Sign, agreed_problem, doubt, ensure_site_is_clear};
use super::{Args, errors};
use crate::folder::hash;
use crate::terminal::{self, shown};
use crate::{Status, words};

/// So many of the folders above a class may name its site or its problem.
const FOLDERS_ABOVE: usize = 2;

/// Whether these arguments are the work of several.
pub(super) fn is_class(solutions: &[PathBuf]) -> bool {
    let holds_files = |path: &PathBuf| path.is_dir() || archive::is_zip(&path.to_string_lossy());
    solutions.len() > 1 || solutions.iter().any(holds_files)
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let (files, shared) = files::read_all(&args.solutions)?;
    let inputs = given::read_files(&args.from)?;
    let (entries, chosen) = plan(args, &files, &shared, &inputs)?;

    let mut settings = args.settings();
    settings.extend(inputs.iter().map(|input| hash(&input.bytes)));
    settings.extend(args.against.as_deref().map(submission::hash_of_file));
    let given: Vec<Given> = match &chosen {
        Some(named) => {
            inputs.into_iter().map(|it| it.into_given(named)).collect::<Result<_, _>>()?
        }
        None => Vec::new(),
    };
    let out = match &args.out {
        Some(out) => out.clone(),
        None => private_folder()?.keep(),
    };
    let mut results =
        Results::new(args, ClassFolder::open(&out)?, &entries, chosen.as_ref(), &settings)?;

    os::catch_interruptions()?;
    if let Err((error, named)) = test_all(args, &mut results, &given) {
        // After Ctrl-C the process ends in here, so the folder must be unlocked by then.
        drop(results);
        return Err(errors::for_the_user(error, &named));
    }
    let saved = results.save();
    let table = results.of_this_run();
    if !args.json {
        let files = say!(words(), "class-saved", page = PAGE, sheet = SHEET, folder = shown(&out));
        terminal::verdict(format_args!("{}\n{files}", table.to_terminal()))?;
    }
    saved?;
    ensure!(table.has_tests(), say!(words(), "class-nothing-tested"));
    Ok(if table.all_pass() { Status::Fine } else { Status::Rejected })
}

/// What to do with each file, and the problem of the whole class if there is just one.
fn plan<'a>(
    args: &Args,
    files: &'a [HandedFile],
    shared: &Path,
    inputs: &[InputFile],
) -> anyhow::Result<(Vec<RosterEntry<'a>>, Option<Named>)> {
    let solutions: Vec<&HandedFile> = files.iter().filter(|it| it.may_be_solution()).collect();
    if solutions.is_empty() {
        let paths: Vec<String> = args.solutions.iter().map(|path| shown(path)).collect();
        bail!(say!(words(), "class-no-source", paths = paths));
    }
    let above = files::parts_of(&std::path::absolute(shared.join("."))?);
    let above = &above[above.len().saturating_sub(FOLDERS_ABOVE)..];
    let evidence: Vec<FileEvidence> = solutions
        .par_iter()
        .map(|file| FileEvidence::of(file, above, args.judge.is_some()))
        .collect();
    let in_inputs: Vec<Sign> = inputs.iter().map(Sign::in_input).collect();
    let in_files = evidence.iter().flat_map(|it| [&it.in_path].into_iter().chain(&it.in_functions));
    let signs: Vec<&Sign> = in_files.chain(&in_inputs).collect();

    let chosen = match &args.judge {
        Some(named) => {
            ensure_site_is_clear(
                named,
                solutions.iter().map(|it| (it.path.as_path(), it.source())),
            )?;
            Some(named.clone())
        }
        // An input or a reference program belongs to one problem.
        None if !inputs.is_empty() || args.against.is_some() => Some(agreed_problem(&signs)?),
        None => None,
    };
    let mut entries = roster::entries(files, &evidence, chosen.as_ref());
    let has_problem = |entry: &RosterEntry| {
        matches!(entry.task, Task::Test { .. } | Task::Skip(Skip::UnknownProblem { .. }))
    };
    if chosen.is_none() && !entries.iter().any(has_problem) {
        return Err(doubt(&signs));
    }
    // The order of `files`, into which the entries point.
    entries.sort_by_key(|entry| std::ptr::from_ref(entry.file));
    Ok((entries, chosen))
}

/// An error comes with the problem that was being tested.
fn test_all(
    args: &Args,
    results: &mut Results,
    given: &[Given],
) -> Result<(), (anyhow::Error, Named)> {
    let mut jobs: Vec<Job> = Vec::new();
    while let Some(named) = results.next_problem() {
        let mut test = || {
            let known = jobs.iter().position(|job| job.named == named);
            if known.is_none() {
                jobs.push(Job::new(args, named.clone(), given.to_vec())?);
            }
            results.test_next(&jobs[known.unwrap_or(jobs.len() - 1)])
        };
        test().map_err(|error| (error, named))?;
    }
    Ok(())
}
