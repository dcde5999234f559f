//! A story in sentences.

mod headline;
mod narration;
mod no_way;
mod reasons;
mod regions;
mod terms;
mod text;
mod wrong_route;

use std::ops::Deref;

use gridescape_words::Words;

pub(crate) use self::narration::Narration;
pub use self::regions::{condition_in_words, quantity_in_words};
pub use self::terms::CostUnit;
pub(crate) use self::terms::place;
pub use self::text::wrap;
pub(crate) use self::text::{capital, paragraph};
use crate::story::Story;

/// A story, and the language that it is told in.
#[derive(Clone, Copy)]
pub(crate) struct Telling<'a> {
    pub(crate) story: &'a Story<'a>,
    pub(crate) words: Words,
}

impl<'a> Deref for Telling<'a> {
    type Target = Story<'a>;

    fn deref(&self) -> &Story<'a> {
        self.story
    }
}

/// Like `say!`, for a [`Telling`]. The message may also use the problem's nouns.
macro_rules! narrate {
    ($telling:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        gridescape_words::say!($telling.words, $id, noun = $telling.problem.nouns $(, $name = $value)*)
    };
}
pub(crate) use narrate;
