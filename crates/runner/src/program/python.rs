//! Python.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridescape_source::drivers::Call;
use gridescape_source::drivers::python::{self, DRIVER};
use gridescape_source::{Language, Source};

use super::build::{Build, Launch};
use super::helpers;
use super::tools;
use crate::Result;
use crate::servers::Served;

/// Under its own name, a `queue.py` would import itself.
const COPY: &str = "gridescape_solution.py";

/// Prints what the interpreter is, where it really is, and what it reads. Like the next, it also
/// runs under Python 2.
const LOCATE: &str = "\
import os, sys
homes = [sys.prefix, sys.exec_prefix, getattr(sys, 'base_prefix', sys.prefix)]
lines = [str('__pypy__' in sys.builtin_module_names), sys.executable] + homes + sys.path
lines += [os.path.join(sys.prefix, name) for name in ('pyvenv.cfg', 'bin', 'lib')]
text = '\\n'.join(lines)
os.write(1, text if isinstance(text, bytes) else text.encode('utf-8', 'replace'))
";
const CHECK_SYNTAX: &str = "\
import sys, traceback
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))
";
const IS_STANDARD: &str = "\
import importlib.util, sys
sys.stdout.write(str(importlib.util.find_spec(sys.argv[1]) is not None))
";

pub(super) fn build(build: &Build) -> Result<Launch> {
    let (mut launch, copy) = checked_copy(build)?;
    launch.args.push(copy.into());
    Ok(Launch { served: Some(Served::Python { arguments: 0 }), ..launch })
}

pub(super) fn build_function(build: &Build, call: &Call) -> Result<Launch> {
    let (mut launch, copy) = checked_copy(build)?;
    launch.args.push(build.write("gridescape_driver.py", DRIVER)?.into());
    let arguments = [&[copy.into()], &python::arguments(call).map(OsString::from)[..]].concat();
    let served = Some(Served::Python { arguments: arguments.len() });
    launch.args.extend(arguments);
    Ok(Launch { served, ..launch })
}

pub(super) fn adopt(python: &OsStr, folder: &Path) -> Result<Launch> {
    // The first arguments of Windows' launcher choose among several interpreters.
    let is_launcher = Path::new(python).file_stem().is_some_and(|name| name == "py");
    let real = if is_launcher { None } else { real_interpreter(python, folder)? };
    Ok(real.unwrap_or_else(|| Launch::of(python)))
}

fn checked_copy(build: &Build) -> Result<(Launch, PathBuf)> {
    let declares_encoding = build.source.text.lines().take(2).any(|line| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    });
    if !declares_encoding {
        build.file.require_utf8()?;
    }
    for candidate in build.compilers() {
        let Some(mut launch) = real_interpreter(candidate.as_os_str(), build.folder)? else {
            continue;
        };
        let copy = build.write_source(COPY, &build.source.bytes)?;
        let mut command = Command::new(&launch.executable);
        command.args(["-B", "-c", CHECK_SYNTAX]).arg(&copy).env("PYTHONUTF8", "1");
        // A `traceback.py` in the user's folder is not the one that is meant.
        command.current_dir(build.folder);
        build.compile(command, &copy)?;

        copy_modules(build, &launch.executable)?;
        launch.args.extend(build.toolchain.flags.iter().map(OsString::from));
        launch.renames.push((COPY.to_owned(), build.source.name.clone()));
        return Ok((launch, copy));
    }
    Err(build.missing_compiler())
}

/// Copies the user's own modules that the source imports, and those that they import. A file with
/// the name of a standard module is not one: on a judge, the standard one is imported.
fn copy_modules(build: &Build, python: &OsStr) -> Result<()> {
    let folder = build.file.folder();
    let mut names = build.source.imported_modules();
    let mut next = 0;
    while let Some(name) = names.get(next).cloned() {
        next += 1;
        let files = helpers::module(folder, &name, "py");

        if files.is_empty() || is_standard(build, python, &name)? {
            continue;
        }
        for copy in helpers::copy(&files, folder, &build.source_folder())? {
            let imported = Source::new(&name, Language::Python, fs::read(copy)?).imported_modules();
            let new: Vec<String> = imported.into_iter().filter(|it| !names.contains(it)).collect();
            names.extend(new);
        }
    }
    Ok(())
}

fn is_standard(build: &Build, python: &OsStr, module: &str) -> Result<bool> {
    let mut command = Command::new(python);
    command.args(["-I", "-S", "-c", IS_STANDARD, module]);
    Ok(build.run(command)?.stdout == b"True")
}

/// The `python3` of a version manager is a script that takes longer to start than Python does.
/// That of Windows may only point to the Store, and gives `None`.
fn real_interpreter(python: &OsStr, folder: &Path) -> Result<Option<Launch>> {
    let mut command = Command::new(python);
    command.args(["-c", LOCATE]);
    let Some(run) = tools::ask(command, folder)? else { return Ok(None) };
    let answer = String::from_utf8_lossy(&run.stdout);
    let mut lines = answer.lines();
    let is_pypy = lines.next() == Some("True");
    let mut reads: Vec<PathBuf> = lines.map(PathBuf::from).collect();
    reads.extend(reads.first().and_then(|real| tools::installation(real)));
    let real = reads.first().filter(|real| real.is_file()).map_or(python, |real| real.as_os_str());
    Ok(Some(Launch { is_pypy, reads: reads.clone(), ..Launch::of(real) }))
}
