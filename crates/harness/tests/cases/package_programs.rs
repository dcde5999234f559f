//! A package's C++ programs give the same answers and verdicts as gridescape itself.

#![cfg(unix)]

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::process::{Command, Output};

use gridescape_core::{Cell, Direction, Grid, Question, Size, Solver};
use gridescape_gen::parts::{Random, pick, random, sized_case, small_case};
use gridescape_harness::checker::check;
use gridescape_harness::file_limits::most_cases;
use gridescape_harness::mistakes::{WrongSolver, wrong_solvers};
use gridescape_harness::package::Programs;
use gridescape_harness::suites::{SolvedInput, Test};
use gridescape_io::Judge;
use rand::RngExt;
use rayon::prelude::*;
use tempfile::{TempDir, tempdir};

use crate::problems::{faulty_mixes, from_testdata, odd_problems};

const ODD_PROBLEMS: usize = 40;
const FORMS: [&str; 4] = ["ponds", "forms/listed-sources", "forms/no-header", "forms/fixed-size"];
const REGIONS: [&str; 3] = ["regions/sheep", "regions/one-lake", "regions/every-size"];
const FILES: usize = 100;
const FILES_FOR_A_WRONG_SOLUTION: usize = 25;

/// Several programs, compiled as one so that the headers are read only once.
struct Bundle {
    folder: TempDir,
    names: Vec<String>,
}

