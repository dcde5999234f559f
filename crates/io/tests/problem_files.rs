//! Problem files: the examples of the manual, the forms in which they are saved, and their errors.

use std::fmt::Write;
use std::path::Path;

use gridescape_core::Solver;
use gridescape_io::{Judge, Reader};

fn project_file(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)).unwrap()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

fn solve(problem: &Judge, input: &str) -> String {
    let mut output = Vec::new();
    for (number, case) in (1..).zip(Reader::new(input.as_bytes(), problem)) {
        problem.write_solution(&mut output, &mut Solver::new(), number, &case.unwrap()).unwrap();
    }
    String::from_utf8(output).unwrap().trim_end().to_owned()
}

#[test]
fn the_examples_of_the_manual_are_the_stored_files_and_give_their_answers() {
    let manual = project_file("docs/problem-files.md");
    let mut solved = 0;
    let examples: Vec<&str> = manual.split("<!-- ").skip(1).collect();
    for example in &examples {
        let text = between(example, "```toml\n", "```").unwrap();
        assert_eq!(text, project_file(example.split_once(" -->").unwrap().0));
        let problem = Judge::parse(text, "example").unwrap();
        if let Some(answer) = between(example, "The answer to this input is `", "`") {
            let input = between(example, "```text\n", "```").unwrap();
            assert_eq!(problem.validate(input.as_bytes()).unwrap(), 1);
            assert_eq!(solve(&problem, input), answer);
            solved += 1;
        }
    }
    assert_eq!((examples.len(), solved), (4, 3));
}

#[test]
fn the_manual_names_every_key() {
    let manual = project_file("docs/problem-files.md");
    let keys = project_file("crates/io/src/problem/load/file.rs");
    let keys: Vec<_> =
        keys.lines().filter_map(|line| between(line, "    pub(super) ", ":")).collect();
    assert!(keys.len() > 60);
    for key in keys {
        let forms = [format!("`{key}`"), format!("`[{key}]`"), format!("`{key} = true`")];
        assert!(forms.iter().any(|form| manual.contains(form)), "{key}");
    }
}

/// A file that version 1 allows must keep its meaning, so never edit one of these: add another.
#[test]
fn version_1_keeps_its_meaning() {
    const MAZE: &str = "symbols = { floor = '.', wall = '#', start = 'S', goal = 'G' }\n";
    const FIRE: &str =
        "symbols = { floor = '.', wall = '#', start = 'S', goal = 'G', hazard = 'F' }\n";
    const PORTALS: &str =
        "symbols = { floor = '.', wall = '#', start = 'S', goal = 'G', portals = 'p' }\n";
    const FLOOD: &str = "symbols = { floor = '.', wall = '#', start = 'S' }\n";
    for (symbols, rules, grid, answer) in [
        (MAZE, "", "S.G", "2"),
        (MAZE, "rules.counts_start = true", "S.G", "3"),
        (MAZE, "rules.moves = [[0, 2]]", "S#G", "1"),
        (MAZE, "rules.deadline = 2", "S.G", "2"),
        (MAZE, "rules = { deadline = 2, deadline_is_strict = true }", "S.G", "-1"),
        (MAZE, "rules.question = 'yes-or-no'", "S#G", "NO"),
        (MAZE, "rules.question = 'shortest-route'", "G.S", "YES\n2\nLL"),
        (MAZE, "costs.'.' = 5", "S.G", "6"),
        (MAZE, "counts.G = '1..'", "G..S.G", "2"),
        (MAZE, "extra_moves = { lands_on = 'walls', budget = 1 }", "S##G", "-1"),
        (MAZE, "extra_moves = { lands_on = 'walls', cost = 4 }", "S##G", "9"),
        (MAZE, "extra_moves = { moves = [[0, 2]], lands_on = 'anywhere' }", "S###G", "2"),
        (FIRE, "", "S.G.F", "-1"),
        (FIRE, "hazard.tie = 'wins-on-goal'", "S.G.F", "2"),
        (FIRE, "hazard.stopped_by = 'G'", "S.GF", "2"),
        (FIRE, "hazard.speed = 2", "S.G....F", "2"),
        (FIRE, "hazard.speed = 2", "S.G...F", "-1"),
        (FIRE, "rules.question = 'longest-wait'", "SG....F", "3"),
        (PORTALS, "", "Sp#pG", "2"),
        (PORTALS, "portals.cost = 3", "Sp#pG", "5"),
        (PORTALS, "portals.forced = true", "SpG#p", "-1"),
        (FLOOD, "rules.question = 'reach-all'", "S...S", "2"),
        (FLOOD, "rules.question = 'table'\noutput.wall = 'X'", "S.#.", "0 1 X -1"),
        (FLOOD, "rules.goal = 'outside'", "#S#", "1"),
        (FLOOD, "rules.goal = 'other-border'", "#S.", "1"),
    ] {
        let format = "version = 1\ninput.header = 'R C'\nbounds = { R = '1..9', C = '1..9' }\n";
        let problem = Judge::parse(&format!("{format}{symbols}{rules}"), "stored").unwrap();
        assert_eq!(
            solve(&problem, &format!("1 {}\n{grid}\n", grid.len())),
            answer,
            "{rules} {grid}"
        );
    }
}

