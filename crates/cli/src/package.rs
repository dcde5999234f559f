//! `gridescape package`.

use anyhow::Context;
use gridescape_core::Question;
use gridescape_harness::file::File;
use gridescape_harness::package::{Choices, Package, memory_limit, zip};
use gridescape_harness::program::Solution;
use gridescape_words::say;

use crate::folder::Folder;
use crate::shell::shell_path;
use crate::suite::own;
use crate::{Status, suite, terminal, words};

/// Not hidden, because `verifyproblem` refuses hidden files.
const MANIFEST: &str = "gridescape-manifest";

/// Write a problem package for Kattis or DOMjudge: statement, tests, validators and solutions
///
/// The package is in the legacy format, and does not need gridescape on the judge. Running again
/// into the same folder replaces it. No other file, and none that you have edited, is ever touched.
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  gridescape package --judge uva11624 --out fire
  gridescape package --judge my.toml --out gym --zip
  gridescape package --judge islands.toml --out islands --against right.cpp --from samples
  gridescape package --judge cses1194 --out monsters --seed 7 --owner 'Our Club'")]
pub(crate) struct Args {
    #[command(flatten)]
    suite: suite::Args,
    /// Who holds the rights to the problem [default: "The author of this problem" for your own file]
    #[arg(long, value_name = "NAME", value_parser = parse_owner)]
    owner: Option<String>,
    /// Also write the package as DIR/ID.zip, to upload to DOMjudge
    #[arg(long)]
    zip: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let suite::Args { judge, out, seed, from, against } = &args.suite;
    let problem = judge.judge.problem;
    let mut folder = Folder::open(out, MANIFEST)?;
    let zip_name = format!("{}.zip", problem.id);
    if args.zip {
        folder.check(&zip_name)?;
    }
    let usual_owner = match judge.judge.file {
        Some(_) => "The author of this problem",
        None => "The gridescape project",
    };
    let owner = args.owner.as_deref().unwrap_or(usual_owner);
    let samples = &own::inputs(from, &judge.judge)?;
    let choices = Choices { seed: *seed, owner, samples, solution: None };
    let package = match against {
        None => Package::new(problem, choices)?,
        Some(path) => own::with_program(path, &judge.judge, |program| {
            let source = program.source().with_context(|| say!(words(), "package-needs-source"))?;
            let solution = Some(source.clone());
            let mut package = Package::new(problem, Choices { solution, ..choices })?;
            package.answer_with(program)?;
            Ok(package)
        })?,
    };
    let mut files = package.files();
    if args.zip {
        files.push(File::new(&zip_name, zip(&files)?));
    }
    folder.replace_all(&files)?;

    if memory_limit(problem) > problem.limits.megabytes {
        terminal::note(format_args!(
            "the package allows {} MB and not {}, since DOMjudge keeps 128 MB from Java's heap",
            memory_limit(problem),
            problem.limits.megabytes
        ));
    }
    if problem.rules().question == Question::Unknown && problem.statement.is_none() {
        terminal::note(say!(words(), "package-needs-statement"));
    }
    let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let full = out.canonicalize()?;
    if !full.file_name().is_some_and(|name| name.as_encoded_bytes().iter().all(is_allowed)) {
        terminal::note("verifyproblem wants a folder name of only a-z and 0-9; rename the folder");
    }
    let command =
        format!("verifyproblem {} -p config data validators submissions", shell_path(out));
    let mut lead_in = "Check the package with".to_owned();
    if args.zip {
        let path = terminal::shown(&out.join(zip_name));
        lead_in = format!("The file to upload to DOMjudge is {path}.\n{lead_in}");
    }
    suite::report(package.suite(), &judge.judge, &files, out, &lead_in, &command)
}

fn parse_owner(name: &str) -> Result<String, &'static str> {
    Some(name.trim().to_owned()).filter(|name| !name.is_empty()).ok_or("expected a name")
}
