//! Writes a set of files into a user's folder, and harms nothing else in it.
//!
//! A manifest in the folder records what was written, so that a later run can tell its own files
//! from the user's:
//!
//! ```text
//! gridescape manifest 1
//! SHA-256 in hexadecimal, two blanks, the path with `/` between its parts
//! ```
//!
//! All files are first written to a staging folder, and only then moved into place. `oj test` and
//! `verifyproblem` both refuse a folder in which that one is left, so a run that was killed does
//! not look whole, and the next run tidies up after it.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use gridescape_io::internal::printable;
use sha2::{Digest, Sha256};

/// The manifest of a suite. `oj test` refuses any visible file with a dot that is not a test.
pub const SUITE_MANIFEST: &str = ".gridescape-manifest";
/// The manifest of a package. `verifyproblem` refuses hidden files.
pub const PACKAGE_MANIFEST: &str = "gridescape-manifest";
/// The dot stops `oj test`, and the blanks stop `verifyproblem`.
pub const STAGING: &str = "UNFINISHED - run gridescape again.tmp";
const HEADER: &str = "gridescape manifest 1";

/// A file to write.
#[derive(Debug)]
pub struct File<'a> {
    /// Within the folder, with `/` between its parts.
    pub path: String,
    /// What it holds.
    pub bytes: Cow<'a, [u8]>,
}

/// Why the files were not written.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum Error {
    #[error(
        "{} {}, so nothing was written; move it away or choose another folder",
        shown(.path),
        if *.edited { "has been changed since gridescape wrote it" } else { "is in the way" }
    )]
    NotOurs { path: PathBuf, edited: bool },
    #[error("{} is not a manifest that this version can read; choose another folder", shown(.0))]
    Manifest(PathBuf),
    #[error("cannot {verb} {}", shown(.path))]
    Io { verb: &'static str, path: PathBuf, source: io::Error },
}

/// Paths with their hashes. While a run is under way, a path has its old hash and its new one.
type Manifest = BTreeSet<(String, String)>;

impl<'a> File<'a> {
    pub(crate) fn new(path: impl Into<String>, bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }
}

/// Puts `files` in `folder`, in place of those that the manifest with this name lists.
///
/// # Errors
///
/// If a file that would be replaced or removed is not as an earlier run left it, in which case
/// nothing is changed, or if the system refuses.
pub fn write(folder: &Path, manifest_name: &str, files: &[File<'_>]) -> Result<(), Error> {
    let manifest = folder.join(manifest_name);
    let old = read_manifest(&manifest)?;
    let new: Manifest = files.iter().map(|file| (file.path.clone(), hash(&file.bytes))).collect();
    let both: Manifest = old.union(&new).cloned().collect();
    let paths: BTreeSet<&str> = both.iter().map(|(path, _)| path.as_str()).collect();
    for &path in &paths {
        if !is_ours_or_absent(folder, path, &both)? {
            let edited = old.iter().any(|(listed, _)| listed == path);
            return Err(Error::NotOurs { path: folder.join(path), edited });
        }
    }

    let staging = folder.join(STAGING);
    let was_unfinished = is_plain_folder(&staging)?;
    let is_new = !folder.exists();
    let staged = |index: usize| staging.join(index.to_string());
    let manifests = [&both, &new].map(|manifest| manifest_text(manifest).into_bytes());
    let contents =
        files.iter().map(|file| &file.bytes[..]).chain(manifests.iter().map(Vec::as_slice));
    let stage = || {
        fs::create_dir_all(&staging).map_err(failed("create", folder))?;
        let mut contents = contents.enumerate();
        contents.try_for_each(|(index, bytes)| {
            fs::write(staged(index), bytes).map_err(failed("write to", folder))
        })
    };
    stage().inspect_err(|_| {
        // The first error is the one to report.
        if !was_unfinished {
            let _ = fs::remove_dir_all(&staging);
        }
        if is_new {
            let _ = fs::remove_dir(folder);
        }
    })?;

    let place = |index: usize, path: &Path| {
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::rename(staged(index), path))
            .map_err(failed("write", path))
    };
    place(files.len(), &manifest)?;
    for path in paths.into_iter().filter(|&path| files.iter().all(|file| file.path != path)) {
        remove(folder, Path::new(path))?;
    }
    for (index, file) in files.iter().enumerate() {
        place(index, &folder.join(&file.path))?;
    }
    place(files.len() + 1, &manifest)?;
    fs::remove_dir_all(&staging).map_err(failed("remove", &staging))
}

/// Links are never followed, since they may lead out of the folder.
fn is_ours_or_absent(folder: &Path, path: &str, known: &Manifest) -> Result<bool, Error> {
    for (end, _) in path.match_indices('/') {
        is_plain_folder(&folder.join(&path[..end]))?;
    }
    let full = folder.join(path);
    Ok(match kind(&full)? {
        None => true,
        Some(kind) if kind.is_file() => {
            let bytes = fs::read(&full).map_err(failed("read", &full))?;
            known.contains(&(path.to_owned(), hash(&bytes)))
        }
        Some(_) => false,
    })
}

/// Whether there is a folder at `path`. Anything else there is in the way.
fn is_plain_folder(path: &Path) -> Result<bool, Error> {
    match kind(path)? {
        Some(kind) if !kind.is_dir() => {
            Err(Error::NotOurs { path: path.to_owned(), edited: false })
        }
        kind => Ok(kind.is_some()),
    }
}

fn kind(path: &Path) -> Result<Option<fs::FileType>, Error> {
    match fs::symlink_metadata(path) {
        Ok(metadata) => Ok(Some(metadata.file_type())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(failed("look into", path.parent().unwrap_or(path))(error)),
    }
}

/// Removes a file if it is there, and the folders that it leaves empty.
fn remove(folder: &Path, path: &Path) -> Result<(), Error> {
    let full = folder.join(path);
    if kind(&full)?.is_some() {
        fs::remove_file(&full).map_err(failed("remove", &full))?;
    }
    for parent in path.ancestors().skip(1).filter(|parent| *parent != Path::new("")) {
        // This rightly fails on a folder that still holds something.
        let _ = fs::remove_dir(folder.join(parent));
    }
    Ok(())
}

fn read_manifest(path: &Path) -> Result<Manifest, Error> {
    let unreadable = || Error::Manifest(path.to_owned());
    let bytes = match kind(path)? {
        None => return Ok(Manifest::new()),
        Some(kind) if kind.is_file() => fs::read(path).map_err(failed("read", path))?,
        Some(_) => return Err(unreadable()),
    };
    let text = String::from_utf8_lossy(&bytes);
    let mut lines = text.lines().filter(|line| !line.is_empty());
    let entry = |line: &str| {
        let (hash, path) = line.split_once("  ")?;
        let stays_inside =
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        (stays_inside && !path.is_empty()).then(|| (path.to_owned(), hash.to_owned()))
    };
    let is_known = lines.next() == Some(HEADER);
    lines.map(entry).collect::<Option<Manifest>>().filter(|_| is_known).ok_or_else(unreadable)
}

fn manifest_text(manifest: &Manifest) -> String {
    manifest
        .iter()
        .fold(format!("{HEADER}\n"), |text, (path, hash)| text + hash + "  " + path + "\n")
}

/// SHA-256 in hexadecimal.
pub fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().fold(String::new(), |mut text, byte| {
        let _ = write!(text, "{byte:02x}");
        text
    })
}

fn failed(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |source| Error::Io { verb, path: path.to_owned(), source }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
