//! Each call as data in and data out, with no HTTP, terminal, files or runtime.
//!
//! `report` makes each result's JSON, for the command line too. `routes` puts a `request` in
//! front of it, for the server and the packages. Those are this module's only users: it is not
//! part of the library's interface.

mod call;
mod reading;
pub(crate) mod report;
mod request;
mod routes;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

pub use call::Answer;
use call::Call;
pub use request::{Input, Request};
pub use routes::Route;

use crate::control::share_out;
use crate::{Ending, Solver};

/// Answers `request`, about `input` if that is given in place of the request's own puzzle.
///
/// # Errors
///
/// Says why it cannot be done, in the request's language.
pub fn answer(
    route: Route,
    request: &Request,
    input: Option<&Input>,
    solver: &Solver,
) -> Result<Answer, String> {
    Call::new(request, input, reading::any_format, solver).answer(route)
}

/// [`answer`], for a request whose puzzle can only be in the JSON form, or a picture to scan.
///
/// # Errors
///
/// Likewise.
pub fn answer_own_form(
    route: Route,
    request: &Request,
    input: Option<&Input>,
    solver: &Solver,
) -> Result<Answer, String> {
    Call::new(request, input, reading::own_form, solver).answer(route)
}

/// Answers `request` about each of `inputs`, on the solver's threads. The time-out is for each.
/// If it is cancelled, the later answers are missing.
///
/// # Errors
///
/// Gives the index of the first input that is refused, and why.
pub fn answer_each(
    route: Route,
    request: &Request,
    inputs: &[Input],
    solver: &Solver,
) -> Result<Vec<Answer>, (usize, String)> {
    let answers: Vec<OnceLock<_>> = inputs.iter().map(|_| OnceLock::new()).collect();
    // The answers say why it ended; the ending only keeps further tasks from starting.
    let _ = share_out(&solver.control.spare, inputs.len(), |index| {
        let answer = answer(route, request, Some(&inputs[index]), solver);
        let is_refused = answers[index].get_or_init(|| answer).is_err();
        if is_refused || solver.control.is_cancelled() { Err(Ending::Cancelled) } else { Ok(()) }
    });
    let answers = answers.into_iter().map_while(OnceLock::into_inner).enumerate();
    answers.map(|(index, answer)| answer.map_err(|refusal| (index, refusal))).collect()
}

/// A solver that stops once `is_cancelled` says so, for a host that has to be asked.
pub fn cancel_when(
    mut solver: Solver,
    is_cancelled: impl Fn() -> bool + Send + Sync + 'static,
) -> Solver {
    solver.control.cancel = Some(Arc::new(is_cancelled));
    solver
}
