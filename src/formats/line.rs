//! A grid on one line: 81 characters, or 36 or 16 for the small sizes.

use super::source::Line;
use crate::Error;
use crate::model::{Grid, PuzzleBuilder};

/// Whether the line is meant as a grid, even if it has a slip.
pub(super) fn resembles(text: &str) -> bool {
    let text = text.trim();
    let cells = text.bytes().filter(|&byte| byte.is_ascii_digit() || Grid::is_blank(byte)).count();
    // A rule of dashes, or the givens of a cage list, is no puzzle of its own.
    let is_other = text.bytes().all(|byte| byte == b'-') || text.contains(':');
    !is_other && text.len() >= 16 && cells * 10 >= text.len() * 9 && !text.contains(' ')
}

pub(super) fn read(line: &Line) -> Result<PuzzleBuilder, Error> {
    Ok(PuzzleBuilder::from_givens(&line.text.trim().parse()?))
}