#[test]
fn mixes_of_rules_follow_the_manual() {
    for (name, answer) in [
        ("flood-break", "0"),
        ("table-break", "0 X 2"),
        ("tie-keys", "-1"),
        ("knight-out", "1"),
        ("right-out", "3"),
    ] {
        let file = |ending| project_file(&format!("testdata/problems/mixes/{name}.{ending}"));
        let problem = Judge::parse(&file("toml"), name).unwrap();
        assert_eq!(solve(&problem, &file("in")), answer, "{name}");
    }
}

#[test]
fn the_caret_allows_for_wide_letters() {
    let error = Judge::parse("version = 1\ntitle = \"미로 탐색 문제\" oops\n", "p").unwrap_err();
    let columns = "title = \"mmrr ttss mmjj\" ".len();
    assert!(error.report("p.toml").ends_with(&format!("\n   | {}^", " ".repeat(columns))));
}

#[test]
fn line_ends_and_byte_order_marks_make_no_difference() {
    let text = project_file("testdata/problems/treasure.toml");
    let clean = Judge::load(text.as_bytes(), "p").unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        let saved = Judge::load(bytes, "p").unwrap();
        assert_eq!(
            (&saved.model, &saved.input, &saved.output),
            (&clean.model, &clean.input, &clean.output)
        );
    }
    let error = Judge::load(&b"version = 1\ntitle = \"\xba\xd2\""[..], "p").unwrap_err();
    assert_eq!((error.line(), error.column()), (2, 10));
}

#[test]
fn errors_point_into_the_file() {
    let text = project_file("testdata/problems/club-fire.toml");
    let mut reports = String::new();
    for (right, wrong) in [
        ("version = 1", "version = 2\nnew_key = 1"),
        ("version = 1", ""),
        ("speed = 2", "sped = 2"),
        ("speed = 2", "speed = 0"),
        ("speed = 2", "stopped_by = \"B\""),
        ("\"outside\"", "\"exit\""),
        ("goal = \"outside\"", ""),
        ("goal = \"outside\"", "goal = \"outside\"\nmoves = \"six\""),
        ("goal = \"outside\"", "goal = \"outside\"\nquestion = \"any-route\""),
        ("\"R C\"", "\"H W\""),
        ("\"R C\"", "\"T R C\""),
        ("\"R C\"", "\"R C GR GC\""),
        ("\"W\"", "\"P\""),
        ("\"W\"", "\"W#\""),
        ("\"W\"", "\"W\"\nportals = \"a-c\""),
        ("\"W\"", "\"W\"\ndoors = \"D\""),
        ("Gym", "Gym\\u001b[2J"),
        ("\"TOAST\"", "\"{answer} TOAST\""),
        ("\"TOAST\"", "TOAST"),
        ("R = \"1..200\"", ""),
        ("R = \"1..200\"", "R = [1, 200]"),
        ("R = \"1..200\"", "R = \"1..2000000\""),
        ("[bounds]", "[costs]\nX = 2\n[bounds]"),
        ("[bounds]", "[counts]\nB = 50000\n[bounds]"),
        ("[bounds]", "[promises]\nportals_in_pairs = true\n[bounds]"),
    ] {
        assert!(text.contains(right), "{right}");
        let error = Judge::parse(&text.replacen(right, wrong, 1), "my").unwrap_err();
        writeln!(reports, "{}\n", error.report("my.toml")).unwrap();
    }
    insta::assert_snapshot!(reports);
}

#[test]
fn the_examples_of_regions_give_their_answers() {
    let manual = project_file("docs/regions.md");
    let examples: Vec<&str> = manual.split("```toml\n").skip(1).collect();
    for example in &examples {
        let problem = Judge::parse(example.split_once("```").unwrap().0, "example").unwrap();
        let answer = between(example, "The answer to this input is `", "`").unwrap();
        assert_eq!(solve(&problem, between(example, "```text\n", "```").unwrap()), answer);
    }
    assert_eq!(examples.len(), 3);
}

fn about_regions(tables: &str) -> Result<Judge, String> {
    let text = format!(
        "version = 1\ninput = {{ header = 'R C' }}\nsymbols = {{ floor = '1-3', wall = '0' }}\n\
         bounds = {{ R = '1..9', C = '1..9' }}\n{tables}"
    );
    Judge::parse(&text, "regions").map_err(|error| error.to_string())
}

