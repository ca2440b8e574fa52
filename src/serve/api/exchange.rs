//! The routes that take puzzles in and give them out.

use serde_json::json;

use super::request::required;
use super::{Answer, Request, about};
use crate::Solver;
use crate::formats::json::Written;
use crate::message::msg;
use crate::model::CellSet;
use crate::render::{self, Entry, Medium, Paper, Style};
use crate::{Error, Puzzle};

const MOST_PUZZLES: usize = 100;
/// For a look at whether a guessed layout gave a proper puzzle.
const GUESSES: u64 = 2000;

pub fn read(request: &Request, solver: &Solver) -> Result<Answer, Error> {
    let (mut remarks, mut warnings, mut puzzles) = (Vec::new(), Vec::new(), Vec::<Puzzle>::new());
    for reading in request.readings(|remark| remarks.push(remark))? {
        if puzzles.len() == MOST_PUZZLES {
            warnings.push(msg!("serve-first-puzzles", count = MOST_PUZZLES).into());
            break;
        }
        let mut reading = reading?;
        // With each cell once, the slip can be shown on a grid and mended there.
        for cage in &mut reading.draft.cages {
            if let (Some(head), Some(cell)) = (cage.cells.first(), cage.repeated.first()) {
                warnings.push(Error::from(msg!("cage-repeats-cell", head, cell)).at(cage.place));
                cage.repeated = CellSet::EMPTY;
            }
        }
        let puzzle = reading.build()?;
        warnings.extend(reading.warnings(&puzzle));
        if let Some(layout) = reading.layout
            && let Ok(Some(solutions)) = solver.solve_within(&puzzle, 2, GUESSES)
            && solutions.len() != 1
        {
            warnings.push(msg!("read-as", layout).into());
        }
        puzzles.push(puzzle);
    }
    if puzzles.is_empty() {
        return Err(msg!("no-puzzle").into());
    }
    let warnings: Vec<String> =
        warnings.iter().chain(&remarks).map(|warning| warning.text(request.language())).collect();
    super::json(
        &json!({ "puzzles": puzzles.iter().map(Written::from).collect::<Vec<_>>(), "warnings": warnings }),
    )
}

pub fn convert(request: &Request, _: &Solver) -> Result<Answer, Error> {
    let puzzle = request.puzzle()?;
    about(
        &puzzle,
        &json!({ "text": puzzle.export(required("to", &request.to)?, request.language())? }),
    )
}

pub fn render(request: &Request, solver: &Solver) -> Result<Answer, Error> {
    let medium = request.format.ok_or_else(|| msg!("json-missing-key", name = "format"))?;
    let (entry, _) = Entry::new(&request.puzzle()?, medium, request.solutions, solver)?;
    if request.solutions && !entry.has_solution() {
        return Err(msg!("serve-no-answer").into());
    }
    let style = Style {
        title: None,
        paper: Paper::A4,
        per_page: 1,
        has_solutions: request.solutions,
        language: request.language(),
    };
    let media_type = match medium {
        Medium::Svg => "image/svg+xml",
        Medium::Png => "image/png",
        Medium::Pdf => "application/pdf",
    };
    Ok(Answer { media_type, bytes: render::draw(&[entry], medium, &style)? })
}
