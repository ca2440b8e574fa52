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
    let way = |(first, last): (usize, usize)| {
        let others = (0..side).filter(|slot| ![first, last].contains(slot));
        let way = Way::any().with([first, last], crusts).with(others, size.digits() - crusts);
        way.adding(size, first + 1..last, size.digits() - crusts, clue.value())
    };
    let places = (0..side).flat_map(|first| (first + 1..side).map(move |last| (first, last)));
    vec![Ways::primitive(&clue.cells, places.map(way))]
}
