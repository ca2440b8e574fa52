//! A grid of digits, full or not.

use std::fmt;
use std::str::FromStr;

use super::{CELLS, Cell, CellSet, Size};
use crate::Error;
use crate::message::{msg, quote};

/// The givens of a puzzle, a player's entries, or a solution.
///
/// It prints, and parses, as one line of digits in reading order with `.` for an empty cell.
/// Grids of one size sort as those lines do.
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
        for row in self.digits.chunks(9).take(side) {
            out.extend(
                row[..side].iter().map(|&digit| if digit == 0 { b'.' } else { b'0' + digit }),
            );
        }
    }

    /// Whether `byte` is one of the signs that people use for an empty cell.
    pub(crate) fn is_blank(byte: u8) -> bool {
        matches!(byte, b'.' | b'0' | b'_' | b'*' | b'x' | b'X' | b'-')
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(line: &str) -> Result<Grid, Error> {
        let size = Size::with_cell_count(line.len());
        let highest = b'0' + size.unwrap_or(Size::Nine) as u8;
        let is_cell = |byte: u8| (b'1'..=highest).contains(&byte) | Grid::is_blank(byte);
        if !line.bytes().fold(true, |all, byte| all & is_cell(byte)) {
            // Everything before the first bad byte is ASCII, so it starts a character.
            let at = line.bytes().take_while(|&byte| is_cell(byte)).count();
            let text = quote(&line[at..].chars().take(1).collect::<String>());
            let highest = highest - b'0';
            return Err(msg!("grid-bad-character", text, position = at + 1, highest).into());
        }
        let size = size.ok_or_else(|| msg!("grid-wrong-length", length = line.len()))?;
        let mut grid = Grid::empty(size);
        for (row, text) in grid.digits.chunks_mut(9).zip(line.as_bytes().chunks(size.side())) {
            for (digit, &byte) in row.iter_mut().zip(text) {
                *digit = if byte.is_ascii_digit() { byte - b'0' } else { 0 };
            }
        }
        Ok(grid)
    }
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
    fn faults_are_named() {
        let error = |line: &str| line.parse::<Grid>().unwrap_err().to_string();
        assert!(error("..5.............").contains("“5” at position 3"));
        assert!(error("..é").contains("“é” at position 3"));
        assert!(error(&".".repeat(80)).contains("80"));
    }
}
