//! Clues that share cells, or see each other, are filled together.

use super::clue_fillings::offer;
use crate::logic::finds::Finds;
use crate::logic::piece::Piece;
use crate::logic::view::View;
use crate::model::CellSet;

/// As many as meet in one cell of a crowded puzzle.
const MOST_PIECES: usize = 4;

pub(super) fn find(view: &View, out: &mut Finds) {
    let pieces: Vec<&Piece> = view.pieces().filter(|piece| piece.cells.meets(view.open)).collect();
    for (index, &piece) in pieces.iter().enumerate() {
        let open = piece.cells & view.open;
        for &other in &pieces[..index] {
            let sees = |cell| (view.peers().of(cell) & other.cells & view.open).len() >= 2;
            if open.meets(other.cells) || open.iter().filter(|&cell| sees(cell)).count() >= 2 {
                offer(view, out, &[other, piece]);
            }
        }
    }
    let meeting = |cells: CellSet| {
        pieces.iter().copied().filter(|piece| piece.cells.meets(cells)).collect::<Vec<_>>()
    };
    let centres =
        view.open.iter().map(CellSet::of).chain(pieces.iter().map(|piece| piece.cells & view.open));
    for together in
        centres.map(meeting).filter(|together| (3..=MOST_PIECES).contains(&together.len()))
    {
        offer(view, out, &together);
    }
}
