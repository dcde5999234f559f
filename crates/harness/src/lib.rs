//! The testing machinery behind the `gridescape` command.
//!
//! This crate is a private part of that command and has no supported API: depend on
//! `gridescape-core`, `gridescape-io` or `gridescape-gen`, or run the command.

#![doc(hidden)]
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod audit;
pub mod cases;
pub mod checker;
pub mod diagnose;
pub mod edits;
pub mod file;
pub mod file_limits;
pub mod mistakes;
#[cfg(not(target_arch = "wasm32"))]
pub mod package;
pub mod program;
pub mod shrinker;
pub mod stress;
pub mod suites;
pub mod supply;
pub mod trial;

static MESSAGES: gridescape_words::Catalog =
    gridescape_words::Catalog::new(include_dir::include_dir!("$CARGO_MANIFEST_DIR/messages"));
