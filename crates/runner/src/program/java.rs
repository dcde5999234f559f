//! Java, with any file name, class name and package.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridescape_source::drivers::{Call, java as driver};
use gridescape_source::java::{main_class, public_type};
use gridescape_source::{Language, Source};

use super::build::{Build, Launch};
use super::helpers;
use super::jvm;
use crate::servers::Served;
use crate::{Result, Unusable};

pub(super) fn build(build: &Build) -> Result<Launch> {
    let (javac, copy) = (build.compiler()?, write_copy(build, &build.source.text)?);
    let classes = compile(build, &javac, &copy, &[])?;
    let Some(main) = main_class(build.tokens) else {
        return Err(Unusable::NoMain { file: build.source.name.clone() }.into());
    };
    let args = vec!["-cp".into(), classes.into(), main.clone().into()];
    let served = Some(Served::Jvm);
    Ok(Launch { java_class: Some(main), served, ..jvm::launch(build, &javac, &copy, args)? })
}

pub(super) fn build_function(build: &Build, call: &Call) -> Result<Launch> {
    let javac = build.compiler()?;
    let copy = write_copy(build, &driver::with_site_imports(build.source))?;
    let others = [
        build.write("driver/Driver.java", driver::DRIVER)?,
        build.write("driver/Pair.java", driver::PAIR)?,
    ];
    let classes = compile(build, &javac, &copy, &others)?;
    let mut args: Vec<OsString> = vec!["-cp".into(), classes.into()];
    args.extend(driver::arguments(build.tokens, call).map(OsString::from));
    jvm::launch(build, &javac, &copy, args)
}

/// javac insists that the file is named after its public class.
fn write_copy(build: &Build, text: &str) -> Result<PathBuf> {
    build.write(&format!("{}.java", public_type(build.tokens).unwrap_or("Main")), text)
}

/// Gives the folder of the classes.
fn compile(build: &Build, javac: &Path, copy: &Path, others: &[PathBuf]) -> Result<PathBuf> {
    let classes = build.folder.join("classes");
    fs::create_dir(&classes)?;
    let attempt = |helpers: &[PathBuf]| {
        let mut command = Command::new(javac);
        command.args(jvm::JAVAC_FLAGS).args(["-encoding", "UTF-8", "-nowarn"]);
        // The usual class path is the current folder, which may hold anybody's classes.
        command.arg("-cp").arg(&classes).args(&build.toolchain.flags);
        command.arg("-d").arg(&classes).arg(copy).args(others).args(helpers).envs(jvm::LOCALE);
        command
    };
    // Alone first, since a `Queue.java` beside it need not be the `Queue` that it means.
    let helpers = helpers::copy(&helper_files(build), build.file.folder(), &build.source_folder())?;
    for helper in &helpers {
        // javac refuses a byte-order mark, and a comment in another encoding.
        fs::write(helper, Source::new("", Language::Java, fs::read(helper)?).text)?;
    }
    let attempts = [Some(attempt(&[])), (!helpers.is_empty()).then(|| attempt(&helpers))];
    let attempts = build.first_success(attempts.into_iter().flatten(), copy)?;
    attempts.success.map(|_| classes).ok_or_else(|| build.refusal(&attempts.failures))
}

/// The files that are named after a class which the source uses, or which those files use.
fn helper_files(build: &Build) -> Vec<PathBuf> {
    let is_helper = |file: &PathBuf| {
        is_java(file) && std::path::absolute(file).is_ok_and(|file| file != build.file.absolute)
    };

    let beside = fs::read_dir(build.file.folder()).into_iter().flatten().flatten();
    let mut candidates: Vec<PathBuf> = beside.map(|entry| entry.path()).filter(is_helper).collect();
    let mut found = Vec::new();
    let mut pending = vec![build.source.clone()];
    while let Some(source) = pending.pop() {
        let tokens = source.tokens();
        let is_used = |file: &mut PathBuf| {
            let class = file.file_stem().unwrap_or_default().to_string_lossy();
            tokens.has(&class) && !build.tokens.has_run(&["class", &class])
        };
        for file in candidates.extract_if(.., is_used) {
            pending.extend(fs::read(&file).map(|text| Source::new("", Language::Java, text)));
            found.push(file);
        }
    }
    found
}

fn is_java(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "java") && file.is_file()
}
