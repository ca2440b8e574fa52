//! A grid on one line: 81 characters, or 36 or 16 for the small sizes, among other fields or
//! not; HoDoKu's library line; and 729 characters of pencil marks.

use super::record::Body;
use super::rows;
use super::write::{Feature, refuse_loss};
use crate::message::msg;
use crate::model::{CELLS, Cell, DigitSet, Grid, PuzzleBuilder, Size};
use crate::{Error, Format, Puzzle};

const PENCIL_MARKS: usize = 9 * CELLS;

fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | Grid::is_blank(byte)
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || ",;#:|\"'=()[]".contains(c);
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// Whether `text` is 81 cells and nothing else, as nearly every line of a large set is.
pub(super) fn is_bare(text: &str) -> bool {
    text.len() == CELLS
        && text.bytes().fold(true, |all, byte| all & (byte.is_ascii_digit() | (byte == b'.')))
}

/// The fields that are meant as grids, even if they have a slip.
fn grid_fields(text: &str) -> impl Iterator<Item = &str> {
    let is_library_line = text.starts_with(':');
    let is_meant = move |&(field, at): &(&str, usize)| {
        let cells =
            field.bytes().filter(|&byte| is_cell(byte) || byte == b'+' && is_library_line).count();
        // A rule of stars or dashes is no puzzle.
        let has_content = field.contains(|c: char| c.is_ascii_digit() || c == '.');
        let is_long =
            field.len() >= 30 || field.len() >= 16 && (at == 0 || field.parse::<Grid>().is_ok());
        has_content && is_long && cells * 10 >= field.len() * 9
    };
    fields(text).zip(0..).filter(is_meant).map(|(field, _)| field)
}

fn is_open_grid(field: &&str) -> bool {
    field.parse::<Grid>().is_ok_and(|grid| grid.size == Size::Nine && !grid.is_full())
}

/// The field that holds the puzzle: the first, unless that is a long serial number.
fn grid_field(text: &str) -> Option<&str> {
    let mut fields = grid_fields(text);
    let first = fields.next()?;
    let is_serial = first.len() < 60 && !first.contains('.');
    Some(fields.next().filter(|next| is_serial && is_open_grid(next)).unwrap_or(first))
}

pub(super) fn resembles(text: &str) -> bool {
    grid_field(text).is_some() || rows::on_one_line(text).is_some()
}

pub(super) fn may_continue(text: &str) -> bool {
    fields(text).next().is_some_and(|field| field.bytes().all(|byte| is_cell(byte) || byte == b'+'))
}

/// Whether anything stands beside the grid.
pub(super) fn has_fields(text: &str) -> bool {
    fields(text).next() != Some(text)
}

fn pencil_marks(field: &str) -> Result<PuzzleBuilder, Error> {
    let mut draft = PuzzleBuilder::new(9);
    for (index, marks) in field.as_bytes().chunks(9).enumerate() {
        let (cell, mut digits) = (Cell::from_index(index), DigitSet::EMPTY);
        for (&mark, digit) in marks.iter().zip(1..) {
            if mark == b'0' + digit {
                digits |= DigitSet::of(digit);
            } else if !Grid::is_blank(mark) {
                let position = index * 9 + usize::from(digit);
                return Err(msg!("pencil-mark-misplaced", position, digit).into());
            }
        }
        draft.allow(cell, digits);
    }
    Ok(draft)
}

/// HoDoKu puts `+` before a digit that the player has placed, which is no given.
fn without_placed(field: &str) -> String {
    let mut parts = field.split('+');
    let mut givens = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.strip_prefix(|c: char| c.is_ascii_digit()) {
            Some(rest) => givens.extend([".", rest]),
            None => givens.extend(["+", part]),
        }
    }
    givens
}

pub(super) fn read(text: &str) -> Result<Body, Error> {
    if is_bare(text) {
        return text.parse::<Grid>().map(Body::from);
    }
    if grid_fields(text).filter(is_open_grid).nth(1).is_some() {
        return Err(msg!("line-has-two-grids").into());
    }
    let grid = match grid_field(text) {
        Some(field) if field.len() == PENCIL_MARKS => {
            return Ok(Body::Read(Box::new(pencil_marks(field)?.into())));
        }
        field => without_placed(field.unwrap_or(text)).parse::<Grid>(),
    };
    // Nine groups of nine, or three of 27, are one grid and not several fields.
    let spread =
        || rows::on_one_line(text).filter(|_| !grid.as_ref().is_ok_and(|g| g.size == Size::Nine));
    spread().map_or(grid, Ok).map(Body::from)
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Error> {
    refuse_loss(puzzle, Format::Line, &Feature::BEYOND_GIVENS)?;
    Ok(puzzle.givens().to_string())
}
