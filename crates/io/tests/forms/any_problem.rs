//! The reader and the validator for any problem.

use std::error::Error;
use std::fs;
use std::io::Read;
use std::path::Path;

use gridescape_core::internal::Packing;
use gridescape_core::search::answer_regions;
use gridescape_core::{Answer, Canvas, Distance, Grid, Question, Size, Solver};
use gridescape_gen::parts::{random, sized_case, small_case};
use gridescape_io::{Body, InputForm, Judge, ReadError, Reader};

use crate::{Trickle, saved_forms, told_by_symbols};

/// What only a user's file can have: a footer, long symbols, no count, a grid that is not first.
const OWN_FILES: [&str; 7] = [
    r#"version = 1
       input = { cases = "until-end", header = ["C", "R"], footer = ["SC SR", "GR GC K"], coordinates_from = 0 }
       symbols = { floor = "0", wall = "1" }
       rules = { deadline = "K" }
       bounds = { R = "1..200", C = "1..200", K = "0..20" }"#,
    r#"version = 1
       input = { cases = "counted", header = "L N", spaced = true, empty_line_after_layer = true }
       symbols = { floor = "1 10 100", wall = "-1 ROCK", start = "S", goal = "END" }
       bounds = { N = "2..200", L = "1..3" }"#,
    r#"version = 1
       function = { name = "walk", arguments = ["k: K", "to: goal", "map: chars", "from: start"] }
       symbols = { floor = ".", wall = "]" }
       rules = { deadline = "K" }
       bounds = { R = "1..200", C = "1..200", K = "0..cells" }"#,
    r#"version = 1
       input = { cases = "counted", header = "C R K", footer = "SR SC", coordinates_from = 0 }
       list = { length = "K", item = "C R", symbol = "1" }
       symbols = { floor = "1", wall = "0" }
       rules = { goal = "bottom" }
       bounds = { R = "1..200", C = "1..200", K = "1..cells" }"#,
    r#"version = 1
       input = { header = "R C K", coordinates_from = 1 }
       list = { length = "K", item = "C1 R1 C2 R2", ends_included = false, symbol = "X" }
       symbols = { floor = ".", wall = "X" }
       rules = { start = "left", goal = "right" }
       bounds = { R = "1..200", C = "1..200", K = "2..5" }"#,
    r#"version = 1
       input = {}
       symbols = { floor = ".", wall = "X", start = "< > ^", goal = "E" }
       bounds = { R = "1..200", C = "1..200" }"#,
    r#"version = 1
       input = { cases = "until-end", spaced = true, empty_line_after_layer = true }
       symbols = { floor = "0", wall = "-1" }
       rules = { start = "top", goal = "bottom-right" }
       bounds = { R = "1..200", C = "1..200" }"#,
];

/// Plain walks in formats that no built-in one has.
const PLAIN_FILES: [&str; 3] = [
    r##"version = 1
        input = { cases = "until-zeros", header = "C R", empty_line_after_layer = true }
        symbols = { floor = ".", wall = "#", start = "S", goal = "Z", hazard = "A" }
        bounds = { R = "1..9", C = "1..9" }"##,
    r##"version = 1
        input = { cases = "counted", header = "N" }
        symbols = { floor = "A", wall = "J", start = "@", portals = "*" }
        rules = { goal = "border", counts_start = true }
        bounds = { N = "1..9" }"##,
    r##"version = 1
        input = { cases = "until-end", header = ["R", "C"] }
        symbols = { floor = ".", wall = "#", start = "@", goal = "*", portals = "A-J" }
        bounds = { R = "1..9", C = "1..9" }"##,
];

fn problems() -> Vec<Judge> {
    let own = OWN_FILES.map(|text| Judge::parse(text, "own").unwrap());
    Judge::all().cloned().chain(own).collect()
}

fn read(bytes: impl Read, problem: &Judge) -> Result<Vec<Grid>, ReadError> {
    Reader::new(bytes, problem).collect()
}

fn write(problem: &Judge, cases: &[Grid]) -> String {
    let mut text = Vec::new();
    problem.write_input(&mut text, cases).unwrap();
    String::from_utf8(text).unwrap()
}

