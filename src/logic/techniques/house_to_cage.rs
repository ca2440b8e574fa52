//! All of a house's places for a digit lie in one cage.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::cage_name;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::step::places_text;

pub(super) fn find(view: &View, out: &mut Finds) {
    for &house in view.houses() {
        for (digit, places) in view.missing(&house) {
            let cells = || places_text(view.size(), places);
            for cage in view.cages().filter(|&cage| places.is_within(cage)) {
                out.offer(places.len(), view.removals_of(cage - places, digit), || {
                    let reason = msg!(
                        "house-to-cage",
                        house,
                        digit,
                        cells = cells(),
                        name = cage_name(view, cage)
                    );
                    Because::new(reason).places(view, house, digit).stating(cage)
                });
            }
            for group in view.groups().iter().filter(|group| places.is_within(group.open)) {
                let loss = group.keeping_choices(view, |choice| choice.digits.contains(digit));
                let size = places.len() + group.size + group.fillings.choices.len();
                out.offer(size, loss.conclusions, || {
                    let kept = group
                        .fillings
                        .choices
                        .iter()
                        .filter(|choice| choice.digits.contains(digit));
                    let (name, choices) =
                        (group.name(view), Value::any(kept.map(|choice| choice.combination)));
                    let reason = match loss.dropped.len() == group.fillings.choices.len() {
                        true => msg!("house-to-group-none", house, digit, cells = cells(), name),
                        false => {
                            msg!("house-to-group", house, digit, cells = cells(), name, choices)
                        }
                    };
                    group
                        .rest_on(view, Because::new(reason).places(view, house, digit))
                        .stating(group.open)
                });
            }
        }
    }
}
