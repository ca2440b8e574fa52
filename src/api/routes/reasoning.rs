//! The routes that use the human solvers.

use serde::Serialize;

use super::{Answer, Call};
use crate::Error;
use crate::api::report::{
    ExplanationJson, GradeJson, HintJson, Method, Pencil, Question, cage_line, clean_up,
};
use crate::api::request::parsed;
use crate::cleanup::Position;
use crate::explain::Verdict;

/// The grid as it stands before a step.
#[derive(Serialize)]
struct Frame {
    grid: String,
    candidates: Vec<String>,
}

fn as_json(frames: &[Pencil]) -> Vec<Frame> {
    let frame = |pencil: &Pencil| Frame {
        grid: pencil.grid.to_string(),
        candidates: pencil
            .grid
            .size
            .cells()
            .iter()
            .map(|cell| pencil.marks(cell).to_string())
            .collect(),
    };
    frames.iter().map(frame).collect()
}

#[derive(Serialize)]
struct Walkthrough {
    #[serde(flatten)]
    explanation: ExplanationJson,
    ending: String,
    frames: Vec<Frame>,
    /// For the clean-up method: the cages left after each iteration, in words.
    cages_left: Vec<Vec<String>>,
}

pub fn explain(call: &mut Call) -> Result<Answer, Error> {
    let (puzzle, language, mut cages_left) = (call.puzzle()?, call.language, Vec::new());
    let (explanation, ending) = match call.request.method {
        Method::Cleanup => {
            clean_up(&mut Position::start(&puzzle)?, &call.solver, language, |_, _, _, position| {
                cages_left.push(
                    position.cages().iter().map(|cage| cage_line(cage).text(language)).collect(),
                );
            })
        }
        Method::Full => {
            let explanation = call.solver.explain(&puzzle);
            let verdict = Verdict::new(explanation.outcome, &puzzle, &call.solver);
            ExplanationJson::of(&explanation, verdict, language)
        }
    };
    Ok(Answer::json(
        Some(&puzzle),
        &Walkthrough {
            frames: as_json(&call.request.method.frames(&puzzle, &explanation.steps)?),
            explanation,
            ending,
            cages_left,
        },
    ))
}

pub fn hint(call: &mut Call) -> Result<Answer, Error> {
    #[derive(Serialize)]
    struct Illustrated {
        #[serde(flatten)]
        hint: HintJson,
        frames: Vec<Frame>,
    }
    let puzzle = call.puzzle()?;
    let entries = call.request.entries(&puzzle)?;
    let marks = parsed(&call.request.marks)?;
    let asked =
        Question { entries: entries.as_ref(), marks: marks.as_ref(), next: call.request.next };
    let hint = HintJson::new(&puzzle, &asked, &call.solver, call.language)?;
    let frames = as_json(&Pencil::frames(&hint.position, &hint.steps));
    Ok(Answer::json(Some(&puzzle), &Illustrated { hint, frames }))
}

pub fn grade(call: &mut Call) -> Result<Answer, Error> {
    let puzzle = call.puzzle()?;
    Ok(Answer::json(Some(&puzzle), &GradeJson::new(&puzzle, &call.solver, call.language)))
}
