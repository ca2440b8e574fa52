//! The digits and pencil marks of a grid, before each step of a list and after the last.

use super::StepJson;
use crate::Error;
use crate::cleanup::Position;
use crate::model::{CELLS, Cell, DigitSet, Grid, Peers, Puzzle};

#[derive(Clone)]
pub struct Pencil {
    pub grid: Grid,
    marks: [DigitSet; CELLS],
}

impl Pencil {
    /// At first every open cell has all its digits, less those of its given peers.
    pub fn frames(puzzle: &Puzzle, steps: &[StepJson]) -> Vec<Pencil> {
        let peers = puzzle.peers_in(&puzzle.stated_houses());
        let mut pencil =
            Pencil { grid: Grid::empty(puzzle.size()), marks: puzzle.allowed_digits() };
        puzzle.givens().filled().for_each(|(cell, digit)| pencil.place(&peers, cell, digit));
        let mut frames = vec![pencil.clone()];
        for step in steps {
            step.place.iter().for_each(|&(cell, digit)| pencil.place(&peers, cell, digit));
            step.remove
                .iter()
                .for_each(|&(cell, digit)| pencil.marks[cell.index()] -= DigitSet::of(digit));
            frames.push(pencil.clone());
        }
        frames
    }

    /// For the clean-up method, whose candidates are those of the placements left.
    pub fn cleanup_frames(puzzle: &Puzzle, steps: &[StepJson]) -> Result<Vec<Pencil>, Error> {
        let of =
            |position: &Position| Pencil { grid: *position.grid(), marks: position.candidates() };
        let mut position = Position::start(puzzle)?;
        let mut frames = vec![of(&position)];
        // A write comes with its clean-ups, which the position takes all at once.
        for write in steps.chunk_by(|_, next| next.place.is_empty()) {
            write[0].place.iter().for_each(|&(cell, digit)| _ = position.write(cell, digit));
            for done in 1..=write.len() {
                let mut pencil = of(&position);
                let to_come = write[done..].iter().flat_map(|step| &step.remove);
                to_come
                    .for_each(|&(cell, digit)| pencil.marks[cell.index()] |= DigitSet::of(digit));
                frames.push(pencil);
            }
        }
        Ok(frames)
    }

    /// None, if the cell has a digit.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    fn place(&mut self, peers: &Peers, cell: Cell, digit: u8) {
        self.grid.set(cell, digit);
        self.marks[cell.index()] = DigitSet::EMPTY;
        peers.of(cell).iter().for_each(|peer| self.marks[peer.index()] -= DigitSet::of(digit));
    }
}
