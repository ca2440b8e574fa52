//! Each cell of a line differs from the next by at least some number. The usual one, of German
//! whispers, is half the side, rounded up.

use super::prelude::*;

pub static WHISPER: Kind = Kind {
    words: words!("whisper"),
    shape: Shape::Line,
    number: Number::Usually(|size| size.side().div_ceil(2) as u32),
    letter: Some('W'),
    ink: Ink::Green,
    holds: |clue, _, grid| {
        clue.read(grid).windows(2).all(|two| (two[0] - two[1]).abs() >= clue.value())
    },
    lower: |clue, puzzle| {
        let relation =
            Relation::new(puzzle.size(), |a, b| i32::from(a.abs_diff(b)) >= clue.value());
        Primitive::along(&clue.cells, 1, relation)
    },
    draw: coloured_line,
    ..Kind::BARE
};
