//! HyperSudoku, or windoku.

use super::prelude::*;

pub static WINDOWS: Kind = Kind {
    words: words!("hyper"),
    fault: |_, puzzle| {
        let (height, width) = puzzle.size().box_shape();
        (height != width).then(|| msg!("hyper-needs-squares", side = puzzle.side()))
    },
    holds: |_, puzzle, grid| {
        let digits = |window: CellSet| window.iter().map(|cell| grid.at(cell)).collect::<Vec<_>>();
        House::windows(puzzle.size()).into_iter().all(|window| all_differ(&digits(window)))
    },
    houses: |puzzle| {
        let hidden = House::numbered(HouseKind::Hidden, House::hidden_regions(puzzle.size()));
        House::numbered(HouseKind::Window, House::windows(puzzle.size())).chain(hidden).collect()
    },
    draw: |_, puzzle| {
        let side = puzzle.size().box_shape().0 as f32;
        let patch = |first: Cell| {
            let corners = [-0.5, side - 0.5].map(|offset| centre(first).map(|at| at + offset));
            Figure::Patch { corners, ink: Ink::Shade, depth: Depth::Ground }
        };
        House::windows(puzzle.size()).into_iter().filter_map(CellSet::first).map(patch).collect()
    },
    ..Kind::BARE
};
