//! Arguments that several commands share.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, anyhow};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridescape_io::internal::printable;
use gridescape_io::{Judge, ReadError, Reader};

use crate::terminal;

/// `--judge`, for a command that needs it.
#[derive(clap::Args)]
pub(crate) struct RequiredJudge {
    /// The problem; see `gridescape judges`
    #[arg(long, value_name = "ID", value_parser = judge_parser(), ignore_case = true)]
    pub(crate) judge: &'static Judge,
}

/// `--judge`, for a command that can tell it from the input.
#[derive(clap::Args)]
pub(crate) struct InferredJudge {
    /// The problem; see `gridescape judges` [default: told from the input]
    #[arg(long, value_name = "ID", value_parser = judge_parser(), ignore_case = true)]
    pub(crate) judge: Option<&'static Judge>,
}

fn judge_parser() -> impl TypedValueParser<Value = &'static Judge> {
    let ids = Judge::all().iter().map(|judge| PossibleValue::new(judge.id).aliases(judge.aliases));
    PossibleValuesParser::new(ids).try_map(|id| Judge::find(&id).ok_or("no such judge"))
}

/// `--seed`.
#[derive(clap::Args)]
pub(crate) struct Seed {
    /// Makes the result repeatable [default: picked at random, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// The user's seed, or a new one, which is noted on standard error.
    pub(crate) fn or_pick(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            // Short enough to type, and exact in any JSON reader.
            let seed = rand::random_range(0..1_000_000_000);
            terminal::note(format_args!("using --seed {seed}"));
            seed
        })
    }
}

/// A file to read, or standard input.
pub(crate) struct Source {
    /// Safe to print.
    pub(crate) name: String,
    pub(crate) bytes: Box<dyn Read + Send>,
}

impl Source {
    /// No path, or `-`, is standard input.
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Self { name: "<stdin>".to_owned(), bytes: Box::new(io::stdin()) });
        };
        let name = printable(&path.to_string_lossy());
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Self { name, bytes: Box::new(file) })
    }
}

/// A judge's input file, read tolerantly.
pub(crate) struct Input {
    /// Safe to print.
    pub(crate) name: String,
    pub(crate) reader: Reader<Box<dyn Read + Send>>,
}

impl Input {
    /// Without a judge, infers one and notes the choice on standard error.
    pub(crate) fn open(path: Option<&Path>, judge: Option<&'static Judge>) -> anyhow::Result<Self> {
        let Source { name, bytes } = Source::open(path)?;
        let reader = if let Some(judge) = judge {
            Reader::new(bytes, judge)
        } else {
            let reader = Reader::infer(bytes).map_err(|error| anyhow!(error.report(&name)))?;
            let judge = reader.judge();
            terminal::note(format_args!("reading {name} as {judge} ({})", judge.title));
            reader
        };
        Ok(Self { name, reader })
    }

    /// Prints the reader's notes, and turns its error into one for the user.
    pub(crate) fn finish<T>(&mut self, result: Result<T, ReadError>) -> anyhow::Result<T> {
        for note in self.reader.take_notes() {
            terminal::note(format_args!("{}, {note}", self.name));
        }
        result.map_err(|error| anyhow!(error.report(&self.name)))
    }
}
