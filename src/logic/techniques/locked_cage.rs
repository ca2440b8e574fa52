//! A cage has one combination left, so each of its digits leaves the cells that see all its places.

use std::rc::Rc;

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::{needs_text, with_grounds};
use crate::logic::sum::Sum;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::{CELLS, CellSet, DigitSet, House};
use crate::step::digits_text;

pub(super) fn find(view: &View, out: &mut Finds) {
    for (sum, fitting) in view.listings(Sum::plausible_combinations) {
        let [digits] = fitting[..] else { continue };
        let (open, mut kept, mut changed) =
            (sum.cells & view.open, [DigitSet::ALL; CELLS], CellSet::EMPTY);
        for digit in (digits - view.placed_in(sum.cells)).iter() {
            let targets = targets(view, open, digit);
            targets.iter().for_each(|cell| kept[cell.index()] -= DigitSet::of(digit));
            changed |= targets;
        }
        let mut removals = view.narrowings(changed.iter().map(|cell| (cell, kept[cell.index()])));
        if view.is_close() && !removals.is_empty() {
            removals.extend(view.removals(open, DigitSet::ALL - digits));
        }
        out.offer(sum.size(view), removals, || argue(view, sum, digits, changed));
    }
}

/// The cells that can hold `digit`, and see all its places among `open`.
fn targets(view: &View, open: CellSet, digit: u8) -> CellSet {
    view.places(view.layout.stated.peers.of_all(view.places(open, digit)) & view.open, digit)
}

fn argue(view: &View, sum: &Rc<Sum>, digits: DigitSet, changed: CellSet) -> Because {
    let (open, locked) = (sum.cells & view.open, digits - view.placed_in(sum.cells));
    let (mut houses, mut cleared): (Vec<House>, _) = (Vec::new(), open);
    for &house in view.layout.stated.houses.iter().filter(|house| open.is_within(house.cells)) {
        if house.cells.meets(changed - cleared) {
            houses.push(house);
            cleared |= house.cells;
        }
    }
    let needs = locked
        .iter()
        .map(|digit| (digit, view.places(open, digit), targets(view, open, digit) - cleared));
    let needs = needs_text(view, needs.filter(|(_, _, targets)| !targets.is_empty()));

    let name = with_grounds(view, sum, &[digits]);
    let listed = match houses.is_empty() {
        true => msg!("can-only-be", name, choices = digits),
        false => msg!(
            "locked-cage",
            name,
            choices = digits,
            digits = digits_text(locked),
            houses = Value::all(houses.clone())
        ),
    };
    let reason = msg!("sentences", parts = Value::joined([listed.into(), needs], " "));
    houses
        .into_iter()
        .fold(Because::new(reason).fillings(view, sum).stating(cleared | changed), Because::house)
}