fn small_file(problem: &Judge, seed: u64) -> Vec<Grid> {
    let count = if problem.has_several_cases() { 2 } else { 1 };
    (0..count).map(|index| small_case(&problem.model, 3, &mut random(seed, index))).collect()
}

/// A case whose rows are long enough for whole blocks.
fn wide_case(problem: &Judge) -> Grid {
    let rows = if problem.model.bounds.square { 70 } else { 3 };
    sized_case(&problem.model, Size::flat(rows, 70), &mut random(0, 0)).unwrap()
}

fn forms(problem: &Judge, clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let mut texts = Vec::new();
    match &problem.input {
        InputForm::Lines(lines) => {
            texts.push(("tabs", clean.replace(' ', "\t")));
            texts.push(("no-break spaces", clean.replace(' ', " \u{a0}")));
            if !["abc184e", "boj1194"].contains(&problem.id.as_str()) {
                texts.push(("lower case", clean.to_lowercase()));
            }
            if let [first, rest @ ..] = &lines.header[..] {
                texts.push(("header on one line", clean.replacen('\n', " ", rest.len())));
                texts.push(("a number a line", clean.replacen(' ', "\n", first.len() - 1)));
            }
        }
        InputForm::Function(function) => {
            let labelled = |equals: &str, between: &str| {
                let values = function.arguments.iter().zip(clean.lines());
                let values =
                    values.map(|(argument, value)| format!("{}{equals}{value}", argument.name));
                Vec::from_iter(values).join(between)
            };
            texts.push((
                "example",
                format!("Input: {}\nOutput: 2\nExplanation:", labelled(" = ", ", ")),
            ));
            texts.push((
                "example on one line",
                format!("Input: {} Output: 2", labelled(" = ", ", ")),
            ));
            texts.push(("result panel", format!("Input\n{}\nOutput\n2\n", labelled(" =\n", "\n"))));
            texts.push(("Python's print", clean.replace('"', "'").replace(',', ", ")));
            texts.push(("a cell a line", clean.replace(',', " ,\n  ").replace('[', "[\n")));
        }
    }
    let texts = texts.into_iter().map(|(name, text)| (name, text.into_bytes()));
    let mut forms = Vec::from_iter(saved_forms(clean).into_iter().chain(texts));
    if problem.body() == Some(&Body::BareRows) && problem.has_several_cases() {
        // There an empty line ends a grid.
        forms.retain(|&(name, _)| name != "blank lines");
    }
    forms
}

#[test]
fn every_form_gives_the_clean_cases() {
    for problem in &problems() {
        for cases in [small_file(problem, 1), vec![wide_case(problem)]] {
            for (form, bytes) in forms(problem, &write(problem, &cases)) {
                for pace in [1, usize::MAX] {
                    let read = read(Trickle(&bytes, pace), problem);
                    let read = read.unwrap_or_else(|error| panic!("{}", error.report(form)));
                    assert_eq!(read, cases, "{problem}, {form}");
                }
            }
        }
    }
}

/// Each text that differs from `clean` by one of `bytes` more, one changed to it, or one fewer.
fn edits(clean: &[u8], at: usize, bytes: &[u8]) -> Vec<Vec<u8>> {
    let (head, tail) = clean.split_at(at);
    let rest = tail.get(1..).unwrap_or_default();
    let edits = bytes.chunks(1).flat_map(|new| [[head, new, tail], [head, new, rest]]);
    edits.chain([[head, b"", rest], [head, b"", b""]]).map(|parts| parts.concat()).collect()
}

#[test]
fn a_file_is_valid_just_if_it_is_what_the_writer_makes_of_admitted_cases() {
    for problem in &problems() {
        let clean = write(problem, &small_file(problem, 2)).into_bytes();
        assert!(problem.validate(&clean[..]).is_ok(), "{problem}");
        for bytes in (0..=clean.len()).flat_map(|at| edits(&clean, at, b" \r\n-0129.#@[],\"'Aa")) {
            let is_canonical = read(&bytes[..], problem).is_ok_and(|cases| {
                !cases.is_empty()
                    && cases.iter().all(|case| problem.model.admits(case))
                    && write(problem, &cases).as_bytes() == bytes
            });
            let shown = bytes.escape_ascii();
            assert_eq!(problem.validate(&bytes[..]).is_ok(), is_canonical, "{problem}: {shown}");
        }
    }
}

