//! Rust.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;

use gridescape_source::regex;

use super::build::{Build, Launch, MICROSOFT_STACK_FLAG};
use super::helpers;
use crate::{Error, Result, Unusable};

const EDITIONS: &[&str] = &["2021", "2024", "2018"];

/// The crates of AtCoder that grid searches use.
const CRATES: &str = "proconio|itertools|ac_library|num|num_traits|ndarray|petgraph|rustc_hash|\
                      superslice|maplit|text_io|whiteread|fixedbitset";

pub(super) fn build(build: &Build) -> Result<Launch> {
    build.file.require_utf8()?;
    let compiler = build.compiler()?;
    let copy = copy_with_modules(build)?;
    let executable = build.folder.join(format!("solution{EXE_SUFFIX}"));
    let stack_flag = build.stack_flag("-vV")?.map(|flag| match flag {
        // rustc calls Microsoft's linker itself, and any other through a C compiler.
        MICROSOFT_STACK_FLAG => flag.trim_start_matches("-Wl,"),
        _ => flag,
    });
    // rustc refuses a second edition.
    let is_chosen = build.has_flag("--edition");
    let editions = if is_chosen { &EDITIONS[..1] } else { EDITIONS };
    let attempts = editions.iter().map(|edition| {
        let mut command = Command::new(&compiler);
        command.args(["-Copt-level=3", "-Awarnings", "--crate-name=solution"]);
        for name in build.macros {
            command.arg(format!("--cfg={name}")).env(name, "1");
        }
        command.args((!is_chosen).then(|| format!("--edition={edition}")));
        command.args(stack_flag.map(|flag| format!("-Clink-arg={flag}")));
        command.args(&build.toolchain.flags).arg(&copy).arg("-o").arg(&executable);
        command
    });
    let attempts = build.first_success(attempts, &copy)?;
    if attempts.success.is_none() {
        return Err(explain_missing_crate(build, build.refusal(&attempts.failures)));
    }
    Ok(Launch::of(executable))
}

/// rustc looks for the file of a `mod` beside the source.
fn copy_with_modules(build: &Build) -> Result<PathBuf> {
    let (tokens, folder) = (build.tokens, build.file.folder());
    let names =
        tokens.places("mod").filter(|&at| tokens.at(at + 2) == ";").map(|at| tokens.at(at + 1));
    let files: Vec<PathBuf> = names.flat_map(|name| helpers::module(folder, name, "rs")).collect();
    helpers::copy(&files, folder, &build.source_folder())?;
    build.write_source(&build.source.name, &build.source.bytes)
}

fn explain_missing_crate(build: &Build, error: Error) -> Error {
    let Error::Unusable(Unusable::Compile { messages, .. }) = &error else { return error };
    let missing = regex(&format!(r"(?m)^error\[E04(?:32|33|63)\].*?`({CRATES})\b"));
    let Some(found) = missing.captures(messages) else { return error };
    Unusable::MissingCrate { file: build.source.name.clone(), name: found[1].to_owned() }.into()
}
