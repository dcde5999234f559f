//! `gridescape solve`.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;

use gridescape_core::{Grid, Route, Solver};

use crate::args::{InferredJudge, Input};
use crate::{Status, pipeline};

/// Print the right answers to a judge's input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape solve input.txt
  gridescape solve --judge fire2 --json < input.txt")]
pub(crate) struct Args {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    judge: InferredJudge,
    /// Print one JSON object for each case, with a shortest route
    #[arg(long)]
    json: bool,
    /// The most cases to solve at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let mut input = Input::open(args.file.as_deref(), args.judge.judge)?;
    let judge = input.reader.judge();
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = match args.threads.map(NonZero::get) {
        _ if !judge.has_case_count() => 1,
        Some(1) => 1,
        // Each thread holds a grid, so more of them than cores would only cost memory.
        asked => asked.unwrap_or(usize::MAX).min(cores().max(2)),
    };
    let answer = |solver: &mut Solver, case: u64, grid: &Grid, out: &mut Vec<u8>| {
        if args.json {
            write_json(out, case, solver.route(grid, judge.rules()).as_ref())
        } else {
            judge.write_answer(out, solver, grid)
        }
    };
    let read = pipeline::run(&mut input.reader, threads, &mut io::stdout(), answer)?;
    input.finish(read)?;
    Ok(Status::Fine)
}

fn write_json(out: &mut Vec<u8>, case: u64, route: Option<&Route>) -> io::Result<()> {
    let Some(route) = route else {
        return writeln!(out, r#"{{"case": {case}, "minutes": null, "route": null}}"#);
    };
    write!(out, r#"{{"case": {case}, "minutes": {}, "route": "#, route.minutes())?;
    let cells = route.cells().map(|at| [at.row, at.col]);
    serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut *out), cells)?;
    writeln!(out, "}}")
}
