//! Sets of digits.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use super::SIDE;
use super::cell_set::set_operators;

/// How each digit is written in a string of them, from an empty cell up.
const SYMBOLS: &[u8; SIDE + 1] = b".123456789ABCDEFG";

pub(crate) const fn symbol(digit: u8) -> char {
    SYMBOLS[digit as usize] as char
}

/// The digit that `byte` stands for, in either letter case.
pub(crate) const fn digit_of(byte: u8) -> Option<u8> {
    match byte {
        b'1'..=b'9' => Some(byte - b'0'),
        b'A'..=b'G' | b'a'..=b'g' => Some(byte.to_ascii_uppercase() - b'A' + 10),
        _ => None,
    }
}

/// A set of the digits 1 to 16. It prints as its digits in rising order, such as `149`, with `A` to
/// `G` for 10 to 16.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(pub(crate) u16);

impl DigitSet {
    pub(crate) const EMPTY: DigitSet = DigitSet(0);
    pub(crate) const ALL: DigitSet = DigitSet::up_to(SIDE as u8);
    pub(crate) const ODD: DigitSet = DigitSet(0x5555);

    pub(crate) const fn of(digit: u8) -> DigitSet {
        debug_assert!(digit >= 1 && digit <= SIDE as u8);
        DigitSet(1 << (digit - 1))
    }

    pub(crate) const fn up_to(highest: u8) -> DigitSet {
        DigitSet(((1u32 << highest) - 1) as u16)
    }

    /// The digits from `lowest` to `highest`, which may lie beyond them all.
    pub(crate) fn between(lowest: i32, highest: i32) -> DigitSet {
        let up_to = |number: i32| DigitSet::up_to(number.clamp(0, SIDE as i32) as u8);
        up_to(highest) - up_to(lowest - 1)
    }

    pub(crate) fn filter(self, keep: impl Fn(u8) -> bool) -> DigitSet {
        self.iter().filter(|&digit| keep(digit)).map(DigitSet::of).collect()
    }

    /// Reads digits written side by side, such as `149`.
    pub(crate) fn from_text(text: &str) -> Option<DigitSet> {
        text.bytes().map(|byte| digit_of(byte).map(DigitSet::of)).collect()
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
        digit >= 1 && digit <= SIDE as u8 && self.meets(DigitSet::of(digit))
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

    /// The lowest digit and the highest; zeros, if there is none.
    pub(crate) fn bounds(self) -> (i32, i32) {
        (self.lowest().map_or(0, i32::from), self.highest().map_or(0, i32::from))
    }

    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The only digit, if there is exactly one.
    pub(crate) fn single(self) -> Option<u8> {
        self.lowest().filter(|_| !self.has_several())
    }

    /// What it takes to tell which of the digits is right, in sixteenths of a bit.
    pub(crate) fn doubt(self) -> usize {
        [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64][self.len()]
    }

    pub(crate) fn sum(self) -> u32 {
        self.iter().map(u32::from).sum()
    }
}

set_operators!(DigitSet: 0);

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{}", symbol(digit)))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
