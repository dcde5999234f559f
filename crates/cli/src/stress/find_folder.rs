//! The folder in which `stress` saves failing inputs. docs/stress.md describes its format.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use gridescape_core::Question;
use gridescape_harness::cases::cells;
use gridescape_harness::file::File;
use gridescape_harness::suites::Test;
use gridescape_io::Named;
use gridescape_io::text::printable;
use gridescape_runner::private_folder;
use gridescape_source::callers::{self, Caller};
use gridescape_words::say;
use serde::{Deserialize, Serialize};

use super::given::{Given, InputFile};
use crate::folder::{self, Folder, Written};
use crate::terminal::{self, shown};
use crate::words;

/// Not the name that a suite has, so that neither removes the other's files.
pub(super) const MANIFEST: &str = ".gridescape-find";
const VERSION: u32 = 2;

const INPUT: &str = "input.txt";
const EXPECTED: &str = "expected.txt";
const ACTUAL: &str = "actual.txt";
pub(super) const REPLAY: &str = "replay.html";
const PASSING: &str = "passing.txt";
const PATCH: &str = "fix.patch";
const RECORD: &str = "find.json";
const FILES_OF_VERSION_1: [&str; 4] = [INPUT, EXPECTED, ACTUAL, REPLAY];
const TESTS: &str = "tests/";

/// Version 1 had no manifest. Each page that it saved with a find has these in it.
const MARKS_OF_VERSION_1: [&str; 2] = ["<title>input.txt, case ", " · gridescape</title>"];

/// What is saved of a failure.
pub(super) struct Find<'a> {
    pub(super) input: &'a [u8],
    pub(super) expected: &'a [u8],
    pub(super) actual: &'a [u8],
    pub(super) passing: Option<&'a [u8]>,
    pub(super) caller: Option<&'a Caller>,
    /// The edits that mend the program, as a unified diff.
    pub(super) patch: Option<&'a [u8]>,
}

/// The content of [`RECORD`].
#[derive(Deserialize, Serialize)]
struct FindRecord {
    version: u32,
    /// The id of the problem of the latest run.
    #[serde(default)]
    problem: String,
}

/// Where finds go, and those that are there.
pub(super) struct FindFolder<'a> {
    named: &'a Named,
    /// It is locked. Without `--out`, a temporary folder is made only if there is something to save.
    folder: Option<Folder>,
    earlier_finds: Vec<Given>,
    /// The find of version 1, which moves into the tests with the next write.
    inherited: Option<Given>,
}

impl<'a> FindFolder<'a> {
    /// Fails now, before the search, if saving would harm a file of the user's.
    pub(super) fn open(
        out: Option<&Path>,
        from: &[PathBuf],
        named: &'a Named,
    ) -> anyhow::Result<Self> {
        let Some(out) = out else {
            return Ok(Self { named, folder: None, earlier_finds: Vec::new(), inherited: None });
        };
        let folder = open_checked(out, from, named)?;
        let inherited =
            if is_version_1(&folder)? { read_find(&folder, INPUT, named)? } else { None };
        let mut earlier_finds = read_tests(&folder, named)?;
        earlier_finds.extend(inherited.clone());
        // A wrong answer on a small grid says more than a time limit on a large one.
        earlier_finds.sort_by_key(|find| cells(&find.cases));
        Ok(Self { named, folder: Some(folder), earlier_finds, inherited })
    }

    /// Fails if [`Self::open`] would.
    pub(super) fn check(out: &Path, from: &[PathBuf], named: &Named) -> anyhow::Result<()> {
        open_checked(out, from, named).map(drop)
    }

    pub(super) fn earlier_finds(&self) -> &[Given] {
        &self.earlier_finds
    }

    /// Whether no file of the user's own has this name.
    pub(super) fn can_save(&self, name: &str) -> bool {
        self.folder.as_ref().is_none_or(|folder| folder.check(name).is_ok())
    }

    /// Whether an earlier run left a page here.
    pub(super) fn has_page(&self) -> bool {
        self.folder.iter().flat_map(Folder::listed).any(|path| path == REPLAY)
    }

