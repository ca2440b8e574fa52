//! Houses: sets of cells that hold every digit exactly once.

use super::{Cell, CellSet, DigitSet, Size};
use crate::message::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    /// A jigsaw region, in place of a box.
    Region,
    Window,
    /// One of the five houses that the four windows imply.
    Hidden,
    DiagonalDown,
    DiagonalUp,
    Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct House {
    pub kind: HouseKind,
    /// Counted from 1 among the houses of its kind.
    pub number: usize,
    pub cells: CellSet,
}

impl House {
    pub fn numbered(
        kind: HouseKind,
        sets: impl IntoIterator<Item = CellSet>,
    ) -> impl Iterator<Item = House> {
        sets.into_iter().zip(1..).map(move |(cells, number)| House { kind, number, cells })
    }

    pub const WINDOWS: [CellSet; 4] = [
        CellSet::rectangle(1, 1, 3, 3),
        CellSet::rectangle(1, 5, 3, 3),
        CellSet::rectangle(5, 1, 3, 3),
        CellSet::rectangle(5, 5, 3, 3),
    ];

    /// Rows 2-4 hold three of each digit and their two windows two, so the rest of those rows
    /// holds one. The same goes for rows 6-8, for the columns, and for the nine cells left.
    pub fn hidden_regions() -> [CellSet; 5] {
        let (first, second, between) = ([1, 2, 3], [5, 6, 7], [0, 4, 8]);
        [
            (first, between),
            (second, between),
            (between, first),
            (between, second),
            (between, between),
        ]
        .map(|(ys, xs)| ys.into_iter().flat_map(|y| xs.map(|x| Cell::at(y, x))).collect())
    }

    pub fn diagonal_down(size: Size) -> CellSet {
        (0..size.side()).map(|y| Cell::at(y, y)).collect()
    }

    pub fn diagonal_up(size: Size) -> CellSet {
        (0..size.side()).map(|y| Cell::at(y, size.side() - 1 - y)).collect()
    }

    /// What a person calls it, such as "row 3".
    pub fn name(&self) -> Message {
        let number = self.number;
        match self.kind {
            HouseKind::Row => msg!("house-row", number),
            HouseKind::Column => msg!("house-column", number),
            HouseKind::Box => msg!("house-box", number),
            HouseKind::Region => msg!("house-region", number),
            HouseKind::Window => msg!("house-window", number),
            HouseKind::Hidden => {
                let digits = |of: fn(Cell) -> usize| {
                    self.cells.iter().map(|cell| DigitSet::of(of(cell) as u8)).collect::<DigitSet>()
                };
                msg!(
                    "house-hidden",
                    cells = format!("r{}c{}", digits(Cell::row), digits(Cell::column))
                )
            }
            HouseKind::DiagonalDown => msg!("house-diagonal-down"),
            HouseKind::DiagonalUp => msg!("house-diagonal-up"),
            HouseKind::Extra => msg!("house-extra", number),
        }
    }
}
