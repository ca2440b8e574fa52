//! A grid on one line: a character a cell, among other fields or not;
//! HoDoKu's library line; and 729 characters of pencil marks.

use crate::formats::common::CELLS;
use crate::formats::common::line::Kind;
use crate::formats::common::loss::{Feature, refuse_loss};
use crate::formats::common::offer::{Content, Offer, Syntax};
use crate::formats::common::reading::{Parts, Reading};
use crate::formats::common::wrapped::{Found, Wrapped};
use crate::formats::common::{csv, labels, matrix, prose};
use crate::message::msg;
use crate::model::{CellSet, DigitSet, Grid, PuzzleBuilder, Size};
use crate::{Error, Puzzle};

/// Nearly every line of a large set, which no other format need look at.
pub const BARE: Syntax = Syntax {
    knows: |text| is_bare(text).then_some(Kind::Start),
    read: |ahead| Offer::new(1, ahead.first(1)[0].text.trim().parse().map(Content::grid)),
    ..Syntax::NONE
};

pub const SYNTAX: Syntax = Syntax {
    knows: |text| resembles(text).then_some(Kind::Start),
    read: |ahead| Wrapped { read, may_continue, longest: 1000 }.offer(ahead),
    ..Syntax::NONE
};

const PENCIL_MARKS: usize = 9 * CELLS;
/// A rating, a count, a solver's statistics: more short fields than this may be clues.
const MOST_FIELDS: usize = 14;

fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | Grid::is_blank(byte)
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || ",;#:|\"'=()[]&".contains(c);
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// Whether `text` is 81 cells and nothing else, with more empty ones than a map has of a label.
pub fn is_bare(text: &str) -> bool {
    let count = |test: fn(u8) -> bool| text.bytes().map(|byte| u8::from(test(byte))).sum::<u8>();
    text.len() == CELLS
        && count(|byte| byte.is_ascii_digit() | (byte == b'.')) == 81
        && count(|byte| (byte == b'0') | (byte == b'.')) > 11
}

/// The regions that a field maps out, with a character a cell.
fn regions(field: &str) -> Option<Vec<(u8, CellSet)>> {
    let size = Size::with_cell_count(field.len())?;
    Some(labels::groups(size, field.bytes())).filter(|groups| labels::are_regions(size, groups))
}

/// A frame, or a rule of stars or dashes, is no puzzle.
fn has_content(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) || text.contains('.') && !text.contains("---")
}

/// Whether a field is meant as a grid, even if it has a slip.
fn is_meant(field: &str, is_first: bool) -> bool {
    // HoDoKu's plus signs come on top of the cells, unlike those of a sum.
    let cells =
        field.bytes().filter(|&byte| is_cell(byte) || byte == b'+' && field.len() > CELLS).count();
    let is_long =
        field.len() >= 30 || field.len() >= 16 && (is_first || field.parse::<Grid>().is_ok());
    let is_large = || field.len() > CELLS && field.parse::<Grid>().is_ok();
    has_content(field) && is_long && (cells * 10 >= field.len() * 9 || is_large())
}

/// The 81 cells of a line, if separators part them.
fn spread(text: &str) -> Option<Grid> {
    let is_row_of_candidates = || matrix::words(text).all(|word| word == "123456789");
    if !(81..1000).contains(&text.len()) || !has_content(text) || is_row_of_candidates() {
        return None;
    }
    let is_parted = |&separator: &u8| text.bytes().filter(|&b| b == separator).count() == CELLS - 1;
    let by_fields = csv::SEPARATORS.into_iter().filter(is_parted).map(|s| csv::fields(text, s));
    let grid = |cells: Vec<&str>| {
        let mut grid = Some(Grid::empty(Size::Nine)).filter(|_| cells.len() == CELLS)?;
        for (cell, text) in Size::Nine.cells().iter().zip(cells) {
            grid.set(cell, matrix::digit_of(text, 9)?);
        }
        Some(grid)
    };
    by_fields.chain([matrix::marks(text, CELLS)]).find_map(grid)
}

pub fn resembles(text: &str) -> bool {
    text.len() >= 16
        && (fields(text)
            .zip(0..)
            .any(|(field, at)| is_meant(field, at == 0) || regions(field).is_some())
            || spread(text).is_some())
}

