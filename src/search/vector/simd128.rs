//! The WebAssembly back end: a vector is four registers, and a look-up is a series of swizzles.
//!
//! A module cannot ask what its host has, so this is compiled in only where `simd128` is enabled.

use std::arch::wasm32::*;
use std::ops::{BitAnd, BitOr};

use super::{Kernel, Lanes, Vector};

pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Simd128>()
}

/// Eight lanes a register. A mask is a vector whose lanes are all ones or all zeros.
#[derive(Clone, Copy)]
struct Simd128([v128; 4]);

/// Sixteen table entries, split into low and high bytes.
#[derive(Clone, Copy)]
struct Page {
    low: v128,
    high: v128,
}

#[inline(always)]
fn low_bytes(a: v128, b: v128) -> v128 {
    u8x16_shuffle::<0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30>(a, b)
}

#[inline(always)]
fn high_bytes(a: v128, b: v128) -> v128 {
    u8x16_shuffle::<1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31>(a, b)
}

#[inline(always)]
fn interleave(low: v128, high: v128) -> [v128; 2] {
    [
        u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(low, high),
        u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(low, high),
    ]
}

impl Page {
    #[inline(always)]
    fn new(a: v128, b: v128) -> Page {
        Page { low: low_bytes(a, b), high: high_bytes(a, b) }
    }
}

/// Sixteen look-ups. A swizzle gives zero for an index outside its page.
#[inline(always)]
fn look_up(pages: &[Page], first: v128, second: v128) -> [v128; 2] {
    let mut within_page = u8x16_narrow_i16x8(first, second);
    let (mut low, mut high) = (u8x16_splat(0), u8x16_splat(0));
    for page in pages {
        low = v128_or(low, u8x16_swizzle(page.low, within_page));
        high = v128_or(high, u8x16_swizzle(page.high, within_page));
        within_page = u8x16_sub(within_page, u8x16_splat(16));
    }
    interleave(low, high)
}

/// Likewise, where the first page has all the ninth bits: that of page `n` as bit `n`.
#[inline(always)]
fn look_up_digits(pages: &[Page], first: v128, second: v128) -> [v128; 2] {
    let indexes = u8x16_narrow_i16x8(first, second);
    let (mut low, mut within_page) = (u8x16_splat(0), indexes);
    for page in pages {
        low = v128_or(low, u8x16_swizzle(page.low, within_page));
        within_page = u8x16_sub(within_page, u8x16_splat(16));
    }
    let ninths = u8x16_swizzle(pages[0].high, v128_and(indexes, u8x16_splat(15)));
    let bits = u8x16(1, 2, 4, 8, 16, 32, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    let page_bit = u8x16_swizzle(bits, u8x16_shr(indexes, 4));
    interleave(low, u8x16_min(v128_and(ninths, page_bit), u8x16_splat(1)))
}

#[inline(always)]
fn product_high(a: v128, b: v128) -> v128 {
    let (low, high) = (u32x4_extmul_low_u16x8(a, b), u32x4_extmul_high_u16x8(a, b));
    u16x8_shuffle::<1, 3, 5, 7, 9, 11, 13, 15>(low, high)
}

/// Applies one operation to each quarter of the operands.
macro_rules! quarters {
    ($operation:ident($($operand:expr),+)) => {
        Simd128([
            $operation($($operand[0]),+),
            $operation($($operand[1]),+),
            $operation($($operand[2]),+),
            $operation($($operand[3]),+),
        ])
    };
}

macro_rules! binary {
    ($($name:ident => $operation:ident;)+) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            quarters!($operation(self.0, other.0))
        }
    )+};
}

impl BitAnd for Simd128 {
    type Output = Self;
    binary! { bitand => v128_and; }
}

impl BitOr for Simd128 {
    type Output = Self;
    binary! { bitor => v128_or; }
}

impl Vector for Simd128 {
    type Mask = Simd128;
    type Table<const N: usize> = [[Page; 2]; N];

