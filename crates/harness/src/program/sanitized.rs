//! A C or C++ program that is built with the address and undefined-behaviour sanitizers.

use gridescape_source::Source;
use serde::Serialize;

use super::{Limits, Result, Run};

/// A program that stops at its first bad memory access or undefined behaviour.
pub trait Sanitized: Send + Sync {
    /// Runs it on `input`. The limit on memory does not apply.
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run>;

    /// The first fault in the user's source that `run` has met, if any.
    fn finding(&self, run: &Run) -> Option<SanitizerFinding>;
}

/// The first thing that a sanitizer objects to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SanitizerFinding {
    /// What kind of thing it is.
    pub fault: SanitizerFault,
    /// Its own words, such as `index -1 out of bounds for type 'char [108]'`.
    pub message: String,
    /// The line of the source file, from 1.
    pub line: usize,
    /// The text of that line.
    pub code: String,
}

/// What a program does that C and C++ forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SanitizerFault {
    OutsideArray,
    EmptyContainer,
    StackOverflow,
    NumberOverflow,
    DivisionByZero,
    FreedMemory,
    MissingReturn,
    Other,
}

/// Words of a complaint, and what they mean. The first that is there counts.
const SIGNS: [(&str, SanitizerFault); 11] = [
    ("stack-overflow", SanitizerFault::StackOverflow),
    ("buffer-overflow", SanitizerFault::OutsideArray),
    ("buffer-underflow", SanitizerFault::OutsideArray),
    ("out of bounds", SanitizerFault::OutsideArray),
    ("size()'", SanitizerFault::OutsideArray),
    ("empty()'", SanitizerFault::EmptyContainer),
    ("integer overflow", SanitizerFault::NumberOverflow),
    ("division by zero", SanitizerFault::DivisionByZero),
    ("use-after-", SanitizerFault::FreedMemory),
    ("double-free", SanitizerFault::FreedMemory),
    ("without returning a value", SanitizerFault::MissingReturn),
];

impl SanitizerFinding {
    /// What the sanitizers' `report` says of `source`.
    pub fn read(report: &str, source: &Source) -> Option<Self> {
        let (message, line) = read_report(report, &source.name)?;
        let sign = SIGNS.iter().find(|(words, _)| message.contains(words));
        let fault = sign.map_or(SanitizerFault::Other, |&(_, fault)| fault);
        let code = source.text.lines().nth(line - 1).unwrap_or_default().trim().to_owned();
        Some(Self { fault, message, line, code })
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
    let marker = format!("{name}:");
    let line = lines.find_map(|line| {
        // Apple's traces give the name without its folder.
        let is_whole_name = |from: usize| from == 0 || line[..from].ends_with(['/', '\\', ' ']);
        let (from, _) = line.match_indices(&marker).find(|&(from, _)| is_whole_name(from))?;
        let place = &line[from + marker.len()..];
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

    #[test]
    fn reads_apples_bare_file_names() {
        let address = "==7==ERROR: AddressSanitizer: global-buffer-overflow on address 0x01\n\
                       #0 0x10 in f(int) mysol.cpp:4\n#1 0x11 in main sol.cpp:30\n";
        assert_eq!(read_report(address, "sol.cpp"), Some(("global-buffer-overflow".into(), 30)));
        let undefined = "sol.cpp:12:9: runtime error: division by zero\n";
        assert_eq!(read_report(undefined, "sol.cpp"), Some(("division by zero".into(), 12)));
    }
}
