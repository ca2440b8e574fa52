//! Sets of digits.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use super::cell::set_operators;

/// A set of the digits 1 to 9. It prints as its digits in rising order, such as `149`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(pub(crate) u16);

impl DigitSet {
    pub(crate) const EMPTY: DigitSet = DigitSet(0);
    pub(crate) const ALL: DigitSet = DigitSet::up_to(9);

    pub(crate) const fn of(digit: u8) -> DigitSet {
        debug_assert!(digit >= 1 && digit <= 9);
        DigitSet(1 << (digit - 1))
    }

    pub(crate) const fn up_to(highest: u8) -> DigitSet {
        DigitSet((1 << highest) - 1)
    }

    /// Reads digits written side by side, such as `149`.
    pub(crate) fn from_text(text: &str) -> Option<DigitSet> {
        let digit = |byte: u8| matches!(byte, b'1'..=b'9').then(|| DigitSet::of(byte - b'0'));
        text.bytes().map(digit).collect()
    }

    /// How many digits the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `digit`.
    pub const fn contains(self, digit: u8) -> bool {
        digit >= 1 && digit <= 9 && self.meets(DigitSet::of(digit))
    }

    /// The digits in rising order.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let digit = rest.lowest()?;
            rest.0 &= rest.0 - 1;
            Some(digit)
        })
    }

    pub(crate) const fn meets(self, other: DigitSet) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) const fn is_within(self, other: DigitSet) -> bool {
        self.0 & !other.0 == 0
    }

    pub(crate) fn without(self, digit: u8) -> DigitSet {
        self - DigitSet::of(digit)
    }

    pub(crate) fn lowest(self) -> Option<u8> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as u8 + 1)
    }

    pub(crate) fn highest(self) -> Option<u8> {
        self.0.checked_ilog2().map(|bit| bit as u8 + 1)
    }

    /// The only digit, if there is exactly one.
    pub(crate) fn single(self) -> Option<u8> {
        self.lowest().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    /// What it takes to tell which of the digits is right, in sixteenths of a bit.
    pub(crate) fn doubt(self) -> usize {
        [0, 0, 16, 25, 32, 37, 41, 45, 48, 51][self.len()]
    }

    pub(crate) fn sum(self) -> u32 {
        self.iter().map(u32::from).sum()
    }
}

set_operators!(DigitSet);

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
