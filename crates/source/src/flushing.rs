//! Finds output that is collected in a buffer and never printed.

use crate::{Language, Source};

const GO_WRITERS: [&str; 2] = ["NewWriter", "NewWriterSize"];
const JVM_WRITERS: [&str; 5] = [
    "BufferedWriter",
    "bufferedWriter",
    "PrintWriter",
    "OutputStreamWriter",
    "BufferedOutputStream",
];
const READERS: [&str; 3] = ["BufferedReader", "bufferedReader", "Scanner"];

impl Source {
    /// The line that makes a writer with a buffer, if nothing in the source can flush it.
    pub fn line_of_unflushed_writer(&self) -> Option<usize> {
        let writers: &[&str] = match self.language {
            Language::Go => &GO_WRITERS,
            Language::Java | Language::Kotlin => &JVM_WRITERS,
            // These flush by themselves when the program ends.
            Language::Cpp
            | Language::C
            | Language::Rust
            | Language::Python
            | Language::JavaScript => return None,
        };
        let tokens = self.tokens();
        let is_made =
            |index: &usize| writers.contains(&tokens.at(*index)) && tokens.at(index + 1) == "(";
        let writer = (0..tokens.0.len()).find(is_made)?;
        // Most programs close their reader, which flushes nothing.
        let is_reader = |name: &str| {
            let mut lines = tokens.lines().filter(|line| line.iter().any(|it| it.text == name));
            lines.next().is_some_and(|line| line.iter().any(|it| READERS.contains(&it.text)))
        };
        let may_close_it = |close: usize| !is_reader(tokens.before(close.saturating_sub(1)));
        let flushes_each_line = tokens.before(tokens.closing(writer + 1)?) == "true";
        let may_flush = ["flush", "Flush", "use"].iter().any(|word| tokens.has(word))
            || tokens.has_run(&["try", "("])
            || tokens.places("close").any(may_close_it)
            || flushes_each_line;
        (!may_flush).then(|| self.line_at(tokens.0[writer].start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JAVA: &str = "import java.io.BufferedWriter;
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));\n";

    #[test]
    fn a_writer_is_blamed_only_if_nothing_can_flush_it() {
        for (language, text, line) in [
            (Language::Go, "\nw := bufio.NewWriter(os.Stdout) // w.Flush()", Some(2)),
            (Language::Go, "w := bufio.NewWriter(os.Stdout)\ndefer w.Flush()", None),
            (Language::Java, JAVA, Some(3)),
            (Language::Java, &format!("{JAVA}br.close();"), Some(3)),
            (Language::Java, &format!("{JAVA}bw.close();"), None),
            (Language::Java, "var out = new PrintWriter(System.out, true);", None),
            (Language::Java, "try (var out = new PrintWriter(System.out)) {}", None),
            (Language::Kotlin, "val bw = System.out.bufferedWriter()", Some(1)),
            (Language::Kotlin, "System.out.bufferedWriter().use { it.write(a) }", None),
            (Language::Kotlin, "with(System.out.bufferedWriter()) {\nclose() }", None),
            (Language::Python, "out = BufferedWriter(raw)", None),
        ] {
            assert_eq!(Source::new("a", language, text).line_of_unflushed_writer(), line, "{text}");
        }
    }
}
