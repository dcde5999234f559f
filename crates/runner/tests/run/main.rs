//! The runner against programs in each language, and against programs that misbehave.

mod anywhere;
mod functions;
mod java;
mod languages;
mod node;
mod pasted;
mod privacy;
mod python;
mod recursion;
mod served;
#[cfg(unix)]
mod shell;
mod sites;
mod solution;
mod troubles;

use std::time::Duration;

use gridescape_harness::program::{Limits, MEGABYTE};

const ROOMY: Limits =
    Limits { time: Duration::from_secs(60), memory: 256 * MEGABYTE, output: MEGABYTE / 4 };
const BRIEF: Limits = Limits { time: Duration::from_millis(300), ..ROOMY };
