//! The numbers that programs write above their cages.

use super::line::Line;
use super::prose;
use crate::model::Size;

pub const MOST_LINES: usize = 3;

/// Whether a line only says what the puzzle shows anyway: its side, the shape of a box, how many
/// cells or cages there are, or which digits.
pub fn is_explained(line: &Line, size: Size, cages: usize) -> bool {
    let parts = line.code().split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let numbers: Vec<usize> = parts.map(|part| part.parse().unwrap_or(usize::MAX)).collect();
    let (side, (height, width)) = (size.side(), size.box_shape());
    let facts = [side, height, width, size.cell_count(), cages];
    numbers.iter().copied().eq(1..=side)
        || numbers.iter().copied().eq(0..=side)
        || numbers.len() <= 5 && numbers.iter().all(|number| facts.contains(number))
        || prose::is_plain(&line.text)
}
