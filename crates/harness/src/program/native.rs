//! C, C++ and Rust.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Build;
use crate::{Result, os};

/// Tried in turn. Old solutions call `gets`, or use as names what later became reserved.
const CPP_STANDARDS: &[&str] = &["gnu++17", "gnu++2b", "gnu++2a", "gnu++11"];
const C_STANDARDS: &[&str] = &["gnu11", "gnu99", "gnu89"];
const RUST_EDITIONS: &[&str] = &["2021", "2024", "2018"];

/// A way to compile one C or C++ file.
#[derive(Debug)]
pub(super) struct Recipe {
    compiler: PathBuf,
    pub(super) source: PathBuf,
    language: &'static str,
    standard: &'static str,
    flags: Vec<String>,
}

impl Recipe {
    pub(super) fn command(&self, executable: &Path) -> Command {
        let mut command = Command::new(&self.compiler);
        command.args([
            "-O2",
            "-w",
            "-DONLINE_JUDGE",
            "-pthread",
            &format!("-std={}", self.standard),
        ]);
        command.args(["-x", self.language]).arg(&self.source).args(["-x", "none", "-lm"]);
        command.args(os::STACK_LINK_FLAG).args(&self.flags).arg("-o").arg(executable);
        command
    }
}

pub(super) fn c_family(build: &Build, is_c: bool) -> Result<(OsString, Recipe)> {
    let (language, standards, compiler) = if is_c {
        ("c", C_STANDARDS, build.compiler(&["gcc", "clang", "cc"])?)
    } else {
        ("c++", CPP_STANDARDS, build.compiler(&["g++", "clang++", "c++"])?)
    };
    let flags = &build.toolchain.flags;
    let is_chosen = flags.iter().any(|flag| flag.starts_with("-std="));
    let executable = build.folder.join("solution");
    let tries = standards.iter().take(if is_chosen { 1 } else { usize::MAX }).map(|standard| {
        let (compiler, source, flags) = (compiler.clone(), build.source.into(), flags.clone());
        let recipe = Recipe { compiler, source, language, standard, flags };
        let command = recipe.command(&executable);
        (recipe, command)
    });
    let (recipe, _) = build.first_success(tries)?;
    Ok((executable.into(), recipe))
}

pub(super) fn rust(build: &Build) -> Result<OsString> {
    let (compiler, flags) = (build.compiler(&["rustc"])?, &build.toolchain.flags);
    // rustc refuses a second edition.
    let is_chosen = flags.iter().any(|flag| flag.starts_with("--edition"));
    let executable = build.folder.join("solution");
    let tries = RUST_EDITIONS.iter().take(if is_chosen { 1 } else { usize::MAX }).map(|edition| {
        let mut command = Command::new(&compiler);
        command.args([
            "-Copt-level=3",
            "-Awarnings",
            "--crate-name=solution",
            "--cfg=ONLINE_JUDGE",
        ]);
        command.args((!is_chosen).then(|| format!("--edition={edition}")));
        command.args(os::STACK_LINK_FLAG.map(|flag| format!("-Clink-arg={flag}")));
        command.args(flags).arg(build.source).arg("-o").arg(&executable).env("ONLINE_JUDGE", "1");
        ((), command)
    });
    build.first_success(tries)?;
    Ok(executable.into())
}
