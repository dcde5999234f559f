//! Keeps docs/mistakes.md in step with the catalogue. `UPDATE_DOCS=1` rewrites its list.

use std::fmt::Write;
use std::path::Path;

use gridescape_core::Grid;
use gridescape_harness::catalogue::Mistake;
use gridescape_io::{Judge, Reader};

/// The mistakes that no wrong solver makes: an input, and what the program prints for it.
const EXAMPLES: [(Mistake, &str, &str); 8] = [
    (Mistake::StaleState, "2\n1 3\nZ.W\n1 3\nZ#W\n", "2 2"),
    (Mistake::StopsEarly, "2\n1 1\nJ\n1 1\nJ\n", "1"),
    (Mistake::LargeInput, "", ""),
    (Mistake::ExtraOutput, "1\n1 1\nJ\n", "Case 1: 1"),
    (Mistake::MissingLineBreak, "2\n1 1\nJ\n1 1\nJ\n", "11"),
    (Mistake::WrongWord, "1\n1 3\nZ#W\n", "-1"),
    (Mistake::RouteReversed, "2 2\nA#\n.B\n", "YES 2 RD"),
    (Mistake::RouteLetters, "1 2\nAB\n", "YES 1 D"),
];

fn example(mistake: Mistake) -> Option<(&'static Judge, Vec<Grid>, String)> {
    if let Some((_, input, output)) = EXAMPLES.iter().find(|example| example.0 == mistake) {
        let reader = Reader::infer(input.as_bytes()).ok()?;
        return Some((reader.judge(), reader.map(Result::unwrap).collect(), (*output).into()));
    }
    let judge = Judge::all().iter().find(|judge| mistake.applies_to(judge)).unwrap();
    let variant = mistake.variants(judge.family)[0];
    let grid = variant.smallest_killer(judge.family, false).unwrap();
    let answer = variant.solve(&grid, judge.family);
    Some((judge, vec![grid], answer.map_or(judge.no_way_out.into(), |m| m.to_string())))
}

fn section(mistake: Mistake) -> String {
    let example = example(mistake);
    let judge = example.as_ref().map_or(&Judge::all()[0], |example| example.0);
    let judges: Vec<_> = Judge::all().iter().filter(|judge| mistake.applies_to(judge)).collect();
    let names: Vec<_> = judges.iter().map(|judge| format!("`{judge}`")).collect();
    let names = if judges.len() == Judge::all().len() { "all".into() } else { names.join(", ") };
    let advice = mistake.advice(judge);
    let mut text = format!(
        "\n## {mistake}\n\nThe program behaves as if {}.\n{}\n\nJudges: {names}.\n\n",
        advice.cause, advice.fix
    );
    let Some((_, cases, output)) = example else {
        return text + "The smallest grid depends on the program: 1×101 for rows of 100 cells.\n";
    };
    assert!(judges.contains(&judge));
    let (mut input, mut expected) = (Vec::new(), Vec::new());
    judge.write_input(&mut input, &cases).unwrap();
    for grid in &cases {
        judge.write_answer(&mut expected, &mut Default::default(), grid).unwrap();
    }
    let expected = String::from_utf8(expected).unwrap().trim().replace('\n', " ");
    assert_ne!(expected, output);
    writeln!(text, "On this `{judge}` input it prints `{output}` for `{expected}`:\n").unwrap();
    text + "```text\n" + str::from_utf8(&input).unwrap() + "```\n"
}

#[test]
fn the_manual_lists_every_mistake_with_its_smallest_grid() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/mistakes.md");
    let page = std::fs::read_to_string(&path).unwrap();
    let introduction = page.split("\n## ").next().unwrap();
    let wanted = Mistake::ALL.iter().fold(introduction.to_owned(), |page, &m| page + &section(m));
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, wanted).unwrap();
    } else {
        assert!(
            page == wanted,
            "docs/mistakes.md is out of date: run this test with UPDATE_DOCS=1"
        );
    }
}
