//! A cage needs a digit, and has one place for it.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::can_only_be;
use crate::logic::sum::Sum;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::CellSet;
use crate::model::combinations::needed_by;
use crate::step::Conclusion;

pub(super) fn find(view: &View, out: &mut Finds) {
    for (sum, fitting) in view.listings(Sum::plausible_combinations) {
        let needed = needed_by(fitting.iter().copied()) - view.placed_in(sum.cells);
        for digit in needed.iter() {
            let Some(cell) = view.places(sum.cells, digit).single() else { continue };
            out.offer(fitting.len() + sum.size(view), vec![Conclusion::Place(cell, digit)], || {
                let combinations = can_only_be(view, sum, &fitting);
                let reason = msg!("cage-hidden-single", combinations, digit, cell);
                Because::new(reason).fillings(view, sum).stating(CellSet::of(cell))
            });
        }
    }
}
