//! The strings of Interactive Sudoku Solver.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| jaula_fuzz::read(&[b".Shape~9x9", data]));
