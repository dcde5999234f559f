//! `gridescape solve`.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;

use gridescape_core::{Answer, Distance, Grid, Question, Rules, Solver, Symbol};
use gridescape_io::{AnswerWriter, Judge};
use serde::Serializer;
use serde_json::Value;

use crate::Status;
use crate::args::{InferredJudge, Input, ensure_rules_are_known};
use crate::pipeline::{self, Text};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape solve input.txt
  gridescape solve input.txt --judge 7576
  gridescape solve --judge fire2 --json < input.txt")]
pub(crate) struct Args {
    file: Option<PathBuf>,
    #[command(flatten)]
    judge: InferredJudge,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    args.judge.judge.iter().try_for_each(ensure_rules_are_known)?;
    let mut input = Input::open(args.file.as_deref(), args.judge.judge.as_ref())?;
    let problem = input.named.problem;
    let (reader, threads, out) = (&mut input.reader, threads(args, problem), &mut io::stdout());
    let read = if args.json {
        pipeline::run(reader, threads, out, || {
            let mut solver = Solver::new();
            move |out: &mut Text<'_>, number, case: &Grid| {
                write_json(out, problem, &mut solver, number, case)
            }
        })
    } else {
        pipeline::run(reader, threads, out, || AnswerWriter::new(problem, Solver::new()))
    };
    input.finish(read?)?;
    Ok(Status::Fine)
}

fn threads(args: &Args, problem: &Judge) -> usize {
    let asked = args.threads.map_or(usize::MAX, NonZero::get);
    if asked == 1 || !problem.has_several_cases() {
        return 1;
    }
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    // Each thread holds a grid, so more of them than cores would only cost memory.
    asked.min(cores.max(2))
}

/// The time that the walk or the flood takes, where each move takes a minute.
fn minutes(rules: &Rules, answer: &Answer) -> Option<u32> {
    let extra_cost = rules.extra_moves.as_ref().and_then(|extra| extra.cost);
    let mut costs = rules.tiles.iter().map(|tile| tile.cost).chain(extra_cost);
    if matches!(rules.question, Question::LongestWait | Question::Regions)
        || costs.any(|cost| cost != 1)
    {
        return None;
    }
    Some(answer.number()?.saturating_sub(rules.counts_start.into()))
}

fn to_json(problem: &Judge, answer: &Answer) -> Value {
    let wording = &problem.output;
    let number_in = |words: &str| Value::from(words.parse::<i64>().ok());
    let entry = |&distance: &Distance| match distance {
        Distance::WALL => number_in(&wording.wall),
        Distance::UNREACHED => number_in(&wording.no_way),
        Distance(cost) => cost.into(),
    };
    match answer {
        Answer::Number(number) => (*number).into(),
        Answer::Yes => true.into(),
        Answer::AnyWait => wording.any_wait.parse::<i64>().map_or(true.into(), Value::from),
        Answer::Table(table) => {
            table.lines().map(|line| Value::from_iter(line.iter().map(entry))).collect()
        }
        Answer::Numbers(numbers) => numbers.as_slice().into(),
        Answer::Grid(cells) => {
            let row =
                |line: &[Symbol]| Value::from_iter(line.iter().map(|&it| problem.spelling(it)));
            cells.lines().map(row).collect()
        }
        Answer::NoWay | Answer::Unknown => Value::Null,
    }
}

fn write_json(
    out: &mut Text<'_>,
    problem: &Judge,
    solver: &mut Solver,
    number: u64,
    case: &Grid,
) -> io::Result<()> {
    let rules = problem.rules();
    let answer = solver.answer(case, rules);
    let minutes = Value::from(minutes(rules, &answer));
    write!(out, r#"{{"case": {number}, "minutes": {minutes}, "route": "#)?;
    let has_route = answer != Answer::NoWay && rules.question != Question::LongestWait;
    match has_route.then(|| solver.route(case, rules)).flatten() {
        Some(route) => {
            let json = &mut serde_json::Serializer::new(&mut *out);
            if rules.has_layers {
                json.collect_seq(route.cells().map(|at| [at.layer, at.row, at.col]))?;
            } else {
                json.collect_seq(route.cells().map(|at| [at.row, at.col]))?;
            }
        }
        None => out.write_all(b"null")?,
    }
    writeln!(out, r#", "answer": {}}}"#, to_json(problem, &answer))
}
