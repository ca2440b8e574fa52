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

/// Whether a field is meant as a grid, even if it has a slip.
fn is_meant(field: &str, is_first: bool) -> bool {
    let cells = field.bytes().filter(|&byte| is_cell(byte) || byte == b'+').count();
    // A rule of stars or dashes is no puzzle.
    let has_content = field.contains(|c: char| c.is_ascii_digit() || c == '.');
    let is_long =
        field.len() >= 30 || field.len() >= 16 && (is_first || field.parse::<Grid>().is_ok());
    has_content && is_long && cells * 10 >= field.len() * 9
}

/// The field that holds the puzzle: the first of the right length, or else the first that is
/// meant as one.
fn grid_field(text: &str) -> Option<&str> {
    let mut meant = fields(text).zip(0..).filter(|&(field, at)| is_meant(field, at == 0));
    let (first, _) = meant.next()?;
    // A long hash or serial number may come before it, but a slip must not pass for one.
    let is_serial = first.len() < 60 && first.parse::<Grid>().is_err();
    Some(meant.next().filter(|_| is_serial).map_or(first, |(field, _)| field))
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
