//! Watches a running program until it ends or must be stopped.
//!
//! The time charged is processor time plus the time in which no thread wanted a processor, and
//! never more than the time on the clock. So sleeping counts, and waiting behind other programs on
//! a busy machine does not.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gridescape_harness::program::MachineFault;

use crate::os::{self, Ending, Running};
use crate::run::Limits;
use crate::streams::Streams;
use crate::{Error, Result};

/// A pause ends with the program. Most runs on a small grid are shorter than this, and so never
/// pay for being measured.
const SHORTEST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(20);

/// What was seen of a program.
pub(crate) struct Watched {
    /// Why the run is over, unless the program ended by itself and within its limits.
    pub(crate) stopped: Option<Ending>,
    pub(crate) time: Duration,
    pub(crate) clock: Duration,
    pub(crate) memory: u64,
}

/// It is for the caller to end the program afterwards.
pub(crate) fn watch(
    program: &mut impl Running,
    streams: &Streams,
    limits: Limits,
    cancel: &AtomicBool,
) -> Result<Watched> {
    let mut meter = Meter::start();
    let stopped = loop {
        let pause = (meter.started.elapsed() / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        let ended = program.ends_within(pause);
        check_interruption()?;
        meter.read(program, ended);
        if streams.exceed(limits)? {
            break Some(Ending::OutputLimit);
        } else if meter.memory > limits.memory {
            break Some(Ending::MemoryLimit);
        } else if meter.charged > limits.time {
            let floods = !ended && streams.is_stderr_flooded(limits)?;
            break Some(if floods { Ending::OutputLimit } else { Ending::TimeLimit });
        } else if ended {
            break None;
        } else if cancel.load(Ordering::Relaxed) {
            break Some(Ending::Cancelled);
        } else if meter.is_starved(limits.time) {
            return Err(MachineFault::Overloaded.into());
        }
    };
    Ok(Watched {
        stopped,
        time: meter.charged,
        clock: meter.started.elapsed(),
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

    fn read(&mut self, program: &mut impl Running, ended: bool) {
        let clock = self.started.elapsed();
        if ended && clock < LONGEST_PAUSE {
            // Too short for the system's count of processor time, which moves in ticks.
            self.charged = clock;
            return;
        }
        let usage = program.usage();
        if !usage.is_busy && !ended {
            // A long gap means that this process was held up, and says nothing about the other.
            self.idle += self.last_look.elapsed().min(4 * LONGEST_PAUSE);
        }
        self.last_look = Instant::now();
        self.cpu = self.cpu.max(usage.cpu);
        self.memory = self.memory.max(usage.memory);
        self.charged = clock.min(self.cpu + self.idle);
    }

    /// Whether it is no use to wait any longer for its turn on a processor.
    fn is_starved(&self, limit: Duration) -> bool {
        self.started.elapsed() / 100 > limit.max(Duration::from_secs(1))
    }
}
