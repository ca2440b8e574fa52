//! JSON that a program wrote in a shape of its own: a grid, a list of cages, or a map with sums.
//! Its parts are put as lines to the formats that read such things.

use serde_json::Value;

use super::{cage_list, cage_map, json};
use crate::Error;
use crate::formats::common::ahead::Ahead;
use crate::formats::common::line::Line;
use crate::formats::common::matrix;
use crate::formats::common::notation::{Cells, Notation};
use crate::formats::common::note::Note;
use crate::formats::common::offer::{Content, Hints, Offer, Syntax};
use crate::formats::common::prose;
use crate::formats::common::reading::{Parts, Reading};
use crate::formats::common::values::{members, number, text_in};
use crate::message::{Message, msg, quote};
use crate::model::{Grid, PuzzleBuilder, Size};

pub const SYNTAX: Syntax = Syntax { guess: array_of_numbers, json: read, ..Syntax::NONE };

/// The usual keys for each part, in lower case and without `_`.
const GRID: &str = "grid board puzzle givens clues cells cellvalues values initial start sudoku \
    digits mission quiz tablero";
const CAGES: &str = "cages killercages groups areas regions constraints jaulas cagemap cageids \
    cagegrid map layout";
const SUMS: &str = "sums totals targets cagesums cagetotals cagevalues sumas";
const SIDE: &str = "size side n dimension gridsize boardsize width height rows columns cols";
const ANSWER: &str = "solution answer solved solucion";
/// Within a cage.
const SUM: &str = "sum total value target targetsum cagesum clue result suma";
const CELLS: &str = "cells squares positions coordinates coords indices indexes cellindices \
    cellindexes members locations points tiles celdas casillas";
const DECORATION: &str = "id name label color colour index size count";

fn is_key(key: &str, among: &str) -> bool {
    let key = key.to_lowercase().replace(['_', '-', ' '], "");
    among.split(' ').any(|known| known == key)
}

fn member<'a>(object: &'a Value, among: &str) -> Option<&'a Value> {
    members(object).find(|(key, _)| is_key(key, among)).map(|(_, value)| value)
}

fn refusal(cause: Message) -> Error {
    json::with_example(cause).into()
}

fn unknown_key(key: &str) -> Error {
    refusal(msg!("json-foreign-key", name = quote(key)))
}

/// Whether an object is one cage, and not a puzzle: it has a number, and a short list.
pub fn is_cage(object: &Value) -> bool {
    let own = || members(object).filter(|(key, _)| !is_key(key, DECORATION));
    let is_cells = |list: &Value| {
        let is_cell = |cell: &Value| cell.as_array().is_none_or(|parts| parts.len() <= 3);
        list.as_array().is_some_and(|cells| cells.len() <= 9 && cells.iter().all(is_cell))
    };
    own().any(|(_, value)| number(value).is_some())
        && own().any(|(key, value)| is_cells(value) && !is_key(key, CAGES))
        && own().all(|(_, value)| !value.is_array() || is_cells(value))
}

/// Whether it is meant as Jaula's own JSON, which takes no key that it does not know.
fn is_own(json: &Value) -> bool {
    let first_cell = json["cages"][0]["cells"][0].as_str();
    json["givens"].is_string() || first_cell.is_some_and(prose::is_name)
}

/// The numbers and words in a value, in order. A cell as an object is its row and its column.
fn flat(value: &Value) -> Result<Vec<String>, Error> {
    let parts: Vec<&Value> = match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(cell) => {
            let at =
                |among| cell.iter().find(|(key, _)| is_key(key, among)).map(|(_, value)| value);
            let pair =
                at("row r y fila").zip(at("column col c x columna")).filter(|_| cell.len() == 2);
            let odd = || refusal(msg!("not-a-cell", text = quote(&value.to_string())));
            <[&Value; 2]>::from(pair.ok_or_else(odd)?).to_vec()
        }
        Value::String(text) if text.trim().is_empty() => return Ok(vec![".".to_owned()]),
        Value::String(text) => return Ok(vec![text.replace(['#', '/', '\n'], "\u{fffd}")]),
        other => return Ok(vec![other.to_string()]),
    };
    Ok(parts.into_iter().map(flat).collect::<Result<Vec<_>, _>>()?.concat())
}

