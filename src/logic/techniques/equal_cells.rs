//! Whatever digit a cell holds has only one place in some other house, so the two cells are equal.

use std::rc::Rc;

use super::{difference, innie_group};
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::{with_candidates, with_placed};
use crate::logic::state::State;
use crate::logic::sum::{Derivation, Sum};
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::{Cell, CellSet, Equation, House};
use crate::step::Technique;

pub(super) fn find(view: &View, out: &mut Finds) {
    for x in view.cells() {
        for &house in view.houses().iter().filter(|house| !house.cells.contains(x)) {
            let places: CellSet =
                view.candidates(x).iter().map(|digit| view.places(house.cells, digit)).collect();
            let Some(y) = (places - view.peers().of(x)).single().filter(|&y| view.open.contains(y))
            else {
                continue;
            };
            let equal = Rc::new(equality(view, x, y, house));
            let kept = view.narrowings([(y, view.candidates(x)), (x, view.candidates(y))]);
            out.offer(equal.size(view), kept, || {
                Because::new(msg!("equal-cells-share", cells = with_candidates(view, equal.cells)))
                    .sum(view, &equal)
                    .candidates(view, equal.cells)
            });
            let shorter = view
                .all_sums()
                .filter(|sum| equal.cells.is_within(sum.cells) && sum.cells.len() > 2);
            let substituted = view.unknown(shorter.map(|sum| substitute(view, sum, &equal)));
            innie_group::offer_useful(view, &substituted, out);
            difference::find_among(view, substituted.iter(), out);
        }
    }
}

fn equality(view: &View, x: Cell, y: Cell, house: House) -> Sum {
    let argue = Box::new(move |state: &State, equation: &Equation| {
        let reason = msg!(
            "equal-cells",
            x,
            options = Value::any(state.candidates(x).iter()),
            house,
            y,
            equation
        );
        let because = Because::new(reason).candidates(state, CellSet::of(x));
        state
            .candidates(x)
            .iter()
            .fold(because, |because, digit| because.places(state, house, digit))
    });
    let equation = Equation { terms: vec![(x.min(y), 1), (x.max(y), -1)], total: 0 };
    let size = view.candidates(x).len();
    Sum::derived(
        equation,
        view.layout,
        Some(Derivation { technique: Technique::EqualCells, size, argue }),
    )
}

/// `sum` with the second cell of `equal` written as the first.
fn substitute(view: &View, sum: &Rc<Sum>, equal: &Rc<Sum>) -> Rc<Sum> {
    let second = equal.equation.terms[1].0;
    let times = sum
        .equation
        .terms
        .iter()
        .find(|&&(cell, _)| cell == second)
        .map_or(0, |&(_, weight)| weight);
    let equation =
        Equation::combine([(&sum.remaining(view), 1), (&equal.equation, times)]).normalised();
    let (sum, equal, size) = (sum.clone(), equal.clone(), sum.size(view) + equal.size(view));
    let argue = Box::new(move |state: &State, equation: &Equation| {
        let reason = msg!(
            "equal-cells-substitute",
            equal = &equal.equation,
            name = with_placed(state, &sum),
            equation
        );
        Because::new(reason)
            .counting(&sum, 1)
            .counting(&equal, times)
            .candidates(state, sum.cells - state.open)
    });
    Rc::new(Sum::derived(
        equation,
        view.layout,
        Some(Derivation { technique: Technique::EqualCells, size, argue }),
    ))
}
