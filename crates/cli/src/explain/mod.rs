//! `gridescape explain`.

mod maps;
mod prose;
mod story;
mod view;
mod window;

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use gridescape_core::Grid;
use gridescape_io::internal::counted;

pub(crate) use self::prose::wrap;
pub(crate) use self::story::{Ending, Move, Story};
pub(crate) use self::window::Window;
use crate::args::{InferredJudge, Input};
use crate::picture::Target;
use crate::{Status, terminal};

/// A story keeps up to four numbers for each cell.
const MAX_CELLS: usize = 100_000_000;

/// Show why the answer to a case is what it is
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape explain input.txt
  gridescape explain input.txt --case 2 --out picture.svg
  gridescape gen --judge slikar --shape rooms | gridescape explain --out replay.html")]
pub(crate) struct Args {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    judge: InferredJudge,
    /// The case to explain, counted from 1 [default: the first]
    #[arg(long, value_name = "N", value_parser = parse_case)]
    case: Option<NonZero<u64>>,
    /// Write a picture (.svg), or a page that replays the case minute by minute (.html)
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(Target::new))]
    out: Option<Target>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let file = args.file.as_deref();
    let mut input = Input::open(file, args.judge.judge)?;
    let (judge, case) = (input.reader.judge(), args.case.map_or(1, NonZero::get));
    let (grid, cases) = read_case(&mut input, case)?;
    if cases > 1 && args.case.is_none() {
        terminal::note(format_args!("this is the first of {cases} cases: --case picks another"));
    }
    ensure!(
        grid.area() <= MAX_CELLS,
        "explain takes a grid of at most {MAX_CELLS} cells, and this one has {}",
        grid.area()
    );
    let title = match cases {
        1 => input.name.clone(),
        _ => format!("{}, case {case} of {cases}", input.name),
    };
    let Some(target) = &args.out else {
        let view = Story::new(judge, &grid).to_terminal();
        write!(anstream::stdout(), "{title}\n{view}")?;
        return Ok(Status::Fine);
    };
    target.ensure_fits(&grid, file)?;
    let story = Story::new(judge, &grid);
    target.save(&story, &title)?;
    terminal::note(format_args!("wrote {target}"));
    writeln!(std::io::stdout(), "{}", story.headline())?;
    Ok(Status::Fine)
}

/// The grid of `case`, and the number of cases. The whole file must be sound.
fn read_case(input: &mut Input, case: u64) -> anyhow::Result<(Grid, u64)> {
    let (mut grid, mut chosen, mut cases) = (Grid::default(), None, 0);
    let read = loop {
        match input.reader.read_into(&mut grid) {
            Ok(true) => cases += 1,
            end => break end,
        }
        if cases == case {
            chosen = Some(std::mem::take(&mut grid));
        }
    };
    input.finish(read)?;
    let missing =
        || format!("there is no case {case}: {} has {}", input.name, counted(cases, "case"));
    Ok((chosen.with_context(missing)?, cases))
}

fn parse_case(text: &str) -> Result<NonZero<u64>, &'static str> {
    text.parse().map_err(|_| "cases are numbered from 1")
}
