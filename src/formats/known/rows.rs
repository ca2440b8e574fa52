//! A grid of rows in which every cell has a mark: bare, spaced, framed, or as a program's array.

use crate::formats::common::line::{Kind, Line};
use crate::formats::common::matrix::{self, GRID_LINES, Row};
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::Reading;
use crate::formats::common::square;
use crate::model::{PuzzleBuilder, Size};

pub const SYNTAX: Syntax = Syntax {
    guess: |ahead, _| {
        let lines = ahead.block(GRID_LINES);
        let offers =
            Size::USUAL.map(|size| offer(lines, size).or_else(|| beside_solution(lines, size)));
        Offer::best(offers.into_iter().flatten())
    },
    ..Syntax::NONE
};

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
    let has_spare =
        (1..side).contains(&adjoining) && paragraph < 2 * side && is_good(&rows[side], size);
    rows.len().min(side + if has_spare { adjoining } else { 0 })
}

fn offer(lines: &[Line], size: Size) -> Option<Offer> {
    let side = size.side();
    let mut all = matrix::rows(lines, side, |text| matrix::marks(text, side))
        .take_while(|row| row.line.kind != Kind::Prose);
    let first = all.next().filter(|row| row.cells.len().abs_diff(side) <= side / 4)?;
    let mut rows: Vec<Row> = std::iter::once(first).chain(all).collect();
    // A scrap below a whole grid is no row, and must not make the first one pass for a heading.
    rows.truncate(
        side + rows.iter().skip(side).take_while(|row| row.cells.len() + 1 >= side).count(),
    );
    matrix::drop_headings(&mut rows, side);
    rows.truncate(count_of_first(lines, &rows, size));
    let good = rows.iter().filter(|row| is_good(row, size)).count();
    let needed = if size == Size::Nine { 2.max(rows.len() / 2 + 1) } else { side - 1 };
    let may_be_progress = matrix::is_in_clipboard_frame(lines, &rows[0]);
    let reading = matrix::givens(&rows, size).map(|read| Reading { may_be_progress, ..read });
    (good >= needed).then(|| Offer::new(rows[rows.len() - 1].index + 1, reading).fitting(good))
}

/// Each row with that of the solution on the same line.
fn beside_solution(lines: &[Line], size: Size) -> Option<Offer> {
    let (squares, length) = square::at(lines, size)?;
    let [left, right] = &squares[..] else { return None };
    let mut grids = [left.grid(size).ok()?, right.grid(size).ok()?];
    grids.sort_by_key(|grid| grid.is_full());
    let [givens, solution] = grids;
    let reading = || matrix::reading(PuzzleBuilder::from_givens(&givens), size, &left.lines);
    (solution.is_full() && givens.is_part_of(&solution))
        .then(|| Offer::new(length, Ok(reading())).fitting(size.side()))
}
