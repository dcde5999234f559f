//! The `gridescape` command.

fn main() {}
