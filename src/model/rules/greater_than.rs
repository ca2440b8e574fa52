//! A cell is greater than its neighbour.

use super::prelude::*;

pub static GREATER_THAN: Kind = Kind {
    words: words!("greater-than"),
    shape: Shape::Edge,
    holds: |clue, _, grid| grid.at(clue.cells[0]) > grid.at(clue.cells[1]),
    lower: |clue, puzzle| {
        Primitive::along(&clue.cells, 1, Relation::new(puzzle.size(), |a, b| a > b))
    },
    draw: |clue, _| greater_sign(clue),
    ..Kind::BARE
};
