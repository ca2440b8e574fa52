//! The routes, for Python. `jaula/_engine.py` is the other side.

mod input;
mod running;

use jaula::api::{self, Request, Route};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

pyo3::import_exception!(jaula._errors, PuzzleError);

fn prepare(route: &str, options: &Bound<PyAny>) -> PyResult<(Route, Request)> {
    let route = Route::named(route).ok_or_else(|| PyValueError::new_err("no such route"))?;
    Ok((route, Request::parse(&input::json(options)?).map_err(PuzzleError::new_err)?))
}

/// The answer's bytes, and its warnings.
#[pyfunction]
fn call<'py>(
    py: Python<'py>,
    route: &str,
    puzzle: Option<&Bound<PyAny>>,
    options: &Bound<PyAny>,
    threads: usize,
) -> PyResult<(Bound<'py, PyBytes>, Vec<String>)> {
    let (route, request) = prepare(route, options)?;
    let input = puzzle.map(input::of).transpose()?;
    let answer =
        running::run(py, threads, |solver| api::answer(route, &request, input.as_ref(), solver))?;
    let answer = answer.map_err(PuzzleError::new_err)?;
    Ok((PyBytes::new(py, &answer.bytes), answer.warnings))
}

/// The answers as one JSON array.
#[pyfunction]
fn call_each<'py>(
    py: Python<'py>,
    route: &str,
    puzzles: &Bound<PyAny>,
    options: &Bound<PyAny>,
    threads: usize,
) -> PyResult<Bound<'py, PyBytes>> {
    let (route, request) = prepare(route, options)?;
    let input = |puzzle: PyResult<Bound<PyAny>>| py.check_signals().and(input::of(&puzzle?));
    let inputs = puzzles.try_iter()?.map(input).collect::<PyResult<Vec<_>>>()?;
    let answers =
        running::run(py, threads, |solver| api::answer_each(route, &request, &inputs, solver))?;
    let answers = answers.map_err(|(index, refusal)| PuzzleError::new_err((refusal, index)))?;
    let items: Vec<&[u8]> = answers.iter().map(|answer| &answer.bytes[..]).collect();
    Ok(PyBytes::new(py, &[b"[", &items.join(&b',')[..], b"]"].concat()))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(call, module)?)?;
    module.add_function(wrap_pyfunction!(call_each, module)?)
}
