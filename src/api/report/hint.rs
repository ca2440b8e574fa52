//! A hint, in the stages in which it is given away.

use serde::{Deserialize, Serialize};

use super::{MoveJson, StepJson};
use crate::explain::Verdict;
use crate::message::{Message, Value, msg};
use crate::model::{CellSet, Constraint};
use crate::step::{cells_text, houses_text, removals_text};
use crate::{Cell, Error, Grid, Hint, Language, Marks, Move, Next, Puzzle, Solver, Step};

/// [`Next`], as the command line and the routes name it.
#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    #[default]
    Digit,
    Move,
}

/// What a player has written, and how far they want to be taken.
pub struct Question<'a> {
    pub entries: Option<&'a Grid>,
    pub marks: Option<&'a Marks>,
    pub next: Reach,
}

#[derive(Serialize)]
pub struct HintJson {
    pub mistakes: Vec<Cell>,
    wrong_marks: Vec<Cell>,
    pub outcome: Verdict,
    pub steps: Vec<StepJson>,
    pub moves: Vec<MoveJson>,
    pub stages: Stages,
    /// Where the steps start from.
    #[serde(skip)]
    pub position: Puzzle,
}

/// Sentences, each absent if there is nothing to say.
#[derive(Serialize)]
pub struct Stages {
    pub mistakes: Option<String>,
    pub place: Option<String>,
    /// The cells that `place` speaks of.
    cells: CellSet,
    pub technique: Option<String>,
    /// What a hint that places no digit takes from the player's marks, which a reason may only imply.
    pub removals: Option<String>,
    pub ending: Option<String>,
}

/// Where to look for the `steps` of an idea, without giving it away.
fn place_of(puzzle: &Puzzle, steps: &[Step]) -> (Value, CellSet) {
    let step = &steps[0];
    let groups: Vec<CellSet> = steps.iter().flat_map(Step::groups).collect();
    let cages: Vec<_> = puzzle.cages().iter().filter(|cage| groups.contains(&cage.cells)).collect();
    let is_used = |it: &&Constraint| !it.clue.cells.is_empty() && step.uses_any(&it.primitives);
    let clues: Vec<_> = puzzle.constraints.iter().filter(is_used).collect();
    match step.houses() {
        houses if !houses.is_empty() && steps.len() == 1 => {
            (houses_text(&houses), houses.iter().map(|house| house.cells).collect())
        }
        _ if !clues.is_empty() => {
            let names = clues.iter().map(|constraint| constraint.clue.name());
            (Value::all(names), step.premise_cells())
        }
        _ if !cages.is_empty() => {
            let names = cages.iter().map(|cage| msg!("name-sumless-cage", head = cage.head()));
            (Value::all(names), cages.iter().map(|cage| cage.cells).collect())
        }
        _ => {
            let cells =
                if step.is_trial() { step.conclusion_cells() } else { step.premise_cells() };
            (cells_text(step.size, cells), cells)
        }
    }
}

/// Where to look for a move: at the sum that it starts from, if any, and at its idea.
fn places_of(puzzle: &Puzzle, steps: &[Step], told: &Move) -> (Value, CellSet) {
    let (place, cells) = place_of(puzzle, &steps[told.lead.clone()]);
    let start = steps[told.steps().start..told.lead.start].first();
    match start.map(|step| place_of(puzzle, std::slice::from_ref(step))) {
        Some((first, own)) if own != cells => (msg!("hint-then", first, place).into(), own | cells),
        _ => (place, cells),
    }
}

fn removals(steps: &[Step], marks: &Marks) -> Option<Message> {
    let is_marked = |&(cell, _): &(Cell, u8)| marks.cells().contains(cell);
    let removals: Vec<_> = steps.iter().flat_map(Step::removals).filter(is_marked).collect();
    let list = removals_text(steps.first()?.size, &removals)
        .filter(|_| !steps.iter().any(Step::places))?;
    Some(msg!("hint-removals", list))
}

fn faults(hint: &Hint) -> Vec<Message> {
    let named =
        |cells: &[Cell]| (!cells.is_empty()).then(|| (Value::all(cells.to_vec()), cells.len()));
    let entries = named(&hint.mistakes).map(|(cells, count)| msg!("hint-mistakes", cells, count));
    let marks =
        named(&hint.wrong_marks).map(|(cells, count)| msg!("hint-wrong-marks", cells, count));
    entries.into_iter().chain(marks).collect()
}

impl HintJson {
    pub fn new(
        puzzle: &Puzzle,
        asked: &Question,
        solver: &Solver,
        language: Language,
    ) -> Result<HintJson, Error> {
        let next = match asked.next {
            Reach::Digit => Next::Digit,
            Reach::Move => Next::Move,
        };
        let hint = solver.hint_from(
            puzzle,
            asked.entries.unwrap_or(puzzle.givens()),
            asked.marks,
            next,
        )?;
        let outcome = Verdict::new(hint.outcome, puzzle, solver);
        let say = |message: Message| message.text(language);
        let is_checked = (asked.entries.is_some() || asked.marks.is_some())
            && !matches!(outcome, Verdict::None | Verdict::Stopped(_));
        let first = hint.moves.first();
        let (place, cells) = first.map(|first| places_of(puzzle, &hint.steps, first)).unzip();
        let stages = Stages {
            mistakes: match faults(&hint) {
                none if none.is_empty() => is_checked.then(|| say(msg!("hint-no-mistakes"))),
                faults => Some(Value::joined(faults, " ").text(language)),
            },
            place: place.map(|place| say(msg!("hint-where", place))),
            cells: cells.unwrap_or_default(),
            technique: first.map(|first| {
                say(msg!("hint-technique", title = first.title.clone(), count = hint.moves.len()))
            }),
            removals: asked.marks.and_then(|marks| removals(&hint.steps, marks)).map(say),
            ending: match outcome {
                Verdict::Solved => hint.steps.is_empty().then(|| msg!("hint-full")),
                _ => Some(outcome.message()),
            }
            .map(say),
        };
        let (steps, moves) =
            (StepJson::list(&hint.steps, language), MoveJson::list(&hint.moves, language));
        let Hint { mistakes, wrong_marks, position, .. } = hint;
        Ok(HintJson { mistakes, wrong_marks, outcome, steps, moves, stages, position })
    }
}
