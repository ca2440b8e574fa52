//! A minimum is less than each neighbour that is no minimum too, and a maximum greater.

use super::prelude::*;

/// The neighbours of the clue's cell that lack its mark.
pub fn rivals(clue: &Clue, puzzle: &Puzzle) -> CellSet {
    let marked = puzzle.clues.iter().filter(|other| other.is(clue.kind)).map(Clue::cell_set);
    puzzle.size().neighbours(clue.cells[0]) - marked.collect()
}

fn lower(clue: &Clue, puzzle: &Puzzle, beats: fn(u8, u8) -> bool) -> Vec<Primitive> {
    let relation = Relation::new(puzzle.size(), beats);
    rivals(clue, puzzle)
        .iter()
        .map(|rival| Primitive::Pair(clue.cells[0], rival, relation))
        .collect()
}

/// A shaded cell with a sign at each rival's wall. Its `tip` is that far from the middle.
fn draw(clue: &Clue, puzzle: &Puzzle, tip: f32, length: f32) -> Vec<Figure> {
    let at = centre(clue.cells[0]);
    let sign = |rival| {
        let outwards = heading(at, centre(rival));
        Figure::sign(chevron(moved(at, outwards, tip, 0.0), outwards, length, 0.1))
    };
    [Figure::shade(clue.cells[0])]
        .into_iter()
        .chain(rivals(clue, puzzle).iter().map(sign))
        .collect()
}

pub static MINIMUM: Kind = Kind {
    words: words!("minimum"),
    shape: Shape::Cell,
    holds: |clue, puzzle, grid| {
        rivals(clue, puzzle).iter().all(|rival| grid.at(clue.cells[0]) < grid.at(rival))
    },
    lower: |clue, puzzle| lower(clue, puzzle, |own, rival| own < rival),
    draw: |clue, puzzle| draw(clue, puzzle, 0.36, -0.08),
    ..Kind::BARE
};

pub static MAXIMUM: Kind = Kind {
    words: words!("maximum"),
    shape: Shape::Cell,
    holds: |clue, puzzle, grid| {
        rivals(clue, puzzle).iter().all(|rival| grid.at(clue.cells[0]) > grid.at(rival))
    },
    lower: |clue, puzzle| lower(clue, puzzle, |own, rival| own > rival),
    draw: |clue, puzzle| draw(clue, puzzle, 0.44, 0.08),
    ..Kind::BARE
};
