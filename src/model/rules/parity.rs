//! A cell with a grey circle is odd, and one with a grey square even.

use super::prelude::*;

pub static ODD: Kind = Kind {
    words: words!("odd"),
    shape: Shape::Cell,
    holds: |clue, _, grid| grid.at(clue.cells[0]) % 2 == 1,
    lower: |clue, _| vec![Primitive::Digits(clue.cells[0], DigitSet::ODD)],
    draw: |clue, _| vec![Figure::line(&clue.cells, 0.72, Ink::Grey)],
    ..Kind::BARE
};

pub static EVEN: Kind = Kind {
    words: words!("even"),
    shape: Shape::Cell,
    holds: |clue, _, grid| grid.at(clue.cells[0]) % 2 == 0,
    lower: |clue, _| vec![Primitive::Digits(clue.cells[0], DigitSet::ALL - DigitSet::ODD)],
    draw: |clue, _| vec![Figure::square(clue.cells[0], 0.68, Ink::Grey, Depth::UnderLines)],
    ..Kind::BARE
};
