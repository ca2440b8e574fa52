//! The edges between cells.

use crate::Cell;
use crate::model::{CellSet, Size};

/// A cell, and its neighbour to the right or below.
pub(super) type Edge = (Cell, Cell);

pub(super) fn pair((first, second): Edge) -> CellSet {
    CellSet::of(first) | CellSet::of(second)
}

pub(super) fn edges(size: Size) -> impl Iterator<Item = Edge> {
    size.cells().iter().flat_map(move |cell| {
        let (y, x) = (cell.y(), cell.x());
        let inside =
            [(y, x + 1), (y + 1, x)].into_iter().filter(move |(y, x)| *y.max(x) < size.side());
        inside.map(move |(y, x)| (cell, Cell::at(y, x)))
    })
}

/// The groups into which `pairs` of neighbours join the cells, in reading order.
pub(super) fn groups(size: Size, pairs: impl Iterator<Item = CellSet>) -> Vec<CellSet> {
    let mut groups: Vec<CellSet> = size.cells().iter().map(CellSet::of).collect();
    for pair in pairs {
        let first = groups.iter().position(|group| group.meets(pair));
        let last = groups.iter().rposition(|group| group.meets(pair));
        if let Some((first, last)) = first.zip(last).filter(|(first, last)| first != last) {
            let joined = groups.remove(last);
            groups[first] |= joined;
        }
    }
    groups
}
