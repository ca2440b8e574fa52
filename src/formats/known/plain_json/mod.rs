//! JSON that a program wrote in a shape of its own: a grid, a list of cages, or a map with sums.

mod keys;
mod parts;

use keys::{CAGES, DECORATION, GRID, NAME, SIDE, SUM, SUMS, is_key, member};
use serde_json::Value;

use crate::Error;
use crate::formats::common::ahead::Ahead;
use crate::formats::common::notation::Notation;
use crate::formats::common::offer::{Hints, Offer, Syntax};
use crate::formats::common::reading::{Parts, Reading};
use crate::formats::common::values::{members, number};
use crate::formats::common::{labels, matrix, prose};
use crate::message::msg;
use crate::model::{PuzzleBuilder, Size};

pub const SYNTAX: Syntax = Syntax { guess: array_of_numbers, json: read, ..Syntax::NONE };

/// Whether an object is one cage, and not a puzzle: it has a number, and a short list.
pub fn is_cage(object: &Value) -> bool {
    let own = || members(object).filter(|(key, _)| !is_key(key, DECORATION));
    let is_cells = |list: &Value| {
        let is_cell = |cell: &Value| cell.as_array().is_none_or(|parts| parts.len() <= 3);
        list.as_array().is_some_and(|cells| cells.len() <= 9 && cells.iter().all(is_cell))
    };
    own().any(|(key, value)| value.is_number() || is_key(key, SUM))
        && own().any(|(key, value)| is_cells(value) && !is_key(key, CAGES) && !is_key(key, SUMS))
        && own().all(|(_, value)| !value.is_array() || is_cells(value))
}

/// Whether it is meant as Jaula's own JSON, which takes no key that it does not know.
fn is_own(json: &Value) -> bool {
    let first_cell = &json["cages"][0]["cells"][0];
    match first_cell.as_str() {
        Some(name) => prose::is_name(name),
        None => json["givens"].is_string() && first_cell.is_null(),
    }
}

/// The members of an object that have not been read yet.
struct Unread<'a>(Vec<(&'a str, &'a Value)>);

impl<'a> Unread<'a> {
    /// Reads the first member under one of `keys` that `read` can make sense of.
    fn take<T>(&mut self, keys: &str, read: impl Fn(&'a Value) -> Option<T>) -> Option<T> {
        let candidates = self.0.iter().enumerate().filter(|(_, (key, _))| is_key(key, keys));
        let (at, found) =
            candidates.filter_map(|(at, (_, value))| Some((at, read(value)?))).next()?;
        self.0.remove(at);
        Some(found)
    }
}

fn read_object(json: &Value, notation: Notation) -> Option<Result<Reading, Error>> {
    let mut unread =
        Unread(json.as_object()?.iter().map(|(key, value)| (key.as_str(), value)).collect());
    let regions = unread.take("regions boxes blocks jigsaw", parts::regions);
    let mapped = member(json, SUMS).and_then(|sums| {
        let reading = unread.take(&format!("{CAGES} {GRID}"), |map| parts::map(map, sums))?;
        unread.take(SUMS, Some).map(|_| reading)
    });
    let givens = unread.take(GRID, parts::grid);
    let stated =
        member(json, SIDE).and_then(number).and_then(|side| Size::with_side(side as usize));
    let side = givens.map(|grid| grid.size).or(stated).map(Size::side);
    let listed = |cages: &Value| {
        (cages[0] != Value::Null || cages.is_object()).then(|| parts::cages(cages, side, notation))
    };
    let reading = match mapped.or_else(|| unread.take(CAGES, listed)) {
        None => Ok(PuzzleBuilder::from_givens(&givens?).into()),
        Some(cages) => cages.map(|mut reading| {
            givens.iter().for_each(|grid| reading.take_givens(grid, None));
            reading
        }),
    };
    Some(reading.and_then(|mut reading| {
        let size = Size::with_side(reading.draft.side).unwrap_or(Size::Nine);
        if let Some(other) =
            givens.map(|grid| grid.size).into_iter().chain(stated).find(|&other| other != size)
        {
            return Err(msg!("list-two-sizes", first = other.side(), second = size.side()).into());
        }
        labels::add_regions(&mut reading.draft, &regions.unwrap_or_default());
        member(json, NAME)
            .and_then(Value::as_str)
            .into_iter()
            .for_each(|id| _ = reading.draft.id(id));
        for (key, value) in unread.0 {
            reading.notes.extend(keys::account_for(key, value, size)?);
        }
        Ok(Reading { parts: Parts::ALL, ..reading })
    }))
}

fn read(json: &Value, notation: Notation) -> Option<Result<Reading, Error>> {
    if !json.is_array() {
        return read_object(json, notation).filter(|_| !is_own(json));
    }
    Some(match parts::grid(json) {
        Some(grid) => {
            Ok(Reading { parts: Parts::GIVENS, ..PuzzleBuilder::from_givens(&grid).into() })
        }
        None => parts::cages(json, None, notation),
    })
}

/// A program's array or tuple without objects, which may have a line for every number, or one
/// for all.
fn array_of_numbers(ahead: &mut dyn Ahead, hints: Hints) -> Option<Offer> {
    const MOST_LINES: usize = 2000;
    let first = matrix::without_declaration(ahead.get(0)?.code()).trim_start();
    (hints.rival.is_none() && first.starts_with('[')).then_some(())?;
    let (mut text, mut length, mut depth) = (String::new(), 0, 0);
    while length == 0 || depth > 0 && length < MOST_LINES {
        let code = matrix::without_declaration(ahead.get(length)?.code());
        depth += code.matches('[').count() as isize - code.matches(']').count() as isize;
        text.extend([code, "\n"]);
        length += 1;
    }
    let json: Value = serde_json::from_str(&text.replace('(', "[").replace(')', "]")).ok()?;
    let is_nested = json[0].is_array() || parts::grid(&json).is_some();
    let reading = read(&json, hints.notation).filter(|_| is_nested)?.ok()?;
    Some(Offer::new(length, Ok(reading)).fitting(length))
}
