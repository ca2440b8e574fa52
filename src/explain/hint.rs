//! Hints from a player's own entries.

use super::Outcome;
use super::witnesses::Witnesses;
use crate::logic::{self, Stop};
use crate::{Cell, Ending, Error, Grid, Puzzle, Solver, Step};

/// What a stuck player needs to hear.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The entries that are wrong, in reading order.
    pub mistakes: Vec<Cell>,
    /// The fewest easy steps from the other entries to one more digit. There are none if the
    /// grid is full.
    pub steps: Vec<Step>,
    /// How the steps end.
    pub outcome: Outcome,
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
        puzzle.check_entries(entries)?;
        let solver = self.started();
        let (mut position, mut mistakes) = (puzzle.clone(), Vec::new());
        let (steps, stop) = match sort_entries(&solver, entries, &mut position, &mut mistakes) {
            Ok(true) => logic::next_digit(&position, &Witnesses::new(&position, &solver)),
            Ok(false) => (Vec::new(), Stop::DeadEnd),
            Err(_) => (Vec::new(), Stop::Halted),
        };
        Ok(Hint { mistakes, steps, outcome: Outcome::new(stop, &solver) })
    }
}

/// Adds each good entry to the givens of `position`, and each other to `mistakes`. Returns
/// whether the puzzle has a solution.
fn sort_entries(
    solver: &Solver,
    entries: &Grid,
    position: &mut Puzzle,
    mistakes: &mut Vec<Cell>,
) -> Result<bool, Ending> {
    let Some(mut witness) = solver.any_solution(position)? else { return Ok(false) };
    for (cell, digit) in entries.filled() {
        if witness.get(cell) != Some(digit) && position.givens.get(cell).is_none() {
            let mut tried = position.clone();
            tried.givens.set(cell, digit);
            witness = solver.any_solution(&tried)?.unwrap_or(witness);
        }
        if witness.get(cell) == Some(digit) {
            position.givens.set(cell, digit);
        } else {
            mistakes.push(cell);
        }
    }
    Ok(true)
}
