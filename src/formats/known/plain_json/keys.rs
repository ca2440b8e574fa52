//! The usual names of things in other programs' JSON, in lower case and without `_`.

use serde_json::Value;

use crate::Error;
use crate::formats::common::note::Note;
use crate::formats::common::values::{is_set, members, number, text_in};
use crate::formats::known::json::with_example;
use crate::message::{msg, quote};
use crate::model::Size;

pub const GRID: &str = "grid board puzzle givens clues cells cellvalues values initial start \
    sudoku digits mission quiz tablero";
pub const CAGES: &str = "cages killercages groups areas regions constraints jaulas cagemap \
    cageids cagegrid map layout";
pub const SUMS: &str = "sums totals targets cagesums cagetotals cagevalues sumas";
pub const SIDE: &str = "size side n dimension gridsize boardsize width height rows columns cols";
pub const NAME: &str = "id name title";
/// Within a cage.
pub const SUM: &str = "sum total value target targetsum cagesum clue result suma";
pub const CELLS: &str = "cells squares positions coordinates coords indices indexes cellindices \
    cellindexes members locations points tiles celdas casillas";
pub const DECORATION: &str = "id name label color colour index size count";

/// Keys that say nothing of the rules, whatever they hold.
const ASIDES: &str = "solution answer solved solucion author date created difficulty level rating \
    seed source url version number time cagecount numcages";
const KIND: &str = "type kind variant mode op operator operation";
const USUAL_KINDS: &str = "+ add sum killer killersudoku sudoku classic standard normal";
const DISTINCT: &str = "unique distinct uniqueincage norepeat norepeats";

pub fn is_key(key: &str, among: &str) -> bool {
    let key = key.to_lowercase().replace(['_', '-', ' '], "");
    among.split(' ').any(|known| known == key)
}

pub fn member<'a>(object: &'a Value, among: &str) -> Option<&'a Value> {
    members(object).find(|(key, _)| is_key(key, among)).map(|(_, value)| value)
}

/// Whether a member only says what Jaula takes for granted, or nothing.
pub fn is_usual(key: &str, value: &Value) -> bool {
    match value {
        Value::Bool(is_so) => *is_so == is_key(key, DISTINCT),
        _ => !is_set(value) || is_key(key, KIND) && is_key(&text_in(value), USUAL_KINDS),
    }
}

pub fn refusal(key: &str) -> Error {
    with_example(msg!("json-foreign-key", name = quote(key))).into()
}

/// What to say of a member of the puzzle that is not read. One that could hold clues is refused.
pub fn account_for(key: &str, value: &Value, size: Size) -> Result<Option<Note>, Error> {
    let (height, width) = size.box_shape();
    let sides = [
        (SIDE, size.side()),
        ("size n boxsize blocksize boxheight boxrows", height),
        ("boxwidth boxcols boxcolumns", width),
    ];
    let is_side =
        sides.iter().any(|&(keys, side)| is_key(key, keys) && number(value) == Some(side as u32));
    Ok(match value {
        _ if is_side || is_usual(key, value) || is_key(key, ASIDES) || is_key(key, NAME) => None,
        Value::String(text) if is_key(key, "rules") => Some(Note::Rules(text.clone())),
        Value::String(text) if is_key(key, "description comment notes") => {
            Note::on_text(None, text)
        }
        Value::String(_) | Value::Number(_) if !is_key(key, GRID) => {
            let text = quote(&value.to_string());
            Some(Note::Warning(msg!("json-key-skipped", name = quote(key), text).into()))
        }
        _ => return Err(refusal(key)),
    })
}
