//! Turns a source file, an executable or a command into something that can be run as a judge would.

mod java;
mod native;
mod python;
mod sanitizer;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridescape_io::Judge;
use tempfile::TempDir;

pub use self::sanitizer::{Finding, Sanitized};
use crate::run::{self, Ending, Limits, MEGABYTE, Run};
use crate::{Error, Result, os};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 4096 * MEGABYTE };

/// What programs print when an allocation fails.
const OUT_OF_MEMORY: [&str; 4] =
    ["std::bad_alloc", "java.lang.OutOfMemoryError", "MemoryError", "memory allocation of"];

/// The user's choice of tools. The default is what judges use.
#[derive(Clone, Debug, Default)]
pub struct Toolchain {
    /// The compiler, or for Python the interpreter.
    pub compiler: Option<OsString>,
    /// Flags for it. They come after the usual ones, and so override them.
    pub flags: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Runtime {
    Native,
    Java,
    Python,
}

/// A solution that is ready to run. Its files are removed when it is dropped.
#[derive(Debug)]
pub struct Program {
    folder: TempDir,
    executable: OsString,
    args: Vec<OsString>,
    runtime: Runtime,
    /// A command runs where it was typed, since its arguments may be relative paths.
    in_scratch_folder: bool,
    /// How a C or C++ program was compiled.
    recipe: Option<native::Recipe>,
}

impl Program {
    /// Compiles a source file in a temporary folder, or takes an executable as it is.
    pub fn build(path: &Path, toolchain: &Toolchain) -> Result<Self> {
        let mut program = Self::new(OsString::new(), Vec::new())?;
        let unreadable = |source| Error::Unreadable { path: path.into(), source };
        let (metadata, source) =
            (fs::metadata(path).map_err(unreadable)?, std::path::absolute(path)?);
        let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
        let build =
            Build { shown: path, source: &source, folder: program.folder.path(), toolchain };
        match extension.to_ascii_lowercase().as_str() {
            "rs" => program.executable = native::rust(&build)?,
            "c" | "cc" | "cpp" | "cxx" | "c++" => {
                let (executable, recipe) = native::c_family(&build, extension == "c")?;
                (program.executable, program.recipe) = (executable, Some(recipe));
            }
            "java" => {
                (program.executable, program.args) = java::compile(&build)?;
                program.runtime = Runtime::Java;
            }
            "py" => {
                (program.executable, program.args) = python::check(&build)?;
                program.runtime = Runtime::Python;
            }
            _ if os::is_executable(&metadata) => {
                program.runtime = runtime_of(source.as_os_str());
                program.executable = source.into();
            }
            _ => return Err(Error::UnknownKind(path.into())),
        }
        Ok(program)
    }

    /// Takes a command as it is.
    pub fn command(executable: OsString, args: Vec<OsString>) -> Result<Self> {
        let runtime = runtime_of(&executable);
        Ok(Self { runtime, in_scratch_folder: false, ..Self::new(executable, args)? })
    }

    fn new(executable: OsString, args: Vec<OsString>) -> Result<Self> {
        if !os::SUPPORTED {
            return Err(Error::Unsupported);
        }
        let folder = TempDir::with_prefix("gridescape-build-")?;
        let runtime = Runtime::Native;
        Ok(Self { folder, executable, args, runtime, in_scratch_folder: true, recipe: None })
    }

    /// Whether it is Java or Python, to which judges allow more time and memory.
    pub fn gets_extra_time(&self) -> bool {
        self.runtime != Runtime::Native
    }

    /// What `judge` allows this program.
    pub fn limits(&self, judge: &Judge) -> Limits {
        let (seconds, megabytes) = (judge.limits.seconds.into(), u64::from(judge.limits.megabytes));
        let (seconds, megabytes) = if self.gets_extra_time() {
            (3 * seconds + 2, 2 * megabytes)
        } else {
            (seconds, megabytes)
        };
        Limits { time: Duration::from_secs(seconds), memory: megabytes * MEGABYTE }
    }

    /// Runs it once on `input`. Several threads may do so at the same time.
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_unless(input, limits, &AtomicBool::new(false))
    }

