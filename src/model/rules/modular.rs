//! Any three cells in a row along a line leave different remainders on division by 3, or likewise
//! for another number.

use super::prelude::*;

pub static MODULAR: Kind = Kind {
    words: words!("modular"),
    shape: Shape::Line,
    number: Number::Usually(|_| 3),
    letter: Some('M'),
    ink: Ink::Teal,
    holds: |clue, _, grid| {
        let remainders: Vec<i32> =
            clue.read(grid).iter().map(|digit| digit % clue.value()).collect();
        remainders.windows(remainders.len().min(clue.value() as usize)).all(all_differ)
    },
    lower: |clue, puzzle| {
        let count = clue.value() as u8;
        in_turn(&clue.cells, puzzle.size(), count.into(), &|digit| digit % count)
    },
    draw: coloured_line,
    ..Kind::BARE
};

/// The `count` classes of digits take turns along the line, in one order or another.
pub fn in_turn(
    cells: &[Cell],
    size: Size,
    count: usize,
    class: &dyn Fn(u8) -> u8,
) -> Vec<Primitive> {
    let at_distance = |steps: usize| {
        let relation = Relation::new(size, |a, b| (class(a) == class(b)) == (steps == count));
        Primitive::along(cells, steps, relation)
    };
    (1..=count).flat_map(at_distance).collect()
}
