//! The `gridescape` command.

mod args;
mod audit;
mod check;
mod explain;
mod folder;
mod generate;
mod help;
mod input_folder;
mod judges;
mod language;
mod package;
mod pipeline;
mod shell;
mod solve;
mod stress;
mod suite;
mod terminal;
mod validate;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::language::{json_words, words};

static MESSAGES: gridescape_words::Catalog =
    gridescape_words::Catalog::new(include_dir::include_dir!("$CARGO_MANIFEST_DIR/messages"));

#[derive(Parser)]
#[command(name = "gridescape", bin_name = "gridescape", version, after_help = EXAMPLES)]
#[command(arg = language::argument())]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  gridescape solve input.txt
  gridescape explain input.txt --out replay.html
  gridescape check input.txt output.txt
  gridescape gen --judge uva11624 --shape maze --size 9x15
  gridescape judges
  gridescape stress sol.cpp --judge uva11624
  gridescape validate input.txt --judge uva11624
  gridescape suite --judge cses1194 --out test
  gridescape audit test --judge cses1194
  gridescape package --judge uva11624 --out fire
  gridescape completions bash";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Check(check::Args),
    Gen(generate::Args),
    Judges(judges::Args),
    Stress(stress::Args),
    Validate(validate::Args),
    Suite(suite::Args),
    Audit(audit::Args),
    Package(package::Args),

    #[command(after_help = "Example:\n  source <(gridescape completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// How a command that did its job ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    /// Nothing wrong was found.
    Fine = 0,
    /// A negative verdict.
    Rejected = 1,
}

fn main() -> ExitCode {
    let result = match args::parse::<Cli>().command {
        Command::Solve(args) => solve::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Judges(args) => judges::run(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Suite(args) => suite::run(&args),
        Command::Audit(args) => audit::run(&args),
        Command::Package(args) => package::run(&args),
        Command::Completions { shell } => completions(shell),
    };
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(terminal::with_causes(&error));
            ExitCode::from(2)
        }
    }
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<Status> {
    // `generate` panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::command(), "gridescape", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Status::Fine)
}
