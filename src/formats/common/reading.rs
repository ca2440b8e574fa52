//! A draft, with what its reader has to say of it.

use super::note::Note;
use crate::error::Place;
use crate::message::{Message, msg};
use crate::model::{DigitSet, Grid, PuzzleBuilder};
use crate::{Error, Puzzle, Rule};

/// The parts of a puzzle that some lines settle. The lines next to them may give the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parts {
    pub givens: bool,
    pub cages: bool,
    pub regions: bool,
}

impl Parts {
    pub const ALL: Parts = Parts { givens: true, cages: true, regions: true };
    pub const GIVENS: Parts = Parts { givens: true, cages: false, regions: false };
    pub const CAGES: Parts = Parts { givens: false, cages: true, regions: false };
    pub const REGIONS: Parts = Parts { givens: false, cages: false, regions: true };

    /// Both together, unless they settle the same part.
    pub fn with(self, other: Parts) -> Option<Parts> {
        let pairs =
            [(self.givens, other.givens), (self.cages, other.cages), (self.regions, other.regions)];
        let [givens, cages, regions] = pairs.map(|(own, other)| own || other);
        (!pairs.contains(&(true, true))).then_some(Parts { givens, cages, regions })
    }
}

#[derive(Clone)]
pub struct Reading {
    pub draft: PuzzleBuilder,
    /// How it was read, where that was a guess.
    pub layout: Option<Message>,
    pub parts: Parts,
    /// Whether it is in the frame in which solvers stack a puzzle and a player's progress.
    pub may_be_progress: bool,
    /// For a fault that has no place of its own.
    pub place: Option<Place>,
    pub notes: Vec<Note>,
}

impl From<PuzzleBuilder> for Reading {
    fn from(draft: PuzzleBuilder) -> Reading {
        Reading {
            draft,
            layout: None,
            parts: Parts::ALL,
            may_be_progress: false,
            place: None,
            notes: Vec::new(),
        }
    }
}

impl Reading {
    pub fn guessed(draft: PuzzleBuilder, parts: Parts, layout: Message) -> Reading {
        Reading { parts, layout: Some(layout), ..draft.into() }
    }

    pub fn warn(&mut self, warning: impl Into<Error>) {
        self.notes.push(Note::Warning(warning.into()));
    }

    /// Takes the grid at `place` for the givens of these cages, unless it is their answer.
    pub fn take_givens(&mut self, grid: &Grid, place: Option<Place>) {
        self.parts.givens = true;
        if grid.is_full() {
            return self.warn(msg!("answer-skipped").at(place));
        }
        grid.filled().for_each(|(cell, digit)| self.draft.allow(cell, DigitSet::of(digit)));
    }

    pub fn with_rules(mut self, rules: &[Rule]) -> Reading {
        rules.iter().for_each(|&rule| _ = self.draft.rule(rule));
        self
    }

    /// Gives `error` the puzzle's place, unless it has its own.
    pub fn locate(&self, error: Error) -> Error {
        error.at(self.place)
    }

    pub fn build(&self) -> Result<Puzzle, Error> {
        self.draft.build().map_err(|error| self.locate(error))
    }

    /// What may hide a clue or a rule that `puzzle`, made from this draft, lacks.
    pub fn warnings(&self, puzzle: &Puzzle) -> impl Iterator<Item = Error> {
        let warnings = self.notes.iter().filter_map(|note| note.warning(Some(puzzle)));
        warnings.map(|warning| self.locate(warning))
    }
}
