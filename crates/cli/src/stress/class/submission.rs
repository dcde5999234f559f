//! Tests one solution of a class, from a private copy that has only its own files beside it.

use std::fs;
use std::path::{Path, PathBuf};

use gridescape_harness::program::{self, Unusable};
use gridescape_harness::trial;
use gridescape_io::Named;
use gridescape_render::{ClassRow, cannot_run_page};
use gridescape_runner::private_folder;
use gridescape_source::Language;
use serde_json::Value;

use super::files::HandedFile;
use super::helpers::text_of;
use super::record::{Hashes, Stored};
use crate::folder::hash;
use crate::stress::find_folder::{FindFolder, REPLAY};
use crate::stress::job::Job;
use crate::stress::{errors, json, save, source_file};
use crate::{json_words, words};

/// The most lines of a compiler's messages in a cell of the sheet.
const LINES_IN_A_CELL: usize = 4;

/// A file to test.
pub(super) struct Submission<'a> {
    pub(super) student: &'a str,
    pub(super) file: &'a HandedFile,
    pub(super) helpers: &'a [&'a HandedFile],
    pub(super) named: &'a Named,
    pub(super) hashes: Hashes,
    /// Where its results go.
    pub(super) folder: String,
}

impl Hashes {
    /// All but that of the test.
    pub(super) fn of(file: &HandedFile) -> Self {
        let of_path = |path: &Path| {
            let absolute = path.canonicalize().or_else(|_| std::path::absolute(path));
            hash(absolute.as_deref().unwrap_or(path).as_os_str().as_encoded_bytes())
        };
        let source = match text_of(file) {
            Some(source) => hash(&source.bytes),
            None => hash_of_file(&file.path),
        };
        Self {
            argument: of_path(&file.argument),
            path: of_path(&file.path),
            source,
            test: String::new(),
        }
    }
}

pub(super) fn hash_of_file(path: &Path) -> String {
    // A pipe can be read only once.
    let bytes = path.is_file().then(|| fs::read(path).ok()).flatten();
    bytes.map_or(String::new(), |bytes| hash(&bytes))
}

impl Submission<'_> {
    /// Saves its folder in `out`.
    pub(super) fn test(&self, job: &Job, out: &Path) -> anyhow::Result<Stored> {
        let folder = FindFolder::open(Some(&out.join(&self.folder)), &job.args.from, self.named)?;
        let private = private_folder()?;
        let copy = self.copy_into(private.path())?;
        let mut hashes = self.hashes.clone();
        let (row, json) = match job.test(Some(&copy), folder.earlier_finds(), &mut |_| ()) {
            Ok(mut outcome) => {
                outcome.ensure_finished()?;
                save::save(&mut outcome, folder)?;
                if outcome.result.failure.as_ref().is_some_and(|it| it.machine_was_busy) {
                    hashes.test.clear();
                }
                let row = ClassRow::of_report(&outcome.to_report(words()));
                (row, serde_json::from_str(&json::of_outcome(&outcome)?)?)
            }
            Err(trial::Error::Runner(error)) if error.is_about_the_solution() => {
                // A compiler or a module that is missing may be there next time.
                if !matches!(error, program::Error::Unusable(Unusable::Compile { .. })) {
                    hashes.test.clear();
                }
                let name = self.file.name();
                let reason_in = |words| {
                    errors::printable_lines(&error.say(words))
                        .replace(&*copy.to_string_lossy(), &name)
                };
                let reason = reason_in(words());
                folder.save(None, &cannot_run_page(words(), &name, self.named, &reason))?;
                let first_lines: Vec<&str> = reason.lines().take(LINES_IN_A_CELL).collect();
                let row = ClassRow::untested(ClassRow::COMPILE_ERROR, first_lines.join(" "));
                (
                    row,
                    json::of_untested(ClassRow::COMPILE_ERROR, &reason_in(json_words()), job.seed)?,
                )
            }
            Err(other) => return Err(other.into()),
        };
        Ok(self.labelled(Stored { folder: String::new(), hashes, row, json }))
    }

    /// `result` under the names that the file and its student have now.
    pub(super) fn labelled(&self, result: Stored) -> Stored {
        let Stored { hashes, row, mut json, .. } = result;
        if let Value::Object(keys) = &mut json {
            keys.remove("solution");
            keys.remove("out");
        }
        let row = ClassRow {
            student: self.student.to_owned(),
            solution: self.file.name(),
            judge: Some(self.named.problem.id.clone()),
            judge_name: Some(self.named.name.clone()),
            page: Some(format!("{}/{REPLAY}", self.folder)),
            ..row
        };
        let hashes = Hashes { test: hashes.test, ..self.hashes.clone() };
        Stored { folder: self.folder.clone(), hashes, row, json }
    }

    /// Gives the path to test. An executable stays where it is.
    fn copy_into(&self, folder: &Path) -> std::io::Result<PathBuf> {
        let Some(source) = self.file.source() else { return Ok(self.file.path.clone()) };
        for helper in self.helpers {
            let Some(text) = text_of(helper) else { continue };
            // javac finds a class by its package line, wherever its file is.
            let below = helper.folder().strip_prefix(self.file.folder());
            let below = below.filter(|_| source.language != Language::Java).unwrap_or_default();
            let inner = folder.join(below.iter().collect::<PathBuf>());
            fs::create_dir_all(&inner)?;
            source_file::write(text, &inner)?;
        }
        source_file::write(source, folder)
    }
}
