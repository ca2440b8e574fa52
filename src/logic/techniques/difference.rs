//! The innies and the outies of some houses differ by a known amount.

use std::rc::Rc;

use crate::logic::because::Because;
use crate::logic::fillings::each_filling;
use crate::logic::finds::Finds;
use crate::logic::naming::with_marks;
use crate::logic::sum::Sum;
use crate::logic::totals::{clauses, numbers_text, totals};
use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::{Cell, CellSet, DigitSet, terms_text};
use crate::step::Conclusion;

/// A person can work out what this many cells can total.
const LONGEST_SIDE: usize = 4;

pub(super) fn find(view: &View, out: &mut Finds) {
    find_among(view, view.known_sums().iter().chain(view.new_sums()), out);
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
        if !reach[0].keys().any(|total| reach[1].contains_key(&(total - equation.total))) {
            out.offer(0, vec![Conclusion::Impossible], || {
                let reason = msg!("dead-fillings", name = with_marks(view, sum));
                Because::new(reason).sum(view, sum).candidates(view, sum.cells)
            });
            continue;
        }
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
            let removals = view.narrowings(cells[this].iter().zip(support));
            out.offer(sum.size(view), removals.clone(), || {
                let mut wanted: Vec<i32> =
                    reach[other].keys().map(|total| total + offset).collect();
                let said = ways_or_clauses(view, &sides[this], &wanted, &removals);
                wanted.retain(|total| {
                    sides[this].len() > 1 && *total > 0 || reach[this].contains_key(total)
                });
                let (name, side) = (with_marks(view, sum), terms_text(&sides[this]));
                let (wanted, said) = (numbers_text(wanted.into_iter()), Value::joined(said, ""));
                let reason = match sides[other].is_empty() {
                    true => msg!("difference-one-side", name, side, wanted, said),
                    false => {
                        let (other, totals) =
                            (terms_text(&sides[other]), numbers_text(reach[other].keys().copied()));
                        msg!("difference", name, other, totals, side, wanted, said)
                    }
                };
                let lone = cells[this].single().map(CellSet::of).unwrap_or_default();
                Because::new(reason).sum(view, sum).candidates(view, sum.cells).stating(lone)
            });
        }
    }
}

/// Why several cells lose candidates if they make one of the `wanted` totals.
fn ways_or_clauses(
    view: &View,
    terms: &[(Cell, i32)],
    wanted: &[i32],
    removals: &[Conclusion],
) -> Option<Message> {
    let said = clauses(view, terms, wanted, removals);
    let domains: Vec<DigitSet> = terms.iter().map(|&(cell, _)| view.candidates(cell)).collect();
    let mut ways = Vec::new();
    let are_few = each_filling(
        terms,
        &domains,
        view.peers(),
        (*wanted.first()?, *wanted.last()?),
        &mut |digits, total| {
            ways.extend(
                wanted
                    .contains(&total)
                    .then(|| Value::joined(digits[..terms.len()].iter().copied(), "-")),
            );
            ways.len() <= 3 * said.len()
        },
    );
    match are_few {
        _ if said.is_empty() => None,
        true => Some(msg!("difference-ways", ways = Value::any(ways))),
        false => Some(msg!("difference-clauses", clauses = Value::joined(said, "; "))),
    }
}
