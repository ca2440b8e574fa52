//! The walls of the boxes cut a line into pieces, all with the same total.

use super::prelude::*;

fn pieces<'c>(clue: &'c Clue, puzzle: &Puzzle) -> Vec<&'c [Cell]> {
    let boxes = Peers::from_groups(puzzle.boxes().iter().map(|house| house.cells));
    clue.cells.chunk_by(|&a, &b| a == b || boxes.of(a).contains(b)).collect()
}

pub static REGION_SUM: Kind = Kind {
    words: words!("region-sum"),
    shape: Shape::Line,
    letter: Some('S'),
    ink: Ink::Blue,
    fault: |_, puzzle| puzzle.has_rule(Rule::NoBoxes).then(|| msg!("clue-needs-boxes")),
    holds: |clue, puzzle, grid| {
        let total = |piece: &[Cell]| piece.iter().map(|&cell| grid.at(cell)).sum::<i32>();
        pieces(clue, puzzle).windows(2).all(|two| total(two[0]) == total(two[1]))
    },
    lower: |clue, puzzle| Primitive::equal_totals(&pieces(clue, puzzle)),
    draw: coloured_line,
    ..Kind::BARE
};
