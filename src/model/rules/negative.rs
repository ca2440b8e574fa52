//! Neighbours without a mark lack what it would say. Either dot frees its pair from the rules of
//! both, and likewise an X or a V.

use super::dots::{BLACK_DOT, WHITE_DOT};
use super::prelude::*;
use super::xv;

static DOTS: [&Kind; 2] = [&WHITE_DOT, &BLACK_DOT];
static LETTERS: [&Kind; 2] = [&xv::X, &xv::V];

/// The neighbours that have none of these `marks` between them.
fn unmarked(puzzle: &Puzzle, marks: [&Kind; 2]) -> impl Iterator<Item = (Cell, Cell)> {
    let marks = puzzle.clues.iter().filter(|clue| marks.contains(&clue.kind));
    let marked = Peers::from_groups(marks.map(Clue::cell_set));
    puzzle.size().edges().filter(move |&(a, b)| !marked.of(a).contains(b))
}

fn none_has(puzzle: &Puzzle, marks: [&Kind; 2], grid: &Grid, has: fn(i32, i32) -> bool) -> bool {
    !unmarked(puzzle, marks).any(|(a, b)| has(grid.at(a), grid.at(b)))
}

fn banned(puzzle: &Puzzle, marks: [&Kind; 2], has: fn(u8, u8) -> bool) -> Vec<Primitive> {
    let relation = Relation::new(puzzle.size(), |a, b| a != b && !has(a, b));
    unmarked(puzzle, marks).map(|(a, b)| Primitive::Pair(a, b, relation)).collect()
}

pub static WHITE_DOTS: Kind = Kind {
    words: words!("negative-white-dots"),
    holds: |_, puzzle, grid| none_has(puzzle, DOTS, grid, |a, b| (a - b).abs() == 1),
    lower: |_, puzzle| banned(puzzle, DOTS, |a, b| a.abs_diff(b) == 1),
    ..Kind::BARE
};

pub static BLACK_DOTS: Kind = Kind {
    words: words!("negative-black-dots"),
    holds: |_, puzzle, grid| none_has(puzzle, DOTS, grid, |a, b| a == 2 * b || b == 2 * a),
    lower: |_, puzzle| banned(puzzle, DOTS, |a, b| a.max(b) == 2 * a.min(b)),
    ..Kind::BARE
};

pub static X: Kind = Kind {
    words: words!("negative-x"),
    holds: |_, puzzle, grid| none_has(puzzle, LETTERS, grid, |a, b| a + b == 10),
    lower: |_, puzzle| banned(puzzle, LETTERS, |a, b| a + b == 10),
    ..Kind::BARE
};

pub static V: Kind = Kind {
    words: words!("negative-v"),
    holds: |_, puzzle, grid| none_has(puzzle, LETTERS, grid, |a, b| a + b == 5),
    lower: |_, puzzle| banned(puzzle, LETTERS, |a, b| a + b == 5),
    ..Kind::BARE
};
