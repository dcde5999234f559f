//! Words for what stops a test. None of them blames the solution's logic.

use std::fs;

use anyhow::anyhow;
use gridescape_core::Grid;
use gridescape_harness::program;
use gridescape_harness::trial::{self, ReferenceFault};
use gridescape_io::Named;
use gridescape_io::text::printable;
use gridescape_render::{excerpt, fits};
use gridescape_runner::{os, private_folder};
use gridescape_words::say;

use crate::terminal::shown;
use crate::words;

/// The most lines of a compiler's messages that are shown. The first ones matter.
const COMPILER_LINES: usize = 40;
/// The most lines of a reference program's standard error that are shown. The last ones matter.
const STDERR_LINES: usize = 8;

/// After Ctrl-C this ends the process, and drops nothing.
pub(crate) fn for_the_user(error: anyhow::Error, named: &Named) -> anyhow::Error {
    let error = match error.downcast::<program::Error>() {
        Ok(error) => trial::Error::Runner(error),
        Err(other) => match other.downcast::<trial::Error>() {
            Ok(error) => error,
            Err(other) => return other,
        },
    };
    let mut parts = vec![printable_lines(&error.say(words()))];
    match &error {
        trial::Error::Runner(program::Error::Interrupted(signal)) => os::die_of(*signal),
        trial::Error::Runner(_) => {}
        trial::Error::Reference { fault, cases } => {
            parts.push(input_of(named, cases));
            parts.extend(output_of(fault));
            parts.push(say!(words(), "stopped-by-reference"));
        }
        trial::Error::SolversDisagree { case, .. } => {
            parts.push(input_of(named, std::slice::from_ref(case)));
            parts.push(say!(words(), "stopped-by-our-bug"));
        }
    }
    anyhow!(parts.join("\n"))
}

/// For a reference program that cannot be built.
pub(super) fn of_the_reference(error: program::Error) -> anyhow::Error {
    if !error.is_about_the_solution() {
        return error.into();
    }
    anyhow!(printable_lines(&ReferenceFault::CannotRun(error).say(words())))
}

/// The message, cut short and safe to print: a compiler quotes the source.
pub(super) fn printable_lines(message: &str) -> String {
    let mut lines: Vec<String> = message.lines().map(printable).collect();
    if lines.len() > COMPILER_LINES {
        let more = lines.drain(COMPILER_LINES..).count();
        lines.push(say!(words(), "stopped-more-lines", lines = more));
    }
    lines.join("\n")
}

fn input_of(named: &Named, cases: &[Grid]) -> String {
    let shown_or_saved = || -> std::io::Result<String> {
        let mut input = Vec::new();
        named.problem.write_input(&mut input, cases)?;
        if fits(named.problem, &input) {
            let lines = excerpt(words(), &input, usize::MAX, usize::MAX);
            return Ok(format!("{}\n{lines}", say!(words(), "stopped-input")));
        }
        let path = private_folder()?.keep().join("input.txt");
        fs::write(&path, input)?;
        Ok(say!(words(), "stopped-input-in-file", path = shown(&path)))
    };
    shown_or_saved()
        .unwrap_or_else(|error| say!(words(), "stopped-input-not-saved", cause = error.to_string()))
}

fn output_of(fault: &ReferenceFault) -> Option<String> {
    let (title, text) = match fault {
        ReferenceFault::BreaksRules { output } => (say!(words(), "stopped-output"), output.clone()),
        ReferenceFault::Fails(run) => {
            let stderr = String::from_utf8_lossy(&run.stderr);
            let lines: Vec<&str> = stderr.trim_end().lines().collect();
            let end = lines[lines.len().saturating_sub(STDERR_LINES)..].join("\n");
            (say!(words(), "stopped-stderr"), end.into_bytes())
        }
        _ => return None,
    };
    (!text.is_empty()).then(|| format!("{title}\n{}", excerpt(words(), &text, STDERR_LINES, 100)))
}
