//! Runs a process once, under limits.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;

use gridescape_harness::program::MachineFault;
pub(crate) use gridescape_harness::program::{Ending, Limits, MEGABYTE, Run};

use crate::os::{Confinement, Tree};
use crate::streams::Streams;
pub(crate) use crate::watch::check_interruption;
use crate::watch::{Watched, watch};
use crate::{Error, Result, Unusable};

/// `ERROR_MOD_NOT_FOUND` of Windows.
pub(crate) const MISSING_LIBRARY: i32 = 126;

/// A plain run. `own_ending` counts only if the watch did not stop it.
pub(crate) fn collect(
    streams: &Streams,
    limits: Limits,
    watched: Watched,
    own_ending: Ending,
) -> Result<Run> {
    Ok(Run {
        ending: watched.stopped.unwrap_or(own_ending),
        stdout: streams.read_stdout(limits)?,
        stderr: streams.read_stderr()?,
        time: watched.time,
        clock: watched.clock,
        memory: watched.memory,
        is_plain: true,
    })
}

/// Runs `command` on `input` until it ends, exceeds a limit, or `cancel` is set. No process that it
/// started is left afterwards.
pub fn run(command: Command, input: &[u8], limits: Limits, cancel: &AtomicBool) -> Result<Run> {
    run_confined(command, &Confinement::default(), input, limits, cancel)
}

pub(crate) fn run_confined(
    mut command: Command,
    confinement: &Confinement,
    input: &[u8],
    limits: Limits,
    cancel: &AtomicBool,
) -> Result<Run> {
    let streams = Streams::new(input)?;
    streams.connect(&mut command)?;
    run_connected(command, confinement, &streams, limits, cancel)
}

/// Like [`run`] with no input, but it keeps all of standard error.
pub(crate) fn run_for_all_messages(mut command: Command, limits: Limits) -> Result<Run> {
    let streams = Streams::new(b"")?;
    streams.connect(&mut command)?;
    let never = AtomicBool::new(false);
    let run = run_connected(command, &Confinement::default(), &streams, limits, &never)?;
    Ok(Run { stderr: streams.read_all_stderr()?, ..run })
}

/// Whether `command` ends without taking a byte of `input` from its standard input.
///
/// The input is in a pipe, since a file's position does not show a read through `/dev/stdin`.
pub(crate) fn ignores_input(
    mut command: Command,
    confinement: &Confinement,
    input: &[u8],
    limits: Limits,
) -> Result<bool> {
    /// A pipe holds this much on every system.
    const MOST_BYTES: usize = 512;
    let input = &input[..input.len().min(MOST_BYTES)];
    let streams = Streams::new(input)?;
    streams.connect(&mut command)?;
    let (mut reader, mut writer) = io::pipe()?;
    writer.write_all(input)?;
    drop(writer);
    command.stdin(reader.try_clone()?);
    let run = run_connected(command, confinement, &streams, limits, &AtomicBool::new(false))?;
    let unread = reader.read_to_end(&mut Vec::new())?;
    Ok(unread == input.len() && matches!(run.ending, Ending::Exited(_) | Ending::Signal(_)))
}

fn run_connected(
    mut command: Command,
    confinement: &Confinement,
    streams: &Streams,
    limits: Limits,
    cancel: &AtomicBool,
) -> Result<Run> {
    let name = Path::new(command.get_program()).file_name().unwrap_or_default();
    let name = name.to_string_lossy().into_owned();
    let cannot_start = |source: io::Error| match source.kind() {
        io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory => {
            Error::from(MachineFault::NoThreads)
        }
        _ if cfg!(windows) && source.raw_os_error() == Some(MISSING_LIBRARY) => {
            Unusable::MissingLibrary { program: name.clone() }.into()
        }
        _ => Unusable::CannotStart { program: name.clone(), cause: source.to_string() }.into(),
    };

    check_interruption()?;
    let mut tree = Tree::start(&mut command, confinement, &limits).map_err(cannot_start)?;
    let watched = watch(&mut tree, streams, limits, cancel)?;
    // Windows tells only now that a program lacks a library.
    let ending = tree.end().map_err(cannot_start)?;
    collect(streams, limits, watched, ending)
}
