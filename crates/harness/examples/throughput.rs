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
use gridescape_gen::parts::{random, small_case};
use gridescape_harness::checker::check;
use gridescape_harness::stress::{Effort, Settings, TestPlan, stress};
use gridescape_io::Judge;
use gridescape_runner::program::{Program, Toolchain};

fn main() -> Result<(), Box<dyn Error>> {
    let source = std::env::args_os().nth(1).ok_or("name a right C++ solution of uva11624")?;
    let problem = Judge::with_id("uva11624").ok_or("no such problem")?;
    let folder = tempfile::tempdir()?;
    let executable = folder.path().join("solution");
    let mut compiler = Command::new("g++");
    compiler.args(["-O2", "-w", "-DONLINE_JUDGE", "-o"]).arg(&executable).arg(source);
    if !compiler.status()?.success() {
        return Err("it does not compile".into());
    }

    let (started, mut solver, mut grids) = (Instant::now(), Solver::new(), 0);
    while started.elapsed() < Duration::from_secs(3) {
        let grid = small_case(&problem.model, 6, &mut random(0, grids));
        let mut input = Vec::new();
        problem.write_input(&mut input, [&grid])?;
        let mut child =
            Command::new(&executable).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        child.stdin.take().ok_or("no pipe")?.write_all(&input)?;
        let answer = solver.answer(&grid, problem.rules());
        check(problem, [(&grid, &answer)], &child.wait_with_output()?.stdout)
            .map_err(|why| format!("{why:?}"))?;
        grids += 1;
    }
    let looped = grids as f64 / started.elapsed().as_secs_f64();

    let program = Program::build(&executable, &Toolchain::default(), problem)?;
    let started = Instant::now();
    let is_over = || started.elapsed() >= Settings::DEFAULT_TIME;
    let (effort, limits) = (Effort::Until(&is_over), program.limits(problem));
    let settings = Settings { effort, limits, given: &[], reference: None };
    let report = stress(&program, &TestPlan::new(problem, 0), &settings, &|_| ())?;
    if report.failure.is_some() {
        return Err("the solution is wrong".into());
    }
    let searched = report.tally.grids() as f64 / started.elapsed().as_secs_f64();

    println!("one start for each grid {looped:9.0} grids/s");
    println!("gridescape stress       {searched:9.0} grids/s");
    println!("ratio                   {:9.1}", searched / looped);
    Ok(())
}
