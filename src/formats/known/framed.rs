//! A grid drawn with bars around its boxes or its cells, in which a space is an empty cell.

use std::collections::BTreeSet;

use crate::Error;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::markdown;
use crate::formats::common::matrix::{self, GRID_LINES, Row};
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::Reading;
use crate::message::msg;
use crate::model::Size;

pub const SYNTAX: Syntax = Syntax {
    guess: |ahead, _| {
        let lines = ahead.block(GRID_LINES);
        // An empty header would pass for a row.
        let has_empty_header = markdown::starts(lines) && lines[0].kind == Kind::Border;
        let rows = (!has_empty_header).then(|| compartments(lines))?;
        Offer::best(Size::USUAL.into_iter().filter_map(|size| offer(&rows, size)))
    },
    ..Syntax::NONE
};

const BARS: [char; 9] = ['|', '│', '┃', '║', '╎', '╏', '┆', '┊', '¦'];

/// Whether the line is part of the frame, and no row.
fn is_rule(line: &Line) -> bool {
    let is_in_row = |c: char| c.is_whitespace() || c == '.' || BARS.contains(&c);
    line.kind == Kind::Border && !(line.text.contains(BARS) && line.text.chars().all(is_in_row))
}

/// The rows, each as what stands between its bars.
fn compartments(lines: &[Line]) -> Vec<Row<'_>> {
    let mut rows: Vec<Row> = (lines.iter().enumerate())
        .filter(|(_, line)| !line.is_filler() && !is_rule(line))
        .take_while(|(_, line)| line.text.contains(BARS) && line.kind != Kind::Prose)
        .map(|(index, line)| Row { index, line, cells: line.code().split(BARS).collect() })
        .collect();
    let firsts = || rows.iter().take(9).map(|row| row.cells[0].trim());
    let has_left_frame = firsts().filter(|first| first.is_empty()).count() * 4
        > firsts().count() * 3
        && rows.iter().take(9).all(|row| row.cells[row.cells.len() - 1].trim().is_empty());
    let are_labelled = [9, 6, 4].iter().any(|&side| matrix::counts_up(firsts().take(side), side));
    for row in &mut rows {
        if has_left_frame && row.cells[0].trim().is_empty() || are_labelled {
            row.cells.remove(0);
            row.cells.pop_if(|last| last.trim().is_empty());
        }
        // Double bars enclose nothing, but a row may stop at its last bar.
        let last = row.cells.pop();
        row.cells.retain(|compartment| !compartment.is_empty());
        row.cells.extend(last);
    }
    rows
}

/// The marks in a compartment, each with its distance from where a bar `width` wide would start.
fn marks(text: &str, width: usize, is_first: bool) -> impl Iterator<Item = (usize, &str)> {
    // Without a frame, the first compartment is known only by its right end.
    let start = if is_first { (2 * width).saturating_sub(text.chars().count()) } else { width };
    (start..).zip(text.split_inclusive(|_| true)).filter(|(_, mark)| !mark.trim().is_empty())
}

/// Parts each box's compartment into cells, by the columns in which marks stand.
fn by_position<'a>(rows: &[Row<'a>], size: Size) -> Result<Vec<Row<'a>>, Error> {
    let last = rows[0].cells.len() - 1;
    let widths = |at: usize| rows.iter().map(move |row| row.cells[at].chars().count());
    let width = (0..=last).flat_map(widths).max().unwrap_or(0);
    let misaligned = |row: &Row| msg!("row-misaligned").at(row.line.place());
    let bars = |row: &Row| -> Vec<usize> {
        (0..)
            .zip(row.line.text.chars())
            .filter(|(_, c)| BARS.contains(c))
            .map(|bar| bar.0)
            .collect()
    };
    if let Some(pair) = rows.windows(2).find(|pair| bars(&pair[0]) != bars(&pair[1])) {
        return Err(misaligned(&pair[1]));
    }
    let marks_of = |row: &Row<'a>, at: usize| marks(row.cells[at], width, at == 0);
    let used = rows.iter().flat_map(|row| (0..=last).flat_map(move |at| marks_of(row, at)));
    let columns: BTreeSet<usize> = used.map(|(column, _)| column).collect();
    if columns.len() != size.box_shape().1 {
        return Err(misaligned(&rows[0]));
    }
    let cells = |row: &Row<'a>| {
        let places = (0..=last).flat_map(|at| columns.iter().map(move |&column| (at, column)));
        let mark = |(at, column)| marks_of(row, at).find(|mark| mark.0 == column).unzip().1;
        places.map(|place| mark(place).unwrap_or_default()).collect()
    };
    Ok(rows.iter().map(|row| Row { cells: cells(row), ..*row }).collect())
}

fn read(rows: &[Row], count: usize, size: Size) -> Result<Reading, Error> {
    if let Some(row) = rows.iter().find(|row| row.cells.len() != count) {
        return Err(msg!("row-misaligned").at(row.line.place()));
    }
    if count < size.side() {
        return matrix::givens(&by_position(rows, size)?, size);
    }
    let mut rows = rows.to_vec();
    rows.iter_mut().flat_map(|row| &mut row.cells).for_each(|cell| *cell = cell.trim());
    matrix::givens(&rows, size)
}

fn offer(rows: &[Row], size: Size) -> Option<Offer> {
    let (side, box_width) = (size.side(), size.box_shape().1);
    let rows = &rows[..if rows.len() >= 2 * side { side } else { rows.len() }];
    let (count, good) = [side, side / box_width].into_iter().find_map(|count| {
        let marks = |text: &str| text.chars().filter(|c| !c.is_whitespace()).count();
        let is_good = |row: &&Row| {
            row.cells.len() == count && row.cells.iter().all(|text| marks(text) <= side / count)
        };
        let good: Vec<&Row> = rows.iter().filter(is_good).collect();
        // Where every cell has a mark, positions do not matter.
        let is_marked = |row: &Row, size: Size| {
            let width = if count == size.side() { 1 } else { size.box_shape().1 };
            count * width == size.side() && row.cells.iter().all(|text| marks(text) == width)
        };
        let gaps = good.iter().filter(|row| !Size::USUAL.iter().any(|&size| is_marked(row, size)));
        (good.len() * 3 > side * 2 && gaps.count() > 2).then_some((count, good.len()))
    })?;
    Some(
        Offer::new(rows[rows.len() - 1].index + 1, read(rows, count, size)).fitting(good.min(side)),
    )
}
