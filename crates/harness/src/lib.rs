//! The testing machinery behind the `gridescape` command.
//!
//! This crate is a private part of that command and has no supported API: depend on
//! `gridescape-core`, `gridescape-io` or `gridescape-gen`, or run the command.

#![doc(hidden)]

pub mod catalogue;
pub mod check;
mod error;
mod judging;
pub mod os;
pub mod package;
pub mod program;
pub mod run;
pub mod sample;
pub mod shrink;
pub mod stress;
pub mod suite;

pub use error::{Error, Result};
