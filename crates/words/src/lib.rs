//! Turns data into sentences, by way of [Fluent](https://projectfluent.org) files.
//!
//! A crate that speaks keeps its messages in `messages/LANGUAGE/TOPIC.ftl`, and has a [`Catalog`]
//! called `MESSAGES` at its root. [`say!`] gives one message, and [`tell!`] gives the message for a
//! variant of an enum.
//!
//! ```text
//! say!(words, "tried", grids = 1200)          tried = Tried { GROUPED($grids) } grids.
//! tell!(words, "clue", &Clue::TooLow { by })  clue-too-low = Each answer is { $by } too low.
//! ```
//!
//! A variable is anything that implements `Serialize`:
//!
//! | value of `x` | in the message |
//! |---|---|
//! | text, a `char` | `$x`, as it is |
//! | a number | `$x` is 1200, `GROUPED($x)` is 1,200 and `FIXED($x, 1)` is 1200.0; `[one]` selects on it |
//! | a `Duration` | the number of seconds |
//! | a `bool` | selects `[true]` or `[false]` |
//! | `None` | selects `[none]` |
//! | an enum | selects the variant's name, as in `[TooLow]`; its field `by` is `$x_by` |
//! | a struct | its field `rows` is `$x_rows` |
//! | a list | `$x` has its items with commas between them, and `$x_count` is their number |
//!
//! This crate is a private part of the `gridescape` command and has no supported API.

#![doc(hidden)]
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod catalog;
mod variables;

pub use self::catalog::Catalog;
pub use self::variables::Variable;

/// The language in which to speak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Words {
    /// The language of the project, and of what scripts read.
    #[default]
    English,
    /// Korean.
    Korean,
    /// Simplified Chinese.
    Chinese,
}

/// The marks of a language, each with the blank that follows it.
#[derive(Clone, Copy, Debug)]
pub struct Punctuation {
    /// Between the items of a list.
    pub list_comma: &'static str,
    /// Between clauses.
    pub comma: &'static str,
    /// Between groups of clauses.
    pub semicolon: &'static str,
    /// After a label.
    pub colon: &'static str,
}

impl Words {
    /// Every language.
    pub const ALL: [Self; 3] = [Self::English, Self::Korean, Self::Chinese];

    /// Its tag, which is also the name of its folder of messages.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
            Self::Chinese => "zh",
        }
    }

    /// For joining whole messages.
    pub const fn punctuation(self) -> Punctuation {
        match self {
            Self::English | Self::Korean => {
                Punctuation { list_comma: ", ", comma: ", ", semicolon: "; ", colon: ": " }
            }
            Self::Chinese => {
                Punctuation { list_comma: "、", comma: "，", semicolon: "；", colon: "：" }
            }
        }
    }

    /// The language of a locale such as `ko`, `zh-Hans-CN` or `ko_KR.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let language = locale.trim().split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|words| words.tag().eq_ignore_ascii_case(language))
    }
}

/// The message with this id, from the calling crate's `MESSAGES`.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has its own messages")]
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        crate::MESSAGES.say(
            $words,
            $id,
            &[$((stringify!($name), &&$value)),*],
        )
    };
}

/// The message `PREFIX-VARIANT` for a variant of an enum. Its variables are the variant's named
/// fields, and any that follow. The prefix is the enum's name in kebab case, and may go on, as in
/// `mistake-cause`, where one enum has several sets of messages.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has its own messages")]
macro_rules! tell {
    ($words:expr, $prefix:literal, $finding:expr $(, $name:ident = $value:expr)* $(,)?) => {
        crate::MESSAGES.tell(
            $words,
            $prefix,
            $finding,
            &[$((stringify!($name), &&$value)),*],
        )
    };
}
