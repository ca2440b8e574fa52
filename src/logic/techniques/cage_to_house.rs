//! A group needs a digit, and all its places for it lie in one house.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::group::Group;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::{CellSet, DigitSet, House};
use crate::step::{digits_text, places_text};

pub(super) fn find(view: &View, out: &mut Finds) {
    for group in view.groups() {
        for (digit, places) in group.needs(view) {
            for &house in view.houses().iter().filter(|house| places.is_within(house.cells)) {
                let inside = group.needs(view).filter(|&(other, places)| {
                    other == digit || view.is_close() && places.is_within(house.cells)
                });
                offer(
                    view,
                    group,
                    house,
                    inside.map(|(digit, _)| DigitSet::of(digit)).collect(),
                    out,
                );
            }
        }
    }
}

fn offer(view: &View, group: &Group, house: House, digits: DigitSet, out: &mut Finds) {
    let mut removals = view.removals(house.cells - group.open, digits);
    if !removals.is_empty() {
        removals.extend(group.unlisted(view));
    }
    out.offer(group.size + group.fillings.choices.len(), removals, || {
        let places: CellSet = digits.iter().map(|digit| view.places(group.open, digit)).collect();
        let (combinations, cells) = (group.can_only_be(view), places_text(view.size(), places));
        let reason =
            msg!("cage-to-house", combinations, digits = digits_text(digits), cells, house);
        group.rest_on(view, Because::new(reason)).house(house).stating(house.cells | group.open)
    });
}
