//! A pasted program, as a [`Solution`] that the page runs.

mod compiled;
mod edits;
mod limits;
mod long;
mod script;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use gridescape_harness::program::{
    EditedPrograms, Ending, Limits, Result, Run, Sanitized, SanitizerFinding, Solution,
    SourceShape, Unusable,
};
use gridescape_io::Judge;
use gridescape_source::drivers::{Call, SHOW_PRINTS};
use gridescape_source::edits::Edit;
use gridescape_source::{Source, site};

use self::compiled::Dialect;
pub(crate) use self::limits::{BrowserLimit, MetLimits};
use crate::Page;
use crate::host::{Handle, HostRun, Job};

/// What a function that never ends prints first is what matters.
const TIME_FOR_PRINTS: Duration = Duration::from_secs(1);
/// For a C++ function that starts afresh for each case. That is not the program's own time.
const TIME_FOR_A_START: Duration = Duration::from_millis(20);

/// What a program shares with its edited versions.
#[derive(Clone)]
pub(crate) struct Setting {
    pub(crate) page: &'static dyn Page,
    pub(crate) problem: &'static Judge,
    pub(crate) macros: Vec<&'static str>,
    pub(crate) met: Arc<MetLimits>,
}

/// A source, and how it is to run.
struct Origin {
    setting: Setting,
    source: Source,
    shape: SourceShape,
}

impl Origin {
    fn call(&self) -> Option<Call<'static>> {
        let problem = self.setting.problem;
        let function = problem.function().filter(|_| self.shape.is_function)?;
        Some(Call { function, calling: site::calling(problem) })
    }
}

pub(crate) struct WebProgram {
    origin: Origin,
    handle: Handle,
    /// For C and C++: the one that the compiler took.
    dialect: Option<Dialect>,
    sanitized: OnceLock<Option<Handle>>,
}

impl WebProgram {
    pub(crate) fn build(setting: Setting, source: Source) -> Result<Self> {
        Self::build_in(setting, source, None)
    }

    /// An edit seldom changes the `dialect`, and to find it takes several builds.
    fn build_in(setting: Setting, source: Source, dialect: Option<Dialect>) -> Result<Self> {
        let shape = SourceShape::of(&source, setting.problem)?;
        let origin = Origin { setting, source, shape };
        let (handle, dialect) = if origin.source.language.speed().is_script() {
            (script::build(&origin)?, None)
        } else {
            let (handle, dialect) = compiled::build(&origin, dialect)?;
            (handle, Some(dialect))
        };
        Ok(Self { origin, handle, dialect, sanitized: OnceLock::new() })
    }

    pub(crate) fn shape(&self) -> &SourceShape {
        &self.origin.shape
    }

    /// What a bare function prints on `input`, which a site does not judge. Nothing for a program.
    pub(crate) fn printed_by_function(&self, input: &[u8], limits: Limits) -> Result<Vec<u8>> {
        if !self.is_function() {
            return Ok(Vec::new());
        }
        let mut job = self.job(input, Limits { time: TIME_FOR_PRINTS, ..limits });
        job.variables.push(SHOW_PRINTS);
        Ok(run_one(&self.handle, job)?.stdout.into_bytes())
    }

