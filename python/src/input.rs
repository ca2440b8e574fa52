//! Python's values as the engine's input.

use jaula::api::Input;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyList, PyMapping, PyString, PyTuple};

use crate::PuzzleError;

/// Far more than a puzzle has, and little enough for the stack if a list holds itself.
const DEEPEST: usize = 32;

/// Writes what `json.dumps` would, in a fraction of its time, which is that of a whole solve.
struct Writer(Vec<u8>);

impl Writer {
    fn each<T>(
        &mut self,
        [open, close]: [u8; 2],
        items: impl Iterator<Item = T>,
        mut write: impl FnMut(&mut Writer, T) -> PyResult<()>,
    ) -> PyResult<()> {
        self.0.push(open);
        for (at, item) in items.enumerate() {
            self.0.extend((at > 0).then_some(b','));
            write(self, item)?;
        }
        self.0.push(close);
        Ok(())
    }

    fn plain(&mut self, value: impl serde::Serialize) -> PyResult<()> {
        serde_json::to_writer(&mut self.0, &value)
            .map_err(|error| std::io::Error::from(error).into())
    }

    fn dict(&mut self, dict: &Bound<PyDict>, depth: usize) -> PyResult<()> {
        self.each(*b"{}", dict.iter(), |out, (key, value)| {
            out.plain(key.str()?.to_str()?)?;
            out.0.push(b':');
            out.value(&value, depth + 1)
        })
    }

    fn value(&mut self, value: &Bound<PyAny>, depth: usize) -> PyResult<()> {
        let item = |out: &mut Writer, item: Bound<PyAny>| out.value(&item, depth + 1);
        if depth > DEEPEST {
            Err(PuzzleError::new_err("the data is nested too deeply, or holds itself"))
        } else if let Ok(text) = value.cast::<PyString>() {
            self.plain(text.to_str()?)
        } else if let Ok(list) = value.cast::<PyList>() {
            self.each(*b"[]", list.iter(), item)
        } else if let Ok(dict) = value.cast::<PyDict>() {
            self.dict(dict, depth)
        } else if value.is_none() {
            self.plain(())
        } else if let Ok(switch) = value.cast::<PyBool>() {
            self.plain(switch.is_true())
        } else if let Ok(number) = value.cast::<PyFloat>() {
            // JSON has no infinity, and `null` in its place would mean a cage without a sum.
            match number.value() {
                number if number.is_finite() => self.plain(number),
                other => self.plain(other.to_string()),
            }
        } else if let Ok(number) = value.extract::<i128>() {
            self.plain(number)
        } else if let Ok(tuple) = value.cast::<PyTuple>() {
            self.each(*b"[]", tuple.iter(), item)
        } else if let Ok(mapping) = value.cast::<PyMapping>() {
            let dict = PyDict::new(value.py());
            dict.update(mapping)?;
            self.dict(&dict, depth)
        } else if let Some(to_list) = value.getattr_opt("tolist")? {
            // NumPy's arrays and numbers.
            item(self, to_list.call0()?)
        } else {
            let kind = value.get_type().name()?;
            Err(PyTypeError::new_err(format!("a value of type {kind} has no place in JSON")))
        }
    }
}

pub fn json(value: &Bound<PyAny>) -> PyResult<Vec<u8>> {
    let mut writer = Writer(Vec::new());
    writer.value(value, 0)?;
    Ok(writer.0)
}

/// Text, the bytes of a file, or data in the JSON form.
pub fn of(puzzle: &Bound<PyAny>) -> PyResult<Input> {
    if let Ok(text) = puzzle.cast::<PyString>() {
        Ok(Input::text(text.to_string_lossy().as_bytes().to_vec()))
    } else if let Ok(bytes) = puzzle.cast::<PyBytes>() {
        Ok(Input::text(bytes.as_bytes().to_vec()))
    } else {
        json(puzzle).map(Input::data)
    }
}
