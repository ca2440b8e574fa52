//! A grid of rows in which every cell has a mark: bare, spaced, framed, or as a program's array.

use crate::formats::common::line::{Kind, Line};
use crate::formats::common::matrix::{self, GRID_LINES, Row};
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::Reading;
use crate::model::Size;

pub const SYNTAX: Syntax = Syntax {
    guess: |ahead, _| {
        let lines = ahead.block(GRID_LINES);
        Offer::best(Size::ALL.into_iter().filter_map(|size| offer(lines, size)))
    },
    ..Syntax::NONE
};

/// Drops the numbers or letters that head the columns and the rows.
fn drop_headings(rows: &mut Vec<Row>, side: usize) {
    let are_labelled = |rows: &[Row]| {
        let longer = rows.iter().take(side).filter(|row| row.cells.len() > side);
        matrix::counts_up(longer.map(|row| row.cells[0]), side)
    };
    // A first row may count up by chance, but is then not one too many.
    if matrix::counts_up(rows[0].cells.iter().copied(), side)
        && (are_labelled(&rows[1..]) || rows.len() > side && rows.len() % side == 1)
    {
        rows.remove(0);
    }
    if are_labelled(rows) {
        rows.iter_mut().take(side).for_each(|row| _ = row.cells.remove(0));
    }
}

/// A row is spaced evenly, or has empty cells, where a cage's sum and cells are not and have none.
fn is_good(row: &Row, size: Size) -> bool {
    let mut lengths: Vec<usize> = matrix::words(row.line.code()).map(str::len).collect();
    let is_by_word = lengths.len() >= size.side();
    lengths.drain(..usize::from(lengths.iter().sum::<usize>() > size.side()));
    let is_boxed = |&width: &usize| lengths.iter().all(|&length| length == width);
    let is_even = is_by_word || [size.box_shape().1, size.side()].iter().any(is_boxed);
    row.holds_givens(size.side()) && (is_even || row.cells.contains(&"."))
}

/// How many of `rows` belong to the first grid, even if they are too few or too many.
fn count_of_first(lines: &[Line], rows: &[Row], size: Size) -> usize {
    let side = size.side();
    let paragraph =
        1 + rows[1..].iter().take_while(|row| !lines[row.index - 1].is_filler()).count();
    // A grid that is a row or two short must not take rows from the next.
    if size == Size::Nine && (side - 2..side).contains(&paragraph) {
        return paragraph;
    }
    let adjoining = (rows.windows(2).skip(side - 1))
        .take_while(|pair| pair[1].index == pair[0].index + 1)
        .take_while(|pair| pair[1].cells.len().abs_diff(side) <= 1)
        .count();
    let has_spare = (1..side).contains(&adjoining) && is_good(&rows[side], size);
    rows.len().min(side + if has_spare { adjoining } else { 0 })
}

fn offer(lines: &[Line], size: Size) -> Option<Offer> {
    let side = size.side();
    let mut all = matrix::rows(lines, side, |text| matrix::marks(text, side))
        .take_while(|row| row.line.kind != Kind::Prose);
    let first = all.next().filter(|row| row.cells.len().abs_diff(side) <= side / 4)?;
    let mut rows: Vec<Row> = std::iter::once(first).chain(all).collect();
    drop_headings(&mut rows, side);
    rows.truncate(count_of_first(lines, &rows, size));
    let good = rows.iter().filter(|row| is_good(row, size)).count();
    let needed = if size == Size::Nine { 2.max(rows.len() / 2 + 1) } else { side - 1 };
    let may_be_progress = matrix::is_in_clipboard_frame(lines, &rows[0]);
    let reading = matrix::givens(&rows, size).map(|read| Reading { may_be_progress, ..read });
    (good >= needed).then(|| Offer::new(rows[rows.len() - 1].index + 1, reading).fitting(good))
}
