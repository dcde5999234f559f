//! Reads what a class has handed in: files, folders and zips. It changes none of it.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use anyhow::Context;
use gridescape_io::text::printable;
use gridescape_source::{Language, Source};
use gridescape_words::say;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::{archive, record};
use crate::args::read_bounded;
use crate::stress::{find_folder, source_file};
use crate::terminal::shown;
use crate::{folder, words};

/// Tools and archivers fill these with sources that no student wrote.
const FOLDERS_OF_TOOLS: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "venv",
    "site-packages",
    "target",
    "CMakeFiles",
    "cmake-build-debug",
];
/// Editors and systems add these unasked.
const FILES_OF_TOOLS: [&str; 6] = [
    "module-info.java",
    "package-info.java",
    "__init__.py",
    "tempCodeRunnerFile.py",
    "desktop.ini",
    "Thumbs.db",
];
const HEADER_EXTENSIONS: [&str; 2] = ["h", "hpp"];

/// A file or a folder of the class.
pub(super) struct HandedFile {
    /// As the user would write it. For a file in a zip, it goes on after the zip's own path.
    pub(super) path: PathBuf,
    /// The argument of the command that led to it.
    pub(super) argument: PathBuf,
    /// Its path without the folders that all share. Safe to print.
    pub(super) parts: Vec<String>,
    pub(super) content: Content,
}

pub(super) enum Content {
    Source(Source),
    /// Only of use to a source that includes it.
    Header(Source),
    /// The user named it, and it is no source. It may be an executable.
    Named,
    Unusable(Defect),
    /// A report, a picture or an input.
    Other,
    /// Also a zip that could be opened.
    Folder,
}

/// Why a file that may hold a solution cannot be used.
#[derive(Clone, Debug, Serialize)]
pub(super) enum Defect {
    Unreadable,
    TooLarge { megabytes: u64 },
    BadNotebook,
    BadZip,
    LockedZip,
    ZipTooLarge { files: usize, megabytes: u64 },
    ZipTooDeep { levels: usize },
}

/// All that is in `arguments`, in order, and the folder that they share.
pub(super) fn read_all(arguments: &[PathBuf]) -> anyhow::Result<(Vec<HandedFile>, PathBuf)> {
    let shared = shared_folder(arguments);
    let mut seen = HashSet::new();
    let mut files = Vec::new();
    for argument in arguments {
        for (path, content) in found_in(argument)? {
            // An executable counts only where it is named, also if it lies in a folder.
            if matches!(content, Content::Other) && arguments.contains(&path) {
                continue;
            }
            if !seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
                continue;
            }
            let parts = parts_of(path.strip_prefix(&shared).unwrap_or(&path));
            if !parts.is_empty() {
                files.push(HandedFile { path, argument: argument.clone(), parts, content });
            }
        }
    }
    Ok((files, shared))
}

impl HandedFile {
    pub(super) fn name(&self) -> String {
        self.parts.join("/")
    }

    pub(super) fn folder(&self) -> &[String] {
        &self.parts[..self.parts.len() - 1]
    }

    pub(super) fn source(&self) -> Option<&Source> {
        match &self.content {
            Content::Source(source) => Some(source),
            _ => None,
        }
    }

    pub(super) fn may_be_solution(&self) -> bool {
        matches!(self.content, Content::Source(_) | Content::Named)
    }
}

impl Content {
    /// `read` is called only for a file that matters. It gives `None` if that is too large.
    pub(super) fn of_file(
        name: &str,
        read: impl FnOnce() -> std::io::Result<Option<Vec<u8>>>,
    ) -> Self {
        let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
        let is_header = extension.is_some_and(|it| HEADER_EXTENSIONS.contains(&it.as_str()));
        if !is_header && source_file::kind_of(name).is_none() {
            return Self::Other;
        }
        match read() {
            Ok(Some(bytes)) if is_header => Self::Header(Source::new(name, Language::Cpp, bytes)),
            Ok(Some(bytes)) => source_file::parse(name, &bytes)
                .map_or(Self::Unusable(Defect::BadNotebook), Self::Source),
            Ok(None) => Self::Unusable(Defect::TooLarge { megabytes: source_file::LARGEST >> 20 }),
            Err(_) => Self::Unusable(Defect::Unreadable),
        }
    }
}