    /// Replaces the page of an earlier verdict with that of a pass. The latest find stays, since
    /// `--from` may name it.
    pub(super) fn replace_page(self, page: &str) -> anyhow::Result<()> {
        let mut folder = self.folder.context("there is no folder to save in")?;
        let files = [record(self.named)?, File::new(REPLAY, page.as_bytes())];
        tell_of(folder.write(&files, |path| path != PATCH)?);
        Ok(())
    }

    /// Makes the temporary folder, if there is no other, and gives the path.
    pub(super) fn create(&mut self) -> anyhow::Result<PathBuf> {
        let folder = match self.folder.take() {
            Some(folder) => folder,
            None => Folder::open(&private_folder()?.keep(), MANIFEST)?,
        };
        Ok(self.folder.insert(folder).path().to_owned())
    }

    /// Replaces the latest find and its page, and keeps all tests. Call [`Self::create`] first.
    pub(super) fn save(self, find: Option<&Find>, page: &str) -> anyhow::Result<()> {
        let Self { named, folder, inherited, .. } = self;
        let mut folder = folder.context("there is no folder to save in")?;
        let mut files = vec![record(named)?, File::new(REPLAY, page.as_bytes())];
        let mut tests = Vec::new();
        if let Some(find) =
            inherited.filter(|_| named.problem.rules().question != Question::Unknown)
        {
            let test = Test::new(named.problem, String::new(), find.cases);
            tests.push((test.input, test.answer));
        }
        if let Some(find) = find {
            files.push(File::new(INPUT, find.input));
            files.push(File::new(EXPECTED, find.expected));
            files.push(File::new(ACTUAL, find.actual));
            files.extend(find.passing.map(|passing| File::new(PASSING, passing)));
            files.extend(find.patch.map(|patch| File::new(PATCH, patch)));
            files.extend(find.caller.map(|it| File::new(it.name, it.text.as_bytes())));
            let is_inherited = tests.iter().any(|(input, _)| input == find.input);
            if !is_inherited && !has_test(&folder, named, find.input)? {
                tests.push((find.input.to_vec(), find.expected.to_vec()));
            }
        }
        for (index, (input, output)) in tests.into_iter().enumerate() {
            let name = free_test_name(&folder, named, index)?;
            files.push(File::new(format!("{name}.in"), input));
            files.push(File::new(format!("{name}.out"), output));
        }

        tell_of(folder.write(&files, |path| path.starts_with(TESTS))?);
        Ok(())
    }
}

fn tell_of(written: Written) {
    if let Some(kept) = written.set_aside_in {
        terminal::note(say!(words(), "folder-set-aside", path = shown(&kept)));
    }
}

/// Removes the page and the latest find of a verdict that no longer holds. The tests stay.
pub(super) fn clear(path: &Path) -> Result<(), folder::Error> {
    if path.is_dir() {
        open(path)?.write(&[], |path| path.starts_with(TESTS) || path == RECORD)?;
    }
    Ok(())
}

/// The id of the problem of the page in this folder.
pub(super) fn problem_in(path: &Path) -> Option<String> {
    let record: FindRecord =
        serde_json::from_slice(&std::fs::read(path.join(RECORD)).ok()?).ok()?;
    Some(record.problem)
}

fn record(named: &Named) -> serde_json::Result<File<'static>> {
    let record = FindRecord { version: VERSION, problem: named.problem.id.clone() };
    Ok(File::new(RECORD, (serde_json::to_string(&record)? + "\n").into_bytes()))
}

/// The file that calls a function is there to be edited, so an edited one is kept and not refused.
fn open(path: &Path) -> Result<Folder, folder::Error> {
    let mut folder = Folder::open(path, MANIFEST)?;
    for name in callers::FILE_NAMES {
        if folder.listed().any(|path| path == name) {
            folder.set_aside(name)?;
        }
    }
    Ok(folder)
}

fn open_checked(out: &Path, from: &[PathBuf], named: &Named) -> anyhow::Result<Folder> {
    let mut folder = open(out)?;
    ensure_known_version(&folder)?;
    // Both are a fair use of the folder, but its files may hold the user's work.
    if is_version_1(&folder)? || starts_from_its_find(&folder, from) {
        for name in FILES_OF_VERSION_1 {
            folder.set_aside(name)?;
        }
    }
    for name in FILES_OF_VERSION_1.into_iter().chain([PASSING, PATCH, RECORD]) {
        folder.check(name)?;
    }
    free_test_name(&folder, named, 0)?;
    Ok(folder)
}

