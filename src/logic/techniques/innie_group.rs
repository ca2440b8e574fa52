//! The rule of 45 leaves several cells, all inside or all outside, which make a new sum.

use std::rc::Rc;

use super::{cage_permutations, sum_bounds};
use crate::logic::finds::Finds;
use crate::logic::group::Group;
use crate::logic::sum::Sum;
use crate::logic::view::View;

pub(super) fn find(view: &View, out: &mut Finds) {
    offer_useful(view, view.new_sums(), out);
}

/// Offers each plain total among `sums` that an easier technique could then use.
pub(super) fn offer_useful(view: &View, sums: &[Rc<Sum>], out: &mut Finds) {
    for sum in sums.iter().filter(|sum| sum.equation.is_group()) {
        if out.wants(sum.size(view)) && is_useful(view, sum) {
            out.offer_sum(sum);
        }
    }
}

fn is_useful(view: &View, sum: &Rc<Sum>) -> bool {
    if sum.cells.len() == 1 || !sum_bounds::bounds(view, sum).is_empty() {
        return true;
    }
    Group::new(view, sum).is_some_and(|group| {
        let has_single = sum.is_distinct && group.needs(view).any(|(_, places)| places.len() == 1);
        has_single || cage_permutations::can_be_checked(&group) && !group.unused(view).is_empty()
    })
}