/// What editors, compilers and archivers leave behind.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || FOLDERS_OF_TOOLS.contains(&name) || FILES_OF_TOOLS.contains(&name)
}

/// macOS stores Korean names letter by letter, and other systems by syllables.
pub(super) fn parts_of(path: &Path) -> Vec<String> {
    let part = |component| match component {
        Component::Normal(name) => Some(printable(&name.to_string_lossy()).nfc().collect()),
        _ => None,
    };
    path.components().filter_map(part).collect()
}

fn found_in(argument: &Path) -> anyhow::Result<Vec<(PathBuf, Content)>> {
    if !argument.is_dir() {
        let mut found = opened(argument);
        if let [(_, content @ (Content::Other | Content::Header(_)))] = &mut found[..] {
            *content = Content::Named;
        }
        // The runner has the words for a file that is missing.
        if !argument.is_file() {
            found = vec![(argument.to_owned(), Content::Named)];
        }
        return Ok(found);
    }
    let mut found = Vec::new();
    let mut ours = HashSet::new();
    let mut result_folders = Vec::new();
    let walk = WalkDir::new(argument).sort_by_file_name().into_iter();
    for entry in
        walk.filter_entry(|it| it.depth() == 0 || !is_clutter(&it.file_name().to_string_lossy()))
    {
        let path = match entry {
            Ok(entry) if entry.depth() == 0 || entry.file_type().is_dir() => {
                let written = written_by_us(entry.path());
                if !written.is_empty() {
                    result_folders.push(entry.path().to_owned());
                }
                ours.extend(written);
                found.push((entry.into_path(), Content::Folder));
                continue;
            }
            Ok(entry) => entry.into_path(),
            Err(error) => match error.path().filter(|&path| path != argument) {
                Some(path) => {
                    found.retain(|(known, _)| known != path);
                    found.push((path.to_owned(), Content::Unusable(Defect::Unreadable)));
                    continue;
                }
                None => {
                    let context = say!(words(), "given-cannot-read", path = shown(argument));
                    return Err(error).context(context);
                }
            },
        };
        if !ours.contains(&path) {
            found.extend(opened(&path));
        }
    }
    // A student's folder may hold a report of ours. One with no work in it is nobody's.
    for results in result_folders.iter().filter(|&results| results != argument) {
        let is_work = |content: &Content| !matches!(content, Content::Folder | Content::Other);
        if !found.iter().any(|(path, content)| path.starts_with(results) && is_work(content)) {
            found.retain(|(path, _)| !path.starts_with(results));
        }
    }
    Ok(found)
}

fn written_by_us(folder: &Path) -> Vec<PathBuf> {
    let listed = |manifest| folder::listed_in(folder, manifest);
    [record::MANIFEST, find_folder::MANIFEST].into_iter().flat_map(listed).collect()
}

/// The file itself, and what is in it if it is a zip.
fn opened(path: &Path) -> Vec<(PathBuf, Content)> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // Opening a pipe would wait for ever.
    if !path.is_file() {
        return vec![(path.to_owned(), Content::Other)];
    }
    if archive::is_zip(&name) {
        return archive::read(path);
    }
    let read = || read_bounded(std::fs::File::open(path)?, source_file::LARGEST);
    vec![(path.to_owned(), Content::of_file(&name, read))]
}

/// The innermost folder that holds all of `paths`. A zip that is given alone counts as a folder.
fn shared_folder(paths: &[PathBuf]) -> PathBuf {
    let mut shared = paths.first().cloned().unwrap_or_default();
    let is_shared = |folder: &Path| {
        (folder.is_dir() || paths.len() == 1) && paths.iter().all(|it| it.starts_with(folder))
    };
    while !is_shared(&shared) && shared.pop() {}
    shared
}
