//! Quick runs of Python against plain ones. `PYTHON` names another interpreter to try.

use std::sync::atomic::AtomicBool;

use gridescape_harness::program::{Ending, Limits, MEGABYTE, PyPy, Run, Solution as _};

use crate::served::{Served, ending_and_output};
use crate::solution::{Solution, printed};
use crate::{BRIEF, ROOMY};

const INPUT: &[u8] = b"2 3\r\nabc\ndef\n";

/// Each prints something that a shared process could get wrong.
const IDIOMS: &[&str] = &[
    "print(input(), input())",
    "print(repr(open(0).read()))",
    #[cfg(unix)]
    "print(open('/dev/stdin').read())",
    "import sys; print(repr(sys.stdin.read()), sys.stdin.name, sys.stdin.seekable())",
    "import sys; print(sys.stdin.buffer.readline(), sys.stdin.buffer.read())",
    "import os; os.write(1, os.read(0, os.fstat(0).st_size))",
    "import fileinput; print(list(fileinput.input()))",
    "import sys; print(__name__, __file__, __doc__, sys.argv, sys.path, sorted(globals()))",
    "import os; print(os.environ['ONLINE_JUDGE'], os.listdir('.')); open('log', 'w').write('x')",
    "import os; print(os.listdir('.')); os.mkdir('logs')",
    "import math; print(hasattr(math, 'seen')); math.seen = True",
    "import __main__; x = 1; print(__main__.x)",
    "print('불')",
    "print(1); exit()",
    "print(1); quit(3)",
    "import sys; print(1); sys.exit('no way')",
    "import sys; print(1); sys.exit(-1)",
    "import os; print('lost'); os.write(1, b'kept'); os._exit(0)",
    "import sys; print(sys.getrecursionlimit()); sys.setrecursionlimit(5000)",
    "import sys; input = sys.stdin.readline; print(input()); sys.stdin = None",
    "import builtins; print(hasattr(builtins, 'seen')); builtins.seen = builtins.print = 1",
    "def f(): return [][0]\nprint(1); f()",
    "import atexit; atexit.register(print, 'last'); print('first')",
    "out = open(1, 'w'); out.write('never flushed')",
    "import sys; sys.stdout = open(1, 'w'); print(1)",
    "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print(1)",
    "import sys; print(1); sys.stdout.close()",
    "class A:\n def __del__(self): print(word)\nword = 'freed'; a = A()",
    "from collections import deque\nimport heapq, random, typing\nprint(deque([1]))",
    "import sys, threading, time
sys.setrecursionlimit(10**6); threading.stack_size(1 << 27)
def depth(n): return n and 1 + depth(n - 1)
def main(): time.sleep(0.05); print(depth(50000))
threading.Thread(target=main).start()",
    #[cfg(unix)]
    "import resource as r; print(r.getrlimit(r.RLIMIT_STACK), r.getrlimit(r.RLIMIT_CORE))",
];

fn python(source: &str) -> Served {
    Served::new("sol.py", source, "PYTHON")
}

