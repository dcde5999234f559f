//! `gridescape gen`.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridescape_gen::{Generator, Shape};

use crate::args::{RequiredJudge, Seed};
use crate::{Status, terminal};

/// Print a random input for a judge
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape gen --judge uva11624 --shape maze --size 9x15
  gridescape gen --judge hrbust1613 --cases 100 --seed 7 > input.txt")]
pub(crate) struct Args {
    #[command(flatten)]
    judge: RequiredJudge,
    /// The kind of grid [default: any, for each case anew]
    #[arg(long, value_name = "NAME", value_parser = shape_parser(), ignore_case = true)]
    shape: Option<Shape>,
    /// Rows by columns, for every judge [default: up to 16x16]
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// The number of grids
    #[arg(long, value_name = "N", default_value = "1")]
    cases: usize,
    #[command(flatten)]
    seed: Seed,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let (judge, cases) = (args.judge.judge, args.cases);
    ensure!(cases > 0, "--cases must be at least 1");
    ensure!(judge.has_case_count() || cases == 1, "a file of {judge} holds one case, not {cases}");
    let mut generator = Generator::new(judge.family, args.seed.or_pick());
    if let Some(shape) = args.shape {
        generator = generator.with_shape(shape);
    }
    if let Some((rows, cols)) = args.size {
        generator =
            generator.with_size(rows, cols).with_context(|| format!("bad size {rows}x{cols}"))?;
        if rows.max(cols) > judge.max_side {
            terminal::note(format_args!("{judge} itself has sides of at most {}", judge.max_side));
        }
    }
    if let Some(most) = judge.max_cases.filter(|&most| cases > most) {
        terminal::note(format_args!("{judge} itself has at most {most} cases in a file"));
    }
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    judge.write_input(&mut out, (0..cases).map(|index| generator.grid(index as u64)))?;
    out.flush()?;
    Ok(Status::Fine)
}

fn shape_parser() -> impl TypedValueParser<Value = Shape> {
    let names = Shape::ALL.iter().map(|s| PossibleValue::new(s.name()).help(s.description()));
    PossibleValuesParser::new(names).try_map(|name| Shape::find(&name).ok_or("no such shape"))
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    text.split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| Some((rows.trim().parse().ok()?, cols.trim().parse().ok()?)))
        .ok_or("expected rows and columns, such as 10x20")
}
