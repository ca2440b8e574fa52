//! What a cell can hold follows from its neighbours on a clue: the next cell of a thermometer, or
//! the other side of a dot.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::with_candidates;
use crate::logic::piece::Piece;
use crate::logic::state::Candidates;
use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::CellSet;
use crate::step::{Conclusion, Technique, candidates_text};

pub(super) fn find(view: &View, out: &mut Finds) {
    for piece in view.pieces().filter(|piece| piece.technique == Some(Technique::Clue)) {
        offer(view, out, piece, &|candidates| piece.narrow(candidates), &|name, left, _| {
            msg!("clue-gives", name, left)
        });
    }
}

/// Makes a reason from a piece's name, the candidates that it leaves, and those that it starts from.
type Say<'a> = &'a dyn Fn(Message, Value, &Candidates) -> Message;

/// Offers what `narrow` does to the cells of `piece`, on as few of their candidates as will do.
pub(super) fn offer(
    view: &View,
    out: &mut Finds,
    piece: &Piece,
    narrow: &dyn Fn(&mut Candidates) -> bool,
    say: Say,
) {
    let mut kept = view.candidates;
    if !narrow(&mut kept) || piece.cells.iter().any(|cell| kept[cell.index()].is_empty()) {
        return out.offer(0, vec![Conclusion::Impossible], || {
            let (shown, _) = grounds(view, piece, &|mut tried| {
                !narrow(&mut tried) || piece.cells.iter().any(|cell| tried[cell.index()].is_empty())
            });
            Because::new(msg!("dead-clue", name = named(view, piece.name.clone(), shown)))
                .piece(view, piece, shown)
        });
    }
    let changed: CellSet =
        piece.cells.iter().filter(|&cell| kept[cell.index()] != view.candidates(cell)).collect();
    let left = || changed.iter().map(|cell| (cell, kept[cell.index()]));
    out.offer((piece.cells & view.open).len(), view.narrowings(left()), || {
        let (shown, start) = grounds(view, piece, &|mut tried| {
            narrow(&mut tried);
            left().all(|(cell, digits)| {
                (tried[cell.index()] & view.candidates(cell)).is_within(digits)
            })
        });
        let left = candidates_text(view.size(), left(), view.size().digits());
        let reason = say(named(view, piece.name.clone(), shown), left, &start);
        Because::new(reason).piece(view, piece, shown).stating(changed)
    });
}

/// The cells whose candidates are needed for something that `holds`, and the position that knows
/// only those.
pub(super) fn grounds(
    view: &View,
    piece: &Piece,
    holds: &dyn Fn(Candidates) -> bool,
) -> (CellSet, Candidates) {
    let (mut shown, mut known) = (piece.cells, view.candidates);
    let mut widest_first: Vec<_> = piece.cells.iter().collect();
    widest_first.sort_by_cached_key(|&cell| usize::MAX - view.candidates(cell).len());
    for cell in widest_first {
        let mut tried = known;
        tried[cell.index()] = view.size().digits();
        if holds(tried) {
            (shown, known) = (shown.without(cell), tried);
        }
    }
    (shown, known)
}

/// A name, with the candidates of the cells that are `shown`.
pub(super) fn named(view: &View, name: Message, shown: CellSet) -> Message {
    match shown.is_empty() {
        true => name,
        false => msg!("name-with-details", name, details = with_candidates(view, shown)),
    }
}
