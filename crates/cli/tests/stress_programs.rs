//! `gridescape stress` on real source files.

#![cfg(unix)]

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use common::{Run, root, shared};
use gridescape_harness::catalogue::Mistake;
use gridescape_io::{Judge, Reader};
use serde_json::Value;
use tempfile::TempDir;

/// The report, and the number of cells in the saved input.
fn stress(program: &Path, judge: &str, flags: &[&str]) -> (Value, usize) {
    let out = TempDir::new().unwrap();
    let run = start(program, judge, &[flags, &["--out", out.path().to_str().unwrap()]].concat());
    let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run}"));
    assert_eq!(run.code, i32::from(report["verdict"] != "ok"));
    let cells = fs::read(out.path().join("input.txt")).map_or(0, |input| {
        Reader::new(&input[..], Judge::find(judge).unwrap()).map(|g| g.unwrap().area()).sum()
    });
    (report, cells)
}

fn start(program: &Path, judge: &str, flags: &[&str]) -> Run {
    // One run fills the machine, and a second would halve what the first gets done in its time.
    static MACHINE: Mutex<()> = Mutex::new(());
    let _alone = MACHINE.lock().unwrap_or_else(PoisonError::into_inner);
    let mut command = common::command();
    command.arg("stress").arg(program).args(["--judge", judge, "--seed", "1", "--json"]);
    common::run(command.args(flags), "")
}

/// The programs of one kind, of which each judge must have some.
fn programs(kind: &str) -> impl Iterator<Item = (&'static str, PathBuf)> {
    Judge::all().iter().flat_map(move |judge| {
        let folder = root().join("testdata/programs").join(judge.id).join(kind);
        fs::read_dir(folder).unwrap().map(|entry| (judge.id, entry.unwrap().path()))
    })
}

fn source(name: &str, text: &str) -> (PathBuf, TempDir) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    (folder.path().join(name), folder)
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn every_wrong_program_is_caught_shrunk_and_named_as_its_file_says() {
    for (judge, program) in programs("wrong") {
        let name = program.file_name().unwrap().to_str().unwrap();
        let [verdict, mistake, _] = name.split('_').collect::<Vec<_>>()[..] else {
            panic!("{name}")
        };
        assert!(mistake == "unnamed" || Mistake::from_name(mistake).is_some(), "{name}");
        // Waiting out the judge's own limit would take half a minute. The suite's test does that.
        let flags: &[_] = if verdict == "time-limit" { &["--time-limit", "0.4"] } else { &[] };
        let (report, cells) = stress(&program, judge, flags);
        assert_eq!(report["verdict"], verdict, "{name}: {report}");
        assert_eq!(report["mistake"].as_str().unwrap_or("unnamed"), mistake, "{name}: {report}");
        assert!(cells <= 25 || mistake == "large-input" || verdict == "time-limit", "{name}");
    }
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn no_right_program_is_accused() {
    for (judge, program) in programs("right") {
        let (report, _) = stress(&program, judge, &["--time", "1"]);
        assert_eq!(report["verdict"], "ok", "{program:?}: {report}");
    }
}

#[test]
#[ignore = "needs g++ and ../shared"]
fn the_published_solutions_get_their_verdicts() {
    let blog = shared().join("blog");
    let (right, _) = stress(&blog.join("uva11624.cpp"), "uva11624", &["--time", "3"]);
    assert_eq!(right["verdict"], "ok", "{right}");
    let (wrong, cells) = stress(&blog.join("hrbust1613.cpp"), "hrbust1613", &[]);
    assert!(wrong["verdict"] == "wrong-answer" && cells <= 25, "{wrong}");
}

#[test]
#[ignore = "needs gcc with its sanitizers"]
fn the_sanitizers_point_at_the_line_and_nothing_is_left_beside_the_source() {
    let text = "#include <stdio.h>\nint a[4], b[4];\nint main(int n, char **v) {\n\
                fopen(\"debug.txt\", \"w\");\nprintf(\"%d\", a[n + PAST]);\n}\n";
    let (program, folder) = source("my sol.c", text);
    let (report, _) = stress(&program, "slikar", &["--compiler", "cc", "--flags", "-DPAST=3 -O1"]);
    assert_eq!(report["sanitizer"]["line"], 5, "{report}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn a_compile_error_names_the_file_and_exits_with_2() {
    for name in ["bad.c", "bad.cpp", "bad.rs", "bad.java", "bad.py"] {
        let (program, _folder) = source(name, "\nnot a program {\n");
        let run = start(&program, "fire3", &[]);
        let (_, messages) = run.stderr.split_once("does not compile").expect(&run.stderr);
        assert!(run.code == 2 && run.stdout.is_empty() && messages.contains(name), "{run}");
    }
}

#[test]
#[ignore = "needs gcc and Java"]
fn memory_is_judged_by_real_use() {
    let untouched = "#include <stdio.h>\n#include <stdlib.h>\nchar *volatile p;\n\
                     int main() { p = malloc(1 << 30); p[0] = 0; puts(p); }";
    let recursion = "int f(volatile int n) { return f(n + 1) + n; } int main() { return f(0); }";
    let hoarder = "class A { public static void main(String[] a) {\n\
                   for (Object o = null;;) o = new Object[] {o, new int[99999]}; } }";
    for (name, text, verdict) in [
        ("untouched.c", untouched, "wrong-answer"),
        ("recursion.c", recursion, "runtime-error"),
        ("hoarder.java", hoarder, "memory-limit"),
    ] {
        let (program, _folder) = source(name, text);
        let (report, _) = stress(&program, "slikar", &["--memory-limit", "32"]);
        assert_eq!(report["verdict"], verdict, "{name}: {report}");
    }
}
