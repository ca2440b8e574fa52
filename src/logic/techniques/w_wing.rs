//! Two cells are both {x,y}, and every place for x in some house sees one of them.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::CellSet;
use crate::step::places_text;

pub(super) fn find(view: &View, out: &mut Finds) {
    let two_way = view.with_candidates(2..=2);
    for first in two_way {
        let digits = view.candidates(first);
        for second in
            two_way.iter().filter(|&second| second > first && view.candidates(second) == digits)
        {
            let cells: CellSet = [first, second].into_iter().collect();
            let seen = view.peers().of(first) | view.peers().of(second);
            for (x, &house) in
                digits.iter().flat_map(|x| view.houses().iter().map(move |house| (x, house)))
            {
                let places = view.places(house.cells, x);
                if !places.meets(cells) && places.is_within(seen & view.open) {
                    out.offer(
                        places.len(),
                        view.removals(view.peers().of_all(cells), digits.without(x)),
                        || {
                            let reason = msg!(
                                "w-wing",
                                first,
                                second,
                                digits,
                                house,
                                x,
                                cells = places_text(view.size(), places),
                                y = Value::all(digits.without(x).iter())
                            );
                            Because::new(reason).candidates(view, cells).places(view, house, x)
                        },
                    );
                }
            }
        }
    }
}
