//! A cage needs a digit, and has one place for it.

use crate::logic::because::{Because, with_candidates};
use crate::logic::finds::Finds;
use crate::logic::sum::open_distinct_sums;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::combinations::needed_by;
use crate::step::Conclusion;

pub(super) fn find(view: &View, out: &mut Finds) {
    for sum in open_distinct_sums(view) {
        let fitting = sum.plausible_combinations(view);
        let needed = needed_by(fitting.iter().copied()) - view.placed_in(sum.cells);
        for digit in needed.iter() {
            let Some(cell) = view.places(sum.cells, digit).single() else { continue };
            out.offer(fitting.len() + sum.size(view), vec![Conclusion::Place(cell, digit)], || {
                let reason = msg!(
                    "cage-hidden-single",
                    cells = with_candidates(view, sum.cells),
                    name = sum.name(),
                    choices = Value::any(fitting.clone()),
                    digit,
                    cell
                );
                Because::new(reason).fillings(view, sum)
            });
        }
    }
}
