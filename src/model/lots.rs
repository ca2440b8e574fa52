//! The least and the most that a sum can come to, where some of its cells differ.

use std::ops::RangeInclusive;

use super::{Cell, CellSet, DigitSet, Equation, Peers};

/// The cells of an equation in lots, each of mutual peers with one weight.
#[derive(Clone, Default)]
pub(crate) struct Lots(pub Vec<(CellSet, i32)>);

impl Lots {
    pub fn new(equation: &Equation, peers: &Peers) -> Lots {
        let (mut lots, mut left) = (Vec::new(), equation.terms.clone());
        while let Some(&(_, weight)) = left.first() {
            let alike = left.extract_if(.., |term| term.1 == weight).map(|(cell, _)| cell);
            lots.extend(peers.lots(alike.collect()).into_iter().map(|lot| (lot, weight)));
        }
        Lots(lots)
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
