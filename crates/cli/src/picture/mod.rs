//! Pictures of a story: a still SVG, and an HTML page that replays it.

mod board;
mod overlay;
mod page;
mod style;
mod svg;

use std::fmt;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use gridescape_core::Grid;
use gridescape_io::internal::printable;
use same_file::Handle;

pub(crate) use self::page::html;
use crate::explain::Story;

/// The largest grid of any judge. Either picture takes under 2 bytes a cell, so under 10 MB.
const MAX_CELLS: usize = 2000 * 2000;
/// Browsers refuse a canvas or an image that is much longer.
const MAX_SIDE: usize = 16_000;

pub(crate) fn can_draw(grid: &Grid) -> bool {
    grid.area() <= MAX_CELLS && grid.rows().max(grid.cols()) <= MAX_SIDE
}

fn ensure_drawable(grid: &Grid) -> anyhow::Result<()> {
    ensure!(
        can_draw(grid),
        "a {}x{} grid is too large to draw: a picture has at most {MAX_CELLS} cells, and sides of \
         at most {MAX_SIDE}",
        grid.rows(),
        grid.cols()
    );
    Ok(())
}

/// A file to draw into, whose name gives the kind of picture.
#[derive(Clone)]
pub(crate) struct Target {
    path: PathBuf,
    draw: fn(&Story, &str) -> anyhow::Result<String>,
}

impl Target {
    pub(crate) fn new(path: PathBuf) -> Result<Self, &'static str> {
        let draw = match path.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "svg" => svg::svg,
            Some(ending) if ending == "html" || ending == "htm" => html,
            _ => return Err("the name must end in .svg or .html"),
        };
        Ok(Self { path, draw })
    }

    /// Refuses, before any work is done, a grid too large or a target that is the `input` itself.
    pub(crate) fn ensure_fits(&self, grid: &Grid, input: Option<&Path>) -> anyhow::Result<()> {
        ensure_drawable(grid)?;
        if !self.path.exists() {
            return Ok(());
        }
        ensure!(self.path.is_file(), "cannot write {self}: it is not a regular file");
        let input = match input.filter(|&path| path != Path::new("-")) {
            // Opening a named pipe a second time would wait for ever.
            Some(path) if !path.is_file() => return Ok(()),
            Some(path) => Handle::from_path(path),
            None => Handle::stdin(),
        };
        if let (Ok(input), Ok(target)) = (input, Handle::from_path(&self.path)) {
            ensure!(input != target, "{self} is the input: give --out another name");
        }
        Ok(())
    }

    /// Replaces the file in one step, so that it is never seen half written.
    pub(crate) fn save(&self, story: &Story, title: &str) -> anyhow::Result<()> {
        let picture = (self.draw)(story, title)?;
        let write = || {
            let folder = self.path.parent().unwrap_or(Path::new(""));
            // Unlike a plain temporary file, this one gets the user's usual permissions.
            let mut file =
                tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
            file.as_file_mut().write_all(picture.as_bytes())?;
            file.persist(&self.path).map(drop).map_err(|error| error.error)
        };
        write().with_context(|| format!("cannot write {self}"))
    }
}

/// The name, safe to print.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.path.to_string_lossy()))
    }
}

/// `text` as the content of an HTML or XML element or attribute.
fn escape(text: &str) -> String {
    printable(text)
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
