//! A grade for a caption.

use super::{Difficulty, Grade};
use crate::logic;
use crate::step::Technique;
use crate::{Ending, Puzzle, Solver};

/// The grade of a puzzle that has one solution. It takes no trials, which are slow and could
/// only confirm that the puzzle is extreme.
pub(crate) fn grade_quickly(puzzle: &Puzzle, solver: &Solver) -> Result<Grade, Ending> {
    let walk =
        logic::easiest_route(puzzle, Technique::ForcingChain, &|| solver.control.check().is_err());
    match Difficulty::of(puzzle, &walk) {
        Some(difficulty) => Ok(difficulty.grade),
        None => solver.control.check().map(|()| Grade::Extreme),
    }
}
