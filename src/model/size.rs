//! The sizes of grid, and the geometry that follows from each.

use super::{CellSet, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Size {
    Four = 4,
    Six = 6,
    Nine = 9,
}

impl Size {
    pub const ALL: [Size; 3] = [Size::Four, Size::Six, Size::Nine];

    pub fn with_side(side: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.side() == side)
    }

    pub fn with_cell_count(count: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.cell_count() == count)
    }

    pub const fn side(self) -> usize {
        self as usize
    }

    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// Height and width of a box.
    pub const fn box_shape(self) -> (usize, usize) {
        match self {
            Size::Four => (2, 2),
            Size::Six => (2, 3),
            Size::Nine => (3, 3),
        }
    }

    pub const fn cells(self) -> CellSet {
        match self {
            Size::Four => const { CellSet::rectangle(0, 0, 4, 4) },
            Size::Six => const { CellSet::rectangle(0, 0, 6, 6) },
            Size::Nine => const { CellSet::rectangle(0, 0, 9, 9) },
        }
    }

    pub const fn digits(self) -> DigitSet {
        DigitSet::up_to(self as u8)
    }

    /// What the digits of one house add up to: 45 on the usual grid.
    pub const fn house_total(self) -> i32 {
        (self.side() * (self.side() + 1) / 2) as i32
    }

    pub const fn row(self, y: usize) -> CellSet {
        CellSet::rectangle(y, 0, 1, self.side())
    }

    pub const fn column(self, x: usize) -> CellSet {
        CellSet::rectangle(0, x, self.side(), 1)
    }

    /// A box, counted from 0 in reading order.
    pub const fn box_cells(self, number: usize) -> CellSet {
        let (height, width) = self.box_shape();
        let across = self.side() / width;
        CellSet::rectangle(number / across * height, number % across * width, height, width)
    }
}
