//! The routes that take puzzles in and give them out.

use serde_json::{Value, json};

use super::{Answer, Call};
use crate::api::reading::cancelled;
use crate::api::request::required;
use crate::formats::Reading;
use crate::formats::json::Written;
use crate::message::{Choice, msg};
use crate::model::CellSet;
use crate::{Error, Language, Puzzle, Solvability};

const MOST_PUZZLES: usize = 100;
/// For a look at whether a guessed layout gave a proper puzzle.
const GUESSES: u64 = 2000;

fn build(call: &mut Call, mut reading: Reading) -> Result<Puzzle, Error> {
    // With each cell once, the slip can be shown on a grid and mended there.
    for cage in &mut reading.draft.cages {
        if let (Some(head), Some(cell)) = (cage.cells.first(), cage.repeated.first()) {
            call.warnings.push(msg!("cage-repeats-cell", head, cell).at(cage.place));
            cage.repeated = CellSet::EMPTY;
        }
    }
    let puzzle = call.build(&reading)?;
    if reading.layout.is_some()
        && let Ok(Some(Solvability::None | Solvability::Several)) =
            call.solver.settle_within(&puzzle, GUESSES)
    {
        call.tell_layout();
    }
    Ok(puzzle)
}

/// The choices that would settle the doubts in `remarks`, which then name no option.
fn choices<'e>(remarks: impl Iterator<Item = &'e mut Error>, language: Language) -> Vec<Value> {
    let mut choices = Vec::new();
    for Choice { option, value, label } in remarks.flat_map(Error::take_advice) {
        let choice = json!({ "label": label.text(language), "option": option, "value": value });
        if !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    choices
}

pub fn read(call: &mut Call) -> Result<Answer, Error> {
    let count = call.request.limit_or(MOST_PUZZLES);
    let (attempts, has_more) = call.attempts(count)?;
    let (mut puzzles, mut errors) = (Vec::new(), Vec::new());
    for attempt in attempts {
        if call.solver.control.is_cancelled() {
            return Err(cancelled());
        }
        match attempt.and_then(|reading| build(call, reading)) {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(error) if call.request.keep_going => errors.push(error),
            Err(error) => return Err(error),
        }
    }
    call.warnings.extend(has_more.then(|| msg!("api-first-puzzles", count).into()));
    let puzzles: Vec<Written> = puzzles.iter().map(Written::from).collect();
    let mut answer = json!({ "puzzles": puzzles });
    if call.request.keep_going {
        answer["choices"] =
            choices(errors.iter_mut().chain(&mut call.warnings), call.language).into();
        answer["errors"] = errors.iter().map(|error| call.word(error)).collect();
    }
    Ok(Answer::json(None, &answer))
}

pub fn convert(call: &mut Call) -> Result<Answer, Error> {
    let (puzzle, format) = (call.puzzle()?, required("to", &call.request.to)?);
    call.warnings.extend(puzzle.caveat(format).map(Error::from));
    Ok(Answer::json(Some(&puzzle), &json!({ "text": puzzle.export(format, call.language)? })))
}
