//! What is known at one point of a solution.

use std::cell::OnceCell;
use std::rc::Rc;

use super::layout::Layout;
use super::sum::{Lemma, Sum};
use crate::model::{
    CELLS, Cell, CellSet, Combination, DigitSet, Equation, Grid, Puzzle, SIDE, Size,
};
use crate::step::{Conclusion, Premise, Step};

/// By cell index.
pub(super) type Candidates = [DigitSet; CELLS];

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
    pub candidates: Candidates,
    /// For each digit less one, the cells that hold it or may.
    places: [CellSet; SIDE],
    /// The sums of the cages and the clues, and those that steps have derived.
    pub sums: Vec<Rc<Sum>>,
    dropped: Vec<(CellSet, Combination)>,
    pub knows_hidden_regions: bool,
    /// Whether a step has shown that there is no solution.
    pub is_impossible: bool,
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
            is_impossible: false,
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
                self.strike(CellSet::of(cell), self.size().digits().without(digit));
                self.strike(self.layout.stated.peers.of(cell), DigitSet::of(digit));
                self.grid.set(cell, digit);
                self.open = self.open.without(cell);
                match Rc::get_mut(&mut self.offered) {
                    Some(offered) => *offered = Offered::default(),
                    None => self.offered = Rc::default(),
                }
            }
            Conclusion::Remove(cell, digits) => self.strike(CellSet::of(cell), digits),
            Conclusion::Drop(cells, combination) => self.dropped.push((cells, combination)),
            Conclusion::Sum(ref equation) => {
                self.sums.push(Rc::new(Sum::derived(equation.clone(), self.layout, None)))
            }
            Conclusion::HiddenRegions(_) => self.knows_hidden_regions = true,
            Conclusion::Impossible => self.is_impossible = true,
        }
    }

    /// Learns what `step` concludes, and for a sum, how.
    pub fn take(&mut self, step: &Step) {
        let [Conclusion::Sum(equation)] = &step.conclusions[..] else {
            return step.conclusions.iter().for_each(|conclusion| self.learn(conclusion));
        };
        let parents = self.sums_of(step).filter(|sum| !sum.is_given()).cloned().collect();
        let lemma = Some(Lemma { step: step.clone(), parents });
        self.sums.push(Rc::new(Sum { lemma, ..Sum::derived(equation.clone(), self.layout, None) }));
    }

    pub fn known(&self, equation: &Equation) -> Option<&Rc<Sum>> {
        self.sums.iter().find(|known| known.equation == *equation)
    }

    /// The known sums among the premises of `step`.
    pub fn sums_of(&self, step: &Step) -> impl Iterator<Item = &Rc<Sum>> {
        step.premises.iter().filter_map(|premise| match premise {
            Premise::Sum(equation) | Premise::CountedSum(equation, _) => self.known(equation),
            _ => None,
        })
    }

    /// Places singles until there are none, as a walk would, but with no steps to show for it.
    pub fn fill_singles(&mut self) {
        loop {
            let before = self.open;
            let (once, twice) = self.places[..self.size().side()]
                .iter()
                .fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), &places| {
                    (once | places, twice | once & places)
                });
            for cell in (once - twice) & self.open {
                self.fill(cell, self.candidates(cell).single());
            }
            for index in 0..self.sums.len() {
                let sum = &self.sums[index];
                if let Some(cell) = (sum.cells & self.open).single() {
                    let left = sum.remaining(self);
                    let solves = |&digit: &u8| i32::from(digit) * left.terms[0].1 == left.total;
                    self.fill(cell, self.candidates(cell).iter().find(solves));
                }
            }
            let is_stalled = self.open == before;
            for digit in self.digits().filter(|_| is_stalled) {
                let mut places = self.places(self.open, digit);
                for house in &self.layout.stated.houses {
                    if let Some(cell) = (house.cells & places).single() {
                        self.fill(cell, Some(digit));
                        places = self.places(self.open, digit);
                    }
                }
            }
            if self.open == before {
                return;
            }
        }
    }

    fn fill(&mut self, cell: Cell, digit: Option<u8>) {
        if let Some(digit) = digit {
            self.learn(&Conclusion::Place(cell, digit));
        }
    }

    /// Whether it has placed and removed all that `other` has.
    pub fn covers(&self, other: &State) -> bool {
        self.open.is_within(other.open)
            && self.places.iter().zip(other.places).all(|(own, other)| own.is_within(other))
    }

    fn strike(&mut self, cells: CellSet, digits: DigitSet) {
        cells.iter().for_each(|cell| self.candidates[cell.index()] -= digits);
        digits.iter().for_each(|digit| self.places[usize::from(digit) - 1] -= cells);
    }

    pub fn size(&self) -> Size {
        self.layout.size
    }

    pub fn digits(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        1..=self.size() as u8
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
