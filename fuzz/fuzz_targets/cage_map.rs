//! Maps of cages: a small one, and whatever follows it.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| jaula_fuzz::read(&[b"aabb\nccdb\needd\neffg\n", data]));
