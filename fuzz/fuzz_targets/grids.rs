//! Grids on one line and in rows, and the detection of formats and encodings.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| jaula_fuzz::read(&[data]));
