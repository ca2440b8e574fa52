//! A line holds a run of consecutive digits, in any order. A cell that it passes twice counts once.

use super::prelude::*;

pub static RENBAN: Kind = Kind {
    words: words!("renban"),
    shape: Shape::Line,
    letter: Some('R'),
    ink: Ink::Purple,
    fault: |clue, puzzle| {
        (clue.cell_set().len() > puzzle.side()).then(|| msg!("clue-too-long", side = puzzle.side()))
    },
    holds: |clue, _, grid| {
        let mut digits: Vec<i32> = clue.cell_set().iter().map(|cell| grid.at(cell)).collect();
        digits.sort_by_cached_key(|&digit| digit as usize);
        digits.windows(2).all(|two| two[0] + 1 == two[1])
    },
    lower: |clue, puzzle| {
        let cells: Vec<Cell> = clue.cell_set().iter().collect();
        let (count, side) = (cells.len() as i32, puzzle.side() as i32);
        let runs = (count..=side).map(|last| DigitSet::between(last - count + 1, last));
        let way = Way::any().holding(0..cells.len(), runs.collect());
        vec![Primitive::Distinct(clue.cell_set()), Ways::primitive(&cells, [way])]
    },
    draw: coloured_line,
    ..Kind::BARE
};
