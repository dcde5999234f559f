//! Lines that an experiment on time or memory may point at. None is evidence by itself.

use serde::Serialize;

use crate::{Language, Source, Tokens};

/// After these, a name with brackets is a call and not a definition.
const BEFORE_A_CALL: [&str; 9] =
    ["if", "else", "while", "for", "return", "in", "new", "match", "switch"];
const KEYWORDS_WITH_BRACKETS: [&str; 7] = ["if", "for", "while", "switch", "catch", "when", "func"];
/// Parts of names that a search with a queue has.
const SIGNS_OF_A_QUEUE: [&str; 7] =
    ["queue", "deque", "heap", "linkedlist", "front", "head", "bfs"];

/// A function that calls itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recursion {
    pub function: String,
    /// Of the first such call, from 1.
    pub line: usize,
}

/// A way to read that is slow for each word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SlowReader {
    GoScan,
    JavaScanner,
    SyncedCin,
}

/// The only function that calls itself, if there is no sign of a queue. It is then the search.
pub fn recursive_search(source: &Source) -> Option<Recursion> {
    let tokens = source.tokens();
    let is_import = |first: &str| ["import", "from", "#", "use"].contains(&first);
    let mut code = tokens.lines().filter(|line| !is_import(line[0].text)).flatten();
    let has_a_queue = code.any(|token| {
        let name = token.text.to_lowercase();
        name == "q" || SIGNS_OF_A_QUEUE.iter().any(|sign| name.contains(sign))
    });
    if has_a_queue || list_as_queue(source).is_some() {
        return None;
    }
    only((0..tokens.0.len()).filter_map(|name| {
        let function = tokens.at(name);
        let mut body = match source.language {
            Language::Python => indented_body(source, &tokens, name)?,
            _ => braced_body(&tokens, name)?,
        };
        let is_own = |call: usize| {
            tokens.before(call) != "." || ["self", "this"].contains(&tokens.before(call - 1))
        };
        let call =
            body.find(|&call| tokens.continue_with(call, &[function, "("]) && is_own(call))?;
        Some(Recursion {
            function: function.to_owned(),
            line: source.line_at(tokens.0[call].start),
        })
    }))
}

/// The line that takes the first item of a Python list or a JavaScript array.
pub fn list_as_queue(source: &Source) -> Option<usize> {
    let call: &[&str] = match source.language {
        Language::Python => &["pop", "(", "0", ")"],
        Language::JavaScript => &["shift", "(", ")"],
        _ => return None,
    };
    let tokens = source.tokens();
    // JavaScript takes its first line of input in the same way, but it does so earlier.
    let place = tokens.places(call[0]).filter(|&at| tokens.continue_with(at, call)).last()?;
    Some(source.line_at(tokens.0[place].start))
}

/// The only line that adds to a Java `String`, which copies all of it.
pub fn growing_string(source: &Source) -> Option<usize> {
    if source.language != Language::Java {
        return None;
    }
    let tokens = source.tokens();
    let adds_to_a_string = |&at: &usize| {
        let name = tokens.at(at);
        let rest = || (at + 2..tokens.0.len()).map(|it| tokens.at(it)).take_while(|&it| it != ";");
        let adds = tokens.continue_with(at + 1, &["+", "="])
            || tokens.at(at + 1) == "="
                && tokens.at(at + 2) != "="
                && rest().any(|text| text == name)
                && rest().any(|text| text == "+");
        adds && tokens.has_run(&["String", name])
    };
    only((0..tokens.0.len()).filter(adds_to_a_string)).map(|at| source.line_at(tokens.0[at].start))
}

/// A slow reader, with the line of its last use.
pub fn slow_reader(source: &Source) -> Option<(SlowReader, usize)> {
    let tokens = source.tokens();
    let (reader, names): (_, &[&str]) = match source.language {
        Language::Go if tokens.has("fmt") && !tokens.has("NewScanner") => {
            (SlowReader::GoScan, &["Scan", "Scanf", "Scanln"])
        }
        Language::Java | Language::Kotlin => (SlowReader::JavaScanner, &["Scanner"]),
        Language::Cpp if !tokens.has("sync_with_stdio") => (SlowReader::SyncedCin, &["cin"]),
        _ => return None,
    };
    let place = (0..tokens.0.len()).rfind(|&at| names.contains(&tokens.at(at)))?;
    Some((reader, source.line_at(tokens.0[place].start)))
}