fn line(words: Vec<String>) -> Line {
    Line::new(0, words.join(" "))
}

/// A cage as a line of a list, and whether its cells are written as pairs.
fn cage_line(cage: &Value) -> Result<(Line, bool), Error> {
    let is_addition = |key, value: &Value| {
        is_key(key, "op operator operation type") && is_key(&text_in(value), "+ add sum killer")
    };
    let is_known = |key, value| {
        [SUM, CELLS, DECORATION].iter().any(|k| is_key(key, k)) || is_addition(key, value)
    };
    if let Some((key, _)) = members(cage).find(|&(key, value)| !is_known(key, value)) {
        return Err(unknown_key(key));
    }
    let (sum, cells) = match cage.as_array().map(Vec::as_slice) {
        Some([sum, cells] | [cells, sum]) if cells.is_array() && sum.is_number() => (sum, cells),
        Some(_) => return Ok((line(flat(cage)?), false)),
        None => member(cage, SUM)
            .zip(member(cage, CELLS))
            .ok_or_else(|| refusal(msg!("json-not-a-cage", text = quote(&cage.to_string()))))?,
    };
    let sum = number(sum).ok_or_else(|| msg!("json-bad-sum", text = quote(&sum.to_string())))?;
    let is_pair = cells[0].is_object() || cells[0].as_array().is_some_and(|cell| cell.len() == 2);
    Ok((line([vec![format!("{sum}:")], flat(cells)?].concat()), is_pair))
}

