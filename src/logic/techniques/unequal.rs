//! In x + y = z + k, y cannot be k where x and z are peers.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::with_placed;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::{CellSet, Equation};

pub(super) fn find(view: &View, out: &mut Finds) {
    for sum in
        view.all_sums().chain(view.crossing_sums()).filter(|sum| (sum.cells & view.open).len() == 3)
    {
        let Equation { terms, total } = sum.remaining(view);
        for turn in 0..3 {
            let [(cell, weight), (x, x_weight), (z, z_weight)] =
                [0, 1, 2].map(|step| terms[(turn + step) % 3]);
            let balancing =
                view.candidates(cell).iter().find(|&digit| weight * i32::from(digit) == total);
            if let Some(digit) =
                balancing.filter(|_| x_weight == -z_weight && view.peers().of(x).contains(z))
            {
                out.offer(sum.size(view), view.removals_of(CellSet::of(cell), digit), || {
                    Because::new(msg!("unequal", name = with_placed(view, sum), cell, digit, x, z))
                        .sum(view, sum)
                });
            }
        }
    }
}