impl Bundle {
    fn compile(programs: &[(String, String)]) -> Self {
        let lines = programs.iter().flat_map(|(_, source)| source.lines());
        let includes = BTreeSet::from_iter(lines.filter(|line| line.starts_with("#include")));
        let mut text = Vec::from_iter(includes).join("\n");
        let mut calls = String::new();
        for (index, (_, source)) in programs.iter().enumerate() {
            write!(text, "\nnamespace program{index} {{\n{source}}}\n").unwrap();
            let arguments =
                if source.contains("main(int argc") { "argc - 1, argv + 1" } else { "" };
            writeln!(calls, "case {index}: return program{index}::main({arguments});").unwrap();
        }
        text += "int main(int argc, char** argv) {\nif (argc < 2) return 1;\n";
        write!(text, "switch (std::atoi(argv[1])) {{\n{calls}}}\n}}\n").unwrap();

        let folder = tempdir().unwrap();
        fs::write(folder.path().join("all.cpp"), &text).unwrap();
        let flags = "-std=c++11 -Wall -Wextra -Werror -D_GLIBCXX_ASSERTIONS all.cpp -o all";
        let compiled = Command::new("g++").current_dir(&folder).args(flags.split(' ')).output();
        let Output { status, stderr, .. } = compiled.unwrap();
        assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
        Self { folder, names: programs.iter().map(|(name, _)| name.clone()).collect() }
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.folder.path().join(name), bytes).unwrap();
    }

    fn run(&self, name: &str, arguments: &[&str], stdin: &[u8]) -> Output {
        let index = self.names.iter().position(|other| other == name).unwrap();
        self.write("stdin", stdin);
        let mut command = Command::new(self.folder.path().join("all"));
        command.current_dir(&self.folder).arg(index.to_string()).args(arguments);
        command.stdin(fs::File::open(self.folder.path().join("stdin")).unwrap()).output().unwrap()
    }

    fn solve(&self, name: &str, input: &[u8]) -> Vec<u8> {
        let output = self.run(name, &[], input);
        assert!(output.status.success(), "{name}: {output:?} on {}", input.escape_ascii());
        output.stdout
    }

    fn accepts(&self, name: &str, arguments: &[&str], stdin: &[u8]) -> bool {
        match self.run(name, arguments, stdin).status.code() {
            Some(code @ (42 | 43)) => code == 42,
            other => panic!("{name}: status {other:?} on {}", stdin.escape_ascii()),
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn the_programs_agree_with_gridescape() {
    let mut problems = Vec::from_iter(Judge::all().cloned());
    problems.extend(["club-fire", "treasure", "odd-text", "islands"].map(from_testdata));
    problems.extend(FORMS.map(from_testdata));
    problems.extend(REGIONS.map(from_testdata));
    problems.extend(faulty_mixes());
    problems.extend(odd_problems(ODD_PROBLEMS));
    problems.par_iter().with_max_len(1).for_each(|problem| {
        if let Ok(programs) = Programs::new(problem) {
            compare(problem, programs);
        }
    });
}

fn compare(problem: &Judge, programs: Programs<'_>) {
    let knows_rules = problem.rules().question != Question::Unknown;
    let mut sources = vec![("validator".to_owned(), programs.validator())];
    sources.extend(knows_rules.then(|| ("right".to_owned(), programs.right_solution())));
    sources.extend(programs.checker().map(|source| ("checker".to_owned(), source)));
    let mut wrong = Vec::new();
    for solver in wrong_solvers(&problem.model) {
        let Some(name) = solver.mistake().map(|mistake| mistake.name()) else { continue };
        if sources.iter().all(|(other, _)| other != name)
            && let Some(source) = programs.wrong_solution(&solver)
        {
            sources.push((name.to_owned(), source));
            wrong.push((name, solver));
        }
    }
    let bundle = Bundle::compile(&sources);

    let random = &mut random(3, 0);
    let tests = Vec::from_iter((0..FILES).map(|index| small_test(problem, 3 + index % 6, random)));
    for test in tests.iter().filter(|_| knows_rules) {
        let output = bundle.solve("right", &test.input);
        let solved = SolvedInput::new(&problem.model, test.cases.clone());
        assert_eq!(
            check(problem, solved.solved_cases(), &output),
            Ok(()),
            "{}",
            about(problem, test)
        );
    }
    for (name, solver) in &wrong {
        for test in &tests[..FILES_FOR_A_WRONG_SOLUTION] {
            let output = without_routes(problem, &bundle.solve(name, &test.input));
            assert_eq!(
                output,
                answers_of(solver, problem, test),
                "{name}: {}",
                about(problem, test)
            );
        }
    }
    compare_validator(problem, &bundle, &tests, random);
    if programs.checker().is_some() {
        compare_checker(problem, &bundle, &tests, random);
    }
}

fn small_test(problem: &Judge, max_side: usize, random: &mut Random) -> Test {
    let cases =
        (0..most_cases(problem).min(2)).map(|_| small_case(&problem.model, max_side, random));
    Test::new(problem, String::new(), cases.collect())
}

fn about(problem: &Judge, test: &Test) -> String {
    format!("{}\n{}", problem.source, String::from_utf8_lossy(&test.input))
}

/// A wrong solver gives only the length of its route.
fn without_routes(problem: &Judge, output: &[u8]) -> String {
    let output = String::from_utf8_lossy(output);
    let is_route = |line: &str| line.chars().all(|letter| "UDLR".contains(letter));
    let prints_route = problem.rules().question.prints_route();
    output
        .lines()
        .filter(|line| !(line.is_empty() || prints_route && is_route(line)))
        .flat_map(|it| [it, "\n"])
        .collect()
}

fn answers_of(solver: &WrongSolver, problem: &Judge, test: &Test) -> String {
    let mut output = Vec::new();
    for (number, case) in (1..).zip(&test.cases) {
        let answer = solver.answer(case);
        problem.write_given_answer(&mut output, number, &answer).unwrap();
        if let Some(length) = answer.number().filter(|_| problem.rules().question.prints_route()) {
            output.extend(format!("{length}\n").bytes());
        }
    }
    String::from_utf8(output).unwrap()
}

/// With one byte changed, added or dropped.
fn spoilt(clean: &[u8], alphabet: &[u8], random: &mut Random) -> Vec<u8> {
    let (head, tail) = clean.split_at(random.random_range(0..=clean.len()));
    let byte = [pick(random, alphabet)];
    let rest = tail.get(1..).unwrap_or_default();
    pick(random, &[[head, &byte, rest], [head, &byte, tail], [head, b"", rest]]).concat()
}

fn compare_validator(problem: &Judge, bundle: &Bundle, tests: &[Test], random: &mut Random) {
    let model = &problem.model;
    let mut files = vec![Vec::new(), b"0\n".to_vec(), b"99999999999999999999 1\n".to_vec()];
    let mut add_input = |cases: &[Grid]| {
        let mut input = Vec::new();
        files.extend(problem.write_input(&mut input, cases).ok().map(|()| input));
    };
    for test in tests {
        // Well formed, but it may break a promise.
        let mut case = test.cases[0].clone();
        let cell = random.random_range(0..case.area());
        case.cells[cell] = pick(random, &Vec::from_iter(model.rules.symbols()));
        add_input(&[case]);
    }
    let Size { rows, cols, .. } = model.bounds.longest_sides();
    let small = tests[0].cases[0].size();
    for more in [0, 1] {
        for size in [Size { rows: rows + more, ..small }, Size { cols: cols + more, ..small }] {
            if !model.bounds.square {
                add_input(sized_case(model, size, random).as_slice());
            }
        }
        if let Some(most) = problem.max_cases {
            add_input(&vec![tests[0].cases[0].clone(); most + more]);
        }
    }
    for test in tests {
        let alphabet = [b" \t\r\n\0\xff-012", &test.input[..]].concat();
        files.push(spoilt(&test.input, &alphabet, random));
    }

    let mut valid = 0;
    for file in &files {
        let passes = bundle.accepts("validator", &[], file);
        let verdict = problem.validate(&file[..]);
        assert_eq!(passes, verdict.is_ok(), "{}\n{}", problem.source, file.escape_ascii());
        valid += usize::from(passes);
    }
    assert!(0 < valid && valid < files.len() - FILES / 2, "{valid} valid: {}", problem.source);

    if let [first, second] = &tests[0].cases[..] {
        let cells = first.area() + second.area();
        for (cases, cells, passes) in [(2, cells, true), (1, cells, false), (2, cells - 1, false)] {
            let bounds = [&*cases.to_string(), &cells.to_string()];
            assert_eq!(bundle.accepts("validator", &bounds, &tests[0].input), passes);
        }
    }
}

/// A walk that keeps to open cells and may stop on a goal, whether or not it is safe or short.
fn wander(problem: &Judge, case: &Grid, random: &mut Random) -> Vec<u8> {
    let rules = problem.rules();
    let size = case.size();
    let goals = rules.goals(case);
    let mut at = size.spot(rules.starts(case)[0]);
    let mut letters = String::new();
    while letters.len() < case.area() + 2 {
        let is_exit = rules.finish.is_at_border() && rules.is_on_border(size, at);
        if (is_exit || goals.contains(&size.index(at))) && random.random() {
            break;
        }
        let step = pick(random, &Direction::ALL);
        match size.moved(at, step.into()).filter(|&to| rules.role(case.cells[to]) != Cell::Wall) {
            Some(to) => at = to,
            None if random.random_ratio(1, 20) => break,
            None => continue,
        }
        letters.push(char::from(step.letter()));
    }
    format!("{}\n{}\n{letters}\n", problem.output.found, letters.len()).into_bytes()
}

fn compare_checker(problem: &Judge, bundle: &Bundle, tests: &[Test], random: &mut Random) {
    let mut solver = Solver::new();
    let mut other_routes = 0;
    for test in tests {
        bundle.write("in", &test.input);
        bundle.write("ans", &test.answer);
        let answers = test.cases.iter().map(|case| solver.answer(case, problem.rules()));
        let answers = Vec::from_iter(answers);
        let mut outputs = vec![test.answer.clone(), problem.output.no_way.clone().into_bytes()];
        outputs.extend((0..3).map(|_| spoilt(&test.answer, b" \r\n\x0b\x0c\0+012UDLRu", random)));
        let mut walk =
            || test.cases.iter().flat_map(|case| wander(problem, case, random)).collect();
        let walks: Vec<Vec<u8>> = (0..5).map(|_| walk()).collect();
        for output in outputs.iter().chain(&walks) {
            let passes = bundle.accepts("checker", &["in", "ans", "."], output);
            let verdict = check(problem, test.cases.iter().zip(&answers), output);
            assert_eq!(
                passes,
                verdict.is_ok(),
                "{}{}",
                about(problem, test),
                output.escape_ascii()
            );
            if passes && walks.contains(output) && *output != test.answer {
                other_routes += 1;
                // A setter may store any right output as the answer.
                bundle.write("own", output);
                assert!(bundle.accepts("checker", &["in", "own", "."], &test.answer));
            }
        }
    }
    assert!(other_routes > 0, "{}", problem.source);
}
