//! A grid of digits, full or not.

use std::fmt;
use std::str::FromStr;

use super::{CELLS, Cell, CellSet, SIDE, Size, digit_of, symbol};
use crate::Error;
use crate::message::{msg, quote};

/// The givens of a puzzle, a player's entries, or a solution.
///
/// It prints, and parses, as one line of digits in reading order with `.` for an empty cell,
/// and `A` to `G` for 10 to 16. Grids of one size sort as those lines do.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) size: Size,
    /// By cell index; 0 is empty.
    pub(crate) digits: [u8; CELLS],
}

impl Grid {
    pub(crate) fn empty(size: Size) -> Grid {
        Grid { size, digits: [0; CELLS] }
    }

    /// The number of rows.
    pub fn side(&self) -> usize {
        self.size.side()
    }

    /// The digit in `cell`, if it has one.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        Some(self.digits[cell.index()]).filter(|&digit| digit != 0)
    }

    /// The digit in `cell`, for arithmetic on a full grid.
    pub(crate) fn at(&self, cell: Cell) -> i32 {
        self.digits[cell.index()].into()
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: u8) {
        self.digits[cell.index()] = digit;
    }

    /// The cells that hold a digit, with it.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (Cell, u8)> + '_ {
        self.size.cells().iter().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub(crate) fn filled_cells(&self) -> CellSet {
        self.filled().map(|(cell, _)| cell).collect()
    }

    /// The cells whose digit `other` does not have.
    pub(crate) fn differences(&self, other: &Grid) -> CellSet {
        self.filled()
            .filter(|&(cell, digit)| other.get(cell) != Some(digit))
            .map(|(cell, _)| cell)
            .collect()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.digits.iter().filter(|&&digit| digit != 0).count() == self.size.cell_count()
    }

    /// Whether `other` has all of this grid's digits.
    pub(crate) fn is_part_of(&self, other: &Grid) -> bool {
        self.size == other.size && self.differences(other).is_empty()
    }

    /// Appends the one-line form.
    pub(crate) fn write_line(&self, out: &mut Vec<u8>) {
        let side = self.side();
        for row in self.digits.as_chunks::<SIDE>().0.iter().take(side) {
            // Arithmetic on a whole row vectorises, where looking up each symbol does not.
            out.extend_from_slice(&row.map(|digit| match digit {
                0 => b'.',
                1..=9 => b'0' + digit,
                _ => digit + (b'A' - 10),
            }));
            out.truncate(out.len() - (SIDE - side));
        }
    }

    /// Whether `byte` is one of the signs that people use for an empty cell.
    pub(crate) const fn is_blank(byte: u8) -> bool {
        matches!(byte, b'.' | b'0' | b'_' | b'*' | b'x' | b'X' | b'-')
    }
}

/// What each byte stands for: 0 for an empty cell, a digit, or more than any digit.
const VALUES: [u8; 256] = {
    let (mut values, mut byte) = ([u8::MAX; 256], 0);
    while byte < 128 {
        match digit_of(byte) {
            Some(digit) => values[byte as usize] = digit,
            None if Grid::is_blank(byte) => values[byte as usize] = 0,
            None => {}
        }
        byte += 1;
    }
    values
};

impl FromStr for Grid {
    type Err = Error;

    fn from_str(line: &str) -> Result<Grid, Error> {
        let size = Size::with_cell_count(line.len()).ok_or_else(|| fault_in(line))?;
        let mut grid = Grid::empty(size);
        for (row, text) in grid.digits.chunks_mut(SIDE).zip(line.as_bytes().chunks(size.side())) {
            for (digit, &byte) in row.iter_mut().zip(text) {
                *digit = VALUES[usize::from(byte)];
            }
        }
        let highest = grid.digits.iter().fold(0, |highest, &digit| digit.max(highest));
        if highest <= size as u8 { Ok(grid) } else { Err(fault_in(line)) }
    }
}

/// Why `line` is no grid.
fn fault_in(line: &str) -> Error {
    let likely = if line.len() > 100 { Size::Sixteen } else { Size::Nine };
    let highest = Size::with_cell_count(line.len()).unwrap_or(likely) as u8;
    let Some(at) = line.bytes().position(|byte| VALUES[usize::from(byte)] > highest) else {
        return msg!("grid-wrong-length", length = line.len()).into();
    };
    // Everything before the first bad byte is ASCII, so it starts a character.
    let text = quote(&line[at..].chars().take(1).collect::<String>());
    let highest = symbol(highest).to_string();
    msg!("grid-bad-character", text, position = at + 1, highest).into()
}

impl Ord for Grid {
    fn cmp(&self, other: &Grid) -> std::cmp::Ordering {
        (self.side(), &self.digits).cmp(&(other.side(), &other.digits))
    }
}

impl PartialOrd for Grid {
    fn partial_cmp(&self, other: &Grid) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::with_capacity(CELLS);
        self.write_line(&mut line);
        f.write_str(&String::from_utf8_lossy(&line))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_grids_keep_their_shape() {
        let grid: Grid = "12.4_*0x4...-..1".parse().unwrap();
        assert_eq!(grid.get(Cell::at(2, 0)), Some(4));
        assert_eq!(grid.to_string(), "12.4....4......1");
    }

    #[test]
    fn digits_past_nine_are_letters() {
        let line = format!("9Ac{}", ".".repeat(141));
        let grid: Grid = line.parse().unwrap();
        assert_eq!((grid.side(), grid.get(Cell::at(0, 2))), (12, Some(12)));
        assert_eq!(grid.to_string(), line.to_uppercase());
        assert!(line.replace('c', "D").parse::<Grid>().is_err());
    }

    #[test]
    fn faults_are_named() {
        let error = |line: &str| line.parse::<Grid>().unwrap_err().to_string();
        assert!(error("..5.............").contains("“5” at position 3"));
        assert!(error("..é").contains("“é” at position 3"));
        assert!(error(&".".repeat(80)).contains("80"));
    }
}
