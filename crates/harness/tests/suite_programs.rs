//! The suites against the sample programs.

#![cfg(unix)]

use std::fs;
use std::path::Path;

use gridescape_core::Solver;
use gridescape_harness::check::check;
use gridescape_harness::program::{Program, Toolchain};
use gridescape_harness::run::Ending;
use gridescape_harness::suite::{Suite, Test};
use gridescape_io::Judge;
use rayon::prelude::*;

/// The name of the first test that the program fails.
fn first_failure<'a>(suite: &'a Suite, source: &Path, time_factor: u32) -> Option<&'a str> {
    let (judge, mut solver) = (suite.judge, Solver::new());
    let program = Program::build(source, &Toolchain::default()).unwrap();
    let mut limits = program.limits(judge);
    limits.time *= time_factor;
    let fails = |test: &&Test| {
        let run = program.run(&test.input, limits).unwrap();
        let cases = test.cases.iter().map(|grid| (grid, solver.minutes(grid, judge.rules())));
        run.ending != Ending::Exited(0) || check(judge, cases, &run.stdout).is_err()
    };
    suite.tests.iter().find(fails).map(|test| test.name.as_str())
}

#[test]
#[ignore = "needs gcc, g++, rustc, Java and Python"]
fn every_wrong_program_fails_and_every_right_one_passes() {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/programs");
    Judge::all().par_iter().for_each(|judge| {
        let suite = Suite::new(judge, 0);
        let sources = |kind: &str| {
            let entries = fs::read_dir(programs.join(judge.id).join(kind)).unwrap();
            entries.map(|entry| entry.unwrap().path()).par_bridge()
        };
        // Twice the time, so that a busy machine does not fail a right program.
        sources("right").for_each(|source| {
            assert_eq!(first_failure(&suite, &source, 2), None, "{}", source.display());
        });
        sources("wrong").for_each(|source| {
            assert!(first_failure(&suite, &source, 1).is_some(), "{} passes", source.display());
        });
    });
}
