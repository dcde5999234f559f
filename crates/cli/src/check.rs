//! `gridescape check`.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anstyle::AnsiColor;
use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use gridescape_core::{Grid, Solver};
use gridescape_harness::checker::Checker;
use gridescape_render::rejection;
use gridescape_words::say;

use crate::args::{InferredJudge, Input, OpenFile, ensure_rules_are_known, read_bounded};
use crate::{Status, words};

const MAX_OUTPUT_MEGABYTES: u64 = 256;
const CTRL_Z: u8 = 0x1a;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape check input.txt output.txt
  ./sol < input.txt | gridescape check input.txt - --judge cses1194
  oj test --judge-command 'gridescape check'")]
pub(crate) struct Args {
    input: PathBuf,
    output: PathBuf,
    expected: Option<PathBuf>,
    #[command(flatten)]
    judge: InferredJudge,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    ensure!(
        [&args.input, &args.output] != [Path::new("-"); 2],
        say!(words(), "check-both-standard-input")
    );
    let mut input = Input::open(Some(&args.input), args.judge.judge.as_ref())?;
    ensure_rules_are_known(&input.named)?;
    let problem = input.named.problem;
    let OpenFile { name, bytes } = OpenFile::open(Some(&args.output))?;
    let output =
        read_output(bytes).with_context(|| say!(words(), "check-cannot-read", file = name))?;

    let mut checker = Checker::new(problem, &output);
    let mut solver = Solver::new();
    let mut case = Grid::default();
    let (mut verdict, mut cases) = (Ok(()), 0_u64);
    // Reads on past a rejection: a verdict on a faulty input would mean nothing.
    let read = loop {
        match input.reader.read_into(&mut case) {
            Ok(true) => cases += 1,
            end => break end,
        }
        verdict =
            verdict.and_then(|()| checker.case(&case, &solver.answer(&case, problem.rules())));
    };
    input.finish(read)?;

    let (status, colour, label, detail) = match verdict.and_then(|()| checker.finish()) {
        Ok(()) => {
            let detail = say!(words(), "check-cases", cases = cases);
            (Status::Fine, AnsiColor::Green, say!(words(), "check-accepted"), detail)
        }
        Err(rejected) => {
            let reason = rejection(words(), problem, &rejected, cases > 1);
            let detail =
                say!(words(), "check-reason", reason = reason, file = name, line = rejected.line);
            (Status::Rejected, AnsiColor::Red, say!(words(), "check-rejected"), detail)
        }
    };
    let style = colour.on_default().bold();
    // The exit code carries the verdict, even to a caller who does not listen.
    let _ = writeln!(anstream::stdout(), "{style}{label}:{style:#} {detail}");
    Ok(status)
}

/// The text of an output file, without what an editor or a shell adds in saving it.
pub(crate) fn read_output(bytes: impl Read) -> anyhow::Result<Vec<u8>> {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut output = read_bounded(text, MAX_OUTPUT_MEGABYTES << 20)?
        .with_context(|| say!(words(), "check-too-long", megabytes = MAX_OUTPUT_MEGABYTES))?;
    if let Some(before) = output.trim_ascii_end().strip_suffix(&[CTRL_Z]) {
        output.truncate(before.len());
    }
    Ok(output)
}
