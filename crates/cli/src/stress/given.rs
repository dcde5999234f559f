//! The inputs that run before the search: those of `--from`, and earlier finds.

use std::io::Cursor;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use gridescape_core::Grid;
use gridescape_io::{Judge, Named, Reader};
use gridescape_words::say;

use crate::args::{Bytes, Input, OpenFile, read_bounded};
use crate::input_folder::inputs_in;
use crate::words;

/// No judge's input comes near this.
const MOST_MEGABYTES: u64 = 256;

/// A file whose problem may not be known yet.
pub(crate) struct InputFile {
    /// Safe to print.
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

/// An input that the statement allows.
#[derive(Clone)]
pub(crate) struct Given {
    /// Safe to print.
    pub(super) name: String,
    pub(crate) cases: Vec<Grid>,
    /// Whether an earlier run saved it.
    pub(super) is_earlier_find: bool,
}

/// Reads each file once, since it may be a pipe.
pub(crate) fn read_files(paths: &[PathBuf]) -> anyhow::Result<Vec<InputFile>> {
    let mut files = Vec::new();
    for path in paths {
        let inputs = if path.is_dir() { inputs_in(path)? } else { vec![path.clone()] };
        for input in inputs {
            let OpenFile { name, bytes: source } = OpenFile::open(Some(&input))?;
            let bytes = read_bounded(source, MOST_MEGABYTES << 20)
                .with_context(|| say!(words(), "given-cannot-read", path = name))?
                .with_context(|| {
                    say!(words(), "given-too-large", path = name, megabytes = MOST_MEGABYTES)
                })?;
            files.push(InputFile { name, bytes });
        }
    }
    Ok(files)
}

impl InputFile {
    /// Fails unless a solution has to handle all its cases.
    pub(crate) fn into_given(self, named: &Named) -> anyhow::Result<Given> {
        let Self { name, bytes } = self;
        let reader = Reader::new(Box::new(Cursor::new(bytes)) as Bytes, named.problem);
        let mut input = Input { name: name.clone(), named: named.clone(), reader };
        // With no grid in it, a small file can stand for very many cells.
        let mut cells = 0;
        let fits = |case: &Result<Grid, _>| {
            cells += case.as_ref().map_or(0, Grid::area) as u64;
            cells <= MOST_MEGABYTES << 20
        };
        let cases = input.reader.by_ref().take_while(fits).collect();
        let cases: Vec<Grid> = input.finish(cases)?;
        ensure!(
            cells <= MOST_MEGABYTES << 20,
            say!(words(), "given-too-many-cells", path = name, cells = MOST_MEGABYTES << 20)
        );

        ensure!(!cases.is_empty(), say!(words(), "given-no-case", path = name));
        let problem = named.problem;
        let most_cases = problem.max_cases.filter(|_| problem.function().is_none());
        if let Some(most) = most_cases.filter(|&most| cases.len() > most) {
            bail!(say!(
                words(),
                "given-too-many-cases",
                path = name,
                cases = cases.len(),
                problem = named.name,
                most = most
            ));
        }
        for (number, case) in (1..).zip(&cases) {
            if let Some(reason) = why_not_allowed(named, case)? {
                bail!(say!(
                    words(),
                    "given-not-allowed",
                    path = name,
                    case = number,
                    reason = reason
                ));
            }
        }
        Ok(Given { name, cases, is_earlier_find: false })
    }

    /// Whether it is an input of `problem` just as it is, with nothing to skip or to guess.
    pub(super) fn is_input_of(&self, problem: &Judge) -> bool {
        let mut reader = Reader::new(&self.bytes[..], problem);
        let is_allowed = reader.by_ref().all(|case| case.is_ok_and(|it| problem.model.admits(&it)));
        is_allowed && reader.take_notes().is_empty()
    }
}

/// The validator has the words for each bound and promise.
fn why_not_allowed(named: &Named, case: &Grid) -> anyhow::Result<Option<String>> {
    let mut exact = Vec::new();
    named.problem.write_input(&mut exact, [case])?;
    let error = named.problem.validate(&exact[..]).err();
    Ok(error.map(|error| error.calling_problem(&named.name).message(words())))
}
