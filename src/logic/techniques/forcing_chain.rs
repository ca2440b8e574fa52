//! Each of three or four cases leads by a short chain to the same conclusion.

use crate::logic::finds::Finds;
use crate::logic::links::offer_chains;
use crate::logic::view::View;

pub(super) fn find(view: &View, out: &mut Finds) {
    offer_chains(view, out, 3..=4);
}
