//! Keeps docs/mistakes.md in step with the catalogue. `UPDATE_DOCS=1` rewrites its list.

use std::path::Path;

use gridescape_core::{Grid, Solver};
use gridescape_gen::parts::{random, small_case};
use gridescape_harness::cases::cells;
use gridescape_harness::mistakes::{Mistake, WrongSolver};
use gridescape_harness::shrinker::shrink;
use gridescape_io::Judge;
use gridescape_render::advice;
use gridescape_words::Words;
use rayon::prelude::*;

const INDEX: &str = "## Index\n\n";
/// The cases that are drawn in search of an example.
const DRAWS: u64 = 20_000;
/// So many that fail are shrunk, and the smallest is shown.
const SHRUNK: usize = 3;

/// A problem of our own, for the mistakes that no built-in problem leaves room for.
fn club_fire() -> Judge {
    let text = include_str!("../../../testdata/problems/club-fire.toml");
    Judge::parse(text, "club-fire").unwrap()
}

fn smallest_failure(problem: &Judge, solver: &WrongSolver) -> Option<Grid> {
    let model = &problem.model;
    let fails = |case: &Grid| solver.fails_on(case, &Solver::new().answer(case, &model.rules));
    let drawn = (0..DRAWS).map(|index| small_case(model, 5, &mut random(0, index)));
    let failing = drawn.filter(fails).take(SHRUNK);
    let shrunk = failing.map(|case| shrink(vec![case], model, |cases| fails(&cases[0])));
    shrunk.min_by_key(|cases| cells(cases))?.pop()
}

fn example(problem: &Judge, solver: &WrongSolver) -> Option<String> {
    let case = smallest_failure(problem, solver)?;
    let right = Solver::new().answer(&case, problem.rules());
    let [printed, expected] = [solver.answer(&case), right].map(|answer| {
        let mut output = Vec::new();
        problem.write_given_answer(&mut output, 1, &answer).unwrap();
        String::from_utf8(output).unwrap().trim().replace('\n', " / ")
    });
    assert_ne!(printed, expected);
    let mut input = Vec::new();
    problem.write_input(&mut input, [&case]).unwrap();
    let input = String::from_utf8(input).unwrap();
    let id = &problem.id;
    Some(format!(
        "\nOn this `{id}` input it prints `{printed}`, not `{expected}`:\n\n```text\n{input}```\n"
    ))
}

/// Its row of the index, and its section. Both are worded for the first problem on which it can show.
fn row_and_section(mistake: Mistake, problems: &[&Judge]) -> (String, String) {
    let with_example = |&problem: &&'_ Judge| match mistake.solvers(&problem.model).first() {
        Some(solver) => Some((advice(Words::English, mistake, problem), example(problem, solver)?)),
        None => Some((advice(Words::English, mistake, problem), String::new())),
    };
    let mut fitting = problems.iter().filter(|problem| mistake.applies_to(problem));
    let (advice, example) = fitting.find_map(with_example).unwrap_or_else(|| panic!("{mistake}"));
    let first_sentence = advice.cause.split_inclusive(". ").next().unwrap().trim_end();
    let row = format!("| [{mistake}](#{mistake}) | {} |\n", first_sentence.replace('|', "\\|"));
    (row, format!("\n## {mistake}\n\n{}\n{}\n{example}", advice.cause, advice.fix))
}

#[test]
fn the_manual_lists_every_mistake() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/mistakes.md");
    let page = std::fs::read_to_string(&path).unwrap();
    let introduction = page.split(INDEX).next().unwrap();

    let club_fire = club_fire();
    let problems: Vec<&Judge> = Judge::all().map(|it| it as _).chain([&club_fire]).collect();
    let (mut rows, sections): (Vec<String>, String) =
        Mistake::ALL.par_iter().map(|&it| row_and_section(it, &problems)).unzip();
    rows.sort();
    let wanted = format!(
        "{introduction}{INDEX}| name | what goes wrong |\n|---|---|\n{}{sections}",
        rows.concat()
    );
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, wanted).unwrap();
    } else {
        assert!(page == wanted, "docs/mistakes.md is old: run this test with UPDATE_DOCS=1");
    }
}
