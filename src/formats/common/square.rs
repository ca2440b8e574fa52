//! A label or a number for each cell: in rows, beside another such square, or on one line.

use super::csv::{self, SEPARATORS};
use super::line::{Kind, Line};
use super::matrix::{self, GRID_LINES, Row};
use crate::Error;
use crate::error::Place;
use crate::message::{msg, quote};
use crate::model::{Cell, CellSet, Grid, Size};

pub struct Square<'a> {
    /// In reading order.
    pub cells: Vec<&'a str>,
    /// The number of each row's line.
    pub lines: Vec<usize>,
    /// If a row had to be cut or padded.
    fault: Option<Error>,
}

impl Square<'_> {
    /// Fails if a row has too few cells or too many.
    pub fn check(&self) -> Result<(), Error> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    pub fn place(&self) -> Place {
        Place::line(self.lines[0])
    }

    /// The place of the first of `cells`.
    pub fn place_of(&self, cells: CellSet) -> Place {
        Place::line(self.lines[cells.first().map_or(0, Cell::y)])
    }

    /// The numbers of its first and last lines.
    pub fn span(&self) -> (usize, usize) {
        (self.lines[0], self.lines[self.lines.len() - 1])
    }

    /// Each cell that is not empty, with its number, which may be at most `highest`.
    pub fn numbers(&self, size: Size, highest: usize) -> Result<Vec<(Cell, u32)>, Error> {
        self.check()?;
        let mut numbers = Vec::new();
        for (cell, text) in size.cells().iter().zip(&self.cells) {
            let number = matrix::number_of(text).filter(|&number| number as usize <= highest);
            let fault = || msg!("square-bad-number", text = quote(text), cell, highest);
            let number = number.ok_or_else(|| fault().at(Place::line(self.lines[cell.y()])))?;
            numbers.extend((number > 0).then_some((cell, number)));
        }
        Ok(numbers)
    }

    pub fn grid(&self, size: Size) -> Result<Grid, Error> {
        let mut grid = Grid::empty(size);
        self.numbers(size, size.side())?.iter().for_each(|&(at, digit)| grid.set(at, digit as u8));
        Ok(grid)
    }
}

/// The cells of a line that should have `count`.
pub fn cells(text: &str, count: usize) -> Vec<&str> {
    let words: Vec<&str> = matrix::words(text).collect();
    let is_parted = |&separator: &u8| {
        let separators = text.bytes().filter(|&byte| byte == separator).count();
        separators + 1 == count || separators == count && text.ends_with(char::from(separator))
    };
    // Words would close up an empty field. Tabs may be doubled only to align.
    let has_gap = |&separator: &u8| text.as_bytes().windows(2).any(|pair| pair == [separator; 2]);
    match (SEPARATORS.into_iter().find(is_parted), [b',', b';'].into_iter().find(has_gap)) {
        (Some(separator), _) if words.len() < count => {
            csv::fields(text, separator).into_iter().take(count).collect()
        }
        (_, Some(separator)) if !text.ends_with(char::from(separator)) => {
            csv::fields(text, separator)
        }
        // Only words of one length stand for a cell a character.
        _ if words.iter().all(|word| word.len().abs_diff(words[0].len()) <= words[0].len() / 8) => {
            matrix::marks(text, count)
        }
        _ => words,
    }
}

/// `height` rows of `width` cells from the first line on, of which one may be a cell out.
fn rows(lines: &[Line], height: usize, width: usize) -> Option<Vec<Row<'_>>> {
    let lines = &lines[..lines.len().min(GRID_LINES)];
    let rows: Vec<Row> = matrix::rows(lines, width, move |text| cells(text, width))
        .take(height)
        .take_while(|row| row.cells.len().abs_diff(width) <= 1)
        .collect();
    let odd = rows.iter().filter(|row| row.cells.len() != width).count();
    // A title may be as long as a row, but has no patches.
    let is_title = |row: &Row| {
        row.line.kind == Kind::Prose && row.cells.windows(2).all(|pair| pair[0] != pair[1])
    };
    (rows.len() == height && odd <= height / 9 && !is_title(&rows[0])).then_some(rows)
}

/// The squares that start `lines`, and how many lines they take.
pub fn at(lines: &[Line], size: Size) -> Option<(Vec<Square<'_>>, usize)> {
    let side = size.side();
    if let Some(row) = rows(lines, 1, size.cell_count()).and_then(|mut rows| rows.pop())
        // Sums with their labels may be as many as the cells.
        && matrix::without_declaration(&row.line.text).matches([':', '=']).count() < 3
    {
        let square = Square { cells: row.cells, lines: vec![row.line.number; side], fault: None };
        return Some((vec![square], row.index + 1));
    }
    let (abreast, rows) =
        [1, 2].into_iter().find_map(|count| Some((count, rows(lines, side, count * side)?)))?;
    let width = abreast * side;
    let fault = rows.iter().find(|row| row.cells.len() != width).map(|row| {
        msg!("row-wrong-length", count = row.cells.len(), side = width).at(row.line.place())
    });
    let square = |left: usize| Square {
        cells: (rows.iter())
            .flat_map(|row| (left..left + side).map(|x| row.cells.get(x).copied().unwrap_or("")))
            .collect(),
        lines: rows.iter().map(|row| row.line.number).collect(),
        fault: fault.clone(),
    };
    Some(((0..width).step_by(side).map(square).collect(), rows[side - 1].index + 1))
}
