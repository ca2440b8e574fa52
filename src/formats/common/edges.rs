//! Clues that stand outside the grid.

use crate::model::{Cell, Size};

/// A row and a column, in which −1 and the side are just outside the grid. Also a step.
pub type Spot = (isize, isize);

/// The cells that a clue at `spot` looks at, taking this `step` each time, if it is outside the grid
/// and looks into it.
pub fn seen_from(size: Size, spot: Spot, step: Spot) -> Option<Vec<Cell>> {
    let corner = Cell::at(0, 0);
    let first = size.step(corner, (spot.0 + step.0, spot.1 + step.1))?;
    size.step(corner, spot).is_none().then(|| size.ray(first, step))
}

/// The row or the column that a clue at `spot` stands before.
pub fn line_from(size: Size, spot: Spot) -> Option<Vec<Cell>> {
    [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().find_map(|step| seen_from(size, spot, step))
}
