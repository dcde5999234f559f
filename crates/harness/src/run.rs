//! Runs a process once, under limits.
//!
//! Its three streams are files, as on a judge, so nothing blocks however much it writes or however
//! little it reads.
//!
//! The time charged is processor time plus the time in which no thread wanted a processor, and
//! never more than the time on the clock. So sleeping counts, and waiting behind other programs on
//! a busy machine does not.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::os::{self, Tree};
use crate::{Error, Result};

/// The bytes in a megabyte, as judges count them.
pub const MEGABYTE: u64 = 1 << 20;

/// How much of the start, and of the end, of standard error is kept.
const STDERR_KEPT: u64 = 16 << 10;
/// Judges ignore standard error, so far more of it is allowed than of standard output.
const MAX_STDERR: u64 = 256 * MEGABYTE;
const MAX_STDOUT: u64 = 64 * MEGABYTE;

const SHORTEST_PAUSE: Duration = Duration::from_millis(2);
const LONGEST_PAUSE: Duration = Duration::from_millis(20);

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The time, charged as this module describes.
    pub time: Duration,
    /// The bytes of memory in real use.
    pub memory: u64,
}

impl Limits {
    /// The size of the stack: nearly all the memory, but little enough that endless recursion
    /// crashes before it passes the memory limit.
    pub(crate) fn stack(&self) -> u64 {
        (self.memory / 8 * 7).clamp(8 * MEGABYTE, 1024 * MEGABYTE)
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with this status.
    Exited(i32),
    /// Killed by this signal.
    Signal(i32),
    /// It took too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It printed far more than any answer needs.
    OutputLimit,
    /// The caller lost interest.
    Cancelled,
}

/// A clause that follows "it".
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(status) => write!(f, "ended with exit status {status}"),
            Self::Signal(signal) => write!(f, "was killed by {}", os::signal_name(*signal)),
            Self::TimeLimit => f.write_str("ran out of time"),
            Self::MemoryLimit => f.write_str("ran out of memory"),
            Self::OutputLimit => f.write_str("printed far more than any answer needs"),
            Self::Cancelled => f.write_str("was stopped"),
        }
    }
}

/// What a run left behind.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Standard output, up to the output limit.
    pub stdout: Vec<u8>,
    /// Standard error, without its middle if it is long.
    pub stderr: Vec<u8>,
    /// The time charged.
    pub time: Duration,
    /// The most memory seen in use, in bytes: 0 if the run ended before the first look.
    pub memory: u64,
}

/// Runs `command` on `input` until it ends, passes a limit, or `cancel` is set. No process that it
/// started is left afterwards.
pub fn run(mut command: Command, input: &[u8], limits: Limits, cancel: &AtomicBool) -> Result<Run> {
    let (mut stdin, stdout, stderr) = (os::stream_file()?, os::stream_file()?, os::stream_file()?);
    stdin.write_all(input)?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    // Roomy enough for a table of distances printed while debugging, which is a wrong answer.
    let max_stdout = MAX_STDOUT.min(MEGABYTE / 4 + 32 * input.len() as u64);

    check_interruption()?;
    let mut tree = Tree::start(&mut command, &limits).map_err(|source| Error::Start {
        program: command.get_program().to_string_lossy().into_owned(),
        source,
    })?;
    let mut meter = Meter::start();
    let stopped = loop {
        let pause = (meter.started.elapsed() / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        let ended = tree.ends_within(pause);
        check_interruption()?;
        meter.read(&tree, ended);
        let (printed, logged) = (stdout.metadata()?.len(), stderr.metadata()?.len());
        if printed > max_stdout || logged > MAX_STDERR {
            break Some(Ending::OutputLimit);
        } else if meter.memory > limits.memory {
            break Some(Ending::MemoryLimit);
        } else if meter.charged > limits.time || !ended && meter.is_stuck(limits.time) {
            let floods = !ended && logged > max_stdout.max(64 * input.len() as u64);
            break Some(if floods { Ending::OutputLimit } else { Ending::TimeLimit });
        } else if ended {
            break None;
        } else if cancel.load(Ordering::Relaxed) {
            break Some(Ending::Cancelled);
        }
    };
    let status = tree.end()?;
    Ok(Run {
        ending: stopped.unwrap_or_else(|| os::ending_of(status)),
        stdout: part(&stdout, 0, max_stdout)?,
        stderr: start_and_end(&stderr)?,
        time: meter.charged,
        memory: meter.memory,
    })
}

pub(crate) fn check_interruption() -> Result<()> {
    os::interruption().map_or(Ok(()), |signal| Err(Error::Interrupted(signal)))
}

struct Meter {
    started: Instant,
    last_look: Instant,
    cpu: Duration,
    idle: Duration,
    charged: Duration,
    memory: u64,
}

impl Meter {
    fn start() -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Self { started: now, last_look: now, cpu: zero, idle: zero, charged: zero, memory: 0 }
    }

    fn read(&mut self, tree: &Tree, ended: bool) {
        let clock = self.started.elapsed();
        if ended && clock < LONGEST_PAUSE {
            // Too short for the system's count of processor time, which moves in ticks.
            self.charged = clock;
            return;
        }
        let usage = tree.usage();
        if !usage.is_busy && !ended {
            // A long gap means that this process was held up, and says nothing about the other.
            self.idle += self.last_look.elapsed().min(4 * LONGEST_PAUSE);
        }
        self.last_look = Instant::now();
        self.cpu = self.cpu.max(usage.cpu);
        self.memory = self.memory.max(usage.memory);
        self.charged = clock.min(self.cpu + self.idle);
    }

    /// Whether far more time has passed than any load explains.
    fn is_stuck(&self, limit: Duration) -> bool {
        self.started.elapsed() / 20 > limit.max(Duration::from_secs(1))
    }
}

fn part(mut file: &File, from: u64, bytes: u64) -> io::Result<Vec<u8>> {
    let mut part = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(bytes).read_to_end(&mut part)?;
    Ok(part)
}

fn start_and_end(file: &File) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len();
    if length <= 2 * STDERR_KEPT {
        return part(file, 0, length);
    }
    let (start, end) =
        (part(file, 0, STDERR_KEPT)?, part(file, length - STDERR_KEPT, STDERR_KEPT)?);
    Ok([&start[..], b"\n...\n", &end].concat())
}
