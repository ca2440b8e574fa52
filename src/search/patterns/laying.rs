//! Finds the patterns of a digit.

use crate::model::{CellSet, Peers, Puzzle, Size};

/// Each way to lay a digit in `room`, once in every house and at most once in a cage.
pub(super) fn patterns_in(room: CellSet, puzzle: &Puzzle, peers: &Peers) -> Vec<CellSet> {
    let (size, houses, mut patterns) = (puzzle.size(), puzzle.houses(), Vec::new());
    lay(size, peers, 0, CellSet::EMPTY, room, &mut patterns);
    // Rows, columns and boxes tile the grid, so each is met; other houses may be missed.
    let others = &houses[3 * size.side()..];
    patterns.retain(|&pattern| others.iter().all(|house| house.cells.meets(pattern)));
    patterns
}

/// Adds each way to lay a digit from row `y` down, one cell a row.
fn lay(
    size: Size,
    peers: &Peers,
    y: usize,
    laid: CellSet,
    room: CellSet,
    patterns: &mut Vec<CellSet>,
) {
    if y == size.side() {
        return patterns.push(laid);
    }
    for cell in room & size.row(y) {
        lay(size, peers, y + 1, laid | CellSet::of(cell), room - peers.of(cell), patterns);
    }
}
