//! Cells.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::Error;
use crate::message::{msg, quote};

/// The side of the largest grid, and so the highest digit and the most cells in a house or cage.
pub(crate) const SIDE: usize = 16;
/// Length of an array with a place for every cell. Smaller grids use its top-left corner.
pub(crate) const CELLS: usize = SIDE * SIDE;

/// A place on the grid, written `r1c1` for the top left. Cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in `row` and `column`, both counted from 1, if any grid has it.
    pub fn new(row: usize, column: usize) -> Option<Cell> {
        let on_grid = (1..=SIDE).contains(&row) && (1..=SIDE).contains(&column);
        on_grid.then(|| Cell::at(row - 1, column - 1))
    }

    /// The row, counted from 1.
    pub fn row(self) -> usize {
        self.y() + 1
    }

    /// The column, counted from 1.
    pub fn column(self) -> usize {
        self.x() + 1
    }

    /// The cell at coordinates counted from 0.
    pub(crate) const fn at(y: usize, x: usize) -> Cell {
        debug_assert!(y < SIDE && x < SIDE);
        Cell((y * SIDE + x) as u8)
    }

    pub(crate) const fn from_index(index: usize) -> Cell {
        debug_assert!(index < CELLS);
        Cell(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn y(self) -> usize {
        self.index() / SIDE
    }

    pub(crate) const fn x(self) -> usize {
        self.index() % SIDE
    }

    /// How many rows and columns apart two cells are.
    pub(crate) const fn distance(self, other: Cell) -> (usize, usize) {
        (self.y().abs_diff(other.y()), self.x().abs_diff(other.x()))
    }

    /// Whether two cells are no more than a king's move apart.
    pub(crate) const fn touches(self, other: Cell) -> bool {
        matches!(self.distance(other), (0 | 1, 0 | 1))
    }

    /// Whether two cells share an edge.
    pub(crate) const fn is_beside(self, other: Cell) -> bool {
        matches!(self.distance(other), (0, 1) | (1, 0))
    }

    /// Reads `r1c1` or `r10c12`, in either letter case.
    pub(crate) fn from_name(name: &str) -> Option<Cell> {
        fn number(text: &[u8]) -> Option<(usize, &[u8])> {
            match text {
                [b'1', units @ b'0'..=b'9', rest @ ..] => {
                    Some((usize::from(units - b'0') + 10, rest))
                }
                [units @ b'1'..=b'9', rest @ ..] => Some((usize::from(units - b'0'), rest)),
                _ => None,
            }
        }
        let [b'r' | b'R', rest @ ..] = name.as_bytes() else { return None };
        let (row, [b'c' | b'C', rest @ ..]) = number(rest)? else { return None };
        let (column, []) = number(rest)? else { return None };
        Cell::new(row, column)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(name: &str) -> Result<Cell, Error> {
        Cell::from_name(name).ok_or_else(|| msg!("not-a-cell", text = quote(name)).into())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_round_trip_and_bad_ones_fail() {
        assert_eq!("R9c2".parse::<Cell>().unwrap().to_string(), "r9c2");
        assert_eq!("r10C16".parse::<Cell>().unwrap(), Cell::at(9, 15));
        for bad in ["", "r0c1", "r1c17", "r01c1", "r+1c1", "c1r1", "r1 c1"] {
            assert!(bad.parse::<Cell>().is_err(), "{bad}");
        }
    }
}
