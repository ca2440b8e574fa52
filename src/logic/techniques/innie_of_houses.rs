//! The rule of 45 on several houses leaves one cell.

use super::innie;
use crate::logic::finds::Finds;
use crate::logic::view::View;

pub(super) fn find(view: &View, out: &mut Finds) {
    innie::find_among(view, out, |houses| houses > 1);
}
