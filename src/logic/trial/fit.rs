//! What a sum can still be, with no list of its fillings.

use std::cell::Cell;

use super::rules::Rule;
use crate::logic::arrangements::arrange;
use crate::logic::fillings::SLOTS;
use crate::model::{DigitSet, SIDE};

#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    /// What each cell takes in some filling.
    pub support: [DigitSet; SLOTS],
    /// A bit for each combination that has one.
    pub combinations: u16,
    /// The digits that all of those have.
    pub needs: DigitSet,
}

/// The latest fits, each in a slot that its key picks. Most come round again soon. A key has
/// room for the digits up to 9.
pub(super) struct Recent(Vec<Cell<(u128, Fit)>>);

impl Recent {
    const BITS: u32 = 14;

    pub fn new() -> Recent {
        Recent(vec![Cell::new((u128::MAX, Fit::default())); 1 << Recent::BITS])
    }

    /// The fit of the sum with this `index`.
    pub fn fit(&self, index: usize, rule: &Rule, candidates: &[DigitSet], allowed: u16) -> Fit {
        let packed = candidates.iter().fold(0, |key, digits| key << 9 | u128::from(digits.0));
        let key = packed << 24 | u128::from(allowed) << 8 | index as u128;
        let hash = (key as u64 ^ (key >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = &self.0[(hash >> (64 - Recent::BITS)) as usize];
        if slot.get().0 != key {
            slot.set((key, rule.fit(candidates, allowed)));
        }
        slot.get().1
    }
}

impl Rule {
    /// With these `candidates` for its cells, and a bit for each combination that is `allowed`.
    pub fn fit(&self, candidates: &[DigitSet], allowed: u16) -> Fit {
        if !self.sum.is_distinct {
            return self.fit_total(candidates);
        }
        let offered: DigitSet = candidates.iter().copied().collect();
        let mut fit = Fit { needs: DigitSet::ALL, ..Fit::default() };
        for (choice, &digits) in self.combinations.iter().enumerate() {
            if allowed >> choice & 1 == 1
                && digits.is_within(offered)
                && candidates.iter().all(|own| own.meets(digits))
                && let Some(support) = arrange(candidates, digits)
            {
                fit.support.iter_mut().zip(support).for_each(|(all, these)| *all |= these);
                fit.combinations |= 1 << choice;
                fit.needs &= digits;
            }
        }
        fit
    }

    /// By the total alone, whether or not cells that see each other come out equal.
    fn fit_total(&self, candidates: &[DigitSet]) -> Fit {
        let terms = &self.sum.equation.terms;
        // Each term is counted from the least that it can be, and a bit stands for each total.
        let least = |weight: i32| weight.min(SIDE as i32 * weight);
        let above_least = |weight: i32, digit: u8| weight * i32::from(digit) - least(weight);
        let target =
            self.sum.equation.total - terms.iter().map(|&(_, weight)| least(weight)).sum::<i32>();
        let mut reached = [1u64; SLOTS + 1];
        for (slot, &(_, weight)) in terms.iter().enumerate() {
            let shifted =
                candidates[slot].iter().map(|digit| reached[slot] << above_least(weight, digit));
            reached[slot + 1] = shifted.fold(0, |all, totals| all | totals);
        }
        let mut fit = Fit::default();
        let mut wanted = 1u64.checked_shl(target as u32).unwrap_or(0);
        for (slot, &(_, weight)) in terms.iter().enumerate().rev() {
            let mut earlier = 0;
            for digit in candidates[slot].iter() {
                let leading = (wanted >> above_least(weight, digit)) & reached[slot];
                if leading != 0 {
                    fit.support[slot] |= DigitSet::of(digit);
                }
                earlier |= leading;
            }
            wanted = earlier;
        }
        fit
    }
}
