//! The digits between the lowest and the highest of a row or column add up to the number outside.

use super::prelude::*;

pub static SANDWICH: Kind = Kind {
    words: words!("sandwich"),
    shape: Shape::Across,
    number: Number::Needed(0),
    holds: |clue, puzzle, grid| {
        let digits = clue.read(grid);
        let filling = digits.split(|&digit| digit == 1 || digit == puzzle.side() as i32).nth(1);
        filling.is_some_and(|digits| digits.iter().sum::<i32>() == clue.value())
    },
    lower,
    draw: |clue, puzzle| vec![Figure::label(clue.value(), outside(clue, puzzle).0, 0.46)],
    ..Kind::BARE
};

/// One way for each pair of places that the crusts can have.
fn lower(clue: &Clue, puzzle: &Puzzle) -> Vec<Primitive> {
    let (size, side) = (puzzle.size(), puzzle.side());
    let crusts = DigitSet::of(1) | DigitSet::of(size as u8);
    let (others, mut ways) = (size.digits() - crusts, Vec::new());
    for length in 0..side - 1 {
        let leftmost =
            Way::any().with(0..side, others).adding(size, 1..length + 1, others, clue.value());
        for first in (0..side - length - 1).filter(|_| !leftmost.sets.is_empty()) {
            let mut way = Way { part: leftmost.part << first, ..leftmost.clone() };
            (way.digits[first], way.digits[first + length + 1]) = (crusts, crusts);
            ways.push(way);
        }
    }
    vec![Ways::primitive(&clue.cells, ways)]
}