fn may_continue(first: &str, later: &str) -> bool {
    let is_part = |field: &str| field.bytes().all(|byte| is_cell(byte) || byte == b'+');
    // Below this width, grids of a small size would add up to a large one.
    first.len() > 20 && later.len() <= first.len() && fields(later).next().is_some_and(is_part)
}

fn pencil_marks(field: &str) -> Result<PuzzleBuilder, Error> {
    let mut draft = PuzzleBuilder::new(9);
    for (index, marks) in field.as_bytes().chunks(9).enumerate() {
        let (cell, mut digits) = (Size::Nine.cell(index), DigitSet::EMPTY);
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

/// Which of the fields is the puzzle, and not its solution or a long serial number.
fn puzzle_among(fields: &[&str]) -> Result<Option<usize>, Error> {
    let meant = || (0..fields.len()).filter(|&at| is_meant(fields[at], at == 0));
    let is_full = |at: usize| fields[at].parse::<Grid>().map(|grid| grid.is_full());
    let length = meant().map(|at| fields[at].len()).max().unwrap_or(0).min(CELLS);
    let mut open = meant().filter(|&at| fields[at].len() == length && is_full(at) == Ok(false));
    match (open.next(), open.next()) {
        (_, Some(_)) => Err(msg!("line-has-two-grids").into()),
        (first, _) => Ok(first.or(meant().find(|&at| is_full(at) != Ok(true))).or(meant().next())),
    }
}

/// The fields that may hold clues, though they are not read.
fn left_over(others: &[&str], givens: &Grid) -> String {
    let is_solution = |field: &str| {
        field.parse::<Grid>().is_ok_and(|grid| grid.is_full() && givens.is_part_of(&grid))
    };
    let others = others.iter().copied().filter(|field| !is_solution(field));
    let (long, short): (Vec<&str>, Vec<&str>) =
        others.partition(|field| field.len() + 2 >= givens.size.cell_count().max(42));
    let has_clues = short.len() > MOST_FIELDS || short.iter().any(|field| prose::is_name(field));
    let is_word = |field: &&str| field.chars().all(|c| c.is_alphabetic() || c == '-');
    let short = short.into_iter().filter(|field| has_clues || is_word(field));
    long.into_iter().chain(short).collect::<Vec<_>>().join(" ")
}

pub fn read(text: &str) -> Found {
    // ISS puts the regions directly after the givens.
    let halves = |field| match str::split_at_checked(field, CELLS) {
        Some((givens, map)) if map.len() == CELLS && regions(map).is_some() => vec![givens, map],
        _ => vec![field],
    };
    let mut fields: Vec<&str> = fields(text).flat_map(halves).collect();
    let longest =
        fields.iter().filter(|field| is_meant(field, false)).map(|field| field.len()).max();
    let is_map =
        |field: &&str| Some(field.len()) >= longest.min(Some(CELLS)) && regions(field).is_some();
    let map = fields.iter().position(is_map).map(|at| fields.remove(at));
    let field = puzzle_among(&fields)?.map(|at| fields.remove(at));
    let is_library_line = text.starts_with(':');
    let mut draft = match (field, map) {
        (None, Some(map)) => PuzzleBuilder::new(map.len().isqrt()),
        (Some(field), _) if field.len() == PENCIL_MARKS => pencil_marks(field)?,
        (Some(field), _) if is_library_line => {
            PuzzleBuilder::from_givens(&without_placed(field).parse()?)
        }
        // Nine groups of nine, or three of 27, are one grid and not several fields.
        _ => match spread(text).filter(|_| field.is_none_or(|field| field.len() != CELLS)) {
            Some(grid) => return Ok((Content::grid(grid), String::new())),
            None => PuzzleBuilder::from_givens(&field.unwrap_or(text).parse()?),
        },
    };
    let size = Size::with_side(draft.side).unwrap_or(Size::Nine);
    // The library line's last fields are the player's.
    let others = if is_library_line { &[] } else { &fields[..] };
    let beside = left_over(others, &Grid { size, digits: draft.givens });
    labels::add_regions(&mut draft, &map.and_then(regions).unwrap_or_default());
    let parts = Parts { givens: field.is_some(), cages: false, regions: map.is_some() };
    Ok((Reading { parts, ..draft.into() }.into(), beside))
}

pub fn write(puzzle: &Puzzle) -> Result<String, Error> {
    refuse_loss(puzzle, "line", &[Feature::SmallGrid])?;
    Ok(puzzle.givens().to_string())
}
