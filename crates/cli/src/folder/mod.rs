//! The one way in which a command fills a user's folder. It harms nothing else in it.
//!
//! A manifest in the folder records what was written, so that a later run can tell its own files
//! from the user's. Links are never followed, since they may lead out of the folder.
//!
//! All files are first written to a staging folder, and only then moved into place. `oj test` and
//! `verifyproblem` both refuse a folder in which that one is left, so a run that was killed does
//! not look whole, and the next run tidies up after it.

mod error;
mod lock;
mod manifest;
mod privacy;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use gridescape_harness::file::File;

pub(crate) use self::error::Error;
use self::error::{Action, failed};
use self::lock::Lock;
use self::manifest::Manifest;
pub(crate) use self::manifest::hash;

/// The dot stops `oj test`, and the blanks stop `verifyproblem`.
const STAGING: &str = "UNFINISHED - run gridescape again.tmp";

/// A folder that no other run can open until this is dropped.
#[derive(Debug)]
pub(crate) struct Folder {
    path: PathBuf,
    manifest_name: &'static str,
    manifest: Manifest,
    to_set_aside: BTreeSet<String>,
    _lock: Lock,
}

/// What a write did beyond writing.
#[derive(Debug)]
pub(crate) struct Written {
    /// The new folder that now holds the files given to [`Folder::set_aside`], if there were any.
    pub(crate) set_aside_in: Option<PathBuf>,
}

