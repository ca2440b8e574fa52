//! Digits rise from the bulb, which is the first cell. On the slow kind they may also stay level.

use super::prelude::*;

pub static THERMOMETER: Kind = Kind {
    words: words!("thermometer"),
    shape: Shape::Line,
    holds: |clue, _, grid| clue.read(grid).is_sorted_by(|a, b| a < b),
    lower: |clue, puzzle| {
        let mut primitives =
            Primitive::along(&clue.cells, 1, Relation::new(puzzle.size(), |a, b| a < b));
        primitives.extend((clue.cells.len() > 2).then(|| Primitive::Distinct(clue.cell_set())));
        primitives
    },
    draw: |clue, _| {
        vec![
            Figure::line(&clue.cells[..1], 0.74, Ink::Grey),
            Figure::line(&clue.cells, 0.28, Ink::Grey),
        ]
    },
    ..Kind::BARE
};

pub static SLOW_THERMOMETER: Kind = Kind {
    words: words!("slow-thermometer"),
    shape: Shape::Line,
    holds: |clue, _, grid| clue.read(grid).is_sorted(),
    lower: |clue, puzzle| {
        Primitive::along(&clue.cells, 1, Relation::new(puzzle.size(), |a, b| a <= b))
    },
    draw: |clue, puzzle| {
        let hollow = [
            Figure::line(&clue.cells[..1], 0.58, Ink::Paper),
            Figure::line(&clue.cells, 0.12, Ink::Paper),
        ];
        (THERMOMETER.draw)(clue, puzzle).into_iter().chain(hollow).collect()
    },
    ..Kind::BARE
};
