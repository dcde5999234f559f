//! The three standard streams of a run.
//!
//! They are files, as on a judge, so nothing blocks however much a program writes or however little
//! it reads.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::Command;

use crate::os;
use crate::run::{Limits, MEGABYTE};

/// How much of the start, and of the end, of standard error is kept.
const STDERR_KEPT: u64 = 16 << 10;
/// Judges ignore standard error, so far more of it is allowed than of standard output.
const MAX_STDERR: u64 = 256 * MEGABYTE;

#[derive(Debug)]
pub(crate) struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
}

impl Streams {
    pub(crate) fn new(input: &[u8]) -> io::Result<Self> {
        let mut stdin = os::stream_file()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        Ok(Self { stdin, stdout: os::stream_file()?, stderr: os::stream_file()? })
    }

    /// Empties the output, for the next run of a server.
    pub(crate) fn empty(&mut self) -> io::Result<()> {
        self.stdout.set_len(0)?;
        self.stdout.rewind()
    }

    pub(crate) fn connect(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.stdin.try_clone()?);
        command.stdout(self.stdout.try_clone()?);
        command.stderr(self.stderr.try_clone()?);
        Ok(())
    }

    pub(crate) fn exceed(&self, limits: Limits) -> io::Result<bool> {
        Ok(length(&self.stdout)? > limits.output || length(&self.stderr)? > MAX_STDERR)
    }

    /// Whether standard error is long enough to explain a run that does not end.
    pub(crate) fn is_stderr_flooded(&self, limits: Limits) -> io::Result<bool> {
        Ok(length(&self.stderr)? > limits.output.saturating_mul(2))
    }

    pub(crate) fn read_stdout(&self, limits: Limits) -> io::Result<Vec<u8>> {
        part(&self.stdout, 0, limits.output)
    }

    pub(crate) fn read_all_stderr(&self) -> io::Result<Vec<u8>> {
        part(&self.stderr, 0, MAX_STDERR)
    }

    /// Without its middle if it is long.
    pub(crate) fn read_stderr(&self) -> io::Result<Vec<u8>> {
        let length = length(&self.stderr)?;
        if length <= 2 * STDERR_KEPT {
            return part(&self.stderr, 0, length);
        }
        let start = part(&self.stderr, 0, STDERR_KEPT)?;
        let end = part(&self.stderr, length - STDERR_KEPT, STDERR_KEPT)?;
        Ok([&start[..], b"\n...\n", &end].concat())
    }
}

fn length(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.len())
}

fn part(mut file: &File, from: u64, bytes: u64) -> io::Result<Vec<u8>> {
    let mut part = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(bytes).read_to_end(&mut part)?;
    Ok(part)
}
