//! A fish with a group that needs the digit as a base, or a cage as a cover.

use super::fish::{Base, Cover, Pond, Source};
use crate::logic::finds::Finds;
use crate::logic::view::View;

pub(super) fn find(view: &View, out: &mut Finds) {
    for digit in view.digits().filter(|_| !view.layout.cages.is_empty()) {
        let mut pond = Pond::of_houses(view, digit, |_| true, |_| true);
        let needing = view.groups().iter().filter(|group| group.fillings.needs.contains(digit));
        pond.bases.extend(needing.map(|group| Base {
            places: view.places(group.open, digit),
            source: Source::Group(group),
        }));
        let cages = view.cages().filter(|&cells| view.places(cells & view.open, digit).len() >= 2);
        pond.covers.extend(cages.map(|cells| Cover { cells, house: None }));
        (2..=3).for_each(|count| pond.find(count, out));
    }
}
