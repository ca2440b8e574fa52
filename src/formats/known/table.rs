//! A table: a separator parts the cells, and an empty cell has no mark.

use crate::Error;
use crate::formats::common::ahead::Ahead;
use crate::formats::common::csv::{self, SEPARATORS};
use crate::formats::common::extent;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::markdown;
use crate::formats::common::matrix::{self, GRID_LINES, Row};
use crate::formats::common::note::Note;
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::Reading;
use crate::message::msg;
use crate::model::Size;

pub const SYNTAX: Syntax = Syntax { guess: |ahead, _| guess(ahead), ..Syntax::NONE };

fn guess(ahead: &mut dyn Ahead) -> Option<Offer> {
    let blanks = ahead.blanks_before().min(8);
    let lines = ahead.block(GRID_LINES);
    let separators = SEPARATORS.into_iter().chain([b'|']);
    Offer::best(separators.filter_map(|separator| offer(lines, separator, blanks)))
}

fn is_parted(row: &Row) -> bool {
    row.cells.len() > 1
}

fn is_cell(text: &str) -> bool {
    matrix::digit_of(text, 9).is_some()
}

/// Whether some row has an empty field before a filled one, or only empty ones, which no other
/// grid has.
fn has_gap(lines: &[Line], separator: u8) -> bool {
    lines.iter().take(20).any(|line| {
        let filled = line.text.trim_end_matches(|c: char| !c.is_alphanumeric());
        let mut fields = filled.split(char::from(separator)).skip(usize::from(separator == b'|'));
        match filled {
            "" => {
                separator != b'|'
                    && line.text.contains(&char::from(separator).to_string().repeat(3))
            }
            _ => fields.any(|field| field.trim_matches([' ', '"']).is_empty()),
        }
    })
}

/// The lines that may be rows, blank ones too, as far as the first text.
fn rows(lines: &[Line], separator: u8) -> Vec<Row<'_>> {
    let is_rule =
        |row: &Row| row.line.kind == Kind::Border && !row.cells.iter().all(|c| is_cell(c));
    // A row with a slip in it has digits too.
    let is_text = |row: &Row| {
        let has_digit = row.cells.iter().any(|cell| !cell.is_empty() && is_cell(cell));
        let has_word = row.cells.iter().any(|cell| cell.len() > 1 && !is_cell(cell));
        has_word
            && (!is_parted(row) || row.line.kind == Kind::Prose && (!has_digit || row.index == 0))
    };
    let mut rows: Vec<Row> = (lines.iter().enumerate())
        .filter(|(_, line)| line.kind != Kind::Comment)
        .map(|(index, line)| Row { index, line, cells: csv::fields(line.code(), separator) })
        .filter(|row| !is_rule(row))
        .take_while(|row| !is_text(row))
        .collect();
    if separator == b'|' {
        keep_markdown_table(&mut rows, lines);
    }
    rows
}

/// Drops the frame, and of a Markdown table also the rule, an empty header, and what follows it.
fn keep_markdown_table(rows: &mut Vec<Row>, lines: &[Line]) {
    let is_markdown = markdown::starts(lines);
    drop_frame(rows, is_markdown);
    if let Some(width) = rows.first().map(|row| row.cells.len()).filter(|_| is_markdown) {
        let is_own = |&at: &usize| {
            lines[at].text.contains('|') && (at < width || !markdown::starts(&lines[at..]))
        };
        let length = (0..lines.len()).take_while(is_own).count();
        rows.retain(|row| row.index != 1 && row.index < length);
        if rows.len() == width + 1 && rows[0].is_empty() {
            rows.remove(0);
        }
    }
}

/// Drops the bars around a table. One row alone cannot tell them from empty cells.
fn drop_frame(rows: &mut [Row], is_markdown: bool) {
    let first = || rows.iter().filter(|row| is_parted(row)).take(9);
    let has_bars = |row: &Row| row.cells[0].is_empty() && row.cells[row.cells.len() - 1].is_empty();
    let is_too_narrow = first().filter(|row| (9..11).contains(&row.cells.len())).count() == 9;
    if (is_markdown || !is_too_narrow) && first().all(has_bars) {
        for row in rows.iter_mut().filter(|row| row.cells.len() > 2 && has_bars(row)) {
            row.cells.pop();
            row.cells.remove(0);
        }
    }
}

/// Keeps to one table. A line without separators is a row only where rows end early; and then so
/// may be the `blanks` lines above, for which empty rows are put in.
fn keep_one_table(rows: &mut Vec<Row>, size: Size, blanks: usize) {
    let side = size.side();
    let paragraph = rows.iter().take_while(|row| is_parted(row)).count();
    let parted = || rows.iter().filter(|row| is_parted(row)).take(side);
    let width = parted().next().map(|row| row.cells.len());
    let is_even = parted().all(|row| Some(row.cells.len()) == width)
        && (is_parted(&rows[0]) || parted().count() == side);
    let is_short = paragraph + 2 >= side && paragraph > size.box_shape().0;
    let has_heading = matrix::is_heading(&rows[0], side);
    if paragraph >= side + usize::from(has_heading) || is_even && is_short {
        rows.truncate(paragraph);
    } else if is_even {
        rows.truncate(rows.iter().take_while(|row| is_parted(row) || row.is_empty()).count());
        rows.retain(is_parted);
    } else if !has_heading {
        let blank = Row { cells: Vec::new(), ..rows[0] };
        rows.splice(..0, std::iter::repeat_n(blank, blanks));
    }
}

