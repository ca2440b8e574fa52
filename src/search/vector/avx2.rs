//! The AVX2 back end: a vector is two registers, and a look-up is a series of byte shuffles.
//!
//! The intrinsics are unsafe only because a processor may lack them. [`Avx2`] is private, and
//! reaches a kernel only through [`Supported::run`], so code that has one runs where they exist.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr};

use super::{Kernel, Lanes, Vector};

/// Proof that this processor has the instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Supported(());

impl Supported {
    pub fn detect() -> Option<Supported> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Supported(()))
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<Avx2>()
        }
        // SAFETY: `self` exists only where `detect` found these features.
        unsafe { enabled(kernel) }
    }
}

/// Lanes 0-15 and 16-31. A mask is a vector whose lanes are all ones or all zeros.
#[derive(Clone, Copy)]
struct Avx2(__m256i, __m256i);

/// Sixteen table entries, split into low and high bytes and repeated in both register halves.
#[derive(Clone, Copy)]
struct Page {
    low: __m256i,
    high: __m256i,
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn largest_lane(lanes: __m256i) -> u16 {
    let half = _mm_max_epu16(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    !(_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(half, _mm_set1_epi16(-1)))) as u16)
}

/// Calls intrinsics that touch no memory.
macro_rules! intrinsics {
    ($body:expr) => {
        // SAFETY: the processor has them, as the module's comment argues.
        unsafe { $body }
    };
}

/// Applies one intrinsic to both halves of the operands.
macro_rules! halves {
    ($intrinsic:ident($($operand:expr),+)) => {
        intrinsics!(Avx2($intrinsic($($operand.0),+), $intrinsic($($operand.1),+)))
    };
}

macro_rules! binary {
    ($($name:ident => $intrinsic:ident;)+) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            halves!($intrinsic(self, other))
        }
    )+};
}

impl BitAnd for Avx2 {
    type Output = Self;
    binary! { bitand => _mm256_and_si256; }
}

impl BitOr for Avx2 {
    type Output = Self;
    binary! { bitor => _mm256_or_si256; }
}

impl Page {
    #[inline(always)]
    fn new(entries: __m256i) -> Page {
        intrinsics!({
            let apart = _mm_setr_epi8(0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15);
            let bytes = _mm256_shuffle_epi8(entries, _mm256_broadcastsi128_si256(apart));
            Page {
                low: _mm256_permute4x64_epi64::<0b10_00_10_00>(bytes),
                high: _mm256_permute4x64_epi64::<0b11_01_11_01>(bytes),
            }
        })
    }
}

impl Vector for Avx2 {
    type Mask = Avx2;
    /// Each page is stored XORed with the one before. A shuffle gives zero for a negative index,
    /// so the look-ups in all pages up to the right one cancel to its entry, with no blending.
    type Table<const N: usize> = [[Page; 2]; N];

    binary! {
        wrapping_add => _mm256_add_epi16;
        wrapping_sub => _mm256_sub_epi16;
        mul_high => _mm256_mulhi_epu16;
        min => _mm256_min_epu16;
        max => _mm256_max_epu16;
        min_bytes => _mm256_min_epu8;
        equals => _mm256_cmpeq_epi16;
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        let half = intrinsics!(_mm256_set1_epi16(value as i16));
        Avx2(half, half)
    }

    #[inline(always)]
    fn load(lanes: &Lanes) -> Self {
        // SAFETY: both types are 64 bytes in which any bits are valid.
        let [first, second] = unsafe { transmute::<Lanes, [__m256i; 2]>(*lanes) };
        Avx2(first, second)
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        // SAFETY: as in `load`.
        unsafe { transmute::<[__m256i; 2], Lanes>([self.0, self.1]) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        halves!(_mm256_andnot_si256(other, self))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        let count = intrinsics!(_mm_cvtsi32_si128(bits as i32));
        halves!(_mm256_sll_epi16(self, (count, count)))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        let count = intrinsics!(_mm_cvtsi32_si128(bits as i32));
        halves!(_mm256_srl_epi16(self, (count, count)))
    }

    #[inline(always)]
    fn meets(self, other: Self) -> Self {
        Self::splat(!0).without((self & other).is_zero())
    }

    #[inline(always)]
    fn select(self, mask: Self, otherwise: Self) -> Self {
        halves!(_mm256_blendv_epi8(otherwise, self, mask))
    }

    #[inline(always)]
    fn keep(self, mask: Self) -> Self {
        self & mask
    }

    #[inline(always)]
    fn bits(mask: Self) -> u32 {
        intrinsics!({
            let bytes = _mm256_packs_epi16(mask.0, mask.1);
            _mm256_movemask_epi8(_mm256_permute4x64_epi64::<0b11_01_10_00>(bytes)) as u32
        })
    }

    #[inline(always)]
    fn any(self) -> bool {
        intrinsics!({
            let union = _mm256_or_si256(self.0, self.1);
            _mm256_testz_si256(union, union) == 0
        })
    }

    #[inline(always)]
    fn largest(self) -> u16 {
        intrinsics!(largest_lane(_mm256_max_epu16(self.0, self.1)))
    }

    #[inline(always)]
    fn extract_bits(value: u64, mask: u64) -> u64 {
        intrinsics!(_pext_u64(value, mask))
    }

    #[inline(always)]
    fn disjoint_bits<const N: usize>(sets: &[u64; N], taken: u64) -> u64 {
        let mut bits = 0;
        for (number, &chunk) in sets.as_chunks::<4>().0.iter().enumerate() {
            // SAFETY: as in `load`; and the processor has the intrinsics.
            let four = unsafe {
                let shared = _mm256_and_si256(
                    transmute::<[u64; 4], __m256i>(chunk),
                    _mm256_set1_epi64x(taken as i64),
                );
                _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(
                    shared,
                    _mm256_setzero_si256(),
                )))
            };
            bits |= (four as u64) << (4 * number);
        }
        bits
    }

    #[inline(always)]
    fn table<const N: usize>(parts: [Self; N]) -> [[Page; 2]; N] {
        let mut previous = Self::zero().0;
        let mut table = [[Page::new(previous); 2]; N];
        for part in 0..N {
            let Avx2(first, second) = parts[part];
            let changes = halves!(_mm256_xor_si256((previous, first), (first, second)));
            table[part] = [Page::new(changes.0), Page::new(changes.1)];
            previous = second;
        }
        table
    }

    #[inline(always)]
    fn gather<const N: usize>(table: &[[Page; 2]; N], indexes: Self) -> Self {
        intrinsics!({
            // Packing interleaves the halves, and the unpacking below undoes just that.
            let mut within_page = _mm256_packus_epi16(indexes.0, indexes.1);
            let (mut low, mut high) = (_mm256_setzero_si256(), _mm256_setzero_si256());
            for page in table.as_flattened() {
                low = _mm256_xor_si256(low, _mm256_shuffle_epi8(page.low, within_page));
                high = _mm256_xor_si256(high, _mm256_shuffle_epi8(page.high, within_page));
                within_page = _mm256_sub_epi8(within_page, _mm256_set1_epi8(16));
            }
            Avx2(_mm256_unpacklo_epi8(low, high), _mm256_unpackhi_epi8(low, high))
        })
    }
}
