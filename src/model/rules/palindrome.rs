//! A line reads the same from either end.

use super::prelude::*;

pub static PALINDROME: Kind = Kind {
    words: words!("palindrome"),
    shape: Shape::Line,
    letter: Some('P'),
    ink: Ink::Grey,
    holds: |clue, _, grid| clue.read(grid).iter().eq(clue.read(grid).iter().rev()),
    lower: |clue, puzzle| {
        let equal = Relation::new(puzzle.size(), |a, b| a == b);
        let mirrored = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
        mirrored.map(|(&first, &second)| Primitive::pair(first, second, equal)).collect()
    },
    draw: coloured_line,
    ..Kind::BARE
};
