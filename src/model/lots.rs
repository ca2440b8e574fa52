//! The least and the most that a sum can come to, where some of its cells differ.

use std::ops::RangeInclusive;

use super::{Cell, CellSet, DigitSet, Equation, Peers, SIDE};

/// The terms of an equation in lots, each of mutual peers with one weight. A cell that weighs more
/// than its peers is in a further lot for the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lots(pub Vec<(CellSet, i32)>);

impl Lots {
    pub fn new(equation: &Equation, peers: &Peers) -> Lots {
        let sides =
            [1, -1].map(|sign| equation.side(sign).into_iter().map(|(cell, _)| cell).collect());
        let groups = sides.into_iter().flat_map(|side| peers.lots(side));
        Lots::within(groups, |cell| equation.weight(cell))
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
        let best = |digits: DigitSet| if weight > 0 { digits.lowest() } else { digits.highest() };
        if let Some(cell) = cells.single() {
            return weight * best(candidates(cell)).map_or(0, i32::from);
        }
        let (mut seating, mut left) = (Seating::default(), DigitSet::EMPTY);
        for (seat, digits) in cells.iter().map(&candidates).take(SIDE).enumerate() {
            digits.iter().for_each(|digit| seating.places[usize::from(digit)] |= 1 << seat);
            (seating.free, left) = (seating.free | 1 << seat, left | digits);
        }
        // Taking each digit that still fits in, best first, gives the best set of them.
        let mut total = 0;
        while let Some(digit) = best(left).filter(|_| seating.free != 0) {
            total += if seating.fit_in(digit, &mut 0) { i32::from(digit) } else { 0 };
            left = left.without(digit);
        }
        if seating.free != 0 {
            // The cells cannot all differ, so any bound holds. This is the one that a person sees.
            total = cells.iter().filter_map(|cell| best(candidates(cell))).map(i32::from).sum();
        }
        weight * total
    }

    /// The least that they can come to.
    pub fn lowest(&self, candidates: impl Fn(Cell) -> DigitSet + Copy) -> i32 {
        self.0.iter().map(|&(cells, weight)| Lots::least(cells, weight, candidates)).sum()
    }

    pub fn range(&self, candidates: impl Fn(Cell) -> DigitSet + Copy) -> RangeInclusive<i32> {
        let most = |&(cells, weight): &(CellSet, i32)| -Lots::least(cells, -weight, candidates);
        self.lowest(candidates)..=self.0.iter().map(most).sum()
    }
}

/// Different digits in some of the cells of a lot. A set of those *seats* has a bit for each.
#[derive(Default)]
struct Seating {
    /// By digit, the seats that may hold it.
    places: [u16; SIDE + 1],
    free: u16,
    held: [u8; SIDE],
}

impl Seating {
    /// Gives `digit` a seat that has not been `tried`, if need be by moving others on.
    fn fit_in(&mut self, digit: u8, tried: &mut u16) -> bool {
        loop {
            let places = self.places[usize::from(digit)] & !*tried;
            let choices = if places & self.free == 0 { places } else { places & self.free };
            if choices == 0 {
                return false;
            }
            let seat = choices.trailing_zeros() as usize;
            *tried |= 1 << seat;
            if choices & self.free != 0 || self.fit_in(self.held[seat], tried) {
                (self.held[seat], self.free) = (digit, self.free & !(1 << seat));
                return true;
            }
        }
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

    #[test]
    fn the_least_is_that_of_the_best_filling() {
        fn totals(options: &[DigitSet], used: DigitSet) -> Vec<i32> {
            let Some((&first, rest)) = options.split_first() else {
                return vec![used.sum() as i32];
            };
            (first - used).iter().flat_map(|it| totals(rest, used | DigitSet::of(it))).collect()
        }
        let (mut random, mut fillable) = (crate::random::Random::new(1, 0), 0);
        for count in (1..=6).cycle().take(900) {
            let options: Vec<DigitSet> = (0..count)
                .map(|_| DigitSet((random.bits() & random.bits()) as u16 & 0x1ff))
                .collect();
            let all = totals(&options, DigitSet::EMPTY);
            if let Some((&least, &most)) = all.iter().min().zip(all.iter().max()) {
                let lot = Lots(vec![(CellSet::rectangle(0, 0, 1, count), 2)]);
                assert_eq!(
                    lot.range(|cell| options[cell.x()]),
                    2 * least..=2 * most,
                    "{options:?}"
                );
                fillable += 1;
            }
        }
        assert!(fillable > 400, "{fillable}");
    }
}
