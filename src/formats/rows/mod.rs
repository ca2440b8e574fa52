//! A grid of rows: bare, spaced or framed; with pencil marks; as a spreadsheet's table; or with
//! spaces for its empty cells, as in the assignment's file.

mod table;

use super::record::Body;
use super::shape::{Shape, is_box_drawing};
use super::source::Line;
use crate::error::Place;
use crate::message::{msg, quote};
use crate::model::{Cell, DigitSet, Grid, PuzzleBuilder, Size};
use crate::{Error, assignment};

/// How many lines a grid takes, and what they hold.
type Found = (usize, Result<Body, Error>);

struct Row<'a> {
    /// Among the lines on offer.
    index: usize,
    line: &'a Line,
    cells: Vec<&'a str>,
}

impl Row<'_> {
    fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.trim().is_empty())
    }

    fn fits(&self, side: usize) -> bool {
        self.cells.len() == side && self.cells.iter().all(|cell| digit_of(cell, side).is_some())
    }
}

/// The digit in a cell's text, with 0 for none.
fn digit_of(text: &str, side: usize) -> Option<u8> {
    // Spreadsheets export 5 as 5.0.
    match *text.strip_suffix(".0").unwrap_or(text).trim().as_bytes() {
        [] => Some(0),
        [byte] if Grid::is_blank(byte) || byte == b'?' => Some(0),
        [byte @ b'1'..=b'9'] if usize::from(byte - b'0') <= side => Some(byte - b'0'),
        _ => None,
    }
}

fn is_spacing(character: char) -> bool {
    character.is_whitespace() || is_box_drawing(character) || "|!:,;\"'[](){}".contains(character)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_spacing).filter(|word| !word.is_empty())
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

fn marks(text: &str) -> Vec<&str> {
    words(text).flat_map(characters).collect()
}

fn fields(text: &str, separator: char) -> Vec<&str> {
    text.split(separator).map(|field| field.trim().trim_matches(['"', '\'']).trim()).collect()
}

/// The 81 cells of a line, if separators part them.
pub(super) fn on_one_line(text: &str) -> Option<Grid> {
    if !(81..1000).contains(&text.len()) {
        return None;
    }
    let by_fields = ['\t', ';', ','].into_iter().map(|separator| fields(text, separator));
    let digits = |cells: Vec<&str>| {
        cells.iter().map(|cell| digit_of(cell, 9)).collect::<Option<Vec<u8>>>()?.try_into().ok()
    };
    let grid = Grid { size: Size::Nine, digits: by_fields.chain([marks(text)]).find_map(digits)? };
    text.contains(|c: char| c.is_ascii_digit() || c == '.').then_some(grid)
}

/// For the heading of a section of an `.sdk` file, whether that section holds the givens.
pub(super) fn sdk_section(text: &str) -> Option<bool> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
    let others = ["state", "pencilmarks", "colours", "colors"];
    (name == "puzzle" || others.contains(&name.as_str())).then(|| name == "puzzle")
}

/// Drops the numbers or letters that head the columns and the rows.
fn drop_labels(rows: &mut Vec<Row>, side: usize) {
    let counts_up = |labels: Vec<&str>| {
        let text = labels.concat().to_ascii_lowercase();
        ["123456789", "012345678", "abcdefghi", "abcdefghj"].iter().any(|all| text == all[..side])
    };
    if rows.len() % side == 1 && rows.len() > side && counts_up(rows[0].cells.clone()) {
        rows.remove(0);
    }
    let labels =
        rows.iter().take(side).filter(|row| row.cells.len() > side).map(|row| row.cells[0]);
    if counts_up(labels.collect()) {
        rows.iter_mut().take(side).for_each(|row| _ = row.cells.remove(0));
    }
}

fn body(grid: Grid, rows: &[Row]) -> Body {
    Body::Grid(grid, rows.iter().map(|row| row.line.number).collect())
}

fn grid(rows: &[Row], size: Size, is_padded: bool) -> Result<Body, Error> {
    let (side, mut grid) = (size.side(), Grid::empty(size));
    for (y, row) in rows.iter().enumerate() {
        for (x, &text) in row.cells.iter().enumerate() {
            let digit = digit_of(text, side).ok_or_else(|| {
                msg!("row-bad-cell", text = quote(text), side).at(row.line.place_of(text))
            })?;
            if x < side {
                grid.set(Cell::at(y, x), digit);
            }
        }
        let count = row.cells.len();
        if count > side || count < side && !is_padded {
            return Err(msg!("row-wrong-length", count, side).at(Place::line(row.line.number)));
        }
    }
    match rows.last().filter(|_| rows.len() < side) {
        Some(last) => {
            Err(msg!("rows-too-few", count = rows.len(), side).at(Place::line(last.line.number)))
        }
        None => Ok(body(grid, rows)),
    }
}

