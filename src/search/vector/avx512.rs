//! The AVX-512 back end: a vector is one register, and a look-up one or two permutes.
//!
//! The intrinsics are unsafe only because a processor may lack them. [`Avx512`] is private, and
//! reaches a kernel only through [`Supported::run`], so code that has one runs where they exist.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr};

use super::{FILTER_SLACK, Kernel, Lanes, Vector};

/// Proof that this processor has the instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Supported(());

impl Supported {
    pub fn detect() -> Option<Supported> {
        let found = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512dq")
            && super::avx2::Supported::detect().is_some();
        found.then_some(Supported(()))
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512dq,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<Avx512>()
        }
        // SAFETY: `self` exists only where `detect` found these features.
        unsafe { enabled(kernel) }
    }
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// Calls intrinsics that touch no memory.
macro_rules! intrinsics {
    ($body:expr) => {
        // SAFETY: the processor has them, as the module's comment argues.
        unsafe { $body }
    };
}

/// Implements each named method as one intrinsic of two operands.
macro_rules! binary {
    ($($name:ident => $intrinsic:ident;)+) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Avx512(intrinsics!($intrinsic(self.0, other.0)))
        }
    )+};
}

impl BitAnd for Avx512 {
    type Output = Self;
    binary! { bitand => _mm512_and_si512; }
}

impl BitOr for Avx512 {
    type Output = Self;
    binary! { bitor => _mm512_or_si512; }
}

impl Vector for Avx512 {
    type Mask = __mmask32;
    type Table<const N: usize> = [Avx512; N];

    const IS_ONE_REGISTER: bool = true;

    binary! {
        wrapping_add => _mm512_add_epi16;
        wrapping_sub => _mm512_sub_epi16;
        mul_high => _mm512_mulhi_epu16;
        min => _mm512_min_epu16;
        max => _mm512_max_epu16;
        min_bytes => _mm512_min_epu8;
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Avx512(intrinsics!(_mm512_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn load(lanes: &Lanes) -> Self {
        // SAFETY: both types are 64 bytes in which any bits are valid.
        Avx512(unsafe { transmute::<Lanes, __m512i>(*lanes) })
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        // SAFETY: as in `load`.
        unsafe { transmute::<__m512i, Lanes>(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Avx512(intrinsics!(_mm512_andnot_si512(other.0, self.0)))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Avx512(intrinsics!(_mm512_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Avx512(intrinsics!(_mm512_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> __mmask32 {
        intrinsics!(_mm512_cmpeq_epi16_mask(self.0, other.0))
    }

    #[inline(always)]
    fn meets(self, other: Self) -> __mmask32 {
        intrinsics!(_mm512_test_epi16_mask(self.0, other.0))
    }

    #[inline(always)]
    fn select(self, mask: __mmask32, otherwise: Self) -> Self {
        Avx512(intrinsics!(_mm512_mask_blend_epi16(mask, otherwise.0, self.0)))
    }

    #[inline(always)]
    fn bits(mask: __mmask32) -> u32 {
        mask
    }

    #[inline(always)]
    fn largest(self) -> u16 {
        intrinsics!({
            let upper = _mm512_extracti64x4_epi64::<1>(self.0);
            super::avx2::largest_lane(_mm256_max_epu16(_mm512_castsi512_si256(self.0), upper))
        })
    }

    #[inline(always)]
    fn table<const N: usize>(parts: [Self; N]) -> [Self; N] {
        parts
    }

    #[inline(always)]
    fn gather<const N: usize>(table: &[Self; N], indexes: Self) -> Self {
        Avx512(intrinsics!(match table.as_slice() {
            [only] => _mm512_permutexvar_epi16(indexes.0, only.0),
            [first, second] => _mm512_permutex2var_epi16(first.0, indexes.0, second.0),
            [first, second, third] => _mm512_mask_permutexvar_epi16(
                _mm512_permutex2var_epi16(first.0, indexes.0, second.0),
                indexes.meets(Self::splat(64)),
                indexes.0,
                third.0,
            ),
            _ => unreachable!("a table has one to three parts"),
        }))
    }

    #[inline(always)]
    fn extract_bits(value: u64, mask: u64) -> u64 {
        intrinsics!(_pext_u64(value, mask))
    }

    #[inline(always)]
    fn disjoint_bits<const N: usize>(sets: &[u64; N], taken: u64) -> u64 {
        let mut bytes = [0; 8];
        for (byte, &chunk) in bytes.iter_mut().zip(sets.as_chunks::<8>().0) {
            // SAFETY: as in `load`; and the processor has the intrinsics.
            *byte = unsafe {
                _mm512_testn_epi64_mask(
                    transmute::<[u64; 8], __m512i>(chunk),
                    _mm512_set1_epi64(taken as i64),
                )
            };
        }
        u64::from_le_bytes(bytes)
    }

    #[inline(always)]
    fn keep_disjoint(sets: &[u64], taken: u64, kept: &mut [u64]) -> (usize, u64) {
        assert!(kept.len() >= sets.len() + FILTER_SLACK);
        // SAFETY: the masked load reads only the entries of `chunk`. The store writes eight
        // entries from `count`, which never passes `sets.len()`; the assertion leaves room.
        unsafe {
            let taken = _mm512_set1_epi64(taken as i64);
            let (mut count, mut union) = (0, _mm512_setzero_si512());
            for chunk in sets.chunks(8) {
                let present = ((1u32 << chunk.len()) - 1) as u8;
                let loaded = _mm512_maskz_loadu_epi64(present, chunk.as_ptr().cast());
                let fits = _mm512_mask_testn_epi64_mask(present, loaded, taken);
                let packed = _mm512_maskz_compress_epi64(fits, loaded);
                _mm512_storeu_si512(kept.as_mut_ptr().add(count).cast(), packed);
                count += fits.count_ones() as usize;
                union = _mm512_or_si512(union, packed);
            }
            (count, _mm512_reduce_or_epi64(union) as u64)
        }
    }
}
