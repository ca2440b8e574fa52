//! A combination shares a digit with every combination of something that it sees.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::parts::{Part, rest_on_parts, size_of};
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::{DigitSet, House};

pub(super) fn find(view: &View, out: &mut Finds) {
    for unit in view.units() {
        for victim in unit.parts.iter().filter(|part| part.group.is_some()) {
            for blocker in unit.parts.iter().filter(|part| !part.cells.meets(victim.cells)) {
                offer(view, unit.house, victim, blocker, out);
            }
        }
    }
    // Two groups may see each other wholly without sharing one house.
    let wholes: Vec<Part> = view
        .groups()
        .iter()
        .filter(|group| group.sum.is_distinct)
        .filter_map(|group| Part::of_group(group, group.open))
        .collect();
    let cells: Vec<Part> =
        view.with_candidates(2..=4).iter().map(|cell| Part::of_cell(view, cell)).collect();
    for victim in &wholes {
        let seen = view.peers().of_all(victim.cells);
        wholes
            .iter()
            .chain(&cells)
            .filter(|part| part.cells.is_within(seen))
            .for_each(|blocker| offer(view, None, victim, blocker, out));
    }
}

fn offer(view: &View, house: Option<House>, victim: &Part, blocker: &Part, out: &mut Finds) {
    let leaves_room = |option: DigitSet| blocker.options.iter().any(|other| !other.meets(option));
    let size = size_of(&[victim, blocker]);
    if out.wants(size) && !victim.options.iter().all(|&option| leaves_room(option)) {
        let loss = victim.keeping(view, leaves_room);
        out.offer(size, loss.conclusions, || {
            let clashing =
                Value::any(victim.options.iter().copied().filter(|&option| !leaves_room(option)));
            let reason = msg!(
                "conflicting-combinations",
                blocker = blocker.text(view),
                victim = victim.text(view),
                clashing
            );
            let because =
                rest_on_parts(view, &[victim, blocker], Because::new(reason)).house(house);
            victim.tell_keeping(view, leaves_room, because)
        });
    }
}
