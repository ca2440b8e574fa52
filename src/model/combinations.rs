//! The sets of distinct digits that make a sum.

use std::sync::LazyLock;

use super::DigitSet;

const SUMS: usize = 46;

static BY_COUNT_AND_SUM: LazyLock<Vec<Vec<DigitSet>>> = LazyLock::new(|| {
    let mut table = vec![Vec::new(); 10 * SUMS];
    // Reversed bits put the sets in the order people list them: 19, 28, 37, 46.
    for reversed in (0..512u16).rev() {
        let digits = DigitSet(reversed.reverse_bits() >> 7);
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
