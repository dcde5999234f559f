//! Arguments that several commands share.

use std::ffi::OsStr;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, anyhow, ensure};
use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser};
use gridescape_core::Question;
use gridescape_gen::parts::can_generate;
use gridescape_io::text::printable;
use gridescape_io::{Judge, Listing, Named, ReadError, Reader};
use gridescape_words::say;

use crate::{help, terminal, words};

/// Reads the command line, or prints help or a usage error and exits.
pub(crate) fn parse<Cli: clap::Parser>() -> Cli {
    let error = match Cli::try_parse() {
        Ok(cli) => return cli,
        Err(error) => error,
    };
    // clap quotes arguments as they are, so let it complain about ones that are safe to print.
    let safe = std::env::args_os().map(|word| printable(&word.to_string_lossy()));
    match help::command().try_get_matches_from(safe) {
        Err(safe_error) if safe_error.kind() == error.kind() => help::exit(&safe_error),
        _ => {
            let lines: Vec<String> = error.to_string().lines().map(printable).collect();
            let message = lines.join("\n") + "\n";
            clap::Error::raw(error.kind(), message.trim_start_matches("error: ")).exit()
        }
    }
}

/// `--judge`, for a command that needs it.
#[derive(clap::Args)]
pub(crate) struct RequiredJudge {
    #[arg(long, value_name = "ID", value_parser = JudgeParser, hide_possible_values = true)]
    pub(crate) judge: Named,
}

/// `--judge`, for a command that can do without.
#[derive(clap::Args)]
pub(crate) struct InferredJudge {
    #[arg(long, value_name = "ID", value_parser = JudgeParser, hide_possible_values = true)]
    pub(crate) judge: Option<Named>,
}

/// Takes any name of a problem, and offers the ids to a shell's completion.
#[derive(Clone)]
pub(crate) struct JudgeParser;

impl TypedValueParser for JudgeParser {
    type Value = Named;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Named, clap::Error> {
        let parser = OsStringValueParser::new()
            .try_map(|name| find_problem(&name).map_err(|error| terminal::with_causes(&error)));
        parser.parse_ref(command, argument, value).inspect(note_a_shared_number)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Judge::ids().map(PossibleValue::new)))
    }
}

/// A bare number must not silently mean a problem of another site than the user's.
fn note_a_shared_number(named: &Named) {
    let sites: Vec<String> = named.rival_sites().iter().map(ToString::to_string).collect();
    if !sites.is_empty() {
        let number = named.listing.and_then(Listing::number);
        terminal::note(say!(
            words(),
            "which-shared-number",
            number = number,
            problem = named.name,
            title = named.title_in(words()),
            sites = sites
        ));
    }
}

/// Whether `name` is that of a user's own problem file.
pub(crate) fn is_problem_file(name: &OsStr) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// The built-in problem with this name, or the one in this file.
pub(crate) fn find_problem(name: &OsStr) -> anyhow::Result<Named> {
    if !is_problem_file(name) {
        return Named::find(&name.to_string_lossy())
            .map_err(|error| anyhow!(error.message(words())));
    }
    let path = Path::new(name);
    let source = OpenFile::open(Some(path))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let report = |error: ReadError| anyhow!(error.report_in(words(), &source.name));
    let problem = Judge::load(source.bytes, &stem).map_err(report)?;
    if !can_generate(&problem.model) {
        return Err(report(problem.error_at_promises()));
    }
    // It is needed until the program ends, like the built-in ones.
    let problem: &Judge = Box::leak(Box::new(problem));
    Ok(Named { file: Some(path.to_owned()), ..problem.into() })
}

/// Refuses a problem whose answers only another program knows.
pub(crate) fn ensure_rules_are_known(named: &Named) -> anyhow::Result<()> {
    ensure!(
        named.problem.rules().question != Question::Unknown,
        say!(words(), "which-rules-unknown", problem = named.name)
    );
    Ok(())
}

/// `--seed`.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Seed {
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// The user's seed, or a new one for the whole run, which is noted on standard error.
    pub(crate) fn or_pick(&self) -> u64 {
        static PICKED: OnceLock<u64> = OnceLock::new();
        let pick = || {
            // Short enough to type, and exact in any JSON reader.
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            terminal::note(say!(words(), "given-seed-picked", seed = seed));
            seed
        };
        self.seed.unwrap_or_else(|| *PICKED.get_or_init(pick))
    }
}

/// A file to read, or standard input.
pub(crate) struct OpenFile {
    /// Safe to print.
    pub(crate) name: String,
    pub(crate) bytes: Bytes,
}

impl OpenFile {
    /// No path, or `-`, is standard input.
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Self { name: "<stdin>".to_owned(), bytes: Box::new(io::stdin()) });
        };
        let name = terminal::shown(path);
        let file =
            File::open(path).with_context(|| say!(words(), "given-cannot-open", path = name))?;
        Ok(Self { name, bytes: Box::new(file) })
    }
}

pub(crate) type Bytes = Box<dyn Read + Send>;

/// `None` if there are more than `most` bytes.
pub(crate) fn read_bounded(file: impl Read, most: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let length = file.take(most + 1).read_to_end(&mut bytes)?;
    Ok((length as u64 <= most).then_some(bytes))
}

/// An input file, read tolerantly.
pub(crate) struct Input {
    /// Safe to print.
    pub(crate) name: String,
    pub(crate) named: Named,
    pub(crate) reader: Reader<'static, Bytes>,
}

impl Input {
    /// Without a problem, infers one and notes the choice on standard error.
    pub(crate) fn open(path: Option<&Path>, named: Option<&Named>) -> anyhow::Result<Self> {
        let OpenFile { name, bytes } = OpenFile::open(path)?;
        if let Some(named) = named {
            let reader = Reader::new(bytes, named.problem);
            return Ok(Self { name, named: named.clone(), reader });
        }
        let reader =
            Reader::infer(bytes).map_err(|error| anyhow!(error.report_in(words(), &name)))?;
        Ok(Self { named: note_choice(&name, reader.judge()), name, reader })
    }

    /// Prints the reader's notes, and turns its error into one for the user.
    pub(crate) fn finish<T>(&mut self, result: Result<T, ReadError>) -> anyhow::Result<T> {
        for note in self.reader.take_notes() {
            terminal::note(format_args!("{}, {}", self.name, note.message(words())));
        }
        result.map_err(|error| anyhow!(self.named.report(words(), error, &self.name)))
    }
}

fn note_choice(file: &str, problem: &'static Judge) -> Named {
    terminal::note(say!(
        words(),
        "given-read-as",
        path = file,
        problem = problem.id,
        title = Named::from(problem).title_in(words())
    ));
    problem.into()
}
