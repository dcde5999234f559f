//! How many grids a second a default search tries, against a loop that starts the program for each.
//!
//! ```text
//! cargo run --release -p gridescape-harness --example throughput -- SOLUTION.cpp
//! ```
//!
//! The loop is as quick as such a loop can be: it makes and checks its small grids in memory, while
//! the search also spends time on large ones.

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use gridescape_core::Solver;
use gridescape_harness::check::check;
use gridescape_harness::program::{Program, Toolchain};
use gridescape_harness::sample;
use gridescape_harness::stress::{Settings, stress};
use gridescape_io::Judge;

fn main() -> Result<(), Box<dyn Error>> {
    let source = std::env::args_os().nth(1).ok_or("name a right C++ solution of uva11624")?;
    let judge = Judge::find("uva11624").ok_or("no such judge")?;
    let folder = tempfile::tempdir()?;
    let executable = folder.path().join("solution");
    let mut compiler = Command::new("g++");
    compiler.args(["-O2", "-w", "-DONLINE_JUDGE", "-o"]).arg(&executable).arg(source);
    if !compiler.status()?.success() {
        return Err("it does not compile".into());
    }

    let (started, mut solver, mut grids) = (Instant::now(), Solver::new(), 0);
    while started.elapsed() < Duration::from_secs(3) {
        let grid = sample::up_to(judge.family, 6, &mut sample::random(0, grids));
        let mut input = Vec::new();
        judge.write_input(&mut input, [&grid])?;
        let mut child =
            Command::new(&executable).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        child.stdin.take().ok_or("no pipe")?.write_all(&input)?;
        let case = (&grid, solver.minutes(&grid, judge.rules()));
        check(judge, [case], &child.wait_with_output()?.stdout).map_err(|why| why.to_string())?;
        grids += 1;
    }
    let looped = grids as f64 / started.elapsed().as_secs_f64();

    let program = Program::build(&executable, &Toolchain::default())?;
    let (time, limits) = (Settings::DEFAULT_TIME, program.limits(judge));
    let settings = Settings { judge, seed: 0, time, limits, from: Vec::new() };
    let started = Instant::now();
    let report = stress(&program, &settings, &|_| ())?;
    if report.failure.is_some() {
        return Err("the solution is wrong".into());
    }
    let searched = report.tally.grids() as f64 / started.elapsed().as_secs_f64();

    println!("one start for each grid {looped:9.0} grids/s");
    println!("gridescape stress       {searched:9.0} grids/s");
    println!("ratio                   {:9.1}", searched / looped);
    Ok(())
}
