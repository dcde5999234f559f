//! Programs that read standard input, in each language.

use std::fs;
use std::sync::atomic::AtomicBool;

use gridescape_harness::program::{Ending, Limits, MEGABYTE, Solution as _};
use gridescape_runner::program::{Program, Toolchain};

use crate::ROOMY;
use crate::solution::{Solution, assert_mentions, crash, output, problem, run};

/// The program recurses as deep as its input says, prints that depth, and crashes on 0.
fn recurses_and_crashes(name: &str, text: &str, crash_report: &[&str]) {
    let solution = Solution::new(name, text);
    let program = solution.build("fire3");
    assert!(!program.is_function());
    assert_eq!(output(&program, "50000\n"), "50000\n");
    let report = crash(&program, "0\n");
    assert_mentions(&report, crash_report);
    assert!(report.lines().count() <= 10 && !report.contains("gridescape"), "{report}");
    assert_eq!(fs::read_dir(&solution.folder).unwrap().count(), 1);
}

#[test]
#[ignore = "needs Node"]
fn javascript_recurses_and_shows_its_error_with_the_line() {
    let text = "const n = Number(require('fs').readFileSync('/dev/stdin'));
        const depth = (n) => n && 1 + depth(n - 1);
        if (!n) [[0]].forEach((row) => row[1].length);
        console.log(depth(n));";
    recurses_and_crashes("불.js", text, &["불.js:3", "TypeError: Cannot read"]);
}

#[test]
#[ignore = "needs Go"]
fn go_takes_any_package_and_file_name() {
    let text = "// package main\npackage boj4179\nimport \"fmt\"
        func depth(n int) int { if n == 0 { return 0 }; return 1 + depth(n-1) }
        func main() { var n int; fmt.Scan(&n)
            fmt.Println(depth(n) + make([]int, n)[0]) }";
    recurses_and_crashes("_fire_test.go", text, &["index out of range", "_fire_test.go:6"]);
}

#[test]
#[ignore = "needs Kotlin"]
fn kotlin_takes_any_package_and_file_name() {
    let text = "package `baek joon`.gold
        fun depth(n: Int): Int = if (n == 0) 0 else 1 + depth(n - 1)
        fun main() = with(System.`in`.bufferedReader()) {
            val n = readLine().toInt()
            println(depth(n) + List(n) { 0 }[0])
        }";
    recurses_and_crashes("4179 불!.kt", text, &["IndexOutOfBounds", "(4179 불!.kt:5)"]);
}

#[test]
#[ignore = "needs Java"]
fn java_names_the_users_file_in_a_crash() {
    let text = "package a.b; import java.util.*; public class Fire {
        static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
        public static void main(String args[]) throws Exception {
            int n = new Scanner(System.in).nextInt();
            System.out.println(depth(n) + Collections.nCopies(n, 0).get(0)); } }";
    recurses_and_crashes("sol.java", text, &["IndexOutOfBounds", "(sol.java:5)"]);
}

#[test]
#[ignore = "needs Python"]
fn python_shows_its_error_with_the_line() {
    let text = "import sys\nsys.setrecursionlimit(10**6)\nn = int(input())\n\
                depth = lambda n: n and 1 + depth(n - 1)\nprint(depth(n) + 0 // n)";
    recurses_and_crashes("sol.PY", text, &["sol.PY\", line 5", "ZeroDivisionError"]);
}

