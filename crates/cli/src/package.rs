//! `gridescape package`.

use gridescape_harness::package::Package;
use gridescape_harness::suite::folder;

use crate::{Status, suite, terminal};

/// Write a Kattis problem package: statement, tests, validators and solutions
///
/// The package is in the legacy format, and does not need gridescape on the judge. Running again
/// into the same folder replaces it. No other file, and none that you have edited, is ever touched.
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  gridescape package --judge uva11624 --out fire
  gridescape package --judge cses1194 --out monsters --seed 7 --owner 'Our Club'")]
pub(crate) struct Args {
    #[command(flatten)]
    suite: suite::Args,
    /// Who holds the rights to the problem
    #[arg(long, value_name = "NAME", default_value = "The gridescape project", value_parser = parse_owner)]
    owner: String,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let suite::Args { judge, out, seed } = &args.suite;
    let package = Package::new(judge.judge, *seed, &args.owner)?;
    let files = package.files();
    folder::write(out, folder::PACKAGE_MANIFEST, &files)?;

    let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let full = out.canonicalize()?;
    if !full.file_name().is_some_and(|name| name.as_encoded_bytes().iter().all(is_allowed)) {
        terminal::note("verifyproblem wants a folder name of only a-z and 0-9; rename the folder");
    }
    let command =
        format!("verifyproblem {} -p config data validators submissions", suite::shell_path(out));
    suite::report(package.suite(), &files, out, "Check the package with", &command)
}

fn parse_owner(name: &str) -> Result<String, &'static str> {
    Some(name.trim().to_owned()).filter(|name| !name.is_empty()).ok_or("expected a name")
}
