//! The source in a file as people hand it in: `sol.py`, `sol.py.txt` or a notebook.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use gridescape_source::{Language, Source};
use serde::Deserialize;

use crate::args::read_bounded;

/// In bytes. A notebook holds its pictures too.
pub(super) const LARGEST: u64 = 16 << 20;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: CellText,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

/// The name under which a file with this name is built, and its language.
pub(super) fn kind_of(name: &str) -> Option<(String, Language)> {
    let (stem, extension) = name.rsplit_once('.')?;
    match extension.to_ascii_lowercase().as_str() {
        "txt" => kind_of(stem),
        "ipynb" => Some((format!("{stem}.py"), Language::Python)),
        _ => Some((name.to_owned(), Language::of_extension(extension)?)),
    }
}

/// `None` unless the name is that of a source, or if a notebook cannot be understood.
pub(super) fn parse(name: &str, bytes: &[u8]) -> Option<Source> {
    let (built_name, language) = kind_of(name)?;
    if name.to_ascii_lowercase().contains(".ipynb") {
        return Some(Source::new(&built_name, language, code_of(bytes)?));
    }
    Some(Source::new(&built_name, language, bytes))
}

/// As [`parse`], and `None` if it is no plain file, is too large, or cannot be read.
pub(super) fn read(path: &Path) -> Option<Source> {
    let name = path.file_name()?.to_string_lossy();
    // A pipe can be read only once.
    kind_of(&name).filter(|_| path.is_file())?;
    parse(&name, &read_bounded(File::open(path).ok()?, LARGEST).ok()??)
}

/// Writes it into `folder`, under the name with which it is built.
pub(super) fn write(source: &Source, folder: &Path) -> io::Result<PathBuf> {
    let mark = if source.has_byte_order_mark { "\u{feff}" } else { "" };
    let path = folder.join(&source.name);
    std::fs::write(&path, [mark.as_bytes(), &source.bytes].concat())?;
    Ok(path)
}

/// The cells of code, in order. Commands for the notebook itself become comments.
fn code_of(notebook: &[u8]) -> Option<String> {
    let text = std::str::from_utf8(notebook).ok()?.trim_start_matches('\u{feff}');
    let notebook: Notebook = serde_json::from_str(text).ok()?;
    let mut code = String::new();
    for cell in notebook.cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let text = match cell.source {
            CellText::Whole(text) => text,
            CellText::Lines(lines) => lines.concat(),
        };
        // Such a cell is a script for the shell, or the content of an input file.
        let is_other_text = text.strip_prefix("%%").is_some_and(|rest| {
            let command = rest.lines().next().unwrap_or_default().trim_end();
            !["time", "capture"].contains(&command) && !command.ends_with(".py")
        });
        for line in text.lines() {
            if is_other_text || line.starts_with(['%', '!']) {
                code += "# ";
            }
            code += line;
            code += "\n";
        }
    }
    Some(code)
}
