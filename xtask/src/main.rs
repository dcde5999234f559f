//! Automation for maintainers.

mod stress;

use std::process::ExitCode;

use clap::Parser;

/// Checks and measures gridescape itself.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Stress(stress::Args),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Stress(args) => anyhow::Ok(stress::run(&args)),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}
