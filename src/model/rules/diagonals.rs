//! The two long diagonals.

use super::prelude::*;

fn differ(cells: CellSet, grid: &Grid) -> bool {
    all_differ(&cells.iter().map(|cell| grid.at(cell)).collect::<Vec<_>>())
}

pub static DOWN: Kind = Kind {
    words: words!("diagonal-down"),
    holds: |_, puzzle, grid| differ(House::diagonal_down(puzzle.size()), grid),
    houses: |puzzle| {
        House::numbered(HouseKind::DiagonalDown, [House::diagonal_down(puzzle.size())]).collect()
    },
    draw: |_, _| vec![Figure::Diagonal { rises: false }],
    ..Kind::BARE
};

pub static UP: Kind = Kind {
    words: words!("diagonal-up"),
    holds: |_, puzzle, grid| differ(House::diagonal_up(puzzle.size()), grid),
    houses: |puzzle| {
        House::numbered(HouseKind::DiagonalUp, [House::diagonal_up(puzzle.size())]).collect()
    },
    draw: |_, _| vec![Figure::Diagonal { rises: true }],
    ..Kind::BARE
};
