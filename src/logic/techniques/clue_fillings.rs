//! With cells that see each other different, no filling of a clue has some candidate; or each has a
//! digit where another cell sees it.

use super::clue::named;
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::joint::{Claim, Filler, Joint};
use crate::logic::naming::{in_order, needs_text, with_candidates};
use crate::logic::piece::Piece;
use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::{Cell, CellSet, DigitSet, House, SIDE};
use crate::step::{Conclusion, candidates_text, places_text};

/// Nobody works through the fillings of more open cells.
const MOST_CELLS: usize = 14;

pub(super) fn find(view: &View, out: &mut Finds) {
    view.pieces().for_each(|piece| offer(view, out, &[piece], None, CellSet::EMPTY));
}

/// Offers what holds however `pieces` are filled together, with any `house` and some `others`.
pub(super) fn offer(
    view: &View,
    out: &mut Finds,
    pieces: &[&Piece],
    house: Option<House>,
    others: CellSet,
) {
    let own = pieces.iter().map(|piece| piece.cells).chain(house.map(|house| house.cells));
    let cells = own.collect::<CellSet>() | others;
    let open = cells & view.open;
    let size = open.len() + 2 * pieces.len();
    if !(2..=MOST_CELLS).contains(&open.len()) || !out.wants(size) {
        return;
    }
    let claims_of =
        |&house: &House| view.missing(&house).map(move |(digit, places)| (house, digit, places));
    let near = view.houses().iter().filter(|house| (house.cells & open).len() >= 2);
    let claims = near.flat_map(claims_of).filter(|(_, _, places)| places.is_within(open)).collect();
    let case =
        Case { view, house, others, filler: Filler { pieces, cells, claims, peers: view.peers() } };
    let joint = case.joint();
    if joint.support.is_empty() {
        return out.offer(0, vec![Conclusion::Impossible], || {
            let case = case.with_fewest_claims(&|it| it.support.is_empty());
            case.because(msg!("dead-clue", name = case.name(case.marked())))
        });
    }
    let left =
        || joint.support.iter().copied().filter(|&(cell, digits)| digits != view.candidates(cell));
    out.offer(size, view.narrowings(left()), || {
        let case = case.with_fewest_claims(&|it| it.support == joint.support);
        match case.listing() {
            Some(reason) => case.because(reason),
            None => {
                let said = candidates_text(view.size(), left(), view.size().digits());
                case.because(msg!("clue-fillings", name = case.name(case.marked()), left = said))
                    .stating(open)
            }
        }
    });
    let needs = useful_needs(view, &joint, cells);
    let removals = needs.iter().flat_map(|&(digit, _, targets)| view.removals_of(targets, digit));
    out.offer(size + 1, removals.collect(), || {
        let case = case.with_fewest_claims(&|it| {
            needs.iter().all(|&(digit, places, _)| it.needs.contains(&(digit, places)))
        });
        let start = case
            .listing()
            .unwrap_or_else(|| msg!("clue-try-fillings", name = case.name(case.marked())));
        let parts = Value::joined([start.into(), needs_text(view, needs.iter().copied())], " ");
        case.because(msg!("sentences", parts)).stating(view.open)
    });
}

/// Each digit that `cells` need, with its places and the other cells that lose it.
fn useful_needs(view: &View, joint: &Joint, cells: CellSet) -> Vec<(u8, CellSet, CellSet)> {
    let (mut needs, mut cleared) = (Vec::new(), [cells; SIDE + 1]);
    for &(digit, places) in &joint.needs {
        let targets = view.places(view.peers().of_all(places) & view.open, digit)
            - cleared[usize::from(digit)];
        cleared[usize::from(digit)] |= targets;
        needs.extend((!targets.is_empty()).then_some((digit, places, targets)));
    }
    needs
}

#[derive(Clone)]
struct Case<'a> {
    view: &'a View<'a>,
    house: Option<House>,
    others: CellSet,
    filler: Filler<'a>,
}

impl<'a> Case<'a> {
    fn joint(&self) -> std::rc::Rc<Joint> {
        self.view.layout.joints.joint(self.view, &self.filler)
    }

    /// A house that is filled whole has every digit without saying so.
    fn is_plain(&self, (house, ..): &Claim) -> bool {
        (house.cells & self.view.open).is_within(self.filler.cells)
    }

    /// Without the claims that it `holds` without.
    fn with_fewest_claims(&self, holds: &dyn Fn(&Joint) -> bool) -> Case<'a> {
        let without = |case: &Case<'a>, is_dropped: &dyn Fn(&Claim) -> bool| {
            let mut fewer = case.clone();
            fewer.filler.claims.retain(|claim| self.is_plain(claim) || !is_dropped(claim));
            holds(&fewer.joint()).then_some(fewer)
        };
        without(self, &|_| true).unwrap_or_else(|| {
            let each = self.filler.claims.iter();
            each.fold(self.clone(), |case, claim| without(&case, &|it| it == claim).unwrap_or(case))
        })
    }

    fn marked(&self) -> CellSet {
        let has_lost = |&cell: &Cell| self.view.candidates(cell) != self.view.size().digits();
        self.filler.cells.iter().filter(has_lost).collect()
    }

    fn name(&self, shown: CellSet) -> Message {
        let mut names: Vec<Value> = Vec::from_iter(self.house.map(Value::from));
        for name in self.filler.pieces.iter().map(|piece| Value::from(piece.name.clone())) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        names.extend((!self.others.is_empty()).then(|| with_candidates(self.view, self.others)));
        named(self.view, msg!("sentences", parts = Value::all(names)), shown - self.others)
    }

    /// The fillings, if they are few.
    fn listing(&self) -> Option<Message> {
        let (view, open) = (self.view, self.filler.cells & self.view.open);
        let digits = |row: &[DigitSet]| {
            Value::joined(open.iter().filter_map(|cell| row[cell.index()].single()), "-")
        };
        let rows = Value::any(self.filler.listed(view)?.iter().map(|row| digits(row)));
        Some(msg!(
            "clue-fillings-listed",
            name = self.name(self.filler.cells - open),
            cells = in_order(view, open),
            rows
        ))
    }

    fn because(&self, reason: Message) -> Because {
        let (view, claims) = (self.view, &self.filler.claims);
        let said =
            claims.iter().filter(|claim| !self.is_plain(claim)).map(|&(house, digit, places)| {
                Value::from(msg!(
                    "clue-claim",
                    house,
                    digit,
                    cells = places_text(view.size(), places)
                ))
            });
        let because = Because::new(msg!(
            "sentences",
            parts = Value::joined(said.chain([reason.into()]), " ")
        ));
        let because =
            claims.iter().fold(because, |all, &(house, digit, _)| all.places(view, house, digit));
        let because = self
            .filler
            .pieces
            .iter()
            .fold(because, |all, piece| all.piece(view, piece, CellSet::EMPTY));
        because.house(self.house).candidates(view, self.filler.cells)
    }
}
