//! A digit is in no combination of a cage that includes its solved digits.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::can_only_be;
use crate::logic::sum::Sum;
use crate::logic::view::View;
use crate::model::DigitSet;

pub(super) fn find(view: &View, out: &mut Finds) {
    for (sum, fitting) in view.listings(Sum::combinations) {
        let unused = DigitSet::ALL - fitting.iter().copied().collect();
        out.offer(fitting.len() + sum.size(view), view.removals(sum.cells, unused), || {
            let because = Because::new(can_only_be(view, sum, &fitting)).stating(sum.cells);
            match fitting == sum.combinations(view) {
                true => because.combinations(view, sum),
                false => because.fillings(view, sum),
            }
        });
    }
}
