//! `gridescape stress` on shell scripts, most of which edit the output of `gridescape solve`.

#![cfg(unix)]

mod common;

use std::fs;
use std::path::Path;

use common::{Run, gridescape};
use insta::assert_snapshot;
use serde_json::Value;
use tempfile::TempDir;

/// Tests `script`, in which `solve` is a right solution. It runs in `folder`.
fn command(folder: &Path, judge: &str, flags: &str, script: &str) -> std::process::Command {
    let solve = format!("solve() {{ \"$SOLVER\" solve --judge {judge} --threads 1; }}");
    fs::write(folder.join("my sol.sh"), format!("{solve}\n{script}\n")).unwrap();
    let mut command = common::command();
    command.current_dir(folder).env("TMPDIR", folder);
    command.env("SOLVER", env!("CARGO_BIN_EXE_gridescape"));
    command.args(["stress", "--judge", judge, "--seed", "1"]).args(flags.split_whitespace());
    command.args(["--", "sh", "my sol.sh"]);
    command
}

fn stress(judge: &str, flags: &str, script: &str) -> (Run, TempDir) {
    let folder = TempDir::new().unwrap();
    (common::run(&mut command(folder.path(), judge, flags, script), ""), folder)
}

fn json(run: &Run) -> Value {
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run}"))
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

/// Without the numbers on the lines that depend on the machine.
fn steady(run: &Run) -> String {
    let steady_line = |line: &str| {
        let varies = ["Tried", "No failure", "  Sizes", "  Slowest", "  Extremes"];
        let is_masked = varies.iter().any(|start| line.starts_with(start));
        let mask = |word: &str| is_masked && word.starts_with(|c: char| c.is_ascii_digit());
        line.split(' ')
            .map(|word| if mask(word) { "N" } else { word })
            .collect::<Vec<_>>()
            .join(" ")
    };
    run.to_string().lines().map(steady_line).collect::<Vec<_>>().join("\n")
}

#[test]
fn help() {
    assert_snapshot!(gridescape(&["stress", "--help"], "").stdout);
}

#[test]
fn a_named_mistake_is_shown_in_the_judges_terms_and_saved() {
    let (run, folder) = stress("cses1194", "--out found/deep", "tr M '#' | solve");
    assert_snapshot!(steady(&run));
    let replay =
        gridescape(&["solve", "--judge", "cses1194"], read(&folder, "found/deep/input.txt"));
    assert_eq!(replay.stdout, read(&folder, "found/deep/expected.txt"));
    assert!(read(&folder, "found/deep/actual.txt").starts_with("YES"));
    assert!(read(&folder, "found/deep/replay.html").contains("input.txt, case 1"));
}

#[test]
fn a_crash_shows_its_signal_and_the_end_of_standard_error_as_text() {
    let script = r"seq 30 >&2; printf '\033[2J\377\n' >&2; printf 'x\007'; kill -SEGV $$";
    assert_snapshot!(steady(&stress("slikar", "--out found", script).0));
}

