//! The routes that use the human solvers.

use serde::Serialize;

use super::request::Method;
use super::{Answer, Request, about};
use crate::Solver;
use crate::cleanup::Position;
use crate::report::{
    ExplanationJson, GradeJson, HintJson, Pencil, StepJson, Verdict, cage_line, clean_up,
};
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

pub fn explain(request: &Request, solver: &Solver) -> Result<Answer, Error> {
    let (puzzle, language, mut cages_left) = (request.puzzle()?, request.language(), Vec::new());
    let (explanation, ending) = match request.method {
        Method::Cleanup => {
            clean_up(&mut Position::start(&puzzle)?, solver, language, |_, _, position| {
                cages_left.push(
                    position.cages().iter().map(|cage| cage_line(cage).text(language)).collect(),
                );
            })
        }
        Method::Full => {
            let explanation = solver.explain(&puzzle);
            let verdict = Verdict::new(explanation.outcome, &puzzle, solver);
            ExplanationJson::of(&explanation, verdict, language)
        }
    };
    about(
        &puzzle,
        &Walkthrough {
            frames: frames(&puzzle, &explanation.steps),
            explanation,
            ending,
            cages_left,
        },
    )
}

pub fn hint(request: &Request, solver: &Solver) -> Result<Answer, Error> {
    #[derive(Serialize)]
    struct Illustrated {
        #[serde(flatten)]
        hint: HintJson,
        frames: Vec<Frame>,
    }
    let puzzle = request.puzzle()?;
    let entries = request.entries(&puzzle)?;
    let hint = HintJson::new(&puzzle, entries.as_ref(), solver, request.language())?;
    // The steps start from the good entries.
    let mut position = puzzle.clone();
    entries
        .iter()
        .flat_map(crate::Grid::filled)
        .filter(|(cell, _)| !hint.mistakes.contains(cell))
        .for_each(|(cell, digit)| position.givens.set(cell, digit));
    about(&puzzle, &Illustrated { frames: frames(&position, &hint.steps), hint })
}

pub fn grade(request: &Request, solver: &Solver) -> Result<Answer, Error> {
    let puzzle = request.puzzle()?;
    about(&puzzle, &GradeJson::new(&puzzle, solver, request.language()))
}
