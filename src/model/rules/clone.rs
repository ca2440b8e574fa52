//! The second half of the cells repeats the digits of the first, in order.

use super::prelude::*;

pub static CLONE: Kind = Kind {
    words: words!("clone"),
    shape: Shape::Twins,
    holds: |clue, _, grid| {
        let digits = clue.read(grid);
        digits[..digits.len() / 2] == digits[digits.len() / 2..]
    },
    lower: |clue, puzzle| {
        Primitive::along(
            &clue.cells,
            clue.cells.len() / 2,
            Relation::new(puzzle.size(), |a, b| a == b),
        )
    },
    draw,
    ..Kind::BARE
};

/// Shaded cells, each with a label that its twin has too.
fn draw(clue: &Clue, puzzle: &Puzzle) -> Vec<Figure> {
    let earlier =
        puzzle.clues.iter().take_while(|&other| other != clue).filter(|other| other.is(&CLONE));
    let (first, half) =
        (earlier.map(|other| other.cells.len() / 2).sum::<usize>(), clue.cells.len() / 2);
    let marked = |(place, &cell): (usize, &Cell)| {
        [Figure::shade(cell), Figure::footnote(letters(first + place % half), cell)]
    };
    clue.cells.iter().enumerate().flat_map(marked).collect()
}
