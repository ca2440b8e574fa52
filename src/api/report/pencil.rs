//! The digits and pencil marks of a grid, as a list of steps changes them.

use super::StepJson;
use crate::model::{CELLS, Cell, DigitSet, Grid, Peers, Puzzle};

pub struct Pencil {
    peers: Peers,
    pub grid: Grid,
    marks: [DigitSet; CELLS],
}

impl Pencil {
    /// Every open cell has all its digits, less those of its given peers.
    pub fn new(puzzle: &Puzzle) -> Pencil {
        let peers = puzzle.peers_in(&puzzle.stated_houses());
        let mut pencil =
            Pencil { peers, grid: Grid::empty(puzzle.size()), marks: puzzle.allowed_digits() };
        puzzle.givens().filled().for_each(|(cell, digit)| pencil.place(cell, digit));
        pencil
    }

    /// None, if the cell has a digit.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    pub fn place(&mut self, cell: Cell, digit: u8) {
        self.grid.set(cell, digit);
        self.marks[cell.index()] = DigitSet::EMPTY;
        self.peers.of(cell).iter().for_each(|peer| self.marks[peer.index()] -= DigitSet::of(digit));
    }

    pub fn apply(&mut self, step: &StepJson) {
        step.place.iter().for_each(|&(cell, digit)| self.place(cell, digit));
        step.remove
            .iter()
            .for_each(|&(cell, digit)| self.marks[cell.index()] -= DigitSet::of(digit));
    }
}
