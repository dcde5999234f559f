//! All that is known after a test.

use std::path::PathBuf;

use gridescape_harness::program::{self, Limits};
use gridescape_harness::stress;
use gridescape_harness::trial::{self};
use gridescape_io::Named;
use gridescape_render::{Commands, GivenInput, LimitOrigin, Report};
use gridescape_source::callers::Caller;
use gridescape_source::{SiteWarning, SourceNote};
use gridescape_words::Words;

use super::args::Args;
use super::command_line;
use super::given::Given;

/// What was asked for.
pub(super) struct Setup<'a> {
    pub(super) args: &'a Args,
    pub(super) named: &'a Named,
    pub(super) seed: u64,
    /// `None` for a command.
    pub(super) solution: Option<PathBuf>,
}

/// The test of one solution.
pub(super) struct Outcome<'a> {
    pub(super) setup: Setup<'a>,
    /// The inputs that ran before the search.
    pub(super) given: Vec<Given>,
    pub(super) result: stress::TestResult,
    pub(super) seconds: f64,
    pub(super) limits: Limits,
    pub(super) gets_extra_time: bool,
    pub(super) is_function: bool,
    /// The useful part of standard error in the failing run. It is not yet safe to print.
    pub(super) stderr: String,
    /// What a bare function printed on the failing input.
    pub(super) printed: Vec<u8>,
    /// The file that calls it on that input.
    pub(super) caller: Option<Caller>,
    /// What in the source may explain a failure.
    pub(super) notes: Vec<SourceNote>,
    /// What the real site may reject in a program that passed.
    pub(super) site_warnings: Vec<SiteWarning>,
    /// Where its files are saved.
    pub(super) folder: Option<PathBuf>,
}

impl Setup<'_> {
    /// The path as it was given, or the command.
    pub(super) fn solution_name(&self) -> String {
        if let Some(path) = &self.solution {
            return path.to_string_lossy().into_owned();
        }
        let words: Vec<_> = self.args.command.iter().map(|word| word.to_string_lossy()).collect();
        words.join(" ")
    }
}

impl Outcome<'_> {
    /// An error, if the user stopped the test after it had found its failure.
    pub(super) fn ensure_finished(&self) -> trial::Result<()> {
        let signal = self.result.failure.as_ref().and_then(|failure| failure.interruption);
        signal.map_or(Ok(()), |signal| Err(program::Error::Interrupted(signal).into()))
    }

    pub(super) fn to_report(&self, words: Words) -> Report<'_> {
        let setup = &self.setup;
        let (args, stated) = (setup.args, &setup.named.problem.limits);
        let input_of = |given: &Given| GivenInput {
            name: given.name.clone(),
            is_earlier_find: given.is_earlier_find,
        };
        Report {
            words,
            solution: setup.solution_name(),
            named: setup.named,
            seed: setup.seed,
            result: &self.result,
            seconds: self.seconds,
            limits: self.limits,
            time_limit_origin: self.origin(args.time_limit.is_some(), stated.time_assumed),
            memory_limit_origin: self.origin(args.memory_limit.is_some(), stated.memory_assumed),
            is_function: self.is_function,
            has_reference: args.against.is_some(),
            given: self.given.iter().map(input_of).collect(),
            is_retest: args.time.is_some_and(|time| time.is_zero()) && !self.given.is_empty(),
            stderr: &self.stderr,
            printed: &self.printed,
            caller: self.caller.as_ref().map(|caller| caller.name),
            source_notes: &self.notes,
            site_warnings: &self.site_warnings,
            folder: self.folder.as_ref().map(|folder| folder.to_string_lossy().into_owned()),
            commands: Commands {
                retest: self.folder.as_ref().map(|folder| command_line::retest(setup, folder)),
                search_again: Some(command_line::search_again(setup)),
                repeat: Some(command_line::repeat(setup)),
            },
        }
    }

    fn origin(&self, is_chosen: bool, is_assumed: bool) -> LimitOrigin {
        if is_chosen {
            LimitOrigin::User
        } else {
            LimitOrigin::of(is_assumed, self.gets_extra_time)
        }
    }
}
