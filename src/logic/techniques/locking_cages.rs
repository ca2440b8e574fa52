//! Whichever group takes a house's digit a also takes b, so b leaves the rest of the house.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::parts::{Part, Unit, each_cover, parts_text, rest_on_parts, size_of};
use crate::logic::view::View;
use crate::message::msg;
use crate::model::{CellSet, House};

pub(super) fn find(view: &View, out: &mut Finds) {
    each_pair_of_digits(view, |unit, house, (a, places), b| {
        let locking: Vec<&Part> = unit
            .parts
            .iter()
            .filter(|part| part.group.is_some() && part.holds_whenever(b, a))
            .collect();
        each_cover(&locking, places, 3, &mut Vec::new(), &mut |parts| {
            let rest = unit.open - parts.iter().map(|part| part.cells).collect();
            out.offer(size_of(parts), view.removals_of(rest, b), || {
                let reason = msg!("locking-cages", house, a, b, parts = parts_text(view, parts));
                rest_on_parts(view, parts, Because::new(reason).places(view, house, a))
            });
        });
    });
}

/// Calls `visit` with each house, a digit that it lacks with its places, and another such digit.
pub(super) fn each_pair_of_digits<'v>(
    view: &'v View,
    mut visit: impl FnMut(&'v Unit, House, (u8, CellSet), u8),
) {
    for unit in view.units() {
        let Some(house) = unit.house else { continue };
        for (a, places) in view.missing(&house) {
            view.missing(&house)
                .filter(|&(b, _)| b != a)
                .for_each(|(b, _)| visit(unit, house, (a, places), b));
        }
    }
}
