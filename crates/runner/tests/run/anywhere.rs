//! What holds on every system. The program under test is this test program, started again.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};
use std::{env, thread};

use gridescape_harness::program::{Ending, Limits, MEGABYTE, Run};
use gridescape_runner::run;

use crate::{BRIEF, ROOMY};

/// 1 in the program under test, 2 in a process that it starts.
const GENERATION: &str = "GRIDESCAPE_TEST_GENERATION";

fn generation() -> u32 {
    env::var(GENERATION).map_or(0, |number| number.parse().unwrap())
}

/// A command that runs only the current test, one generation down.
fn this_test() -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", "--nocapture", thread::current().name().unwrap()]);
    command.env(GENERATION, (generation() + 1).to_string());
    command
}

/// A command whose process runs `body`, after the test harness has printed its first lines.
fn program(body: impl FnOnce()) -> Command {
    if generation() > 0 {
        body();
        process::exit(0);
    }
    this_test()
}

/// Starts a process that runs `body`, and does not wait for it.
fn start_child(body: impl FnOnce()) {
    if generation() == 2 {
        body();
        process::exit(0);
    }
    drop(this_test().spawn().unwrap());
}

fn run(command: Command, input: &[u8], limits: Limits) -> Run {
    run::run(command, input, limits, &AtomicBool::new(false)).unwrap()
}

fn sleep_long() {
    thread::sleep(Duration::from_secs(600));
}

fn flood(mut stream: impl Write) {
    while stream.write_all(&[b'y'; 1 << 16]).is_ok() {}
}

#[test]
fn looping_runs_out_of_time() {
    let command = program(|| while black_box(true) {});
    assert_eq!(run(command, b"", BRIEF).ending, Ending::TimeLimit);
}

#[test]
fn sleeping_runs_out_of_time() {
    assert_eq!(run(program(sleep_long), b"", BRIEF).ending, Ending::TimeLimit);
}

#[test]
fn a_run_can_be_cancelled() {
    let run = run::run(program(sleep_long), b"", ROOMY, &AtomicBool::new(true)).unwrap();
    assert_eq!(run.ending, Ending::Cancelled);
}

#[test]
fn endless_output_is_cut_off() {
    let run = run(program(|| flood(io::stdout())), b"", ROOMY);
    assert_eq!(run.ending, Ending::OutputLimit);
    assert!(run.stdout.ends_with(b"yyyy") && run.stdout.len() < 1 << 20);
}

#[test]
fn endless_debugging_output_is_cut_off() {
    let run = run(program(|| flood(io::stderr())), b"", ROOMY);
    assert_eq!(run.ending, Ending::OutputLimit);
    assert!(run.stderr.len() < 1 << 16);
}

#[test]
fn large_input_and_output_keep_every_byte() {
    let command = program(|| drop(io::copy(&mut io::stdin(), &mut io::stdout())));
    let input = b"\xff\0\x1a\r\n\n".repeat(1 << 19);
    let limits = Limits { output: 4 * MEGABYTE, ..ROOMY };
    assert!(run(command, &input, limits).stdout.ends_with(&input));
}

#[test]
fn large_input_may_be_left_unread() {
    assert_eq!(run(program(|| ()), &vec![b'x'; 4 << 20], ROOMY).ending, Ending::Exited(0));
}

#[test]
fn a_failure_keeps_its_status_and_its_last_words() {
    let command = program(|| {
        eprintln!("{}last words", "y\n".repeat(500_000));
        process::exit(-1);
    });
    let run = run(command, b"", ROOMY);
    assert_eq!(run.ending, Ending::Exited(if cfg!(windows) { -1 } else { 255 }));
    assert!(run.stderr.ends_with(b"last words\n"));
}

#[test]
fn a_crash_is_said_in_plain_words() {
    let ending = run(program(|| process::abort()), b"", ROOMY).ending;
    assert!(matches!(ending, Ending::Signal(_)), "{ending:?}");
    assert!(
        ending.say(gridescape_words::Words::English).contains("a failed assertion"),
        "{ending:?}"
    );
}

#[test]
fn too_much_memory_is_stopped_in_a_child_too() {
    let command = program(|| {
        start_child(|| {
            let _held = black_box(vec![1_u8; 100 << 20]);
            sleep_long();
        });
        sleep_long();
    });
    let limits = Limits { memory: 80 * MEGABYTE, ..ROOMY };
    assert_eq!(run(command, b"", limits).ending, Ending::MemoryLimit);
}

#[test]
fn memory_that_is_never_touched_is_free() {
    let command = program(|| {
        let _held = black_box(Vec::<u8>::with_capacity(1 << 30));
        thread::sleep(Duration::from_millis(300));
    });
    assert_eq!(run(command, b"", ROOMY).ending, Ending::Exited(0));
}

#[test]
fn a_child_does_not_outlive_the_run() {
    // The child holds a lock, which the system releases only when the child has gone.
    let mut command = program(|| {
        start_child(|| {
            let file = File::create("lock").unwrap();
            file.lock().unwrap();
            File::create("ready").unwrap();
            sleep_long();
        });
        while !Path::new("ready").exists() {
            thread::sleep(Duration::from_millis(5));
        }
    });
    let folder = tempfile::tempdir().unwrap();
    command.current_dir(&folder);
    assert_eq!(run(command, b"", ROOMY).ending, Ending::Exited(0));

    let file = File::open(folder.path().join("lock")).unwrap();
    let started = Instant::now();
    while file.try_lock().is_err() {
        assert!(started.elapsed() < ROOMY.time, "the child is left");
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn paths_may_have_blanks_and_korean_letters() {
    let mut command = program(|| print!("{}", fs::read_to_string("입력 1.txt").unwrap()));
    let folder = tempfile::TempDir::with_prefix("불 탈출 ").unwrap();
    fs::write(folder.path().join("입력 1.txt"), "found\n").unwrap();
    command.current_dir(&folder);
    assert!(run(command, b"", ROOMY).stdout.ends_with(b"found\n"));
}
