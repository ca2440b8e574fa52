//! A diagonal adds up to the number outside the grid.

use super::prelude::*;

pub static LITTLE_KILLER: Kind = Kind {
    words: words!("little-killer"),
    shape: Shape::Diagonal,
    number: Number::Needed(1),
    holds: |clue, _, grid| clue.read(grid).iter().sum::<i32>() == clue.value(),
    lower: |clue, _| vec![Primitive::Sum(Equation::of_cells(clue.cell_set(), clue.value()))],
    draw: |clue, puzzle| {
        let (at, step) = outside(clue, puzzle);
        let [tail, tip] = [0.22, 0.43].map(|ahead| moved(at, step, ahead, 0.0));
        let head = chevron(tip, heading(tail, tip), 0.1, 0.08);
        let number = Figure::label(clue.value(), moved(at, step, -0.03, 0.0), 0.42);
        vec![number, Figure::sign(vec![tail, tip]), Figure::sign(head)]
    },
    ..Kind::BARE
};
