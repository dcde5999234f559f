//! Asks the address and undefined-behaviour sanitizers where a C or C++ program goes wrong.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gridescape_harness::program::{Sanitized, SanitizerFinding};
use gridescape_source::Source;

use super::recipe::Recipe;
use super::{Program, tools};
use crate::Result;
use crate::run::{self, Ending, Limits, Run};

const NAME: &str = "sanitized";
pub(super) const FLAGS: [&str; 6] = [
    "-O0",
    "-g1",
    "-fsanitize=address,undefined",
    // These take a fifth of the time to compile, and a bad pointer is caught when it is used.
    "-fno-sanitize=alignment,nonnull-attribute,null,pointer-overflow,vptr",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
const OPTIONS: [(&str, &str); 2] = [
    // Contest programs free nothing. A failed assertion of the library gets a stack trace too.
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
/// For a batch of edits, where only the exit status counts and naming the line would take longest.
pub(super) const QUIET_OPTIONS: [(&str, &str); 1] =
    [("ASAN_OPTIONS", "detect_leaks=0:symbolize=0")];
const PAUSE: Duration = Duration::from_millis(5);

/// The build with the sanitizers, on a thread of its own. Dropping this ends it.
#[derive(Debug)]
pub(super) struct SanitizedBuild {
    thread: Option<JoinHandle<()>>,
    state: Arc<BuildState>,
}

#[derive(Debug, Default)]
struct BuildState {
    cancel: AtomicBool,
    has_succeeded: OnceLock<bool>,
}

impl SanitizedBuild {
    fn start(recipe: Recipe) -> Self {
        let state = Arc::new(BuildState::default());
        let shared = Arc::clone(&state);
        let thread = thread::Builder::new().spawn(move || {
            let mut command = recipe.command(NAME);
            command.args(FLAGS);
            let run = tools::run(command, &recipe.folder, &shared.cancel);
            shared
                .has_succeeded
                .get_or_init(|| run.is_ok_and(|run| run.ending == Ending::Exited(0)));
        });
        Self { thread: thread.ok(), state }
    }

    /// Waits for its end, unless `cancel` is set.
    fn succeeds(&self, cancel: &AtomicBool) -> Result<bool> {
        let is_running = || self.thread.as_ref().is_some_and(|thread| !thread.is_finished());
        while is_running() && !cancel.load(Ordering::Relaxed) {
            thread::sleep(PAUSE);
        }
        run::check_interruption()?;
        Ok(self.state.has_succeeded.get() == Some(&true))
    }
}

impl Drop for SanitizedBuild {
    fn drop(&mut self) {
        self.state.cancel.store(true, Ordering::Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

pub(super) struct SanitizedProgram<'a> {
    program: &'a Program,
    source: &'a Source,
    executable: PathBuf,
}

impl Program {
    /// `None` unless it is C or C++.
    pub(super) fn sanitized_build(&self) -> Option<&SanitizedBuild> {
        let recipe = self.launch.recipe.as_ref()?;
        Some(self.sanitized.get_or_init(|| SanitizedBuild::start(recipe.clone())))
    }

    pub(super) fn with_sanitizers(
        &self,
        cancel: &AtomicBool,
    ) -> Result<Option<SanitizedProgram<'_>>> {
        let (Some(build), Some(recipe), Some(origin)) =
            (self.sanitized_build(), &self.launch.recipe, &self.origin)
        else {
            return Ok(None);
        };
        let (source, executable) = (&origin.file.source, recipe.executable(NAME));
        Ok(build.succeeds(cancel)?.then_some(SanitizedProgram {
            program: self,
            source,
            executable,
        }))
    }
}

impl Sanitized for SanitizedProgram<'_> {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.program.run_other_build(&self.executable, &OPTIONS, input, limits)
    }

    fn finding(&self, run: &Run) -> Option<SanitizerFinding> {
        SanitizerFinding::read(&String::from_utf8_lossy(&run.stderr), self.source)
    }
}
