//! The parts of a house or cage: its single cells, and what each group has in it.

use std::collections::BTreeSet;

use super::because::Because;
use super::fillings::Digits;
use super::group::{Group, Loss, MOST_CHOICES};
use super::naming::{cage_name, with_marks};
use super::state::State;
use super::totals::numbers_text;
use super::view::View;
use crate::message::{Message, Value, msg};
use crate::model::{Cell, CellSet, DigitSet, House};
use crate::step::cells_text;

/// A person can work out what some cells of a group hold only if the rest, and the result, are small.
const MOST_OUTSIDE: usize = 2;
const MOST_PARTIAL_OPTIONS: usize = 8;

/// A house or a cage, so that no digit repeats in it.
pub(super) struct Unit {
    pub house: Option<House>,
    pub name: Message,
    pub open: CellSet,
    pub parts: Vec<Part>,
}

/// Some open cells of a unit, and the sets of digits that they can hold.
pub(super) struct Part {
    pub cells: CellSet,
    pub options: Vec<DigitSet>,
    /// None for a single cell.
    pub group: Option<Group>,
}

pub(super) fn units(view: &View) -> Vec<Unit> {
    let houses = view.houses().iter().map(|&house| (Some(house), house.cells));
    let cages = view
        .cages()
        .map(|cells| (None, cells))
        .filter(|(_, cells)| (*cells & view.open).len() >= 3);
    let unit = |(house, cells): (Option<House>, CellSet)| {
        let open = cells & view.open;
        let in_groups =
            view.groups().iter().filter(|group| house.is_some() || !open.is_within(group.open));
        let parts = (open & view.cells())
            .iter()
            .map(|cell| Part::of_cell(view, cell))
            .chain(in_groups.filter_map(|group| Part::of_group(group, open)))
            .collect();
        Unit {
            house,
            name: house.map_or_else(|| cage_name(view, cells), |house| house.name()),
            open,
            parts,
        }
    };
    houses.chain(cages).map(unit).collect()
}

impl Part {
    pub fn of_cell(state: &State, cell: Cell) -> Part {
        Part {
            cells: CellSet::of(cell),
            options: state.candidates(cell).iter().map(DigitSet::of).collect(),
            group: None,
        }
    }

    /// What `group` has in the open cells of a unit, if that is two cells or more with few options.
    pub fn of_group(group: &Group, unit: CellSet) -> Option<Part> {
        let mut part =
            Part { cells: group.open & unit, options: Vec::new(), group: Some(group.clone()) };
        if part.cells == group.open {
            part.options = group.fillings.choices.iter().map(|choice| choice.digits).collect();
        } else if part.cells.len() >= 2 && (group.open - unit).len() <= MOST_OUTSIDE {
            let mut seen =
                vec![
                    false;
                    usize::from(group.fillings.support.into_iter().collect::<DigitSet>().0) + 1
                ];
            let all = group.fillings.rows()?.iter().map(|(row, _)| part.digits_of(group, row));
            let mut options: Vec<DigitSet> = all
                .filter(|digits| !std::mem::replace(&mut seen[usize::from(digits.0)], true))
                .collect();
            options.sort_by_cached_key(|digits| usize::from(!digits.0.reverse_bits()));
            part.options = options;
        }
        let most = if part.cells == group.open { MOST_CHOICES } else { MOST_PARTIAL_OPTIONS };
        (1..=most).contains(&part.options.len()).then_some(part)
    }

    fn digits_of(&self, group: &Group, row: &Digits) -> DigitSet {
        let inside =
            group.fillings.cells.iter().zip(row).filter(|(cell, _)| self.cells.contains(**cell));
        inside.map(|(_, &digit)| DigitSet::of(digit)).collect()
    }

    /// How long it takes to see.
    pub fn size(&self) -> usize {
        self.group.as_ref().map_or(1, |group| {
            group.size + self.options.len() + group.open.len() - self.cells.len()
        })
    }

    /// The fewest and the most of `digits` that it can hold.
    pub fn share_of(&self, digits: DigitSet) -> (usize, usize) {
        let counts = self.options.iter().map(|&option| (option & digits).len());
        counts.fold((usize::MAX, 0), |(fewest, most), count| (fewest.min(count), most.max(count)))
    }

    pub fn holds_whenever(&self, digit: u8, other: u8) -> bool {
        self.options.iter().all(|option| option.contains(digit) || !option.contains(other))
    }

