//! The routes that take puzzles in and give them out.

use serde_json::json;

use super::{Answer, Call};
use crate::api::reading::cancelled;
use crate::api::request::required;
use crate::formats::json::Written;
use crate::message::msg;
use crate::model::CellSet;
use crate::{Error, Solvability};

const MOST_PUZZLES: usize = 100;
/// For a look at whether a guessed layout gave a proper puzzle.
const GUESSES: u64 = 2000;

pub fn read(call: &mut Call) -> Result<Answer, Error> {
    let (count, mut puzzles) = (call.request.limit_or(MOST_PUZZLES), Vec::new());
    let (readings, has_more) = call.readings(count)?;
    for mut reading in readings {
        if call.solver.control.is_cancelled() {
            return Err(cancelled());
        }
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
        puzzles.push(puzzle);
    }
    call.warnings.extend(has_more.then(|| msg!("api-first-puzzles", count).into()));
    let puzzles: Vec<Written> = puzzles.iter().map(Written::from).collect();
    Ok(Answer::json(None, &json!({ "puzzles": puzzles })))
}

pub fn convert(call: &mut Call) -> Result<Answer, Error> {
    let (puzzle, format) = (call.puzzle()?, required("to", &call.request.to)?);
    call.warnings.extend(puzzle.caveat(format).map(Error::from));
    Ok(Answer::json(Some(&puzzle), &json!({ "text": puzzle.export(format, call.language)? })))
}
