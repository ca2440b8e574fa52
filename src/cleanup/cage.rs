//! A cage as the method sees it: the cells not yet written, and the ways to fill them.

use crate::model::combinations::digit_sets;
use crate::model::{Cell, CellSet, DigitSet};

/// A digit for each cell in reading order, four bits each, the first lowest.
type Placement = u64;

fn digit_at(placement: Placement, slot: usize) -> u8 {
    (placement >> (4 * slot) & 15) as u8
}

/// A set of different digits with the cage's sum, and the placements of it that are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combination {
    digits: DigitSet,
    placements: Vec<Placement>,
}

impl Combination {
    /// One digit for each cell of the cage.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// Each placement, as the digits of the cage's cells in reading order.
    pub fn placements(&self) -> impl ExactSizeIterator<Item = Vec<u8>> + '_ {
        self.placements.iter().map(|&placement| {
            (0..self.digits.len()).map(|slot| digit_at(placement, slot)).collect()
        })
    }
}

/// What is left of a cage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenCage {
    pub(crate) cells: CellSet,
    written: CellSet,
    pub(super) sum: Option<i32>,
    combinations: Vec<Combination>,
    /// What each cell takes in some placement.
    candidates: [DigitSet; 9],
    /// The digits that no clean-up has struck from each cell, for the reader.
    unstruck: [DigitSet; 9],
}

fn add_placements(
    digits: DigitSet,
    allowed: &[DigitSet],
    slot: usize,
    so_far: Placement,
    all: &mut Vec<Placement>,
) {
    let Some(&here) = allowed.get(slot) else { return all.push(so_far) };
    for digit in (digits & here).iter() {
        add_placements(
            digits.without(digit),
            allowed,
            slot + 1,
            so_far | u64::from(digit) << (4 * slot),
            all,
        );
    }
}

impl OpenCage {
    /// Lists everything that `allowed`, the digits of each cell, permits.
    pub(super) fn new(cells: CellSet, sum: Option<i32>, allowed: &[DigitSet]) -> OpenCage {
        let combinations =
            digit_sets(allowed.iter().copied().collect(), cells.len(), sum).map(|digits| {
                let mut placements = Vec::new();
                add_placements(digits, allowed, 0, 0, &mut placements);
                Combination { digits, placements }
            });
        let mut cage = OpenCage {
            cells,
            written: CellSet::EMPTY,
            sum,
            combinations: combinations.collect(),
            candidates: Default::default(),
            unstruck: std::array::from_fn(|slot| allowed.get(slot).copied().unwrap_or_default()),
        };
        cage.keep(|_| true);
        cage
    }

    /// The cells not yet written, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells.iter()
    }

    /// What those cells add up to, if the cage has a sum.
    pub fn sum(&self) -> Option<i32> {
        self.sum
    }

    /// The combinations that still have a placement.
    pub fn combinations(&self) -> &[Combination] {
        &self.combinations
    }

    /// Whether `cell` was in the cage at the start.
    #[cfg(feature = "cli")]
    pub(crate) fn had(&self, cell: Cell) -> bool {
        (self.cells | self.written).contains(cell)
    }

    pub(crate) fn placement_count(&self) -> usize {
        self.combinations.iter().map(|combination| combination.placements.len()).sum()
    }

    /// Each cell with the digits that it takes in some placement.
    pub(super) fn candidates(&self) -> impl Iterator<Item = (Cell, DigitSet)> + use<> {
        self.cells.iter().zip(self.candidates)
    }

    pub(super) fn unstruck(&self) -> impl Iterator<Item = (Cell, DigitSet)> + use<> {
        self.cells.iter().zip(self.unstruck)
    }

    fn keep(&mut self, keep: impl Fn(Placement) -> bool) {
        self.candidates = Default::default();
        for combination in &mut self.combinations {
            combination.placements.retain(|&placement| keep(placement));
            for (slot, candidates) in self.candidates.iter_mut().enumerate().take(self.cells.len())
            {
                *candidates |= combination
                    .placements
                    .iter()
                    .map(|&placement| DigitSet::of(digit_at(placement, slot)))
                    .collect();
            }
        }
        self.combinations.retain(|combination| !combination.placements.is_empty());
    }

    /// Strikes the placements that put any of `digits` in any of `cells`, and counts them.
    pub(super) fn strike(&mut self, cells: CellSet, digits: DigitSet) -> usize {
        let struck =
            self.cells.iter().zip(&mut self.unstruck).filter(|(cell, _)| cells.contains(*cell));
        struck.for_each(|(_, unstruck)| *unstruck -= digits);
        let hit = self
            .candidates()
            .enumerate()
            .filter(|(_, (cell, candidates))| cells.contains(*cell) && candidates.meets(digits));
        let (slots, before): (Vec<usize>, _) =
            (hit.map(|(slot, _)| slot).collect(), self.placement_count());
        if !slots.is_empty() {
            self.keep(|placement| {
                slots.iter().all(|&slot| !digits.contains(digit_at(placement, slot)))
            });
        }
        before - self.placement_count()
    }

    /// Takes out `cell`, which has been written with `digit`.
    pub(super) fn release(&mut self, cell: Cell, digit: u8) {
        let Some(slot) = self.cells.iter().position(|other| other == cell) else { return };
        self.keep(|placement| digit_at(placement, slot) == digit);
        let earlier = (1 << (4 * slot)) - 1;
        for combination in &mut self.combinations {
            combination.digits = combination.digits.without(digit);
            combination.placements.iter_mut().for_each(|placement| {
                *placement = *placement & earlier | *placement >> 4 & !earlier
            });
        }
        self.candidates[slot..].rotate_left(1);
        self.candidates[8] = DigitSet::EMPTY;
        self.unstruck[slot..].rotate_left(1);
        self.unstruck.iter_mut().for_each(|digits| *digits = digits.without(digit));
        self.cells = self.cells.without(cell);
        self.written.insert(cell);
        self.sum = self.sum.map(|sum| sum - i32::from(digit));
    }
}
