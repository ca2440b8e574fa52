//! A house's digit a lies in one of two groups, and the first takes b with it; so the second cannot
//! have b without a.

use super::locking_cages;
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::parts::{parts_text, rest_on_parts, size_of};
use crate::logic::view::View;
use crate::message::msg;
use crate::model::DigitSet;

pub(super) fn find(view: &View, out: &mut Finds) {
    locking_cages::each_pair_of_digits(view, |unit, house, (a, places), b| {
        let locking = unit.parts.iter().filter(|part| {
            part.group.is_some() && part.cells.meets(places) && part.holds_whenever(b, a)
        });
        for first in locking {
            for second in unit.parts.iter().filter(|part| {
                !part.cells.meets(first.cells) && places.is_within(first.cells | part.cells)
            }) {
                let fits = |option: DigitSet| option.contains(a) || !option.contains(b);
                out.offer(
                    size_of(&[first, second]),
                    second.keeping(view, fits).conclusions,
                    || {
                        let reason = msg!(
                            "locking-out-cages",
                            house,
                            a,
                            b,
                            parts = parts_text(view, &[first, second])
                        );
                        let because = Because::new(reason).places(view, house, a);
                        second.tell_keeping(
                            view,
                            fits,
                            rest_on_parts(view, &[first, second], because),
                        )
                    },
                );
            }
        }
    });
}
