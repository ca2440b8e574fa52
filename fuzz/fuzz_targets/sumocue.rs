//! SumoCue strings.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| jaula_fuzz::read(&[b"SumoCueV1", data]));
