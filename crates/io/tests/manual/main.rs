//! Random problem files get the answers that docs/problem-files.md defines.
//!
//! The search and the oracle share the loader and its types, and so can share a misreading. Here the
//! expected output comes from the keys as they are written, and from the text of the grid.

mod file;
mod meaning;

use gridescape_core::Solver;
use gridescape_core::search::{Course, Search};
use gridescape_core::verify::oracle;
use gridescape_io::{Judge, Reader};
use rand::SeedableRng;

use self::file::{Puzzle, Random, Written};

const FILES: u64 = 2500;
const GRIDS_FOR_A_FILE: usize = 12;

#[test]
fn random_files_load_and_answer_as_the_manual_says() {
    let mut loaded = 0;
    for seed in 0..FILES {
        let random = &mut Random::seed_from_u64(seed);
        let written = Written::random(random);
        let text = written.to_toml();
        let problem = Judge::parse(&text, "random");
        assert_eq!(problem.is_ok(), meaning::may_be_mixed(&written), "{text}\n{problem:?}");
        let Ok(problem) = problem else { continue };
        loaded += 1;
        for _ in 0..GRIDS_FOR_A_FILE {
            compare(&problem, &written, &Puzzle::random(&written, random));
        }
    }
    assert!(loaded > FILES / 2 && loaded < FILES, "{loaded} files load");
}

fn compare(problem: &Judge, written: &Written, puzzle: &Puzzle) {
    let input = puzzle.to_input(written);
    let expected = meaning::output(written, puzzle);
    let case = Reader::new(input.as_bytes(), problem).next().unwrap();
    let case = case.unwrap_or_else(|error| panic!("{error}\n{}\n{input}", written.to_toml()));
    let rules = problem.rules();
    for (solver, answer) in [
        ("the fastest solver", Solver::new().answer(&case, rules)),
        ("the search", Search::default().answer(&Course::new(rules, &case))),
        ("the oracle", oracle(rules, &case)),
    ] {
        let mut output = Vec::new();
        problem.write_given_answer(&mut output, 1, &answer).unwrap();
        let output = String::from_utf8(output).unwrap();
        let words = Vec::from_iter(output.split_whitespace());
        assert_eq!(words, expected, "{solver}\n{}\n{input}", written.to_toml());
    }
}
