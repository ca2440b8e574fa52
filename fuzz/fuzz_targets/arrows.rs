//! The arrow form.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| jaula_fuzz::read(&[b"3<4<5<6<7", data]));
