//! A cell has one candidate.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::CellSet;
use crate::step::{Conclusion, digits_text};

pub(super) fn find(view: &View, out: &mut Finds) {
    for cell in view.cells() {
        if let Some(digit) = view.candidates(cell).single() {
            // One that placed digits explain by themselves is easier to see.
            let seen = view.placed_in(view.layout.stated.peers.of(cell));
            let unseen = view.size().digits().without(digit) - seen;
            out.offer(unseen.len(), vec![Conclusion::Place(cell, digit)], || {
                let reason = match (seen.is_empty(), unseen.is_empty()) {
                    (false, true) => {
                        msg!("naked-single-seen", cell, seen = digits_text(seen))
                    }
                    (false, false) => msg!(
                        "naked-single-mixed",
                        cell,
                        seen = digits_text(seen),
                        unseen = digits_text(unseen)
                    ),
                    (true, _) => msg!("naked-single", cell),
                };
                Because::new(reason).candidates(view, CellSet::of(cell))
            });
        }
    }
}
