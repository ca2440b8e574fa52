//! Lines as rows of cells, and rows as a grid of givens.

use super::line::{Kind, Line};
use super::prose::EMPTY_WORDS;
use super::reading::{Parts, Reading};
use crate::Error;
use crate::message::{msg, quote};
use crate::model::{Cell, Grid, PuzzleBuilder, Size};

/// Room for a double-spaced grid with its borders, and for a look at the next.
pub const GRID_LINES: usize = 48;

#[derive(Clone)]
pub struct Row<'a> {
    /// Among the lines on view.
    pub index: usize,
    pub line: &'a Line,
    /// Slices of the line's text.
    pub cells: Vec<&'a str>,
}

impl Row<'_> {
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    pub fn holds_givens(&self, side: usize) -> bool {
        self.cells.len() == side && self.cells.iter().all(|cell| digit_of(cell, side).is_some())
    }
}

/// The whole number in a cell's text, with 0 for an empty cell.
pub fn number_of(text: &str) -> Option<u32> {
    // Spreadsheets export 5 as 5.0, and NumPy as 5.
    let whole = text.strip_suffix(".0").or(text.strip_suffix('.')).filter(|rest| !rest.is_empty());
    match whole.unwrap_or(text) {
        "" | "-1" | "?" => Some(0),
        mark if mark.len() == 1 && Grid::is_blank(mark.as_bytes()[0]) => Some(0),
        word if EMPTY_WORDS.iter().any(|empty| empty.eq_ignore_ascii_case(word)) => Some(0),
        digits => digits.parse().ok().filter(|_| !digits.starts_with('+')),
    }
}

/// The digit in a cell's text, with 0 for none.
pub fn digit_of(text: &str, side: usize) -> Option<u8> {
    number_of(text).filter(|&digit| digit as usize <= side).map(|digit| digit as u8)
}

pub fn is_box_drawing(character: char) -> bool {
    matches!(character, '\u{2500}'..='\u{257f}')
}

/// A line of a program from its first bracket of data on, as in `grid = np.array([[5, 3`.
pub fn without_declaration(text: &str) -> &str {
    let text = text.split_once("dtype").map_or(text, |(data, _)| data);
    let value = text.split_once('=').map_or(text, |(_, value)| value);
    let data = value.trim_start_matches(|c: char| c.is_ascii_alphabetic() || " \t._".contains(c));
    let is_declared = text.len() - data.len() > 2 && !text.trim_start().starts_with(['.', '_']);
    if is_declared && data.starts_with(['[', '{', '(']) { data } else { text }
}

/// The parts of `text` between spaces, bars, commas, quotes and brackets.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_spacing = |c: char| {
        let is_sign = matches!(
            c,
            '|' | '!' | ':' | ',' | ';' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}'
        );
        is_sign || c.is_whitespace() || is_box_drawing(c)
    };
    without_declaration(text).split(is_spacing).filter(|word| !word.is_empty())
}

/// The cells of a row that should have `count`: its words, or else their characters.
pub fn marks(text: &str, count: usize) -> Vec<&str> {
    let words: Vec<&str> = words(text).collect();
    let is_boxed = words.iter().all(|word| word.len() * words.len() == count);
    let has_long_cell = || words.iter().any(|word| word.len() > 1 && number_of(word) == Some(0));
    let is_spaced = 2 * words.len() > count && words.len() + 1 >= count;
    let is_by_word = words.contains(&"-1") || is_spaced && (words.len() > count || has_long_cell());
    if words.len() == count || !is_boxed && is_by_word {
        return words;
    }
    words.into_iter().flat_map(|word| word.split_inclusive(|_| true)).collect()
}

/// Whether labels count up from the start, as the headings of `side` rows or columns do.
pub fn counts_up<'a>(labels: impl Iterator<Item = &'a str>, side: usize) -> bool {
    let bare = |label: &'a str| match label.as_bytes() {
        [b'r' | b'R' | b'c' | b'C', _] => &label[1..],
        _ => label.trim_end_matches(".0"),
    };
    let text = labels.map(bare).collect::<Vec<_>>().join(" ").to_ascii_lowercase();
    let runs = ["1 2 3 4 5 6 7 8 9", "0 1 2 3 4 5 6 7 8", "a b c d e f g h i", "a b c d e f g h j"];
    runs.iter().any(|run| text == run[..2 * side - 1])
}

/// Whether the row, after any corner, could head the columns.
pub fn is_heading(row: &Row, side: usize) -> bool {
    let has_corner = row.cells.first().is_some_and(|first| !first.ends_with(['0', '1', 'a', 'A']));
    let labels = row.cells.iter().copied().skip(usize::from(has_corner));
    counts_up(labels.filter(|label| !label.is_empty()), side)
}

