//! `gridescape judges`.

use std::io::{self, Write};

use gridescape_core::Goal;
use gridescape_io::{AnswerForm, Judge, Layout};
use serde_json::{Value, json};

use crate::Status;

/// List the supported problems
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridescape judges --json")]
pub(crate) struct Args {
    /// Print a JSON array with one object for each judge
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let text = if args.json {
        format!("{}\n", Value::from_iter(Judge::all().iter().map(describe)))
    } else {
        Judge::all().iter().map(paragraph).collect::<Vec<_>>().join("\n")
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(Status::Fine)
}

fn paragraph(judge: &Judge) -> String {
    let Judge { id, title, symbols, limits, terms, max_side, no_way_out, .. } = judge;
    let aliases: String = judge.aliases.iter().map(|alias| format!(" (also {alias})")).collect();
    let legend = [
        ("floor", text(Some(symbols.floor))),
        ("wall", text(Some(symbols.wall))),
        ("start", text(symbols.start)),
        (terms.goal, text(symbols.goal)),
        (terms.hazard, text(symbols.hazard)),
        (terms.portal, portal_range(judge)),
    ];
    let legend: Vec<String> =
        legend.into_iter().filter_map(|(name, text)| Some(format!("{} {name}", text?))).collect();
    let cases = match judge.max_cases {
        Some(most @ 2..) => format!(", T up to {most}"),
        _ => String::new(),
    };
    let answer = match judge.answer_form {
        AnswerForm::ShortestRoute => "YES and a shortest route",
        AnswerForm::AnyRoute => "YES and any safe route",
        _ => "the least minutes",
    };
    let assumed = |is_assumed| if is_assumed { " (assumed)" } else { "" };
    format!(
        "{id:<12}{title}{aliases}\n  \
         input     {}; sides up to {max_side}{cases}\n  \
         symbols   {}\n  \
         task      {}\n  \
         output    {answer}, or {no_way_out}\n  \
         limits    {} s{}, {} MB{}\n",
        header(judge),
        legend.join("  "),
        task(judge),
        limits.seconds,
        assumed(limits.time_assumed),
        limits.megabytes,
        assumed(limits.memory_assumed),
    )
}

fn header(judge: &Judge) -> &'static str {
    match judge.layout {
        Layout::Counted { width_first: false } => "T, then R C and a grid for each case",
        Layout::Counted { width_first: true } => "T, then C R and a grid for each case",
        Layout::JsonArray => "a JSON array of strings",
        _ => "R C and a grid",
    }
}

fn task(judge: &Judge) -> String {
    let (rules, terms) = (judge.rules(), judge.terms);
    let mut task = match rules.goal() {
        Goal::LeaveGrid => "leave the grid".to_owned(),
        Goal::StandOnBorder => "stand on the border".to_owned(),
        _ if judge.family.has_corner_ends() => "go from top left to bottom right".to_owned(),
        _ => format!("reach the {}", terms.goal),
    };
    if rules.goal_is_sheltered() {
        task += &format!(", which {} never enters", terms.the_hazard);
    }
    if judge.family.portal_letters() > 0 {
        task +=
            if rules.jump_minutes() == 0 { "; a jump is free" } else { "; a jump takes a minute" };
    }
    task
}

fn describe(judge: &Judge) -> Value {
    let Judge { symbols, limits, .. } = judge;
    json!({
        "id": judge.id,
        "aliases": judge.aliases,
        "title": judge.title,
        "input": header(judge),
        "task": task(judge),
        "symbols": {
            "floor": text(Some(symbols.floor)),
            "wall": text(Some(symbols.wall)),
            "start": text(symbols.start),
            "goal": text(symbols.goal),
            "hazard": text(symbols.hazard),
            "portal": portal_range(judge),
        },
        "max_side": judge.max_side,
        "max_cases": judge.max_cases,
        "prints_route": judge.answer_form != AnswerForm::Minutes,
        "no_way_out": judge.no_way_out,
        "time_limit_seconds": limits.seconds,
        "time_limit_assumed": limits.time_assumed,
        "memory_limit_mb": limits.megabytes,
        "memory_limit_assumed": limits.memory_assumed,
    })
}

fn text(symbol: Option<u8>) -> Option<String> {
    symbol.map(|symbol| char::from(symbol).to_string())
}

fn portal_range(judge: &Judge) -> Option<String> {
    let first = judge.symbols.first_portal?;
    match judge.family.portal_letters() {
        1 => text(Some(first)),
        count => Some(format!("{}-{}", char::from(first), char::from(first + count - 1))),
    }
}
