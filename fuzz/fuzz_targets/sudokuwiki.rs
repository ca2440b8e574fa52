//! SudokuWiki's links.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| jaula_fuzz::read(&[
    b"https://www.sudokuwiki.org/",
    data
]));