#[test]
fn each_key_of_regions_keeps_its_meaning() {
    const INPUT: &str = "4 5\n12003\n00100\n30200\n20000\n";
    for (tables, answer) in [
        ("regions = { answers = 'count largest smallest cells' }", "4 2 1 7"),
        ("regions = { answers = 'sizes' }", "1 2 2 2"),
        ("regions = { answers = 'sizes-descending' }", "2 2 2 1"),
        ("regions = { answers = 'sizes-as-found' }", "2 1 2 2"),
        ("regions = { answers = 'count sizes' }\nrules.moves = 'eight'", "3 1 2 4"),
        ("regions = { answers = 'count', equal = true }", "7"),
        ("regions = { answers = 'count', of = ['1 2', '3'] }", "5"),
        ("regions = { answers = 'count', of = '3' }", "2"),
        ("regions = { answers = 'cells', above = 1 }", "5"),
        ("regions = { answers = 'largest', above = 'best' }", "2"),
        ("regions = { answers = 'count', border = 'off' }", "1"),
        ("regions = { answers = 'count', border = 'on' }", "3"),
        ("regions = { answers = 'cells', holding = '3' }", "3"),
        ("regions = { answers = 'total', size = 'squared-cells' }", "13"),
        ("regions = { answers = 'sizes-as-found', size = 'perimeter' }", "6 4 6 6"),
        ("regions = { answers = 'largest smallest total', size = 'sum' }", "5 3 14"),
        ("regions = { answers = 'sizes', size = 'count 1-2' }", "0 1 2 2"),
        ("regions = { answers = 'count', only_if = 'cells >= 2' }", "3"),
        ("regions = { answers = 'cells', only_if = 'count 3 > count 2' }", "1"),
        ("regions = { answers = 'count', only_if = 'sum == 3', border = 'on' }", "2"),
        ("regions = { answers = 'bridge', of = '3' }", "5"),
        (
            "regions = { answers = 'grid', border = 'off', becomes = '0' }",
            "12003 00000 30000 20000",
        ),
        ("regions = { answers = 'count sizes', of = '3', above = 3 }", "0"),
    ] {
        let printed = solve(&about_regions(tables).unwrap(), INPUT);
        assert_eq!(printed.replace('\n', " "), answer, "{tables}");
    }
}

#[test]
fn a_start_in_the_input_of_regions_is_blamed_on_the_input() {
    let text = "version = 1\ninput = { header = 'R C', footer = 'SR SC', coordinates_from = 1 }\n\
                symbols.floor = '1'\nbounds = { R = '1..9', C = '1..9' }\nregions.answers = 'count'";
    let report = Judge::parse(text, "regions").unwrap_err().report("a.toml");
    assert!(report.contains("a.toml:2:") && report.contains("no start or goal"), "{report}");
}

#[test]
fn a_side_may_be_open_where_the_cells_are_bounded() {
    let with_bounds = |size: &str, bounds: &str| {
        let text = format!(
            "version = 1\ninput.header = 'R C'\nsymbols.floor = '1'\n\
             regions = {{ answers = 'total', size = '{size}' }}\n[bounds]\nR = '2..'\nC = '1..'\n{bounds}"
        );
        Judge::parse(&text, "open").map_err(|error| error.to_string())
    };
    assert_eq!(with_bounds("cells", "cells = '1..50000'").unwrap().model.bounds.rows, 2..=50_000);
    assert!(with_bounds("cells", "").unwrap_err().contains("give this side an upper end"));
    let overflow = with_bounds("squared-cells", "cells = '1..50000'").unwrap_err();
    assert!(overflow.contains("at most 46340 cells"), "{overflow}");
}

#[test]
fn a_mix_of_regions_with_no_meaning_is_refused() {
    for (tables, complaint) in [
        ("regions = { answers = 'area' }", "expected some of these"),
        ("regions = { answers = 'total', size = 'area' }", "expected cells, squared-cells"),
        ("regions = { answers = 'total', size = 'count 0' }", "no region can hold"),
        ("regions = { answers = 'cells', size = 'sum' }", "is `total`"),
        ("regions = { answers = 'count', size = 'sum' }", "no answer of this table"),
        ("regions = { answers = 'count', only_if = 'cells>2' }", "between blanks"),
        ("regions = { answers = 'count', only_if = 'cells >' }", "expected cells"),
        ("regions = { answers = 'count', only_if = 'cells > -1' }", "a whole number"),
        ("regions = { answers = 'count' }\npromises.counted_regions = 1", "needs `border`"),
        ("regions = { answers = 'sizes count' }", "must be the last"),
        ("regions = { answers = 'grid' }", "what the regions become"),
        ("regions = { answers = 'count', of = '0' }", "list it under `floor`"),
        ("regions = { answers = 'count largest', above = 'best' }", "one number"),
        ("regions = { answers = 'bridge', equal = true }", "one group"),
        ("regions = { answers = 'bridge' }\npromises.regions = '1..'", "at least 2"),
        ("regions = { answers = 'count' }\nrules.moves = [[0, 1]]", "undoes"),
        ("regions = { answers = 'count' }\nrules.goal = 'border'", "no start, goal"),
        ("regions = { answers = 'count' }\nrules.question = 'table'", "no other question"),
        ("regions = { answers = 'count cells' }\noutput.found = '{answer}'", "for each"),
        ("rules.question = 'regions'", "[regions]"),
    ] {
        let error = about_regions(tables).unwrap_err();
        assert!(error.contains(complaint), "{tables}: {error}");
    }
}
