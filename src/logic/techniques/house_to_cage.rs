//! All of a house's places for a digit lie in one cage.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::parts::cage_name;
use crate::logic::view::View;
use crate::message::{Value, msg};

pub(super) fn find(view: &View, out: &mut Finds) {
    for &house in view.houses() {
        for (digit, places) in view.missing(&house) {
            let cells = || Value::any(places);
            for &cage in view.layout.cages.iter().filter(|&&cage| places.is_within(cage)) {
                out.offer(places.len(), view.removals_of(cage - places, digit), || {
                    let reason = msg!(
                        "house-to-cage",
                        house,
                        digit,
                        cells = cells(),
                        name = cage_name(view, cage)
                    );
                    Because::new(reason).places(view, house, digit)
                });
            }
            for group in view.groups().iter().filter(|group| places.is_within(group.open)) {
                let loss = group.keeping_choices(view, |choice| choice.digits.contains(digit));
                let size = places.len() + group.size + group.fillings.choices.len();
                out.offer(size, loss.conclusions, || {
                    let choices =
                        Value::all(group.fillings.choices.iter().map(|choice| choice.combination));
                    let (name, dropped) = (group.sum.name(), Value::all(loss.dropped));
                    let reason = msg!(
                        "house-to-group",
                        house,
                        digit,
                        cells = cells(),
                        name,
                        choices,
                        dropped
                    );
                    group.rest_on(view, Because::new(reason).places(view, house, digit))
                });
            }
        }
    }
}
