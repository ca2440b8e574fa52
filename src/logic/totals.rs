//! What some cells can add up to, and why that leaves no room for a candidate.

use std::collections::BTreeMap;

use super::fillings::{SLOTS, each_filling};
use super::state::State;
use crate::message::{Message, Value, msg};
use crate::model::{Cell, DigitSet, terms_text};
use crate::step::Conclusion;

/// Each total that `terms` can reach, with the digits that each cell takes for it.
pub(super) fn totals(state: &State, terms: &[(Cell, i32)]) -> BTreeMap<i32, [DigitSet; SLOTS]> {
    let domains: Vec<DigitSet> = terms.iter().map(|&(cell, _)| state.candidates(cell)).collect();
    let most = state.size() as i32 * terms.iter().map(|(_, weight)| weight).sum::<i32>();
    let mut by_total = vec![None; most as usize + 1];
    each_filling(terms, &domains, &state.layout.full.peers, (0, most), &mut |digits, total| {
        let support = by_total[total as usize].get_or_insert([DigitSet::EMPTY; SLOTS]);
        support
            .iter_mut()
            .zip(&digits[..terms.len()])
            .for_each(|(kept, &digit)| *kept |= DigitSet::of(digit));
        true
    });
    (0..).zip(by_total).filter_map(|(total, support)| Some((total, support?))).collect()
}

/// Numbers, with rising runs shortened: "3–8, 10 or 12".
pub(super) fn numbers_text(numbers: impl Iterator<Item = i32>) -> Value {
    let numbers: Vec<i32> = numbers.collect();
    let signed = |number: i32| number.to_string().replace('-', "−");
    Value::any(numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match *run {
        [first, _, .., last] => {
            vec![msg!("number-range", first = signed(first), last = signed(last)).into()]
        }
        _ => run.iter().map(|&number| Value::from(signed(number))).collect(),
    }))
}

/// Why each of `removals` keeps `terms` from making any of the rising totals that are `wanted`.
/// A lone cell needs no clause.
pub(super) fn clauses(
    state: &State,
    terms: &[(Cell, i32)],
    wanted: &[i32],
    removals: &[Conclusion],
) -> Vec<Message> {
    let mut said = Vec::new();
    for &(cell, weight) in terms.iter().filter(|_| terms.len() > 1) {
        let lost = removals.iter().find_map(|removal| match *removal {
            Conclusion::Remove(from, digits) if from == cell => Some(digits),
            _ => None,
        });
        let Some(lost) = lost else { continue };
        let rest: Vec<(Cell, i32)> =
            terms.iter().copied().filter(|&(other, _)| other != cell).collect();
        let reach: Vec<i32> = totals(state, &rest).into_keys().collect();
        let ends = |numbers: &[i32]| Some((*numbers.first()?, *numbers.last()?));
        let Some(((least, most), (lowest, highest))) = ends(&reach).zip(ends(wanted)) else {
            continue;
        };
        let (others, share) = (|| terms_text(&rest), |digit: u8| weight * i32::from(digit));

        if lost.iter().any(|digit| share(digit) + least > highest) {
            let limit = (highest - least).div_euclid(weight);
            said.push(msg!("totals-upper", others = others(), least, cell, limit));
        }
        if lost.iter().any(|digit| share(digit) + most < lowest) {
            let limit = (lowest - most + weight - 1).div_euclid(weight);
            said.push(msg!("totals-lower", others = others(), most, cell, limit));
        }
        for digit in
            lost.iter().filter(|&digit| (lowest - most..=highest - least).contains(&share(digit)))
        {
            let left = || wanted.iter().map(|total| total - share(digit));
            let is_near = |total: &i32| (least..=most).contains(total);
            let clashes = left().any(|total| reach.contains(&total));
            let has_near = left().any(|total| is_near(&total));
            let left = numbers_text(left().filter(|total| !has_near || is_near(total)));
            said.push(match clashes {
                true => msg!("totals-clash", cell, digit, left, others = others()),
                false => msg!("totals-gap", cell, digit, left, others = others()),
            });
        }
    }
    said
}