fn too_many(rows: &[Row], side: usize) -> Found {
    let error =
        msg!("rows-wrong-count", count = rows.len(), side).at(Place::line(rows[0].line.number));
    (rows[rows.len() - 1].index + 1, Err(error))
}

/// Every cell has a character of its own.
fn marked(lines: &[(Line, Shape)], size: Size) -> Option<Found> {
    let side = size.side();
    let has_digits = |line: &Line| line.text.contains(|c: char| c.is_ascii_digit());
    let dash_is_blank = lines
        .iter()
        .take(side)
        .filter(|(line, _)| has_digits(line) && line.text.contains('-'))
        .count()
        > 2;
    let mut rows: Vec<Row> = (lines.iter().enumerate())
        .map(|(index, (line, shape))| (Row { index, line, cells: marks(line.code()) }, *shape))
        .filter(|(row, shape)| match shape {
            Shape::Border => dash_is_blank && row.fits(side),
            shape => *shape == Shape::Data && !row.cells.is_empty(),
        })
        .map(|(row, _)| row)
        .collect();
    // A row of a grid is spaced evenly, where a cage's sum and cells are not.
    let is_even = |row: &&Row| {
        let mut lengths: Vec<usize> = words(row.line.code()).map(str::len).collect();
        lengths.drain(..usize::from(lengths.iter().sum::<usize>() > side));
        let is_boxed = |&width: &usize| lengths.iter().all(|&length| length == width);
        [1, size.box_shape().1, side].iter().any(is_boxed) || row.cells.contains(&".")
    };
    // A grid that is a row or two short must not take rows from the next.
    let is_after_blank = |row: &Row| row.index > 0 && lines[row.index - 1].1 == Shape::Blank;
    let block = 1 + rows.iter().skip(1).take_while(|row| !is_after_blank(row)).count();
    rows.truncate(if size == Size::Nine && (7..9).contains(&block) { block } else { rows.len() });
    let unlabelled = rows.len();
    drop_labels(&mut rows, side);
    let good = rows.iter().take(side).filter(|row| row.fits(side)).filter(is_even).count();
    let starts_late = rows.len() == unlabelled
        && !rows.first()?.fits(side)
        && rows.get(side).is_some_and(|row| row.fits(side));
    let next_is_apart = rows.get(side).is_some_and(|next| lines[next.index - 1].1 != Shape::Data);
    if good < 2 || good * 2 <= rows.len().min(side) || size != Size::Nine && good + 1 < side {
        return None;
    }
    // The first line is then a title made of numbers, such as a date.
    if starts_late
        && (!next_is_apart || rows[0].cells.len().abs_diff(side) > 2)
        && rows[1..].iter().take_while(|row| row.fits(side)).count() % side == 0
    {
        return None;
    }
    let adjoining = rows
        .iter()
        .skip(side)
        .take_while(|row| row.fits(side) && lines[row.index - 1].1 == Shape::Data)
        .count();
    if (1..side).contains(&adjoining) {
        return Some(too_many(&rows[..side + adjoining], side));
    }
    rows.truncate(side);
    Some((rows.last()?.index + 1, grid(&rows, size, false)))
}

/// Every cell is a group of candidates, which a solver may have flagged.
fn pencilled(lines: &[(Line, Shape)]) -> Option<Found> {
    let candidates = |word: &str| {
        let digits = word.replace(|c: char| c.is_ascii_uppercase() || "*#@-".contains(c), "");
        DigitSet::from_text(&digits).filter(|set| !set.is_empty() && set.len() == digits.len())
    };
    let data = lines.iter().enumerate().filter(|(_, (_, shape))| *shape == Shape::Data);
    let rows: Vec<Row> = data
        .map(|(index, (line, _))| Row { index, line, cells: words(&line.text).collect() })
        .collect();
    let is_good = |row: &&Row| {
        row.cells.len() == 9 && row.cells.iter().all(|&word| candidates(word).is_some())
    };
    let good = rows.iter().take(9).filter(is_good).count();
    // Without bars, only the count of rows tells it from a list of four-cell cages.
    let is_framed = rows.first()?.line.text.contains('|');
    if rows.len() < 9 || if is_framed { good < 5 } else { good < 9 || rows.len() > 9 } {
        return None;
    }
    let mut draft = PuzzleBuilder::new(9);
    let count = rows[8].index + 1;
    for (y, row) in rows[..9].iter().enumerate() {
        if !is_good(&row) {
            return Some((count, Err(msg!("row-bad-candidates").at(Place::line(row.line.number)))));
        }
        for (x, digits) in row.cells.iter().filter_map(|word| candidates(word)).enumerate() {
            draft.allow(Cell::at(y, x), digits);
        }
    }
    Some((count, Ok(Body::Read(Box::new(draft.into())))))
}

