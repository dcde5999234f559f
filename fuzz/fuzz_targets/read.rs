//! Raw bytes into the reader: no panic, and bounded memory.

#![no_main]

use gridescape_selftest::targets;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let peak = allocation_counter::measure(|| targets::read(bytes)).bytes_max;
    assert!(peak <= targets::read_memory_bound(bytes.len()), "{peak} bytes were held at once");
});
