//! Every term of a sum but one is known to be odd or even.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::with_candidates;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::{CellSet, DigitSet};

const ODD: DigitSet = DigitSet::ODD;

pub(super) fn find(view: &View, out: &mut Finds) {
    for sum in view.all_sums().chain(view.crossing_sums()) {
        // A cell that counts twice adds an even number, whatever it holds.
        let counting: CellSet = sum
            .equation
            .terms
            .iter()
            .filter(|(_, weight)| weight % 2 != 0)
            .map(|&(cell, _)| cell)
            .collect();
        let odd: CellSet =
            counting.iter().filter(|&cell| view.candidates(cell).is_within(ODD)).collect();
        let unsure: CellSet =
            (counting - odd).iter().filter(|&cell| view.candidates(cell).meets(ODD)).collect();
        let Some(cell) = unsure.single() else { continue };
        let is_odd = (sum.equation.total - odd.len() as i32) % 2 != 0;
        out.offer(
            sum.size(view),
            view.removals(unsure, if is_odd { DigitSet::ALL - ODD } else { ODD }),
            || {
                let verdict = if is_odd { msg!("parity-odd") } else { msg!("parity-even") };
                let reason = msg!(
                    "parity",
                    name = sum.name(),
                    others = with_candidates(view, counting - unsure),
                    count = odd.len(),
                    cell,
                    verdict
                );
                Because::new(reason).sum(view, sum).candidates(view, counting - unsure)
            },
        );
    }
}
