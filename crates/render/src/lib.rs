//! Shows what happens in one case: in the terminal, as an SVG, or as a page that replays it.
//!
//! ```text
//! Problem + Case ──> story ──> words ──> terminal
//!                      │         └─────> svg, page <── Report
//!                      └─────> picture ──┘
//! ```
//!
//! Only `story` searches. The rest draws what it found.
//!
//! This crate is a private part of the `gridescape` command and has no supported API.

#![doc(hidden)]
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod advice;
mod class;
mod page;
mod picture;
mod report;
mod story;
mod svg;
mod template;
mod terminal;
mod window;
mod words;

pub use self::advice::{Advice, advice, behaviour};
pub use self::class::{ClassRow, ClassTable};
pub use self::page::{cannot_run_page, page};
pub use self::picture::{MOST_CELLS, MOST_SIDE, can_draw};
pub use self::report::{Commands, EditSummary, GivenInput, LimitOrigin, LiveText, Report, Summary};
pub use self::report::{excerpt, fits, headline, rejection};
pub use self::story::{Story, TooLargeToExplain};
pub use self::svg::svg;
pub use self::terminal::padded;
pub use self::words::{CostUnit, condition_in_words, quantity_in_words, wrap};

static MESSAGES: gridescape_words::Catalog =
    gridescape_words::Catalog::new(include_dir::include_dir!("$CARGO_MANIFEST_DIR/messages"));
