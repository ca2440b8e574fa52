//! The assignment's file: nine lines, one a row.

use std::io::Read;

use crate::Error;
use crate::error::Place;
use crate::formats::spaced;
use crate::message::msg;
use crate::model::Grid;
use crate::text::Source;

/// Blank lines may follow the ninth, but not for ever.
const MOST_LINES: usize = 1_000_000;

pub(crate) fn read(input: impl Read) -> Result<Grid, Error> {
    let (mut source, mut lines) = (Source::open(input)?, Vec::new());
    while lines.len() < 9
        && let Some(line) = source.read_line()?
    {
        lines.push(line);
    }
    let rows: Vec<_> = lines.iter().map(|(number, text)| (*number, text.as_str())).collect();
    let grid = spaced::grid(&rows)?;
    match rows.len() {
        0 => return Err(msg!("file-empty").at(Place::new(1, 1))),
        count @ ..9 => {
            return Err(msg!("rows-too-few", count, side = 9).at(Place::new(count + 1, 1)));
        }
        _ => {}
    }
    while let Some((number, text)) = source.read_line()? {
        let blanks = text.chars().take_while(|character| character.is_whitespace()).count();
        if number > MOST_LINES || !text.trim().is_empty() {
            return Err(msg!("rows-too-many").at(Place::new(number, blanks + 1)));
        }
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
