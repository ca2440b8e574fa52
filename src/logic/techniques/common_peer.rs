//! A house or group needs a digit, and an outside cell sees every place it has for it.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::CellSet;

pub(super) fn find(view: &View, out: &mut Finds) {
    let removals =
        |digit: u8, places: CellSet| view.removals_of(view.peers().of_all(places), digit);
    for &house in view.houses() {
        for (digit, places) in view.missing(&house) {
            out.offer(places.len(), removals(digit, places), || {
                Because::new(msg!("common-peer-house", house, digit, cells = Value::any(places)))
                    .places(view, house, digit)
            });
        }
    }
    for group in view.groups() {
        for (digit, places) in group.needs(view) {
            out.offer(group.size + group.fillings.choices.len(), removals(digit, places), || {
                let reason = msg!(
                    "common-peer-group",
                    combinations = group.can_only_be(),
                    digit,
                    cells = Value::any(places)
                );
                group.rest_on(view, Because::new(reason))
            });
        }
    }
}