    const GOES_LANE_BY_LANE: bool = true;

    binary! {
        without => v128_andnot;
        wrapping_add => u16x8_add;
        wrapping_sub => u16x8_sub;
        mul_high => product_high;
        min => u16x8_min;
        max => u16x8_max;
        min_bytes => u8x16_min;
        equals => u16x8_eq;
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Simd128([u16x8_splat(value); 4])
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    fn load(lanes: &Lanes) -> Self {
        // SAFETY: both types are 64 bytes in which any bits are valid.
        Simd128(unsafe { std::mem::transmute::<Lanes, [v128; 4]>(*lanes) })
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    fn store(self) -> Lanes {
        // SAFETY: as in `load`.
        unsafe { std::mem::transmute::<[v128; 4], Lanes>(self.0) }
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        quarters!(u16x8_shl(self.0, [bits; 4]))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        quarters!(u16x8_shr(self.0, [bits; 4]))
    }

    #[inline(always)]
    fn meets(self, other: Self) -> Self {
        let shared = self & other;
        quarters!(u16x8_ne(shared.0, Self::zero().0))
    }

    #[inline(always)]
    fn select(self, mask: Self, otherwise: Self) -> Self {
        quarters!(v128_bitselect(self.0, otherwise.0, mask.0))
    }

    #[inline(always)]
    fn keep(self, mask: Self) -> Self {
        self & mask
    }

    #[inline(always)]
    fn bits(Simd128([a, b, c, d]): Self) -> u32 {
        let (low, high) = (i8x16_narrow_i16x8(a, b), i8x16_narrow_i16x8(c, d));
        u32::from(i8x16_bitmask(low)) | u32::from(i8x16_bitmask(high)) << 16
    }

    #[inline(always)]
    fn any(self) -> bool {
        let [a, b, c, d] = self.0;
        v128_any_true(v128_or(v128_or(a, b), v128_or(c, d)))
    }

    #[inline(always)]
    fn largest(self) -> u16 {
        let [a, b, c, d] = self.0;
        let eight = u16x8_max(u16x8_max(a, b), u16x8_max(c, d));
        let four = u16x8_max(eight, u64x2_shuffle::<1, 0>(eight, eight));
        let two = u16x8_max(four, u64x2_shr(four, 32));
        u16x8_extract_lane::<0>(u16x8_max(two, u32x4_shr(two, 16)))
    }

    #[inline(always)]
    fn table<const N: usize>(parts: [Self; N]) -> [[Page; 2]; N] {
        let zero = u8x16_splat(0);
        let mut table = [[Page { low: zero, high: zero }; 2]; N];
        for part in 0..N {
            let [a, b, c, d] = parts[part].0;
            table[part] = [Page::new(a, b), Page::new(c, d)];
        }
        table
    }

    #[inline(always)]
    fn gather<const N: usize>(table: &[[Page; 2]; N], Simd128([a, b, c, d]): Self) -> Self {
        let pages = table.as_flattened();
        let ([a, b], [c, d]) = (look_up(pages, a, b), look_up(pages, c, d));
        Simd128([a, b, c, d])
    }

    #[inline(always)]
    fn digit_table(parts: [Self; 3]) -> [[Page; 2]; 3] {
        let (mut table, mut ninths) = (Self::table(parts), u8x16_splat(0));
        for page in table.as_flattened().iter().rev() {
            ninths = v128_or(u8x16_add(ninths, ninths), page.high);
        }
        table[0][0].high = ninths;
        table
    }

    #[inline(always)]
    fn gather_digits(table: &[[Page; 2]; 3], Simd128([a, b, c, d]): Self) -> Self {
        let pages = table.as_flattened();
        let ([a, b], [c, d]) = (look_up_digits(pages, a, b), look_up_digits(pages, c, d));
        Simd128([a, b, c, d])
    }
}