#[test]
fn a_pass_says_what_was_tried_and_leaves_nothing_behind() {
    let (run, folder) = stress("slikar", "--time 0.2 --time-limit 9 --out found", "solve");
    assert_eq!(run.code, 0, "{run}");
    for words in ["up to 8×8", "50×50 cells", "floods", "Slowest", "limit of 9 s", "not proof"] {
        assert!(run.stdout.contains(words), "{words}: {run}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    let json = json(&stress("hrbust1613", "--time 0.2 --json", "solve").0);
    assert_eq!((&json["verdict"], &json["seed"]), (&"ok".into(), &1.into()));
    assert!(json["mistake"].is_null() && json["out"].is_null());
    assert!(json["cases"].as_u64() > Some(5) && json["seconds"].as_f64() > Some(0.1));
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    for (script, flags, verdict) in [
        ("while :; do :; done", "--time-limit 0.1", "time-limit"),
        ("sleep 600", "--time-limit 0.1", "time-limit"),
        ("yes", "", "output-limit"),
        ("solve; exit 3", "", "runtime-error"),
        ("x=x; while :; do x=$x$x; done", "--memory-limit 8 --time-limit 30", "memory-limit"),
        ("true", "", "wrong-answer"),
        (r"printf '\377\376\000'", "", "wrong-answer"),
    ] {
        let (run, _folder) = stress("slikar", &format!("--json {flags}"), script);
        let json = json(&run);
        assert_eq!((run.code, &json["verdict"]), (1, &verdict.into()), "{script}");
        assert!(json["mistake"].is_null(), "{script}");
        assert!(Path::new(json["out"].as_str().unwrap()).join("input.txt").exists());
    }
}

#[test]
fn an_output_that_stops_short_is_shown_or_said_to_be_empty() {
    let cut_short = stress("cses1193", "", "solve | head -n 1").0;
    assert!(cut_short.stdout.contains("Your output:\n    YES\n"), "{cut_short}");
    let silent = stress("slikar", "", "solve > answer.txt").0;
    assert!(silent.stdout.contains("Your program printed nothing."), "{silent}");
}

#[test]
fn a_program_that_varies_is_said_to() {
    assert!(stress("slikar", "", "echo $$").0.stdout.contains("not deterministic"));
}

#[test]
fn the_users_own_input_is_shrunk() {
    let folder = TempDir::new().unwrap();
    let from = |text: &str, script: &str| {
        fs::write(folder.path().join("mine.txt"), text).unwrap();
        let flags = "--from mine.txt --out . --time 0.1";
        common::run(&mut command(folder.path(), "hrbust1613", flags, script), "")
    };
    let mine = format!("2\r\n1 2\r\nzw\r\n2 78\r\nZ{}W\r\n{}\r\n", ".".repeat(76), "#".repeat(78));
    assert_eq!(from(&mine, "solve | sed s/^77$/0/").code, 1);
    assert_eq!(read(&folder, "input.txt"), format!("1\n1 78\nZ{}W\n", ".".repeat(76)));

    let passed = from(&mine, "solve");
    assert!(passed.code == 0 && passed.stderr.contains("passed the input"), "{passed}");
    let too_wide = from(&format!("1\n1 101\nZW{}\n", ".".repeat(99)), "solve");
    assert!(too_wide.code == 2 && too_wide.stderr.contains("at most 100"), "{too_wide}");
}

#[test]
fn what_cannot_be_tested_is_an_error() {
    let runs = [
        "missing.cpp",
        "Cargo.toml",
        "crates/cli/src/main.rs --compiler no-such-compiler",
        "crates/cli/src/main.rs --flags '",
        "--out Cargo.toml/found -- true",
        "--time 0 -- true",
        "-- no-such-command",
    ]
    .map(|words| {
        let line = format!("stress --judge fire3 --seed 1 {words}");
        format!("$ {words}\n{}", gridescape(&line.split(' ').collect::<Vec<_>>(), ""))
    });
    assert_snapshot!(runs.join("\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn an_interruption_leaves_no_process_and_no_file() {
    use std::os::unix::process::ExitStatusExt;
    for signal in [2, 15] {
        let folder = TempDir::new().unwrap();
        let script = "setsid sh -c 'echo $PPID $$ >> pids; exec sleep 600' & sleep 600";
        let mut run = command(folder.path(), "fire3", "--time-limit 500", script).spawn().unwrap();
        while !fs::read(folder.path().join("pids")).is_ok_and(|pids| pids.ends_with(b"\n")) {
            assert!(run.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        let kill = format!("kill -{signal} {}", run.id());
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(run.wait().unwrap().signal(), Some(signal));
        for pid in read(&folder, "pids").split_whitespace() {
            assert!(!Path::new("/proc").join(pid).exists(), "process {pid} is left");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
