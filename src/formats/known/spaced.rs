//! The assignment's file, in which a space is an empty cell and a row may stop short.

use crate::error::Place;
use crate::formats::common::ahead::Ahead;
use crate::formats::common::extent;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::loss::{Feature, refuse_loss};
use crate::formats::common::matrix::{self, GRID_LINES};
use crate::formats::common::note::Note;
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::prose;
use crate::message::{msg, quote};
use crate::model::{Cell, DigitSet, Grid, PuzzleBuilder, Size};
use crate::{Error, Puzzle};

pub const SYNTAX: Syntax = Syntax {
    // The rows of small grids would all pass for rows that stop short.
    guess: |ahead, hints| (!hints.rival.is_some_and(Offer::is_sound)).then(|| offer(ahead))?,
    ..Syntax::NONE
};

/// A line's number and text.
type Row<'a> = (usize, &'a str);

/// The grid of up to nine rows, exactly as the assignment defines it.
pub fn grid(rows: &[Row]) -> Result<Grid, Error> {
    // The handout prints `_` for an empty cell, and then spaces only stand between cells.
    let is_handout = rows.iter().any(|(_, text)| text.contains('_'));
    let mut grid = Grid::empty(Size::Nine);
    for (y, &(line, text)) in rows.iter().enumerate() {
        let cells =
            text.chars().zip(1..).filter(|&(character, _)| !(is_handout && character == ' '));
        for (x, (character, column)) in cells.enumerate() {
            let place = Place::new(line, column);
            if !matches!(character, '1'..='9' | ' ' | '_') {
                let (text, blank) =
                    (quote(&character.to_string()), if is_handout { "_" } else { " " });
                return Err(msg!("row-bad-character", text, blank).at(place));
            }
            if x == 9 {
                return Err(msg!("row-too-long", side = 9).at(place));
            }
            grid.set(Cell::at(y, x), character.to_digit(10).unwrap_or(0) as u8);
        }
    }
    Ok(grid)
}

/// Every row has all nine characters, which the plainest program can read.
pub fn write(puzzle: &Puzzle) -> Result<String, Error> {
    refuse_loss(puzzle, "assignment", &[Feature::Windows])?;
    let cells = puzzle.givens().to_string().replace('.', " ");
    Ok((0..9).map(|y| &cells[9 * y..][..9]).collect::<Vec<_>>().join("\n"))
}

/// The cages of a small killer are as short, but repeat digits.
fn is_good(text: &str) -> bool {
    let digits = text.replace([' ', '_'], "");
    (text.len() <= 10 || text.contains('_'))
        && DigitSet::from_text(&digits)
            .is_some_and(|set| set.len() == digits.len() && set.is_within(Size::Nine.digits()))
}

/// Whether the rows would all fit a smaller grid, for which spaces cannot stand as empty cells.
fn may_be_small(rows: &[Row]) -> bool {
    let filled = || rows.iter().map(|&(_, text)| text).filter(|text| !text.is_empty());
    [4, 6].into_iter().any(|side| {
        let is_small_digit = |c: char| c.to_digit(10).is_none_or(|digit| digit as usize <= side);
        filled().count() >= side
            && filled().all(|text| text.len() <= side && text.chars().all(is_small_digit))
    })
}

/// Whether a short row may be a title. It is one for certain above nine padded rows.
fn may_be_number(line: &Line) -> bool {
    prose::is_serial(&line.text) && !line.text.contains(' ')
}

/// Which of `rows` are the grid's.
fn pick(rows: &[Row]) -> Result<Vec<usize>, Error> {
    let filled: Vec<bool> = rows.iter().map(|(_, text)| !text.is_empty()).collect();
    let first = filled.iter().position(|&is_filled| is_filled).unwrap_or(0);
    let by_spacing = [9, 1, 3].map(|band| extent::placements(&filled, 9, band));
    let mut placements = by_spacing.into_iter().find(|ways| !ways.is_empty()).unwrap_or_default();
    let refusal = match &placements[..] {
        [] => match extent::first_of_several(&filled, 9) {
            Some(first) => return Ok(first.collect()),
            None => {
                let count =
                    filled.iter().rposition(|&is_filled| is_filled).unwrap_or(0) + 1 - first;
                msg!("rows-wrong-count", count, side = 9)
            }
        },
        // Blank lines after the ninth change nothing.
        [top, ..] if rows[top[0]].0 == 1 => return Ok(placements.swap_remove(0)),
        [_] => return Ok(placements.swap_remove(0)),
        _ => msg!("rows-ambiguous", side = 9),
    };
    Err(refusal.at(Place::line(rows[first].0)))
}

fn offer(ahead: &mut dyn Ahead) -> Option<Offer> {
    let blanks = ahead.blanks_before().min(8);
    let lines = ahead.block(GRID_LINES);
    let first = lines.first().filter(|line| !line.is_filler() && is_good(line.text.trim_end()))?;
    let is_title = |at: usize| {
        let is_padded = |rows: &[Line]| rows.iter().all(|row| row.text.len() == 9);
        lines[at].kind == Kind::Prose
            || may_be_number(&lines[at]) && lines.get(at + 1..at + 10).is_some_and(is_padded)
    };
    let count = (0..lines.len()).take_while(|&at| !is_title(at)).count();
    let below = (lines[..count].iter())
        .filter(|line| match line.kind {
            Kind::Border => line.text.contains('_'),
            kind => kind != Kind::Comment,
        })
        .map(|line| (line.number, line.text.trim_end()));
    let above = (first.number - blanks..first.number).map(|number| (number, ""));
    let all: Vec<Row> = above.chain(below).collect();
    let picked = (all.len() >= 7).then(|| pick(&all))?;
    let rows: Vec<Row> = match &picked {
        Ok(picked) => picked.iter().map(|&at| all[at]).collect(),
        Err(_) => all.clone(),
    };
    let filled = rows.iter().filter(|(_, text)| !text.is_empty());
    let good = filled.clone().filter(|(_, text)| is_good(text)).count();
    let last = rows.last()?.0;
    if good * 4 < filled.count() * 3 || last < first.number {
        return None;
    }
    let numbers: Vec<usize> = rows.iter().map(|&(number, _)| number).collect();
    let reading = picked
        .and_then(|_| grid(&rows))
        .map(|grid| matrix::reading(PuzzleBuilder::from_givens(&grid), Size::Nine, &numbers));
    let is_handout = rows.iter().any(|(_, text)| text.contains('_'));
    let gap = rows.iter().find(|(_, text)| is_handout && text.trim_start().contains("  "));
    let has_more = all.iter().any(|&(line, text)| line > last && !text.is_empty());
    let doubts = [
        (may_be_number(first) && has_more)
            .then(|| msg!("rows-first-may-be-number").at(first.place())),
        gap.map(|&(line, _)| msg!("rows-mixed-blanks").at(Place::line(line))),
        may_be_small(&rows).then(|| msg!("rows-may-be-small").at(Place::line(first.number))),
    ];
    let notes = doubts.into_iter().flatten().map(Note::Warning);
    Some(Offer::new(last - first.number + 1, reading).fitting(good.min(9)).leaving(notes))
}
