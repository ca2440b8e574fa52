//! A sum lies wholly inside a cage, so the rest of the cage has a total too.

use std::rc::Rc;

use super::innie_group;
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::with_placed;
use crate::logic::state::State;
use crate::logic::sum::{Derivation, Sum};
use crate::logic::view::View;
use crate::message::msg;
use crate::model::{Equation, terms_text};
use crate::step::Technique;

pub(super) fn find(view: &View, out: &mut Finds) {
    innie_group::offer_useful(view, view.split_sums(), out);
}

/// What is left of each known total when a smaller one inside it is taken off.
pub(in crate::logic) fn splits(view: &View) -> Vec<Rc<Sum>> {
    let totals =
        || view.known_sums().iter().chain(view.new_sums()).filter(|sum| sum.equation.is_group());
    let mut rests = Vec::new();
    for whole in view.known_sums().iter().filter(|sum| sum.equation.is_group()) {
        let open = whole.cells & view.open;
        for part in totals().filter(|part| {
            (2..open.len()).contains(&(part.cells & view.open).len())
                && (part.cells & view.open).is_within(open)
        }) {
            let (whole_total, part_total) =
                (whole.remaining(view).total, part.remaining(view).total);
            let equation = Equation::of_cells(open - part.cells, whole_total - part_total);
            let (whole, part, size) = (whole.clone(), part.clone(), part.size(view));
            let argue = Box::new(move |state: &State, equation: &Equation| {
                let arithmetic = format!("{whole_total}−{part_total} = {}", equation.total);
                let reason = msg!(
                    "cage-splitting",
                    part = with_placed(state, &part),
                    whole = with_placed(state, &whole),
                    arithmetic,
                    cells = terms_text(&equation.terms)
                );
                Because::new(reason)
                    .counting(&whole, 1)
                    .counting(&part, -1)
                    .candidates(state, (whole.cells | part.cells) - state.open)
            });
            rests.push(Rc::new(Sum::derived(
                equation,
                view.layout,
                Some(Derivation { technique: Technique::CageSplitting, size, argue }),
            )));
        }
    }
    rests
}
