//! What a report may say about a program besides its verdict.

use std::time::Duration;

use serde::Serialize;

use crate::{Language, Source};

/// Something in the source that may explain a failure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum SourceNote {
    NotUtf8 { line: usize },
    RunsAsProgram { function: String },
    Python2,
    ScanfS { line: usize },
}

/// What the real site may reject in a program that passed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum SiteWarning {
    TooSlow {
        site: String,
        time: Duration,
        allowed: Duration,
        is_assumed: bool,
        /// Only for one that may get extra time.
        language: Option<&'static str>,
    },
    NoLastLineEnd {
        site: String,
    },
    NeedsOnlineJudge {
        site: String,
    },
    JavaClass {
        site: String,
        class: String,
    },
    JavaPackage {
        site: String,
        package: String,
    },
    ScanfS {
        line: usize,
    },
    /// It compiles only as an old version of C++.
    NamesClash {
        names: Vec<String>,
    },
}

impl Source {
    /// The first line that is not UTF-8 and ends in a backslash, to a C compiler. In Shift JIS, Big5
    /// and GBK, that can be the second half of a character in a comment.
    pub fn line_that_hides_the_next(&self) -> Option<usize> {
        let hides = |line: &[u8]| {
            matches!(line.trim_ascii_end(), [.., 0x80..=0xff, b'\\'])
                && str::from_utf8(line).is_err()
        };
        let index = self.bytes.split(|&byte| byte == b'\n').position(hides)?;
        matches!(self.language, Language::C | Language::Cpp).then_some(index + 1)
    }

    /// The first line that calls Microsoft's `scanf_s`, unless the source gives it a meaning itself.
    pub fn line_of_scanf_s(&self) -> Option<usize> {
        let tokens = self.tokens();
        let is_its_own = ["define", "int"].iter().any(|word| tokens.has_run(&[word, "scanf_s"]));
        let is_for_windows = ["_MSC_VER", "_WIN32"].iter().any(|word| tokens.has(word));
        if !matches!(self.language, Language::C | Language::Cpp) || is_its_own || is_for_windows {
            return None;
        }
        let call = tokens.0.iter().find(|token| token.text == "scanf_s")?;
        Some(self.line_at(call.start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_backslash_at_the_end_hides_a_line() {
        let line =
            |language, bytes: &[u8]| Source::new("a", language, bytes).line_that_hides_the_next();
        assert_eq!(line(Language::C, b"// \xba\xd2\r\n// \x95\\\r\nf();"), Some(2));
        assert_eq!(line(Language::C, b"// \xba\xd2\nf();"), None);
        assert_eq!(line(Language::Java, b"// \x95\\\nf();"), None);
    }
}
