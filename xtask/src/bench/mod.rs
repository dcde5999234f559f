//! `cargo xtask bench`: gridescape beside its own engines and other solvers, in one run.

mod contender;
mod report;
pub(crate) mod worker;
mod workload;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use self::contender::{Contender, Timing};
use self::report::{Report, Row};
use self::workload::Workload;

/// Time gridescape, each engine alone, other solvers, and reading alone
///
/// Each is a process that reads a file from standard input. They take turns, the best wall time
/// of each counts, and their answers must agree.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo xtask bench
  cargo xtask bench --only fire. --peer ./my-uva11624-solution")]
pub(crate) struct Args {
    /// Only the inputs whose name contains this; may be repeated
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// Also time this shell command on the `fire.` and `portal.` inputs; may be repeated. {judge}
    /// becomes uva11624 or hrbust1613, and {kind} becomes fire or portal
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    /// The side of the grids that are named after a shape
    #[arg(long, value_name = "N", default_value = "1000")]
    side: NonZero<usize>,
    /// The cells in an input
    #[arg(long, value_name = "N", default_value_t = 20_000_000)]
    cells: usize,
    /// The turns that each contender gets
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: NonZero<u32>,
    /// Chooses the grids
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print JSON, and the table on standard error
    #[arg(long)]
    json: bool,
    /// Draw the lead over the fastest other solver as SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

/// A contender so many times slower than gridescape gets no second turn: noise cannot matter.
const HOPELESS: f64 = 25.0;

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut workloads = workload::all(args.side.get(), args.cells);
    workloads
        .retain(|it| args.only.is_empty() || args.only.iter().any(|text| it.name.contains(text)));
    ensure!(!workloads.is_empty(), "--only matches no input");
    let (gridescape, scratch) = (contender::build_gridescape()?, tempfile::tempdir()?);
    let contenders = contender::all(&gridescape, &args.peer, scratch.path())?;

    let others = contenders[1..].iter().map(|contender| contender.name.clone()).collect();
    let mut report = Report { others, rows: Vec::new() };
    let show = |line: String| if args.json { eprintln!("{line}") } else { println!("{line}") };
    show(report.heading());
    let input = scratch.path().join("input");
    for workload in &workloads {
        workload.write(&gridescape, args.seed, &input)?;
        let row = measure(workload, &input, &contenders, args.rounds.get())?;
        show(report.line(&row));
        report.rows.push(row);
    }
    show(report.footing());
    if args.json {
        println!("{}", report.json());
    }
    if let Some(path) = &args.chart {
        std::fs::write(path, report.chart()?)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn measure(
    workload: &Workload,
    input: &Path,
    contenders: &[Contender],
    rounds: u32,
) -> anyhow::Result<Row> {
    let mut best: Vec<Option<Timing>> = contenders.iter().map(|_| None).collect();
    let seconds = |timing: &Option<Timing>| timing.as_ref().map(|timing| timing.seconds);
    for round in 0..rounds {
        for (slot, contender) in contenders.iter().enumerate() {
            let ratio = seconds(&best[slot]).zip(seconds(&best[0])).map(|(its, ours)| its / ours);
            if round > 0 && ratio.is_none_or(|ratio| ratio > HOPELESS) {
                continue;
            }
            let Some(timing) = contender.run(workload, input)? else { continue };
            if let (Some(its), Some(Timing { answers: Some(ours), .. })) =
                (&timing.answers, &best[0])
            {
                let agree = tokens(its).eq(tokens(ours));
                ensure!(agree, "{} and gridescape disagree on {}", contender.name, workload.name);
            }
            if seconds(&best[slot]).is_none_or(|best| timing.seconds < best) {
                best[slot] = Some(timing);
            }
        }
    }
    let ours = best[0].as_ref().context("gridescape takes every input")?;
    let ratios: Vec<_> =
        best[1..].iter().map(|timing| Some(seconds(timing)? / ours.seconds)).collect();
    let rivals = contenders[1..].iter().zip(&ratios).filter(|(contender, _)| contender.is_rival);
    Ok(Row {
        name: workload.name.clone(),
        cells: workload.cells(),
        seconds: ours.seconds,
        peak_bytes: ours.peak_bytes,
        lead: rivals.filter_map(|(_, &ratio)| ratio).reduce(f64::min),
        ratios,
    })
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}
