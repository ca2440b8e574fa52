//! A candidate is too large even with the least in the other cells, or too small even with the
//! most.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::with_candidates;
use crate::logic::sum::Sum;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::{Cell, CellSet, DigitSet};
use crate::step::addition;

pub(super) fn find(view: &View, out: &mut Finds) {
    for sum in view.known_sums().iter().filter(|sum| sum.equation.is_group()) {
        for Bound { cell, is_upper, others, limit, beyond } in bounds(view, sum) {
            out.offer(sum.size(view), view.removals(CellSet::of(cell), beyond), || {
                let (name, cells) = (sum.name(), with_candidates(view, sum.cells.without(cell)));
                let (count, others) = (others.len(), addition(others));
                let reason = match is_upper {
                    true => msg!("sum-bounds-upper", name, cells, others, cell, count, limit),
                    false => msg!("sum-bounds-lower", name, cells, others, cell, count, limit),
                };
                Because::new(reason)
                    .sum(view, sum)
                    .candidates(view, sum.cells.without(cell))
                    .stating(CellSet::of(cell))
            });
        }
    }
}

pub(super) struct Bound {
    cell: Cell,
    is_upper: bool,
    /// The other cells' extreme digits.
    others: Vec<i32>,
    limit: i32,
    /// The cell's candidates that pass the limit.
    beyond: DigitSet,
}

/// The bounds in a plain total that cut off a candidate.
pub(super) fn bounds(view: &View, sum: &Sum) -> Vec<Bound> {
    let mut found = Vec::new();
    for is_upper in [true, false] {
        let extreme = |cell: Cell| {
            let digits = view.candidates(cell);
            if is_upper { digits.lowest() } else { digits.highest() }.map_or(0, i32::from)
        };
        let spare = sum.equation.total - sum.cells.iter().map(extreme).sum::<i32>();
        for cell in sum.cells & view.open {
            let limit = extreme(cell) + spare;
            let passes = |&digit: &u8| {
                if is_upper { i32::from(digit) > limit } else { i32::from(digit) < limit }
            };
            let beyond: DigitSet =
                view.candidates(cell).iter().filter(passes).map(DigitSet::of).collect();
            if !beyond.is_empty() {
                found.push(Bound {
                    cell,
                    is_upper,
                    others: sum.cells.without(cell).iter().map(extreme).collect(),
                    limit,
                    beyond,
                });
            }
        }
    }
    found
}
