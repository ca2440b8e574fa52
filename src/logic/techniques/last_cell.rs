//! All cells of a sum but one are solved.

use super::no_solution::offer_digit;
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::with_placed;
use crate::logic::sum::Origin;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::step::Conclusion;

pub(super) fn find(view: &View, out: &mut Finds) {
    for sum in view.known_sums().iter().filter(|sum| (sum.cells & view.open).single().is_some()) {
        let left = sum.remaining(view).normalised();
        let (cell, weight) = left.terms[0];
        let name = || with_placed(view, sum);
        if left.total % weight != 0 {
            let reason = msg!("dead-fraction", name = name(), equation = &left);
            out.offer(0, vec![Conclusion::Impossible], || Because::new(reason).sum(view, sum));
            continue;
        }
        offer_digit(view, out, sum.cells.len(), (cell, left.total / weight), || {
            let placed = (sum.cells - view.open).iter().filter_map(|cell| view.grid.get(cell));
            let taken: String = placed.map(|digit| format!("−{digit}")).collect();
            let reason = match sum.cells.len() {
                1 if sum.is_cage() => msg!("last-cell-alone", cell, sum = sum.equation.total),
                2.. if sum.equation.is_group() => msg!(
                    "last-cell",
                    name = name(),
                    cell,
                    arithmetic = format!("{}{taken} = {}", sum.equation.total, left.total)
                ),
                _ => msg!("last-cell-equation", name = name(), equation = &left),
            };
            let gist: Value = match sum.is_cage() {
                true if taken.is_empty() => msg!("single-alone").into(),
                true => format!("{}{taken}", sum.equation.total).into(),
                false if matches!(sum.origin, Origin::Clue(_)) => sum.name().into(),
                false => (&sum.equation).into(),
            };
            Because::new(reason).sum(view, sum).stating(sum.cells).in_short(gist)
        });
    }
}
