//! A clue can be met in only some ways, such as the places for the ends of a sandwich, and a
//! candidate is in none of them.

use super::clue::offer;
use crate::logic::finds::Finds;
use crate::logic::piece::Piece;
use crate::logic::state::Candidates;
use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::{DigitSet, Primitive, Way, Ways};
use crate::step::{Technique, cells_text};

/// Up to this many sets, in all the ways together, are written out.
const MOST_LISTED: usize = 10;

pub(super) fn find(view: &View, out: &mut Finds) {
    for piece in view.pieces().filter(|piece| piece.technique == Some(Technique::ClueWays)) {
        offer(view, out, piece, &|candidates| piece.narrow(candidates), &|name, left, start| {
            match listed(view, piece, start) {
                Some(ways) => msg!("clue-ways", name, ways, left),
                None => msg!("clue-every-way", name, left),
            }
        });
    }
}

fn listed(view: &View, piece: &Piece, candidates: &Candidates) -> Option<Value> {
    let [Primitive::Ways(ways)] = &piece.primitives[..] else { return None };
    let open: Vec<_> = piece.open_ways(ways, candidates).take(MOST_LISTED + 1).collect();
    let each = open.chunk_by(|a, b| std::ptr::eq(a.0, b.0));
    let each =
        each.map(|same| way_text(view, ways, same[0].0, same.iter().map(|&(_, set, _)| set)));
    (open.len() <= MOST_LISTED).then(|| Value::joined(each, "; "))
}

/// "r1c2 {19}, r1c5 {19}, {25} or {34} in r1c34".
fn way_text(view: &View, ways: &Ways, way: &Way, sets: impl Iterator<Item = DigitSet>) -> Value {
    let pinned = ways
        .cells
        .iter()
        .zip(way.digits)
        .filter(|(_, digits)| 4 * digits.len() <= view.size().side());
    let pinned = pinned.map(|(cell, digits)| match digits.single() {
        Some(digit) => Value::from(format!("{cell}={digit}")),
        None => Value::from(format!("{cell} {{{digits}}}")),
    });
    let part = ways.part(way);
    let sets: Option<Message> = (!part.is_empty()).then(|| {
        msg!("digit-in-cells", digit = Value::any(sets), cells = cells_text(view.size(), part))
    });
    Value::joined(pinned.chain(sets.map(Value::from)), ", ")
}
