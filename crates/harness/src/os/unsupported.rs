//! For systems without process groups and signals: nothing can be started.

use std::fs::{File, Metadata};
use std::io;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use super::Usage;
use crate::run::{Ending, Limits};

/// Whether programs can be run here.
pub const SUPPORTED: bool = false;

/// There is nothing to clean up after an interruption, so it is not caught.
pub fn catch_interruptions() -> io::Result<()> {
    Ok(())
}

/// Ends this process.
pub fn die_of(signal: i32) -> ! {
    std::process::exit(128 + signal)
}

pub(crate) fn interruption() -> Option<i32> {
    None
}

pub(crate) fn is_executable(_: &Metadata) -> bool {
    false
}

pub(crate) fn stream_file() -> io::Result<File> {
    tempfile::tempfile()
}

pub(crate) fn ending_of(status: ExitStatus) -> Ending {
    Ending::Exited(status.code().unwrap_or(-1))
}

pub(crate) fn signal_name(signal: i32) -> String {
    format!("signal {signal}")
}

pub(crate) enum Tree {}

impl Tree {
    pub(crate) fn start(_: &mut Command, _: &Limits) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(crate) fn ends_within(&self, _: Duration) -> bool {
        match *self {}
    }

    pub(crate) fn usage(&self) -> Usage {
        match *self {}
    }

    pub(crate) fn end(&mut self) -> io::Result<ExitStatus> {
        match *self {}
    }
}
