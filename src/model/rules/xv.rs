//! Neighbours with an X between them add up to 10, and with a V to 5.

use super::prelude::*;

pub static X: Kind = Kind {
    words: words!("x"),
    shape: Shape::Edge,
    holds: |clue, _, grid| clue.read(grid).iter().sum::<i32>() == 10,
    lower: |clue, _| vec![Primitive::Sum(Equation::of_cells(clue.cell_set(), 10))],
    draw: |clue, _| on_edge(clue, 'X'),
    ..Kind::BARE
};

pub static V: Kind = Kind {
    words: words!("v"),
    shape: Shape::Edge,
    holds: |clue, _, grid| clue.read(grid).iter().sum::<i32>() == 5,
    lower: |clue, _| vec![Primitive::Sum(Equation::of_cells(clue.cell_set(), 5))],
    draw: |clue, _| on_edge(clue, 'V'),
    ..Kind::BARE
};
