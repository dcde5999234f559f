//! Turns a source file, an executable or a command into something that can be run as a judge would.

mod build;
mod c;
mod debugging;
mod edits;
mod go;
mod helpers;
mod java;
pub(crate) mod jvm;
mod kotlin;
mod language;
mod node;
mod origin;
mod python;
mod recipe;
mod renames;
mod running;
mod rust;
mod sanitizer;
mod source;
pub(crate) mod tools;
mod trouble;
mod unset;
mod warnings;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use gridescape_harness::program::{EditedPrograms, PyPy, Sanitized, Solution};
use gridescape_io::Judge;
use gridescape_source::edits::Edit;
use gridescape_source::site::{self, ONLINE_JUDGE, Speed};
use gridescape_source::{Language, Source, SourceNote};
use tempfile::TempDir;

use self::build::Launch;
pub use self::build::Toolchain;

use self::language::tooling;
use self::origin::{Built, Origin};

use self::renames::Renames;
use self::sanitizer::SanitizedBuild;
use self::source::SourceFile;
pub use self::warnings::Passed;
use crate::folder::build_folder;
use crate::os::Confinement;
use crate::run::{Limits, Run};
use crate::scratch::ScratchFolders;
use crate::servers::Servers;
use crate::{Result, Unusable, os};

/// A solution that is ready to run. Its files are removed when it is dropped.
#[derive(Debug)]
pub struct Program {
    /// What messages call it.
    name: String,
    language: Language,
    launch: Launch,
    macros: Vec<&'static str>,
    /// `None` for an executable or a command.
    origin: Option<Origin>,
    /// A command runs where it was typed, since its arguments may be relative paths.
    in_scratch_folder: bool,
    is_function: bool,
    notes: Vec<SourceNote>,
    renames: Renames,
    confinement: Confinement,
    servers: Servers,
    sanitized: OnceLock<SanitizedBuild>,
    scratch_folders: ScratchFolders,
    /// The last field, so that it goes when nothing works in it any more.
    folder: TempDir,
}

impl Program {
    /// Builds a copy of a source file in a temporary folder, or takes an executable as it is.
    pub fn build(path: &Path, toolchain: &Toolchain, problem: &Judge) -> Result<Self> {
        os::lift_limits()?;
        let macros = site::macros(problem);
        if let Some(language) = language::of_file(path) {
            let file = SourceFile::read(path, language)?;
            let origin = Origin { file, toolchain: toolchain.clone(), problem: problem.clone() };
            return Self::build_from(origin, macros);
        }
        fs::metadata(path).map_err(|cause| source::unreadable(path, &cause))?;
        if !os::is_executable(path) {
            let extensions = language::usual_extensions();
            return Err(
                Unusable::UnknownKind { path: path.display().to_string(), extensions }.into()
            );
        }
        let executable = std::path::absolute(path)?;
        let language = language::behind(executable.as_os_str(), &[]).unwrap_or(language::UNKNOWN);
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let renames = Renames::hiding(executable.parent().as_slice());
        let is_pypy = language::names_pypy(executable.as_os_str(), &[]);
        let launch = Launch { is_pypy, ..Launch::of(executable) };
        Ok(Self { macros, renames, ..Self::new(build_folder(false)?, name, language, launch) })
    }

    /// Takes a command as it is. One that runs a known language gets that language's limits.
    pub fn command(executable: OsString, args: Vec<OsString>) -> Result<Self> {
        os::lift_limits()?;
        let folder = build_folder(false)?;
        let words = [&executable].into_iter().chain(&args).map(|word| word.to_string_lossy());
        let name = format!("`{}`", words.collect::<Vec<_>>().join(" "));
        let (language, mut launch) = match language::of_runtime(&executable) {
            Some(language) => (language, (tooling(language).adopt)(&executable, folder.path())?),
            None => {
                let language = language::behind(&executable, &args).unwrap_or(language::UNKNOWN);
                (language, Launch::of(&executable))
            }
        };
        launch.is_pypy |= language::names_pypy(&executable, &args);
        // Windows by itself finds only an `.exe`, and `kotlin` is a `.bat`.
        if cfg!(windows)
            && let Ok(found) = which::which(&launch.executable)
        {
            launch.executable = found.into();
        }
        launch.args.extend(args);
        let renames =
            Renames::hiding(&[folder.path(), &std::env::current_dir().unwrap_or_default()]);
        Ok(Self { in_scratch_folder: false, renames, ..Self::new(folder, name, language, launch) })
    }

    fn build_from(origin: Origin, macros: Vec<&'static str>) -> Result<Self> {
        let Source { name, language, .. } = &origin.file.source;
        let folder = build_folder(matches!(language.speed(), Speed::Native | Speed::Go))?;
        let Built { launch, is_function, notes, renames } = origin.build(&macros, folder.path())?;
        let confinement = Confinement::new(folder.path(), &launch.reads, &origin.file.absolute);
        let plain = Self::new(folder, name.clone(), *language, launch);
        Ok(Self { macros, origin: Some(origin), is_function, notes, renames, confinement, ..plain })
    }

