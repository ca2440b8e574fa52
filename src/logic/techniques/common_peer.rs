//! A house or group needs a digit, and an outside cell sees every place it has for it.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::needs_text;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::{CellSet, SIDE};
use crate::step::{cells_text, places_text};

pub(super) fn find(view: &View, out: &mut Finds) {
    let targets =
        |digit: u8, places: CellSet| view.places(view.peers().of_all(places) & view.open, digit);
    for &house in view.houses() {
        for (digit, places) in view.missing(&house) {
            let targets = targets(digit, places);
            out.offer(places.len(), view.removals_of(targets, digit), || {
                let (cells, others) =
                    (places_text(view.size(), places), cells_text(view.size(), targets));
                let reason = msg!("common-peer", house, digit, cells, others);
                Because::new(reason).places(view, house, digit).stating(targets)
            });
        }
    }
    for group in view.groups() {
        let all = group.needs(view).map(|(digit, places)| (digit, places, targets(digit, places)));
        let useful: Vec<_> = all.filter(|(_, _, targets)| !targets.is_empty()).collect();
        for needs in useful.chunks(if view.is_close() { SIDE } else { 1 }) {
            let outside =
                needs.iter().flat_map(|&(digit, _, targets)| view.removals_of(targets, digit));
            let conclusions = outside.chain(group.unlisted(view)).collect();
            out.offer(group.size + group.fillings.choices.len(), conclusions, || {
                let parts =
                    [group.can_only_be(view).into(), needs_text(view, needs.iter().copied())];
                let reason = msg!("sentences", parts = Value::joined(parts, " "));
                group.rest_on(view, Because::new(reason)).stating(view.open)
            });
        }
    }
}
