//! Python and JavaScript: a host compiles each version, and runs it as the quick server would.

use std::fs;
use std::path::Path;

use gridescape_source::Language;
use gridescape_source::drivers::python;

use super::Host;
use crate::Result;
use crate::program::Program;

/// The server, and the host that uses it.
const PYTHON: [(&str, &str); 2] =
    [("gridescape_server.py", python::SERVER), ("gridescape_batch.py", python::BATCH)];
const JAVASCRIPT: [(&str, &str); 2] = [
    ("gridescape-server.cjs", include_str!("../../servers/server.cjs")),
    ("gridescape-batch.cjs", include_str!("batch.cjs")),
];

/// Its arguments are those of a plain run, with the host before the first script.
pub(super) fn host(program: &Program) -> Result<Host<'_>> {
    let folder = program.folder.path();
    let files = if program.language == Language::Python { PYTHON } else { JAVASCRIPT };
    for (name, text) in files {
        fs::write(folder.join(name), text)?;
    }
    let mut arguments = program.launch.args.clone();
    let is_script = |index: &usize| {
        let is_preloaded = *index > 0 && arguments[index - 1] == "--require";
        Path::new(&arguments[*index]).starts_with(folder) && !is_preloaded
    };
    let first_script = (0..arguments.len()).find(is_script).unwrap_or(0);
    arguments.insert(first_script, folder.join(files[1].0).into());
    Ok(Host { program, executable: program.launch.executable.clone(), arguments, _folder: None })
}
