//! The NEON back end: a vector is four registers, and a look-up reads 32 entries at a time.
//!
//! The intrinsics are unsafe only because a processor may lack them. This module is compiled only
//! for targets that have them all.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr};

use super::{Kernel, Lanes, Vector};

pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Neon>()
}

/// Eight lanes a register. A mask is a vector whose lanes are all ones or all zeros.
#[derive(Clone, Copy)]
struct Neon([uint16x8_t; 4]);

/// Thirty-two table entries, split into low and high bytes.
#[derive(Clone, Copy)]
struct Page {
    low: uint8x16x2_t,
    high: uint8x16x2_t,
}

/// Calls intrinsics that touch no memory.
macro_rules! intrinsics {
    ($body:expr) => {
        // SAFETY: the target has them, as the module's comment says.
        unsafe { $body }
    };
}

/// Applies one intrinsic to each quarter of the operands.
macro_rules! quarters {
    ($intrinsic:ident($($operand:expr),+)) => {
        Neon(intrinsics!([
            $intrinsic($($operand[0]),+),
            $intrinsic($($operand[1]),+),
            $intrinsic($($operand[2]),+),
            $intrinsic($($operand[3]),+),
        ]))
    };
}

macro_rules! binary {
    ($($name:ident => $intrinsic:ident;)+) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            quarters!($intrinsic(self.0, other.0))
        }
    )+};
}

#[inline]
#[target_feature(enable = "neon")]
fn product_high(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t {
    let (low, high) = (vmull_u16(vget_low_u16(a), vget_low_u16(b)), vmull_high_u16(a, b));
    vuzp2q_u16(vreinterpretq_u16_u32(low), vreinterpretq_u16_u32(high))
}

#[inline]
#[target_feature(enable = "neon")]
fn least_bytes(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t {
    vreinterpretq_u16_u8(vminq_u8(vreinterpretq_u8_u16(a), vreinterpretq_u8_u16(b)))
}

#[inline]
#[target_feature(enable = "neon")]
fn swapped_bytes(lanes: uint16x8_t) -> uint16x8_t {
    vreinterpretq_u16_u8(vrev16q_u8(vreinterpretq_u8_u16(lanes)))
}

/// The low bytes of sixteen lanes, and their high bytes.
#[inline]
#[target_feature(enable = "neon")]
fn split_bytes(a: uint16x8_t, b: uint16x8_t) -> uint8x16x2_t {
    vuzpq_u8(vreinterpretq_u8_u16(a), vreinterpretq_u8_u16(b))
}

/// Sixteen look-ups. An index outside a page keeps what the pages before it gave.
#[inline(always)]
fn look_up(pages: &[Page], first: uint16x8_t, second: uint16x8_t) -> [uint16x8_t; 2] {
    intrinsics!({
        let mut within_page = split_bytes(first, second).0;
        let mut low = vqtbl2q_u8(pages[0].low, within_page);
        let mut high = vqtbl2q_u8(pages[0].high, within_page);
        for page in &pages[1..] {
            within_page = vsubq_u8(within_page, vdupq_n_u8(32));
            low = vqtbx2q_u8(low, page.low, within_page);
            high = vqtbx2q_u8(high, page.high, within_page);
        }
        let lanes = vzipq_u8(low, high);
        [vreinterpretq_u16_u8(lanes.0), vreinterpretq_u16_u8(lanes.1)]
    })
}

impl BitAnd for Neon {
    type Output = Self;
    binary! { bitand => vandq_u16; }
}

impl BitOr for Neon {
    type Output = Self;
    binary! { bitor => vorrq_u16; }
}

impl Vector for Neon {
    type Mask = Neon;
    type Table<const N: usize> = [Page; N];

    binary! {
        without => vbicq_u16;
        wrapping_add => vaddq_u16;
        wrapping_sub => vsubq_u16;
        mul_high => product_high;
        min => vminq_u16;
        max => vmaxq_u16;
        min_bytes => least_bytes;
        equals => vceqq_u16;
        meets => vtstq_u16;
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Neon([intrinsics!(vdupq_n_u16(value)); 4])
    }

    #[inline(always)]
    fn load(lanes: &Lanes) -> Self {
        // SAFETY: both types are 64 bytes in which any bits are valid.
        Neon(unsafe { transmute::<Lanes, [uint16x8_t; 4]>(*lanes) })
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        // SAFETY: as in `load`.
        unsafe { transmute::<[uint16x8_t; 4], Lanes>(self.0) }
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        let counts = [intrinsics!(vdupq_n_s16(bits as i16)); 4];
        quarters!(vshlq_u16(self.0, counts))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        let counts = [intrinsics!(vdupq_n_s16(-(bits as i16))); 4];
        quarters!(vshlq_u16(self.0, counts))
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        quarters!(swapped_bytes(self.0))
    }

    #[inline(always)]
    fn select(self, mask: Self, otherwise: Self) -> Self {
        quarters!(vbslq_u16(mask.0, self.0, otherwise.0))
    }

    #[inline(always)]
    fn keep(self, mask: Self) -> Self {
        self & mask
    }

    #[inline(always)]
    fn bits(Neon([a, b, c, d]): Self) -> u32 {
        intrinsics!({
            // Each lane's byte keeps its own bit, and three pairwise additions join eight of them.
            let places = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
            let (first, second) = (split_bytes(a, b).0, split_bytes(c, d).0);
            let pairs = vpaddq_u8(vandq_u8(first, places), vandq_u8(second, places));
            let fours = vpaddq_u8(pairs, pairs);
            vgetq_lane_u32::<0>(vreinterpretq_u32_u8(vpaddq_u8(fours, fours)))
        })
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.largest() != 0
    }

    #[inline(always)]
    fn largest(self) -> u16 {
        let [a, b, c, d] = self.0;
        intrinsics!(vmaxvq_u16(vmaxq_u16(vmaxq_u16(a, b), vmaxq_u16(c, d))))
    }

    #[inline(always)]
    fn table<const N: usize>(parts: [Self; N]) -> [Page; N] {
        parts.map(|Neon([a, b, c, d])| {
            let (first, second) = intrinsics!((split_bytes(a, b), split_bytes(c, d)));
            Page { low: uint8x16x2_t(first.0, second.0), high: uint8x16x2_t(first.1, second.1) }
        })
    }

    #[inline(always)]
    fn gather<const N: usize>(table: &[Page; N], Neon([a, b, c, d]): Self) -> Self {
        let ([a, b], [c, d]) = (look_up(table, a, b), look_up(table, c, d));
        Neon([a, b, c, d])
    }
}
