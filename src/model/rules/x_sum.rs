//! The first X digits of a row or column add up to the number outside, where X is the first of them.

use super::prelude::*;

pub static X_SUM: Kind = Kind {
    words: words!("x-sum"),
    shape: Shape::Across,
    number: Number::Needed(1),
    holds: |clue, _, grid| {
        let digits = clue.read(grid);
        digits[..digits[0] as usize].iter().sum::<i32>() == clue.value()
    },
    lower: |clue, puzzle| {
        let size = puzzle.size();
        let way = |first: u8| {
            let mut way = Way::any().adding(size, 0..first.into(), size.digits(), clue.value());
            way.sets.to_mut().retain(|set| set.contains(first));
            way.with([0], DigitSet::of(first)).with(1..size.side(), size.digits().without(first))
        };
        vec![Ways::primitive(&clue.cells, size.digits().iter().map(way))]
    },
    draw: |clue, puzzle| {
        let (at, _) = outside(clue, puzzle);
        vec![Figure::ring([at; 2], 0.38), Figure::label(clue.value(), at, 0.38)]
    },
    ..Kind::BARE
};
