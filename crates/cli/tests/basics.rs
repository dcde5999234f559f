//! Help, `gen`, `judges` and `completions`.

mod common;

use common::gridescape;
use gridescape_gen::Shape;
use insta::assert_snapshot;

fn words(line: &str) -> common::Run {
    gridescape(&line.split(' ').collect::<Vec<_>>(), "")
}

#[test]
fn help() {
    let commands = ["solve", "gen", "judges", "completions"];
    assert_snapshot!(commands.map(|name| gridescape(&[name, "--help"], "").stdout).join("\n\n"));
}

#[test]
fn every_command_has_an_example_in_both_helps() {
    let help = words("--help").stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<&str> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"solve"));
    for name in commands.into_iter().filter(|&name| name != "help") {
        for text in [&help, &gridescape(&[name, "--help"], "").stdout] {
            let (_, examples) = text.split_once("Example").expect(name);
            assert!(examples.contains(&format!("gridescape {name}")), "{name}");
        }
    }
}

#[test]
fn judges() {
    let manual = std::fs::read_to_string(common::root().join("docs/judges.md")).unwrap();
    assert!(manual.contains(&format!("```text\n{}```", words("judges").stdout)));
    let json: serde_json::Value = serde_json::from_str(&words("judges --json").stdout).unwrap();
    assert_eq!(json.as_array().unwrap().len(), gridescape_io::Judge::all().len());
    assert_snapshot!("judge_as_json", serde_json::to_string_pretty(&json[3]).unwrap());
}

#[test]
fn generated_grids_are_pinned() {
    let side_by_side = |shape: &Shape| {
        let [fire, portals] = ["fire3", "abc184e"].map(|judge| {
            words(&format!("gen --judge {judge} --shape {shape} --size 7x15 --seed 1"))
        });
        let rows = fire.stdout.lines().zip(portals.stdout.lines()).skip(1);
        rows.fold(format!("{shape}\n"), |text, (left, right)| text + left + "   " + right + "\n")
    };
    assert_snapshot!(Shape::ALL.iter().map(side_by_side).collect::<Vec<_>>().join("\n"));
}

#[test]
fn gen_writes_each_layout_and_refuses_what_cannot_be() {
    let runs = [
        "gen --judge fire2 --size 2x5 --cases 2 --seed 3",
        "gen --judge lc3552 --size 2x5 --seed 3",
        "gen --judge slikar --size 1x51 --seed 3",
        "gen --judge fire3 --cases 2 --seed 3",
        "gen --judge cses1193 --size 1x1 --seed 3",
        "gen --judge fire3 --size 0x4 --seed 3",
        "gen --judge fire3 --size 40000x40000 --seed 3",
        "gen --judge fire3 --size 5",
        "gen --judge fire",
    ];
    assert_snapshot!(runs.map(|line| format!("$ {line}\n{}", words(line))).join("\n"));
}

#[test]
fn a_picked_seed_is_printed_and_repeats_the_output() {
    let first = words("gen --judge uva11624 --cases 5");
    let seed = first.stderr.split_whitespace().last().unwrap();
    assert_eq!(
        words(&format!("gen --judge uva11624 --cases 5 --seed {seed}")).stdout,
        first.stdout
    );
}

#[test]
fn completions_know_the_judges() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(gridescape(&["completions", shell], "").stdout.contains("hrbust1613"), "{shell}");
    }
}
