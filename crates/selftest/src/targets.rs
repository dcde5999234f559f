//! The bodies of the fuzz targets. Each panics on a finding.

use std::io::{self, Read};

use arbitrary::Unstructured;
use gridescape_core::internal::Tuning;
use gridescape_core::{Grid, Model, Question, Solver, Symbol};
use gridescape_gen::parts::{can_generate, random, small_case};
use gridescape_io::{AnswerWriter, Body, InputForm, Judge, Reader};

use crate::{Referee, mixed_problem, plain_walk_case, plain_walks};

/// Hands out one byte a call, which keeps the reader from its shortcuts.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

/// The most that [`read_cases`] may have allocated at once, for an input of `length` bytes.
pub fn read_memory_bound(length: usize) -> u64 {
    (1 << 20) + 256 * length as u64 + 8 * MOST_UNSHOWN_CELLS as u64
}

/// A few bytes can stand for a large grid, so only this many cells of such cases are kept.
const MOST_UNSHOWN_CELLS: usize = 200_000;

/// A loaded problem whose smallest grid is larger than this is not searched.
const MOST_CELLS: usize = 64;

/// Any bytes as a problem file: no panic, and a printable error. For one that loads, generated cases
/// are valid, read back the same, and get the oracle's answer.
pub fn problem_file(bytes: &[u8]) {
    let problem = match Judge::load(bytes, "fuzzed") {
        Ok(problem) => problem,
        Err(error) => return assert_printable(&error.report("fuzzed.toml")),
    };
    for text in [&problem.title, &problem.output.found, &problem.output.no_way, &problem.nouns.goal]
    {
        assert_printable(text);
    }
    let bounds = &problem.model.bounds;
    let fewest_cells = bounds.layers.start() * bounds.rows.start() * bounds.cols.start();
    if fewest_cells.max(*bounds.cells.start()) > MOST_CELLS || !can_generate(&problem.model) {
        return;
    }
    for index in 0..3 {
        let case = small_case(&problem.model, 4, &mut random(0, index));
        check_format(&problem, &case, &[]);
        check_search(&mut Referee::brief(), &problem.model, &case);
    }
}

/// The first byte picks a built-in problem, and the rest is read as its input, and as that of the
/// problem which it shows: no panic, a printable error, the same result by every way of reading,
/// and an answer for each case. What the strict validator accepts is just what the writer writes.
pub fn read_cases(bytes: &[u8]) {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let chosen = Judge::all().cycle().nth(choice.into()).expect("there are problems");
    read_as(chosen, text);
    match Reader::infer(text) {
        Ok(reader) => {
            let inferred = reader.judge();
            assert_eq!(outcome(reader), read_as(inferred, text), "inferred");
        }
        Err(error) => assert_printable(&error.report("input")),
    }
}

fn read_as(problem: &Judge, text: &[u8]) -> Outcome {
    let first = outcome(Reader::new(text, problem));
    assert_eq!(outcome(Reader::new(Trickle(text), problem)), first, "a byte at a time");
    let (cases, error) = first.clone();
    if problem.rules().is_plain_walk() {
        for (name, level) in Tuning::levels().into_iter().skip(1) {
            let mut reader = Reader::new(text, problem);
            reader.tune(Tuning { level, ..Tuning::default() });
            assert_eq!(outcome(reader), first, "{name}");
        }
        for (name, level) in Tuning::levels() {
            check_batches(problem, text, &first, Tuning { level, ..Tuning::default() }, name);
        }
        // Without a question that the engines take, no grid is read into planes.
        let mut unpacked = problem.clone();
        unpacked.model.rules.question = Question::Unknown;
        let (same_cases, other_error) = outcome(Reader::new(text, &unpacked));
        assert_eq!((&same_cases, other_error.is_some()), (&cases, error.is_some()), "unpacked");
    }
    for case in cases.iter().filter(|case| case.area() <= MOST_CELLS) {
        Solver::new().answer(case, problem.rules());
    }
    match problem.validate(text) {
        Ok(_) if is_enough(problem, &cases) => {}
        Ok(count) => {
            assert_eq!((count, error), (cases.len(), None));
            assert!(cases.iter().all(|case| problem.model.admits(case)));
            assert_eq!(written(problem, &cases), text);
        }
        Err(error) => assert_printable(&error.report("input")),
    }
    first
}

/// Taking small cases in batches changes neither an answer nor the error.
fn check_batches(problem: &Judge, text: &[u8], expected: &Outcome, tuning: Tuning, name: &str) {
    let (cases, error) = expected;
    if is_enough(problem, cases) {
        return;
    }
    let (mut reader, mut solver) = (Reader::new(text, problem), Solver::new());
    reader.tune(tuning);
    solver.tune(tuning);
    let (mut writer, mut count) = (AnswerWriter::new(problem, solver), 0);
    let same_error = loop {
        let (mut together, mut alone) = (Vec::new(), Vec::new());
        let taken = writer.take_small_cases(&mut reader);
        writer.write_taken(&mut together).expect("memory takes it");
        for case in &cases[count..count + taken] {
            count += 1;
            let written =
                problem.write_solution(&mut alone, &mut Solver::new(), count as u64, case);
            written.expect("memory takes it");
        }
        assert_eq!(together, alone, "in batches, {name}");
        match reader.next() {
            Some(Ok(_)) => count += 1,
            Some(Err(error)) => break Some(error.report("input")),
            None => break None,
        }
    };
    assert_eq!((count, &same_error), (cases.len(), error), "in batches, {name}");
}

