//! The search engines.

pub(crate) mod queue;
