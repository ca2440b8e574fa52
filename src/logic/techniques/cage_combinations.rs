//! A digit is in no combination of a cage that includes its solved digits.

use crate::logic::because::{Because, with_placed};
use crate::logic::finds::Finds;
use crate::logic::sum::open_distinct_sums;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::DigitSet;

pub(super) fn find(view: &View, out: &mut Finds) {
    for sum in open_distinct_sums(view) {
        let fitting = sum.combinations(view);
        let unused = DigitSet::ALL - fitting.iter().copied().collect();
        out.offer(fitting.len() + sum.size(view), view.removals(sum.cells, unused), || {
            let (name, choices) = (with_placed(view, sum), Value::any(fitting));
            let reason = match view.dropped(sum.cells).next() {
                Some(_) => msg!("cage-combinations-left", name, choices),
                None if sum.is_cage => msg!("can-only-be", name, choices),
                None => msg!("cage-combinations-peers", name, choices),
            };
            Because::new(reason).combinations(view, sum)
        });
    }
}
