//! The sets of distinct digits that make a sum.

use std::fmt;
use std::sync::LazyLock;

use super::DigitSet;

const SUMS: usize = 46;

/// Reversed bits put the sets in the order people list them: 19, 28, 37, 46.
fn all_sets() -> impl Iterator<Item = DigitSet> {
    (0..512u16).rev().map(|reversed| DigitSet(reversed.reverse_bits() >> 7))
}

static BY_COUNT_AND_SUM: LazyLock<Vec<Vec<DigitSet>>> = LazyLock::new(|| {
    let mut table = vec![Vec::new(); 10 * SUMS];
    for digits in all_sets() {
        table[digits.len() * SUMS + digits.sum() as usize].push(digits);
    }
    table
});

/// Every set of `count` distinct digits from 1 to 9 that adds up to `sum`; at most twelve.
pub(crate) fn combinations(count: usize, sum: impl TryInto<usize>) -> &'static [DigitSet] {
    match sum.try_into() {
        Ok(sum) if count <= 9 && sum < SUMS => &BY_COUNT_AND_SUM[count * SUMS + sum],
        _ => &[],
    }
}

/// The sets of `count` of the digits `all` that make `sum`, or any sum if there is none.
pub(crate) fn digit_sets(
    all: DigitSet,
    count: usize,
    sum: Option<i32>,
) -> impl Iterator<Item = DigitSet> {
    all_sets().filter(move |digits| {
        digits.len() == count
            && digits.is_within(all)
            && sum.is_none_or(|sum| digits.sum() as i32 == sum)
    })
}

/// The digits that every one of `combinations` has; none, if there are no combinations.
pub(crate) fn needed_by(combinations: impl IntoIterator<Item = DigitSet>) -> DigitSet {
    combinations.into_iter().reduce(|a, b| a & b).unwrap_or_default()
}

/// The digits of some cells without their order. A digit may repeat, where the cells allow it.
/// Combinations sort in the order people list them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Combination(u64);

impl Combination {
    /// Four bits count each digit, with the 1s highest.
    fn shift(digit: u8) -> u32 {
        4 * u32::from(9 - digit)
    }

    pub fn with(self, digit: u8) -> Combination {
        Combination(self.0 + (1 << Combination::shift(digit)))
    }

    pub fn count(self, digit: u8) -> usize {
        (self.0 >> Combination::shift(digit) & 15) as usize
    }
}

impl FromIterator<u8> for Combination {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Combination {
        digits.into_iter().fold(Combination::default(), Combination::with)
    }
}

impl Ord for Combination {
    fn cmp(&self, other: &Combination) -> std::cmp::Ordering {
        other.0.cmp(&self.0)
    }
}

impl PartialOrd for Combination {
    fn partial_cmp(&self, other: &Combination) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Combination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = (1..=9).flat_map(|digit| std::iter::repeat_n(digit, self.count(digit)));
        digits.try_for_each(|digit| write!(f, "{digit}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_in_the_usual_order() {
        assert_eq!(format!("{:?}", combinations(3, 9)), "[{126}, {135}, {234}]");
        assert_eq!(combinations(4, 20).len(), 12);
    }

    #[test]
    fn impossible_sums_have_none() {
        for (count, sum) in [(2, 18), (2, 2), (10, 45), (3, 46), (3, -1)] {
            assert!(combinations(count, sum).is_empty());
        }
    }
}
