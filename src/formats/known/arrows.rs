//! The short killer form: for each cell, its cage's sum or a pointer that leads to it. As a
//! string a sum is one character; in spaced rows it may be a decimal number.

use crate::Error;
use crate::formats::common::CELLS;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::matrix::GRID_LINES;
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::Reading;
use crate::formats::common::wrapped::{Found, Wrapped};
use crate::message::{msg, quote};
use crate::model::{Cell, CellSet, PuzzleBuilder, Size};

pub const SYNTAX: Syntax = Syntax {
    knows: |text| resembles(text).then_some(Kind::Start),
    read: |ahead| {
        let may_continue = |_: &str, later: &str| later.split_whitespace().all(is_in_alphabet);
        Wrapped { read, may_continue, longest: 400 }.offer(ahead)
    },
    guess: |ahead, _| in_rows(ahead.block(GRID_LINES)),
    ..Syntax::NONE
};

const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// Row by row, as they point from the middle.
const POINTERS: &str = "`^'< >,v.";

fn is_in_alphabet(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || POINTERS.contains(c))
}

/// The cells of `text`, which should be `count`: its words, or else their characters.
fn cells(text: &str, count: usize) -> Vec<&str> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_decimal = |word: &&str| word.len() > 1 && word.parse::<u8>().is_ok();
    match words.len() == count || 2 * words.len() > count && words.iter().any(is_decimal) {
        true => words,
        false => words.into_iter().flat_map(|word| word.split_inclusive(|_| true)).collect(),
    }
}

/// The string, and the text after it.
fn split(text: &str) -> (&str, &str) {
    let text = text.trim_matches('"');
    let first = text.split_once(char::is_whitespace);
    first.filter(|(word, _)| word.len() >= CELLS).unwrap_or((text, ""))
}

/// Pointers that seldom mean anything else.
fn plain_pointers(text: &str) -> usize {
    text.matches(['<', '>', '^']).count()
}

/// Whether `text` is a whole string, or the start of one that is wrapped. A row is neither.
pub fn resembles(text: &str) -> bool {
    let (text, _) = split(text);
    let first = text.split_whitespace().next().unwrap_or_default();
    let has_pointers = match cells(text, CELLS).len() {
        CELLS => plain_pointers(text) > 0 || text.matches(['v', '`', '\'']).count() >= 10,
        length => first.len() >= 9 && length > 9 && plain_pointers(text) * 5 >= length,
    };
    has_pointers && text.contains(|c: char| c.is_ascii_alphanumeric()) && is_in_alphabet(text)
}

fn pointer(cell: &str) -> Option<usize> {
    POINTERS.find(cell).filter(|_| cell.len() == 1)
}

fn sum(cell: &str) -> Option<u32> {
    if cell.len() == 1 { SUMS.find(cell).map(|sum| sum as u32) } else { cell.parse().ok() }
}

/// The cell with the sum that the pointers lead to from `start`.
fn head(cells: &[&str], start: Cell) -> Result<Cell, Error> {
    let mut cell = start;
    for _ in 0..CELLS {
        let Some(way) = pointer(cells[Size::Nine.number(cell)]) else { return Ok(cell) };
        // `Cell::new` counts from 1, which makes up for the step back.
        cell = Cell::new(cell.y() + way / 3, cell.x() + way % 3)
            .filter(|&next| Size::Nine.cells().contains(next))
            .ok_or_else(|| msg!("arrow-leaves-grid", cell))?;
    }
    Err(msg!("arrow-loop", cell = start).into())
}

fn draft(cells: &[&str]) -> Result<Reading, Error> {
    let is_odd = |cell: &str| sum(cell).is_none() && pointer(cell).is_none();
    if let Some(at) = cells.iter().position(|cell| is_odd(cell)) {
        return Err(msg!("arrow-bad-character", text = quote(cells[at]), position = at + 1).into());
    }
    if cells.len() != CELLS {
        return Err(msg!("arrow-wrong-length", length = cells.len()).into());
    }
    let mut members = [CellSet::EMPTY; CELLS];
    for cell in Size::Nine.cells() {
        members[Size::Nine.number(head(cells, cell)?)].insert(cell);
    }
    let mut draft = PuzzleBuilder::new(9);
    for (members, cell) in members.into_iter().zip(cells) {
        match sum(cell) {
            Some(0) if members.len() > 1 => _ = draft.cage(None, members),
            Some(sum @ 1..) => _ = draft.cage(Some(sum), members),
            _ => {}
        }
    }
    Ok(draft.into())
}

pub fn read(text: &str) -> Found {
    let (string, after) = split(text);
    Ok((draft(&cells(string, CELLS))?.into(), after.to_owned()))
}

fn in_rows(lines: &[Line]) -> Option<Offer> {
    let is_row = |line: &Line| {
        let is_rule = line.text.contains("--") || line.text.contains("==");
        !is_rule && (7..=12).contains(&cells(&line.text, 9).len())
    };
    let rows: Vec<(usize, &Line)> = (lines.iter().enumerate())
        .filter(|(_, line)| !line.is_filler())
        .take_while(|(_, line)| is_row(line))
        .take(9)
        .collect();
    let has_pointers = |line: &Line| line.text.matches(['<', '>', '^', 'v']).count() >= 2;
    let is_title = rows.first()?.1.kind == Kind::Prose && !has_pointers(rows[0].1);
    if is_title || rows.iter().map(|(_, line)| plain_pointers(&line.text)).sum::<usize>() < 10 {
        return None;
    }
    let short =
        rows.iter().map(|(_, line)| (line, cells(&line.text, 9).len())).find(|row| row.1 != 9);
    let reading = match short {
        Some((line, count)) => Err(msg!("row-wrong-length", count, side = 9).at(line.place())),
        None => draft(&rows.iter().flat_map(|(_, line)| cells(&line.text, 9)).collect::<Vec<_>>()),
    };
    let reading = reading.map_err(|error| error.at(rows[0].1.place()));
    Some(Offer::new(rows[rows.len() - 1].0 + 1, reading).fitting(rows.len()))
}
