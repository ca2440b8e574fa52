//! One side of a clue's sum is so large at its least, and the other so small at its most, that
//! little is left to spare.

use super::clue::offer;
use crate::logic::finds::Finds;
use crate::logic::piece::{Ceiling, Piece};
use crate::logic::state::Candidates;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::{Lots, Primitive, terms_text};
use crate::step::addition;

pub(super) fn find(view: &View, out: &mut Finds) {
    for piece in view.pieces() {
        for ceiling in &piece.ceilings {
            offer(
                view,
                out,
                piece,
                &|candidates| ceiling.narrow(candidates),
                &|name, left, start| {
                    let facts = extremes(ceiling, start, |_, terms| terms.into());
                    msg!(
                        "clue-bounds",
                        name,
                        sum = statement(piece),
                        facts,
                        spare = ceiling.spare(start),
                        left
                    )
                },
            );
        }
    }
}

/// "r1c1+r1c2=r3c3", or the like with `>`.
fn statement(piece: &Piece) -> String {
    match &piece.primitives[0] {
        Primitive::Exceeds(sum) if sum.side(1).is_empty() => {
            sum.clone().normalised().to_string().replace('=', "<")
        }
        Primitive::Exceeds(sum) => sum.to_string().replace('=', ">"),
        Primitive::Sum(sum) => sum.clone().normalised().to_string(),
        _ => String::new(),
    }
}

/// The least that the side with a positive sign comes to, and the most for the other, lot by lot.
/// `name` gets a side's sign and its terms.
pub(super) fn extremes(
    ceiling: &Ceiling,
    candidates: &Candidates,
    name: impl Fn(i32, String) -> Value,
) -> Value {
    let extreme = |sign: i32| {
        let lots = || ceiling.lots.0.iter().filter(|(_, weight)| weight.signum() == sign);
        let side = name(sign, terms_text(&ceiling.lots.equation(0).side(sign)));
        let total = addition(lots().map(|&(cells, weight)| {
            sign * Lots::least(cells, weight, |cell| candidates[cell.index()])
        }));
        lots().next().map(|_| match sign {
            1 => msg!("side-at-least", side, total),
            _ => msg!("side-at-most", side, total),
        })
    };
    Value::all([1, -1].into_iter().filter_map(extreme))
}
