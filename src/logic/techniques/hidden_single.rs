//! A digit has one place in a house.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::layout::Sight;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::HouseKind;
use crate::step::Conclusion;

pub(super) fn find(view: &View, out: &mut Finds) {
    find_in(view, &view.layout.stated, out);
}

pub(super) fn find_in(view: &View, sight: &Sight, out: &mut Finds) {
    for &house in view.houses_in(sight) {
        for (digit, places) in view.missing(&house) {
            let Some(cell) = places.single() else { continue };
            // People scan boxes before lines.
            let size = (house.cells & view.open).len() + usize::from(house.kind != HouseKind::Box);
            out.offer(size, vec![Conclusion::Place(cell, digit)], || {
                Because::new(msg!("hidden-single", house, digit, cell))
                    .places(view, house, digit)
                    .stating(places)
                    .in_short(msg!("single-hidden", digit, house))
            });
        }
    }
}
