//! The fuzz targets, on their seed corpus.

use std::fs;
use std::path::Path;

use gridescape_selftest::targets;

/// The contents of every file under a folder of the workspace.
fn files(folder: impl AsRef<Path>) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let found: Vec<Vec<u8>> = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .flat_map(|path| if path.is_dir() { files(path) } else { vec![fs::read(path).unwrap()] })
        .collect();
    assert!(!found.is_empty(), "nothing in {}", folder.display());
    found
}

#[test]
fn reading_any_beginning_of_a_file_is_safe_and_takes_little_memory() {
    for file in
        ["testdata/inputs", "testdata/errors", "fuzz/seeds/read"].into_iter().flat_map(files)
    {
        for bytes in (0..=file.len()).map(|length| &file[..length]) {
            let peak = allocation_counter::measure(|| targets::read(bytes)).bytes_max;
            assert!(peak <= targets::read_memory_bound(bytes.len()), "{peak} for {bytes:?}");
        }
    }
}

#[test]
fn engines_agree() {
    files("fuzz/seeds/engines").iter().for_each(|bytes| targets::engines(bytes));
}

#[test]
fn what_is_written_reads_back() {
    files("fuzz/seeds/round_trip").iter().for_each(|bytes| targets::round_trip(bytes));
}