#[test]
#[ignore = "needs rustc"]
fn rust_shows_its_panic() {
    let text = "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();
        let n: usize = line.parse().unwrap(); println!(\"{}\", vec![n; n][0]); }";
    recurses_and_crashes("sol.rs", text, &["sol.rs:2", "index out of bounds"]);
}

#[test]
#[ignore = "needs Node"]
fn javascript_finds_its_input_in_all_the_usual_ways() {
    for text in [
        "console.log(require('fs').readFileSync('dev/stdin', 'utf8').trim())",
        "console.log(`${require('node:fs').readFileSync('./dev/stdin')}`.trim())",
        "console.log(require('fs').readFileSync(0, { encoding: 'utf8' }).trim())",
        "const read = () => require('fs').readFileSync('/dev/stdin').toString().split(' ');
         console.log(read()[0], read()[1].trim())",
        "const file = process.platform === 'linux' ? '/dev/stdin' : __dirname + '/input.txt';
         console.log(require('fs').readFileSync(file).toString().trim())",
        "require('readline').createInterface({ input: process.stdin }).on('line', console.log)",
        "require('fs').createReadStream('/dev/stdin', 'utf8').pipe(process.stdout)",
        "import { readFileSync } from 'fs'\nconsole.log(readFileSync('dev/stdin', 'utf8').trim())",
        "\u{feff}#!/usr/bin/env node\r\nif (require.main === module) process.stdin.pipe(process.stdout)",
    ] {
        let solution = Solution::new("sol.js", text);
        fs::write(solution.folder.path().join("package.json"), r#"{"type":"module"}"#).unwrap();
        let program = solution.build("fire3");
        assert_eq!(output(&program, "2 3\n"), "2 3\n", "{text}");
        assert!(!program.ignores_input(b"2 3\n", ROOMY).unwrap(), "{text}");
    }
}

#[test]
#[ignore = "needs Node"]
fn javascript_without_end_runs_out_of_stack_or_memory() {
    let recursion = Solution::new("sol.js", "\nconst f = (n) => f(n + 1) + 1; f(0)");
    assert_mentions(&crash(&recursion.build("fire3"), ""), &["RangeError", "sol.js:2"]);
    let hoarder = Solution::new("sol.js", "for (let a; ; ) a = [a, new Array(999).fill(0)]");
    let limits = Limits { memory: 32 * MEGABYTE, ..ROOMY };
    assert_eq!(hoarder.build("fire3").run(b"", limits).unwrap().ending, Ending::MemoryLimit);
}

#[test]
#[ignore = "needs Node"]
fn node_as_a_command_gets_the_same_stack() {
    let solution =
        Solution::new("sol.js", "const f = (n) => n && 1 + f(n - 1); console.log(f(50000))");
    let program = Program::command("node".into(), vec![solution.path.clone().into()]).unwrap();
    assert_eq!(output(&program, ""), "50000\n");
}

#[test]
#[ignore = "needs g++"]
fn each_extension_chooses_between_c_and_cpp() {
    let text = "int printf(const char *, ...);\n#ifdef __cplusplus\nint main() { return 7; }\n\
                #else\nint main() { return (char)200 < 0 ? 3 : 4; }\n#endif";
    for (extension, status) in [("c", 3), ("C", 7), ("cc", 7), ("cxx", 7), ("c++", 7), ("CPP", 7)] {
        let solution = Solution::new(&format!("a \"b\".{extension}").replace('"', "'"), text);
        assert_eq!(run(&solution.build("fire3"), "").ending, Ending::Exited(status), "{extension}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_newer_standard_is_tried() {
    let text = "#include <bits/stdc++.h>\nusing namespace std;\n\
                int main() { set<int> s{3}; if (s.contains(3)) cout << *ranges::begin(s); }";
    assert_eq!(output(&Solution::new("sol.cpp", text).build("fire3"), ""), "3");
}

#[test]
#[ignore = "needs g++"]
fn a_header_beside_the_source_is_found() {
    let solution =
        Solution::new("sol.cpp", "\u{feff}#include \"mine.h\"\r\nint main() { return SEVEN; }");
    fs::write(solution.folder.path().join("mine.h"), "#define SEVEN 7\n").unwrap();
    assert_eq!(run(&solution.build("fire3"), "").ending, Ending::Exited(7));
}

#[test]
#[ignore = "needs clang with libc++"]
fn a_library_without_the_header_of_everything_gets_one() {
    let toolchain =
        Toolchain { compiler: Some("clang++".into()), flags: vec!["-stdlib=libc++".into()] };
    let text = "#include <bits/stdc++.h>\nint main() { std::regex r; std::cout << _LIBCPP_VERSION / 100000000; }";
    let solution = Solution::new("sol.cpp", text);
    let program = Program::build(&solution.path, &toolchain, problem("fire3")).unwrap();
    assert_eq!(output(&program, ""), "0");

    let text = "class Solution { public: int minMoves(vector<string>& g) { return g.size(); } };";
    let solution = Solution::new("sol.cpp", text);
    let program = Program::build(&solution.path, &toolchain, problem("lc3552")).unwrap();
    assert_eq!(output(&program, "[\".\",\".\"]\n"), "2\n");
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn the_sanitizers_keep_the_lines_of_a_function() {
    let text = "class Solution { public:\nint orangesRotting(vector<vector<int>>& grid) {\n\
                if (grid[0][0]) { int* nothing = nullptr; return *nothing; }\n\
                return grid[0][1];\n} };";
    let program = Solution::new("sol.cpp", text).build("lc994");
    let sanitized = program.sanitized(&AtomicBool::new(false)).unwrap().unwrap();
    let examine = |input: &[u8]| sanitized.finding(&sanitized.run(input, ROOMY).unwrap());
    assert_eq!(examine(b"[[0,0]]\n"), None);
    assert_eq!(examine(b"[[1]]\n").unwrap().line, 3);
    let finding = examine(b"[[0]]\n").unwrap();
    assert_eq!((finding.line, &*finding.code), (4, "return grid[0][1];"));
}
