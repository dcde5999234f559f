//! What every suite promises.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use gridescape_core::verify::oracle;
use gridescape_core::{Grid, Question, Solver};
use gridescape_gen::parts::{random, small_case};
use gridescape_harness::audit::Audit;
use gridescape_harness::cases::cells;
use gridescape_harness::checker::check;
use gridescape_harness::file_limits::{most_cases, most_cells};
use gridescape_harness::mistakes::wrong_solvers;
use gridescape_harness::program::{Ending, Solution as _};
use gridescape_harness::suites::{SolvedInput, Suite, Test, small_tests};
use gridescape_io::Judge;
use gridescape_runner::program::{Program, Toolchain};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::problems::{built_in, odd_problems};

/// Problems with small bounds, which between them have every rule.
const QUICK: [&str; 9] =
    ["hrbust1613", "slikar", "lc864", "lc994", "lc1293", "lc1926", "boj17836", "boj4485", "lc542"];

fn digest(suite: &Suite<'_>) -> String {
    let mut hasher = Sha256::new();
    for test in &suite.tests {
        hasher.update(&test.name);
        hasher.update(&test.input);
    }
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

fn assert_sound(suite: &Suite<'_>) {
    let problem = suite.problem;
    let source = &problem.source;
    assert!(suite.tests.len() <= 40, "{source}");
    let mut inputs = HashSet::new();
    let mut solved = Vec::new();
    for Test { name, input, answer, cases, .. } in &suite.tests {
        assert_eq!(problem.validate(&input[..]).unwrap(), cases.len(), "{name} {source}");
        assert!(
            cases.len() <= most_cases(problem) && cells(cases) <= most_cells(problem),
            "{name} {source}"
        );
        assert!(inputs.insert(input), "{name} repeats another test: {source}");
        let test = SolvedInput::new(&problem.model, cases.clone());
        if problem.rules().question != Question::Unknown {
            assert_eq!(check(problem, test.solved_cases(), answer), Ok(()), "{name} {source}");
        }
        solved.push(test);
    }
    assert_eq!(Audit::new(problem, &solved).survivors(), [], "{source}");
}

#[test]
fn suites_are_valid_let_no_mistake_pass_and_are_pinned() {
    let pin = |id: &str| {
        let suite = Suite::new(built_in(id), 0);
        assert_sound(&suite);
        (suite.tests.len(), digest(&suite))
    };
    let mut pins = String::new();
    for (id, (tests, digest)) in
        QUICK.iter().zip(QUICK.par_iter().copied().map(pin).collect::<Vec<_>>())
    {
        writeln!(pins, "{id:10} {tests} tests  {digest}").unwrap();
    }
    insta::assert_snapshot!(pins);
}

#[test]
fn odd_problems_have_sound_suites() {
    odd_problems(10).par_iter().for_each(|problem| assert_sound(&Suite::new(problem, u64::MAX)));
}

#[test]
#[ignore = "needs a minute"]
fn every_suite_is_sound() {
    for problem in Judge::all().cloned().chain(odd_problems(120)) {
        assert_sound(&Suite::new(&problem, 1));
    }
}

/// The other cases come from a seed that the suite does not use, and the answers from the oracle.
#[test]
fn the_small_tests_defeat_every_solver_that_other_cases_defeat() {
    ["fire3", "cses1194", "boj1600", "luogu1825", "lc2258", "boj2667"].par_iter().for_each(|id| {
        let problem = built_in(id);
        let model = &problem.model;
        let mut solvers = wrong_solvers(model);
        solvers.retain(|solver| solver.mistake().is_some());
        let defeated_by = |cases: Vec<Grid>| {
            let mut defeated = BTreeSet::new();
            for case in cases.iter().filter(|case| case.area() < 100) {
                let right = oracle(&model.rules, case);
                defeated.extend(
                    (0..solvers.len()).filter(|&index| solvers[index].fails_on(case, &right)),
                );
            }
            defeated
        };
        let by_chance = defeated_by(
            (0..300).map(|index| small_case(model, 6, &mut random(77, index))).collect(),
        );
        let by_suite = defeated_by(small_tests(problem, 5).concat());
        assert!(by_chance.len() > 5 && by_chance.is_subset(&by_suite), "{id}");
    });
}

#[test]
fn the_seed_matters_and_the_number_of_threads_does_not() {
    let tests = |seed| small_tests(built_in("lc994"), seed);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert_eq!(pool.install(|| tests(0)), tests(0));
    assert_ne!(tests(1), tests(0));
}

/// The name of the first test that the program fails.
fn first_failure<'a>(suite: &'a Suite<'_>, source: &Path, time_factor: u32) -> Option<&'a str> {
    let problem = suite.problem;
    let program = Program::build(source, &Toolchain::default(), problem).unwrap();
    let mut limits = program.limits(problem);
    limits.time *= time_factor;
    let fails = |input: &[u8], cases: &[Grid]| {
        let run = program.run(input, limits).unwrap();
        let mut solver = Solver::new();
        let answers = Vec::from_iter(cases.iter().map(|case| solver.answer(case, problem.rules())));
        run.ending != Ending::Exited(0)
            || check(problem, cases.iter().zip(&answers), &run.stdout).is_err()
    };
    if let Some(test) = suite.tests.iter().find(|test| fails(&test.input, &test.cases)) {
        return Some(&test.name);
    }
    // A site calls a function with all its tests in one process.
    let small = suite.tests.iter().flat_map(|test| &test.cases).filter(|case| case.area() < 100);
    let together =
        program.is_function().then(|| Test::new(problem, String::new(), small.cloned().collect()));
    together.filter(|test| fails(&test.input, &test.cases)).map(|_| "all small tests in one run")
}

#[test]
#[ignore = "needs every language"]
fn every_wrong_program_fails_and_every_right_one_passes() {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/programs");
    let mut misjudged = Vec::new();
    for problem in Judge::all() {
        let suite = Suite::new(problem, 0);
        // Right programs get more time, so that a busy machine does not fail one.
        for (kind, time_factor) in [("wrong", 1), ("right", 3)] {
            let entries = fs::read_dir(programs.join(&problem.id).join(kind)).unwrap();
            let sources: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
            misjudged.par_extend(sources.into_par_iter().filter_map(|source| {
                let failure = first_failure(&suite, &source, time_factor);
                (failure.is_some() != (kind == "wrong")).then(|| format!("{source:?}: {failure:?}"))
            }));
        }
    }
    assert_eq!(misjudged, [""; 0]);
}
