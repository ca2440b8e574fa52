//! The files in `tests/formats`. The start of a name says which of the two examples it holds.

use std::path::Path;

pub const HYPER: &str = include_str!("../../../examples/hyper.txt");
pub const KILLER: &str = include_str!("../../../examples/killer.txt");

/// Each with its name, in order.
pub fn all() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let entry = entry.unwrap();
        (entry.file_name().into_string().unwrap(), std::fs::read_to_string(entry.path()).unwrap())
    };
    let mut samples: Vec<_> = folder.read_dir().unwrap().map(read).collect();
    samples.sort();
    samples
}

pub fn named(name: &str) -> String {
    all().into_iter().find(|(own, _)| own == name).expect(name).1
}