/// Drops the numbers or letters that head the columns and the rows, and with them any later grid
/// that has headings of its own.
pub fn drop_headings(rows: &mut Vec<Row>, side: usize) {
    let is_too_wide = rows.iter().take(side + 1).any(|row| row.cells.len() > side);
    let are_labelled = |rows: &[Row]| {
        let labels = rows.iter().take(side).filter_map(|row| row.cells.first().copied());
        is_too_wide && counts_up(labels, side)
    };
    if is_heading(&rows[0], side) {
        // A labelled row may count up by chance, but has a number in place of the corner.
        let is_labelled = |row: &Row| row.cells.len() > side && row.cells[0] == side.to_string();
        let later =
            rows.iter().skip(side).position(|row| is_heading(row, side) && !is_labelled(row));
        let count = later.map_or(rows.len(), |at| side + at);
        // A first row of digits may count up by chance, but is then not one too many.
        if are_labelled(&rows[1..])
            || count > side && (count % side == 1 || !rows[0].holds_givens(side))
        {
            rows.truncate(count);
            rows.remove(0);
        }
    }
    if are_labelled(rows) {
        rows.iter_mut().take(side).for_each(|row| _ = row.cells.remove(0));
    }
}

/// The lines that may be rows of about `width` cells, each split by `split`. A line without
/// letters or digits is a row only if it repeats a mark that stands for an empty cell.
pub fn rows<'a>(
    lines: &'a [Line],
    width: usize,
    split: impl Fn(&'a str) -> Vec<&'a str> + Copy,
) -> impl Iterator<Item = Row<'a>> {
    let is_used = move |mark: &str| {
        let mut data = lines.iter().filter(|line| line.kind == Kind::Data).take(2 * width);
        let is_empty_grid =
            lines.iter().take_while(|line| line.text == lines[0].text).count() >= width;
        is_empty_grid || data.any(|line| split(line.code()).contains(&mark))
    };
    // Full rows show no mark, but may be too few without the line.
    let is_missed = move || {
        let paragraph =
            lines.iter().take_while(|line| matches!(line.kind, Kind::Data | Kind::Border));
        let data = || paragraph.clone().filter(|line| line.kind == Kind::Data);
        let is_full =
            |line: &'a Line| split(line.code()).iter().all(|cell| number_of(cell) > Some(0));
        data().count() % width != 0 && data().take(width / 2 + 1).all(is_full)
    };
    let is_empty_row = move |cells: &[&str]| {
        // Dashes of another length are a rule between boxes.
        cells.len().abs_diff(width) <= usize::from(cells.first() != Some(&"-"))
            && cells.iter().all(|cell| *cell == cells[0] && number_of(cell) == Some(0))
            && (cells[0] == "." || is_used(cells[0]) || cells[0] != "-" && is_missed())
    };
    let lines = lines.iter().enumerate().filter(|(_, line)| !line.is_filler());
    lines
        .map(move |(index, line)| Row { index, line, cells: split(line.code()) })
        .filter(move |row| row.line.kind != Kind::Border || is_empty_row(&row.cells))
}

/// The refusal of a grid that has too few rows, or too many.
pub fn wrong_row_count(rows: &[Row], side: usize) -> Error {
    match rows.len() {
        count if count < side => msg!("rows-too-few", count, side).at(rows[count - 1].line.place()),
        count => msg!("rows-wrong-count", count, side).at(rows[0].line.place()),
    }
}

/// The digits of `rows`, of which there is at least one.
pub fn grid(rows: &[Row], size: Size) -> Result<Grid, Error> {
    let (side, mut grid) = (size.side(), Grid::empty(size));
    for (y, row) in rows.iter().enumerate().take(side) {
        for (x, &text) in row.cells.iter().enumerate() {
            let digit = digit_of(text, side).ok_or_else(|| {
                msg!("row-bad-cell", text = quote(text), side).at(row.line.place_of(text))
            })?;
            if x < side {
                grid.set(Cell::at(y, x), digit);
            }
        }
        if row.cells.len() != side {
            return Err(
                msg!("row-wrong-length", count = row.cells.len(), side).at(row.line.place())
            );
        }
    }
    if rows.len() == side { Ok(grid) } else { Err(wrong_row_count(rows, side)) }
}

/// The reading of a grid whose rows are on the lines with these numbers.
pub fn reading(mut draft: PuzzleBuilder, size: Size, lines: &[usize]) -> Reading {
    let places = lines.iter().map(|&line| crate::error::Place::line(line));
    draft.given_places.extend((0..).map(|y| size.row(y)).take(size.side()).zip(places));
    let count = draft.givens.iter().filter(|&&digit| digit != 0).count();
    let (first, last) = (lines[0], lines[lines.len() - 1]);
    let layout = msg!("layout-grid", side = size.side(), count, first, last);
    Reading::guessed(draft, Parts::GIVENS, layout)
}

/// The reading of `rows` as givens.
pub fn givens(rows: &[Row], size: Size) -> Result<Reading, Error> {
    let lines: Vec<usize> = rows.iter().map(|row| row.line.number).collect();
    Ok(reading(PuzzleBuilder::from_givens(&grid(rows, size)?), size, &lines))
}

/// Whether the frame above `row` is the one in which solvers copy a player's progress.
pub fn is_in_clipboard_frame(lines: &[Line], row: &Row) -> bool {
    lines[..row.index].last().is_some_and(|line| line.text.trim().starts_with("*--"))
}
