//! Cuts a source into words, literals and marks, so that comments and strings fool nobody.

use regex_lite::Regex;

/// What the comments and literals of a language look like, as regular expressions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexicon {
    comment: &'static str,
    literal: &'static str,
    /// A part of a literal that is code again, in its first group.
    embedded_code: Option<Embedding>,
    has_preprocessor: bool,
}

#[derive(Clone, Copy, Debug)]
struct Embedding {
    literal_starts: &'static [&'static str],
    code: &'static str,
}

/// Also Java, Kotlin and Rust.
pub(crate) const C_LIKE: Lexicon = Lexicon {
    comment: r"//[^\r\n]*|/\*.*?\*/",
    literal: r#"R"\w*\(.*?\)\w*"|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.\w*|[^'\\\n])'"#,
    embedded_code: None,
    has_preprocessor: false,
};
pub(crate) const C: Lexicon = Lexicon { has_preprocessor: true, ..C_LIKE };
/// Also Go.
pub(crate) const JAVASCRIPT: Lexicon = Lexicon {
    literal: r#"`(?:\\.|[^`\\])*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    embedded_code: Some(Embedding { literal_starts: &["`"], code: r"\$\{([^{}]*)\}" }),
    ..C_LIKE
};
pub(crate) const PYTHON: Lexicon = Lexicon {
    comment: r"#[^\r\n]*",
    literal: r#"f?(?:"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"#,
    embedded_code: Some(Embedding { literal_starts: &["f"], code: r"\{([^{}]*)\}" }),
    has_preprocessor: false,
};

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// A literal keeps its quotes, and so never equals a word.
    pub text: &'a str,
    pub start: usize,
    pub starts_line: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(|letter: char| letter.is_alphabetic() || "_$".contains(letter))
            && !self.text.ends_with(['"', '\''])
    }
}

#[derive(Clone, Debug)]
pub struct Tokens<'a>(pub Vec<Token<'a>>);

impl<'a> Tokens<'a> {
    pub(crate) fn of(text: &'a str, lexicon: &Lexicon) -> Self {
        let Lexicon { comment, literal, .. } = lexicon;
        let word = r"\d[\w']*|[\w$\x{a1}-\x{10ffff}]+";
        let pattern = regex(&format!(r"(?s){comment}|({literal}|{word}|\S)"));
        let embedded = lexicon.embedded_code.map(|it| (it.literal_starts, regex(it.code)));
        let mut tokens: Vec<Token> = Vec::new();
        let mut previous_end = None;
        for found in pattern.captures_iter(text).filter_map(|found| found.get(1)) {
            let gap = previous_end.map_or("\n", |end| &text[end..found.start()]);
            let is_continued = tokens.last().is_some_and(|last| last.text == "\\");
            let starts_line = gap.contains(['\r', '\n']) && !is_continued;
            let token = Token { text: found.as_str(), start: found.start(), starts_line };
            tokens.push(token);
            previous_end = Some(found.end());
            if let Some((starts, code)) = &embedded
                && starts.iter().any(|start| token.text.starts_with(start))
            {
                for code in code.captures_iter(token.text).filter_map(|code| code.get(1)) {
                    for inner in pattern.find_iter(code.as_str()) {
                        let start = token.start + code.start() + inner.start();
                        tokens.push(Token { text: inner.as_str(), start, starts_line: false });
                    }
                }
            }
        }
        let tokens = Self(tokens);
        if lexicon.has_preprocessor { tokens.without_dead_code() } else { tokens }
    }

    /// The text of a token, or nothing past the end.
    pub fn at(&self, index: usize) -> &'a str {
        self.0.get(index).map_or("", |token| token.text)
    }

    pub fn before(&self, index: usize) -> &'a str {
        index.checked_sub(1).map_or("", |previous| self.at(previous))
    }

    /// Where `text` is a token.
    pub fn places(&self, text: &str) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&index| self.at(index) == text)
    }

    pub fn has(&self, text: &str) -> bool {
        self.places(text).next().is_some()
    }

    /// Whether the tokens from `index` on are `texts`.
    pub fn continue_with(&self, index: usize, texts: &[&str]) -> bool {
        texts.iter().enumerate().all(|(offset, &text)| self.at(index + offset) == text)
    }

    /// The index of the bracket that closes the one at `open`.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let pairs = [["(", ")"], ["[", "]"], ["{", "}"], ["<", ">"]];
        let [opens, closes] = pairs.into_iter().find(|pair| pair[0] == self.at(open))?;
        let mut depth = 0;
        (open..self.0.len()).find(|&index| {
            depth += i32::from(self.at(index) == opens) - i32::from(self.at(index) == closes);
            depth == 0
        })
    }

    pub fn has_run(&self, texts: &[&str]) -> bool {
        self.places(texts[0]).any(|index| self.continue_with(index, texts))
    }

    pub fn lines(&self) -> impl Iterator<Item = &[Token<'a>]> {
        self.0.chunk_by(|_, next| !next.starts_line)
    }

    /// Drops the branches that a judge's preprocessor drops, and macros that are never used. Test
    /// code often sits under `#ifdef LOCAL`.
    fn without_dead_code(&self) -> Self {
        let mut kept = Vec::new();
        // For each open `#if`, whether its current branch is compiled, if that is known.
        let mut branches: Vec<Option<bool>> = Vec::new();
        for line in self.lines() {
            let text = |index: usize| line.get(index).map_or("", |token| token.text);
            let is_live = !branches.contains(&Some(false));
            match (text(0), text(1), text(2)) {
                ("#", "if", "0") => branches.push(Some(false)),
                ("#", "if", _) => branches.push(None),
                ("#", "ifdef", name) => branches.push(self.is_defined(name)),
                ("#", "ifndef", name) => branches.push(self.is_defined(name).map(|is| !is)),
                ("#", word @ ("else" | "elif"), _) => {
                    if let Some(branch) = branches.last_mut() {
                        *branch = branch.filter(|&was| was || word == "else").map(|was| !was);
                    }
                }
                ("#", "endif", _) => drop(branches.pop()),
                ("#", "define", name) if self.places(name).count() == 1 => {}
                _ if is_live => kept.extend_from_slice(line),
                _ => {}
            }
        }
        Self(kept)
    }

    fn is_defined(&self, name: &str) -> Option<bool> {
        if name == "ONLINE_JUDGE" {
            Some(true)
        } else if name.starts_with('_') || self.has_run(&["define", name]) {
            None
        } else {
            Some(false)
        }
    }
}

/// For the patterns of this crate, which its tests all use.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
