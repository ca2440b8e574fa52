//! All of a house's places for a digit lie in one cage.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::parts::cage_name;
use crate::logic::view::View;
use crate::message::{Message, Value, msg};

pub(super) fn find(view: &View, out: &mut Finds) {
    for &house in view.houses() {
        for (digit, places) in view.missing(&house) {
            let because = |name: Message, loss: Value| {
                Because::new(msg!(
                    "house-to-cage",
                    house,
                    digit,
                    cells = Value::any(places),
                    name,
                    loss
                ))
                .places(view, house, digit)
            };
            for &cage in view.layout.cages.iter().filter(|&&cage| places.is_within(cage)) {
                let nothing = || Value::from("");
                out.offer(places.len(), view.removals_of(cage - places, digit), || {
                    because(cage_name(view, cage), nothing())
                });
            }
            for group in view.groups().iter().filter(|group| places.is_within(group.open)) {
                let loss = group.keeping_choices(view, |choice| choice.digits.contains(digit));
                let size = places.len() + group.size + group.fillings.choices.len();
                out.offer(size, loss.conclusions.clone(), || {
                    let loss = Value::joined([group.can_only_be().into(), loss.text(group)], " ");
                    group.rest_on(view, because(group.sum.name(), loss))
                });
            }
        }
    }
}
