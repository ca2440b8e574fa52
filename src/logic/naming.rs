//! Sums and cells by name, with what a reader needs to know of them to check a step.

use super::arrangements::arrange_in;
use super::state::State;
use super::sum::Sum;
use crate::message::{Message, Value, msg};
use crate::model::{CellSet, DigitSet};
use crate::step::{candidates_text, digits_text, non_places_text, places_text};

/// What a cage is called, whether or not it has a sum.
pub(super) fn cage_name(state: &State, cells: CellSet) -> Message {
    match state.layout.sums.iter().find(|sum| sum.is_cage() && sum.cells == cells) {
        Some(cage) => cage.name(),
        None => msg!("name-sumless-cage", head = Value::all(cells.first())),
    }
}

/// "r1c2=5, r1c1 {12}, r1c34 {349}".
pub(super) fn with_candidates(state: &State, cells: CellSet) -> Value {
    let placed =
        cells.iter().filter_map(|cell| Some(format!("{cell}={}", state.grid.get(cell)?).into()));
    let open = (cells & state.open).iter().map(|cell| (cell, state.candidates(cell)));
    Value::joined(placed.chain([candidates_text(state.size(), open, state.size().digits())]), ", ")
}

/// "r1c1 {12}, r1c2 {12}": one by one, for fillings to be read against.
pub(super) fn in_order(state: &State, cells: CellSet) -> Value {
    Value::joined(cells.iter().map(|cell| with_candidates(state, CellSet::of(cell))), ", ")
}

/// A sum's name, with its placed digits, the candidates of `shown`, and `more`.
fn with_details(state: &State, sum: &Sum, shown: CellSet, more: Vec<Message>) -> Message {
    let cells = (sum.cells - state.open) | shown;
    if cells.is_empty() && more.is_empty() {
        return sum.name();
    }
    let details =
        [with_candidates(state, cells)].into_iter().chain(more.into_iter().map(Value::from));
    msg!("name-with-details", name = sum.name(), details = Value::joined(details, ", "))
}

/// Says so, if a combination that an earlier step ruled out would fit otherwise.
fn dropped_note(state: &State, sum: &Sum) -> Vec<Message> {
    let domains: Vec<DigitSet> = sum.cells.iter().map(|cell| state.candidates(cell)).collect();
    let matters = state.dropped(sum.cells).any(|combination| {
        let digits = state.digits().filter(|&digit| combination.count(digit) > 0).map(DigitSet::of);
        !sum.is_distinct || arrange_in(&mut domains.clone(), digits.collect())
    });
    matters.then(|| msg!("detail-dropped")).into_iter().collect()
}

pub(super) fn with_placed(state: &State, sum: &Sum) -> Message {
    with_details(state, sum, CellSet::EMPTY, dropped_note(state, sum))
}

/// With the candidates of each cell that has lost any.
pub(super) fn with_marks(state: &State, sum: &Sum) -> Message {
    let marked = sum.cells.iter().filter(|&cell| state.candidates(cell) != state.size().digits());
    with_details(state, sum, marked.collect(), dropped_note(state, sum))
}

/// With just what leaves a sum no combinations but those `kept`: the digits that none of its cells
/// can take, and where that is not enough, some of their candidates.
pub(super) fn with_grounds(state: &State, sum: &Sum, kept: &[DigitSet]) -> Message {
    if !sum.is_distinct {
        return with_marks(state, sum);
    }
    let mut lost = sum.combinations(state);
    lost.retain(|digits| !kept.contains(digits));
    let (absent, mut named) = (DigitSet::ALL - state.candidates_in(sum.cells), DigitSet::EMPTY);
    let uses =
        |lost: &[DigitSet], digit| lost.iter().filter(|digits| digits.contains(digit)).count();
    while let Some(digit) = absent
        .iter()
        .filter(|&digit| uses(&lost, digit) > 0)
        .max_by_key(|&digit| uses(&lost, digit))
    {
        named |= DigitSet::of(digit);
        lost.retain(|digits| !digits.contains(digit));
    }

    let mut shown = sum.cells & state.open;
    let mut widest_first: Vec<_> = shown.iter().collect();
    widest_first.sort_by_cached_key(|&cell| usize::MAX - state.candidates(cell).len());
    for cell in widest_first {
        let free = state.open - shown.without(cell);
        let domain =
            |cell| if free.contains(cell) { DigitSet::ALL } else { state.candidates(cell) };
        let domains: Vec<DigitSet> = sum.cells.iter().map(domain).collect();
        if lost.iter().all(|&digits| !arrange_in(&mut domains.clone(), digits)) {
            shown = shown.without(cell);
        }
    }
    let without = (!named.is_empty()).then(|| msg!("detail-without", digits = digits_text(named)));
    with_details(state, sum, shown, without.into_iter().chain(dropped_note(state, sum)).collect())
}

/// "Cage 12(3) at r1c1 (no 9) is {138} or {147}."
pub(super) fn can_only_be(state: &State, sum: &Sum, kept: &[DigitSet]) -> Message {
    msg!(
        "can-only-be",
        name = with_grounds(state, sum, kept),
        choices = Value::any(kept.iter().copied())
    )
}

/// "It needs 1 in r1c12, so not in r2c3; 4 in r2c1, so not in r5c1." Each digit comes with its
/// places, and the cells that see them all.
pub(super) fn needs_text(
    state: &State,
    needs: impl Iterator<Item = (u8, CellSet, CellSet)>,
) -> Value {
    let clause = |(digit, places, targets): (u8, _, _)| {
        msg!(
            "need",
            digit,
            places = places_text(state.size(), places),
            targets = non_places_text(state.size(), targets)
        )
    };
    let clauses: Vec<Message> = needs.map(clause).collect();
    Value::joined(
        (!clauses.is_empty()).then(|| msg!("needs", clauses = Value::joined(clauses, "; "))),
        "",
    )
}
