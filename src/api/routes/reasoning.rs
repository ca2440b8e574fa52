//! The routes that use the human solvers.

use serde::Serialize;

use super::{Answer, Call};
use crate::api::report::{
    ExplanationJson, GradeJson, HintJson, Method, Pencil, StepJson, cage_line, clean_up,
};
use crate::cleanup::Position;
use crate::explain::Verdict;
use crate::{Error, Puzzle};

/// The grid as it stands before a step.
#[derive(Serialize)]
struct Frame {
    grid: String,
    candidates: Vec<String>,
}

/// One for each step, and one for the end.
fn frames(puzzle: &Puzzle, steps: &[StepJson]) -> Vec<Frame> {
    let mut pencil = Pencil::new(puzzle);
    let frame = |pencil: &Pencil| Frame {
        grid: pencil.grid.to_string(),
        candidates: puzzle
            .size()
            .cells()
            .iter()
            .map(|cell| pencil.marks(cell).to_string())
            .collect(),
    };
    let mut frames = vec![frame(&pencil)];
    for step in steps {
        pencil.apply(step);
        frames.push(frame(&pencil));
    }
    frames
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
            clean_up(&mut Position::start(&puzzle)?, &call.solver, language, |_, _, position| {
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
            frames: frames(&puzzle, &explanation.steps),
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
    let hint = HintJson::new(&puzzle, entries.as_ref(), &call.solver, call.language)?;
    // The steps start from the good entries.
    let mut position = puzzle.clone();
    entries
        .iter()
        .flat_map(crate::Grid::filled)
        .filter(|(cell, _)| !hint.mistakes.contains(cell))
        .for_each(|(cell, digit)| position.givens.set(cell, digit));
    Ok(Answer::json(Some(&puzzle), &Illustrated { frames: frames(&position, &hint.steps), hint }))
}

pub fn grade(call: &mut Call) -> Result<Answer, Error> {
    let puzzle = call.puzzle()?;
    Ok(Answer::json(Some(&puzzle), &GradeJson::new(&puzzle, &call.solver, call.language)))
}