#[test]
#[ignore = "needs python3"]
fn a_quick_run_does_what_a_plain_run_does() {
    let seen =
        |run: &Run| (ending_and_output(run), String::from_utf8_lossy(&run.stderr).into_owned());
    for source in IDIOMS {
        let solution = python(source);
        let plain = solution.program.run(INPUT, ROOMY).unwrap();
        assert!(plain.is_plain && !plain.stdout.is_empty(), "{source}\n{:?}", seen(&plain));
        for _ in 0..2 {
            let quick = solution.run_quickly(INPUT, ROOMY);
            assert!(!quick.is_plain, "{source}");
            assert_eq!(seen(&quick), seen(&plain), "{source}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn a_function_has_quick_runs_too() {
    let seen =
        |run: &Run| (ending_and_output(run), String::from_utf8_lossy(&run.stderr).into_owned());
    for body in [
        "print('noise'); return len(grid)",
        "return max([])",
        "calls.append(1); return len(calls)",
        "math.calls = getattr(math, 'calls', 0) + 1; return math.calls",
        "return 'no number'",
        "sys.exit(3)",
    ] {
        let source =
            format!("calls = []\nclass Solution:\n def orangesRotting(self, grid): {body}");
        let solution = Served::of_problem("lc994", "sol.py", &source, "PYTHON");
        let input = b"[[0]]\n[[1],[2]]\n";
        let plain = solution.program.run(input, ROOMY).unwrap();
        for _ in 0..3 {
            let quick = solution.run_quickly(input, ROOMY);
            assert!(!quick.is_plain, "{body}");
            assert_eq!(seen(&quick), seen(&plain), "{body}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn limits_and_cancelling_hold_and_the_next_run_works() {
    let solution = python("import time\nexec(open(0).read())");
    let small = Limits { memory: 64 * MEGABYTE, ..ROOMY };
    for (input, limits, ending) in [
        ("while True: pass", BRIEF, Ending::TimeLimit),
        ("time.sleep(600)", BRIEF, Ending::TimeLimit),
        ("x = [0] * 10**7; time.sleep(600)", small, Ending::MemoryLimit),
        ("while True: print('y' * 99)", ROOMY, Ending::OutputLimit),
    ] {
        assert_eq!(solution.run_quickly(input.as_bytes(), limits).ending, ending, "{input}");
        let next = solution.run_quickly(b"print(1)", ROOMY);
        assert_eq!((next.is_plain, printed(&next)), (false, "1\n".into()), "after {input}");
    }
    let cancelled = solution.program.run_quickly(b"time.sleep(600)", ROOMY, &AtomicBool::new(true));
    assert_eq!(cancelled.unwrap().ending, Ending::Cancelled);
}

#[test]
#[ignore = "needs python3"]
fn a_shorter_time_limit_holds_without_a_new_server() {
    let solution = python("import os, time\nprint(os.getpid(), flush=True)\nexec(open(0).read())");
    let first = solution.run_quickly(b"", ROOMY);
    let second = solution.run_quickly(b"time.sleep(5)", BRIEF);
    assert_eq!((second.ending, second.stdout), (Ending::TimeLimit, first.stdout));
}

#[test]
#[ignore = "needs python3"]
fn each_worker_gets_its_own_answers_from_few_servers() {
    let solution = python("import os; print(input(), os.getpid())");
    let servers = std::sync::Mutex::new(std::collections::HashSet::new());
    let work = |worker: u32| {
        for number in 100 * worker..100 * worker + 4 {
            let run = solution.run_quickly(format!("{number}\n").as_bytes(), ROOMY);
            let output = String::from_utf8(run.stdout).unwrap();
            let (echo, server) = output.split_once(' ').unwrap();
            assert_eq!((run.is_plain, echo), (false, &*number.to_string()));
            servers.lock().unwrap().insert(server.to_owned());
        }
    };
    std::thread::scope(|scope| {
        for worker in 0..3 {
            scope.spawn(move || work(worker));
        }
    });
    assert!(servers.lock().unwrap().len() <= 4);
}

#[test]
#[ignore = "needs python3"]
fn quick_runs_vary_the_order_of_a_set() {
    let solution = python("print({'R', 'C', 'K', 'T', 'H', 'W'})");
    let orders: std::collections::HashSet<Vec<u8>> =
        (0..64).map(|_| solution.run_quickly(b"", ROOMY).stdout).collect();
    assert!(orders.len() >= 4, "{}", orders.len());
}

#[test]
#[ignore = "needs python3"]
fn a_plain_run_takes_over_when_a_server_dies_or_would_not_be_clean() {
    for source in
        ["import os; print(input(), flush=True); os.abort()", "import subprocess; print(input())"]
    {
        let solution = python(source);
        for _ in 0..5 {
            let run = solution.run_quickly(b"1\n", ROOMY);
            assert_eq!((run.is_plain, printed(&run)), (true, "1\n".into()), "{source}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
#[cfg(target_os = "linux")]
fn nothing_is_left_behind() {
    let solution = python("import os; print(os.getpid()); print(os.getcwd())");
    let output = printed(&solution.run_quickly(b"", ROOMY));
    // An absolute path replaces "/proc".
    let paths: Vec<_> =
        output.lines().map(|line| std::path::Path::new("/proc").join(line)).collect();
    let exist = || paths.iter().map(|path| path.exists()).collect::<Vec<_>>();
    assert_eq!(exist(), [true; 2]);
    drop(solution);
    assert_eq!(exist(), [false; 2]);
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn pypy_is_offered_where_a_site_has_it() {
    let source = Solution::new("sol.py", "import sys; print(sys.implementation.name)");
    assert!(matches!(source.build("lc994").pypy().unwrap(), PyPy::NotOffered));
    let PyPy::Ready { program, limits } = source.build("fire3").pypy().unwrap() else { panic!() };
    assert_eq!(limits.memory / MEGABYTE, 2 * 256 + 128);
    let run = program.run_quickly(b"", limits, &AtomicBool::new(false)).unwrap();
    assert_eq!((run.is_plain, printed(&run)), (false, "pypy\n".into()));
    assert!(matches!(program.pypy().unwrap(), PyPy::NotOffered));
}
