//! Kropki dots: a white one between digits that differ by 1, and a black one where one is twice the
//! other. A number in the dot gives another difference or ratio.

use super::prelude::*;

fn draw(clue: &Clue, puzzle: &Puzzle, is_black: bool) -> Vec<Figure> {
    let at = middle(&clue.cells);
    match (clue.stated_number(puzzle.size()), is_black) {
        (None, true) => vec![Figure::disc(at, 0.24, Ink::Black)],
        (None, false) => Figure::button(at, 0.24),
        (Some(ratio), true) => {
            vec![
                Figure::disc(at, 0.44, Ink::Black),
                Figure::disc(at, 0.28, Ink::Paper),
                Figure::label(ratio, at, 0.2),
            ]
        }
        (Some(difference), false) => {
            [Figure::button(at, 0.34), vec![Figure::label(format!("±{difference}"), at, 0.17)]]
                .concat()
        }
    }
}

pub static WHITE_DOT: Kind = Kind {
    words: words!("white-dot"),
    shape: Shape::Edge,
    number: Number::Usually(|_| 1),
    holds: |clue, _, grid| (grid.at(clue.cells[0]) - grid.at(clue.cells[1])).abs() == clue.value(),
    lower: |clue, puzzle| {
        let relation =
            Relation::new(puzzle.size(), |a, b| i32::from(a.abs_diff(b)) == clue.value());
        Primitive::along(&clue.cells, 1, relation)
    },
    draw: |clue, puzzle| draw(clue, puzzle, false),
    ..Kind::BARE
};

pub static BLACK_DOT: Kind = Kind {
    words: words!("black-dot"),
    shape: Shape::Edge,
    number: Number::Usually(|_| 2),
    holds: |clue, _, grid| {
        let (a, b) = (grid.at(clue.cells[0]), grid.at(clue.cells[1]));
        a == clue.value() * b || b == clue.value() * a
    },
    lower: |clue, puzzle| {
        let is_multiple = |a: u8, b: u8| i32::from(a.max(b)) == clue.value() * i32::from(a.min(b));
        Primitive::along(&clue.cells, 1, Relation::new(puzzle.size(), is_multiple))
    },
    draw: |clue, puzzle| draw(clue, puzzle, true),
    ..Kind::BARE
};
