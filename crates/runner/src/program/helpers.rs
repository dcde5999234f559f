//! The user's other files that a solution names, as in `import grid` or `#include "grid.h"`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;

/// A helper package is a few files, so a link that leads back to it is not followed for long.
const DEEPEST_PACKAGE: usize = 8;

/// Copies `helpers` into `folder`, each in its place relative to the `source` folder.
pub(super) fn copy(helpers: &[PathBuf], source: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut copies = Vec::new();
    for helper in helpers {
        let copy =
            folder.join(helper.strip_prefix(source).expect("it was found below that folder"));
        fs::create_dir_all(copy.parent().unwrap_or(folder))?;
        fs::write(&copy, fs::read(helper)?)?;
        copies.push(copy);
    }
    Ok(copies)
}

/// The files in `folder` that make up the module `name`: one of that name, or a folder of them.
pub(super) fn module(folder: &Path, name: &str, extension: &str) -> Vec<PathBuf> {
    let mut files =
        Vec::from_iter(Some(folder.join(format!("{name}.{extension}"))).filter(|it| it.is_file()));
    let mut pending = vec![(folder.join(name), 0)];
    while let Some((package, depth)) = pending.pop() {
        for path in fs::read_dir(package).into_iter().flatten().flatten().map(|entry| entry.path())
        {
            if path.is_dir() && depth < DEEPEST_PACKAGE {
                pending.push((path, depth + 1));
            } else if path.is_file() && path.extension().is_some_and(|it| it == extension) {
                files.push(path);
            }
        }
    }
    files
}
