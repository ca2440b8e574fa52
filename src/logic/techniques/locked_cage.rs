//! A cage has one combination left, so each of its digits leaves the cells that see all its places.

use crate::logic::because::{Because, with_candidates};
use crate::logic::finds::Finds;
use crate::logic::sum::open_distinct_sums;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::{CELLS, DigitSet};

pub(super) fn find(view: &View, out: &mut Finds) {
    for sum in open_distinct_sums(view) {
        let [digits] = sum.plausible_combinations(view)[..] else { continue };
        let (open, mut kept) = (sum.cells & view.open, [DigitSet::ALL; CELLS]);
        let mut seen_from_part = Vec::new();
        for digit in (digits - view.placed_in(sum.cells)).iter() {
            let places = view.places(open, digit);
            let targets = view.places(view.layout.stated.peers.of_all(places) & view.open, digit);
            targets.iter().for_each(|cell| kept[cell.index()] -= DigitSet::of(digit));
            if !targets.is_empty() {
                seen_from_part.push(msg!("digit-in-cells", digit, cells = Value::any(places)));
            }
        }
        let removals = view.narrowings(view.open.iter().map(|cell| (cell, kept[cell.index()])));
        out.offer(open.len(), removals, || {
            let reason = msg!(
                "locked-cage",
                cells = with_candidates(view, sum.cells),
                name = sum.name(),
                choices = digits,
                places = Value::joined(seen_from_part, "; ")
            );
            Because::new(reason).fillings(view, sum)
        });
    }
}