    /// Like [`Self::run`], but ends early once `cancel` is set.
    pub fn run_unless(&self, input: &[u8], mut limits: Limits, cancel: &AtomicBool) -> Result<Run> {
        let mut command = Command::new(&self.executable);
        if self.runtime == Runtime::Java {
            command.args(java::flags(&limits));
            limits.memory = java::memory_with_overhead(&limits);
        }
        command.args(&self.args).env("ONLINE_JUDGE", "1").env("PYTHONDONTWRITEBYTECODE", "1");
        // A backtrace would push the message of a panic out of the end of standard error.
        command.env_remove("RUST_BACKTRACE");
        let scratch = self.in_scratch_folder.then(|| TempDir::new_in(&self.folder)).transpose()?;
        if let Some(scratch) = &scratch {
            command.current_dir(scratch);
        }
        let mut run = run::run(command, input, limits, cancel)?;
        if matches!(run.ending, Ending::Signal(_) | Ending::Exited(1..)) {
            let stderr = String::from_utf8_lossy(&run.stderr);
            if OUT_OF_MEMORY.iter().any(|sign| stderr.contains(sign)) {
                run.ending = Ending::MemoryLimit;
            }
        }
        Ok(run)
    }
}

/// Judged by the name of an executable, or of the interpreter on its `#!` line.
fn runtime_of(executable: &OsStr) -> Runtime {
    let name = Path::new(executable).file_name().unwrap_or_default().to_string_lossy();
    let mut start = Vec::new();
    let _ = File::open(executable).and_then(|file| file.take(200).read_to_end(&mut start));
    let start = String::from_utf8_lossy(&start);
    let interpreter = start.strip_prefix("#!").and_then(|rest| rest.lines().next()).unwrap_or("");
    if name == "java" {
        Runtime::Java
    } else if ["python", "pypy"].iter().any(|py| name.starts_with(py) || interpreter.contains(py)) {
        Runtime::Python
    } else {
        Runtime::Native
    }
}

/// One source file on its way to a program.
struct Build<'a> {
    /// The path as the user gave it.
    shown: &'a Path,
    source: &'a Path,
    folder: &'a Path,
    toolchain: &'a Toolchain,
}

impl Build<'_> {
    /// The user's compiler, or else the first of `usual` that is installed.
    fn compiler(&self, usual: &[&str]) -> Result<PathBuf> {
        let missing = |name: &OsStr| Error::MissingCompiler(name.to_string_lossy().into_owned());
        let found = match &self.toolchain.compiler {
            Some(chosen) => which::which(chosen).map_err(|_| missing(chosen))?,
            None => (usual.iter().find_map(|name| which::which(name).ok()))
                .ok_or_else(|| missing(usual[0].as_ref()))?,
        };
        Ok(std::path::absolute(found)?)
    }

    /// Runs the commands until one succeeds. If none does, the first one's messages are the error.
    fn first_success<T>(&self, tries: impl IntoIterator<Item = (T, Command)>) -> Result<(T, Run)> {
        let mut messages = None;
        for (label, command) in tries {
            let run = run_tool(command, self.folder)?;
            if run.ending == Ending::Exited(0) {
                return Ok((label, run));
            }
            let text = String::from_utf8_lossy(&run.stderr).trim_end().to_owned();
            messages.get_or_insert(if text.is_empty() {
                format!("the compiler {}", run.ending)
            } else {
                text
            });
            if !matches!(run.ending, Ending::Exited(_)) {
                break;
            }
        }
        Err(self.compile_error(messages.unwrap_or_default()))
    }

    fn compile_error(&self, messages: String) -> Error {
        Error::Compile { path: self.shown.into(), messages }
    }

    fn unreadable(&self, source: io::Error) -> Error {
        Error::Unreadable { path: self.shown.into(), source }
    }
}

/// Runs a compiler. Its temporary files go to `folder`, and so vanish even if it is killed.
fn run_tool(mut command: Command, folder: &Path) -> Result<Run> {
    command.env("TMPDIR", folder);
    run::run(command, b"", COMPILER_LIMITS, &AtomicBool::new(false))
}
