//! A sum with its fillings, as the techniques use it.

use std::rc::Rc;

use super::because::Because;
use super::fillings::{Choice, Digits, Fillings};
use super::naming::with_grounds;
use super::state::State;
use super::sum::Sum;
use super::view::View;
use crate::message::{Message, Value, msg};
use crate::model::{CellSet, Combination, DigitSet};
use crate::step::Conclusion;

/// As many combinations as a person would write down for one sum.
pub(super) const MOST_CHOICES: usize = 14;

#[derive(Clone)]
pub(super) struct Group {
    pub sum: Rc<Sum>,
    pub open: CellSet,
    pub fillings: Rc<Fillings>,
    /// How long it takes to see.
    pub size: usize,
}

/// What is lost when a group keeps only some of its fillings.
#[derive(Default)]
pub(super) struct Loss {
    pub conclusions: Vec<Conclusion>,
    pub dropped: Vec<Combination>,
}

impl Group {
    pub fn new(state: &State, sum: &Rc<Sum>) -> Option<Group> {
        let open = sum.cells & state.open;
        let fillings = (open.len() >= 2).then(|| state.layout.memo.fillings(state, sum))??;
        Some(Group { sum: sum.clone(), open, fillings, size: sum.size(state) })
    }

    /// Whether its combinations mean something, and are few enough to list.
    pub fn is_listable(&self) -> bool {
        self.sum.equation.is_group() && (1..=MOST_CHOICES).contains(&self.fillings.choices.len())
    }

    /// The open cells where `support` has `digit`.
    pub fn cells_with(&self, support: &[DigitSet], digit: u8) -> CellSet {
        self.open
            .iter()
            .zip(support)
            .filter(|(_, digits)| digits.contains(digit))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// The digits that it needs, each with the cells that have it as a candidate.
    pub fn needs<'s>(&'s self, state: &'s State) -> impl Iterator<Item = (u8, CellSet)> + 's {
        self.fillings.needs.iter().map(|digit| (digit, state.places(self.open, digit)))
    }

    /// The candidates that no filling uses.
    pub fn unused(&self, state: &State) -> Vec<Conclusion> {
        state.narrowings(self.open.iter().zip(self.fillings.support))
    }

    /// The candidates that are in none of its combinations, if `view` is one that notices.
    pub fn unlisted(&self, view: &View) -> Vec<Conclusion> {
        let listed = self.fillings.choices.iter().map(|choice| choice.digits).collect();
        if view.is_close() { view.removals(self.open, DigitSet::ALL - listed) } else { Vec::new() }
    }

    /// The digits of each combination, placed ones included.
    pub fn combinations(&self, state: &State) -> Vec<DigitSet> {
        let placed = state.placed_in(self.sum.cells);
        self.fillings.choices.iter().map(|choice| choice.digits | placed).collect()
    }

    /// Its name, with what leaves it just its combinations.
    pub fn name(&self, state: &State) -> Message {
        with_grounds(state, &self.sum, &self.combinations(state))
    }

    /// "{138}, {147} or {246}".
    pub fn choices_text(&self) -> Value {
        Value::any(self.fillings.choices.iter().map(|choice| choice.combination))
    }

    /// "Cage 12(3) at r1c1 is {138} or {147}."
    pub fn can_only_be(&self, state: &State) -> Message {
        msg!("can-only-be", name = self.name(state), choices = self.choices_text())
    }

    /// "1-3-8".
    pub fn row_text(&self, row: &Digits) -> Value {
        Value::joined(row[..self.fillings.cells.len()].iter().copied(), "-")
    }

    pub fn rest_on(&self, state: &State, because: Because) -> Because {
        because.fillings(state, &self.sum)
    }

    /// Keeps the combinations that `keep` allows, and the digits in them.
    pub fn keeping_choices(&self, state: &State, keep: impl Fn(&Choice) -> bool) -> Loss {
        let (kept, lost): (Vec<&Choice>, Vec<&Choice>) =
            self.fillings.choices.iter().partition(|choice| keep(choice));
        let dropped: Vec<Combination> = lost.iter().map(|choice| choice.combination).collect();
        if dropped.is_empty() {
            return Loss::default();
        }
        let mut conclusions: Vec<_> = dropped
            .iter()
            .map(|&combination| Conclusion::Drop(self.sum.cells, combination))
            .collect();
        conclusions.extend(state.removals(
            self.open,
            DigitSet::ALL - kept.iter().map(|choice| choice.digits).collect(),
        ));
        Loss { conclusions, dropped }
    }

    /// Keeps the fillings that `keep` allows. Whole combinations go if any can, since that is
    /// easier to follow; otherwise single candidates.
    pub fn keeping_rows(&self, state: &State, keep: impl Fn(&Digits) -> bool) -> Loss {
        let Some(rows) = self.fillings.rows() else { return Loss::default() };
        let kept: Vec<_> = rows.iter().filter(|(row, _)| keep(row)).collect();
        if self.is_listable() {
            let loss = self.keeping_choices(state, |choice| {
                kept.iter().any(|(_, combination)| *combination == choice.combination)
            });
            if !loss.conclusions.is_empty() {
                return loss;
            }
        }
        let lost = self.open.iter().enumerate().map(|(slot, cell)| {
            let used: DigitSet = kept.iter().map(|(row, _)| DigitSet::of(row[slot])).collect();
            (cell, DigitSet::ALL - (self.fillings.support[slot] - used))
        });
        Loss { conclusions: state.narrowings(lost), dropped: Vec::new() }
    }
}
