//! Houses: sets of cells that hold every digit exactly once.

use std::ops::Range;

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
    /// One of the houses that the windows imply.
    Hidden,
    DiagonalDown,
    DiagonalUp,
    Extra,
    /// The cells that have one place in their boxes.
    Disjoint,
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

    /// The rows, and likewise the columns, of each band of windows. A grid has them if its boxes
    /// are square.
    fn window_bands(size: Size) -> impl Iterator<Item = Range<usize>> + Clone {
        let (height, width) = size.box_shape();
        let count = if height == width { width - 1 } else { 0 };
        (0..count).map(move |band| 1 + band * (width + 1)..(band + 1) * (width + 1))
    }

    /// In reading order.
    pub fn windows(size: Size) -> Vec<CellSet> {
        let bands = House::window_bands(size);
        let in_band = |ys: Range<usize>| {
            bands.clone().map(move |xs| CellSet::rectangle(ys.start, xs.start, ys.len(), xs.len()))
        };
        bands.clone().flat_map(in_band).collect()
    }

    /// Rows 2-4 of a 9×9 grid hold three of each digit and their two windows two, so the rest of
    /// those rows holds one. The same goes for each band of rows or columns, and for the cells left.
    pub fn hidden_regions(size: Size) -> Vec<CellSet> {
        let (side, bands) = (size.side(), House::window_bands(size));
        let rows = bands.clone().map(|ys| CellSet::rectangle(ys.start, 0, ys.len(), side));
        let columns = bands.map(|xs| CellSet::rectangle(0, xs.start, side, xs.len()));
        let mut left = size.cells() - House::windows(size).into_iter().collect();
        let mut take = |band: CellSet| {
            let region = band & left;
            left -= region;
            region
        };
        rows.chain(columns).chain([size.cells()]).map(&mut take).collect()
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
                    let lines: DigitSet =
                        self.cells.iter().map(|cell| DigitSet::of(of(cell) as u8)).collect();
                    let numbers: Vec<String> = lines.iter().map(|line| line.to_string()).collect();
                    numbers.join(if self.cells.len() > 9 { "," } else { "" })
                };
                msg!(
                    "house-hidden",
                    cells = format!("r{}c{}", digits(Cell::row), digits(Cell::column))
                )
            }
            HouseKind::DiagonalDown => msg!("house-diagonal-down"),
            HouseKind::DiagonalUp => msg!("house-diagonal-up"),
            HouseKind::Disjoint => msg!("house-disjoint", number),
            HouseKind::Extra => msg!("house-extra", number),
        }
    }
}
