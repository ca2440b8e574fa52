//! Cells equally far from the middle of a line have one total, which a middle cell holds.

use super::prelude::*;

pub static ZIPPER: Kind = Kind {
    words: words!("zipper"),
    shape: Shape::Line,
    letter: Some('Z'),
    ink: Ink::Pink,
    holds: |clue, _, grid| {
        let digits = clue.read(grid);
        let last = digits.len() - 1;
        let total = |at: usize| digits[at] + if 2 * at == last { 0 } else { digits[last - at] };
        (0..=last).all(|at| total(at) == total(0))
    },
    lower: |clue, _| {
        let (cells, half) = (&clue.cells, clue.cells.len() / 2);
        let pairs: Vec<[Cell; 2]> =
            (0..half).map(|at| [cells[at], cells[cells.len() - 1 - at]]).collect();
        let with_middle =
            |pair: &[Cell; 2]| Primitive::Sum(Equation::balancing(pair, &[cells[half]]));
        match cells.len() % 2 {
            1 => pairs.iter().map(with_middle).collect(),
            _ => Primitive::equal_totals(&pairs.iter().map(|pair| &pair[..]).collect::<Vec<_>>()),
        }
    },
    draw: |clue, puzzle| {
        let innermost = &clue.cells[(clue.cells.len() - 1) / 2..=clue.cells.len() / 2];
        let (points, depth) = (vec![middle(innermost)], Depth::UnderLines);
        let spot = Figure::Stroke { points, width: 0.46, ink: clue.kind.ink, depth };
        [vec![spot], coloured_line(clue, puzzle)].concat()
    },
    ..Kind::BARE
};
