//! `cargo xtask stress`: every engine against the naive simulation.

mod exhaustive;
mod generated;
mod tally;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use gridescape_core::{Family, Grid, Solver};
use gridescape_harness::catalogue::Mistake;
use gridescape_harness::shrink::shrink;
use gridescape_io::Judge;
use gridescape_selftest::{Agreed, Referee};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use self::exhaustive::Exhaustive;
use self::tally::Tally;

/// Compare every engine with the naive simulation
///
/// First on every small grid, then on generated ones. Each part numbers its cases from 0, and a
/// case depends only on its number and the seed. Without a budget the run ends within a minute.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo xtask stress
  cargo xtask stress --only generated --seed 7 --time 3600
  cargo xtask stress --only exhaustive --4x4 --range 0..60000000")]
pub(crate) struct Args {
    /// Chooses the generated grids
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop after so many seconds. The exhaustive part gets at most four fifths of them
    #[arg(long, value_name = "S")]
    time: Option<u32>,
    /// Run the first N cases of each part
    #[arg(long, value_name = "N", conflicts_with = "range")]
    cases: Option<u64>,
    /// Run these cases of each part, to split a run over machines. B is excluded
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    range: Option<Range<u64>>,
    /// Run one part
    #[arg(long, value_name = "PART")]
    only: Option<Part>,
    /// Add every 4×4 hazard grid with an inner start: 115 million more cases
    #[arg(long = "4x4")]
    four_by_four: bool,
    /// Add a solver that makes this mistake, to see the run fail
    #[arg(long, value_name = "MISTAKE", value_parser = parse_mistake)]
    sabotage: Option<Mistake>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    Exhaustive,
    Generated,
}

const DEFAULT_SECONDS: u32 = 55;
const DEFAULT_GENERATED: u64 = 12_000;
const SHRINK_TIME: Duration = Duration::from_secs(20);

pub(crate) fn run(args: &Args) -> ExitCode {
    let began = Instant::now();
    let asked = args.range.clone().or(args.cases.map(|cases| 0..cases));
    let seconds = args.time.or((asked.is_none() && !args.four_by_four).then_some(DEFAULT_SECONDS));
    let time = seconds.map(|seconds| Duration::from_secs(seconds.into()));
    let (exhaustive, families) =
        (Exhaustive::new(args.four_by_four), gridescape_selftest::families());
    println!("solvers: {}", Referee::thorough().contenders().collect::<Vec<_>>().join("; "));

    for part in [Part::Exhaustive, Part::Generated] {
        if args.only.is_some_and(|only| only != part) {
            continue;
        }
        let (range, share) = if part == Part::Exhaustive {
            let Range { start, end } = asked.clone().unwrap_or(0..u64::MAX);
            let share = if args.only.is_some() { 1.0 } else { 0.8 };
            (start.min(exhaustive.count)..end.min(exhaustive.count), share)
        } else {
            let most = if args.time.is_some() { u64::MAX } else { DEFAULT_GENERATED };
            (asked.clone().unwrap_or(0..most), 1.0)
        };
        let case = |number| match part {
            Part::Exhaustive => exhaustive.case(number),
            Part::Generated => generated::case(&families, args.seed, number),
        };
        let deadline = time.map(|time| began + time.mul_f64(share));
        match run_part(args, part, range.clone(), deadline, case) {
            Ok(tally) => {
                let (start, end) = (range.start, range.start + tally.cases);
                let whole = match part {
                    Part::Exhaustive => format!("of {}", exhaustive.count),
                    Part::Generated => format!("of seed {}", args.seed),
                };
                let cut = if end < range.end { ", when time ran out" } else { "" };
                print!("{}: cases {start}..{end} {whole} agree{cut}\n{tally}", part.name());
            }
            Err((number, fault)) => {
                report(args, part, number, &fault, case(number));
                return ExitCode::FAILURE;
            }
        }
    }
    println!("no mismatch in {:.0?}", began.elapsed());
    ExitCode::SUCCESS
}

