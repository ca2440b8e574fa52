//! A hint, in the stages in which it is given away.

use serde::Serialize;

use super::StepJson;
use crate::Solver;
use crate::explain::Verdict;
use crate::message::{Message, Value, msg};
use crate::model::CellSet;
use crate::step::houses_text;
use crate::{Cell, Error, Grid, Language, Puzzle, Step};

#[derive(Serialize)]
pub struct HintJson {
    pub mistakes: Vec<Cell>,
    pub outcome: Verdict,
    pub steps: Vec<StepJson>,
    pub stages: Stages,
}

/// Sentences, each absent if there is nothing to say.
#[derive(Serialize)]
pub struct Stages {
    pub mistakes: Option<String>,
    pub place: Option<String>,
    /// The cells that `place` speaks of.
    cells: CellSet,
    pub technique: Option<String>,
    pub ending: Option<String>,
}

/// Where to look for `step`, without giving it away.
fn place_of(puzzle: &Puzzle, step: &Step) -> (Value, CellSet) {
    let groups = step.groups();
    let cages: Vec<_> = groups
        .iter()
        .filter_map(|&cells| puzzle.cages().iter().find(|cage| cage.cells == cells))
        .collect();
    match step.houses() {
        houses if (1..=5).contains(&houses.len()) && step.chain.is_empty() => {
            (houses_text(&houses), houses.iter().map(|house| house.cells).collect())
        }
        _ if (1..=3).contains(&cages.len()) => {
            let names = cages.iter().map(|cage| msg!("name-sumless-cage", head = cage.head()));
            (Value::all(names), cages.iter().map(|cage| cage.cells).collect())
        }
        _ => {
            let cells: CellSet = step.conclusion_cells().iter().take(3).collect();
            (cells.into(), cells)
        }
    }
}

impl HintJson {
    pub fn new(
        puzzle: &Puzzle,
        entries: Option<&Grid>,
        solver: &Solver,
        language: Language,
    ) -> Result<HintJson, Error> {
        let crate::Hint { mistakes, steps, outcome } =
            solver.hint(puzzle, entries.unwrap_or(puzzle.givens()))?;
        let outcome = Verdict::new(outcome, puzzle, solver);
        let say = |message: Message| message.text(language);
        let is_checked =
            entries.is_some() && !matches!(outcome, Verdict::None | Verdict::Stopped(_));
        let key = steps.iter().rev().max_by_key(|step| step.technique);
        let (place, cells) = key.map(|key| place_of(puzzle, key)).unzip();
        let stages = Stages {
            mistakes: match mistakes.len() {
                0 => is_checked.then(|| msg!("hint-no-mistakes")),
                count => {
                    Some(msg!("hint-mistakes", cells = Value::all(mistakes.iter().copied()), count))
                }
            }
            .map(say),
            place: place.map(|place| say(msg!("hint-where", place))),
            cells: cells.unwrap_or_default(),
            technique: key.map(|key| {
                say(msg!("hint-technique", title = key.technique.title(), count = steps.len()))
            }),
            ending: match outcome {
                Verdict::Solved => steps.is_empty().then(|| msg!("hint-full")),
                _ => Some(outcome.message()),
            }
            .map(say),
        };
        Ok(HintJson { mistakes, outcome, steps: StepJson::list(&steps, language), stages })
    }
}
