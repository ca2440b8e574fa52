//! Cells a knight's move apart differ, or cells a king's move apart.

use super::prelude::*;

fn differ_where(grid: &Grid, is_move: fn((usize, usize)) -> bool) -> bool {
    grid.filled()
        .all(|(a, digit)| grid.filled().all(|(b, other)| digit != other || !is_move(a.distance(b))))
}

pub static ANTI_KNIGHT: Kind = Kind {
    words: words!("anti-knight"),
    holds: |_, _, grid| differ_where(grid, |(rows, columns)| rows * columns == 2),
    lower: |_, puzzle| apart(puzzle.size(), &[(1, -2), (1, 2), (2, -1), (2, 1)]),
    ..Kind::BARE
};

pub static ANTI_KING: Kind = Kind {
    words: words!("anti-king"),
    holds: |_, _, grid| differ_where(grid, |(rows, columns)| rows.max(columns) == 1),
    // Rows and columns see to the king's other moves.
    lower: |_, puzzle| apart(puzzle.size(), &[(1, -1), (1, 1)]),
    ..Kind::BARE
};

fn apart(size: Size, steps: &[(isize, isize)]) -> Vec<Primitive> {
    size.pairs(steps).map(|(a, b)| Primitive::Distinct(CellSet::of(a) | CellSet::of(b))).collect()
}
