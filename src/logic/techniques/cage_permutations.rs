//! No filling of a group puts a digit in a cell.

use crate::logic::because::Because;
use crate::logic::fillings::Choice;
use crate::logic::finds::Finds;
use crate::logic::group::{Group, MOST_CHOICES};
use crate::logic::naming::{in_order, with_candidates, with_marks, with_placed};
use crate::logic::sort_key;
use crate::logic::totals::clauses;
use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::{Cell, CellSet, DigitSet};
use crate::step::{Conclusion, cells_text};

/// Up to this many fillings are written out.
const MOST_LISTED: usize = 8;
/// A person can try each digit of so many cells, however many combinations they have.
const MOST_TRIED: usize = 4;

pub(super) fn find(view: &View, out: &mut Finds) {
    for group in view.easy_groups().iter().filter(|group| can_be_checked(group)) {
        if group.fillings.choices.is_empty() {
            out.offer(0, vec![Conclusion::Impossible], || {
                group.rest_on(
                    view,
                    Because::new(msg!("dead-fillings", name = with_marks(view, &group.sum))),
                )
            });
        } else {
            let size = group.size + group.fillings.choices.len();
            out.offer(size, group.unused(view), || group.rest_on(view, argue(view, group)));
        }
    }
}

/// Whether a person can try each candidate of the group by hand.
pub(super) fn can_be_checked(group: &Group) -> bool {
    group.fillings.choices.len() <= MOST_CHOICES || group.open.len() <= MOST_TRIED
}

/// A way to put it, with about how many things the reader has to check.
type Telling = Option<(usize, Because)>;

fn argue(view: &View, group: &Group) -> Because {
    let tellings = [by_partner, by_rows, by_combinations, by_totals].map(|tell| tell(view, group));
    let best = tellings.into_iter().flatten().min_by_key(|&(load, _)| load);
    best.expect("a group has combinations without repeats, or totals").1
}

/// Of two cells, one narrows the other.
fn by_partner(view: &View, group: &Group) -> Telling {
    let [Conclusion::Remove(cell, lost)] = group.unused(view)[..] else { return None };
    let partner = with_candidates(view, CellSet::of(group.open.without(cell).single()?));
    let left = view.candidates(cell) - lost;
    let reason =
        msg!("permutations-partner", name = with_placed(view, &group.sum), partner, cell, left);
    Some((0, Because::new(reason).stating(group.open)))
}

fn by_rows(view: &View, group: &Group) -> Telling {
    let is_small = group.fillings.choices.len() <= MOST_LISTED;
    let rows = is_small.then(|| group.fillings.rows())?.filter(|rows| rows.len() <= MOST_LISTED)?;
    let listed = Value::any(rows.iter().map(|(row, _)| group.row_text(row)));
    let (name, cells) = (with_placed(view, &group.sum), in_order(view, group.open));
    let reason = msg!("permutations-listed", name, cells, rows = listed);
    Some((2 * rows.len(), Because::new(reason)))
}

/// The combinations, each with the digits whose places in it shut a candidate out.
fn by_combinations(view: &View, group: &Group) -> Telling {
    let choices = group.sum.is_distinct.then_some(&group.fillings.choices)?;
    let notes: Vec<Vec<Value>> = choices.iter().map(|choice| pinned(view, group, choice)).collect();
    let load = choices.len() + 3 * notes.iter().map(Vec::len).sum::<usize>();
    let listed = choices.iter().zip(notes).map(|(choice, notes)| match notes.is_empty() {
        true => Value::from(choice.combination),
        false => msg!(
            "name-with-details",
            name = choice.combination,
            details = Value::joined(notes, ", ")
        )
        .into(),
    });
    let reason =
        msg!("can-only-be", name = with_marks(view, &group.sum), choices = Value::any(listed));
    Some((load, Because::new(reason)))
}

/// A combination falls into lots of cells that share out some of its digits. These are the lots
/// that keep one of its digits from a cell that loses it.
fn pinned(view: &View, group: &Group, choice: &Choice) -> Vec<Value> {
    let mut lots: Vec<(CellSet, DigitSet)> = Vec::new();
    for (cell, digits) in group.open.iter().zip(choice.support) {
        let joined = lots.extract_if(.., |(_, others)| others.meets(digits));
        let lot =
            joined.fold((CellSet::of(cell), digits), |all, lot| (all.0 | lot.0, all.1 | lot.1));
        lots.push(lot);
    }
    lots.sort_by_cached_key(|(cells, _)| {
        sort_key(cells.len(), cells.iter().last().map_or(0, Cell::index))
    });
    let losses = group.open.iter().zip(group.fillings.support).flat_map(|(cell, kept)| {
        ((view.candidates(cell) - kept) & choice.digits).iter().map(move |digit| (cell, digit))
    });
    let mut shown = Vec::new();
    for (cell, digit) in losses {
        let explains =
            |&(cells, digits): &(CellSet, DigitSet)| cells.contains(cell) || digits.contains(digit);
        if !shown.iter().any(explains) {
            shown.extend(lots.iter().copied().find(explains));
        }
    }
    let say = |(cells, digits): (CellSet, DigitSet)| {
        let digits = digits.single().map_or(Value::from(digits), Value::from);
        Value::from(msg!("digit-in-cells", digit = digits, cells = cells_text(view.size(), cells)))
    };
    shown.into_iter().map(say).collect()
}

/// What each candidate that goes would leave for the other cells.
fn by_totals(view: &View, group: &Group) -> Telling {
    if group.sum.is_distinct && group.open.len() > MOST_TRIED {
        return None;
    }
    let open = group.sum.remaining(view);
    let said: Vec<Message> = clauses(view, &open.terms, &[open.total], &group.unused(view));
    let (load, name) = (5 * said.len(), with_marks(view, &group.sum));
    let reason = msg!("permutations-by-total", name, clauses = Value::joined(said, "; "));
    Some((load, Because::new(reason)))
}
