//! All places for a digit in one house lie inside a second house.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::layout::Sight;
use crate::logic::view::View;
use crate::message::msg;
use crate::step::places_text;

pub(super) fn find(view: &View, out: &mut Finds) {
    find_in(view, &view.layout.stated, out);
}

pub(super) fn find_in(view: &View, sight: &Sight, out: &mut Finds) {
    for &house in view.houses_in(sight) {
        for (digit, places) in view.missing(&house).filter(|(_, places)| places.len() >= 2) {
            for &other in view.houses_in(sight).iter().filter(|other| places.is_within(other.cells))
            {
                out.offer(places.len(), view.removals_of(other.cells - places, digit), || {
                    Because::new(msg!(
                        "pointing",
                        house,
                        digit,
                        cells = places_text(view.size(), places),
                        other
                    ))
                    .places(view, house, digit)
                    .house(other)
                    .stating(other.cells)
                });
            }
        }
    }
}
