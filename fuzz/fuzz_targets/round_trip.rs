//! What is written reads back the same.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridescape_selftest::targets::round_trip(bytes));
