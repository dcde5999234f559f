//! One run of a program, and what it may use.

use std::time::Duration;

use gridescape_core::Grid;
use gridescape_io::Judge;
use gridescape_source::site::{self, Speed};

use super::{Crash, Ending};

/// The bytes in a megabyte, as judges count them.
pub const MEGABYTE: u64 = 1 << 20;
/// The bytes that a program may print, however large its input is.
pub const MOST_OUTPUT: u64 = 64 * MEGABYTE;

/// What runtimes say when the stack is used up.
const STACK_OVERFLOW: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "overflowed its stack",
    "Maximum call stack size",
    "stack overflow",
];

/// What programs print when an allocation fails.
const OUT_OF_MEMORY: [&str; 6] = [
    "std::bad_alloc",
    "java.lang.OutOfMemoryError",
    "MemoryError",
    "memory allocation of",
    "JavaScript heap out of memory",
    "runtime: out of memory",
];

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time, plus time asleep. Waiting behind other programs does not count.
    pub time: Duration,
    /// The bytes of memory in real use.
    pub memory: u64,
    /// The bytes of standard output.
    pub output: u64,
}

impl Limits {
    /// What a program may use before it gets a verdict: never less than any site allows.
    pub fn generous(problem: &Judge, speed: Speed) -> Self {
        Self {
            time: site::generous_time(problem, speed),
            memory: site::generous_megabytes(problem, speed) * MEGABYTE,
            output: MOST_OUTPUT,
        }
    }

    /// With only the room for output that `input`, which holds `cases`, calls for. That is enough
    /// for a table of distances printed while debugging, which is a wrong answer.
    pub fn for_input(self, input: &[u8], cases: &[Grid]) -> Self {
        Self { output: self.output.min(MEGABYTE / 4 + 2 * longest_answer(input, cases)), ..self }
    }

    /// The size of the stack: nearly all the memory, but little enough that endless recursion
    /// crashes before it passes the memory limit.
    pub fn stack(&self) -> u64 {
        (self.memory / 8 * 7).clamp(8 * MEGABYTE, 1024 * MEGABYTE)
    }
}

/// More bytes than a right output has. An input that is only a size may be answered with a table.
pub(crate) fn longest_answer(input: &[u8], cases: &[Grid]) -> u64 {
    let cells: usize = cases.iter().map(Grid::area).sum();
    16 * input.len().max(cells) as u64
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
    /// The time on the clock, which includes waiting behind other programs.
    pub clock: Duration,
    /// The most memory seen in use, in bytes: 0 if the run ended before the first look.
    pub memory: u64,
    /// Whether the program was started afresh, as on a judge. If not, a failure counts only after
    /// a plain run repeats it.
    pub is_plain: bool,
}

impl Run {
    /// Whether it says that an allocation has failed.
    pub fn says_out_of_memory(&self) -> bool {
        let stderr = String::from_utf8_lossy(&self.stderr);
        OUT_OF_MEMORY.iter().any(|sign| stderr.contains(sign))
    }

    /// Whether it ended because its recursion was too deep. C and C++ do not say so on Unix: there
    /// only [`SanitizerFault::StackOverflow`](super::SanitizerFault::StackOverflow) tells.
    pub fn is_too_deep(&self) -> bool {
        let stderr = String::from_utf8_lossy(&self.stderr);
        let says_so = STACK_OVERFLOW.iter().any(|sign| stderr.contains(sign));
        match self.ending {
            Ending::Signal(code) => says_so || Crash::of(code) == Crash::StackOverflow,
            _ => says_so,
        }
    }
}