    fn new(folder: TempDir, name: String, language: Language, launch: Launch) -> Self {
        Self {
            name,
            language,
            launch,
            macros: vec![ONLINE_JUDGE],
            origin: None,
            in_scratch_folder: true,
            is_function: false,
            notes: Vec::new(),
            renames: Renames::default(),
            confinement: Confinement::default(),
            servers: Servers::default(),
            sanitized: OnceLock::new(),
            scratch_folders: ScratchFolders::default(),
            folder,
        }
    }

    fn speed(&self) -> Speed {
        if self.launch.is_pypy { Speed::PyPy } else { self.language.speed() }
    }

    /// Whether its language may get more than the limits that a problem states.
    pub fn gets_extra_time(&self) -> bool {
        self.speed() != Speed::Native
    }

    /// What it may use before it gets a verdict. [`Self::warnings`] knows the site's real limit.
    pub fn limits(&self, problem: &Judge) -> Limits {
        Limits::generous(problem, self.speed())
    }

    /// What in the source may explain a failure.
    pub fn notes(&self) -> Vec<SourceNote> {
        self.notes.clone()
    }

    /// The few lines of standard error that are worth showing: of a crash, the error and its place.
    pub fn useful_stderr(&self, run: &Run) -> String {
        let stderr = String::from_utf8_lossy(&run.stderr);
        let source = self.source();
        source.map_or_else(|| self.language.useful_stderr(&stderr), |it| it.useful_stderr(&stderr))
    }

    /// Starts it afresh on `input`.
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_unless(input, limits, &AtomicBool::new(false))
    }
}

impl Solution for Program {
    fn run_unless(&self, input: &[u8], limits: Limits, cancel: &AtomicBool) -> Result<Run> {
        self.run_afresh(input, limits, cancel)
    }

    fn run_quickly(&self, input: &[u8], limits: Limits, cancel: &AtomicBool) -> Result<Run> {
        match self.run_on_a_server(input, limits, cancel)? {
            Some(run) => Ok(run),
            None => self.run_afresh(input, limits, cancel),
        }
    }

    fn ignores_input(&self, input: &[u8], limits: Limits) -> Result<bool> {
        self.leaves_unread(input, limits)
    }

    fn is_function(&self) -> bool {
        self.is_function
    }

    fn source(&self) -> Option<&Source> {
        self.origin.as_ref().map(|origin| &origin.file.source)
    }

    fn with_bytes(&self, bytes: &[u8]) -> Result<Option<Box<dyn Solution>>> {
        let Some(mut origin) = self.origin.clone() else { return Ok(None) };
        origin.file.source = Source::new(&self.name, self.language, bytes);
        Ok(Some(Box::new(Self::build_from(origin, self.macros.clone())?)))
    }

    fn with_edits<'a>(
        &'a self,
        source: &'a [u8],
        edits: &'a [Edit],
    ) -> Result<Option<Box<dyn EditedPrograms + 'a>>> {
        edits::prepare(self, source, edits, false)
    }

    fn with_sanitized_edits<'a>(
        &'a self,
        source: &'a [u8],
        edits: &'a [Edit],
    ) -> Result<Option<Box<dyn EditedPrograms + 'a>>> {
        edits::prepare(self, source, edits, true)
    }

    fn pypy(&self) -> Result<PyPy> {
        let origin = self.origin.as_ref().filter(|_| self.speed() == Speed::Python);
        let Some(origin) = origin.filter(|origin| site::offers_pypy(&origin.problem)) else {
            return Ok(PyPy::NotOffered);
        };
        let Some(pypy) = tools::installed(&["pypy3"]).into_iter().next() else {
            return Ok(PyPy::NotInstalled);
        };
        let mut origin = origin.clone();
        let limits = Limits::generous(&origin.problem, Speed::PyPy);
        origin.toolchain.compiler = Some(pypy.into());
        match Self::build_from(origin, self.macros.clone()) {
            Ok(program) => Ok(PyPy::Ready { program: Box::new(program), limits }),
            // This PyPy is too old for the source, and so is as good as none.
            Err(error) if error.is_about_the_solution() => Ok(PyPy::NotInstalled),
            Err(error) => Err(error),
        }
    }

    fn reads_unset_memory(&self, input: &[u8], limits: Limits) -> Result<bool> {
        self.follows_the_filling(input, limits)
    }

    fn prepare_sanitized(&self) {
        self.sanitized_build();
    }

    fn sanitized(&self, cancel: &AtomicBool) -> Result<Option<Box<dyn Sanitized + '_>>> {
        Ok(self.with_sanitizers(cancel)?.map(|program| Box::new(program) as _))
    }
}