impl Folder {
    /// Locks the folder and reads its manifest. Call it, and [`Self::check`], before long work.
    ///
    /// Each kind of content has a manifest of its own name, so that kinds can share a folder. A
    /// folder that is created here is removed again if nothing is written.
    pub(crate) fn open(path: &Path, manifest_name: &'static str) -> Result<Self, Error> {
        let lock = Lock::take(path)?;
        is_plain_folder(&path.join(STAGING))?;
        Ok(Self {
            path: path.to_owned(),
            manifest_name,
            manifest: read_manifest(&path.join(manifest_name))?,
            to_set_aside: BTreeSet::new(),
            _lock: lock,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The files that earlier runs wrote, in order. The user may have changed or removed them.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &str> {
        self.manifest.paths()
    }

    /// What the file holds now, or `None` if there is none. A link or a folder there is an error.
    pub(crate) fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        for (end, _) in path.match_indices('/') {
            is_plain_folder(&self.path.join(&path[..end]))?;
        }
        let full = self.path.join(path);
        match kind(&full)? {
            None => Ok(None),
            Some(kind) if kind.is_file() => {
                fs::read(&full).map(Some).map_err(failed(Action::Read, &full))
            }
            Some(_) => Err(Error::NotOurs { path: full, edited: false }),
        }
    }

    /// Fails if something of the user's is at `path`. A write checks this again.
    pub(crate) fn check(&self, path: &str) -> Result<(), Error> {
        self.check_against(&self.manifest, path)
    }

    /// If a file of the user's is at `path`, the next write moves it into a new folder `kept-N`
    /// and does not refuse.
    pub(crate) fn set_aside(&mut self, path: &str) -> Result<(), Error> {
        if self.read(path)?.is_some_and(|bytes| !self.manifest.matches(path, &bytes)) {
            self.to_set_aside.insert(path.to_owned());
        }
        Ok(())
    }

    /// Writes `files`, and removes all others that earlier runs wrote.
    pub(crate) fn replace_all(&mut self, files: &[File<'_>]) -> Result<Written, Error> {
        self.write(files, |_| false)
    }

    /// Writes `files`. Of the others that earlier runs wrote, only those stay that `keep` accepts.
    ///
    /// Nothing changes if the disk is full, or if a file to replace or remove is the user's.
    pub(crate) fn write(
        &mut self,
        files: &[File<'_>],
        keep: impl Fn(&str) -> bool,
    ) -> Result<Written, Error> {
        let mut after = self.manifest.clone();
        after.retain(keep);
        for file in files {
            after.set(&file.path, &file.bytes);
        }
        let during = self.manifest.union(&after);
        let stale: Vec<&str> = self.listed().filter(|path| !after.lists(path)).collect();
        for path in files.iter().map(|file| file.path.as_str()).chain(stale.iter().copied()) {
            self.check_against(&during, path)?;
        }

        // The order of the moves. At every step the manifest knows each file that is in place.
        let (during_text, after_text) = (during.to_text(), after.to_text());
        let first_manifest = File::new(self.manifest_name, during_text.as_bytes());
        let last_manifest = File::new(self.manifest_name, after_text.as_bytes());
        let moves: Vec<&File<'_>> =
            [&first_manifest].into_iter().chain(files).chain([&last_manifest]).collect();
        let staged = self.stage(&moves)?;

        let set_aside_in = self.move_aside()?;
        for path in stale {
            self.remove(Path::new(path), files)?;
        }
        for (from, file) in staged.iter().zip(moves) {
            move_file(from, &self.path.join(&file.path))?;
        }
        let staging = self.path.join(STAGING);
        fs::remove_dir_all(&staging).map_err(failed(Action::Remove, &staging))?;
        self.manifest = after;
        self.to_set_aside.clear();
        Ok(Written { set_aside_in })
    }

    fn check_against(&self, manifest: &Manifest, path: &str) -> Result<(), Error> {
        let Some(bytes) = self.read(path)? else { return Ok(()) };
        if manifest.matches(path, &bytes) || self.to_set_aside.contains(path) {
            return Ok(());
        }
        Err(Error::NotOurs { path: self.path.join(path), edited: self.manifest.lists(path) })
    }

    /// Writes all of the files into the staging folder, or none, and gives their paths there.
    fn stage(&self, files: &[&File<'_>]) -> Result<Vec<PathBuf>, Error> {
        let staging = self.path.join(STAGING);
        let was_unfinished = is_plain_folder(&staging)?;
        privacy::create_private(&staging).map_err(failed(Action::WriteInto, &self.path))?;
        let earlier: Vec<PathBuf> = self.listed().map(|path| self.path.join(path)).collect();
        let mut staged = Vec::new();
        for (index, file) in files.iter().enumerate() {
            let path = staging.join(index.to_string());
            let inherit =
                |()| privacy::inherit_rights(&path, &self.path.join(&file.path), &earlier);
            if let Err(error) = fs::write(&path, &file.bytes).and_then(inherit) {
                if !was_unfinished {
                    // The first error is the one to report.
                    let _ = fs::remove_dir_all(&staging);
                }
                return Err(failed(Action::WriteInto, &self.path)(error));
            }
            staged.push(path);
        }
        Ok(staged)
    }

    fn move_aside(&self) -> Result<Option<PathBuf>, Error> {
        if self.to_set_aside.is_empty() {
            return Ok(None);
        }
        let mut number = 1;
        let kept = loop {
            let path = self.path.join(format!("kept-{number}"));
            if kind(&path)?.is_none() {
                break path;
            }
            number += 1;
        };
        for path in &self.to_set_aside {
            let from = self.path.join(path);
            if kind(&from)?.is_some() {
                move_file(&from, &kept.join(path))?;
            }
        }
        Ok(Some(kept))
    }

    /// Removes a file if it is there, and the folders that it leaves empty. A folder that one of the
    /// `coming` files needs stays, with the rights that the user gave it.
    fn remove(&self, path: &Path, coming: &[File<'_>]) -> Result<(), Error> {
        let full = self.path.join(path);
        if kind(&full)?.is_some() {
            fs::remove_file(&full).map_err(failed(Action::Remove, &full))?;
        }
        let is_spare = |parent: &&Path| {
            let holds = |file: &File<'_>| {
                Path::new(&file.path).parent().is_some_and(|it| it.starts_with(parent))
            };
            *parent != Path::new("") && !coming.iter().any(holds)
        };
        for parent in path.ancestors().skip(1).filter(is_spare) {
            // This rightly fails on a folder that still holds something.
            let _ = fs::remove_dir(self.path.join(parent));
        }
        Ok(())
    }
}

/// The files in `folder` that gridescape wrote, by this manifest. It takes no lock.
pub(crate) fn listed_in(folder: &Path, manifest_name: &str) -> Vec<PathBuf> {
    let manifest = read_manifest(&folder.join(manifest_name)).unwrap_or_default();
    manifest.paths().map(|path| folder.join(path)).collect()
}

fn move_file(from: &Path, to: &Path) -> Result<(), Error> {
    if let Some(parent) = to.parent() {
        fs::create_dir_all(parent).map_err(failed(Action::Create, parent))?;
    }
    fs::rename(from, to).map_err(failed(Action::Write, to))
}

fn read_manifest(path: &Path) -> Result<Manifest, Error> {
    let unreadable = || Error::Manifest(path.to_owned());
    let bytes = match kind(path)? {
        None => return Ok(Manifest::default()),
        Some(kind) if kind.is_file() => fs::read(path).map_err(failed(Action::Read, path))?,
        Some(_) => return Err(unreadable()),
    };
    Manifest::parse(&String::from_utf8_lossy(&bytes)).ok_or_else(unreadable)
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
        Err(error) => Err(failed(Action::LookInto, path.parent().unwrap_or(path))(error)),
    }
}
