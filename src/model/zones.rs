//! Zones: unions of houses that do not overlap, to which the rule of 45 applies.

use super::{Area, CellSet, House, HouseKind, Size};

/// Some houses that share no cell, so that together they hold each digit `houses.len()` times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Zone {
    pub houses: Vec<House>,
    pub cells: CellSet,
}

impl Zone {
    pub fn new(houses: Vec<House>) -> Zone {
        Zone { cells: houses.iter().map(|house| house.cells).collect(), houses }
    }

    pub fn area(&self, size: Size) -> Area {
        Area::of_houses(size, self.cells, self.houses.len())
    }
}

/// Every house alone, every run of rows or of columns, and every set of up to `most_boxes`
/// joined boxes. Each zone appears once, and those with fewer houses come first.
pub(crate) fn zones(houses: &[House], most_boxes: usize) -> Vec<Zone> {
    let of_kind = |kinds: &[HouseKind]| -> Vec<House> {
        houses.iter().copied().filter(|house| kinds.contains(&house.kind)).collect()
    };
    let mut zones: Vec<Zone> = houses.iter().map(|&house| Zone::new(vec![house])).collect();
    for lines in [of_kind(&[HouseKind::Row]), of_kind(&[HouseKind::Column])] {
        for length in 2..=lines.len() {
            zones.extend(lines.windows(length).map(|run| Zone::new(run.to_vec())));
        }
    }
    let boxes = of_kind(&[HouseKind::Box, HouseKind::Region]);
    zones.extend(subsets(&boxes, most_boxes, joined(&boxes)));
    zones.extend(subsets(&of_kind(&[HouseKind::Window]), 4, |_| true));
    zones.sort_by_cached_key(|zone| zone.houses.len());
    let mut seen = rustc_hash::FxHashSet::default();
    zones.retain(|zone| seen.insert(zone.cells));
    zones
}

/// The test of whether some of `houses`, with a bit for each, hang together.
fn joined(houses: &[House]) -> impl Fn(u32) -> bool {
    let beside = |house: &House| -> u32 {
        let around = house.cells.with_neighbours();
        houses.iter().zip(0..).map(|(other, at)| u32::from(around.meets(other.cells)) << at).sum()
    };
    let neighbours: Vec<u32> = houses.iter().map(beside).collect();
    move |chosen| {
        let (mut reached, mut visited) = (1u32 << chosen.trailing_zeros(), 0);
        while reached != visited {
            let next = (reached & !visited).trailing_zeros();
            visited |= 1 << next;
            reached |= neighbours[next as usize] & chosen;
        }
        reached == chosen
    }
}

/// The zones made of two to `most` of `houses` that are wanted, by a bit for each house.
fn subsets(houses: &[House], most: usize, is_wanted: impl Fn(u32) -> bool) -> Vec<Zone> {
    // Each has a bit for each of its houses, and its cells.
    let mut choices = vec![(0u32, CellSet::EMPTY)];
    for (index, house) in houses.iter().enumerate() {
        for at in 0..choices.len() {
            let (chosen, cells) = choices[at];
            if (chosen.count_ones() as usize) < most {
                choices.push((chosen | 1 << index, cells | house.cells));
            }
        }
    }
    choices.retain(|&(chosen, _)| chosen.count_ones() >= 2 && is_wanted(chosen));
    let zone = |(chosen, cells): (u32, CellSet)| {
        let own = (0..houses.len()).filter(|index| chosen >> index & 1 == 1);
        Zone { houses: own.map(|index| houses[index]).collect(), cells }
    };
    choices.into_iter().map(zone).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;

    #[test]
    fn the_classic_grid_has_every_run_and_joined_set() {
        let zones = zones(&Puzzle::builder(9).build().unwrap().houses(), 4);
        // 45 runs each way share the whole grid; 6 of the 22 triples of boxes are runs too.
        assert_eq!(zones.len(), 45 + 44 + 9 + 12 + (22 - 6) + 36);
        assert!(zones.iter().all(|zone| zone.cells.len() == 9 * zone.houses.len()));
    }
}
