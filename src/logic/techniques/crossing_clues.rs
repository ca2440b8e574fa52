//! Clues that share cells, see each other or lie in one house are filled together.

use super::clue_fillings::offer;
use crate::logic::finds::Finds;
use crate::logic::piece::Piece;
use crate::logic::view::View;
use crate::model::{Cell, CellSet, House};

/// How far clues that share cells are followed out of a house.
const MOST_LINKS: usize = 3;
/// The most cells with two candidates that are looked at beside the clues.
const MOST_BESIDE: usize = 3;

pub(super) fn find(view: &View, out: &mut Finds) {
    let is_open = |piece: &&Piece| (piece.cells & view.open).len() >= 2;
    // Of a rule of the whole grid, only the pairs that lie among the cells count.
    let pieces: Vec<&Piece> = view
        .all_pieces()
        .filter(|it| !it.is_everywhere || it.technique.is_none())
        .filter(is_open)
        .collect();
    let clues: Vec<CellSet> =
        pieces.iter().filter(|it| !it.is_everywhere).map(|it| it.cells & view.open).collect();
    let with_clues = |cells: CellSet, shared: usize| {
        cells | clues.iter().copied().filter(|&clue| (clue & cells).len() >= shared).collect()
    };
    let mut scopes: Vec<(CellSet, Option<House>)> = Vec::new();
    for (index, &clue) in clues.iter().enumerate() {
        let is_near = |other: &&CellSet| {
            let sees = |&cell: &Cell| (view.peers().of(cell) & **other).len() >= 2;
            clue.meets(**other) || clue.iter().filter(sees).count() >= 2
        };
        scopes.extend(clues[..index].iter().filter(is_near).map(|&other| (clue | other, None)));
        scopes.extend(
            [clue, with_clues(clue, 1), with_clues(with_clues(clue, 1), 1)]
                .map(|cells| (cells, None)),
        );
    }
    scopes.extend(view.cells().iter().map(|cell| (with_clues(CellSet::of(cell), 1), None)));
    for &house in view.houses() {
        let open = house.cells & view.open;
        scopes.extend(
            [open, with_clues(open, 2), with_clues(open, 1)].map(|cells| (cells, Some(house))),
        );
        // The clues that reach into the house, without its other cells.
        let mut reached = with_clues(open, 1) & clues.iter().copied().collect();
        for _ in 0..MOST_LINKS {
            scopes.push((reached, None));
            reached = with_clues(reached, 1);
        }
    }
    let mut seen = rustc_hash::FxHashSet::default();
    for (cells, house) in scopes.into_iter().filter(|&(cells, _)| seen.insert(cells)) {
        let inside: Vec<&Piece> =
            pieces.iter().copied().filter(|it| (it.cells & view.open).is_within(cells)).collect();
        if !inside.is_empty() {
            offer(view, out, &inside, house, CellSet::EMPTY);
            offer(view, out, &inside, house, beside(view, cells));
        }
    }
}

/// Cells with two candidates, both of which `cells` could take from them.
fn beside(view: &View, cells: CellSet) -> CellSet {
    let is_threatened = |&cell: &Cell| {
        let seen = view.peers().of(cell) & cells;
        seen.len() >= 2 && view.candidates(cell).is_within(view.candidates_in(seen))
    };
    (view.with_candidates(2..=2) - cells).iter().filter(is_threatened).take(MOST_BESIDE).collect()
}
