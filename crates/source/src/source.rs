//! The text of a user's program.

use crate::{Language, Tokens, outline};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// The text of a user's program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The file's own name, without its folder.
    pub name: String,
    pub language: Language,
    /// Without a byte-order mark.
    pub bytes: Vec<u8>,
    /// The same, with a replacement character for what is not UTF-8.
    pub text: String,
    /// Whether the file starts with a byte-order mark.
    pub has_byte_order_mark: bool,
}

impl Source {
    pub fn new(name: &str, language: Language, file: impl AsRef<[u8]>) -> Self {
        let unmarked = file.as_ref().strip_prefix(BYTE_ORDER_MARK);
        let bytes = unmarked.unwrap_or(file.as_ref());
        Self {
            name: name.to_owned(),
            language,
            bytes: bytes.to_vec(),
            text: String::from_utf8_lossy(bytes).into_owned(),
            has_byte_order_mark: unmarked.is_some(),
        }
    }

    pub fn tokens(&self) -> Tokens<'_> {
        Tokens::of(&self.text, &self.language.lexicon())
    }

    /// The line of this byte of [`Self::text`], from 1.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].split('\n').count()
    }

    /// Counts from 1.
    pub fn first_line_that_is_not_utf8(&self) -> Option<usize> {
        let valid = std::str::from_utf8(&self.bytes).err()?.valid_up_to();
        Some(self.bytes[..valid].split(|&byte| byte == b'\n').count())
    }

    /// Those of `candidates` that it defines as functions.
    pub fn defined_functions<'a>(&self, candidates: &[&'a str]) -> Vec<&'a str> {
        let defines = match self.language {
            Language::Cpp | Language::C | Language::Java => outline::c_like_defines,
            Language::JavaScript => outline::javascript_defines,
            Language::Rust | Language::Go | Language::Kotlin | Language::Python => {
                outline::keyword_defines
            }
        };
        let tokens = self.tokens();
        candidates.iter().copied().filter(|name| defines(&tokens, name)).collect()
    }

    /// Whether it is a whole program, which reads standard input.
    pub fn is_program(&self) -> bool {
        let tokens = &self.tokens();
        match self.language {
            Language::Cpp => outline::c_reads_input(tokens),
            Language::Java => outline::java_reads_input(tokens),
            Language::Python => outline::python_reads_input(tokens),
            Language::JavaScript => outline::javascript_reads_input(tokens),
            // These have no driver, so whatever can start is a program.
            Language::C | Language::Rust | Language::Kotlin => tokens.has("main"),
            Language::Go => tokens.has_run(&["func", "main"]),
        }
    }

    /// The top-level modules that a Python source imports.
    pub fn imported_modules(&self) -> Vec<String> {
        outline::python_imports(&self.tokens()).into_iter().map(str::to_owned).collect()
    }

    /// Whether it has one of the usual ways to read a file in C or C++.
    pub fn opens_a_file(&self) -> bool {
        let tokens = self.tokens();
        ["freopen", "fopen", "ifstream"].iter().any(|name| tokens.has(name))
    }
}
