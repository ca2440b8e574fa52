//! The JSON routes, as plain functions from a request to an answer.

mod exchange;
mod position;
mod reasoning;
mod request;
mod search;

pub(super) use request::Request;
use serde::Serialize;

use crate::Solver;
use crate::{Error, Puzzle};

pub(super) struct Answer {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

type Route = fn(&Request, &Solver) -> Result<Answer, Error>;

fn json(fields: &impl Serialize) -> Result<Answer, Error> {
    Ok(Answer {
        media_type: "application/json",
        bytes: crate::formats::json::to_string(fields).into_bytes(),
    })
}

/// `fields` with the puzzle's id, as on the command line.
fn about(puzzle: &Puzzle, fields: &impl Serialize) -> Result<Answer, Error> {
    #[derive(Serialize)]
    struct Named<'a, T> {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a crate::model::Id>,
        #[serde(flatten)]
        fields: T,
    }
    json(&Named { id: puzzle.id.as_ref(), fields })
}

pub(super) fn route(name: &str) -> Option<Route> {
    Some(match name {
        "solve" => search::solve,
        "count" => search::count,
        "candidates" => search::candidates,
        "check" => search::check,
        "generate" => search::generate,
        "explain" => reasoning::explain,
        "hint" => reasoning::hint,
        "grade" => reasoning::grade,
        "read" => exchange::read,
        "convert" => exchange::convert,
        "render" => exchange::render,
        "board" => position::board,
        "position" => position::position,
        _ => return None,
    })
}