/// Every way to find the grid among margins, and among empty rows and columns between its boxes.
fn placements<'a>(rows: &[Row<'a>], size: Size) -> Vec<Vec<Row<'a>>> {
    let (side, (band, stack)) = (size.side(), size.box_shape());
    let width = rows.iter().map(|row| row.cells.len()).fold(side, usize::max);
    let cell = |row: &Row<'a>, x: usize| row.cells.get(x).copied().unwrap_or_default();
    // A lone digit in a corner may be the puzzle's number.
    let is_needed = |(y, row): (usize, &Row<'a>)| {
        let is_edge = y == 0 || y + 1 == rows.len();
        (usize::from(is_edge)..width).any(|x| !cell(row, x).is_empty())
    };
    let down: Vec<bool> = rows.iter().enumerate().map(is_needed).collect();
    let has_room_for_spacers =
        (rows.len(), width) == (side + side / band - 1, side + side / stack - 1);
    let mut all = Vec::new();
    for (row_step, column_step) in
        [(band, stack), (band, side), (side, stack), (side, side), (1, side)]
    {
        for ys in extent::placements(&down, side, row_step) {
            let is_filled = |x: usize| ys.iter().any(|&y| !cell(&rows[y], x).is_empty());
            let across: Vec<bool> = (0..width).map(is_filled).collect();
            for xs in extent::placements(&across, side, column_step) {
                let cut = |row: &Row<'a>| xs.iter().map(|&x| cell(row, x)).collect();
                all.push(ys.iter().map(|&y| Row { cells: cut(&rows[y]), ..rows[y] }).collect());
            }
        }
        // Spacers both ways, and no margin, are no accident.
        if has_room_for_spacers && (row_step, column_step) == (band, stack) && !all.is_empty() {
            break;
        }
    }
    all
}

/// The rows of the one grid that the table can hold.
fn place<'a>(rows: &[Row<'a>], size: Size) -> Result<Vec<Row<'a>>, Error> {
    let side = size.side();
    let mut ways = placements(rows, size);
    if ways.is_empty() {
        // With all of a grid's rows filled, an empty one can be none of them.
        let filled: Vec<Row> = rows.iter().filter(|row| !row.is_empty()).cloned().collect();
        ways = if filled.len() == side { placements(&filled, size) } else { ways };
    }
    let same = |a: &[Row], b: &[Row]| a.iter().zip(b).all(|(a, b)| a.cells == b.cells);
    if ways.iter().any(|way| !same(way, &ways[0])) {
        return Err(msg!("table-ambiguous", side).at(rows[0].line.place()));
    }
    let length = |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty());
    ways.pop().ok_or_else(|| match rows.iter().max_by_key(|row| length(row)) {
        Some(widest) if rows.len() == side => {
            let count = length(widest).unwrap_or(0) + 1;
            msg!("row-wrong-length", count, side).at(widest.line.place())
        }
        _ => matrix::wrong_row_count(rows, side),
    })
}

fn read(rows: &[Row], size: Size) -> Result<Reading, Error> {
    let grid = place(rows, size)?;
    let mut reading = matrix::givens(&grid, size)?;
    let is_used = |row: &&Row| grid.iter().any(|own| own.index == row.index);
    let unused = rows.iter().filter(|row| !is_used(row));
    reading.notes.extend(unused.filter_map(|row| Note::on_line(row.line)));
    // Where the other rows spell out their last empty cells, a separator is missing or spare.
    let spelt_out =
        rows.iter().filter(is_used).find(|row| is_parted(row) && row.cells.last() == Some(&""));
    if let Some(usual) = spelt_out.map(|row| row.cells.len())
        && let Some(row) = rows.iter().filter(is_used).find(|row| row.cells.len() != usual)
    {
        reading.warn(msg!("row-uneven", count = row.cells.len(), usual).at(row.line.place()));
    }
    Ok(reading)
}

fn offer(lines: &[Line], separator: u8, blanks: usize) -> Option<Offer> {
    let mut rows = has_gap(lines, separator).then(|| rows(lines, separator))?;
    let below_a_rule = rows.iter().take_while(|row| row.line.kind == Kind::Blank).count();
    let blanks = blanks + rows.drain(..below_a_rule).count();
    let width =
        rows.iter().take(12).map(|row| row.cells.len()).max().filter(|&width| width >= 4)?;
    let size = Size::USUAL.into_iter().find(|size| width <= size.side() + 1).unwrap_or(Size::Nine);
    let side = size.side();
    keep_one_table(&mut rows, size, blanks);
    rows.first()?;
    matrix::drop_headings(&mut rows, side);
    let filled: Vec<bool> = rows.iter().map(|row| !row.is_empty()).collect();
    let span = filled.iter().rposition(|&f| f)? - filled.iter().position(|&f| f)?;
    let is_too_tall =
        span >= side + side / size.box_shape().0 && extent::placements(&filled, side, 1).is_empty();
    if (is_too_tall || rows.len().is_multiple_of(side) && placements(&rows, size).is_empty())
        && let Some(first) = extent::first_of_several(&filled, side)
    {
        rows = rows[first].to_vec();
    }
    let parted = rows.iter().filter(|row| is_parted(row));
    let good = parted.clone().filter(|row| row.cells[1..].iter().all(|cell| is_cell(cell))).count();
    (good >= 3 && good * 4 >= parted.count() * 3).then(|| {
        Offer::new(rows[rows.len() - 1].index + 1, read(&rows, size)).fitting(good.min(side))
    })
}
