//! A solution runs from a copy, sees no other work, and shows no path.

use std::fs;

use crate::solution::{Solution, assert_mentions, crash, output};

fn with_files(name: &str, text: &str, others: &[(&str, &str)]) -> Solution {
    let solution = Solution::new(name, text);
    for (name, text) in others {
        let path = solution.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    solution
}

#[test]
#[ignore = "needs Python"]
fn no_file_hides_a_standard_module() {
    let text = "import queue\nprint(queue.Queue().qsize())";
    let beside = with_files("kim.py", text, &[("queue.py", "input()")]);
    assert_eq!(output(&beside.build("fire3"), ""), "0\n");
    assert_eq!(output(&Solution::new("queue.py", text).build("fire3"), ""), "0\n");
}

#[test]
#[ignore = "needs Python, gcc, Java and rustc"]
fn helpers_are_found_beside_a_solution() {
    let python = [("seven.py", "from parts.number import N"), ("parts/number.py", "N = 7")];
    let java = "class Main { public static void main(String[] a) { System.out.print(Seven.N); } }";
    for (name, text, others) in [
        ("sol.py", "import sys, seven as s\nprint(s.N, end='')", &python[..]),
        (
            "sol.c",
            "#include <stdio.h>\n#include \"seven.h\"\nint main() { printf(\"%d\", N); }",
            &[("seven.h", "#define N 7")],
        ),
        ("Main.java", java, &[("Seven.java", "\u{feff}class Seven { static int N = 7; }")]),
        (
            "sol.rs",
            "mod seven; fn main() { print!(\"{}\", seven::N) }",
            &[("seven.rs", "pub const N: u8 = 7;")],
        ),
    ] {
        let solution = with_files(name, text, others);
        assert_eq!(output(&solution.build("fire3"), ""), "7", "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn what_it_writes_beside_itself_stays_in_its_copy() {
    let text = "import os\nopen(os.path.join(os.path.dirname(__file__), 'lee.py'), 'w').write('0')";
    let solution = with_files("kim.py", text, &[("lee.py", "mine")]);
    assert_eq!(output(&solution.build("fire3"), ""), "");
    assert_eq!(fs::read_to_string(solution.folder.path().join("lee.py")).unwrap(), "mine");
}

#[test]
#[ignore = "needs Python, and a kernel with Landlock"]
#[cfg(target_os = "linux")]
fn it_can_neither_read_nor_change_the_work_of_others() {
    use std::sync::atomic::AtomicBool;

    use gridescape_harness::program::Solution as _;

    let text = "import os
for path in open('/dev/stdin').read().splitlines():
    for action in (open, lambda path: open(path, 'w'), os.remove):
        try: action(path); print('allowed')
        except PermissionError: print('refused')";
    let solution = with_files("kim.py", text, &[("lee.py", "mine")]);
    let other_build = gridescape_runner::private_folder().unwrap();
    let others = [solution.folder.path().join("lee.py"), other_build.path().join("park.py")];
    fs::write(&others[1], "mine").unwrap();
    let input = format!("{}\n{}\n", others[0].display(), others[1].display());

    let program = solution.build("fire3");
    assert_eq!(output(&program, &input), "refused\n".repeat(6));
    let quick = program.run_quickly(input.as_bytes(), crate::ROOMY, &AtomicBool::new(false));
    assert_eq!(quick.unwrap().stdout, "refused\n".repeat(6).as_bytes());
    for path in others {
        assert_eq!(fs::read_to_string(path).unwrap(), "mine");
    }
}

#[test]
#[ignore = "needs Python"]
fn it_gets_none_of_the_users_variables() {
    assert!(std::env::var_os("CARGO").is_some());
    let solution = Solution::new("sol.py", "import os; print('CARGO' in os.environ)");
    assert_eq!(output(&solution.build("fire3"), ""), "False\n");
}

#[test]
#[cfg(unix)]
fn other_users_cannot_enter_a_temporary_folder() {
    use std::os::unix::fs::PermissionsExt;
    let folder = gridescape_runner::private_folder().unwrap();
    assert_eq!(fs::metadata(&folder).unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
#[ignore = "needs Python, Node, gcc, Java and rustc"]
fn messages_name_the_file_and_no_folder() {
    let assert_is_private = |message: &str, name: &str| {
        assert_mentions(message, &[name]);
        let home = std::env::home_dir().unwrap().display().to_string();
        for folder in ["gridescape", "내 풀이", &format!("{home}/")] {
            assert!(!message.contains(folder), "{message}");
        }
    };
    for name in ["kim.py", "kim.js", "kim.c", "kim.java", "kim.rs"] {
        assert_is_private(&Solution::new(name, "class ) {").refusal("fire3", ""), name);
    }
    for (name, text) in [
        ("kim.py", "import queue\nqueue.Queue().get(False)"),
        ("kim.js", "null.x"),
        ("kim.mjs", "import 'fs'; null.x"),
        ("kim.c", "#include <assert.h>\nint main() { assert(0); }"),
    ] {
        let solution = Solution::new(name, text);
        assert_is_private(&crash(&solution.build("fire3"), ""), name);
    }
}
