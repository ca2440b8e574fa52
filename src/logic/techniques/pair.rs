//! Two peers hold only the same two digits, or two digits have only the same two places in a house.

use super::subset;
use crate::logic::finds::Finds;
use crate::logic::layout::Sight;
use crate::logic::view::View;

pub(super) fn find(view: &View, out: &mut Finds) {
    find_in(view, &view.layout.stated, out);
}

pub(super) fn find_in(view: &View, sight: &Sight, out: &mut Finds) {
    subset::find_naked(view, &sight.peers, 2, out);
    subset::find_hidden_in_houses(view, view.houses_in(sight), 2, out);
}
