//! `gridescape validate`.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use gridescape_io::Judge;

use crate::Status;
use crate::args::{RequiredJudge, Source};

/// Check that an input is exactly what the judge's statement allows
///
/// Where `solve` is tolerant, this is strict: single blanks, LF line ends, a final newline, no
/// leading zeros, and the judge's own limits and symbols. It names the first rule that each file
/// breaks, and exits with 1 if any does.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape validate test/*.in --judge uva11624
  python3 make_test.py | gridescape validate --judge cses1194")]
pub(crate) struct Args {
    /// The inputs
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    judge: RequiredJudge,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let mut status = Status::Fine;
    for file in &args.files {
        if let Status::Rejected = validate(args.judge.judge, file)? {
            status = Status::Rejected;
        }
    }
    Ok(status)
}

fn validate(judge: &'static Judge, file: &Path) -> anyhow::Result<Status> {
    let Source { name, bytes } = Source::open(Some(file))?;
    let (status, verdict) = match judge.validate(bytes) {
        Ok(1) => (Status::Fine, format!("valid: {name} holds 1 case of {judge}")),
        Ok(cases) => (Status::Fine, format!("valid: {name} holds {cases} cases of {judge}")),
        Err(error) => match error.source() {
            Some(cause) => bail!("cannot read {name}: {cause}"),
            None => (Status::Rejected, format!("invalid: {}", error.report(&name))),
        },
    };
    // A closed pipe must not turn a rejection into success.
    match writeln!(io::stdout(), "{verdict}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}
