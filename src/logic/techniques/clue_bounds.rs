//! One side of a clue's sum is so large at its least, and the other so small at its most, that
//! little is left to spare.

use super::clue::offer;
use crate::logic::finds::Finds;
use crate::logic::piece::{Ceiling, Piece};
use crate::logic::state::Candidates;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::{CellSet, Lots, Primitive, terms_text};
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
                        spare = spare(ceiling, start),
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

/// What each lot of the side with this `sign` comes to: its least if that is positive, or else its
/// most. The further lots of heavier cells count with the one that they lie in.
fn shares(ceiling: &Ceiling, sign: i32, candidates: &Candidates) -> Vec<i32> {
    let mut shares: Vec<(CellSet, i32)> = Vec::new();
    for &(cells, weight) in ceiling.lots.0.iter().filter(|(_, weight)| weight.signum() == sign) {
        let share = sign * Lots::least(cells, weight, |cell| candidates[cell.index()]);
        match shares.iter_mut().find(|(wider, _)| cells.is_within(*wider)) {
            Some((_, total)) => *total += share,
            None => shares.push((cells, share)),
        }
    }
    shares.into_iter().map(|(_, share)| share).collect()
}

/// The least that the side with a positive sign comes to, and the most for the other. `name` gets
/// a side's sign and its terms.
pub(super) fn extremes(
    ceiling: &Ceiling,
    candidates: &Candidates,
    name: impl Fn(i32, String) -> Value,
) -> Value {
    let sides = [1, -1].map(|sign| (sign, shares(ceiling, sign, candidates)));
    Value::all(sides.into_iter().filter(|(_, shares)| !shares.is_empty()).map(|(sign, shares)| {
        let side = name(sign, terms_text(&ceiling.lots.equation(0).side(sign)));
        match sign {
            1 => msg!("side-at-least", side, total = addition(shares)),
            _ => msg!("side-at-most", side, total = addition(shares)),
        }
    }))
}

/// What is spare, and how that comes about if it takes more than one subtraction.
pub(super) fn spare(ceiling: &Ceiling, candidates: &Candidates) -> String {
    let [least, most] = [1, -1].map(|sign| shares(ceiling, sign, candidates).iter().sum::<i32>());
    match [most, ceiling.most, -least] {
        numbers if numbers.contains(&0) => ceiling.spare(candidates).to_string(),
        numbers => addition(numbers),
    }
}