    /// Whether it stops giving `output` when only `macros` are defined.
    pub(crate) fn differs_with(
        &self,
        macros: &[&'static str],
        (input, output): (&[u8], &[u8]),
        limits: Limits,
    ) -> Result<bool> {
        let Origin { setting, source, .. } = &self.origin;
        if !source.text.contains(site::ONLINE_JUDGE) {
            return Ok(false);
        }
        let setting = Setting { macros: macros.to_vec(), ..setting.clone() };
        let rebuilt = Self::build_in(setting, source.clone(), self.dialect);
        match rebuilt.and_then(|it| it.run_unless(input, limits, &AtomicBool::new(false))) {
            Ok(run) if run.ending == Ending::Cancelled => Ok(false),
            Ok(run) => {
                Ok(run.ending != Ending::Exited(0)
                    || run.stdout.trim_ascii() != output.trim_ascii())
            }
            Err(error) if error.is_about_the_solution() => Ok(true),
            Err(other) => Err(other),
        }
    }

    fn job(&self, input: &[u8], limits: Limits) -> Job {
        let starts_afresh = self.origin.call().is_some_and(|it| it.calling.starts_afresh);
        let lines = input.iter().filter(|&&byte| byte == b'\n').count() as u32;
        let starts = if starts_afresh && self.dialect.is_some() { lines } else { 0 };
        Job {
            version: None,
            steps: None,
            input: String::from_utf8_lossy(input).into_owned(),
            variables: self.origin.setting.macros.clone(),
            milliseconds: (limits.time + starts * TIME_FOR_A_START).as_millis() as u64,
            memory: limits::memory_for(limits, self.origin.source.language),
            most_output: limits.output,
        }
    }
}

impl Solution for WebProgram {
    /// The engine has one thread, so nothing can set `cancel` meanwhile.
    fn run_unless(&self, input: &[u8], limits: Limits, _cancel: &AtomicBool) -> Result<Run> {
        let done = run_one(&self.handle, self.job(input, limits))?;
        let (run, excuse) = limits::judged(&self.origin, input, limits, done);
        if let Some(limit) = excuse {
            self.origin.setting.met.add(limit);
        }
        if matches!(run.ending, Ending::Exited(status) if status != 0)
            && let Some(why) = Unusable::behind(&self.origin.source.name, &run, as_text)
        {
            return Err(why.into());
        }
        Ok(run)
    }

    fn is_function(&self) -> bool {
        self.origin.shape.is_function
    }

    fn is_timed_as_on_a_judge(&self) -> bool {
        false
    }

    fn ignores_input(&self, input: &[u8], limits: Limits) -> Result<bool> {
        let done = run_one(&self.handle, self.job(input, limits))?;
        Ok(!done.has_read)
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.origin.source)
    }

    fn with_bytes(&self, bytes: &[u8]) -> Result<Option<Box<dyn Solution>>> {
        let Origin { setting, source, .. } = &self.origin;
        let source = Source::new(&source.name, source.language, bytes);
        Ok(Some(Box::new(Self::build_in(setting.clone(), source, self.dialect)?)))
    }

    fn with_edits<'a>(
        &'a self,
        source: &'a [u8],
        edits: &'a [Edit],
    ) -> Result<Option<Box<dyn EditedPrograms + 'a>>> {
        Ok(Some(edits::prepare(self, source, edits)))
    }

    fn sanitized(&self, _cancel: &AtomicBool) -> Result<Option<Box<dyn Sanitized + '_>>> {
        let Some(dialect) = self.dialect else { return Ok(None) };
        if self.sanitized.get().is_none() {
            let built = compiled::build_sanitized(&self.origin, dialect)?;
            self.sanitized.get_or_init(|| built);
        }
        let handle = self.sanitized.get().and_then(Option::as_ref);
        Ok(handle.map(|handle| Box::new(CheckedProgram { program: self, handle }) as _))
    }
}

/// It checks indices and arithmetic, but not pointers.
struct CheckedProgram<'a> {
    program: &'a WebProgram,
    handle: &'a Handle,
}

impl Sanitized for CheckedProgram<'_> {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let limits = Limits { memory: limits::MOST_MEMORY, ..limits };
        let done = run_one(self.handle, self.program.job(input, limits))?;
        // Its calls are larger, so a limit that it meets says nothing of the plain build.
        Ok(limits::judged(&self.program.origin, input, limits, done).0)
    }

    fn finding(&self, run: &Run) -> Option<SanitizerFinding> {
        SanitizerFinding::read(&as_text(&run.stderr), &self.program.origin.source)
    }
}

fn run_one(handle: &Handle, job: Job) -> Result<HostRun> {
    Ok(handle.run(&[job])?.pop().expect("the first job always has a run"))
}

fn as_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
