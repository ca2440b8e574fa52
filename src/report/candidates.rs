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
}
