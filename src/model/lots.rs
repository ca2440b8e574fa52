//! The least and the most that a sum can come to, where some of its cells differ.

use std::ops::RangeInclusive;

use super::{Cell, CellSet, DigitSet, Equation, Peers};

/// The terms of an equation in lots, each of mutual peers with one weight. A cell that weighs more
/// than its peers is in a further lot for the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lots(pub Vec<(CellSet, i32)>);

impl Lots {
    pub fn new(equation: &Equation, peers: &Peers) -> Lots {
        let sides =
            [1, -1].map(|sign| equation.side(sign).into_iter().map(|(cell, _)| cell).collect());
        let weight =
            |cell| equation.terms.iter().find(|term| term.0 == cell).map_or(0, |term| term.1);
        Lots::within(sides.into_iter().flat_map(|side| peers.lots(side)), weight)
    }

    /// For the cells of `groups`, each of mutual peers.
    pub fn within(groups: impl IntoIterator<Item = CellSet>, weight: impl Fn(Cell) -> i32) -> Lots {
        let mut lots = Vec::new();
        for (group, sign) in groups.into_iter().flat_map(|group| [(group, 1), (group, -1)]) {
            let mut counted = 0;
            loop {
                let heavier = group.iter().filter(|&cell| sign * weight(cell) > counted);
                let Some(next) = heavier.clone().map(|cell| sign * weight(cell)).min() else {
                    break;
                };
                lots.push((heavier.collect(), sign * (next - counted)));
                counted = next;
            }
        }
        Lots(lots)
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().map(|&(cells, _)| cells).collect()
    }

    /// With the lots put together again.
    pub fn equation(&self, total: i32) -> Equation {
        Equation::of_terms(
            self.0.iter().flat_map(|&(cells, weight)| cells.iter().map(move |cell| (cell, weight))),
            total,
        )
    }

    /// How much the least that they can come to rises, if `cell` holds `digit`.
    pub fn rise(&self, cell: Cell, digit: u8, candidates: impl Fn(Cell) -> DigitSet + Copy) -> i32 {
        let with =
            |other: Cell| if other == cell { DigitSet::of(digit) } else { candidates(other) };
        let own = self.0.iter().filter(|(cells, _)| cells.contains(cell));
        own.map(|&(cells, weight)| {
            Lots::least(cells, weight, with) - Lots::least(cells, weight, candidates)
        })
        .sum()
    }

    /// The least that different digits in `cells` can add up to, each times `weight`.
    pub fn least(cells: CellSet, weight: i32, candidates: impl Fn(Cell) -> DigitSet) -> i32 {
        let extreme =
            |digits: DigitSet| if weight > 0 { digits.bounds().0 } else { digits.bounds().1 };
        let (mut one_by_one, mut fixed, mut offered) = (0, DigitSet::EMPTY, DigitSet::EMPTY);
        for digits in cells.iter().map(candidates) {
            one_by_one += extreme(digits);
            *(if digits.has_several() { &mut offered } else { &mut fixed }) |= digits;
        }
        let mut taken = fixed;
        while taken.len() < cells.len() && !offered.is_within(taken) {
            taken |= DigitSet::of(extreme(offered - taken) as u8);
        }
        let together = if taken.len() == cells.len() { taken.sum() as i32 } else { one_by_one };
        (weight * one_by_one).max(weight * together)
    }

    pub fn range(&self, candidates: impl Fn(Cell) -> DigitSet + Copy) -> RangeInclusive<i32> {
        let least = |sign: i32| -> i32 {
            self.0
                .iter()
                .map(|&(cells, weight)| Lots::least(cells, sign * weight, candidates))
                .sum()
        };
        least(1)..=-least(-1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, cells};

    #[test]
    fn cells_that_see_each_other_take_different_digits() {
        let peers = Peers::from_groups([cells("r1c1 r1c2 r1c3")]);
        let lots = Lots::new(&Equation::of_cells(cells("r1c1 r1c2 r1c3 r5c5"), 0), &peers);
        assert_eq!(lots.range(|_| DigitSet::up_to(9)), 7..=33);
        let with_two = |at| if at == cell("r1c2") { DigitSet::of(2) } else { DigitSet::up_to(9) };
        assert_eq!(lots.range(with_two), 7..=28);
    }
}