/// Runs rounds of chunks in parallel, so that the cases done are always the first of `range`.
/// The error is the lowest case that fails.
fn run_part(
    args: &Args,
    part: Part,
    range: Range<u64>,
    deadline: Option<Instant>,
    case: impl Fn(u64) -> (Family, Grid) + Sync,
) -> Result<Tally, (u64, String)> {
    let template = if range.end == u64::MAX { "{pos} cases" } else { "{bar:40} {pos}/{len} cases" };
    let progress = ProgressBar::new(range.end - range.start)
        .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
        .with_finish(indicatif::ProgressFinish::AndClear);
    let chunk = if part == Part::Exhaustive { 4096 } else { 32 };
    let (mut tally, chunks) = (Tally::default(), 8 * rayon::current_num_threads() as u64);
    while range.start + tally.cases < range.end && deadline.is_none_or(|end| Instant::now() < end) {
        let results: Vec<_> = (0..chunks)
            .into_par_iter()
            .map(|index| {
                let first = (range.start + tally.cases).saturating_add(index * chunk);
                let (mut referee, mut solver) = (part.referee(), Solver::new());
                let mut numbers = first..first.saturating_add(chunk).min(range.end);
                numbers.try_fold(Tally::default(), |tally, number| {
                    let (family, grid) = case(number);
                    let agreed =
                        check(args, &mut referee, family, &grid).map_err(|why| (number, why))?;
                    Ok(tally.plus(Tally::of(&mut solver, &grid, family.rules(), agreed)))
                })
            })
            .collect();
        for result in results {
            tally = tally.plus(result?);
        }
        progress.set_position(tally.cases);
    }
    Ok(tally)
}

fn check(
    args: &Args,
    referee: &mut Referee,
    family: Family,
    grid: &Grid,
) -> Result<Agreed, String> {
    let checked = catch_unwind(AssertUnwindSafe(|| referee.check(grid, family.rules())));
    let agreed = checked.unwrap_or_else(|_| Err("a solver panics".to_owned()))?;
    if let Some(mistake) = args.sabotage
        && let Some(wrong) = mistake.variants(family).first()
        && let (answer, right) = (wrong.solve(grid, family), agreed.minutes)
        && answer != right
    {
        return Err(format!("\"{mistake}\" answers {answer:?}, and {right:?} is right"));
    }
    Ok(agreed)
}

fn report(args: &Args, part: Part, number: u64, fault: &str, (family, grid): (Family, Grid)) {
    let (rows, cols) = (grid.rows(), grid.cols());
    println!("mismatch in {} case {number}, of {rows}x{cols}: {fault}", part.name());
    let alone = |grid: &Grid| check(args, &mut part.referee(), family, grid).err();
    let mut first = number;
    if alone(&grid).is_some() {
        let fails = |cases: &[Grid]| alone(&cases[0]).is_some();
        let small = shrink(vec![grid], family, Instant::now() + SHRINK_TIME, fails).remove(0);
        println!(
            "shrunk to {}x{}: {}",
            small.rows(),
            small.cols(),
            alone(&small).unwrap_or_default()
        );
        print!("{}", picture(family, &small));
    } else {
        println!("it passes alone, so an earlier case leaves something behind");
        first = args.range.as_ref().map_or(0, |range| range.start);
    }
    let mut repeat =
        format!("--only {} --seed {} --range {first}..{}", part.name(), args.seed, number + 1);
    repeat.extend(args.four_by_four.then_some(" --4x4"));
    repeat.extend(args.sabotage.map(|mistake| format!(" --sabotage {mistake}")));
    println!("repeat with: cargo xtask stress {repeat}");
}

/// As a judge's input, if a judge has such grids.
fn picture(family: Family, grid: &Grid) -> String {
    let Some(judge) = Judge::all().iter().find(|judge| judge.family == family) else {
        return format!("{family:?}\n{grid:?}\n");
    };
    let mut text = format!("as input for {judge}:\n").into_bytes();
    judge.write_input(&mut text, [grid]).expect("the grid is of the judge's family");
    String::from_utf8_lossy(&text).into_owned()
}

impl Part {
    fn referee(self) -> Referee {
        if self == Self::Exhaustive { Referee::brief() } else { Referee::thorough() }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Exhaustive => "exhaustive",
            Self::Generated => "generated",
        }
    }
}

fn parse_range(text: &str) -> Result<Range<u64>, &'static str> {
    text.split_once("..")
        .and_then(|(start, end)| Some(start.parse().ok()?..end.parse().ok()?))
        .filter(|range| !range.is_empty())
        .ok_or("expected two rising numbers, such as 1000..2000")
}

fn parse_mistake(name: &str) -> Result<Mistake, &'static str> {
    let has_solver = |mistake: &Mistake| {
        Judge::all().iter().any(|judge| !mistake.variants(judge.family).is_empty())
    };
    Mistake::from_name(name).filter(has_solver).ok_or("expected a wrong solver, such as one-fire")
}
