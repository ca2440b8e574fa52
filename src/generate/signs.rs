//! The signs of a greater-than killer.

use super::partition::Partition;
use crate::model::rules::cage_totals::{EQUAL_TOTALS, GREATER_TOTAL};
use crate::model::{Cell, CellSet, Clue};

/// Compares each cage that has no sum with the neighbours whose totals are nearest to its own, one
/// above and one below. Those say the most.
pub(super) fn signs(partition: &Partition, is_sumless: impl Fn(CellSet) -> bool) -> Vec<Clue> {
    let total = |cage: CellSet| partition.digits_in(cage).sum();
    let mut signs = Vec::new();
    for &cage in partition.cages.iter().filter(|&&cage| is_sumless(cage)) {
        let beside = || {
            partition
                .cages
                .iter()
                .copied()
                .filter(|&it| it != cage && it.meets(cage.with_neighbours()))
        };
        let above = beside().filter(|&it| total(it) >= total(cage)).min_by_key(|&it| total(it));
        let below = beside().filter(|&it| total(it) < total(cage)).max_by_key(|&it| total(it));
        for other in above.into_iter().chain(below) {
            let mut pair = [cage, other];
            if (total(other), cage.first()) > (total(cage), other.first()) {
                pair.reverse();
            }
            let kind = if total(cage) == total(other) { &EQUAL_TOTALS } else { &GREATER_TOTAL };
            let sign = wall(pair).map(|cells| Clue::new(kind, cells));
            signs.extend(sign.filter(|sign| !signs.contains(sign)));
        }
    }
    signs.sort_by_cached_key(|sign| sign.cells[0].index());
    signs
}

/// A cell of each, side by side.
fn wall([first, second]: [CellSet; 2]) -> Option<[Cell; 2]> {
    let cell = (first & second.with_neighbours()).iter().last()?;
    Some([cell, (CellSet::of(cell).with_neighbours() & second).first()?])
}
