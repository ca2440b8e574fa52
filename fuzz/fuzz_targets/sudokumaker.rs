//! The JSON of SudokuMaker.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| jaula_fuzz::read_compressed(
    b"https://sudokumaker.app/?puzzle=",
    &[br#"{"formatVersion":"1.5.0","puzzle":"#, data].concat()
));
