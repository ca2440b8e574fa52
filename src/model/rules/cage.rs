//! Killer cages. They are so common that a puzzle keeps them apart, as [`Cage`]s, which the engine
//! and the techniques take as they are.

use super::prelude::*;

pub static CAGE: Kind = Kind {
    words: words!("cage"),
    shape: Shape::Area,
    number: Number::Needed(1),
    holds: |clue, _, grid| {
        let digits = clue.read(grid);
        all_differ(&digits)
            && clue.number.is_none_or(|sum| digits.iter().sum::<i32>() == sum as i32)
    },
    lower: |clue, _| {
        let sum =
            clue.number.map(|sum| Primitive::Sum(Equation::of_cells(clue.cell_set(), sum as i32)));
        [Primitive::Distinct(clue.cell_set())].into_iter().chain(sum).collect()
    },
    draw: |clue, _| {
        let label = clue.number.map(|sum| sum.to_string()).unwrap_or_default();
        vec![Figure::Outline { cells: clue.cell_set(), label, is_dashed: true }]
    },
    ..Kind::BARE
};
