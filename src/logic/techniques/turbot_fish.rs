//! A digit has two places in each of two houses, and one of the first sees one of the second.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::{Cell, CellSet, House};

pub(super) fn find(view: &View, out: &mut Finds) {
    for digit in view.digits() {
        // Each house with two places, once from either end.
        let mut links: Vec<(House, Cell, Cell)> = Vec::new();
        for &house in view.houses() {
            let places = view.places(house.cells, digit);
            if places.len() == 2 && places.is_within(view.open) {
                links.extend(places.iter().flat_map(|near| {
                    places.without(near).iter().map(move |far| (house, near, far))
                }));
            }
        }
        for (index, &(first, a, a_end)) in links.iter().enumerate() {
            for &(second, b, b_end) in
                links[..index].iter().filter(|link| view.peers().of(a).contains(link.1))
            {
                let ends: CellSet = [a_end, b_end].into_iter().collect();
                if ends.len() == 2 && !ends.contains(a) && !ends.contains(b) {
                    out.offer(4, view.removals_of(view.peers().of_all(ends), digit), || {
                        let reason = msg!("turbot-fish", digit, first, a, a_end, second, b, b_end);
                        Because::new(reason).places(view, first, digit).places(view, second, digit)
                    });
                }
            }
        }
    }
}