/// Every search and engine against the oracle, on generated cases with some cells changed. The
/// rules are those of a built-in problem, a mix, or a plain walk on larger grids.
pub fn search(bytes: &[u8]) {
    let mut bytes = Unstructured::new(bytes);
    let Ok((choice, recipe)) = bytes.arbitrary::<(u8, [u8; 40])>() else { return };
    let built_in = Judge::all().nth(usize::from(choice % 64)).cloned();
    let problem = built_in.or_else(|| mixed_problem(&recipe)).filter(|it| can_generate(&it.model));
    let plain_walk = &plain_walks()[usize::from(recipe[0]) % plain_walks().len()];
    let mut referee = Referee::thorough();
    for _ in 0..3 {
        let Ok((seed, side, edit_count)) = bytes.arbitrary::<(u16, u8, u8)>() else { return };
        let random = &mut random(seed.into(), 0);
        let (model, mut case) = match problem.as_ref().filter(|_| side < 192) {
            Some(problem) => {
                let case = small_case(&problem.model, usize::from(2 + side % 18), random);
                check_format(problem, &case, &recipe);
                (&problem.model, case)
            }
            None => (plain_walk, plain_walk_case(plain_walk, 140, random)),
        };
        for _ in 0..edit_count % 8 {
            let Ok((cell, symbol)) = bytes.arbitrary::<(u16, u8)>() else { break };
            let cell = usize::from(cell) % case.area();
            case.cells[cell] = Symbol((usize::from(symbol) % model.rules.tiles.len()) as u8);
        }
        check_search(&mut referee, model, &case);
    }
}

fn check_search(referee: &mut Referee, model: &Model, case: &Grid) {
    if model.rules.question == Question::Unknown {
        return;
    }
    if let Err(fault) = referee.check(&model.rules, case) {
        panic!("{fault}\n{:?}\n{case:?}", model.rules);
    }
}

/// What is written is valid, and reads back the same, also with white space at some `places`.
fn check_format(problem: &Judge, case: &Grid, places: &[u8]) {
    let cases = vec![case.clone(); if problem.max_cases == Some(1) { 1 } else { 2 }];
    let mut text = written(problem, &cases);
    let context = format!("{}\n{}", problem.source, String::from_utf8_lossy(&text));
    assert_eq!(
        problem.validate(&text[..]).map_err(|e| e.to_string()),
        Ok(cases.len()),
        "{context}"
    );
    let is_packed = matches!(&problem.input, InputForm::Lines(lines) if !lines.spaced);
    for pair in places.chunks_exact(2) {
        let at = usize::from(pair[0]) * text.len() / 256;
        let fillers: &[&str] = match text[at] {
            // With no header, an empty line ends a grid.
            b'\n' if problem.body() == Some(&Body::BareRows) => &[" ", "\u{a0}"],
            b'\n' => &["\r", "\n", " ", "\r\n\t\n", "\u{a0}"],
            b'!'..=b'/' | b':'..=b'~' if is_packed => &[" ", "\t", "\u{a0}"],
            _ => &[""],
        };
        text.splice(at..at, fillers[usize::from(pair[1]) % fillers.len()].bytes());
    }
    assert_eq!(outcome(Reader::new(&text[..], problem)), (cases, None), "{context}");
}

fn written(problem: &Judge, cases: &[Grid]) -> Vec<u8> {
    let mut text = Vec::new();
    problem.write_input(&mut text, cases).expect("the cases are the problem's");
    text
}

/// The cases before the first error, and that error as it would be printed.
type Outcome = (Vec<Grid>, Option<String>);

fn is_enough(problem: &Judge, cases: &[Grid]) -> bool {
    !problem.shows_grid() && cases.iter().map(Grid::area).sum::<usize>() > MOST_UNSHOWN_CELLS
}

fn outcome(mut reader: Reader<'_, impl Read>) -> Outcome {
    let mut cases = Vec::new();
    let mut report = None;
    while !is_enough(reader.judge(), &cases)
        && let Some(read) = reader.next()
    {
        match read {
            Ok(case) => cases.push(case),
            Err(error) => report = Some(error.report("input")),
        }
    }
    for text in reader.take_notes().iter().map(ToString::to_string).chain(report.clone()) {
        assert_printable(&text);
    }
    (cases, report)
}

fn assert_printable(text: &str) {
    assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{text:?}");
}