/// The tokens of the Python function whose name is at `name`.
fn indented_body(source: &Source, tokens: &Tokens, name: usize) -> Option<std::ops::Range<usize>> {
    let column = |at: usize| source.text[..tokens.0[at].start].rsplit('\n').next().map(str::len);
    if tokens.before(name) != "def" {
        return None;
    }
    let first = tokens.closing(name + 1)?;
    let is_outside = |&at: &usize| tokens.0[at].starts_line && column(at) <= column(name - 1);
    Some(first..(first + 1..tokens.0.len()).find(is_outside).unwrap_or(tokens.0.len()))
}

/// The same in a language with braces, where `name = (...) => {` is a function too.
fn braced_body(tokens: &Tokens, name: usize) -> Option<std::ops::Range<usize>> {
    let (token, before) = (tokens.0[name], tokens.0.get(name.checked_sub(1)?)?);
    let follows_a_type = before.is_word() && !BEFORE_A_CALL.contains(&before.text)
        || [">", "*", "&", "]"].contains(&before.text);
    let is_definition = token.is_word()
        && !token.starts_line
        && follows_a_type
        && ["(", "="].contains(&tokens.at(name + 1))
        && !KEYWORDS_WITH_BRACKETS.contains(&token.text)
        && !tokens.has_run(&["define", token.text]);
    if !is_definition {
        return None;
    }
    let open = (name..tokens.0.len()).find(|&at| ["{", ";"].contains(&tokens.at(at)))?;
    Some(open..tokens.closing(open)?)
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(language: Language, text: &str) -> Source {
        Source::new("solution", language, text)
    }

    #[test]
    fn a_recursion_is_the_search_only_without_a_queue() {
        use Language::{Cpp, Java, JavaScript, Python};
        for (language, text, line) in [
            (Python, "from collections import deque\ndef go(r):\n  x = 1\n  go(r)\ngo(0)", Some(4)),
            (Python, "class S:\n  def go(self):\n    self.go()\n", Some(3)),
            (Python, "def go(r):\n  return r\ngo(0)\n", None),
            (Python, "def go(r):\n  go(r)\ntodo = deque()\n", None),
            (Cpp, "void go(int r) {\nif (r) { r--; }\ngo(r);\n}", Some(3)),
            (Cpp, "void go(int r);\nint main() { go(1); /* main() */ }", None),
            (Cpp, "#define rep(i) for (;;)\nint main() { rep(i) { rep(j) {} } }", None),
            (Java, "class A { void add(int x) { list.add(x); } }", None),
            (JavaScript, "const go = (r) => {\n go(r)\n}\ngo(0)", Some(2)),
        ] {
            let found = recursive_search(&source(language, text));
            assert_eq!(found, line.map(|line| Recursion { function: "go".into(), line }), "{text}");
        }
    }

    #[test]
    fn only_a_string_that_grows_in_one_place_is_pointed_at() {
        let line = |text| growing_string(&source(Language::Java, text));
        assert_eq!(line("String s = \"\"; int n;\nn += 1;\ns += 'U';"), Some(3));
        assert_eq!(line("String s = \"\";\ns = 'U' + s;"), Some(2));
        assert_eq!(line("String s = \"\";\ns += 'U';\ns += 'D';"), None);
    }

    #[test]
    fn a_buffered_reader_is_not_slow() {
        let reader = |language, text| slow_reader(&source(language, text));
        assert_eq!(reader(Language::Go, "x := 1\nfmt.Scan(&x)"), Some((SlowReader::GoScan, 2)));
        assert_eq!(reader(Language::Go, "fmt.Fscan(in, &x)"), None);
        assert_eq!(reader(Language::Cpp, "ios::sync_with_stdio(0); cin >> x;"), None);
    }
}
