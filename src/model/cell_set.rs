//! Sets of cells.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use serde::{Serialize, Serializer};

use super::{Cell, SIDE};

/// The cells of the first eight rows fill one word.
const HALF: usize = u128::BITS as usize;

/// A set of cells, one bit each. Iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet {
    lower_rows: u128,
    upper_rows: u128,
}

impl CellSet {
    pub const EMPTY: CellSet = CellSet { lower_rows: 0, upper_rows: 0 };

    #[inline]
    pub const fn of(cell: Cell) -> CellSet {
        // A look-up is quicker than a shift across four words.
        static EACH: [CellSet; super::CELLS] = {
            let (mut each, mut index) = ([CellSet::EMPTY; _], 0);
            while index < HALF {
                (each[index].upper_rows, each[HALF + index].lower_rows) = (1 << index, 1 << index);
                index += 1;
            }
            each
        };
        EACH[cell.index()]
    }

    /// The rectangle with its top left at (`y`, `x`), counted from 0.
    pub const fn rectangle(y: usize, x: usize, height: usize, width: usize) -> CellSet {
        let (mut set, mut row) = (CellSet::EMPTY, y);
        while row < y + height {
            set = set.with_row(row, (((1u32 << width) - 1) << x) as u16);
            row += 1;
        }
        set
    }

    /// Adds the cells of row `y` that have a bit in `columns`.
    pub const fn with_row(mut self, y: usize, columns: u16) -> CellSet {
        let half = if y * SIDE < HALF { &mut self.upper_rows } else { &mut self.lower_rows };
        *half |= (columns as u128) << (y * SIDE % HALF);
        self
    }

    /// A bit for each of its cells in row `y`.
    pub const fn row(self, y: usize) -> u16 {
        let half = if y * SIDE < HALF { self.upper_rows } else { self.lower_rows };
        (half >> (y * SIDE % HALF)) as u16
    }

    pub const fn len(self) -> usize {
        (self.upper_rows.count_ones() + self.lower_rows.count_ones()) as usize
    }

    pub const fn is_empty(self) -> bool {
        self.upper_rows | self.lower_rows == 0
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.meets(CellSet::of(cell))
    }

    pub const fn meets(self, other: CellSet) -> bool {
        self.upper_rows & other.upper_rows | self.lower_rows & other.lower_rows != 0
    }

    pub const fn is_within(self, other: CellSet) -> bool {
        self.upper_rows & !other.upper_rows | self.lower_rows & !other.lower_rows == 0
    }

    pub fn insert(&mut self, cell: Cell) {
        *self |= CellSet::of(cell);
    }

    pub fn without(self, cell: Cell) -> CellSet {
        self - CellSet::of(cell)
    }

    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The only cell, if there is exactly one.
    pub fn single(self) -> Option<Cell> {
        let either = self.upper_rows | self.lower_rows;
        let others = either & either.wrapping_sub(1) | self.upper_rows & self.lower_rows;
        if others == 0 { self.first() } else { None }
    }

    pub fn iter(self) -> Cells {
        Cells { bits: self.upper_rows, later: self.lower_rows, offset: 0 }
    }

    /// The cells that share an edge with the set on the largest grid, and the set itself.
    pub fn with_neighbours(self) -> CellSet {
        const LEFT: u128 = CellSet::rectangle(0, 0, SIDE, 1).upper_rows;
        let spread = |bits: u128| {
            bits | bits << SIDE | bits >> SIDE | (bits << 1) & !LEFT | (bits & !LEFT) >> 1
        };
        CellSet {
            upper_rows: spread(self.upper_rows) | self.lower_rows << (HALF - SIDE),
            lower_rows: spread(self.lower_rows) | self.upper_rows >> (HALF - SIDE),
        }
    }

    /// The parts in which every cell can be reached from every other across shared edges.
    pub fn pieces(mut self) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let piece = self.reached_from(self.first()?);
            self -= piece;
            Some(piece)
        })
    }

    pub fn is_connected(self) -> bool {
        self.first().is_none_or(|cell| self.reached_from(cell) == self)
    }

    fn reached_from(self, cell: Cell) -> CellSet {
        let (mut before, mut piece) = (CellSet::EMPTY, CellSet::of(cell));
        while piece != before {
            (before, piece) = (piece, piece.with_neighbours() & self);
        }
        piece
    }
}

/// Iterator over a [`CellSet`].
#[derive(Clone)]
pub(crate) struct Cells {
    bits: u128,
    later: u128,
    offset: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.bits == 0 {
            if self.later == 0 {
                return None;
            }
            *self = Cells { bits: self.later, later: 0, offset: HALF };
        }
        let index = self.offset + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Cell::from_index(index))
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

/// Union, intersection and difference for a set of bits in these fields; collecting sets unites them.
macro_rules! set_operators {
    ($set:ident: $($field:tt),+) => {
        impl BitOr for $set {
            type Output = $set;
            fn bitor(self, other: $set) -> $set {
                $set { $($field: self.$field | other.$field),+ }
            }
        }
        impl BitAnd for $set {
            type Output = $set;
            fn bitand(self, other: $set) -> $set {
                $set { $($field: self.$field & other.$field),+ }
            }
        }
        impl BitXor for $set {
            type Output = $set;
            fn bitxor(self, other: $set) -> $set {
                $set { $($field: self.$field ^ other.$field),+ }
            }
        }
        impl Sub for $set {
            type Output = $set;
            fn sub(self, other: $set) -> $set {
                $set { $($field: self.$field & !other.$field),+ }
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
                sets.into_iter().fold($set::EMPTY, |all, set| all | set)
            }
        }
    };
}
pub(super) use set_operators;

set_operators!(CellSet: lower_rows, upper_rows);

#[cfg(test)]
mod tests {
    use crate::testing::cells;

    #[test]
    fn rows_do_not_wrap_round() {
        assert!(!cells("r1c16 r2c1").is_connected());
        assert!(!cells("r1c1 r2c2").is_connected());
        assert!(cells("r1c9 r2c9 r2c8").is_connected());
    }

    #[test]
    fn the_two_halves_are_one_set() {
        let across = cells("r16c16 r9c3 r8c3");
        assert_eq!(format!("{across:?}"), "{r8c3, r9c3, r16c16}");
        assert_eq!(across.pieces().collect::<Vec<_>>(), [cells("r8c3 r9c3"), cells("r16c16")]);
        assert_eq!((across.len(), across.single(), across.row(15)), (3, None, 1 << 15));
    }
}
