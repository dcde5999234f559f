//! The package's C++ validators give the same verdicts as gridescape itself.

#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use gridescape_core::{Cell, Grid, Pos, Solver};
use gridescape_harness::check::check;
use gridescape_harness::package;
use gridescape_harness::sample::{self, Random};
use gridescape_io::{Judge, Layout};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use tempfile::tempdir;

fn compile(folder: &Path, source: &str) -> PathBuf {
    let (path, program) = (folder.join("source.cpp"), folder.join("program"));
    fs::write(&path, source).unwrap();
    let flags = ["-std=c++11", "-Wall", "-Wextra", "-Werror", "-D_GLIBCXX_ASSERTIONS", "-o"];
    assert!(Command::new("g++").args(flags).args([&program, &path]).status().unwrap().success());
    program
}

fn accepts(command: &mut Command, folder: &Path, stdin: &[u8]) -> bool {
    let path = folder.join("stdin");
    fs::write(&path, stdin).unwrap();
    let status = command.stdin(fs::File::open(path).unwrap()).stderr(Stdio::null()).status();
    match status.unwrap().code() {
        Some(code @ (42 | 43)) => code == 42,
        other => panic!("status {other:?} on {}", stdin.escape_ascii()),
    }
}

/// With one byte changed, added or dropped.
fn spoilt(clean: &[u8], alphabet: &[u8], random: &mut Random) -> Vec<u8> {
    let (head, tail) = clean.split_at(random.random_range(0..=clean.len()));
    let byte = [*alphabet.choose(random).unwrap()];
    let rest = tail.get(1..).unwrap_or_default();
    [[head, &byte, rest], [head, &byte, tail], [head, b"", rest]].choose(random).unwrap().concat()
}

fn input(judge: &Judge, grids: &[Grid]) -> Vec<u8> {
    let mut bytes = Vec::new();
    judge.write_input(&mut bytes, grids).unwrap();
    bytes
}

#[test]
#[ignore = "needs g++"]
fn the_input_validator_agrees_with_validate() {
    Judge::all().par_iter().filter(|judge| judge.layout != Layout::JsonArray).for_each(|judge| {
        let (folder, random) = (tempdir().unwrap(), &mut sample::random(0, 0));
        let (folder, family, side) = (folder.path(), judge.family, judge.max_side);
        let program = compile(folder, &package::validator(judge));

        let mut files = vec![Vec::new(), b"0\n".to_vec(), b"99999999999999999999 1\n".to_vec()];
        for (rows, cols) in [(side, 2), (2, side), (side + 1, 2), (2, side + 1)] {
            files.push(input(judge, &[sample::sized(family, rows, cols, random)]));
        }
        let cases = if judge.has_case_count() { 2 } else { 1 };
        for _ in 0..400 {
            let clean =
                input(judge, &Vec::from_iter((0..cases).map(|_| sample::up_to(family, 3, random))));
            let alphabet = [b" \t\r\n\0\xff012`{azjPQ", &clean[..]].concat();
            files.push(spoilt(&clean, &alphabet, random));
        }
        if judge.has_case_count() {
            let many = |count| {
                input(judge, &vec![sample::sized(family, 1, 2, &mut sample::random(0, 0)); count])
            };
            files.extend([many(100), many(101)]);
            for (bounds, passes) in [(["3", "6"], true), (["2", "6"], false), (["3", "5"], false)] {
                assert_eq!(accepts(Command::new(&program).args(bounds), folder, &many(3)), passes);
            }
        }
        let mut valid = 0;
        for file in &files {
            let passes = accepts(&mut Command::new(&program), folder, file);
            assert_eq!(
                passes,
                judge.validate(&file[..]).is_ok(),
                "{judge}: {}",
                file.escape_ascii()
            );
            valid += usize::from(passes);
        }
        assert!((10..files.len() / 2).contains(&valid), "{judge}: {valid} valid");
    });
}

/// A walk that keeps to open cells and stops on an exit, whether or not it is safe or short.
fn wander(judge: &Judge, grid: &Grid, random: &mut Random) -> Vec<u8> {
    let (mut at, mut letters) = (grid.start(), String::new());
    while letters.len() < grid.area() + 2 && !(judge.rules().ends_at(grid, at) && random.random()) {
        let open: Vec<Pos> =
            grid.neighbours(at).filter(|&to| grid.cell(to) != Cell::Wall).collect();
        let Some(&to) = open.choose(random) else { break };
        let steps = [(to.row < at.row, 'U'), (to.row > at.row, 'D'), (to.col < at.col, 'L')];
        letters.push(steps.iter().find(|step| step.0).map_or('R', |step| step.1));
        at = to;
    }
    format!("YES\n{}\n{letters}\n", letters.len()).into_bytes()
}

#[test]
#[ignore = "needs g++"]
fn the_output_validator_agrees_with_check() {
    let checkers =
        Judge::all().par_iter().filter_map(|judge| Some((judge, package::checker(judge)?)));
    checkers.for_each(|(judge, source)| {
        let (folder, random) = (tempdir().unwrap(), &mut sample::random(0, 0));
        let (folder, mut solver) = (folder.path(), Solver::new());
        let program = compile(folder, &source);
        let (mut other_routes, mut rejected) = (0, 0);
        for _ in 0..150 {
            let (grid, mut answer) = (sample::up_to(judge.family, 5, random), Vec::new());
            let minutes = solver.minutes(&grid, judge.rules());
            judge.write_answer(&mut answer, &mut solver, &grid).unwrap();
            fs::write(folder.join("in"), input(judge, std::slice::from_ref(&grid))).unwrap();
            fs::write(folder.join("ans"), &answer).unwrap();

            let mut outputs = vec![answer.clone(), b"NO".to_vec()];
            outputs.extend((0..4).map(|_| spoilt(&answer, b" \r\n\x0b\x0c\0+012UDLRu", random)));
            let walks = Vec::from_iter((0..6).map(|_| wander(judge, &grid, random)));
            for output in outputs.iter().chain(&walks) {
                let mut command = Command::new(&program);
                let passes =
                    accepts(command.current_dir(folder).args(["in", "ans", "."]), folder, output);
                let verdict = check(judge, [(&grid, minutes)], output);
                assert_eq!(passes, verdict.is_ok(), "{grid:?}\n{}", output.escape_ascii());
                other_routes += usize::from(passes && walks.contains(output) && *output != answer);
                rejected += usize::from(!passes);
            }
        }
        assert!(other_routes > 3 && rejected > 100, "{judge}: {other_routes}, {rejected}");
    });
}
