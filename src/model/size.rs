//! The sizes of grid, and the geometry that follows from each.

use super::{Cell, CellSet, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Size {
    Four = 4,
    Six = 6,
    Eight = 8,
    Nine = 9,
    Twelve = 12,
    Sixteen = 16,
}

impl Size {
    pub const ALL: [Size; 6] =
        [Size::Four, Size::Six, Size::Eight, Size::Nine, Size::Twelve, Size::Sixteen];
    /// Those that newspapers print, among which a reader may guess.
    pub const USUAL: [Size; 3] = [Size::Four, Size::Six, Size::Nine];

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
            Size::Eight => (2, 4),
            Size::Nine => (3, 3),
            Size::Twelve => (3, 4),
            Size::Sixteen => (4, 4),
        }
    }

    pub const fn cells(self) -> CellSet {
        match self {
            Size::Four => const { CellSet::rectangle(0, 0, 4, 4) },
            Size::Six => const { CellSet::rectangle(0, 0, 6, 6) },
            Size::Eight => const { CellSet::rectangle(0, 0, 8, 8) },
            Size::Nine => const { CellSet::rectangle(0, 0, 9, 9) },
            Size::Twelve => const { CellSet::rectangle(0, 0, 12, 12) },
            Size::Sixteen => const { CellSet::rectangle(0, 0, 16, 16) },
        }
    }

    /// Whether its digits, rows and columns go past 9.
    pub const fn is_large(self) -> bool {
        self.side() > 9
    }

    /// The cell with this number, counted from 0 in reading order.
    pub const fn cell(self, number: usize) -> Cell {
        Cell::at(number / self.side(), number % self.side())
    }

    /// The inverse of [`Size::cell`].
    pub const fn number(self, cell: Cell) -> usize {
        cell.y() * self.side() + cell.x()
    }

    /// The cell so many rows down and columns to the right of `cell`, if the grid has it.
    pub fn step(self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let (y, x) = (cell.y().checked_add_signed(down)?, cell.x().checked_add_signed(right)?);
        (y.max(x) < self.side()).then(|| Cell::at(y, x))
    }

    /// The cells from `first` to the edge of the grid, each `step` from the one before.
    pub fn ray(self, first: Cell, step: (isize, isize)) -> Vec<Cell> {
        std::iter::successors(Some(first), |&cell| self.step(cell, step)).collect()
    }

    /// Each cell with each one that is one of `steps` from it.
    pub fn pairs(self, steps: &[(isize, isize)]) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells().iter().flat_map(move |cell| {
            steps.iter().filter_map(move |&step| Some((cell, self.step(cell, step)?)))
        })
    }

    /// Each cell with its neighbour to the right, and with the one below.
    pub fn edges(self) -> impl Iterator<Item = (Cell, Cell)> {
        self.pairs(&[(0, 1), (1, 0)])
    }

    /// The cells that share an edge with `cell`.
    pub fn neighbours(self, cell: Cell) -> CellSet {
        CellSet::of(cell).with_neighbours().without(cell) & self.cells()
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
