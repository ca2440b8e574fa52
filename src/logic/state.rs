//! What is known at one point of a solution.

use std::cell::OnceCell;
use std::rc::Rc;

use super::layout::Layout;
use super::sum::Sum;
use crate::model::{CELLS, Cell, CellSet, Combination, DigitSet, Grid, House, Puzzle};
use crate::step::Conclusion;

/// Sums that the rule of 45 offers. They depend only on the placed digits.
#[derive(Default)]
pub(super) struct Offered {
    pub by_zones: OnceCell<Vec<Rc<Sum>>>,
    pub by_crossings: OnceCell<Vec<Rc<Sum>>>,
}

#[derive(Clone)]
pub(super) struct State<'a> {
    pub layout: &'a Layout<'a>,
    pub grid: Grid,
    /// The cells with no digit placed.
    pub open: CellSet,
    candidates: [DigitSet; CELLS],
    /// For each digit less one, the cells that hold it or may.
    places: [CellSet; 9],
    /// The cages, and the sums that steps have derived.
    pub sums: Vec<Rc<Sum>>,
    dropped: Vec<(CellSet, Combination)>,
    pub knows_hidden_regions: bool,
    pub offered: Rc<Offered>,
}

impl<'a> State<'a> {
    pub fn new(puzzle: &Puzzle, layout: &'a Layout<'a>) -> State<'a> {
        let (candidates, cells) = (puzzle.allowed_digits(), layout.size.cells());
        let places = std::array::from_fn(|bit| {
            cells.iter().filter(|cell| candidates[cell.index()].contains(bit as u8 + 1)).collect()
        });
        let mut state = State {
            layout,
            grid: Grid::empty(layout.size),
            open: cells,
            candidates,
            places,
            sums: layout.sums.clone(),
            dropped: Vec::new(),
            knows_hidden_regions: false,
            offered: Rc::default(),
        };
        puzzle
            .givens()
            .filled()
            .for_each(|(cell, digit)| state.learn(&Conclusion::Place(cell, digit)));
        state
    }

    pub fn learn(&mut self, conclusion: &Conclusion) {
        match *conclusion {
            Conclusion::Place(cell, digit) => {
                self.strike(CellSet::of(cell), DigitSet::ALL.without(digit));
                self.strike(self.layout.stated.peers.of(cell), DigitSet::of(digit));
                self.grid.set(cell, digit);
                self.open = self.open.without(cell);
                self.offered = Rc::default();
            }
            Conclusion::Remove(cell, digits) => self.strike(CellSet::of(cell), digits),
            Conclusion::Drop(cells, combination) => self.dropped.push((cells, combination)),
            Conclusion::Sum(ref equation) => {
                self.sums.push(Rc::new(Sum::derived(equation.clone(), self.layout, None)))
            }
            Conclusion::HiddenRegions => self.knows_hidden_regions = true,
            Conclusion::Impossible => {}
        }
    }

    fn strike(&mut self, cells: CellSet, digits: DigitSet) {
        cells.iter().for_each(|cell| self.candidates[cell.index()] -= digits);
        digits.iter().for_each(|digit| self.places[usize::from(digit) - 1] -= cells);
    }

    pub fn digits(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        1..=self.layout.size as u8
    }

    /// A placed digit is its cell's one candidate.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    pub fn candidates_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    /// Those of `cells` that hold `digit` or may.
    pub fn places(&self, cells: CellSet, digit: u8) -> CellSet {
        self.places[usize::from(digit) - 1] & cells
    }

    /// The digits placed in `cells`.
    pub fn placed_in(&self, cells: CellSet) -> DigitSet {
        self.candidates_in(cells - self.open)
    }

    /// Each digit that `house` still lacks, with its places there.
    pub fn missing(
        &self,
        house: &House,
    ) -> impl Iterator<Item = (u8, CellSet)> + Clone + use<'_, 'a> {
        let cells = house.cells;
        self.digits()
            .map(move |digit| (digit, self.places(cells, digit)))
            .filter(|(_, places)| places.is_within(self.open))
    }

    /// The open cells with so many candidates.
    pub fn with_candidates(&self, count: std::ops::RangeInclusive<usize>) -> CellSet {
        self.open.iter().filter(|&cell| count.contains(&self.candidates(cell).len())).collect()
    }

    /// The combinations that steps have ruled out for `cells`.
    pub fn dropped(&self, cells: CellSet) -> impl Iterator<Item = Combination> + '_ {
        self.dropped
            .iter()
            .filter(move |(group, _)| *group == cells)
            .map(|&(_, combination)| combination)
    }

    /// What it changes to take `digits` from the open ones of `cells`.
    pub fn removals(&self, cells: CellSet, digits: DigitSet) -> Vec<Conclusion> {
        let affected: CellSet =
            digits.iter().map(|digit| self.places(cells & self.open, digit)).collect();
        affected
            .iter()
            .map(|cell| Conclusion::Remove(cell, self.candidates(cell) & digits))
            .collect()
    }

    pub fn removals_of(&self, cells: CellSet, digit: u8) -> Vec<Conclusion> {
        self.removals(cells, DigitSet::of(digit))
    }

    /// What it changes to leave each cell only the digits beside it.
    pub fn narrowings(&self, kept: impl IntoIterator<Item = (Cell, DigitSet)>) -> Vec<Conclusion> {
        let lost = kept.into_iter().map(|(cell, digits)| (cell, self.candidates(cell) - digits));
        lost.filter(|(_, digits)| !digits.is_empty())
            .map(|(cell, digits)| Conclusion::Remove(cell, digits))
            .collect()
    }
}
