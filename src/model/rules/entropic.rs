//! Any three cells in a row along a line hold a low, a middle and a high digit.

use super::modular::in_turn;
use super::prelude::*;

pub static ENTROPIC: Kind = Kind {
    words: words!("entropic"),
    shape: Shape::Line,
    letter: Some('E'),
    ink: Ink::Orange,
    fault: |_, puzzle| {
        (puzzle.side() % 3 != 0).then(|| msg!("entropic-needs-thirds", side = puzzle.side()))
    },
    holds: |clue, puzzle, grid| {
        let third = |digit: &i32| 3 * (digit - 1) / puzzle.side() as i32;
        let thirds: Vec<i32> = clue.read(grid).iter().map(third).collect();
        thirds.windows(thirds.len().min(3)).all(all_differ)
    },
    lower: |clue, puzzle| {
        let size = puzzle.size();
        in_turn(&clue.cells, size, 3, &|digit| (digit - 1) / (size as u8 / 3))
    },
    draw: coloured_line,
    ..Kind::BARE
};
