//! The routes, for JavaScript. `web/package/instance.js` is the other side.

use jaula::Solver;
use jaula::api::{self, Input, Request, Route};
use wasm_bindgen::prelude::*;

/// Returns JSON as a string, or a file as bytes. A refusal is thrown as a string, so that anything
/// else that is thrown is known for a fault.
#[wasm_bindgen]
pub fn call(
    route: &str,
    request: &str,
    puzzle: Option<Vec<u8>>,
    is_data: bool,
) -> Result<JsValue, String> {
    let find = match (cfg!(feature = "full"), cfg!(feature = "reader")) {
        (true, _) => Route::named,
        (false, true) => Route::for_pictures,
        (false, false) => Route::for_playing,
    };
    let route = find(route).ok_or_else(|| format!("no route {route}"))?;
    let (request, solver) = (Request::parse(request.as_bytes())?, Solver::new());
    let input = puzzle.map(if is_data { Input::data } else { Input::text });
    let answer = if cfg!(feature = "full") {
        api::answer(route, &request, input.as_ref(), &solver)?
    } else {
        api::answer_own_form(route, &request, input.as_ref(), &solver)?
    };
    Ok(match answer.is_json() {
        true => JsValue::from_str(&String::from_utf8_lossy(&answer.bytes)),
        false => answer.bytes.into(),
    })
}
