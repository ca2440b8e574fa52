//! The routes that use the engine.

use std::ops::ControlFlow;
use std::time::Duration;

use serde_json::json;

use super::request::required;
use super::{Answer, Request, about};
use crate::Solver;
use crate::control::fresh_seed;
use crate::diagnose::build_leniently;
use crate::formats::json::Written;
use crate::message::msg;
use crate::report::{CandidatesJson, CountJson, DiagnosisJson};
use crate::{Ending, Error, Grid, Recipe};

const MOST_SOLUTIONS: u64 = 10_000;
/// Someone is waiting at the page.
const CHECK_BUDGET: Duration = Duration::from_secs(3);

pub fn solve(request: &Request, solver: &Solver) -> Result<Answer, Error> {
    let (puzzle, limit) = (request.puzzle()?, request.limit.map_or(2, u64::from));
    if limit > MOST_SOLUTIONS {
        return Err(msg!("serve-limit", most = MOST_SOLUTIONS as usize).into());
    }
    let found = solver.solve(&puzzle, limit as usize);
    let solutions: Vec<String> = found.grids.iter().map(Grid::to_string).collect();
    about(&puzzle, &json!({ "solutions": solutions, "complete": found.ending == Ending::Complete }))
}

pub fn count(request: &Request, solver: &Solver) -> Result<Answer, Error> {
    let puzzle = request.puzzle()?;
    let count =
        solver.count_up_to(&puzzle, request.limit.map_or(u128::MAX, |limit| limit.get().into()));
    about(&puzzle, &CountJson::new(&count))
}

pub fn candidates(request: &Request, solver: &Solver) -> Result<Answer, Error> {
    let puzzle = request.puzzle()?;
    about(&puzzle, &CandidatesJson::new(&puzzle, &solver.candidates(&puzzle)))
}

pub fn check(request: &Request, solver: &Solver) -> Result<Answer, Error> {
    let draft = request.reading()?.draft;
    let puzzle = build_leniently(&draft)?;
    about(
        &puzzle,
        &DiagnosisJson::new(
            &solver.diagnose(&draft, &puzzle, CHECK_BUDGET, drop),
            request.language(),
        ),
    )
}

pub fn generate(request: &Request, solver: &Solver) -> Result<Answer, Error> {
    let mut recipe = Recipe::new(required("kind", &request.kind)?)
        .side(request.size.unwrap_or(9))
        .with_rules(&request.rules()?)?;
    recipe.grade = request.grade.as_deref().map(str::parse).transpose()?;
    let mut made = None;
    solver.generate(&recipe, request.seed.unwrap_or_else(fresh_seed), 1, |puzzle| {
        made = Some(puzzle);
        ControlFlow::Continue(())
    })?;
    super::json(&Written::from(&made.ok_or_else(|| msg!("serve-out-of-time"))?))
}
