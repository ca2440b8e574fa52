//! The sets of distinct digits that make a sum.

use std::fmt;
use std::sync::OnceLock;

use super::{DigitSet, SIDE, Size, symbol};

/// Every set of the digits up to `highest`. Reversed bits put them in the order people list them:
/// 19, 28, 37, 46.
fn all_sets(highest: u8) -> impl Iterator<Item = DigitSet> {
    let reversed = (0..1u32 << highest).rev();
    reversed.map(move |bits| DigitSet((u64::from(bits.reverse_bits()) >> (32 - highest)) as u16))
}

/// Every set of `count` distinct digits of a grid that adds up to `sum`. A 9×9 grid has at most
/// twelve, and a 16×16 grid 526.
pub(crate) fn combinations(
    size: Size,
    count: usize,
    sum: impl TryInto<usize>,
) -> &'static [DigitSet] {
    /// By the side, the count and the sum.
    static TABLES: [OnceLock<Vec<Vec<Vec<DigitSet>>>>; SIDE + 1] = [const { OnceLock::new() }; _];

    let table = TABLES[size.side()].get_or_init(|| {
        let mut table = vec![vec![Vec::new(); size.house_total() as usize + 1]; size.side() + 1];
        all_sets(size as u8).for_each(|set| table[set.len()][set.sum() as usize].push(set));
        table
    });
    sum.try_into().ok().and_then(|sum| table.get(count)?.get(sum)).map_or(&[], Vec::as_slice)
}

/// The sets of `count` of the digits `all` that make `sum`, or any sum if there is none.
pub(crate) fn digit_sets(
    all: DigitSet,
    count: usize,
    sum: Option<i32>,
) -> impl Iterator<Item = DigitSet> {
    all_sets(all.highest().unwrap_or(0)).filter(move |digits| {
        digits.is_within(all)
            && digits.len() == count
            && sum.is_none_or(|sum| digits.sum() as i32 == sum)
    })
}

/// The digits that every one of `combinations` has; none, if there are no combinations.
pub(crate) fn needed_by(combinations: impl IntoIterator<Item = DigitSet>) -> DigitSet {
    combinations.into_iter().reduce(|a, b| a & b).unwrap_or_default()
}

/// The digits of some cells without their order. A digit may repeat, where the cells allow it,
/// up to fifteen times.
/// Combinations sort in the order people list them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Combination(u64);

impl Combination {
    /// Four bits count each digit, with the 1s highest.
    fn shift(digit: u8) -> u32 {
        4 * u32::from(SIDE as u8 - digit)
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
        let mut digits =
            (1..=SIDE as u8).flat_map(|digit| std::iter::repeat_n(digit, self.count(digit)));
        digits.try_for_each(|digit| write!(f, "{}", symbol(digit)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_in_the_usual_order() {
        assert_eq!(format!("{:?}", combinations(Size::Nine, 3, 9)), "[{126}, {135}, {234}]");
        assert_eq!(combinations(Size::Nine, 4, 20).len(), 12);
        assert_eq!(format!("{:?}", combinations(Size::Sixteen, 2, 29)), "[{DG}, {EF}]");
        assert_eq!(combinations(Size::Sixteen, 8, 68).len(), 526);
    }

    #[test]
    fn impossible_sums_have_none() {
        for (count, sum) in [(2, 18), (2, 2), (10, 45), (3, 46), (3, -1)] {
            assert!(combinations(Size::Nine, count, sum).is_empty());
        }
    }
}
