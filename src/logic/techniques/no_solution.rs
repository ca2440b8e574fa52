//! A rule that is already broken, beyond any repair.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::layout::Sight;
use crate::logic::naming::with_placed;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::{Cell, CellSet};
use crate::step::Conclusion;

pub(super) fn find(view: &View, out: &mut Finds) {
    let impossible = || vec![Conclusion::Impossible];
    for cell in view.size().cells().iter().filter(|&cell| view.candidates(cell).is_empty()) {
        let digit = view.grid.get(cell);
        let twin = view
            .layout
            .stated
            .peers
            .of(cell)
            .iter()
            .find(|&peer| digit.is_some() && view.grid.get(peer) == digit);
        let reason = match digit.zip(twin) {
            Some((digit, twin)) => msg!("dead-clash", cell, twin, digit),
            None => msg!("dead-cell", cell),
        };
        out.offer(1, impossible(), || Because::new(reason).candidates(view, CellSet::of(cell)));
    }
    homeless_digits(view, &view.layout.stated, out);
    for sum in view.known_sums() {
        if !sum.cells.meets(view.open) && sum.remaining(view).total != 0 {
            out.offer(3, impossible(), || {
                Because::new(msg!("dead-sum", name = with_placed(view, sum))).sum(view, sum)
            });
        } else if sum.is_distinct && sum.combinations(view).is_empty() {
            let reason = msg!("dead-combinations", name = with_placed(view, sum));
            out.offer(4, impossible(), || Because::new(reason).combinations(view, sum));
        }
    }
}

pub(super) fn homeless_digits(view: &View, sight: &Sight, out: &mut Finds) {
    for &house in view.houses_in(sight) {
        for (digit, _) in view.missing(&house).filter(|(_, places)| places.is_empty()) {
            out.offer(2, vec![Conclusion::Impossible], || {
                Because::new(msg!("dead-digit", digit, house)).places(view, house, digit)
            });
        }
    }
}

/// Places `digit`, which arithmetic gave for `cell`; or ends there, if the cell cannot take it.
pub(super) fn offer_digit(
    view: &View,
    out: &mut Finds,
    size: usize,
    (cell, digit): (Cell, i32),
    because: impl FnOnce() -> Because,
) {
    match u8::try_from(digit).ok().filter(|&digit| view.candidates(cell).contains(digit)) {
        Some(digit) => out.offer(size, vec![Conclusion::Place(cell, digit)], because),
        None => out.offer(0, vec![Conclusion::Impossible], || {
            let mut because = because().candidates(view, CellSet::of(cell));
            because.reason = msg!(
                "dead-value",
                reason = because.reason,
                cell,
                digit,
                options = Value::any(view.candidates(cell).iter())
            );
            because
        }),
    }
}
