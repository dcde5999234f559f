//! `gridescape gen`.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use anyhow::{Context, anyhow, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridescape_core::{Grid, Size, TooLarge};
use gridescape_gen::parts::nearest_size;
use gridescape_gen::{Generator, Shape, SizeError};
use gridescape_io::Named;
use gridescape_words::say;

use crate::args::{RequiredJudge, Seed};
use crate::{Status, terminal, words};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape gen --judge uva11624 --shape maze --size 9x15
  gridescape gen --judge uva532 --size 3x4x5
  gridescape gen --judge hrbust1613 --cases 100 --seed 7 > input.txt")]
pub(crate) struct Args {
    #[command(flatten)]
    judge: RequiredJudge,
    #[arg(long, value_name = "NAME", value_parser = shape_parser(), ignore_case = true)]
    shape: Option<Shape>,
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    size: Option<Size>,
    #[arg(long, value_name = "N", default_value = "1")]
    cases: usize,
    #[command(flatten)]
    seed: Seed,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let named = &args.judge.judge;
    let problem = named.problem;
    let cases = args.cases;
    ensure!(cases > 0, say!(words(), "gen-no-cases"));
    ensure!(
        problem.has_several_cases() || cases == 1,
        say!(words(), "gen-one-case", problem = named.name, cases = cases)
    );
    let mut generator = Generator::new(&problem.model, args.seed.or_pick());
    if let Some(shape) = args.shape {
        generator = generator.with_shape(shape);
    }
    if let Some(size) = args.size {
        generator = with_size(generator, named, size)
            .with_context(|| say!(words(), "gen-bad-size", size = size_text(size)))?;
        ensure_memory(size, generator.memory_needed())?;
    }
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write_cases(&mut out, args, &generator)?;
    out.flush()?;
    Ok(Status::Fine)
}

fn write_cases(out: &mut impl Write, args: &Args, generator: &Generator) -> anyhow::Result<()> {
    let named = &args.judge.judge;
    let case = |index: usize| generator.try_grid(index as u64);
    let mut first = case(0);
    ensure!(first.is_some(), say!(words(), "gen-none-found", problem = named.name));
    note_exceeded_bounds(args);
    let mut cases =
        LazyCases { draw: |index| first.take().or_else(|| case(index)), left: 0..args.cases };
    named.problem.write_input(out, &mut cases)?;
    ensure!(
        cases.left.is_empty(),
        say!(words(), "gen-too-rare", problem = named.name, case = cases.left.start + 1)
    );
    Ok(())
}

/// Cases that are drawn as they are written. They end early if one is not found.
struct LazyCases<F> {
    draw: F,
    left: Range<usize>,
}

impl<F: FnMut(usize) -> Option<Grid>> Iterator for LazyCases<F> {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let case = (self.draw)(self.left.clone().next()?)?;
        self.left.start += 1;
        Some(case)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl<F: FnMut(usize) -> Option<Grid>> ExactSizeIterator for LazyCases<F> {}

fn with_size(generator: Generator, named: &Named, size: Size) -> anyhow::Result<Generator> {
    let model = &named.problem.model;
    ensure!(size.cells() > 0, say!(words(), "gen-size-empty"));
    ensure!(
        model.rules.has_layers || size.layers == 1,
        say!(words(), "gen-no-layers", problem = named.name)
    );
    ensure!(
        !model.bounds.square || size.rows == size.cols,
        say!(words(), "gen-only-squares", problem = named.name)
    );
    let least_numbers = Vec::from_iter(model.bounds.numbers.iter().map(|number| number.least));
    model.rules.check_size(size, &least_numbers).map_err(|limit| {
        anyhow!(match limit {
            TooLarge::Cells { most } => say!(words(), "gen-size-too-large", most = most),
            TooLarge::Budget { budget, most } =>
                say!(words(), "gen-size-too-large-for-budget", budget = budget, most = most),
        })
    })?;
    let sized =
        generator.with_size(size.rows, size.cols).and_then(|it| it.with_layers(size.layers));
    sized.map_err(|error| match error {
        SizeError::TooSmall => anyhow!(say!(words(), "gen-size-too-small")),
        // The other kinds were refused above.
        other => other.into(),
    })
}

fn note_exceeded_bounds(args: &Args) {
    let named = &args.judge.judge;
    let bounds = &named.problem.model.bounds;
    if let Some(size) = args.size.filter(|&size| !bounds.allow(size)) {
        let longest = bounds.longest_sides();
        if longest.rows == longest.cols && size.rows.max(size.cols) > longest.rows {
            terminal::note(say!(
                words(),
                "gen-beyond-sides",
                problem = named.name,
                most = longest.rows
            ));
        } else {
            let nearest = size_text(nearest_size(&named.problem.model, size));
            terminal::note(say!(words(), "gen-beyond-size", problem = named.name, size = nearest));
        }
    }
    if let Some(most) = named.problem.max_cases.filter(|&most| args.cases > most) {
        terminal::note(say!(words(), "gen-beyond-cases", problem = named.name, most = most));
    }
}

/// Asks for the memory at once, since a program that is refused it later can only abort.
fn ensure_memory(size: Size, bytes: usize) -> anyhow::Result<()> {
    let mut trial = Vec::<u8>::new();
    ensure!(
        trial.try_reserve_exact(bytes).is_ok(),
        say!(words(), "gen-no-memory", size = size_text(size), megabytes = bytes >> 20)
    );
    // Otherwise the compiler may leave out a reservation that is never used.
    std::hint::black_box(trial);
    Ok(())
}

fn shape_parser() -> impl TypedValueParser<Value = Shape> {
    let names = Shape::ALL.iter().map(|s| PossibleValue::new(s.name()).help(s.description()));
    PossibleValuesParser::new(names).try_map(|name| Shape::find(&name).ok_or("no such shape"))
}

fn parse_size(text: &str) -> Result<Size, String> {
    let sides: Option<Vec<usize>> =
        text.split(['x', 'X', '×']).map(|side| side.trim().parse().ok()).collect();
    match sides.as_deref() {
        Some(&[rows, cols]) => Ok(Size::flat(rows, cols)),
        Some(&[layers, rows, cols]) => Ok(Size { layers, rows, cols }),
        _ => Err(say!(words(), "gen-size-syntax")),
    }
}

/// As `--size` takes it.
pub(crate) fn size_text(Size { layers, rows, cols }: Size) -> String {
    if layers == 1 { format!("{rows}x{cols}") } else { format!("{layers}x{rows}x{cols}") }
}
