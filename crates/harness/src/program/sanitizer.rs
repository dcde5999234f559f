//! Asks the address and undefined-behaviour sanitizers where a C or C++ program goes wrong.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tempfile::TempDir;

use super::{COMPILER_LIMITS, Program};
use crate::Result;
use crate::run::{self, Ending, Limits, MEGABYTE};

const FLAGS: [&str; 5] = [
    "-O0",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// Contest programs free nothing. A failed assertion of the library gets a stack trace too.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:handle_abort=1";
const MEMORY: u64 = 1024 * MEGABYTE;

/// The first thing that a sanitizer objects to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Its own words, such as `index -1 out of bounds for type 'char [108]'`.
    pub message: String,
    /// The line of the source file, from 1.
    pub line: usize,
    /// The text of that line.
    pub code: String,
}

/// A program built with the sanitizers.
pub struct Sanitized<'a> {
    executable: PathBuf,
    source: &'a Path,
    folder: &'a Path,
}

impl Program {
    /// `None` for other languages, and if the compiler has no sanitizers.
    pub fn sanitized(&self, cancel: &AtomicBool) -> Result<Option<Sanitized<'_>>> {
        let Some(recipe) = &self.recipe else { return Ok(None) };
        let folder = self.folder.path();
        let executable = folder.join("sanitized");
        let mut command = recipe.command(&executable);
        command.args(FLAGS).env("TMPDIR", folder);
        let built = run::run(command, b"", COMPILER_LIMITS, cancel)?.ending == Ending::Exited(0);
        Ok(built.then_some(Sanitized { executable, source: &recipe.source, folder }))
    }
}

impl Sanitized<'_> {
    pub(crate) fn examine(&self, input: &[u8], time: Duration) -> Result<Option<Finding>> {
        let scratch = TempDir::new_in(self.folder)?;
        let mut command = Command::new(&self.executable);
        command.current_dir(&scratch).env("ONLINE_JUDGE", "1");
        command.env("ASAN_OPTIONS", ADDRESS_OPTIONS).env("UBSAN_OPTIONS", "print_stacktrace=1");
        let run =
            run::run(command, input, Limits { time, memory: MEMORY }, &AtomicBool::new(false))?;
        let report = String::from_utf8_lossy(&run.stderr);
        let name = self.source.file_name().unwrap_or_default().to_string_lossy();
        let Some((message, line)) = read_report(&report, &name) else { return Ok(None) };
        let source = fs::read(self.source).unwrap_or_default();
        let code = String::from_utf8_lossy(&source).lines().nth(line - 1).map(|l| l.trim().into());
        Ok(Some(Finding { message, line, code: code.unwrap_or_default() }))
    }
}

/// The complaint, and the first line of the file `name` that is mentioned with it.
fn read_report(report: &str, name: &str) -> Option<(String, usize)> {
    let complaint = |line: &str| {
        let after = |marker| line.split_once(marker).map(|(_, rest)| rest);
        let address = || after("ERROR: AddressSanitizer: ")?.split(" on ").next();
        let assertion = || line.find("Assertion ").map(|from| &line[from..]);
        after(": runtime error: ").or_else(address).or_else(assertion).map(str::to_owned)
    };
    let mut lines = report.lines().skip_while(|line| complaint(line).is_none()).peekable();
    let message = complaint(lines.peek()?)?;
    let line = lines.find_map(|line| {
        let (_, place) = line.split_once(&format!("/{name}:"))?;
        place.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|&line| line > 0)
    })?;
    Some((message, line))
}

#[cfg(test)]
mod tests {
    use super::read_report;

    #[test]
    fn reads_the_complaint_and_the_users_line() {
        let undefined = "debug 3\n/a/sol.c:12:9: runtime error: index -1 out of bounds\n";
        assert_eq!(read_report(undefined, "sol.c"), Some(("index -1 out of bounds".into(), 12)));
        let address = "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60\n\
                       #0 0x55 in f /usr/include/vector:9\n#1 0x56 in main /a/sol.c:30\n";
        assert_eq!(read_report(address, "sol.c"), Some(("heap-buffer-overflow".into(), 30)));
        assert_eq!(read_report("/a/sol.c:3: my own note\n", "sol.c"), None);
    }
}