/// A reader that gets one byte at a time takes no block at once.
#[test]
fn blocks_read_spoilt_rows_as_the_slow_way_does() {
    for problem in ["boj7576", "boj14940", "boj2206", "lc994"].map(|id| Judge::with_id(id).unwrap())
    {
        let outcome = |bytes: &[u8], pace| {
            read(Trickle(bytes, pace), problem).map_err(|error| (error.line(), error.column()))
        };
        let clean = write(problem, &[wide_case(problem)]).into_bytes();
        for bytes in (0..clean.len().min(150)).flat_map(|at| edits(&clean, at, b" \n-12,")) {
            assert_eq!(outcome(&bytes, usize::MAX), outcome(&bytes, 1), "{problem}");
        }
    }
}

#[test]
fn reading_into_planes_takes_and_refuses_the_same_files() {
    let own = PLAIN_FILES.map(|text| Judge::parse(text, "own").unwrap());
    for judge in problems()
        .iter()
        .chain(&own)
        .filter(|it| Packing::of(it.rules()).is_some() || it.rules().is_plain_walk())
    {
        // Without a question that the engines take, no grid is read into planes.
        let mut unpacked = judge.clone();
        unpacked.model.rules.regions.clear();
        unpacked.model.rules.question = Question::Unknown;
        let clean = write(judge, &small_file(judge, 3)).into_bytes();
        for bytes in (0..=clean.len()).flat_map(|at| edits(&clean, at, b" \n012.#@*]\"AJjSZ")) {
            let fast = Reader::new(&bytes[..], judge).map(Result::ok);
            let general = Reader::new(&bytes[..], &unpacked).map(Result::ok);
            assert!(fast.eq(general), "{judge}: {}", bytes.escape_ascii());
        }
    }
}

#[test]
fn a_copy_of_a_problem_file_is_read_into_planes_as_the_original_is() {
    for original in told_by_symbols() {
        let copy = Judge::parse(&original.source, "copy").unwrap();
        let cases = read(write(&copy, &small_file(&copy, 1)).as_bytes(), &copy).unwrap();
        let packing = Packing::of(copy.rules()).unwrap();
        assert!(packing.fewest_moves(&mut Solver::new(), &cases[0]).is_some(), "{original}");
    }
}

#[test]
fn a_case_that_was_looked_at_or_changed_can_be_read_into_again() {
    let fire = Judge::with_id("uva11624").unwrap();
    let text = "3\n1 2\nJF\n2 1\n.\nJ\n1 3\n#J.\n";
    let (mut reader, mut case) = (Reader::new(text.as_bytes(), fire), Grid::default());
    for (index, expected) in read(text.as_bytes(), fire).unwrap().into_iter().enumerate() {
        assert!(reader.read_into(&mut case).unwrap());
        assert_eq!(case, expected);
        if index == 1 {
            case.cells[1] = fire.symbol("#").unwrap();
            assert_eq!(Solver::new().answer(&case, fire.rules()), Answer::NoWay);
        }
    }
}

#[test]
fn any_problem_is_inferred_if_only_it_fits() {
    for (id, text) in [
        ("uva532", "1 1 2\nSE\n\n0 0 0\n"),
        ("boj1194", "1 4\n0aA1\n"),
        ("luogu1825", "3 3\n#=#\n#@#\n###\n"),
        ("abc176d", "1 2\n1 1\n1 2\n..\n"),
        ("lc864", "[\"@aA\"]\n"),
        ("lc1926", "[[\".\",\".\"]]\n[0,0]\n"),
        ("boj7576", "2 2\n1 -1\n0 0\n"),
        ("boj10026", "2\nRG\nBB\n"),
        ("uva572", "1 2\n*@\n0 0\n"),
    ] {
        assert_eq!(Reader::infer(text.as_bytes()).expect(id).judge().id, id);
    }
    let error = Reader::infer("2 2\n00\n00\n".as_bytes()).unwrap_err().to_string();
    assert!(error.contains("boj2206") && error.contains("boj1261"), "{error}");
    let error = Reader::infer("2 2\n1 0\n0 0\n".as_bytes()).unwrap_err().to_string();
    assert!(error.contains("boj7576") && error.contains("boj1926"), "{error}");
}

