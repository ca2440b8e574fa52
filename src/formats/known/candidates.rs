//! A grid in which every cell is a group of candidates: HoDoKu's, and SudoCue's `.sdx`.

use crate::Error;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::matrix::{self, GRID_LINES, Row};
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::Reading;
use crate::message::msg;
use crate::model::{Cell, DigitSet, PuzzleBuilder, Size};

pub const SYNTAX: Syntax =
    Syntax { guess: |ahead, _| offer(ahead.block(GRID_LINES)), ..Syntax::NONE };

/// SudoCue writes `u5` for a digit that the player has entered.
fn is_entry(word: &str) -> bool {
    matches!(word.as_bytes(), [b'u' | b'U', b'1'..=b'9'])
}

/// The digits of a cell, which a solver may have flagged.
fn digits(word: &str) -> Option<DigitSet> {
    let is_flag = |c: char| c.is_ascii_uppercase() || "*#@-".contains(c);
    let digits = if is_entry(word) { word[1..].to_owned() } else { word.replace(is_flag, "") };
    DigitSet::from_text(&digits).filter(|set| {
        !set.is_empty() && set.len() == digits.len() && set.is_within(Size::Nine.digits())
    })
}

fn is_good(row: &Row) -> bool {
    row.cells.len() == 9 && row.cells.iter().all(|word| digits(word).is_some())
}

fn read(rows: &[Row]) -> Result<Reading, Error> {
    if let Some(row) = rows.iter().find(|row| !is_good(row)) {
        return Err(msg!("row-bad-candidates").at(row.line.place()));
    }
    if rows.len() != 9 {
        return Err(matrix::wrong_row_count(rows, 9));
    }
    // In a saved game the candidates follow from the entries, which may be wrong.
    let is_saved_game = rows.iter().flat_map(|row| &row.cells).any(|word| is_entry(word));
    let mut draft = PuzzleBuilder::new(9);
    for (y, row) in rows.iter().enumerate() {
        for (x, word) in row.cells.iter().enumerate().filter(|(_, word)| !is_entry(word)) {
            let clue = digits(word).filter(|digits| digits.len() == 1 || !is_saved_game);
            clue.into_iter().for_each(|digits| draft.allow(Cell::at(y, x), digits));
        }
    }
    let lines: Vec<usize> = rows.iter().map(|row| row.line.number).collect();
    Ok(matrix::reading(draft, Size::Nine, &lines))
}

fn offer(lines: &[Line]) -> Option<Offer> {
    let content = lines.iter().enumerate().filter(|(_, line)| line.has_content());
    let rows: Vec<Row> = content
        .map(|(index, line)| Row { index, line, cells: matrix::words(&line.text).collect() })
        .take_while(|row| row.line.kind == Kind::Data && row.cells.len().abs_diff(9) <= 4)
        .take(9)
        .collect();
    // Without a group of several digits it is a plain grid, and with `-1` a program's array.
    let is_group = |word: &&str| digits(word).is_some_and(|digits| digits.len() > 1);
    let good = rows.iter().filter(|row| is_good(row)).count();
    if good < 5 || rows.iter().filter(|row| row.cells.iter().any(is_group)).count() < 2 {
        return None;
    }
    let may_be_progress = matrix::is_in_clipboard_frame(lines, &rows[0]);
    let reading = read(&rows).map(|reading| Reading { may_be_progress, ..reading });
    Some(Offer::new(rows[rows.len() - 1].index + 1, reading).fitting(good))
}
