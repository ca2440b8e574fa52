//! Parts of a house must between them hold all of a set of digits.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::parts::{Part, Unit, parts_text, rest_on_parts, size_of, subsets};
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::DigitSet;
use crate::step::Conclusion;
use crate::step::digits_text;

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
    let mut conclusions = keep_shares(view, parts, &shares, digits);
    conclusions.extend(view.removals(rest, digits));
    out.offer(size, conclusions, || {
        let reason = msg!(
            "killer-subset",
            unit = unit.name.clone(),
            parts = parts_text(view, parts),
            shares = Value::joined(shares.clone(), "+"),
            digits = digits_text(digits)
        );
        tell_shares(view, parts, &shares, digits, Because::new(reason).house(unit.house))
    });
}

fn holds(share: usize, digits: DigitSet) -> impl Fn(DigitSet) -> bool {
    move |option| (option & digits).len() == share
}

/// What follows if each part holds exactly its share of `digits`.
pub(super) fn keep_shares(
    view: &View,
    parts: &[&Part],
    shares: &[usize],
    digits: DigitSet,
) -> Vec<Conclusion> {
    let each = parts.iter().zip(shares);
    each.flat_map(|(part, &share)| part.keeping(view, holds(share, digits)).conclusions).collect()
}

/// Rests on the parts, and says what each is left with.
pub(super) fn tell_shares(
    view: &View,
    parts: &[&Part],
    shares: &[usize],
    digits: DigitSet,
    because: Because,
) -> Because {
    parts.iter().zip(shares).fold(rest_on_parts(view, parts, because), |because, (part, &share)| {
        part.tell_keeping(view, holds(share, digits), because)
    })
}
