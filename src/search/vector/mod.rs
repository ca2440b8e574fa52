//! Vectors of 32 lanes of 16 bits, on AVX-512, AVX2, NEON, WebAssembly's SIMD or plain code.
//!
//! A kernel is written once over [`Vector`]. Every back end computes the same lanes, so the
//! search tree, and with it every guess count and every shard, is the same on all processors.
//!
//! The kernels live on table look-ups across 96 lanes, which the portable-SIMD crates do not
//! offer; hence `std::arch`.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::{BitAnd, BitOr};

pub(super) const LANES: usize = 32;

/// A vector as it lies in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(64))]
pub(super) struct Lanes(pub [u16; LANES]);

impl Lanes {
    pub const ZERO: Lanes = Lanes([0; LANES]);

    /// Lane `n` holds `entry(n)`.
    pub fn from_fn(entry: impl FnMut(usize) -> u16) -> Lanes {
        Lanes(std::array::from_fn(entry))
    }
}

/// A constant vector, from an expression for each lane.
macro_rules! lanes {
    ($lane:ident => $entry:expr) => {{
        let (mut entries, mut $lane) = ([0; LANES], 0);
        while $lane < LANES {
            entries[$lane] = $entry as u16;
            $lane += 1;
        }
        Lanes(entries)
    }};
}
pub(super) use lanes;

/// The places of a number's bits, from the lowest.
pub(super) struct Bits(u32);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % LANES);
        self.0 &= self.0.wrapping_sub(1);
        place
    }
}

/// The operations that the kernels need. All but the last few work lane by lane.
pub(super) trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    /// A truth value for each lane.
    type Mask: Copy + BitAnd<Output = Self::Mask> + BitOr<Output = Self::Mask>;
    /// `N` vectors, at most three, made ready for [`gather`](Vector::gather).
    type Table<const N: usize>;

    /// Whether a vector is one register. If not, look-ups are dear enough to be worth a branch.
    const IS_ONE_REGISTER: bool = false;
    /// Whether look-ups are so dear that the few lanes with news are best served one by one.
    const GOES_LANE_BY_LANE: bool = false;

    fn splat(value: u16) -> Self;
    fn load(lanes: &Lanes) -> Self;
    fn store(self) -> Lanes;

    /// The bits of `self` that `other` lacks.
    fn without(self, other: Self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    /// The upper half of the 32-bit product.
    fn mul_high(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// The minimum, taken apart for the two bytes of each lane.
    fn min_bytes(self, other: Self) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;

    fn equals(self, other: Self) -> Self::Mask;
    /// Whether the lanes share a bit.
    fn meets(self, other: Self) -> Self::Mask;
    /// `self` where the mask holds, `otherwise` elsewhere.
    fn select(self, mask: Self::Mask, otherwise: Self) -> Self;
    /// The mask as one bit a lane.
    fn bits(mask: Self::Mask) -> u32;

    /// The value of the largest lane.
    fn largest(self) -> u16;
    fn table<const N: usize>(parts: [Self; N]) -> Self::Table<N>;
    /// Looks up each lane of `indexes`, all of which are below `32 * N`.
    fn gather<const N: usize>(table: &Self::Table<N>, indexes: Self) -> Self;

    /// A table for [`gather_digits`](Vector::gather_digits), of lanes that are below 512.
    #[inline(always)]
    fn digit_table(parts: [Self; 3]) -> Self::Table<3> {
        Self::table(parts)
    }

    #[inline(always)]
    fn gather_digits(table: &Self::Table<3>, indexes: Self) -> Self {
        Self::gather(table, indexes)
    }

    /// Copies the `sets` that share no bit with `taken` to the front of `kept`, which has
    /// [`FILTER_SLACK`] more room than `sets`. Returns their number and their union.
    #[inline(always)]
    fn keep_disjoint(sets: &[u64], taken: u64, kept: &mut [u64]) -> (usize, u64) {
        let (mut count, mut union) = (0, 0);
        for &set in sets {
            let fits = set & taken == 0;
            kept[count] = set;
            count += usize::from(fits);
            union |= if fits { set } else { 0 };
        }
        (count, union)
    }

    /// One bit for each of `sets` that shares no bit with `taken`. `N` is a multiple of eight.
    #[inline(always)]
    fn disjoint_bits<const N: usize>(sets: &[u64; N], taken: u64) -> u64 {
        sets.iter().rfold(0, |bits, set| bits << 1 | u64::from(set & taken == 0))
    }

    /// The bits of `value` that `mask` picks, packed together at the low end.
    #[inline(always)]
    fn extract_bits(value: u64, mask: u64) -> u64 {
        let (mut left, mut packed) = (value & mask, 0);
        while left != 0 {
            packed |= 1 << (mask & !left & (left - 1)).count_ones();
            left &= left - 1;
        }
        packed
    }

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    /// `self` where the mask holds, zero elsewhere.
    #[inline(always)]
    fn keep(self, mask: Self::Mask) -> Self {
        self.select(mask, Self::zero())
    }

    #[inline(always)]
    fn is_zero(self) -> Self::Mask {
        self.equals(Self::zero())
    }

    #[inline(always)]
    fn is_nonzero(self) -> Self::Mask {
        self.meets(self)
    }

    /// Whether any lane is not zero.
    #[inline(always)]
    fn any(self) -> bool {
        Self::bits(self.is_nonzero()) != 0
    }

    /// Whether work on `self` can be left out, since it is zero and the test costs less.
    #[inline(always)]
    fn is_worth_skipping(self) -> bool {
        !Self::IS_ONE_REGISTER && !self.any()
    }

    /// The numbers of the lanes that are not zero.
    #[inline(always)]
    fn lanes_in_use(self) -> Bits {
        Bits(Self::bits(self.is_nonzero()))
    }

    /// Where `mask` holds, and the lane shares a bit with that of each of `others`.
    #[inline(always)]
    fn meets_all(self, others: &[Self], mut mask: Self::Mask) -> Self::Mask {
        if Self::IS_ONE_REGISTER {
            for &other in others {
                mask = mask & other.meets(self);
            }
            return mask;
        }
        let mut least = self;
        for &other in others {
            least = least.min(other & self);
        }
        mask & least.is_nonzero()
    }

    /// Each lane less its lowest bit: zero exactly where a lane has one bit at most.
    #[inline(always)]
    fn beyond_lowest(self) -> Self {
        self & self.wrapping_sub(Self::splat(1))
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        self.shift_left(8) | self.shift_right(8)
    }

    /// Looks up each lane, which must be below 32, in a constant table.
    #[inline(always)]
    fn look_up(self, table: &Lanes) -> Self {
        Self::gather(&Self::table([Self::load(table)]), self)
    }
}

/// Spare entries that [`Vector::keep_disjoint`] may write past what it keeps.
pub(super) const FILTER_SLACK: usize = 8;

/// Work to be compiled once for each back end. `run` and all that it calls must be
/// `#[inline(always)]`, or they are compiled without the back end's instructions. That rules
/// out closures around vector operations.
pub(super) trait Kernel {
    type Output;
    fn run<V: Vector>(self) -> Self::Output;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BackEnd {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Supported),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Supported),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    Portable,
}

