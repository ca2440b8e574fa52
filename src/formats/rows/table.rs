//! A table: a separator parts the cells, and an empty cell has no mark.

use super::{Found, Row, digit_of, drop_labels, fields, grid, keep_one_grid, starts};
use crate::error::Place;
use crate::formats::shape::Shape;
use crate::formats::source::Line;
use crate::message::msg;
use crate::model::Size;

fn is_parted(row: &Row) -> bool {
    row.cells.len() > 1
}

fn is_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}

/// Drops the bars around a Markdown table. One row alone cannot tell them from empty cells.
fn drop_frame(rows: &mut [Row]) {
    let first = || rows.iter().filter(|row| is_parted(row)).take(9);
    let has_bars = |row: &Row| row.cells[0].is_empty() && row.cells[row.cells.len() - 1].is_empty();
    let is_too_narrow = first().filter(|row| (9..11).contains(&row.cells.len())).count() == 9;
    if !is_too_narrow && first().all(has_bars) {
        for row in rows.iter_mut().filter(|row| row.cells.len() > 2 && has_bars(row)) {
            row.cells.pop();
            row.cells.remove(0);
        }
    }
}

/// Drops the empty rows and columns that a spreadsheet may have between the boxes. Returns false
/// where the rows and columns to spare could as well be a margin, or hold the puzzle's number.
fn drop_spacers(rows: &mut Vec<Row>, side: usize) -> bool {
    const SPACERS: [usize; 2] = [7, 3];
    let is_spaced = |filled: &[bool]| filled.len() == 11 && SPACERS.iter().all(|&at| !filled[at]);
    let is_beyond_nine =
        |filled: &[bool]| filled[0] && (filled[9] || filled[10]) || filled[1] && filled[10];
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let has_digit = |row: &Row, x: usize| row.cells.get(x).is_some_and(|cell| !cell.is_empty());
    let down: Vec<bool> = rows.iter().map(|row| !row.is_empty()).collect();
    let across: Vec<bool> = (0..width).map(|x| rows.iter().any(|row| has_digit(row, x))).collect();
    let (has_rows, has_columns) = (is_spaced(&down), is_spaced(&across));
    let is_clear = match (has_rows, has_columns) {
        (true, true) => true,
        _ if may_be_numbered(rows, side) => false,
        (true, false) => is_beyond_nine(&down),
        (false, true) => is_beyond_nine(&across),
        (false, false) => true,
    };
    for spacer in SPACERS {
        if has_rows {
            rows.remove(spacer);
        }
        for row in rows.iter_mut().filter(|row| has_columns && row.cells.len() > spacer) {
            row.cells.remove(spacer);
        }
    }
    is_clear
}

/// Whether, with rows to spare, a lone digit in a corner could be a given or the puzzle's number.
fn may_be_numbered(rows: &[Row], side: usize) -> bool {
    let is_lone = |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty()) == Some(0);
    (side + 1..2 * side).contains(&rows.len())
        && (is_lone(&rows[0]) || is_lone(&rows[rows.len() - 1]))
}

pub(super) fn read(lines: &[(Line, Shape)], separator: char) -> Option<Found> {
    let mut rows: Vec<Row> = (lines.iter().enumerate())
        .filter(|(_, (_, shape))| matches!(shape, Shape::Blank | Shape::Data))
        .map(|(index, (line, _))| Row { index, line, cells: fields(&line.text, separator) })
        .collect();
    if separator == '|' {
        drop_frame(&mut rows);
    }
    let parted = || rows.iter().filter(|row| is_parted(row));
    let has_gap =
        |row: &&Row| row.cells.windows(2).any(|pair| pair[0].is_empty() && !pair[1].is_empty());
    let is_good =
        |(x, cell): (usize, &&str)| digit_of(cell, 9).is_some() || x == 0 && is_letter(cell);
    let good = parted().filter(|row| row.cells.iter().enumerate().all(is_good));
    if parted().filter(has_gap).count() < 1
        || good.count() * 4 < parted().count() * 3
        || parted().count() < 3
    {
        return None;
    }
    let width = parted().map(|row| row.cells.len()).max()?;
    let size = [Size::Four, Size::Six]
        .into_iter()
        .find(|size| width <= size.side() + 1)
        .unwrap_or(Size::Nine);
    let side = size.side();
    // Where every row has its separators, a line without any is no row.
    let first = rows.iter().position(is_parted)?;
    let block = rows[first..].iter().take_while(|row| is_parted(row)).count();
    if block >= side || block + 2 >= side && parted_count(&rows) > side {
        rows.truncate(first + block);
    }
    if parted_count(&rows) >= side || rows.len() == first + block {
        rows.retain(is_parted);
    }
    drop_labels(&mut rows, side);
    let (line, end) = (Place::line(rows.first()?.line.number), rows.last()?.index + 1);
    if !drop_spacers(&mut rows, side) {
        return Some((end, Err(msg!("table-ambiguous", side).at(line))));
    }
    if let Err(found) = keep_one_grid(&mut rows, size, false) {
        return Some(found);
    }
    let count = rows.last()?.index + 1;
    let filled =
        || rows.iter().flat_map(|row| (0..row.cells.len()).filter(|&x| !row.cells[x].is_empty()));
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    let possible = starts(filled().min()?, filled().max()?, width, side);
    let start = match possible.clone().count() {
        0 => 0,
        1 => *possible.start(),
        _ => {
            return Some((
                count,
                Err(msg!("columns-ambiguous", side).at(Place::line(rows[0].line.number))),
            ));
        }
    };
    for row in &mut rows {
        row.cells.drain(..start.min(row.cells.len()));
        while row.cells.last().is_some_and(|cell| cell.is_empty()) {
            row.cells.pop();
        }
    }
    Some((count, grid(&rows, size, true)))
}

fn parted_count(rows: &[Row]) -> usize {
    rows.iter().filter(|row| is_parted(row)).count()
}
