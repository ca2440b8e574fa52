//! Whatever digit a cell holds has only one place in some other house, so the two cells are equal.
//! Cells that are known to be equal rule out places for each other.

use std::rc::Rc;

use super::{difference, innie_group};
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::{with_candidates, with_placed};
use crate::logic::state::State;
use crate::logic::sum::{Derivation, Sum};
use crate::logic::ties::{Barred, Ties};
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::{Cell, CellSet, Equation, House};
use crate::step::{Technique, cells_text};

pub(super) fn find(view: &View, out: &mut Finds) {
    let ties = Ties::new(view);
    for x in view.cells() {
        let barred = ties.barred(view, x);
        let ruled_out = barred.iter().map(|it| it.cells).collect::<CellSet>();
        let twins: CellSet = ties.twins(x).iter().map(|&(twin, _)| twin).collect();
        for &house in view.houses().iter().filter(|house| !house.cells.meets(twins)) {
            let places: CellSet =
                view.candidates(x).iter().map(|digit| view.places(house.cells, digit)).collect();
            let unseen = places - view.peers().of(x);
            let Some(y) = (unseen - ruled_out).single().filter(|&y| view.open.contains(y)) else {
                continue;
            };
            let reasons = covering(&barred, unseen.without(y));
            let is_worth_noting = !reasons.is_empty();
            let equal = Rc::new(equality(view, x, y, house, reasons));
            // It may be what places the same digit in the next house.
            if is_worth_noting {
                out.offer_sum(&equal);
            }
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

/// As many of `barred` as it takes to rule out `cells`, each cut down to those that it adds.
fn covering(barred: &[Barred], mut cells: CellSet) -> Vec<Barred> {
    let mut chosen: Vec<Barred> = Vec::new();
    for next in barred {
        let is_alike = |it: &&mut Barred| {
            it.seen == next.seen
                && it.sums.iter().map(Rc::as_ptr).eq(next.sums.iter().map(Rc::as_ptr))
        };
        match chosen.iter_mut().find(is_alike) {
            _ if !next.cells.meets(cells) => {}
            Some(alike) => alike.cells |= next.cells & cells,
            None => chosen.push(Barred { cells: next.cells & cells, ..next.clone() }),
        }
        cells -= next.cells;
    }
    chosen
}

fn equality(view: &View, x: Cell, y: Cell, house: House, barred: Vec<Barred>) -> Sum {
    let size = view.candidates(x).len() + 2 * barred.iter().map(|it| it.sums.len()).sum::<usize>();
    let argue = Box::new(move |state: &State, equation: &Equation| {
        let options = Value::any(state.candidates(x).iter());
        let others = barred.iter().map(|Barred { cells, sums, seen }| {
            let claim = cells_text(state.size(), *cells);
            let ground = Value::all(sums.iter().map(|sum| sum.remaining(state).to_string()));
            match *seen {
                Some((rival, twin)) => msg!("equal-cells-seen", claim, ground, rival, twin),
                None => msg!("chain-by", claim, ground),
            }
        });
        let reason = match barred.is_empty() {
            true => msg!("equal-cells", x, options, house, y, equation),
            false => {
                let others = Value::joined(others, "; ");
                msg!("equal-cells-barred", x, options, house, others, y, equation)
            }
        };
        let sums = barred.iter().flat_map(|it| &it.sums);
        let because = sums.fold(Because::new(reason), |because, sum| because.sum(state, sum));
        let because = because.candidates(state, CellSet::of(x));
        state
            .candidates(x)
            .iter()
            .fold(because, |because, digit| because.places(state, house, digit))
    });
    let equation = Equation { terms: vec![(x.min(y), 1), (x.max(y), -1)], total: 0 };
    Sum::derived(
        equation,
        view.layout,
        Some(Derivation { technique: Technique::EqualCells, size, argue }),
    )
}

/// `sum` with the second cell of `equal` written as the first.
fn substitute(view: &View, sum: &Rc<Sum>, equal: &Rc<Sum>) -> Rc<Sum> {
    let times = sum.equation.weight(equal.equation.terms[1].0);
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
