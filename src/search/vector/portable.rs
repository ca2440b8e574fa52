//! The back end in plain Rust, for any processor. The compiler vectorises what it can.

use std::ops::{BitAnd, BitOr};

use super::{Kernel, LANES, Lanes, Vector};

pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

/// A mask is a vector whose lanes are all ones or all zeros.
#[derive(Clone, Copy)]
struct Portable([u16; LANES]);

impl Portable {
    #[inline(always)]
    fn zip(mut self, other: Portable, operation: impl Fn(u16, u16) -> u16) -> Portable {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

/// Implements each named method as an expression on one lane of each operand.
macro_rules! lane_wise {
    ($($name:ident($a:ident, $b:ident) => $lane:expr;)+) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            self.zip(other, |$a, $b| $lane)
        }
    )+};
}

impl BitAnd for Portable {
    type Output = Self;
    lane_wise! { bitand(a, b) => a & b; }
}

impl BitOr for Portable {
    type Output = Self;
    lane_wise! { bitor(a, b) => a | b; }
}

impl Vector for Portable {
    type Mask = Portable;
    /// Four parts, so that a masked index needs no bounds check.
    type Table<const N: usize> = [[u16; LANES]; 4];

    const GOES_LANE_BY_LANE: bool = true;

    lane_wise! {
        without(a, b) => a & !b;
        wrapping_add(a, b) => a.wrapping_add(b);
        wrapping_sub(a, b) => a.wrapping_sub(b);
        mul_high(a, b) => ((u32::from(a) * u32::from(b)) >> 16) as u16;
        min(a, b) => a.min(b);
        max(a, b) => a.max(b);
        min_bytes(a, b) => (a & 0xff).min(b & 0xff) | (a & 0xff00).min(b & 0xff00);
        equals(a, b) => if a == b { !0 } else { 0 };
        meets(a, b) => if a & b == 0 { 0 } else { !0 };
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Portable([value; LANES])
    }

    #[inline(always)]
    fn load(lanes: &Lanes) -> Self {
        Portable(lanes.0)
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        Lanes(self.0)
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self.zip(self, |lane, _| lane << bits)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.zip(self, |lane, _| lane >> bits)
    }

    #[inline(always)]
    fn select(self, mask: Self, otherwise: Self) -> Self {
        (self & mask) | otherwise.without(mask)
    }

    #[inline(always)]
    fn bits(mask: Self) -> u32 {
        let half = |lanes: &[u16]| (0..16).fold(0, |bits, lane| bits | lanes[lane] & 1 << lane);
        u32::from(half(&mask.0[..16])) | u32::from(half(&mask.0[16..])) << 16
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |union, lane| union | lane) != 0
    }

    #[inline(always)]
    fn largest(self) -> u16 {
        self.0.into_iter().fold(0, Ord::max)
    }

    #[inline(always)]
    fn look_up(self, table: &Lanes) -> Self {
        self.zip(self, |index, _| table.0[usize::from(index) % LANES])
    }

    #[inline(always)]
    fn table<const N: usize>(parts: [Self; N]) -> Self::Table<N> {
        std::array::from_fn(|part| parts.get(part).map_or([0; LANES], |vector| vector.0))
    }

    #[inline(always)]
    fn gather<const N: usize>(table: &Self::Table<N>, indexes: Self) -> Self {
        indexes.zip(indexes, |index, _| table.as_flattened()[usize::from(index) % (4 * LANES)])
    }
}
