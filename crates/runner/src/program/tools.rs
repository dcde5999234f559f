//! Finds compilers and interpreters, and runs them.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::run::{self, Ending, Limits, MEGABYTE, Run};
use crate::{Result, environment, machine};

const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4096 * MEGABYTE, output: MEGABYTE };

/// A folder that holds tools, below the one that an environment variable names.
struct Home {
    variable: &'static str,
    folder: &'static str,
}

/// Where installers put tools without adding them to `PATH`. All but the first are for Windows.
const HOMES: [Home; 9] = [
    Home { variable: "JAVA_HOME", folder: "/bin" },
    Home { variable: "SystemDrive", folder: r"\msys64\ucrt64\bin" },
    Home { variable: "SystemDrive", folder: r"\msys64\mingw64\bin" },
    Home { variable: "SystemDrive", folder: r"\mingw64\bin" },
    Home { variable: "SystemDrive", folder: r"\MinGW\bin" },
    Home { variable: "ProgramFiles", folder: r"\CodeBlocks\MinGW\bin" },
    Home { variable: "ProgramFiles(x86)", folder: r"\Dev-Cpp\MinGW64\bin" },
    Home { variable: "ProgramFiles", folder: r"\nodejs" },
    Home { variable: "ProgramFiles", folder: r"\Go\bin" },
];

/// Every installed tool with one of these names, the best first.
pub(super) fn installed<Name: AsRef<OsStr>>(names: &[Name]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for name in names {
        found.extend(which::which_all(name).into_iter().flatten());
    }
    for Home { variable, folder } in HOMES {
        let Some(mut home) = env::var_os(variable) else { continue };
        home.push(folder);
        found.extend(names.iter().filter_map(|name| in_folder(Path::new(&home), name.as_ref())));
    }
    found.into_iter().filter_map(|tool| std::path::absolute(tool).ok()).collect()
}

/// The tool `name` in `folder`, with `.exe` where that is needed.
pub(crate) fn in_folder(folder: &Path, name: &OsStr) -> Option<PathBuf> {
    which::which(folder.join(name)).ok()
}

/// Runs a tool. Its temporary files go to `folder`, and so vanish even if it is killed.
pub(crate) fn run(command: Command, folder: &Path, cancel: &AtomicBool) -> Result<Run> {
    unless_starved(run::run(working_in(command, folder), b"", TOOL_LIMITS, cancel)?)
}

/// The same for a compiler of which every message counts.
pub(super) fn run_for_all_messages(command: Command, folder: &Path) -> Result<Run> {
    unless_starved(run::run_for_all_messages(working_in(command, folder), TOOL_LIMITS)?)
}

fn working_in(mut command: Command, folder: &Path) -> Command {
    command.env("TMPDIR", folder);
    if cfg!(windows) {
        // MinGW's tools cannot open a path with letters outside the system's code page.
        let works_there = command.get_current_dir() == Some(folder);
        let temporary = if works_there { Path::new(".") } else { folder };
        command.env("TMPDIR", temporary).env("TMP", temporary).env("TEMP", temporary);
        // They also look for their libraries in `PATH`, where the compiler may not be.
        let own_folder = Path::new(command.get_program()).parent().map(Path::to_owned);
        let others = env::var_os("PATH").unwrap_or_default();
        if let Ok(path) = env::join_paths(own_folder.into_iter().chain(env::split_paths(&others))) {
            command.env("PATH", path);
        }
    }
    environment::remove_what_meddles(&mut command);
    command
}

fn unless_starved(run: Run) -> Result<Run> {
    machine::fault_behind(&run, &TOOL_LIMITS).map_or(Ok(run), |fault| Err(fault.into()))
}

/// The same for a question to a tool that may not work. `None` unless it ends well.
pub(super) fn ask(command: Command, folder: &Path) -> Result<Option<Run>> {
    match run(command, folder, &AtomicBool::new(false)) {
        Ok(run) => Ok((run.ending == Ending::Exited(0)).then_some(run)),
        Err(error) if error.is_about_the_solution() => Ok(None),
        Err(error) => Err(error),
    }
}

/// What is installed along with `tool`: `/opt/gcc`, if it is really `/opt/gcc/bin/g++`.
pub(super) fn installation(tool: &Path) -> Option<PathBuf> {
    let real = std::fs::canonicalize(tool).ok()?;
    let folder = real.parent()?;
    // The tools of conda and Homebrew take their libraries from other packages.
    let holds_packages =
        |root: &&Path| ["conda-meta", "Cellar"].iter().any(|it| root.join(it).is_dir());
    let own = if folder.ends_with("bin") { folder.parent()? } else { folder };
    Some(folder.ancestors().find(holds_packages).unwrap_or(own).to_owned())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_tool_of_conda_may_read_its_whole_environment() {
        let folder = tempfile::tempdir().unwrap();
        let root = fs::canonicalize(folder.path()).unwrap();
        let java = root.join("lib/jvm/bin/java");
        fs::create_dir_all(java.parent().unwrap()).unwrap();
        fs::write(&java, "").unwrap();
        assert_eq!(installation(&java), Some(root.join("lib/jvm")));
        fs::create_dir(root.join("conda-meta")).unwrap();
        assert_eq!(installation(&java), Some(root));
    }
}
