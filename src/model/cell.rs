//! Cells and sets of cells.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::Error;
use crate::message::{msg, quote};

/// Length of an array with a place for every cell. Smaller grids use its top-left corner.
pub(crate) const CELLS: usize = 81;

/// A place on the grid, written `r1c1` for the top left. Cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in `row` and `column`, both counted from 1, if any grid has it.
    pub fn new(row: usize, column: usize) -> Option<Cell> {
        let on_grid = (1..=9).contains(&row) && (1..=9).contains(&column);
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
        debug_assert!(y < 9 && x < 9);
        Cell((y * 9 + x) as u8)
    }

    pub(crate) const fn from_index(index: usize) -> Cell {
        debug_assert!(index < CELLS);
        Cell(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn y(self) -> usize {
        self.index() / 9
    }

    pub(crate) const fn x(self) -> usize {
        self.index() % 9
    }

    /// Reads `r1c1` in either letter case.
    pub(crate) fn from_name(name: &str) -> Option<Cell> {
        match *name.as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Some(Cell::at(usize::from(row - b'1'), usize::from(column - b'1')))
            }
            _ => None,
        }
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

/// A set of cells, one bit each. Iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet(pub(crate) u128);

impl CellSet {
    pub const EMPTY: CellSet = CellSet(0);

    pub const fn of(cell: Cell) -> CellSet {
        CellSet(1 << cell.index())
    }

    /// The rectangle with its top left at (`y`, `x`), counted from 0.
    pub const fn rectangle(y: usize, x: usize, height: usize, width: usize) -> CellSet {
        let mut bits = 0;
        let mut row = y;
        while row < y + height {
            bits |= ((1 << width) - 1) << (row * 9 + x);
            row += 1;
        }
        CellSet(bits)
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    pub const fn meets(self, other: CellSet) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn is_within(self, other: CellSet) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn insert(&mut self, cell: Cell) {
        *self |= CellSet::of(cell);
    }

    pub fn without(self, cell: Cell) -> CellSet {
        self - CellSet::of(cell)
    }

    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// The only cell, if there is exactly one.
    pub fn single(self) -> Option<Cell> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    pub fn iter(self) -> Cells {
        Cells(self)
    }

    /// The cells that share an edge with the set, and the set itself.
    pub fn with_neighbours(self) -> CellSet {
        const ALL: u128 = CellSet::rectangle(0, 0, 9, 9).0;
        const LEFT: u128 = CellSet::rectangle(0, 0, 9, 1).0;
        let bits = self.0;
        CellSet((bits | bits << 9 | bits >> 9 | (bits << 1) & !LEFT | (bits & !LEFT) >> 1) & ALL)
    }

    /// The parts in which every cell can be reached from every other across shared edges.
    pub fn pieces(mut self) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let mut piece = CellSet::of(self.first()?);
            while piece.with_neighbours() & self != piece {
                piece = piece.with_neighbours() & self;
            }
            self -= piece;
            Some(piece)
        })
    }

    pub fn is_connected(self) -> bool {
        self.pieces().nth(1).is_none()
    }
}

/// Iterator over a [`CellSet`].
#[derive(Clone)]
pub(crate) struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        cells.into_iter().map(CellSet::of).collect()
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Union, intersection and difference for a one-field bit set; collecting sets unites them.
macro_rules! set_operators {
    ($set:ident) => {
        impl BitOr for $set {
            type Output = $set;
            fn bitor(self, other: $set) -> $set {
                $set(self.0 | other.0)
            }
        }
        impl BitAnd for $set {
            type Output = $set;
            fn bitand(self, other: $set) -> $set {
                $set(self.0 & other.0)
            }
        }
        impl BitXor for $set {
            type Output = $set;
            fn bitxor(self, other: $set) -> $set {
                $set(self.0 ^ other.0)
            }
        }
        impl Sub for $set {
            type Output = $set;
            fn sub(self, other: $set) -> $set {
                $set(self.0 & !other.0)
            }
        }
        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: $set) {
                *self = *self | other;
            }
        }
        impl BitAndAssign for $set {
            fn bitand_assign(&mut self, other: $set) {
                *self = *self & other;
            }
        }
        impl SubAssign for $set {
            fn sub_assign(&mut self, other: $set) {
                *self = *self - other;
            }
        }
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> $set {
                sets.into_iter().fold($set(0), |all, set| all | set)
            }
        }
    };
}
pub(super) use set_operators;

set_operators!(CellSet);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cells;

    #[test]
    fn names_round_trip_and_bad_ones_fail() {
        assert_eq!("R9c2".parse::<Cell>().unwrap().to_string(), "r9c2");
        for bad in ["", "r0c1", "r1c10", "c1r1", "r1 c1"] {
            assert!(bad.parse::<Cell>().is_err(), "{bad}");
        }
    }

    #[test]
    fn rows_do_not_wrap_round() {
        assert!(!cells("r1c9 r2c1").is_connected());
        assert!(!cells("r1c1 r2c2").is_connected());
        assert!(cells("r1c9 r2c9 r2c8").is_connected());
    }
}
