//! Hints from a player's own entries and marks.

use super::companion::Companion;
use super::{Marks, Outcome};
use crate::logic::{self, Stop};
use crate::step::moves;
use crate::{Cell, DigitSet, Ending, Error, Grid, Move, Puzzle, Solver, Step};

/// How far a hint goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Next {
    /// To one more digit.
    #[default]
    Digit,
    /// To the first step that places a digit or removes a candidate that the player still has,
    /// with what it rests on and its clean-up.
    Move,
}

/// What a stuck player needs to hear.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The entries that are wrong, in reading order.
    pub mistakes: Vec<Cell>,
    /// The cells whose marks lack the right digit, in reading order.
    pub wrong_marks: Vec<Cell>,
    /// A few easy steps on from the other entries and marks. There are none if the grid is full.
    pub steps: Vec<Step>,
    /// The same steps, as a good solver would write them down.
    pub moves: Vec<Move>,
    /// How the steps end.
    pub outcome: Outcome,
    /// The puzzle with the good entries and marks, from which the steps start.
    pub(crate) position: Puzzle,
}

impl Solver {
    /// Finds the mistakes among `entries`, and then the way to the next digit. The entries may
    /// include the givens or leave them out.
    ///
    /// Only the mistakes come from the search engine. Where a puzzle has several solutions, an
    /// entry is a mistake if no solution has it along with the good entries before it. Where it
    /// has none, no entry is to blame and no digit is right: there are no mistakes and no steps,
    /// and the outcome is [`Outcome::NoSolution`].
    ///
    /// # Errors
    ///
    /// If the entries are for a grid of another size.
    pub fn hint(&self, puzzle: &Puzzle, entries: &Grid) -> Result<Hint, Error> {
        self.hint_from(puzzle, entries, None, Next::Digit)
    }

    /// Like [`hint`](Solver::hint), but it also checks the player's `marks`, after the entries and
    /// in the same way, and takes the good ones as known. Marks under a digit do not count.
    ///
    /// ```
    /// use jaula::{Next, Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "12.4.4....43....".parse()?;
    /// let marks = ",,,,12,,,,,,,,,,,".parse()?;
    /// let hint = Solver::new().hint_from(&puzzle, puzzle.givens(), Some(&marks), Next::Move)?;
    /// assert_eq!(hint.wrong_marks, ["r2c1".parse()?]);
    /// # Ok::<(), jaula::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the entries or the marks are for a grid of another size.
    pub fn hint_from(
        &self,
        puzzle: &Puzzle,
        entries: &Grid,
        marks: Option<&Marks>,
        next: Next,
    ) -> Result<Hint, Error> {
        puzzle.check_entries(entries)?;
        let marks = marks.map_or(Ok(&[][..]), |marks| marks.for_puzzle(puzzle))?;
        let solver = self.started();
        let mut review =
            Review { position: puzzle.clone(), mistakes: Vec::new(), wrong_marks: Vec::new() };
        let is_solvable = review.sort(&solver, entries, marks);
        let Review { position, mistakes, wrong_marks } = review;
        let (steps, stop) = match (is_solvable, next) {
            (Ok(true), Next::Digit) => {
                logic::next_digit(&position, &Companion::new(&position, &solver))
            }
            (Ok(true), Next::Move) => {
                logic::next_move(&position, &Companion::new(&position, &solver))
            }
            (Ok(false), _) => (Vec::new(), Stop::DeadEnd),
            (Err(_), _) => (Vec::new(), Stop::Halted),
        };
        let outcome = Outcome::new(stop, &solver);
        Ok(Hint { mistakes, wrong_marks, moves: moves(&steps), steps, outcome, position })
    }
}

/// A player's work, sorted into good and bad.
struct Review {
    position: Puzzle,
    mistakes: Vec<Cell>,
    wrong_marks: Vec<Cell>,
}

impl Review {
    /// Returns whether the puzzle has a solution.
    fn sort(
        &mut self,
        solver: &Solver,
        entries: &Grid,
        marks: &[(Cell, DigitSet)],
    ) -> Result<bool, Ending> {
        let Some(mut witness) = solver.any_solution(&self.position)? else { return Ok(false) };
        for (cell, digit) in entries.filled() {
            match self.admits(solver, &mut witness, cell, DigitSet::of(digit))? {
                true => self.position.givens.set(cell, digit),
                false => self.mistakes.push(cell),
            }
        }
        let covered = self.position.givens.filled_cells() | entries.filled_cells();
        for &(cell, digits) in marks.iter().filter(|(cell, _)| !covered.contains(*cell)) {
            match self.admits(solver, &mut witness, cell, digits)? {
                true => self.position.restrictions.push((cell, digits)),
                false => self.wrong_marks.push(cell),
            }
        }
        Ok(true)
    }

    /// Whether a solution of the position has one of `digits` in `cell`. If so, `witness` is one.
    fn admits(
        &self,
        solver: &Solver,
        witness: &mut Grid,
        cell: Cell,
        digits: DigitSet,
    ) -> Result<bool, Ending> {
        let agrees = |grid: &Grid| grid.get(cell).is_some_and(|digit| digits.contains(digit));
        if !agrees(witness) {
            let mut tried = self.position.clone();
            tried.restrictions.push((cell, digits));
            *witness = solver.any_solution(&tried)?.unwrap_or(*witness);
        }
        Ok(agrees(witness))
    }
}
