//! How many times a second a solution runs on one input: plainly, and by the quick way.
//!
//! ```text
//! cargo run --release -p gridescape-runner --example runs -- SOLUTION INPUT
//! ```
//!
//! The two ways take turns, so that a change of load falls on both.

use std::error::Error;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use gridescape_harness::program::{Ending, Limits, MEGABYTE, Run, Solution};
use gridescape_io::Judge;
use gridescape_runner::program::{Program, Toolchain};

const LIMITS: Limits =
    Limits { time: Duration::from_secs(10), memory: 512 * MEGABYTE, output: MEGABYTE };
const WARM_UP_RUNS: u32 = 15;
const TURNS: u32 = 5;
const TURN: Duration = Duration::from_millis(400);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [solution, input] = &arguments[..] else {
        return Err("name a solution and an input file".into());
    };
    // The problem decides only the macros.
    let problem = Judge::with_id("fire3").ok_or("fire3 is built in")?;
    let program = Program::build(Path::new(solution), &Toolchain::default(), problem)?;
    let input = std::fs::read(input)?;
    let expected = program.run(&input, LIMITS)?.stdout;
    let cancel = AtomicBool::new(false);

    // The quick way has a cost that is paid once.
    for _ in 0..WARM_UP_RUNS {
        program.run_quickly(&input, LIMITS, &cancel)?;
    }

    let mut plain = 0.0;
    let mut quick = 0.0;
    for _ in 0..TURNS {
        plain += runs_a_second(&expected, || program.run(&input, LIMITS))?;
        quick += runs_a_second(&expected, || program.run_quickly(&input, LIMITS, &cancel))?;
    }
    println!("plain {:8.0} runs/s", plain / f64::from(TURNS));
    println!("quick {:8.0} runs/s", quick / f64::from(TURNS));
    println!("ratio {:8.1}", quick / plain);
    Ok(())
}

fn runs_a_second(
    expected: &[u8],
    run_once: impl Fn() -> gridescape_harness::program::Result<Run>,
) -> Result<f64, Box<dyn Error>> {
    let started = Instant::now();
    let mut runs = 0.0;
    while started.elapsed() < TURN {
        let run = run_once()?;
        if run.ending != Ending::Exited(0) || run.stdout != expected {
            return Err("a run fails, or its output differs from the first".into());
        }
        runs += 1.0;
    }
    Ok(runs / started.elapsed().as_secs_f64())
}
