//! The files of OpenSudoku and KSudoku.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| jaula_fuzz::read(&[b"<", data]));
