//! `gridescape stress`.

mod text;

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail, ensure};
use gridescape_core::Grid;
use gridescape_harness::program::{Program, Toolchain};
use gridescape_harness::run::{Limits, MEGABYTE};
use gridescape_harness::stress::{Failure, Report, Settings, Stage, Verdict, stress};
use gridescape_harness::{Error, os};
use gridescape_io::Judge;
use gridescape_io::internal::printable;
use indicatif::ProgressBar;
use serde::Serialize;

use crate::args::{Input, RequiredJudge, Seed};
use crate::explain::Story;
use crate::{Status, picture, terminal};

/// The most lines of a compiler's messages that are shown. The first ones matter.
const COMPILER_LINES: usize = 40;

/// Find a grid on which your solution fails, shrink it, and name the mistake
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape stress sol.cpp --judge uva11624
  gridescape stress Main.java --judge cses1194 --from failing.txt --out found
  gridescape stress --judge abc184e -- pypy3 sol.py

The solution runs with your rights: this is not a sandbox.
For lc3552 it reads the JSON array from standard input.")]
pub(crate) struct Args {
    /// A source file (.cpp, .cc, .c, .rs, .java, .py) or an executable
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    judge: RequiredJudge,
    #[command(flatten)]
    seed: Seed,
    /// Seconds to search; the largest grids and shrinking may take longer [default: 10]
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// Seconds for one run [default: the judge's, and more for Java and Python]
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Megabytes for one run [default: the judge's, and more for Java and Python]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Start with this input, and shrink it if it fails
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Where to save a find, replacing an earlier one [default: a new temporary folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The compiler or Python interpreter [default: g++, gcc, rustc, javac or python3]
    #[arg(long, value_name = "PROGRAM", conflicts_with = "command")]
    compiler: Option<OsString>,
    /// More flags for it, such as '-std=c++11 -O0'
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, conflicts_with = "command")]
    flags: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// A command to run instead of SOLUTION
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// Everything that is known after a test.
struct Outcome<'a> {
    args: &'a Args,
    settings: Settings,
    report: Report,
    seconds: f64,
    gets_extra_time: bool,
    folder: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    ensure!(os::SUPPORTED, Error::Unsupported);
    let judge = args.judge.judge;
    let from = args.from.as_deref().map(|path| read_cases(path, judge)).transpose()?;
    if let Some(file) = args.out.iter().flat_map(|out| out.ancestors()).find(|path| path.is_file())
    {
        bail!("--out needs a folder, but {} is a file", shown(file));
    }
    let flags = shlex::split(args.flags.as_deref().unwrap_or_default())
        .context("--flags has a quote that is not closed")?;
    let toolchain = Toolchain { compiler: args.compiler.clone(), flags };

    os::catch_interruptions()?;
    let mut outcome = test(args, &toolchain, from.unwrap_or_default()).map_err(for_the_user)?;
    let failure = outcome.report.failure.as_ref();
    if args.from.is_some() && !failure.is_some_and(|failure| failure.is_from_user) {
        terminal::note("your program passed the input given with --from, so the search went on");
    }
    // A find is worth printing even if it cannot be saved.
    let saved = failure.map(|failure| save(judge, failure, args.out.as_deref())).transpose();
    outcome.folder = saved.as_ref().ok().cloned().flatten();
    let printed = if args.json { json(&outcome)? } else { text::report(&outcome) };
    writeln!(anstream::stdout(), "{printed}")?;
    saved?;
    Ok(if failure.is_some() { Status::Rejected } else { Status::Fine })
}

/// The program and its files are gone when this returns, even after Ctrl-C.
fn test<'a>(args: &'a Args, toolchain: &Toolchain, from: Vec<Grid>) -> Result<Outcome<'a>, Error> {
    let (judge, seed) = (args.judge.judge, args.seed.or_pick());
    let spinner = ProgressBar::new_spinner()
        .with_message("compiling")
        .with_finish(indicatif::ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    let program = match &args.solution {
        Some(path) => Program::build(path, toolchain)?,
        None => Program::command(args.command[0].clone(), args.command[1..].to_vec())?,
    };
    let usual = program.limits(judge);
    let limits = Limits {
        time: args.time_limit.unwrap_or(usual.time),
        memory: args.memory_limit.map_or(usual.memory, |limit| u64::from(limit) * MEGABYTE),
    };
    let settings =
        Settings { judge, seed, time: args.time.unwrap_or(Settings::DEFAULT_TIME), limits, from };
    let started = Instant::now();
    let report = stress(&program, &settings, &|stage| {
        spinner.set_message(match stage {
            Stage::Searching(grids) => format!("searching: {} grids", text::grouped(grids)),
            Stage::Examining(verdict) => format!("{}: shrinking", text::headline(verdict)),
        });
    })?;
    let (seconds, gets_extra_time) = (started.elapsed().as_secs_f64(), program.gets_extra_time());
    Ok(Outcome { args, settings, report, seconds, gets_extra_time, folder: None })
}