/// The puzzle in an offer made on lines that stand nowhere in the input.
fn placeless(offer: Option<Offer>) -> Option<Result<Reading, Error>> {
    let mut reading = match offer?.puzzles.pop()? {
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

fn cage_list(cages: &[Value], side: Option<usize>, given: Notation) -> Result<Reading, Error> {
    let (lines, pairs): (Vec<Line>, Vec<bool>) =
        cages.iter().map(cage_line).collect::<Result<_, _>>()?;
    let size = side.map(|side| line(vec![format!("size: {side}")]));
    let cells = pairs.iter().all(|&is_pair| is_pair).then_some(Cells::Pairs);
    let notation = given.or(Notation { cells, ..Notation::default() });
    let offer = cage_list::offer(&size.into_iter().chain(lines).collect::<Vec<_>>(), notation);
    placeless(Some(offer)).unwrap_or_else(|| Err(msg!("no-puzzle").into()))
}

/// A label for each cell, with sums in a list, by label, or in a grid.
fn cage_map(map: &Value, sums: &Value) -> Option<Result<Reading, Error>> {
    let sums = match sums.as_object() {
        Some(by_label) => {
            by_label.iter().flat_map(|(label, sum)| [label.clone(), sum.to_string()]).collect()
        }
        None => flat(sums).ok()?,
    };
    let mut reading = placeless(cage_map::offer(&[line(flat(map).ok()?), line(sums)]))?;
    reading.iter_mut().for_each(|reading| reading.layout = Some(msg!("layout-json")));
    Some(reading)
}

fn grid(value: &Value) -> Option<Grid> {
    let text = flat(value).ok()?.join(" ");
    let rows = value.as_array().into_iter().flatten().filter_map(Value::as_array);
    Size::ALL.into_iter().find_map(|size| {
        let digit = |cell: &&str| Some(char::from(b'0' + matrix::digit_of(cell, size.side())?));
        let digits: String =
            matrix::marks(&text, size.cell_count()).iter().map(digit).collect::<Option<_>>()?;
        let is_square = rows.clone().all(|row| row.len() == size.side());
        digits.parse().ok().filter(|grid: &Grid| grid.size == size && is_square)
    })
}

fn read_object(json: &Value, notation: Notation) -> Option<Result<Reading, Error>> {
    let mut givens = members(json)
        .filter(|(key, _)| is_key(key, GRID))
        .find_map(|(key, v)| Some((key, grid(v)?)));
    let stated =
        member(json, SIDE).and_then(number).and_then(|side| Size::with_side(side as usize));
    let side = givens.map(|(_, grid)| grid.side()).or(stated.map(Size::side));
    let lists = || members(json).filter(|(key, _)| is_key(key, CAGES) || is_key(key, GRID));
    let (cages_key, reading) = match members(json).find(|(key, _)| is_key(key, SUMS)) {
        Some((_, sums)) => lists().find_map(|(key, map)| Some((key, cage_map(map, sums)?)))?,
        None => match members(json).find(|(key, _)| is_key(key, CAGES)) {
            Some((key, cages)) => (key, cage_list(cages.as_array()?, side, notation)),
            None => ("", Ok(PuzzleBuilder::from_givens(&givens?.1).into())),
        },
    };
    givens = givens.filter(|(key, _)| *key != cages_key);
    Some(reading.and_then(|mut reading| {
        if let Some(other) =
            side.into_iter().chain(stated.map(Size::side)).find(|&s| s != reading.draft.side)
        {
            return Err(msg!("list-two-sizes", first = other, second = reading.draft.side).into());
        }
        if let Some((_, grid)) = givens.filter(|_| !cages_key.is_empty()) {
            reading.take_givens(&grid, None);
        }
        let is_used = |key: &str| key == cages_key || givens.is_some_and(|(own, _)| own == key);
        for (key, value) in members(json).filter(|(key, _)| !is_used(key)) {
            match value {
                _ if is_key(key, SUMS) || is_key(key, ANSWER) => {}
                Value::String(name) if is_key(key, "id name title") => _ = reading.draft.id(name),
                Value::String(text) if is_key(key, "rules") => {
                    reading.notes.push(Note::Rules(text.clone()))
                }
                Value::String(text) if !is_key(key, GRID) => {
                    reading.notes.extend(Note::on_text(None, &format!("{key} {text}")))
                }
                Value::Number(_) => reading.notes.extend(Note::on_words(None, key)),
                _ => return Err(unknown_key(key)),
            }
        }
        Ok(Reading { parts: Parts::ALL, ..reading })
    }))
}

fn read(json: &Value, notation: Notation) -> Option<Result<Reading, Error>> {
    match json {
        Value::Array(items) => Some(match grid(json) {
            Some(grid) => {
                Ok(Reading { parts: Parts::GIVENS, ..PuzzleBuilder::from_givens(&grid).into() })
            }
            None => cage_list(items, None, notation),
        }),
        _ if is_own(json) => None,
        _ => read_object(json, notation),
    }
}

/// An array without objects, which may have a line for every number, or one for all.
fn array_of_numbers(ahead: &mut dyn Ahead, hints: Hints) -> Option<Offer> {
    const MOST_LINES: usize = 2000;
    ahead.get(0).filter(|line| !hints.has_rival && line.text.trim_start().starts_with('['))?;
    let (mut text, mut length, mut depth) = (String::new(), 0, 0);
    while length == 0 || depth > 0 && length < MOST_LINES {
        let code = ahead.get(length)?.code();
        depth += code.matches('[').count() as isize - code.matches(']').count() as isize;
        text.extend([code, "\n"]);
        length += 1;
    }
    let json: Value = serde_json::from_str(&text).ok()?;
    let is_nested = json[0].is_array() || grid(&json).is_some();
    let reading = read(&json, hints.notation).filter(|_| is_nested)?.ok()?;
    Some(Offer::new(length, Ok(reading)).fitting(length))
}
