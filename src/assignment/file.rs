//! The assignment's file: nine lines, one a row.

use std::io::Read;

use crate::Error;
use crate::error::Place;
use crate::formats::source::{Line, Source};
use crate::message::{msg, quote};
use crate::model::{Cell, Grid, Size};

/// Blank lines may follow the ninth, but not for ever.
const MOST_LINES: usize = 1_000_000;

pub(super) fn read(input: impl Read) -> Result<Grid, Error> {
    let (mut source, mut lines) = (Source::open(input)?, Vec::new());
    while let Some(line) = source.read_line()? {
        if line.number <= 9 || line.number > MOST_LINES || !line.text.trim().is_empty() {
            lines.push(line);
        }
        if lines.len() > 9 {
            return read_lines(&lines).and(Err(too_many_rows(&lines[9])));
        }
    }
    read_lines(&lines)
}

fn too_many_rows(line: &Line) -> Error {
    msg!("rows-too-many").at(line.place_of(line.text.trim_start()))
}

pub(crate) fn read_lines(lines: &[Line]) -> Result<Grid, Error> {
    if lines.is_empty() {
        return Err(msg!("file-empty").at(Place::new(1, 1)));
    }
    let (rows, after) = lines.split_at(lines.len().min(9));
    // The handout prints `_` for an empty cell, and then spaces only stand between cells.
    let is_handout = rows.iter().any(|line| line.text.contains('_'));
    let mut grid = Grid::empty(Size::Nine);
    for (y, line) in rows.iter().enumerate() {
        let cells =
            line.text.chars().zip(1..).filter(|&(character, _)| !(is_handout && character == ' '));
        for (x, (character, column)) in cells.enumerate() {
            let place = Place::new(line.number, column);
            if !matches!(character, '1'..='9' | ' ' | '_') {
                let text = quote(&character.to_string());
                return Err(msg!(
                    "row-bad-character",
                    text,
                    blank = if is_handout { "_" } else { " " }
                )
                .at(place));
            }
            if x == 9 {
                return Err(msg!("row-too-long", side = 9).at(place));
            }
            grid.set(Cell::at(y, x), character.to_digit(10).unwrap_or(0) as u8);
        }
    }
    if let Some(line) = after.iter().find(|line| !line.text.trim().is_empty()) {
        return Err(too_many_rows(line));
    }
    if rows.len() < 9 {
        return Err(
            msg!("rows-too-few", count = rows.len(), side = 9).at(Place::new(rows.len() + 1, 1))
        );
    }
    Ok(grid)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(text: &str) -> String {
        read(text.as_bytes()).map_or_else(|error| error.to_string(), |grid| grid.to_string())
    }

    #[test]
    fn short_rows_and_the_handouts_style_read_alike() {
        let expected = format!(".7.3...8.{}........9", ".".repeat(63));
        for text in [
            " 7 3   8\n\n\n\n\n\n\n\n        9",
            " 7 3   8 \r\n\r\n \r\n\r\n\r\n\r\n\r\n\r\n        9\r\n\r\n  \r\n",
            "_ 7 _ 3 _ _ _ 8\n\n_\n\n\n\n\n\n_ _ _ _ _ _ _ _ 9 \n",
        ] {
            assert_eq!(outcome(text), expected, "{text:?}");
        }
    }

    #[test]
    fn faults_have_a_line_a_column_and_a_cause() {
        let blank = "\n".repeat(8);
        for (text, expected) in [
            (String::new(), "line 1, column 1: the file is empty"),
            (blank.clone(), "line 9, column 1: there are only 8 rows"),
            (format!("{blank}\n\n 5"), "line 11, column 2: there are more than 9 rows"),
            (format!("1234567891\n{blank}"), "line 1, column 10: the row has more than 9"),
            (format!("123456789 \n{blank}"), "line 1, column 10: the row has more than 9"),
            (format!("_ _ _ _ _ _ _ _ _ 1\n{blank}"), "line 1, column 19: the row has more than 9"),
            (format!("{blank}1ñ"), "line 9, column 2: “ñ”"),
            (format!("10\n{blank}"), "line 1, column 2: “0”"),
            (format!("1\t2\n{blank}"), "line 1, column 2: “\\t”"),
        ] {
            assert!(outcome(&text).starts_with(expected), "{text:?}: {}", outcome(&text));
        }
    }
}
