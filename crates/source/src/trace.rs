//! Picks from standard error the lines that say what went wrong, and where.

use crate::tokens::regex;
use crate::{Language, Source};

const MOST_LINES: usize = 10;

/// How a language reports a crash, as regular expressions for one line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TraceFormat {
    /// The line that starts the report. The first pattern that matches anywhere counts.
    starts: &'static [&'static str],
    /// The lines that are about the runtime, not about the user's code.
    noise: &'static str,
    has_error_last: bool,
}

pub(crate) const PLAIN: TraceFormat =
    TraceFormat { starts: &[], noise: "^$", has_error_last: true };
pub(crate) const PYTHON: TraceFormat =
    TraceFormat { starts: &[r"^Traceback \(most"], noise: r"^[\s~^]*$", has_error_last: true };
pub(crate) const RUST: TraceFormat =
    TraceFormat { starts: &["^thread '"], noise: "^$|^note: run with", has_error_last: false };
pub(crate) const JVM: TraceFormat = TraceFormat {
    starts: &["Exception in thread "],
    noise: r"^$|^\s+at (java|jdk|sun|kotlin)\.|^\s+\.\.\. \d+ more",
    has_error_last: false,
};
pub(crate) const NODE: TraceFormat = TraceFormat {
    starts: &[r"^\S.*\.[cm]?js:\d+$", r"^\w*Error\b"],
    noise: r"^\s*$|^Node\.js v|^\s+at .*(node:|<anonymous>\)|gridescape-as-on-judge)",
    has_error_last: false,
};
pub(crate) const GO: TraceFormat = TraceFormat {
    starts: &["^(panic|fatal error): "],
    noise: r"^$|^goroutine |^runtime[ .]|^\[signal|^created by|^panic\(|^\s+(\S*/src/)?runtime/",
    has_error_last: false,
};

impl TraceFormat {
    /// The report of a crash, or where there is none, the last lines.
    pub(crate) fn excerpt(&self, stderr: &str) -> String {
        let all: Vec<&str> = stderr.trim_end().lines().collect();
        let start = self.starts.iter().find_map(|start| {
            let start = regex(start);
            all.iter().rposition(|line| start.is_match(line))
        });
        let Some(start) = start else {
            return all[all.len().saturating_sub(MOST_LINES)..].join("\n");
        };
        let noise = regex(self.noise);
        let mut lines = all[start..].to_vec();
        // Where the middle of a long report is left out, the line above the gap is cut short.
        if let Some(gap) = lines.iter().position(|&line| line == "...")
            && !self.has_error_last
        {
            lines.truncate(gap.saturating_sub(1).max(1));
        }
        lines.retain(|line| !noise.is_match(line));
        lines.dedup();
        if self.has_error_last {
            lines.drain(..lines.len().saturating_sub(MOST_LINES));
        }
        lines.truncate(MOST_LINES);
        lines.join("\n")
    }
}

impl Source {
    /// The useful part of `stderr`. Java and Node only number the line that crashed, so its code
    /// is put under the first call in this file, as Python does.
    pub fn useful_stderr(&self, stderr: &str) -> String {
        let excerpt = self.language.useful_stderr(stderr);
        if !matches!(self.language, Language::Java | Language::JavaScript) {
            return excerpt;
        }
        let call = regex(&format!(r"(?m)^(\s+)at .*?{}:(\d+).*$", regex_lite::escape(&self.name)));
        let quoted = call.captures(&excerpt).and_then(|found| {
            let line = found[2].parse::<usize>().ok()?.checked_sub(1)?;
            let code = self.text.lines().nth(line)?.trim();
            let (before, after) = excerpt.split_at(found.get(0)?.end());
            (!excerpt.contains(code)).then(|| format!("{before}\n{}  {code}{after}", &found[1]))
        });
        quoted.unwrap_or(excerpt)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_recursion_is_its_error_and_one_frame() {
        let report =
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat A.f(a.java:2)";
        let stderr = format!("debug\n{report}\n\tat A.f(a.java:2)\n\tat A\n...\n:2)\n");
        assert_eq!(JVM.excerpt(&stderr), report);
    }

    #[test]
    fn the_line_that_crashed_is_quoted_once() {
        let source = Source::new("a.java", Language::Java, "f();\n  x = t[9];\n");
        let head = "Exception in thread \"main\" Error\n\tat A.f(a.java:2)";
        let quoted = source.useful_stderr(&format!("{head}\n\tat A.main(a.java:1)\n"));
        assert_eq!(quoted, format!("{head}\n\t  x = t[9];\n\tat A.main(a.java:1)"));
        assert_eq!(source.useful_stderr(&quoted), quoted);
    }

    #[test]
    fn without_a_report_the_last_lines_are_kept() {
        let stderr: String = (1..=12).map(|line| format!("{line}\n")).collect();
        assert_eq!(NODE.excerpt(&stderr), "3\n4\n5\n6\n7\n8\n9\n10\n11\n12");
    }
}
