//! The innies and the outies of some houses differ by a known amount.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::logic::because::{Because, with_candidates, with_placed};
use crate::logic::fillings::each_filling;
use crate::logic::finds::Finds;
use crate::logic::sum::Sum;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::{Cell, CellSet, DigitSet, terms_text};

/// A person can work out what this many cells can total.
const LONGEST_SIDE: usize = 4;

pub(super) fn find(view: &View, out: &mut Finds) {
    find_among(view, view.sums.iter().chain(view.new_sums()), out);
}

/// Removes the candidates on one side of each equation that the other side cannot balance.
pub(super) fn find_among<'a>(
    view: &View,
    sums: impl Iterator<Item = &'a Rc<Sum>>,
    out: &mut Finds,
) {
    for sum in sums.filter(|sum| !sum.equation.is_group()) {
        let equation = sum.remaining(view);
        let sides = [1, -1].map(|sign| equation.side(sign));
        if !out.wants(sum.size(view)) || sides.iter().any(|side| side.len() > LONGEST_SIDE) {
            continue;
        }
        let reach = sides.each_ref().map(|side| totals(view, side));
        for (this, other, offset) in [(0, 1, equation.total), (1, 0, -equation.total)] {
            let mut support = [DigitSet::EMPTY; LONGEST_SIDE];
            for (_, digits) in reach[this]
                .iter()
                .filter(|(total, _)| reach[other].contains_key(&(*total - offset)))
            {
                support.iter_mut().zip(digits).for_each(|(kept, digits)| *kept |= *digits);
            }
            let cells = sides
                .each_ref()
                .map(|side| side.iter().map(|&(cell, _)| cell).collect::<CellSet>());
            out.offer(sum.size(view), view.narrowings(cells[this].iter().zip(support)), || {
                let wanted = numbers_text(reach[other].keys().map(|total| total + offset));
                let (name, side, candidates) = (
                    with_placed(view, sum),
                    terms_text(&sides[this]),
                    with_candidates(view, sum.cells & view.open),
                );
                let reason = match sides[other].is_empty() {
                    true => msg!("difference-one-side", name, candidates, side, wanted),
                    false => {
                        let (other, totals) =
                            (terms_text(&sides[other]), numbers_text(reach[other].keys().copied()));
                        msg!("difference", name, candidates, other, totals, side, wanted)
                    }
                };
                Because::new(reason).sum(view, sum).candidates(view, sum.cells)
            });
        }
    }
}

/// Each total that `terms` can reach, with the digits that each cell takes for it.
fn totals(view: &View, terms: &[(Cell, i32)]) -> BTreeMap<i32, [DigitSet; LONGEST_SIDE]> {
    let domains: Vec<DigitSet> = terms.iter().map(|&(cell, _)| view.candidates(cell)).collect();
    let most = 9 * terms.iter().map(|(_, weight)| weight).sum::<i32>();
    let mut by_total = vec![None; most as usize + 1];
    each_filling(terms, &domains, view.peers(), (0, most), &mut |digits, total| {
        let support = by_total[total as usize].get_or_insert([DigitSet::EMPTY; LONGEST_SIDE]);
        support
            .iter_mut()
            .zip(&digits[..terms.len()])
            .for_each(|(kept, &digit)| *kept |= DigitSet::of(digit));
        true
    });
    (0..).zip(by_total).filter_map(|(total, support)| Some((total, support?))).collect()
}

/// Rising numbers, with runs shortened: "3 to 8, 10 or 12".
fn numbers_text(numbers: impl Iterator<Item = i32>) -> Value {
    let numbers: Vec<i32> = numbers.collect();
    let signed = |number: i32| number.to_string().replace('-', "−");
    Value::any(numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match *run {
        [first, _, .., last] => {
            vec![msg!("number-between", first = signed(first), last = signed(last)).into()]
        }
        _ => run.iter().map(|&number| Value::from(signed(number))).collect(),
    }))
}
