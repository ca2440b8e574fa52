//! The short killer form: 81 characters, each a cage's sum or a pointer that leads to one.

use crate::Error;
use crate::message::{msg, quote};
use crate::model::{CELLS, Cell, CellSet, PuzzleBuilder};

const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// Row by row, as they point from the middle.
const POINTERS: &[u8] = b"`^'< >,v.";

pub(super) fn is_in_alphabet(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || POINTERS.contains(&byte))
}

/// The string's characters, whether they stand together or apart.
fn characters(text: &str) -> String {
    let is_spaced = text.split_whitespace().nth(1).is_some_and(|word| word.len() == 1);
    let text = text.trim_matches('"');
    let first = text.split_whitespace().next().unwrap_or_default();
    if first.len() >= CELLS && !is_spaced {
        first.to_owned()
    } else {
        text.split_whitespace().collect()
    }
}

pub(super) fn resembles(text: &str) -> bool {
    let is_words = text.split_whitespace().nth(1).is_some()
        && text.split_whitespace().next().is_some_and(|word| (2..9).contains(&word.len()));
    let text = characters(text);
    let plain = text.matches(['<', '>', '^']).count();
    let has_pointers = match text.len() {
        ..9 => false,
        CELLS => plain > 0 || text.matches(['v', '`', '\'']).count() >= 5,
        length => plain * 5 >= length && text.contains(|c: char| c.is_ascii_alphanumeric()),
    };
    has_pointers && !is_words && is_in_alphabet(&text)
}

/// The cell with the sum that the pointers lead to from `start`.
fn head(text: &[u8], start: Cell) -> Result<Cell, Error> {
    let mut cell = start;
    for _ in 0..CELLS {
        let Some(way) = POINTERS.iter().position(|&pointer| pointer == text[cell.index()]) else {
            return Ok(cell);
        };
        // `Cell::new` counts from 1, which makes up for the step back.
        cell = Cell::new(cell.y() + way / 3, cell.x() + way % 3)
            .ok_or_else(|| msg!("arrow-leaves-grid", cell))?;
    }
    Err(msg!("arrow-loop", cell = start).into())
}

pub(super) fn read(text: &str) -> Result<PuzzleBuilder, Error> {
    let text = characters(text);
    let is_known = |c: char| {
        u8::try_from(c).is_ok_and(|byte| SUMS.contains(&byte) || POINTERS.contains(&byte))
    };
    if let Some((odd, position)) =
        text.chars().zip(1..).find(|&(character, _)| !is_known(character))
    {
        return Err(msg!("arrow-bad-character", text = quote(&odd.to_string()), position).into());
    }
    if text.len() != CELLS {
        return Err(msg!("arrow-wrong-length", length = text.len()).into());
    }
    let mut members = [CellSet::EMPTY; CELLS];
    for cell in (0..CELLS).map(Cell::from_index) {
        members[head(text.as_bytes(), cell)?.index()].insert(cell);
    }
    let mut draft = PuzzleBuilder::new(9);
    for (cells, byte) in members.into_iter().zip(text.bytes()) {
        match SUMS.iter().position(|&sum| sum == byte) {
            Some(0) if cells.len() > 1 => _ = draft.cage(None, cells),
            Some(sum @ 1..) => _ = draft.cage(Some(sum as u32), cells),
            _ => {}
        }
    }
    Ok(draft)
}
