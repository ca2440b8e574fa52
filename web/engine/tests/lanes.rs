//! The library's lane-for-lane test, alone, since the rest of its tests need files and threads.
#![cfg(target_arch = "wasm32")]
#![allow(dead_code)]

#[path = "../../../src/random.rs"]
mod random;
#[path = "../../../src/search/vector/mod.rs"]
mod vector;

#[test]
fn the_fastest_path_is_simd128() {
    assert_eq!(vector::VectorPath::default().to_string(), "simd128");
}
