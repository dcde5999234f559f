//! C and C++.

use std::ffi::OsString;
use std::fmt::Write;
use std::process::Command;

use gridescape_source::drivers::{Call, cpp};
use gridescape_source::headers;

use super::build::{Attempts, Build, Launch};
use super::recipe::{Recipe, path_for_compiler};
use super::tools;
use crate::Result;

/// Tried in turn. Old solutions call `gets`, or use as names what later became reserved.
const CPP_STANDARDS: &[&str] = &["gnu++17", "gnu++2b", "gnu++2a", OLD_CPP];
const OLD_CPP: &str = "gnu++11";
const C_STANDARDS: &[&str] = &["gnu11", "gnu99", "gnu89"];

/// On Windows, another program's copy of the C++ library is often first in `PATH`.
const LIBRARY_FLAGS: &[&str] = if cfg!(windows) { &["-static"] } else { &["-lm", "-pthread"] };

pub(super) const SITE_IMPORTS_FLAG: &str = "-DGRIDESCAPE_SITE_IMPORTS";
const EXECUTABLE: &str = "solution";

/// What may differ between two attempts.
#[derive(Clone, Copy)]
struct Variant {
    standard: &'static str,
    has_site_imports: bool,
}

pub(super) fn build_c(build: &Build) -> Result<Launch> {
    build.write("solution.c", numbered_source(build)?)?;
    compile(build, &["solution.c"], &variants(build, C_STANDARDS, false))
}

pub(super) fn build_cpp(build: &Build) -> Result<Launch> {
    build.write("solution.cpp", numbered_source(build)?)?;
    compile(build, &["solution.cpp"], &variants(build, CPP_STANDARDS, false))
}

pub(super) fn build_function(build: &Build, call: &Call) -> Result<Launch> {
    let tail = cpp::tail(build.tokens, call);
    let text = [cpp::HEAD.as_bytes(), &numbered_source(build)?, tail.as_bytes()].concat();
    build.write("solution.cpp", text)?;
    build.write("gridescape-driver.cpp", cpp::DRIVER)?;

    let mut all = variants(build, CPP_STANDARDS, true);
    // A source with its own headers may use `map` or `visit` as a name, which the site's would hide.
    if build.tokens.has_run(&["#", "include"]) {
        let own = variants(build, CPP_STANDARDS, false);
        all.insert(0, own[0]);
        all.extend(&own[1..]);
    }
    compile(build, &["gridescape-driver.cpp", "solution.cpp"], &all)
}

/// The user's bytes, under a line that keeps their file's name and line numbers in every message.
/// The compiler quotes from the file that the line names.
fn numbered_source(build: &Build) -> Result<Vec<u8>> {
    let copy = build.write_source(&build.source.name, &build.source.bytes)?;
    let mut line = String::from("#line 1 \"");
    for letter in copy.to_string_lossy().chars() {
        if letter.is_ascii_control() || matches!(letter, '"' | '\\') {
            let _ = write!(line, "\\{:03o}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    Ok([line.as_bytes(), b"\"\n", &build.source.bytes, b"\n\n"].concat())
}

fn variants(build: &Build, standards: &[&'static str], has_site_imports: bool) -> Vec<Variant> {
    let standards = if build.has_flag("-std=") { &standards[..1] } else { standards };
    standards.iter().map(|&standard| Variant { standard, has_site_imports }).collect()
}

fn compile(build: &Build, files: &[&str], variants: &[Variant]) -> Result<Launch> {
    let compiler = build.compiler()?;
    build.write("whole/bits/stdc++.h", headers::whole())?;
    let helpers = build.file.folder();
    let stack_flag = build.stack_flag("-dumpmachine")?;
    let language = if files == ["solution.c"] { "c" } else { "c++" };
    let path = |name: &str| path_for_compiler(build.folder, name);

    // The report warns of it, and still says whether the logic is right.
    let needs_scanf_s = build.source.line_of_scanf_s().is_some();
    if needs_scanf_s {
        build.write("scanf_s.h", headers::SCANF_S)?;
    }

    let recipe_for = |variant: &Variant| {
        let mut args: Vec<OsString> = Vec::new();
        args.extend(["-O2", "-w", "-fsigned-char"].map(OsString::from));
        args.push(format!("-std={}", variant.standard).into());
        args.extend(build.macros.iter().map(|name| format!("-D{name}").into()));
        if variant.has_site_imports {
            args.push(SITE_IMPORTS_FLAG.into());
        }
        if needs_scanf_s {
            args.extend(["-include".into(), path("scanf_s.h")]);
        }
        args.extend(["-iquote".into(), helpers.into()]);
        args.extend(["-x".into(), language.into()]);
        args.extend(files.iter().map(|file| path(file)));
        args.extend(["-x", "none"].map(OsString::from));
        args.extend(LIBRARY_FLAGS.iter().map(OsString::from));
        args.extend(stack_flag.map(OsString::from));
        args.extend(build.toolchain.flags.iter().map(OsString::from));
        args.extend(["-idirafter".into(), path("whole")]);
        // For `<atcoder/all>`. It comes last, so that no file there hides a standard header.
        args.extend(["-idirafter".into(), helpers.into()]);
        Recipe { compiler: compiler.clone(), folder: build.folder.into(), args }
    };
    // These stay out of the recipe, since the sanitizers need the shared libraries.
    let quick_start = if language == "c++" { quick_start_flags(build)? } else { &[] };
    let attempts = variants.iter().map(|variant| {
        let mut command = recipe_for(variant).command(EXECUTABLE);
        command.args(quick_start);
        command
    });
    let copy = build.folder.join(files[files.len() - 1]);
    let Attempts { success, failures } = build.first_success(attempts, &copy)?;
    let chosen = success.ok_or_else(|| build.refusal(&failures))?;
    let is_old = variants[chosen].standard == OLD_CPP;
    let first_failure = failures.first().filter(|_| is_old);
    let clashing_names = first_failure.map_or(Vec::new(), |it| headers::clashing_names(it));
    let recipe = recipe_for(&variants[chosen]);
    let reads = Vec::from_iter(tools::installation(&compiler));
    let executable = recipe.executable(EXECUTABLE);
    Ok(Launch { recipe: Some(recipe), reads, clashing_names, ..Launch::of(executable) })
}

/// Loading the shared C++ library is much of the time of a small run. Some systems have no other,
/// and the user's flags may choose a library of their own.
fn quick_start_flags(build: &Build) -> Result<&'static [&'static str]> {
    if !cfg!(target_os = "linux") || !build.toolchain.flags.is_empty() {
        return Ok(&[]);
    }
    let mut command = Command::new(build.compiler()?);
    command.arg("-print-file-name=libstdc++.a");
    let is_installed = build.run(command)?.stdout.starts_with(b"/");
    Ok(if is_installed { &["-static-libstdc++", "-static-libgcc"] } else { &[] })
}
