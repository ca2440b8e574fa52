//! A house's places for a set of digits lie in parts that can only just hold them all.

use super::killer_subset;
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::parts::{Part, each_cover, parts_text, size_of, subsets};
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::CellSet;
use crate::step::digits_text;

pub(super) fn find(view: &View, out: &mut Finds) {
    for unit in view.units() {
        let Some(house) = unit.house else { continue };
        for digits in subsets(view.size().digits() - view.placed_in(house.cells), 4) {
            let places: CellSet =
                digits.iter().map(|digit| view.places(unit.open, digit)).collect();
            let is_scarce = |part: &&Part| (1..digits.len()).contains(&part.share_of(digits).1);
            let scarce: Vec<&Part> = unit.parts.iter().filter(is_scarce).collect();
            each_cover(&scarce, places, digits.len(), &mut Vec::new(), &mut |parts| {
                let size = size_of(parts) + 2 * digits.len();
                if !out.wants(size)
                    || parts.iter().map(|part| part.share_of(digits).1).sum::<usize>()
                        != digits.len()
                {
                    return;
                }
                let shares: Vec<usize> = parts.iter().map(|part| part.share_of(digits).1).collect();
                let conclusions = killer_subset::keep_shares(view, parts, &shares, digits);
                out.offer(size, conclusions, || {
                    let reason = msg!(
                        "hidden-killer-subset",
                        house,
                        digits = digits_text(digits),
                        parts = parts_text(view, parts),
                        shares = Value::joined(shares.clone(), "+")
                    );
                    let because = digits.iter().fold(Because::new(reason), |because, digit| {
                        because.places(view, house, digit)
                    });
                    killer_subset::tell_shares(view, parts, &shares, digits, because)
                });
            });
        }
    }
}
