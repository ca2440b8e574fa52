//! Two sets of mutual peers each have one digit more than cells, and only one of them can have a
//! shared digit.

use super::subset;
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::with_candidates;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::{CellSet, DigitSet};
use crate::step::places_text;

const LARGEST: usize = 4;

pub(super) fn find(view: &View, out: &mut Finds) {
    let mut sets: Vec<(CellSet, DigitSet)> = Vec::new();
    for count in 1..=LARGEST {
        subset::each_clique(view, view.peers(), count, count + 1, &mut |cells, digits| {
            sets.extend((digits.len() > count).then_some((cells, digits)))
        });
    }
    for (index, &(second, second_digits)) in sets.iter().enumerate() {
        for &(first, first_digits) in sets[..index]
            .iter()
            .filter(|(cells, digits)| !cells.meets(second) && (*digits & second_digits).len() >= 2)
        {
            let (cells, shared) = (first | second, first_digits & second_digits);
            if !out.wants(cells.len()) {
                break;
            }
            let is_restricted = |&x: &u8| {
                view.places(second, x).is_within(view.peers().of_all(view.places(first, x)))
            };
            for (x, z) in shared
                .iter()
                .filter(is_restricted)
                .flat_map(|x| shared.without(x).iter().map(move |z| (x, z)))
            {
                let holders = view.places(cells, z);
                out.offer(cells.len(), view.removals_of(view.peers().of_all(holders), z), || {
                    let (first, second) =
                        (with_candidates(view, first), with_candidates(view, second));
                    Because::new(msg!(
                        "almost-locked-sets",
                        first,
                        second,
                        x,
                        z,
                        holders = places_text(view.size(), holders)
                    ))
                    .candidates(view, cells)
                });
            }
        }
    }
}
