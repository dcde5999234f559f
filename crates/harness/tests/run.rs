//! The runner against programs that misbehave. They are shell scripts, so nothing is compiled.

#![cfg(unix)]

use std::path::Path;
use std::time::Duration;

use gridescape_harness::Error;
use gridescape_harness::program::{Program, Toolchain};
use gridescape_harness::run::{Ending, Limits, MEGABYTE, Run};

const ROOMY: Limits = Limits { time: Duration::from_secs(60), memory: 256 * MEGABYTE };
const BRIEF: Limits = Limits { time: Duration::from_millis(300), ..ROOMY };

fn shell(script: &str, input: &[u8], limits: Limits) -> Run {
    let program = Program::command("sh".into(), vec!["-c".into(), script.into()]).unwrap();
    program.run(input, limits).unwrap()
}

/// Checks that the script printed `count` process ids, and that none exists, even as a zombie.
#[cfg(target_os = "linux")]
fn assert_all_gone(run: &Run, count: usize) {
    let printed = String::from_utf8_lossy(&run.stdout);
    assert_eq!(printed.lines().count(), count, "{run:?}");
    for pid in printed.lines() {
        assert!(!Path::new("/proc").join(pid).exists(), "process {pid} is left");
    }
}

#[test]
fn looping_and_sleeping_both_run_out_of_time() {
    for script in ["while :; do :; done", "sleep 600", "exec >&- 2>&-; sleep 600", "kill -STOP $$"]
    {
        assert_eq!(shell(script, b"", BRIEF).ending, Ending::TimeLimit, "{script}");
    }
}

#[test]
fn endless_output_on_either_stream_is_cut_off() {
    let run = shell("yes", b"", ROOMY);
    assert_eq!(run.ending, Ending::OutputLimit);
    assert!(run.stdout.starts_with(b"y\ny\n") && run.stdout.len() < 1 << 20);
    let run = shell("yes >&2", b"", ROOMY);
    assert_eq!(run.ending, Ending::OutputLimit);
    assert!(run.stderr.len() < 1 << 16);
}

#[test]
fn large_input_may_be_echoed_or_left_unread() {
    let input = vec![b'x'; 4 << 20];
    assert!(shell("cat", &input, ROOMY).stdout == input);
    assert_eq!(shell("true", &input, ROOMY).ending, Ending::Exited(0));
}

#[test]
fn a_crash_keeps_its_signal_or_status_and_its_last_words() {
    let run = shell("yes | head -c 999999 >&2; echo last words >&2; exit 3", b"", ROOMY);
    assert_eq!(run.ending, Ending::Exited(3));
    assert!(run.stderr.ends_with(b"last words\n"));
    let ending = shell("kill -SEGV $$", b"", ROOMY).ending;
    assert!(ending.to_string().starts_with("was killed by SIGSEGV"), "{ending}");
}

#[test]
fn runaway_memory_is_stopped_in_a_child_too() {
    let limits = Limits { memory: 40 * MEGABYTE, ..ROOMY };
    let run = shell("(x=x; while :; do x=$x$x; done); true", b"", limits);
    assert_eq!(run.ending, Ending::MemoryLimit);
}

#[test]
fn bytes_that_are_not_text_are_kept() {
    assert_eq!(shell(r"printf '\377\000\033'", b"", ROOMY).stdout, [0xff, 0, 0x1b]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_large() {
    assert_eq!(shell("ulimit -s", b"", ROOMY).stdout, format!("{}\n", 224 << 10).as_bytes());
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_outlives_a_run() {
    const LITTER: &str = "sleep 600 & echo $!
        (sleep 600 & echo $!)
        echo $(setsid sh -c 'setsid sleep 600 >&- & echo $!; echo $$; exec sleep 600 >&-' &) | tr ' ' '\n'";
    let run = shell(LITTER, b"", ROOMY);
    assert_eq!(run.ending, Ending::Exited(0));
    assert_all_gone(&run, 4);
    let run = shell(&format!("{LITTER}; exec yes >&2"), b"", ROOMY);
    assert_eq!(run.ending, Ending::OutputLimit);
    assert_all_gone(&run, 4);
}

#[test]
fn an_executable_starts_in_an_empty_folder_every_time() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let (text, script) = (folder.path().join("text"), folder.path().join("script"));
    std::fs::write(&text, "#!/bin/sh\nls; echo note > debug.txt\n").unwrap();
    assert!(matches!(Program::build(&text, &Toolchain::default()), Err(Error::UnknownKind(_))));
    // A file that this process has open for writing could be busy in another test's child.
    std::process::Command::new("cp").args([&text, &script]).status().unwrap();
    std::fs::set_permissions(&script, PermissionsExt::from_mode(0o755)).unwrap();

    let program = Program::build(&script, &Toolchain::default()).unwrap();
    for _ in 0..2 {
        let run = program.run(b"", ROOMY).unwrap();
        assert_eq!((run.ending, run.stdout.len()), (Ending::Exited(0), 0));
    }
    assert!(!Path::new("debug.txt").exists() && !folder.path().join("debug.txt").exists());
}
