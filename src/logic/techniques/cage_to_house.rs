//! A group needs a digit, and all its places for it lie in one house.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::view::View;
use crate::message::{Value, msg};

pub(super) fn find(view: &View, out: &mut Finds) {
    for group in view.groups() {
        for (digit, places) in group.needs(view) {
            for &house in view.houses().iter().filter(|house| places.is_within(house.cells)) {
                out.offer(
                    group.size + group.fillings.choices.len(),
                    view.removals_of(house.cells - places, digit),
                    || {
                        let reason = msg!(
                            "cage-to-house",
                            combinations = group.can_only_be(),
                            digit,
                            cells = Value::any(places),
                            house
                        );
                        group.rest_on(view, Because::new(reason))
                    },
                );
            }
        }
    }
}
