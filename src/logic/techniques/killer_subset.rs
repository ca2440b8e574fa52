//! Parts of a house must between them hold all of a set of digits.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::group::Loss;
use crate::logic::parts::{Part, Unit, parts_text, rest_on_parts, size_of, subsets};
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::DigitSet;
use crate::step::Conclusion;

pub(super) fn find(view: &View, out: &mut Finds) {
    for unit in
        view.units().iter().filter(|unit| unit.parts.iter().any(|part| part.group.is_some()))
    {
        for digits in subsets(view.candidates_in(unit.open), 4) {
            let holders = unit.parts.iter().map(|part| (part, part.share_of(digits).0));
            let holders: Vec<(&Part, usize)> = holders.filter(|&(_, fewest)| fewest > 0).collect();
            gather(&holders, digits.len(), &mut Vec::new(), &mut |parts| {
                offer(view, unit, digits, parts, out)
            });
        }
    }
}

/// Calls `visit` with each choice of separate parts whose least shares add up to `wanted`.
fn gather<'p>(
    holders: &[(&'p Part, usize)],
    wanted: usize,
    chosen: &mut Vec<&'p Part>,
    visit: &mut impl FnMut(&[&'p Part]),
) {
    if wanted == 0 {
        return visit(chosen);
    }
    for (index, &(part, fewest)) in holders.iter().enumerate() {
        if fewest <= wanted && !chosen.iter().any(|other| other.cells.meets(part.cells)) {
            chosen.push(part);
            gather(&holders[index + 1..], wanted - fewest, chosen, visit);
            chosen.pop();
        }
    }
}

fn offer(view: &View, unit: &Unit, digits: DigitSet, parts: &[&Part], out: &mut Finds) {
    let size = size_of(parts) + 2 * digits.len();
    if parts.len() < 2 || !out.wants(size) {
        return;
    }
    let rest = unit.open - parts.iter().map(|part| part.cells).collect();
    let shares: Vec<usize> = parts.iter().map(|part| part.share_of(digits).0).collect();
    let (mut conclusions, said) = keep_shares(view, parts, &shares, digits);
    conclusions.extend(view.removals(rest, digits));
    out.offer(size, conclusions, || {
        let (shares, digits) = (Value::all(shares), Value::all(digits.iter()));
        let reason = msg!(
            "killer-subset",
            unit = unit.name.clone(),
            parts = parts_text(view, parts),
            shares,
            digits,
            said
        );
        rest_on_parts(view, parts, Because::new(reason))
    });
}

/// What follows if each part holds exactly its share of `digits`.
pub(super) fn keep_shares(
    view: &View,
    parts: &[&Part],
    shares: &[usize],
    digits: DigitSet,
) -> (Vec<Conclusion>, Value) {
    let losses = parts
        .iter()
        .zip(shares)
        .map(|(part, &share)| part.keeping(view, |option| (option & digits).len() == share));
    let (losses, said): (Vec<Loss>, Vec<Value>) = losses.unzip();
    (losses.into_iter().flat_map(|loss| loss.conclusions).collect(), Value::joined(said, " "))
}