#[test]
fn the_cases_of_a_function_may_follow_each_other() {
    for problem in problems().iter().filter(|problem| problem.function().is_some()) {
        let cases = [small_file(problem, 4), small_file(problem, 5)].concat();
        assert_eq!(read(write(problem, &cases).as_bytes(), problem).unwrap(), cases);
    }
}

#[test]
fn endless_input_is_refused() {
    for (id, head, filler) in [
        ("boj2206", "2 2\n", "0"),
        ("boj7576", "2 2\n", "0 "),
        ("boj7576", "2 2\n", "0"),
        ("lc994", "[[0],[", "0,"),
        ("lc864", "[\"@", "."),
    ] {
        let problem = Judge::with_id(id).unwrap();
        let text = head.to_owned() + &filler.repeat(8 << 20);
        let mut unread = text.as_bytes();
        assert!(read(&mut unread, problem).unwrap_err().source().is_none());
        assert!(!unread.is_empty(), "{id}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_cases_are_valid_and_give_their_outputs() {
    let mut solver = Solver::new();
    for problem in Judge::all().skip(told_by_symbols().count()) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("../../../shared/problems/{problem}.jsonl"));
        let lines = fs::read_to_string(path).unwrap();
        assert!(lines.lines().count() >= 100, "{problem}");
        for line in lines.lines() {
            let sample: serde_json::Value = serde_json::from_str(line).unwrap();
            let input = sample["input"].as_str().unwrap();
            let context = format!("{problem}:\n{input}");
            let cases = read(input.as_bytes(), problem).expect(&context);
            assert_eq!(problem.validate(input.as_bytes()).expect(&context), cases.len());
            let mut output = Vec::new();
            for (number, case) in (1..).zip(&cases) {
                problem.write_solution(&mut output, &mut solver, number, case).unwrap();
            }
            assert_eq!(String::from_utf8(output).unwrap(), sample["output"], "{context}");
        }
    }
}

#[test]
fn a_table_has_the_same_texts_whatever_its_size() {
    let mut problem = Judge::with_id("boj14940").unwrap().clone();
    problem.output.no_way = "much too long".to_owned();
    let numbers = [0, 7, 9997, 9998, 123_456_789].map(Distance);
    let row = [&[Distance::WALL, Distance::UNREACHED][..], &numbers].concat();
    for rows in [1, 3, 7, 30_000] {
        let table = Canvas::from_values(Size::flat(rows, row.len()), row.repeat(rows));
        let mut text = Vec::new();
        problem.write_given_answer(&mut text, 1, &Answer::Table(table)).unwrap();
        assert!(text == b"0 much too long 0 7 9997 9998 123456789\n".repeat(rows), "{rows} rows");
    }
}

/// A count keeps only the links of the last rows, so these grids have many more runs than that.
/// It also wears the larger ones down first, in rows of one or more whole words.
#[test]
fn regions_of_a_grid_that_was_read_into_planes_are_those_of_a_flood() {
    let rooms = Judge::with_id("cses1192").unwrap();
    for keys in ["'count'", "'count'\n[rules]\nmoves = 'eight'", "'cells sizes'\nborder = 'off'"] {
        let problem = Judge::parse(&rooms.source.replace("\"count\"", keys), "rooms").unwrap();
        let rules = problem.rules();
        let sizes = [(1, 1), (3000, 1), (900, 3), (2, 700), (150, 63), (150, 64), (70, 256)];
        let sizes = [&sizes[..], &[(300, 20), (9, 1000), (200, 127), (120, 190)]].concat();
        for (seed, (rows, cols)) in (0..165).zip(sizes.into_iter().cycle()) {
            let case = sized_case(&problem.model, Size::flat(rows, cols), &mut random(seed, 0));
            let cases = [case.unwrap()];
            let packed = read(write(&problem, &cases).as_bytes(), &problem).unwrap();
            let flooded = answer_regions(rules, &cases[0], |it| it.measure(&it.map()));
            for case in [&packed[0], &cases[0]] {
                assert_eq!(Solver::new().answer(case, rules), flooded, "{keys}, seed {seed}");
            }
        }
    }
}
