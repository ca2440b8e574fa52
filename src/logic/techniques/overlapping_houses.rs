//! The rule of 45 on houses that cross, or that make some other odd shape.

use super::{difference, innie_group};
use crate::logic::finds::Finds;
use crate::logic::view::View;

pub(super) fn find(view: &View, out: &mut Finds) {
    innie_group::offer_useful(view, view.crossing_sums(), out);
    difference::find_among(view, view.crossing_sums().iter(), out);
}
