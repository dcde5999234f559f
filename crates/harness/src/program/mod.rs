//! A program that can be run. Whoever has processes, or a browser, implements [`Solution`].

mod edited;
mod ending;
mod error;
mod machine;
mod run;
mod sanitized;
mod shape;
mod trouble;
mod unusable;

use std::sync::atomic::AtomicBool;

use gridescape_source::Source;
use gridescape_source::edits::Edit;

pub use self::edited::{
    BatchHost, BatchJob, CompiledEdits, EditCompilation, EditCompiler, EditJob, EditedPrograms,
    JobEnding, JobResult, JobResults, ScriptEdits,
};
pub use self::ending::{Crash, Ending};
pub use self::error::{Error, Result};
pub use self::machine::MachineFault;
pub(crate) use self::run::longest_answer;
pub use self::run::{Limits, MEGABYTE, MOST_OUTPUT, Run};
pub use self::sanitized::{Sanitized, SanitizerFault, SanitizerFinding};
pub use self::shape::SourceShape;
pub use self::unusable::{CompileAdvice, Unusable};

/// A program that is ready to run. Several threads may run it at the same time.
///
/// Once the user has asked to stop, every run gives [`Error::Interrupted`].
pub trait Solution: Sync {
    /// Starts it afresh on `input`, as a judge does. It ends early once `cancel` is set.
    ///
    /// A program that turns out to be unable to start, for want of a module say, is an error.
    fn run_unless(&self, input: &[u8], limits: Limits, cancel: &AtomicBool) -> Result<Run>;

    /// The same, but by a quicker way if there is one. Unless [`Run::is_plain`], a failure counts
    /// only after [`Self::run_unless`] repeats it.
    fn run_quickly(&self, input: &[u8], limits: Limits, cancel: &AtomicBool) -> Result<Run> {
        self.run_unless(input, limits, cancel)
    }

    /// Whether a driver calls it. It then reads any number of cases, each as one JSON argument on a
    /// line, and prints a line for each.
    fn is_function(&self) -> bool {
        false
    }

    /// `false` in a browser, which may be several times slower. Only a method that is far too slow
    /// then exceeds the time limit.
    fn is_timed_as_on_a_judge(&self) -> bool {
        true
    }

    /// Whether it ends without reading any of `input`.
    fn ignores_input(&self, _input: &[u8], _limits: Limits) -> Result<bool> {
        Ok(false)
    }

    /// `None` for an executable or a command.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// Whether its source is known, and has one of the usual ways to read a file in C or C++.
    fn opens_a_file(&self) -> bool {
        self.source().is_some_and(Source::opens_a_file)
    }

    /// The program that its file would be if it held `bytes`. The user's file is not touched.
    fn with_bytes(&self, _bytes: &[u8]) -> Result<Option<Box<dyn Solution>>> {
        Ok(None)
    }

    /// The programs that its file would be if it held `source` with one of `edits`.
    fn with_edits<'a>(
        &'a self,
        _source: &'a [u8],
        _edits: &'a [Edit],
    ) -> Result<Option<Box<dyn EditedPrograms + 'a>>> {
        Ok(None)
    }

    /// The same as [`Self::with_edits`], but a bad access to memory is a crash.
    fn with_sanitized_edits<'a>(
        &'a self,
        _source: &'a [u8],
        _edits: &'a [Edit],
    ) -> Result<Option<Box<dyn EditedPrograms + 'a>>> {
        Ok(None)
    }

    /// Builds the same source for PyPy.
    fn pypy(&self) -> Result<PyPy> {
        Ok(PyPy::NotOffered)
    }

    /// Whether its result on `input` depends on memory that it has not set. `false` unless it is C
    /// or C++, and the compiler can tell. The limit on memory does not apply.
    fn reads_unset_memory(&self, _input: &[u8], _limits: Limits) -> Result<bool> {
        Ok(false)
    }

    /// Starts to build [`Self::sanitized`], and does not wait for it.
    fn prepare_sanitized(&self) {}

    /// `None` unless it is C or C++, and the compiler has the sanitizers.
    fn sanitized(&self, _cancel: &AtomicBool) -> Result<Option<Box<dyn Sanitized + '_>>> {
        Ok(None)
    }
}

/// The same Python source under PyPy.
pub enum PyPy {
    /// It is not run by CPython, or no site of the problem has PyPy.
    NotOffered,
    /// A site has PyPy, but this machine has none that takes the source.
    NotInstalled,
    /// The program, and what the sites allow under PyPy.
    Ready { program: Box<dyn Solution>, limits: Limits },
}
