//! Steps and moves as JSON.

use serde::{Deserialize, Serialize};

use super::Pencil;
use crate::explain::Verdict;
use crate::model::CellSet;
use crate::{Cell, Error, Explanation, Grid, Language, Move, Puzzle, Step};

#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Method {
    #[default]
    Full,
    Cleanup,
}

impl Method {
    /// The grid before each of its `steps`, and after the last.
    pub fn frames(self, puzzle: &Puzzle, steps: &[StepJson]) -> Result<Vec<Pencil>, Error> {
        match self {
            Method::Full => Ok(Pencil::frames(puzzle, steps)),
            Method::Cleanup => Pencil::cleanup_frames(puzzle, steps),
        }
    }
}

#[derive(Default, Serialize)]
pub struct StepJson {
    pub technique: &'static str,
    pub title: String,
    pub level: u8,
    pub text: String,
    pub place: Vec<(Cell, u8)>,
    pub remove: Vec<(Cell, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub iteration: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub highlight: Option<Highlight>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<StepJson>,
}

#[derive(Serialize)]
pub struct Highlight {
    pub cells: CellSet,
    pub cages: Vec<CellSet>,
    pub houses: Vec<CellSet>,
}

impl StepJson {
    pub fn list(steps: &[Step], language: Language) -> Vec<StepJson> {
        let json = |step: &Step| StepJson {
            technique: step.technique(),
            title: step.title(language),
            level: step.level(),
            text: step.text(language),
            place: step.placements().collect(),
            remove: step.removals().collect(),
            iteration: None,
            highlight: Some(Highlight {
                cells: step.premise_cells(),
                cages: step.groups(),
                houses: step.houses().iter().map(|house| house.cells).collect(),
            }),
            chain: StepJson::list(&step.chain, language),
        };
        steps.iter().map(json).collect()
    }
}

#[derive(Serialize)]
pub struct MoveJson {
    pub title: String,
    pub text: String,
    /// By their indexes, which follow each other.
    pub steps: Vec<usize>,
    pub key: bool,
}

impl MoveJson {
    pub fn list(moves: &[Move], language: Language) -> Vec<MoveJson> {
        let json = |told: &Move| MoveJson {
            title: told.title(language),
            text: told.text(language),
            steps: told.steps().collect(),
            key: told.is_key(),
        };
        moves.iter().map(json).collect()
    }
}

#[derive(Serialize)]
pub struct ExplanationJson {
    solved: bool,
    pub outcome: Verdict,
    grid: String,
    pub steps: Vec<StepJson>,
    pub moves: Vec<MoveJson>,
}

impl ExplanationJson {
    /// Also returns a sentence on how it ended.
    pub fn of(
        explanation: &Explanation,
        outcome: Verdict,
        language: Language,
    ) -> (ExplanationJson, String) {
        let steps = StepJson::list(&explanation.steps, language);
        let moves = MoveJson::list(&explanation.moves, language);
        (
            ExplanationJson::new(outcome, &explanation.grid, steps, moves),
            outcome.message().text(language),
        )
    }

    pub fn new(
        outcome: Verdict,
        grid: &Grid,
        steps: Vec<StepJson>,
        moves: Vec<MoveJson>,
    ) -> ExplanationJson {
        ExplanationJson {
            solved: outcome == Verdict::Solved,
            outcome,
            grid: grid.to_string(),
            steps,
            moves,
        }
    }
}
