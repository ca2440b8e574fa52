//! A cell {x,y} or {x,y,z} sees a cell {x,z} and a cell {y,z}.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::with_candidates;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::CellSet;
use crate::step::places_text;

pub(super) fn find(view: &View, out: &mut Finds) {
    let two_way = view.with_candidates(2..=2);
    for pivot in view.with_candidates(2..=3) {
        let wings = two_way & view.peers().of(pivot);
        for (first, second) in wings.iter().flat_map(|first| {
            wings.iter().filter(move |&second| second > first).map(move |second| (first, second))
        }) {
            let (a, b) = (view.candidates(first), view.candidates(second));
            let Some(z) = (a & b).single().filter(|&z| view.candidates(pivot).without(z) == a ^ b)
            else {
                continue;
            };
            let cells: CellSet = [pivot, first, second].into_iter().collect();
            let holders = view.places(cells, z);
            out.offer(holders.len(), view.removals_of(view.peers().of_all(holders), z), || {
                let [x, y] = [a, b].map(|digits| Value::all(digits.without(z).iter()));
                let reason = msg!(
                    "xy-wing",
                    cells = with_candidates(view, cells),
                    pivot,
                    x,
                    first,
                    y,
                    second,
                    z,
                    holders = places_text(view.size(), holders)
                );
                Because::new(reason).candidates(view, cells)
            });
        }
    }
}