    /// "r1c1 is 1 or 2", "cage 5(2) at r1c1 is {14} or {23}", or the like for some of its cells.
    pub fn text(&self, state: &State) -> Message {
        let (cells, options) =
            (cells_text(state.size(), self.cells), Value::any(self.options.iter().copied()));
        match &self.group {
            None => msg!(
                "part-cell",
                cells,
                options = Value::any(self.options.iter().filter_map(|option| option.single()))
            ),
            Some(group) if group.sum.cells == self.cells => {
                msg!("part-whole", name = group.name(state), options)
            }
            Some(group) if group.open == self.cells => {
                msg!("part-of-group", name = group.name(state), cells, options)
            }
            Some(group) => {
                msg!("part-of-group", name = with_marks(state, &group.sum), cells, options)
            }
        }
    }

    pub fn rest_on(&self, state: &State, because: Because) -> Because {
        match &self.group {
            Some(group) => group.rest_on(state, because),
            None => because.candidates(state, self.cells),
        }
    }

    /// What follows if it holds only options that `keep` allows.
    pub fn keeping(&self, state: &State, keep: impl Fn(DigitSet) -> bool) -> Loss {
        match &self.group {
            _ if self.options.iter().all(|&option| keep(option)) => Loss::default(),
            None => {
                let kept = self.options.iter().copied().filter(|&option| keep(option));
                let conclusions = state.removals(self.cells, DigitSet::ALL - kept.collect());
                Loss { conclusions, dropped: Vec::new() }
            }
            Some(group) if group.open == self.cells => {
                group.keeping_choices(state, |choice| keep(choice.digits))
            }
            Some(group) => group.keeping_rows(state, |row| keep(self.digits_of(group, row))),
        }
    }

    /// Adds to `because` the sentences that say what it is left with. The end of the step says
    /// that for a single cell.
    pub fn tell_keeping(
        &self,
        state: &State,
        keep: impl Fn(DigitSet) -> bool,
        mut because: Because,
    ) -> Because {
        let loss = self.keeping(state, &keep);
        let Some(group) = self.group.as_ref().filter(|_| !loss.conclusions.is_empty()) else {
            return because;
        };
        let kept: Vec<DigitSet> =
            self.options.iter().copied().filter(|&option| keep(option)).collect();
        let (cells, options) =
            (cells_text(state.size(), self.cells), Value::any(kept.iter().copied()));
        let said = if kept.is_empty() {
            msg!("part-left-nothing", cells)
        } else if group.open == self.cells {
            because.stated |= self.cells;
            msg!("part-left", cells, options)
        } else {
            let total = group.sum.remaining(state).total;
            let left: BTreeSet<i32> =
                kept.iter().map(|option| total - option.sum() as i32).collect();
            let (left, others) =
                (numbers_text(left.into_iter()), cells_text(state.size(), group.open - self.cells));
            msg!("part-left-with-rest", cells, options, left, others)
        };
        because.reason = msg!("sentences", parts = Value::joined([because.reason, said], " "));
        because
    }
}

/// The parts in words, one after another.
pub(super) fn parts_text(state: &State, parts: &[&Part]) -> Value {
    Value::joined(parts.iter().map(|part| part.text(state)), "; ")
}

pub(super) fn rest_on_parts(state: &State, parts: &[&Part], because: Because) -> Because {
    parts.iter().fold(because, |because, part| part.rest_on(state, because))
}

pub(super) fn size_of(parts: &[&Part]) -> usize {
    parts.iter().map(|part| part.size()).sum()
}

/// The subsets of `digits` with two to `most` digits.
pub(super) fn subsets(digits: DigitSet, most: usize) -> impl Iterator<Item = DigitSet> {
    let all = std::iter::successors(Some(digits.0), move |&bits| {
        (bits != 0).then(|| (bits - 1) & digits.0)
    });
    all.map(DigitSet).filter(move |subset| (2..=most).contains(&subset.len()))
}

/// Calls `visit` with each way to cover `places` by at most `most` of `parts` that do not overlap.
pub(super) fn each_cover<'p>(
    parts: &[&'p Part],
    places: CellSet,
    most: usize,
    chosen: &mut Vec<&'p Part>,
    visit: &mut impl FnMut(&[&'p Part]),
) {
    let used: CellSet = chosen.iter().map(|part| part.cells).collect();
    let Some(next) = (places - used).first() else { return visit(chosen) };
    if chosen.len() < most {
        for part in parts.iter().filter(|part| part.cells.contains(next) && !part.cells.meets(used))
        {
            chosen.push(part);
            each_cover(parts, places, most, chosen, visit);
            chosen.pop();
        }
    }
}
