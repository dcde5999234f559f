//! `gridescape judges`.

mod format;
mod regions;
mod task;

use std::io::{self, Write};

use gridescape_core::Cell;
use gridescape_io::{Judge, Named};
use gridescape_render::padded;
use gridescape_words::say;
use serde_json::{Value, json};

use crate::args::{JudgeParser, find_problem, is_problem_file};
use crate::{Status, json_words, words};

const LABEL_WIDTH: usize = 10;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape judges
  gridescape judges tomato
  gridescape judges --json
  gridescape judges --show uva11624 > my-problem.toml")]
pub(crate) struct Args {
    word: Vec<String>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "ID", value_parser = JudgeParser, hide_possible_values = true)]
    #[arg(conflicts_with_all = ["word", "json"])]
    show: Option<Named>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let text = match &args.show {
        Some(named) => named.problem.source.clone(),
        None => {
            let problems = matching(&args.word.join(" "))?;
            if args.json {
                format!(
                    "{}\n",
                    Value::from_iter(problems.iter().map(|named| to_json(named.problem)))
                )
            } else if args.word.is_empty() {
                problems.iter().map(heading).collect()
            } else {
                problems.iter().map(paragraph).collect::<Vec<_>>().join("\n")
            }
        }
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(Status::Fine)
}

fn matching(word: &str) -> anyhow::Result<Vec<Named>> {
    if word.is_empty() {
        return Ok(Judge::all().map(Named::from).collect());
    }
    let found = if is_problem_file(word.as_ref()) { Vec::new() } else { Named::search(word) };
    if found.is_empty() {
        // Loads the file, or fails with the nearest names.
        return Ok(vec![find_problem(word.as_ref())?]);
    }
    Ok(found)
}

fn heading(named: &Named) -> String {
    let problem = named.problem;
    let ids = [&problem.id].into_iter().chain(&problem.aliases);
    let others: Vec<&str> = ids.filter(|&id| *id != named.name).map(String::as_str).collect();
    let mut title = named.title_in(words());
    if !others.is_empty() {
        title = say!(words(), "judges-other-ids", title = title, ids = others);
    }
    format!("{named:<11} {title}\n")
}

fn paragraph(named: &Named) -> String {
    let (words, problem) = (words(), named.problem);
    let limits = say!(
        words,
        "judges-limits",
        seconds = problem.limits.seconds,
        time_is_assumed = problem.limits.time_assumed,
        megabytes = problem.limits.megabytes,
        memory_is_assumed = problem.limits.memory_assumed,
    );
    let mut facts = Vec::new();
    if let Some(function) = problem.function() {
        let names =
            Vec::from_iter(function.arguments.iter().map(|argument| argument.name.as_str()));
        let call = format!("{}({})", function.name, names.join(", "));
        facts.push((say!(words, "judges-label-function"), call));
    }
    facts.extend([
        (say!(words, "judges-label-input"), format::input(words, problem)),
        (say!(words, "judges-label-bounds"), format::bounds(words, problem)),
        (say!(words, "judges-label-symbols"), format::legend(words, problem)),
        (say!(words, "judges-label-task"), task::task(words, problem)),
        (say!(words, "judges-label-output"), task::output(words, problem)),
        (say!(words, "judges-label-limits"), limits),
    ]);
    let mut text = heading(named);
    for (label, value) in facts {
        text += &format!("  {}{value}\n", padded(&label, LABEL_WIDTH));
    }
    text
}

fn to_json(problem: &Judge) -> Value {
    let symbols = |has_role: fn(Cell) -> bool| format::symbols(problem, has_role);
    let sides = problem.model.bounds.longest_sides();
    let limits = problem.limits;
    json!({
        "id": problem.id,
        "aliases": problem.aliases,
        "title": problem.title,
        "names": problem.names,
        "sites": Vec::from_iter(problem.sites.iter().map(ToString::to_string)),
        "function": problem.function().map(|function| &function.name),
        "input": format::input(json_words(), problem),
        "task": task::task(json_words(), problem),
        "symbols": {
            "floor": symbols(|role| role == Cell::Floor),
            // Always a string, as it was when every problem had a wall.
            "wall": symbols(|role| role == Cell::Wall).unwrap_or_default(),
            "start": symbols(|role| role == Cell::Start),
            "goal": symbols(|role| role == Cell::Goal),
            "hazard": symbols(|role| role == Cell::Hazard),
            "portal": symbols(|role| matches!(role, Cell::Portal(_))),
            "key": symbols(|role| matches!(role, Cell::Key(_))),
            "door": symbols(|role| matches!(role, Cell::Door(_))),
        },
        "max_side": sides.longest_side(),
        "max_cases": problem.max_cases,
        "prints_route": problem.rules().question.prints_route(),
        "no_way_out": problem.output.no_way,
        "time_limit_seconds": limits.seconds,
        "time_limit_assumed": limits.time_assumed,
        "memory_limit_mb": limits.megabytes,
        "memory_limit_assumed": limits.memory_assumed,
    })
}