/// A module with SIMD loads only where that runs, so a second kernel would be dead weight.
const HAS_PORTABLE: bool =
    cfg!(test) || !cfg!(all(target_arch = "wasm32", target_feature = "simd128"));

/// A set of vector instructions that this processor has. All give the same results.
///
/// It prints, and parses, as `avx512`, `avx2`, `neon`, `simd128` or `portable`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VectorPath(BackEnd);

impl VectorPath {
    /// The paths that can run here, fastest first. The portable one always can, except in
    /// WebAssembly that was built for SIMD.
    pub fn available() -> impl Iterator<Item = VectorPath> + Clone {
        [
            #[cfg(target_arch = "x86_64")]
            avx512::Supported::detect().map(BackEnd::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Supported::detect().map(BackEnd::Avx2),
            #[cfg(all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            ))]
            Some(BackEnd::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(BackEnd::Simd128),
            HAS_PORTABLE.then_some(BackEnd::Portable),
        ]
        .into_iter()
        .flatten()
        .map(VectorPath)
    }

    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx512(supported) => supported.run(kernel),
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx2(supported) => supported.run(kernel),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            BackEnd::Neon => neon::run(kernel),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            BackEnd::Simd128 => simd128::run(kernel),
            BackEnd::Portable if HAS_PORTABLE => portable::run(kernel),
            BackEnd::Portable => unreachable!("it is never on offer"),
        }
    }
}

impl Default for VectorPath {
    /// The fastest path that can run here.
    fn default() -> VectorPath {
        VectorPath::available().next().unwrap_or(VectorPath(BackEnd::Portable))
    }
}

impl fmt::Display for VectorPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx2(_) => "avx2",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            BackEnd::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            BackEnd::Simd128 => "simd128",
            BackEnd::Portable => "portable",
        })
    }
}
