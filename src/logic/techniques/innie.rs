//! The rule of 45 leaves one cell inside a house, or one outside it.

use super::no_solution::offer_digit;
use crate::logic::finds::Finds;
use crate::logic::rule_of_45::{INNIES, OUTIES, Tally, lengths};
use crate::logic::view::View;
use crate::message::msg;
use crate::model::CellSet;
use crate::step::{Conclusion, addition};

pub(super) fn find(view: &View, out: &mut Finds) {
    find_among(view, out, |houses| houses == 1);
}

/// Looks in the zones whose number of houses is `wanted`.
pub(super) fn find_among(view: &View, out: &mut Finds, wanted: fn(usize) -> bool) {
    let zones = view
        .zones()
        .iter()
        .filter(|zone| wanted(zone.houses.len()) && !view.layout.tiling.is_empty());
    for zone in zones {
        let forms = [INNIES, OUTIES];
        for (form, _) in forms
            .into_iter()
            .zip(lengths(view, zone.cells, forms))
            .filter(|&(_, length)| length <= 1)
        {
            let tally = Tally::of_zone(view, &zone.houses, form);
            let equation = tally.equation(view);
            match equation.terms[..] {
                [(cell, _)] => offer_digit(view, out, tally.size(), (cell, equation.total), || {
                    tally
                        .argue(view, |addends| {
                            msg!("tally-so-total", cells = cell, arithmetic = addition(addends))
                        })
                        .stating(CellSet::of(cell))
                }),
                _ if equation.total == 0 => {}
                _ => out.offer(0, vec![Conclusion::Impossible], || {
                    tally.argue(view, |addends| msg!("dead-tally", arithmetic = addition(addends)))
                }),
            }
        }
    }
}