/// Where a stretch of `side` can start among `length` and still hold `first..=last`.
fn starts(
    first: usize,
    last: usize,
    length: usize,
    side: usize,
) -> std::ops::RangeInclusive<usize> {
    (last + 1).saturating_sub(side)..=first.min(length.saturating_sub(side))
}

/// Keeps the rows of the first grid, in a style where a row may look empty.
fn keep_one_grid(rows: &mut Vec<Row>, size: Size, prefers_top: bool) -> Result<(), Found> {
    let side = size.side();
    let filled: Vec<usize> = (0..rows.len()).filter(|&at| !rows[at].is_empty()).collect();
    let (first, last) = (*filled.first().unwrap_or(&0), *filled.last().unwrap_or(&0));
    let possible = starts(first, last, rows.len(), side);
    let is_filled = |at: usize| filled.contains(&at);
    let has_gap_every = |step: usize| {
        (1..side).all(|at| (filled[at] > filled[at - 1] + 1) == at.is_multiple_of(step))
    };
    let start = match possible.clone().count() {
        0 if filled.len() == side && (has_gap_every(1) || has_gap_every(size.box_shape().0)) => {
            rows.retain(|row| !row.is_empty());
            0
        }
        0 if is_filled(first + side - 1) && !is_filled(first + side) => first,
        0 if rows.len().is_multiple_of(side) || rows.len() > 3 * side => 0,
        0 => return Err(too_many(&rows[first..=last], side)),
        1 => *possible.start(),
        _ if prefers_top && *possible.start() == 0 => 0,
        _ => {
            let error = msg!("rows-ambiguous", side).at(Place::line(rows[first].line.number));
            return Err((rows[rows.len() - 1].index + 1, Err(error)));
        }
    };
    rows.drain(..start);
    rows.truncate(side);
    Ok(())
}

/// The assignment's file, in which a space is an empty cell and a row may stop short.
fn spaced(lines: &[(Line, Shape)]) -> Option<Found> {
    let is_row = |text: &str| {
        text.chars().all(|c| matches!(c, '1'..='9' | ' ' | '_'))
            && (text.len() <= 10 || text.contains('_'))
    };
    let mut rows: Vec<Row> = (lines.iter().enumerate())
        .filter(|(_, (_, shape))| matches!(shape, Shape::Blank | Shape::Data))
        .map(|(index, (line, _))| Row { index, line, cells: vec![line.text.trim_end()] })
        .collect();
    let filled = || rows.iter().filter(|row| !row.is_empty()).map(|row| row.cells[0]);
    // The cages of a small killer are as short, but repeat digits.
    let repeats = |text: &&str| {
        let digits = text.replace([' ', '_'], "");
        DigitSet::from_text(&digits).is_none_or(|set| set.len() < digits.len())
    };
    let odd = filled().filter(|text| !is_row(text) || repeats(text)).count();
    if rows.len() < 7 || odd * 4 > filled().count() || !is_row(filled().next().unwrap_or_default())
    {
        return None;
    }
    let is_at_top = rows[0].line.number == 1;
    if let Err(found) = keep_one_grid(&mut rows, Size::Nine, is_at_top) {
        return Some(found);
    }
    let trimmed = |row: &Row| Line { number: row.line.number, text: row.cells[0].to_owned() };
    let grid = assignment::file::read_lines(&rows.iter().map(trimmed).collect::<Vec<_>>());
    Some((rows.last()?.index + 1, grid.map(|grid| body(grid, &rows))))
}

/// Reads the grid at the start of `lines`, if they look like one.
pub(super) fn read(lines: &[(Line, Shape)]) -> Option<Found> {
    let is_whole = |found: &Found| found.1.is_ok();
    let as_marked =
        || [Size::Nine, Size::Six, Size::Four].into_iter().find_map(|size| marked(lines, size));
    (['\t', ';', ',', '|'].into_iter().find_map(|separator| table::read(lines, separator)))
        .or_else(|| as_marked().filter(is_whole))
        .or_else(|| pencilled(lines))
        .or_else(|| spaced(lines).filter(is_whole))
        .or_else(as_marked)
        .or_else(|| spaced(lines))
}
