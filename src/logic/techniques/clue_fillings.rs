//! With cells that see each other different, no filling of a clue has some candidate; or each has a
//! digit where another cell sees it.

use super::clue::named;
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::joint::Filler;
use crate::logic::naming::{in_order, needs_text};
use crate::logic::piece::Piece;
use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::CellSet;
use crate::step::{Conclusion, candidates_text};

/// Nobody works through the fillings of more open cells.
const MOST_CELLS: usize = 12;

pub(super) fn find(view: &View, out: &mut Finds) {
    view.pieces().for_each(|piece| offer(view, out, &[piece]));
}

/// Offers what holds however `pieces` are filled together.
pub(super) fn offer(view: &View, out: &mut Finds, pieces: &[&Piece]) {
    let cells: CellSet = pieces.iter().map(|piece| piece.cells).collect();
    let open = cells & view.open;
    let size = open.len() + 2 * pieces.len();
    if !(2..=MOST_CELLS).contains(&open.len()) || !out.wants(size) {
        return;
    }
    let filler = Filler::new(view, pieces);
    let joint = view.layout.joints.joint(view, &filler);
    let name = |shown: CellSet| {
        let mut names: Vec<Message> = pieces.iter().map(|piece| piece.name.clone()).collect();
        names.dedup();
        named(view, msg!("sentences", parts = Value::all(names)), shown)
    };
    let marked =
        || cells.iter().filter(|&cell| view.candidates(cell) != view.size().digits()).collect();
    let resting = |reason| {
        pieces.iter().fold(Because::new(reason), |all, piece| all.piece(view, piece, marked()))
    };
    if joint.support.is_empty() {
        return out.offer(0, vec![Conclusion::Impossible], || {
            resting(msg!("dead-clue", name = name(marked())))
        });
    }
    let listing = || {
        let rows = filler.listed(view)?.into_iter();
        let rows = rows.map(|row| {
            Value::joined(open.iter().filter_map(|cell| row[cell.index()].single()), "-")
        });
        Some(msg!(
            "permutations-listed",
            name = name(cells - open),
            cells = in_order(view, open),
            rows = Value::any(rows)
        ))
    };
    let left =
        || joint.support.iter().copied().filter(|&(cell, digits)| digits != view.candidates(cell));
    out.offer(size, view.narrowings(left()), || match listing() {
        Some(reason) => resting(reason),
        None => {
            let said = candidates_text(view.size(), left(), view.size().digits());
            resting(msg!("clue-fillings", name = name(marked()), left = said)).stating(open)
        }
    });
    let mut needs = Vec::new();
    let mut cleared = [cells; crate::model::SIDE + 1];
    for &(digit, places) in &joint.needs {
        let targets = view.places(view.peers().of_all(places) & view.open, digit)
            - cleared[usize::from(digit)];
        cleared[usize::from(digit)] |= targets;
        needs.extend((!targets.is_empty()).then_some((digit, places, targets)));
    }
    let removals = needs.iter().flat_map(|&(digit, _, targets)| view.removals_of(targets, digit));
    out.offer(size + 1, removals.collect(), || {
        let start = listing().unwrap_or_else(|| msg!("clue-try-fillings", name = name(marked())));
        let parts = Value::joined([start.into(), needs_text(view, needs.iter().copied())], " ");
        resting(msg!("sentences", parts)).stating(view.open)
    });
}
