//! Neighbours do not differ by 1, whatever is drawn between them.

use super::prelude::*;

pub static NON_CONSECUTIVE: Kind = Kind {
    words: words!("non-consecutive"),
    holds: |_, puzzle, grid| {
        puzzle.size().edges().all(|(a, b)| (grid.at(a) - grid.at(b)).abs() != 1)
    },
    lower: |_, puzzle| {
        let relation = Relation::new(puzzle.size(), |a, b| a.abs_diff(b) > 1);
        puzzle.size().edges().map(|(a, b)| Primitive::Pair(a, b, relation)).collect()
    },
    ..Kind::BARE
};
