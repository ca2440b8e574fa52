//! The parts of a puzzle in JSON, put as lines to the formats that read such things.

use serde_json::Value;

use super::keys::{self, CELLS, DECORATION, SUM, is_key, member};
use crate::Error;
use crate::formats::common::line::Line;
use crate::formats::common::notation::{Cells, Notation};
use crate::formats::common::note::Note;
use crate::formats::common::offer::{Content, Offer};
use crate::formats::common::reading::Reading;
use crate::formats::common::values::number;
use crate::formats::common::{labels, matrix};
use crate::formats::known::json::with_example;
use crate::formats::known::{cage_list, cage_map};
use crate::message::{msg, quote};
use crate::model::{CellSet, Grid, Size};

fn not_a_cage(value: &Value) -> Error {
    with_example(msg!("json-not-a-cage", text = quote(&value.to_string()))).into()
}

/// The numbers and words in a value, in order. A cell as an object is its row and its column.
fn flat(value: &Value) -> Option<Vec<String>> {
    let parts: Vec<&Value> = match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(cell) => {
            let at = |among| cell.iter().find(|(key, _)| is_key(key, among)).map(|(_, at)| at);
            let said =
                cell.iter().filter(|(key, it)| !is_key(key, "value") || number(it) > Some(0));
            (said.count() == 2)
                .then_some(vec![at("row r y fila")?, at("column col c x columna")?])?
        }
        Value::String(text) if text.trim().is_empty() => return Some(vec![".".to_owned()]),
        // These would start a comment, or end the line.
        Value::String(text) if text.contains(['#', '/', '\n']) => return None,
        Value::String(text) => return Some(vec![text.clone()]),
        other => return Some(vec![other.to_string()]),
    };
    Some(parts.into_iter().map(flat).collect::<Option<Vec<_>>>()?.concat())
}

fn line(words: &[String]) -> Line {
    Line::new(0, words.join(" "))
}

/// A cage as a line of a list, and whether its cells are written as pairs.
fn cage_line(cage: &Value) -> Result<(Line, bool), Error> {
    let is_known = |key: &str| [SUM, CELLS, DECORATION].iter().any(|keys| is_key(key, keys));
    let mut members = cage.as_object().into_iter().flatten();
    if let Some((key, _)) = members.find(|(key, it)| !is_known(key) && !keys::is_usual(key, it)) {
        return Err(keys::refusal(key));
    }
    let (sum, cells) = match cage.as_array().map(Vec::as_slice) {
        Some([sum, cells] | [cells, sum]) if cells.is_array() && sum.is_number() => (sum, cells),
        Some(_) => return Ok((line(&flat(cage).ok_or_else(|| not_a_cage(cage))?), false)),
        None => member(cage, SUM).zip(member(cage, CELLS)).ok_or_else(|| not_a_cage(cage))?,
    };
    let (sum, words) = number(sum).zip(flat(cells)).ok_or_else(|| not_a_cage(cage))?;
    let is_pair = cells[0].is_object() || cells[0].as_array().is_some_and(|cell| cell.len() == 2);
    Ok((line(&[vec![format!("{sum}:")], words].concat()), is_pair))
}

/// The puzzle in an offer made on lines that stand nowhere in the input.
fn placeless(mut offer: Offer) -> Option<Result<Reading, Error>> {
    let mut reading = match offer.puzzles.pop()? {
        Ok(Content::Draft(reading)) => *reading,
        other => return Some(Err(other.err()?.without_place())),
    };
    reading.draft.cages.iter_mut().for_each(|cage| cage.place = None);
    for note in &mut reading.notes {
        if let Note::Warning(warning) = note {
            *warning = warning.clone().without_place();
        }
    }
    Some(Ok(reading))
}

/// Cages in a list, or under their labels.
pub fn cages(json: &Value, side: Option<usize>, given: Notation) -> Result<Reading, Error> {
    let by_label = json.as_object().into_iter().flat_map(|cages| cages.values());
    let cages: Vec<&Value> = json.as_array().into_iter().flatten().chain(by_label).collect();
    let first = *cages.first().ok_or_else(|| not_a_cage(json))?;
    let (lines, pairs): (Vec<Line>, Vec<bool>) =
        cages.into_iter().map(cage_line).collect::<Result<_, _>>()?;
    let size = side.map(|side| line(&[format!("size: {side}")]));
    let cells = pairs.iter().all(|&is_pair| is_pair).then_some(Cells::Pairs);
    let notation = given.or(Notation { cells, ..Notation::default() });
    let offer = cage_list::offer(&size.into_iter().chain(lines).collect::<Vec<_>>(), notation);
    let is_list = offer.is_sound() || offer.fit > usize::from(side.is_some());
    placeless(offer).filter(|_| is_list).unwrap_or_else(|| Err(not_a_cage(first)))
}

/// A label for each cell, with sums in a list, by label, or in a grid.
pub fn map(map: &Value, sums: &Value) -> Option<Result<Reading, Error>> {
    let sums = match sums.as_object() {
        Some(sums) => sums.iter().map(|(label, sum)| format!("{label}={sum}")).collect(),
        None => flat(sums)?,
    };
    let reading = placeless(cage_map::offer(&[line(&flat(map)?), line(&sums)])?)?;
    Some(reading.map(|reading| Reading { layout: Some(msg!("layout-json")), ..reading }))
}

/// A word for each cell, in rows of the right length or in none.
fn square(value: &Value) -> Option<(Size, Vec<String>)> {
    let text = flat(value)?.join(" ");
    let rows = value.as_array().into_iter().flatten().filter_map(Value::as_array);
    Size::USUAL.into_iter().find_map(|size| {
        let cells = matrix::marks(&text, size.cell_count());
        (cells.len() == size.cell_count() && rows.clone().all(|row| row.len() == size.side()))
            .then(|| (size, cells.into_iter().map(str::to_owned).collect()))
    })
}

pub fn grid(value: &Value) -> Option<Grid> {
    let (size, cells) = square(value)?;
    let digit = |cell: &String| Some(char::from(b'0' + matrix::digit_of(cell, size.side())?));
    cells.iter().map(digit).collect::<Option<String>>()?.parse().ok()
}

pub fn regions(value: &Value) -> Option<Vec<(String, CellSet)>> {
    let (size, cells) = square(value)?;
    Some(labels::groups(size, cells)).filter(|groups| labels::are_regions(size, groups))
}
