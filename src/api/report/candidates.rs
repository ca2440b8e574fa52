//! The digits that each cell takes, as JSON.

use serde::Serialize;

use crate::{Candidates, Ending, Puzzle};

#[derive(Serialize)]
pub struct CandidatesJson {
    pub candidates: Vec<String>,
    pub complete: bool,
}

impl CandidatesJson {
    pub fn new(puzzle: &Puzzle, found: &Candidates) -> CandidatesJson {
        let candidates =
            puzzle.size().cells().iter().map(|cell| found.of(cell).to_string()).collect();
        CandidatesJson { candidates, complete: found.ending == Ending::Complete }
    }

    /// Whether the puzzle is known to have no solution, or several.
    pub fn shows_no_one_solution(&self) -> bool {
        self.complete && self.candidates.iter().any(|digits| digits.len() != 1)
    }
}
