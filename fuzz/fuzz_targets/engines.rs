//! Every engine against the naive simulation.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridescape_selftest::targets::engines(bytes));
