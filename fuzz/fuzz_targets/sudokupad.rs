//! SudokuPad's pictures, in plain or shortened JSON.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| jaula_fuzz::read_compressed(
    b"https://sudokupad.app/scl",
    data
));
