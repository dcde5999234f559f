//! Python and JavaScript: each version is a whole text.

use std::sync::OnceLock;

use gridescape_source::drivers::javascript;
use gridescape_source::edits::{self, Edit};
use gridescape_source::{Language, Source};

use super::batch::{BatchHost, run_batch};
use super::{EditJob, EditedPrograms, JobResults};
use crate::program::Result;

/// The versions of a script.
pub struct ScriptEdits<'a, Host> {
    host: Host,
    language: Language,
    is_function: bool,
    source: &'a [u8],
    edits: &'a [Edit],
    /// For each edit, made when it first runs.
    versions: Vec<OnceLock<Option<String>>>,
}

impl<'a, Host> ScriptEdits<'a, Host> {
    /// `source` with each of `edits`, as `host` runs them.
    pub fn new(
        host: Host,
        language: Language,
        is_function: bool,
        source: &'a [u8],
        edits: &'a [Edit],
    ) -> Self {
        let versions = vec![OnceLock::new(); edits.len()];
        Self { host, language, is_function, source, edits, versions }
    }

    fn version(&self, edit: Option<&Edit>) -> Option<String> {
        let text = edits::counted_source(self.language, self.source, edit)?;
        if self.language == Language::JavaScript && self.is_function {
            return Some(javascript::as_plain_script(&Source::new("", self.language, text)));
        }
        Some(text)
    }
}

impl<Host: BatchHost> EditedPrograms for ScriptEdits<'_, Host> {
    fn has(&self, _edit: usize) -> bool {
        true
    }

    fn run(&self, jobs: &[EditJob]) -> Result<JobResults> {
        run_batch(&self.host, jobs, |edit| match edit {
            Some(edit) => {
                self.versions[edit].get_or_init(|| self.version(Some(&self.edits[edit]))).clone()
            }
            None => self.version(None),
        })
    }
}
