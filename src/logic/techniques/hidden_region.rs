//! The five houses that the windows imply, with the techniques that come before them.

use super::{hidden_single, no_solution, pair, pointing};
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::layout::Sight;
use crate::logic::naming::with_candidates;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::HouseKind;

pub(super) fn find(view: &View, out: &mut Finds) {
    let full = &view.layout.full;
    if full.houses.len() == view.layout.stated.houses.len() {
        return;
    }
    // The stated houses have nothing left to give, so whatever these find needs a hidden one.
    for finder in [
        no_solution::homeless_digits,
        clear_placed_digits,
        hidden_single::find_in,
        pointing::find_in,
        pair::find_in,
    ] {
        if out.is_empty() {
            finder(view, full, out);
        }
    }
}

fn clear_placed_digits(view: &View, sight: &Sight, out: &mut Finds) {
    for &house in view.houses_in(sight).iter().filter(|house| house.kind == HouseKind::Hidden) {
        let mut clears = house.cells - view.open;
        clears = clears
            .iter()
            .filter(|&cell| {
                view.candidates(cell).meets(view.candidates_in(house.cells & view.open))
            })
            .collect();
        out.offer(clears.len(), view.removals(house.cells, view.placed_in(clears)), || {
            Because::new(msg!("hidden-region-clear", house, placed = with_candidates(view, clears)))
                .candidates(view, clears)
                .house(house)
        });
    }
}
