//! The two ways to read a request's puzzles. A program that names only the first is built without
//! the other formats and the tables of encodings, which are a third of the site's engine.

use super::request::{Input, Request, parsed};
use crate::Error;
use crate::control::Control;
use crate::error::Place;
use crate::formats::{Cutter, Piece, Reading, json};
use crate::message::msg;
use crate::text::{MAX_PUZZLE_BYTES, too_long};

#[derive(Default)]
pub(super) struct Found {
    /// A puzzle that cannot be read keeps its place.
    pub readings: Vec<Result<Reading, Error>>,
    /// The warnings that belong to no one puzzle.
    pub remarks: Vec<Error>,
    pub has_more: bool,
}

/// Finds the first so many puzzles.
pub(super) type Reader = fn(&Request, Option<&Input>, usize, &Control) -> Result<Found, Error>;

pub(super) fn cancelled() -> Error {
    msg!("api-cancelled").into()
}

/// One object in Jaula's JSON form.
pub(super) fn own_form(
    _: &Request,
    input: Option<&Input>,
    _: usize,
    _: &Control,
) -> Result<Found, Error> {
    let text = input.and_then(|input| str::from_utf8(&input.bytes).ok());
    let text = text.filter(|text| text.starts_with('{')).ok_or_else(|| msg!("no-puzzle"))?;
    if text.len() > MAX_PUZZLE_BYTES {
        return Err(too_long().into());
    }
    let draft = json::read(text, Place::new(1, 1))?;
    let reading = Reading { place: Some(Place::line(1)), ..draft.into() };
    Ok(Found { readings: vec![Ok(reading)], ..Found::default() })
}

pub(super) fn any_format(
    request: &Request,
    input: Option<&Input>,
    most: usize,
    control: &Control,
) -> Result<Found, Error> {
    let (notation, file) = (parsed(&request.cages)?.unwrap_or_default(), request.file()?);
    let bytes = match (input, &file) {
        // Most calls bring the JSON form, and are spared the cutting of a stream.
        (Some(given), None) => match own_form(request, input, most, control) {
            Ok(found) => return Ok(found),
            Err(_) => &given.bytes,
        },
        (None, Some(file)) => file,
        _ => return Err(msg!("api-needs-puzzle").into()),
    };
    let mut found = Found::default();
    for piece in Cutter::new(&bytes[..], notation) {
        match piece {
            Piece::Remark(warning) => found.remarks.push(warning),
            _ if found.readings.len() == most => return Ok(Found { has_more: true, ..found }),
            _ if !found.readings.is_empty() && control.is_cancelled() => return Err(cancelled()),
            Piece::Puzzle(record) => found.readings.push(record.read()),
            Piece::Fault(error) => found.readings.push(Err(error)),
        }
    }
    if found.readings.is_empty() { Err(msg!("no-puzzle").into()) } else { Ok(found) }
}