/// The problem in the name of a test's input: `fire3` in `tests/fire3-001.in`.
fn problem_of(path: &str) -> Option<&str> {
    Some(path.strip_prefix(TESTS)?.strip_suffix(".in")?.rsplit_once('-')?.0)
}

/// A name without its extension that no file has, after skipping this many such names.
fn free_test_name(
    folder: &Folder,
    named: &Named,
    mut to_skip: usize,
) -> Result<String, folder::Error> {
    let mut number = 0;
    loop {
        number += 1;
        let name = format!("{TESTS}{}-{number:03}", named.problem.id);
        let input = folder.read(&format!("{name}.in"))?;
        if input.is_none() && folder.read(&format!("{name}.out"))?.is_none() {
            if to_skip == 0 {
                return Ok(name);
            }
            to_skip -= 1;
        }
    }
}

fn has_test(folder: &Folder, named: &Named, input: &[u8]) -> Result<bool, folder::Error> {
    for path in folder.listed().filter(|path| problem_of(path) == Some(&named.problem.id)) {
        if folder.read(path)?.is_some_and(|bytes| bytes == input) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn read_tests(folder: &Folder, named: &Named) -> anyhow::Result<Vec<Given>> {
    let mut finds = Vec::new();
    let mut skipped = Vec::new();
    for path in folder.listed() {
        match problem_of(path) {
            Some(id) if id == named.problem.id => finds.extend(read_find(folder, path, named)?),
            Some(id) => skipped.push(printable(id)),
            None => {}
        }
    }
    if !skipped.is_empty() {
        terminal::note(say!(
            words(),
            "folder-other-problems",
            count = skipped.len(),
            path = shown(folder.path()),
            others = BTreeSet::from_iter(&skipped),
            problem = named.name
        ));
    }
    Ok(finds)
}

/// `None` if the file is gone, or no longer fits: the user may have edited it or the problem.
fn read_find(folder: &Folder, path: &str, named: &Named) -> anyhow::Result<Option<Given>> {
    let Some(bytes) = folder.read(path)? else { return Ok(None) };
    let name = shown(&folder.path().join(path));
    let Ok(given) = (InputFile { name: name.clone(), bytes }).into_given(named) else {
        terminal::note(say!(
            words(),
            "folder-input-not-allowed",
            path = name,
            problem = named.name
        ));
        return Ok(None);
    };
    Ok(Some(Given { is_earlier_find: true, ..given }))
}

/// A record that cannot be read has been edited, and is refused as any such file is.
fn ensure_known_version(folder: &Folder) -> anyhow::Result<()> {
    if folder.listed().any(|path| path == RECORD)
        && let Some(bytes) = folder.read(RECORD)?
        && let Ok(record) = serde_json::from_slice::<FindRecord>(&bytes)
    {
        ensure!(
            record.version <= VERSION,
            say!(words(), "folder-newer", path = shown(folder.path()))
        );
    }
    Ok(())
}

/// The page alone does not tell: `explain input.txt --out replay.html` writes one too.
fn is_version_1(folder: &Folder) -> Result<bool, folder::Error> {
    if folder.listed().next().is_some() || folder.read(ACTUAL)?.is_none() {
        return Ok(false);
    }
    let page = folder.read(REPLAY)?.unwrap_or_default();
    let page = String::from_utf8_lossy(&page);
    Ok(MARKS_OF_VERSION_1.iter().all(|mark| page.contains(mark)))
}

/// As in `--from found/input.txt --out found`, where the user may have edited the input.
fn starts_from_its_find(folder: &Folder, from: &[PathBuf]) -> bool {
    let input = folder.path().join(INPUT);
    // Opening a pipe for a second time would wait for ever.
    let is_input =
        |path: &PathBuf| path.is_file() && same_file::is_same_file(path, &input).unwrap_or(false);
    folder.listed().any(|path| path == INPUT) && input.is_file() && from.iter().any(is_input)
}
