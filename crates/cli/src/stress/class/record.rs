//! The folder with the results of a class, and what it remembers for the next run.
//! docs/class.md describes its format.

use std::collections::HashSet;
use std::path::Path;

use anyhow::ensure;
use gridescape_harness::file::File;
use gridescape_render::{ClassRow, ClassTable};
use gridescape_words::say;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::folder::Folder;
use crate::stress::find_folder;
use crate::terminal::shown;
use crate::words;

pub(super) const MANIFEST: &str = ".gridescape-class";
pub(super) const SHEET: &str = "results.csv";
pub(super) const PAGE: &str = "results.html";
const RECORD: &str = "class.json";
const VERSION: u32 = 1;
/// In characters. File systems allow 255 bytes.
const LONGEST_FOLDER_NAME: usize = 60;

/// The content of [`RECORD`].
#[derive(Deserialize, Serialize)]
struct ClassRecord {
    version: u32,
    #[serde(default)]
    results: Vec<Stored>,
}

/// The result of one test. Paths are only in hashes, since a coach may share the folder.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Stored {
    /// Where its page is.
    pub(super) folder: String,
    pub(super) hashes: Hashes,
    pub(super) row: ClassRow,
    /// Its line of JSON, without the paths.
    pub(super) json: Value,
}

/// Each is empty if it is not known.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Hashes {
    /// Of the argument that led to the file.
    pub(super) argument: String,
    pub(super) path: String,
    pub(super) source: String,
    /// Of all that decided the verdict.
    pub(super) test: String,
}

/// It is locked.
pub(super) struct ClassFolder {
    folder: Folder,
    pub(super) results: Vec<Stored>,
    /// In lower case, since some disks ignore case.
    taken_names: HashSet<String>,
}

impl ClassFolder {
    /// Fails now, before any test, if saving would harm a file of the user's.
    pub(super) fn open(path: &Path) -> anyhow::Result<Self> {
        let folder = Folder::open(path, MANIFEST)?;
        let record = folder.read(RECORD)?.and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let version = record.as_ref().map_or(0, |record: &ClassRecord| record.version);
        ensure!(version <= VERSION, say!(words(), "folder-newer", path = shown(path)));
        for name in [RECORD, SHEET, PAGE] {
            folder.check(name)?;
        }
        let mut results = match (record, folder.read(SHEET)?) {
            (Some(record), _) => record.results,
            (None, Some(sheet)) => results_in_sheet(path, &sheet),
            (None, None) => Vec::new(),
        };
        results.retain(|it| {
            !it.folder.is_empty()
                && it.folder.split(['/', '\\', ':']).count() == 1
                && !it.folder.starts_with('.')
        });
        let names = results.iter().map(|it| it.folder.as_str()).chain([RECORD, SHEET, PAGE]);
        let taken_names = names.map(str::to_lowercase).collect();
        Ok(Self { folder, results, taken_names })
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// `kim/Main.java` gives `kim_Main.java`, which every system allows, unless that is taken.
    pub(super) fn new_folder_name(&mut self, parts: &[String]) -> String {
        let name = parts.join("_").replace(['<', '>', ':', '"', '\\', '|', '?', '*'], "_");
        let name: String = name.chars().take(LONGEST_FOLDER_NAME).collect();
        let name =
            Some(name.trim_matches(['.', ' '])).filter(|it| !it.is_empty()).unwrap_or("solution");
        let mut candidate = name.to_owned();
        let mut number = 1;
        while !self.taken_names.insert(candidate.to_lowercase()) {
            number += 1;
            candidate = format!("{name}-{number}");
        }
        candidate
    }

    /// In place of any other in its folder.
    pub(super) fn remember(&mut self, result: Stored) {
        self.results.retain(|other| other.folder != result.folder);
        self.results.push(result);
    }

    /// Forgets these results, and removes their pages.
    pub(super) fn retire(&mut self, is_outdated: impl Fn(&Stored) -> bool) -> anyhow::Result<()> {
        for result in self.results.extract_if(.., |result| is_outdated(result)) {
            find_folder::clear(&self.folder.path().join(&result.folder))?;
        }
        Ok(())
    }

    pub(super) fn save(&mut self, table: &ClassTable) -> anyhow::Result<()> {
        let record = ClassRecord { version: VERSION, results: self.results.clone() };
        self.folder.replace_all(&[
            File::new(RECORD, serde_json::to_vec(&record)?),
            File::new(PAGE, table.to_page().into_bytes()),
            File::new(SHEET, table.to_sheet()),
        ])?;
        Ok(())
    }
}

/// Earlier releases kept only the sheet. It says which folder is whose.
fn results_in_sheet(path: &Path, sheet: &[u8]) -> Vec<Stored> {
    let mut results = Vec::new();
    for mut row in ClassRow::all_in_sheet(sheet) {
        let Some((folder, _)) = row.page.as_ref().and_then(|page| page.split_once('/')) else {
            continue;
        };
        let folder = folder.to_owned();
        row.judge = row.judge.or_else(|| find_folder::problem_in(&path.join(&folder)));
        results.push(Stored { folder, row, ..Stored::default() });
    }
    results
}
