//! The edits that mend real programs, in each language.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::checks::{assert_says, json};
use crate::place::Place;

const FLAGS: &str = "--seed 1 --time-limit 60 --out found";

fn right_program(path: &str) -> String {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/programs");
    fs::read_to_string(programs.join(path)).unwrap()
}

fn patched(place: &Place, name: &str) -> Vec<u8> {
    let mut patch = Command::new("patch");
    let run = patch.arg(place.path(name)).arg(place.path("found/fix.patch")).output().unwrap();
    assert!(run.status.success(), "{run:?}");
    fs::read(place.path(name)).unwrap()
}

#[test]
#[ignore = "needs patch, and a compiler for each language"]
fn a_slip_is_undone_in_each_language() {
    for (judge, file, right, wrong) in [
        ("cses1193", "backwards.c", "\" UDLR\"", "\" UDRL\""),
        ("pg1844", "free-function.cpp", "cells[y][x] + 1", "cells[x][y] + 1"),
        ("lc1926", "pair-class.java", "j == columns - 1", "j == rows - 1"),
        ("fire3", "fires-first.js", "Math.floor(cell / columns)", "cell / columns"),
    ] {
        let place = Place::new();
        let text = right_program(&format!("{judge}/right/{file}"));
        place.write(file, text.replace(right, wrong));
        let report = json(&place.run(&format!("stress {file} --judge {judge} {FLAGS} --json")));
        let line = text.lines().position(|line| line.contains(right)).unwrap() + 1;
        assert_eq!((&report["mended"], &report["clues"]), (&json!(true), &json!([])), "{report}");
        assert_eq!(report["edits"][0]["lines"], json!([line]), "{report}");
        assert_eq!(patched(&place, file), text.as_bytes());
    }
}

const MAZE: &str = "\
from collections import deque
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
steps = [[0] * m for _ in range(n)]
steps[0][0] = 1
queue = deque([(0, 0)])
while queue:
    x, y = queue.popleft()
    for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and maze[nx][ny] == '1' and not steps[nx][ny]:
            steps[nx][ny] = steps[x][y] + 1
            queue.append((nx, ny))
print(steps[n - 1][m - 1])";

#[test]
#[ignore = "needs patch and Python"]
fn the_patch_keeps_the_bytes_of_the_file() {
    for start in [&b"\xef\xbb\xbf"[..], b"# coding: cp949\r\n# \xb9\xcc\xb7\xce\r\n"] {
        let file = |text: &str| [start, text.replace('\n', "\r\n").as_bytes()].concat();
        let place = Place::new();
        let wrong = file(&MAZE.replace("[m - 1])", "[m - 1] + 1)"));
        place.write("sol.py", &wrong);
        let run = place.run(&format!("stress sol.py --judge boj2178 {FLAGS}"));
        assert_says(&run, 1, &["With this edit, your program passed all", "fix.patch"]);
        assert_eq!(fs::read(place.path("sol.py")).unwrap(), wrong);
        assert!(place.read("found/replay.html").contains("<mark data-line="));
        assert_eq!(patched(&place, "sol.py"), file(MAZE));
    }
}

#[test]
#[ignore = "needs Python"]
fn the_logic_behind_a_file_is_mended_too_unless_edits_are_off() {
    let place = Place::new();
    let wrong = MAZE.replace("0 <= ny", "0 < ny");
    place.write("class/kim.py", format!("import sys\nsys.stdin = open('input.txt')\n{wrong}"));
    let line = format!("stress class --judge boj2178 {FLAGS} --json");
    let report = json(&place.run(&line));
    assert_eq!(report["mended"], true, "{report}");
    assert_eq!([0, 1].map(|edit| report["edits"][edit]["lines"][0].as_u64()), [Some(2), Some(13)]);
    assert!(place.read("found/results.csv").contains("line 13: if 0 <= nx < n and 0 <= ny"));

    assert_eq!(json(&place.run(&format!("{line} --no-edits")))["edits"], json!([]));
    assert!(!place.read("found/results.csv").contains("0 <= ny"));
    assert!(!place.path("found/kim.py/fix.patch").exists());
}

#[test]
#[ignore = "needs a C compiler"]
fn a_program_with_scanf_s_is_tested_and_warned() {
    let place = Place::new();
    let text = right_program("cses1193/right/backwards.c").replace("scanf(", "scanf_s(");
    place.write("sol.c", text.replace("g + i * W + 1)", "g + i * W + 1, W - 1)"));
    let run = place.run(&format!("stress sol.c --judge cses1193 {FLAGS} --time 0"));
    assert_says(&run, 0, &["Line 10 calls `scanf_s`"]);
}

fn edits_for(judge: &str, file: &str, text: &str) -> serde_json::Value {
    let place = Place::new();
    place.write(file, text);
    let report = json(&place.run(&format!("stress {file} --judge {judge} {FLAGS} --json")));
    assert_eq!(report["mended"], true, "{report}");
    report["edits"].clone()
}

#[test]
#[ignore = "needs Node"]
fn a_function_is_mended_after_other_edits_have_crashed() {
    let text = "function solution(maps) {
        const queue = [[0, 0, 1]];
        maps[0][0] = 0;
        while (queue.length > 0) {
            const [y, x, count] = queue.pop();
            if (y === maps.length - 1 && x === maps[0].length - 1) return count;
            for (const [ny, nx] of [[y, x + 1], [y + 1, x], [y, x - 1], [y - 1, x]]) {
                if (ny < 0 || ny >= maps.length || !maps[ny][nx]) continue;
                maps[ny][nx] = 0;
                queue.push([ny, nx, count + 1]);
            }
        }
        return -1;
    }";
    let edits = edits_for("pg1844", "sol.js", text);
    assert!(edits[0]["after"].as_str().unwrap().ends_with("queue.shift();"), "{edits}");
}

#[test]
#[ignore = "needs a C++ compiler with the sanitizers"]
fn a_fault_that_only_the_sanitizers_see_is_mended() {
    let text = "class Solution { public:
        int orangesRotting(vector<vector<int>>& g) {
            static bool seen[10][10];
            memset(seen, 0, sizeof seen);
            int n = g.size(), m = g[0].size(), last = 0, d[] = {0, 1, 0, -1, 0};
            queue<array<int, 3>> q;
            for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) if (g[i][j] == 2) q.push({i, j, 0});
            for (; !q.empty(); q.pop()) for (int k = 0; k < 4; k++) {
                int x = q.front()[0] + d[k], y = q.front()[1] + d[k + 1];
                if (seen[x][y] || x < 0 || y < 0 || x >= n || y >= m || g[x][y] != 1) continue;
                seen[x][y] = g[x][y] = 2;
                q.push({x, y, last = q.front()[2] + 1});
            }
            for (auto& row : g) for (int cell : row) if (cell == 1) return -1;
            return last;
        }
    };";
    assert_eq!(edits_for("lc994", "sol.cpp", text)[0]["lines"], json!([10]));
}
