//! One of two statements holds, and a chain from each rules out the same thing.

use crate::logic::finds::Finds;
use crate::logic::links::offer_chains;
use crate::logic::view::View;

pub(super) fn find(view: &View, out: &mut Finds) {
    offer_chains(view, out, 2..=2);
}