/// A compiler quotes the source, and that may hold anything.
fn for_the_user(error: Error) -> anyhow::Error {
    if let Error::Interrupted(signal) = error {
        os::die_of(signal);
    }
    let message = format!("{:#}", anyhow::Error::new(error));
    let mut lines: Vec<String> = message.lines().map(printable).collect();
    if lines.len() > COMPILER_LINES {
        let more = lines.drain(COMPILER_LINES..).count();
        lines.push(format!("... and {more} more lines"));
    }
    anyhow!(lines.join("\n"))
}

/// The user's cases, which must be ones that the solution has to handle.
fn read_cases(path: &Path, judge: &'static Judge) -> anyhow::Result<Vec<Grid>> {
    let mut input = Input::open(Some(path), Some(judge))?;
    let cases = input.reader.by_ref().collect::<Result<Vec<Grid>, _>>();
    let (cases, name, side) = (input.finish(cases)?, &input.name, judge.max_side);
    ensure!(!cases.is_empty(), "{name} holds no case");
    if let Some(most) = judge.max_cases.filter(|&most| cases.len() > most) {
        bail!("{name} has {} cases, but {judge} allows at most {most}", cases.len());
    }
    if let Some((case, grid)) = (1..).zip(&cases).find(|(_, g)| g.rows().max(g.cols()) > side) {
        let (rows, cols) = (grid.rows(), grid.cols());
        bail!("{name}: case {case} is {rows}×{cols}, but {judge} allows sides of at most {side}");
    }
    Ok(cases)
}

fn save(judge: &Judge, failure: &Failure, out: Option<&Path>) -> anyhow::Result<PathBuf> {
    let folder = match out {
        Some(folder) => folder.to_owned(),
        None => tempfile::TempDir::with_prefix("gridescape-")?.keep(),
    };
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", shown(&folder)))?;
    let case = culprit(failure);
    let title = format!("input.txt, case {}", case + 1);
    let page = picture::html(&Story::new(judge, &failure.cases[case]), &title)?;
    for (name, bytes) in [
        ("input.txt", &failure.input[..]),
        ("expected.txt", &failure.expected),
        ("actual.txt", &failure.run.stdout),
        ("replay.html", page.as_bytes()),
    ] {
        let path = folder.join(name);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", shown(&path)))?;
    }
    Ok(folder)
}

/// The case to explain: the one with the wrong answer, or else the last.
fn culprit(failure: &Failure) -> usize {
    let last = failure.cases.len() - 1;
    failure.rejection.as_ref().map_or(last, |rejection| rejection.case.min(last))
}

fn json(outcome: &Outcome) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Json {
        verdict: &'static str,
        mistake: Option<&'static str>,
        cases: u64,
        seed: u64,
        seconds: f64,
        out: Option<String>,
        reason: Option<String>,
        deterministic: Option<bool>,
        sanitizer: Option<Sanitizer>,
    }
    #[derive(Serialize)]
    struct Sanitizer {
        line: usize,
        message: String,
    }
    let failure = outcome.report.failure.as_ref();
    serde_json::to_string(&Json {
        verdict: failure.map_or(Verdict::Ok, |failure| failure.verdict).name(),
        mistake: failure.filter(|f| f.mistakes.len() == 1).map(|f| f.mistakes[0].name()),
        cases: outcome.report.tally.grids(),
        seed: outcome.settings.seed,
        seconds: (outcome.seconds * 1000.0).round() / 1000.0,
        out: outcome.folder.as_ref().map(|folder| folder.to_string_lossy().into_owned()),
        reason: failure.map(|failure| text::reason(outcome, failure)),
        deterministic: failure.map(|failure| !failure.repeats.varies),
        sanitizer: (failure.and_then(|failure| failure.finding.clone()))
            .map(|finding| Sanitizer { line: finding.line, message: finding.message }),
    })
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e8).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a positive number of seconds, such as 2.5")
}
