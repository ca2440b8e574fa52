//! Killer cages.

use super::{Cell, CellSet};

/// Cells in which no digit repeats, and which may have to add up to a sum.
///
/// A cage may be disconnected or overlap another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub(crate) cells: CellSet,
    pub(crate) sum: Option<u32>,
}

impl Cage {
    /// The cage's cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells.iter()
    }

    /// What the cage's digits add up to, if it says.
    pub fn sum(&self) -> Option<u32> {
        self.sum
    }

    /// The first cell in reading order, where the sum is printed.
    pub(crate) fn head(&self) -> Cell {
        self.cells.first().expect("a valid cage has a cell")
    }
}

/// Splits `items` into those whose `cells` overlap no earlier one that was kept, and the rest.
pub(crate) fn without_overlaps<T>(
    items: impl IntoIterator<Item = T>,
    cells: impl Fn(&T) -> CellSet,
) -> (Vec<T>, Vec<T>) {
    let (mut kept, mut covered) = (Vec::from_iter(items), CellSet::EMPTY);
    let overlaps = |item: &mut T| {
        let overlaps = cells(item).meets(covered);
        if !overlaps {
            covered |= cells(item);
        }
        overlaps
    };
    let rest = kept.extract_if(.., overlaps).collect();
    (kept, rest)
}
