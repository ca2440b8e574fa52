//! The JSON of f-puzzles.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| jaula_fuzz::read_compressed(
    b"https://f-puzzles.com/?load=",
    data
));
