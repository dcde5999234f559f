//! The programs that are timed.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use wait4::Wait4;

use super::worker::{DECLINED, Role};
use super::workload::Workload;

pub(super) struct Contender {
    pub(super) name: String,
    /// Whether it is another solver, and not a part of gridescape.
    pub(super) is_rival: bool,
    kind: Kind,
}

enum Kind {
    /// A program and its arguments, to which the judge's id is added.
    Program(Vec<OsString>),
    Worker(Role),
    /// A line for the shell.
    Peer(String),
}

/// One run.
pub(super) struct Timing {
    pub(super) seconds: f64,
    pub(super) peak_bytes: u64,
    /// `None` for the contender that only reads.
    pub(super) answers: Option<Vec<u8>>,
}

/// Builds the command as users get it.
pub(super) fn build_gridescape() -> anyhow::Result<PathBuf> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--quiet", "--release", "-p", "gridescape", "--message-format=json"]);
    let built = cargo.current_dir(env!("CARGO_MANIFEST_DIR")).stderr(Stdio::inherit()).output()?;
    ensure!(built.status.success(), "gridescape does not build");
    serde_json::Deserializer::from_slice(&built.stdout)
        .into_iter::<serde_json::Value>()
        .find_map(|message| Some(message.ok()?["executable"].as_str()?.into()))
        .context("cargo names no executable")
}

/// The first is the one that the others are compared with.
pub(super) fn all(
    gridescape: &Path,
    peers: &[String],
    scratch: &Path,
) -> anyhow::Result<Vec<Contender>> {
    let program = |name: &str, path: &Path, args: &[&str]| {
        let words = [path.into()].into_iter().chain(args.iter().map(OsString::from));
        Contender { name: name.to_owned(), is_rival: false, kind: Kind::Program(words.collect()) }
    };
    let mut all = vec![
        program("gridescape", gridescape, &["solve", "--threads=1", "--judge"]),
        program("all cores", gridescape, &["solve", "--judge"]),
    ];
    let (source, textbook) = (scratch.join("textbook.cpp"), scratch.join("textbook"));
    fs::write(&source, include_str!("textbook.cpp"))?;
    let mut compiler = Command::new(std::env::var_os("CXX").unwrap_or_else(|| "c++".into()));
    match compiler.args(["-O2", "-std=c++17", "-o"]).args([&textbook, &source]).status() {
        Ok(status) => {
            ensure!(status.success(), "the textbook solution does not compile");
            all.push(Contender { is_rival: true, ..program("C++", &textbook, &[]) });
        }
        Err(error) => eprintln!("note: leaving out C++, for want of a compiler: {error}"),
    }
    all.extend((1..).zip(peers).map(|(number, line)| Contender {
        name: format!("peer {number}"),
        is_rival: true,
        kind: Kind::Peer(line.clone()),
    }));
    all.extend(Role::value_variants().iter().filter_map(|&role| {
        let name = role.to_possible_value()?.get_name().to_owned();
        Some(Contender { name, is_rival: role == Role::Pathfinding, kind: Kind::Worker(role) })
    }));
    Ok(all)
}

impl Contender {
    /// Runs on the file `input`. Gives `None` if the workload is not for this contender.
    pub(super) fn run(&self, workload: &Workload, input: &Path) -> anyhow::Result<Option<Timing>> {
        let Some(mut command) = self.command(workload)? else { return Ok(None) };
        let output = input.with_extension("out");
        command.stdin(File::open(input)?).stdout(File::create(&output)?);
        let began = Instant::now();
        let usage = command.spawn()?.wait4()?;
        let seconds = began.elapsed().as_secs_f64();
        if matches!(self.kind, Kind::Worker(_)) && usage.status.code() == Some(DECLINED.into()) {
            return Ok(None);
        }
        ensure!(
            usage.status.success(),
            "{} fails on {}: {}",
            self.name,
            workload.name,
            usage.status
        );
        let answers = (!matches!(self.kind, Kind::Worker(Role::Read))).then(|| fs::read(&output));
        Ok(Some(Timing { seconds, peak_bytes: usage.rusage.maxrss, answers: answers.transpose()? }))
    }

    fn command(&self, workload: &Workload) -> anyhow::Result<Option<Command>> {
        let words = match (&self.kind, workload.kind) {
            (Kind::Worker(Role::Pathfinding | Role::Corridor), _) if workload.huge => {
                return Ok(None);
            }
            (Kind::Peer(_), None) => return Ok(None),
            (Kind::Peer(line), Some(kind)) => {
                let line = line.replace("{judge}", workload.judge).replace("{kind}", kind);
                let [shell, flag] = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
                vec![shell.into(), flag.into(), line.into()]
            }
            (Kind::Program(words), _) => [&words[..], &[workload.judge.into()]].concat(),
            (Kind::Worker(_), _) => {
                let args = ["bench-worker", &self.name, workload.judge].map(OsString::from);
                [&[std::env::current_exe()?.into()], &args[..]].concat()
            }
        };
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        Ok(Some(command))
    }
}
