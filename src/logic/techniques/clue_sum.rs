//! It is known which cells a sandwich or an X-sum adds up, and so they are a sum like any other.

use super::clue::{grounds, named};
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::piece::Piece;
use crate::logic::state::Candidates;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::{Equation, Primitive};
use crate::step::Conclusion;

pub(super) fn find(view: &View, out: &mut Finds) {
    for piece in view.pieces() {
        let is_new =
            |sum: &Equation| (sum.cells() & view.open).len() >= 2 && view.known(sum).is_none();
        let Some(sum) = only_sum(piece, &view.candidates).filter(is_new) else { continue };
        out.offer(sum.terms.len(), vec![Conclusion::Sum(sum.clone())], || {
            let (shown, _) =
                grounds(view, piece, &|tried| only_sum(piece, &tried).as_ref() == Some(&sum));
            let reason =
                msg!("clue-sum", name = named(view, piece.name.clone(), shown), equation = &sum);
            Because::new(reason).piece(view, piece, shown)
        });
    }
}

/// The total that some cells have in every way that is left.
fn only_sum(piece: &Piece, candidates: &Candidates) -> Option<Equation> {
    let [Primitive::Ways(ways)] = &piece.primitives[..] else { return None };
    let mut sums =
        piece.open_ways(ways, candidates).map(|(way, set, _)| (ways.part(way), set.sum()));
    let (cells, total) = sums.next()?;
    sums.all(|other| other == (cells, total)).then(|| Equation::of_cells(cells, total as i32))
}
