//! One source file on its way to a program: what every language needs for that.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;

use gridescape_harness::program::CompileAdvice;
use gridescape_source::{Source, Tokens, headers};

use super::recipe::Recipe;
use super::renames::Renames;
use super::source::SourceFile;
use super::tools;
use crate::run::{Ending, Run};
use crate::servers::Served;
use crate::{Error, Result, Unusable};

const SOURCE_FOLDER: &str = "source";

/// The user's choice of tools. The default is what judges use.
#[derive(Clone, Debug, Default)]
pub struct Toolchain {
    /// The compiler, or for Python and JavaScript the interpreter.
    pub compiler: Option<OsString>,
    /// Flags for it. They come after the usual ones, and so override them.
    pub flags: Vec<String>,
}

/// How to start what was built.
#[derive(Debug, Default)]
pub(super) struct Launch {
    pub(super) executable: OsString,
    pub(super) args: Vec<OsString>,
    /// Whether the executable is the language's own runtime, which takes its flags.
    pub(super) takes_flags: bool,
    pub(super) variables: Vec<(&'static str, OsString)>,
    /// The files and folders outside the system's own that its runtime needs.
    pub(super) reads: Vec<PathBuf>,
    /// Messages name a copy of the source, and must name the user's file.
    pub(super) renames: Vec<(String, String)>,
    pub(super) recipe: Option<Recipe>,
    /// The full name of the Java class that has `main`.
    pub(super) java_class: Option<String>,
    /// Those for which it was compiled as an old version of C++.
    pub(super) clashing_names: Vec<String>,
    pub(super) is_pypy: bool,
    /// How it gets quick runs, if it can.
    pub(super) served: Option<Served>,
}

impl Launch {
    pub(super) fn of(executable: impl Into<OsString>) -> Self {
        Self { executable: executable.into(), ..Self::default() }
    }

    pub(super) fn runtime(executable: impl Into<OsString>, args: Vec<OsString>) -> Self {
        Self { args, takes_flags: true, ..Self::of(executable) }
    }
}

/// What came of several ways to compile.
pub(super) struct Attempts {
    /// The index of the one that worked.
    pub(super) success: Option<usize>,
    /// The messages of each one before it.
    pub(super) failures: Vec<String>,
}

pub(super) struct Build<'a> {
    pub(super) file: &'a SourceFile,
    pub(super) source: &'a Source,
    pub(super) tokens: &'a Tokens<'a>,
    pub(super) folder: &'a Path,
    pub(super) toolchain: &'a Toolchain,
    pub(super) usual_tools: &'a [&'a str],
    pub(super) macros: &'a [&'a str],
}

impl Build<'_> {
    /// The user's compiler, or else the usual ones that are installed.
    pub(super) fn compilers(&self) -> Vec<PathBuf> {
        match &self.toolchain.compiler {
            Some(chosen) => tools::installed(&[chosen]),
            None => tools::installed(self.usual_tools),
        }
    }

    pub(super) fn compiler(&self) -> Result<PathBuf> {
        self.compilers().into_iter().next().ok_or_else(|| self.missing_compiler())
    }

    pub(super) fn missing_compiler(&self) -> Error {
        let name = self.toolchain.compiler.as_deref().unwrap_or(OsStr::new(self.usual_tools[0]));
        Unusable::MissingCompiler { tool: name.to_string_lossy().into_owned() }.into()
    }

    pub(super) fn has_flag(&self, start: &str) -> bool {
        self.toolchain.flags.iter().any(|flag| flag.starts_with(start))
    }

    /// Writes a file into the build folder.
    pub(super) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let mut path = self.folder.to_owned();
        path.extend(name.split('/'));
        fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        fs::write(&path, content)?;
        Ok(path)
    }

    /// Where the copies of the user's files are.
    pub(super) fn source_folder(&self) -> PathBuf {
        self.folder.join(SOURCE_FOLDER)
    }

    pub(super) fn write_source(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        self.write(&format!("{SOURCE_FOLDER}/{name}"), content)
    }

    pub(super) fn renames(&self) -> Renames {
        Renames::hiding(&[&self.source_folder(), self.folder, self.file.folder()])
    }

    pub(super) fn run(&self, command: Command) -> Result<Run> {
        tools::run(command, self.folder, &AtomicBool::new(false))
    }

    /// Runs a compiler on `copy`, which stands for the user's file.
    pub(super) fn compile(&self, command: Command, copy: &Path) -> Result<()> {
        let Attempts { success, failures } = self.first_success([command], copy)?;
        success.map(drop).ok_or_else(|| self.refusal(&failures))
    }

    /// Stops at the first of `attempts` that succeeds.
    pub(super) fn first_success(
        &self,
        attempts: impl IntoIterator<Item = Command>,
        copy: &Path,
    ) -> Result<Attempts> {
        let mut failures = Vec::new();
        for (index, command) in attempts.into_iter().enumerate() {
            let run = self.run(command)?;
            if run.ending == Ending::Exited(0) {
                return Ok(Attempts { success: Some(index), failures });
            }
            let copy = copy.display().to_string();
            let messages = String::from_utf8_lossy(&run.stderr).replace(&copy, &self.source.name);
            let is_hopeless = headers::lacks_atcoder_library(&messages);
            failures.push(self.renames().apply(messages.trim_end().as_bytes()));
            if is_hopeless || !matches!(run.ending, Ending::Exited(_)) {
                break;
            }
        }
        Ok(Attempts { success: None, failures })
    }

    /// The error has the messages with the fewest complaints, since that attempt is nearest to the
    /// version that the user writes.
    pub(super) fn refusal(&self, failures: &[String]) -> Error {
        // A compiler that does not know a version complains once, and not about the source.
        let name = &self.source.name;
        let distance = |text: &&String| (!text.contains(name), text.matches("error").count());
        let nearest = failures.iter().min_by_key(distance);
        let messages = nearest.cloned().unwrap_or_default();
        // An older version has fewer names, so the first attempt shows them all.
        let names = failures.first().map_or(Vec::new(), |it| headers::clashing_names(it));
        let advice = if headers::lacks_atcoder_library(&messages) {
            Some(CompileAdvice::AtCoderLibrary)
        } else if !names.is_empty() {
            Some(CompileAdvice::NameClash { names })
        } else {
            self.source.first_line_that_is_not_utf8().map(|line| CompileAdvice::NotUtf8 { line })
        };
        Unusable::Compile { file: name.clone(), messages, advice }.into()
    }

    /// The linker's flag for a stack of 256 MB, on systems where the executable decides its size.
    /// With `question`, the compiler prints the name of its target.
    pub(super) fn stack_flag(&self, question: &str) -> Result<Option<&'static str>> {
        if cfg!(target_os = "macos") {
            return Ok(Some("-Wl,-stack_size,0x10000000"));
        }
        if !cfg!(windows) {
            return Ok(None);
        }
        let mut command = Command::new(self.compiler()?);
        command.arg(question);
        let is_microsoft = String::from_utf8_lossy(&self.run(command)?.stdout).contains("msvc");
        Ok(Some(if is_microsoft { MICROSOFT_STACK_FLAG } else { "-Wl,--stack,268435456" }))
    }
}

pub(super) const MICROSOFT_STACK_FLAG: &str = "-Wl,/STACK:268435456";
