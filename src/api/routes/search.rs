//! The routes that use the engine.

use std::ops::ControlFlow;
use std::time::Duration;

use serde_json::json;

use super::{Answer, Call};
use crate::api::report::{
    CandidatesJson, CountJson, DiagnosisJson, EstimateJson, PartJson, SolutionList,
};
use crate::api::request::{parsed, required};
use crate::control::fresh_seed;
use crate::diagnose::build_leniently;
use crate::formats::json::Written;
use crate::message::msg;
use crate::{Ending, Error, Problem, Recipe, Solvability};

/// Someone is waiting at the page.
const CHECK_BUDGET: Duration = Duration::from_secs(3);

pub fn solve(call: &mut Call) -> Result<Answer, Error> {
    let puzzle = call.puzzle()?;
    let found = call.solver.solve(&puzzle, call.request.limit_or(2));
    if found.grids.len() > 1 || found.grids.is_empty() && found.ending == Ending::Complete {
        call.tell_layout();
    }
    let mut json = Vec::new();
    SolutionList::open(&mut json, puzzle.id.as_ref());
    found
        .grids
        .iter()
        .enumerate()
        .for_each(|(at, grid)| SolutionList::add(&mut json, grid, at == 0));
    SolutionList::close(&mut json, found.ending);
    Ok(Answer::written(json))
}

pub fn count(call: &mut Call) -> Result<Answer, Error> {
    let (puzzle, limit) = (call.puzzle()?, call.request.limit);
    match parsed(&call.request.shard)? {
        Some(_) if limit.is_some() => {
            Err(msg!("options-conflict", one = "shard", other = "limit").into())
        }
        Some(shard) => {
            let part = PartJson::new(shard, call.solver.count_shard(&puzzle, shard));
            Ok(Answer::json(Some(&puzzle), &part))
        }
        None => {
            let count = call
                .solver
                .count_up_to(&puzzle, limit.map_or(u128::MAX, |limit| limit.get().into()));
            if count.solutions > 1 || count.exact() == Some(0) {
                call.tell_layout();
            }
            Ok(Answer::json(Some(&puzzle), &CountJson::new(&count)))
        }
    }
}

pub fn estimate(call: &mut Call) -> Result<Answer, Error> {
    let puzzle = call.puzzle()?;
    let result = call.solver.estimate(&puzzle, call.request.seed.unwrap_or(0));
    Ok(Answer::json(Some(&puzzle), &EstimateJson::new(&result)))
}

pub fn candidates(call: &mut Call) -> Result<Answer, Error> {
    let puzzle = call.puzzle()?;
    let json = CandidatesJson::new(&puzzle, &call.solver.candidates(&puzzle));
    if json.shows_no_one_solution() {
        call.tell_layout();
    }
    Ok(Answer::json(Some(&puzzle), &json))
}

pub fn check(call: &mut Call) -> Result<Answer, Error> {
    let reading = call.reading()?;
    let puzzle = build_leniently(&reading.draft).map_err(|error| reading.locate(error))?;
    call.note(&reading, &puzzle);
    let budget = call.request.budget.map_or(CHECK_BUDGET, |seconds| seconds.0);
    let mut diagnosis = call.solver.diagnose(&reading.draft, &puzzle, budget, drop);
    diagnosis.problems.iter_mut().for_each(Problem::drop_advice);
    if diagnosis.status.is_some_and(|status| status != Solvability::Unique) {
        call.tell_layout();
    }
    Ok(Answer::json(Some(&puzzle), &DiagnosisJson::new(&diagnosis, call.language)))
}

/// One puzzle; or with a `count`, a list of as many as there was time for.
pub fn generate(call: &mut Call) -> Result<Answer, Error> {
    let request = call.request;
    let mut recipe = Recipe::new(required("kind", &request.kind)?)
        .side(request.size.unwrap_or(9))
        .with_rules(&request.rules()?)?;
    recipe.grade = parsed(&request.grade)?;
    recipe.symmetry = parsed(&request.symmetry)?;
    recipe.smallest_cage = request.smallest_cage.map(usize::from);
    recipe.largest_cage = request.largest_cage;
    recipe.technique = request.technique.clone();
    recipe.solutions = request.solution_count;
    let (seed, mut made) = (request.seed.unwrap_or_else(fresh_seed), Vec::new());
    let ending =
        call.solver.generate(&recipe, seed, request.count.map_or(1, usize::from), |puzzle| {
            made.push(puzzle);
            ControlFlow::Continue(())
        })?;
    let puzzles: Vec<Written> = made.iter().map(Written::from).collect();
    match (request.count, puzzles.first()) {
        (Some(_), _) => Ok(Answer::json(
            None,
            &json!({ "puzzles": puzzles, "complete": ending == Ending::Complete }),
        )),
        (None, Some(puzzle)) => Ok(Answer::json(None, puzzle)),
        (None, None) => Err(msg!("api-out-of-time").into()),
    }
}
