//! `gridescape suite`, and what `package` shares with it.

pub(crate) mod own;

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridescape_core::Question;
use gridescape_harness::file::File;
use gridescape_harness::suites::{Suite, Test};
use gridescape_harness::trial::Reference;
use gridescape_io::Named;

use crate::args::{RequiredJudge, ensure_rules_are_known};
use crate::folder::Folder;
use crate::generate::size_text;
use crate::shell::shell_path;
use crate::stress::reference_limits;
use crate::{Status, terminal};

/// Hidden, because `oj test` refuses any visible file with a dot that is not a test.
const MANIFEST: &str = ".gridescape-manifest";

/// Write a small set of tests that wrong and slow solutions fail
///
/// The tests are pairs of .in and .out files, each named for what it tests. Running again into the
/// same folder replaces them. No other file, and none that you have edited, is ever touched.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape suite --judge uva11624 --out test
  gridescape suite --judge cses1194 --out test --seed 7
  gridescape suite --judge islands.toml --out test --against right.cpp --from samples")]
pub(crate) struct Args {
    #[command(flatten)]
    pub(crate) judge: RequiredJudge,
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    pub(crate) out: PathBuf,
    /// The same seed gives the same files; choose your own to keep them secret
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,
    /// Your own input, or a folder of inputs, to come first as the samples; may be repeated
    #[arg(long, value_name = "PATH")]
    pub(crate) from: Vec<PathBuf>,
    /// Take the output of this program as the right answer; in a package it is the accepted solution
    #[arg(long, value_name = "PROGRAM")]
    pub(crate) against: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let Args { judge, out, seed, from, against } = args;
    let named = &judge.judge;
    if against.is_none() {
        ensure_rules_are_known(named)?;
    }
    let own_inputs = own::inputs(from, named)?;
    let mut folder = Folder::open(out, MANIFEST)?;
    let mut suite = Suite::new(named.problem, *seed);
    suite.begin_with(&own_inputs);
    if let Some(path) = against {
        own::with_program(path, named, |program| {
            let reference = Reference { program, limits: reference_limits(program, named.problem) };
            for test in &mut suite.tests {
                test.answer_with(named.problem, &reference)?;
            }
            Ok(())
        })?;
    }
    let files = suite.files();
    folder.replace_all(&files)?;
    report(
        &suite,
        named,
        &files,
        out,
        "Try a solution on them with",
        &command_to_try(named, out, against.as_deref())?,
    )
}

fn command_to_try(named: &Named, out: &Path, against: Option<&Path>) -> anyhow::Result<String> {
    let problem = named.problem;
    let folder = shell_path(out);
    let judge = named.file.as_deref().map_or(named.name.clone(), shell_path);
    if problem.function().is_some() {
        let against = against.map_or(String::new(), |it| format!(" --against {}", shell_path(it)));
        return Ok(format!(
            "gridescape stress solution.cpp --judge {judge}{against} --from {folder} --time 0"
        ));
    }
    // Judges allow a deep recursion, which the longest routes would crash with the usual stack.
    let mut command = if cfg!(unix) { "ulimit -s \"$(ulimit -Hs)\"\n  " } else { "" }.to_owned();
    write!(command, "oj test -c ./a.out -d {folder} --tle {}", problem.limits.seconds)?;
    let question = problem.rules().question;
    // Many routes are right, and so is a table with a blank at the end of each row.
    if question.prints_route() || question == Question::Table {
        let checker = format!("gridescape check --judge {judge}");
        write!(command, " --judge-command {}", shlex::try_quote(&checker)?)?;
        // oj joins that command and the full paths of the files without quoting them.
        if out.canonicalize()?.to_string_lossy().contains([' ', '\t', '\n', '\'', '"']) {
            terminal::note(
                "oj cannot hand a checker a path with a blank or a quote; move the folder",
            );
        }
    }
    Ok(command)
}

/// Prints the tests, where they went, and the command to run next.
pub(crate) fn report(
    suite: &Suite<'_>,
    named: &Named,
    files: &[File<'_>],
    out: &Path,
    lead_in: &str,
    command: &str,
) -> anyhow::Result<Status> {
    let Suite { seed, tests, .. } = suite;
    let width = tests.iter().map(|test| test.name.len()).max().unwrap_or(0);
    let mut text = format!("{:width$}  cases  largest      defeats\n", "test");
    for Test { name, cases, defeats, .. } in tests {
        let largest = cases.iter().max_by_key(|case| case.area()).expect("a test has a case");
        let size = size_text(largest.size());
        let defeats = Vec::from_iter(defeats.iter().map(|mistake| mistake.name())).join(", ");
        let line = format!("{name:width$}  {:5}  {size:11}  {defeats}", cases.len());
        writeln!(text, "{}", line.trim_end())?;
    }
    text += "\nThe tests with no mistake listed are for edge cases, slow programs and rarer slips.";
    let megabytes = files.iter().map(|file| file.bytes.len()).sum::<usize>() as f64 / 1e6;
    let (count, folder) = (tests.len(), terminal::shown(out));
    writeln!(
        text,
        "\nWrote {count} tests for {named} to {folder} (seed {seed}, {megabytes:.2} MB)."
    )?;
    writeln!(text, "{lead_in}:\n  {command}")?;
    io::stdout().write_all(text.as_bytes())?;
    Ok(Status::Fine)
}
