//! The ways to fill the open cells of a sum, with peers different.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::arrangements::arrange;
use super::state::State;
use super::sum::Sum;
use crate::model::combinations::needed_by;
use crate::model::{Cell, CellSet, Combination, DigitSet, Peers};

/// The most cells in a sum whose fillings are worked out.
pub(super) const SLOTS: usize = 9;
/// More fillings than this are not listed; nobody would learn anything from them.
const MOST_ROWS: usize = 1500;
/// Nor are they looked for where the candidates multiply to more than this.
const MOST_CANDIDATE_PRODUCT: usize = 120_000;

/// A digit for each open cell, in reading order.
pub(super) type Digits = [u8; SLOTS];
pub(super) type Row = (Digits, Combination);

/// One combination, and the digits that it allows in each open cell.
pub(super) struct Choice {
    pub combination: Combination,
    /// Those that go in open cells.
    pub digits: DigitSet,
    pub support: [DigitSet; SLOTS],
}

#[derive(Default)]
pub(super) struct Fillings {
    pub cells: Vec<Cell>,
    /// Few techniques need them, and where no digit repeats the choices do not.
    rows: OnceCell<Option<Vec<Row>>>,
    pub choices: Vec<Choice>,
    /// What each open cell takes in some filling.
    pub support: [DigitSet; SLOTS],
    /// The digits that every filling puts in an open cell.
    pub needs: DigitSet,
}

/// Calls `visit` with each way to give `terms` digits from `domains` so that peers differ and
/// the total lies in `totals`, until it returns false. Returns whether it went through them all.
pub(super) fn each_filling(
    terms: &[(Cell, i32)],
    domains: &[DigitSet],
    peers: &Peers,
    totals: (i32, i32),
    visit: &mut impl FnMut(&Digits, i32) -> bool,
) -> bool {
    let mut rest = [(0, 0); SLOTS + 1];
    for (slot, (&(_, weight), domain)) in terms.iter().zip(domains).enumerate().rev() {
        let ends =
            [domain.lowest(), domain.highest()].map(|digit| weight * digit.map_or(0, i32::from));
        rest[slot] =
            (rest[slot + 1].0 + ends[0].min(ends[1]), rest[slot + 1].1 + ends[0].max(ends[1]));
    }
    let mut earlier_peers = [0u16; SLOTS];
    for (slot, &(cell, _)) in terms.iter().enumerate() {
        earlier_peers[slot] = (0..slot)
            .filter(|&other| peers.of(cell).contains(terms[other].0))
            .fold(0, |bits, other| bits | 1 << other);
    }
    Enumeration { terms, domains, totals, rest, earlier_peers, digits: [0; SLOTS] }
        .extend(0, 0, visit)
}

struct Enumeration<'a> {
    terms: &'a [(Cell, i32)],
    domains: &'a [DigitSet],
    totals: (i32, i32),
    /// The least and the most that the terms from each slot on can add.
    rest: [(i32, i32); SLOTS + 1],
    earlier_peers: [u16; SLOTS],
    digits: Digits,
}

impl Enumeration<'_> {
    fn extend(
        &mut self,
        slot: usize,
        total: i32,
        visit: &mut impl FnMut(&Digits, i32) -> bool,
    ) -> bool {
        if total + self.rest[slot].0 > self.totals.1 || total + self.rest[slot].1 < self.totals.0 {
            return true;
        }
        let Some(&(_, weight)) = self.terms.get(slot) else { return visit(&self.digits, total) };
        let seen = (0..slot).filter(|other| self.earlier_peers[slot] >> other & 1 == 1);
        let taken: DigitSet = seen.map(|other| DigitSet::of(self.digits[other])).collect();
        (self.domains[slot] - taken).iter().all(|digit| {
            self.digits[slot] = digit;
            self.extend(slot + 1, total + weight * i32::from(digit), visit)
        })
    }
}

impl Fillings {
    fn new(state: &State, sum: &Sum) -> Option<Fillings> {
        let cells: Vec<Cell> = (sum.cells & state.open).iter().collect();
        let domains: Vec<DigitSet> = cells.iter().map(|&cell| state.candidates(cell)).collect();
        let product = domains.iter().map(|digits| digits.len()).fold(1, usize::saturating_mul);
        let (choices, rows) = if sum.is_distinct {
            let placed = state.placed_in(sum.cells);
            let choice = |all: DigitSet| {
                let support = arrange(&domains, all - placed)?;
                Some(Choice { combination: all.iter().collect(), digits: all - placed, support })
            };
            let fitting = sum.combinations(state).into_iter();
            let choices =
                fitting.filter(|&all| (all - placed).len() == cells.len()).filter_map(choice);
            let is_large = product > MOST_CANDIDATE_PRODUCT;
            (choices.collect(), if is_large { OnceCell::from(None) } else { OnceCell::new() })
        } else {
            let rows = (product <= MOST_CANDIDATE_PRODUCT / 10)
                .then(|| list_rows(state, sum, &domains))??;
            (choices_in(&rows, cells.len()), OnceCell::from(Some(rows)))
        };
        let support =
            std::array::from_fn(|slot| choices.iter().map(|choice| choice.support[slot]).collect());
        let needs = needed_by(choices.iter().map(|choice| choice.digits));
        Some(Fillings { cells, rows, choices, support, needs })
    }

    /// Each filling with its combination, unless there are too many.
    pub fn rows(&self) -> Option<&[Row]> {
        let list = || {
            let mut rows = Vec::new();
            let is_short = self.choices.iter().all(|choice| {
                choice.add_rows(&mut [0; SLOTS], 0, choice.digits, &mut rows);
                rows.len() <= MOST_ROWS
            });
            rows.shrink_to_fit();
            is_short.then_some(rows)
        };
        self.rows.get_or_init(list).as_deref()
    }

    /// With the rows that it may yet list.
    fn bytes(&self) -> usize {
        let orders: usize = (1..=self.cells.len()).product();
        let rows = match self.rows.get() {
            Some(rows) => rows.as_ref().map_or(0, Vec::len),
            None => MOST_ROWS.min(orders.saturating_mul(self.choices.len())),
        };
        size_of::<Fillings>() + size_of_val(&self.choices[..]) + rows * size_of::<Row>()
    }
}

impl Choice {
    /// Adds each way to put the digits that are `left` in the cells from `slot` on.
    fn add_rows(&self, row: &mut Digits, slot: usize, left: DigitSet, rows: &mut Vec<Row>) {
        if left.is_empty() {
            return rows.push((*row, self.combination));
        }
        for digit in (self.support[slot] & left).iter() {
            row[slot] = digit;
            self.add_rows(row, slot + 1, left.without(digit), rows);
        }
    }
}

fn choices_in(rows: &[Row], count: usize) -> Vec<Choice> {
    let choice = |same: &[Row]| {
        let mut support = [DigitSet::EMPTY; SLOTS];
        for (slot, digits) in support.iter_mut().enumerate().take(count) {
            *digits = same.iter().map(|(row, _)| DigitSet::of(row[slot])).collect();
        }
        Choice { combination: same[0].1, digits: support.into_iter().collect(), support }
    };
    rows.chunk_by(|a, b| a.1 == b.1).map(choice).collect()
}

/// In the order of their combinations.
fn list_rows(state: &State, sum: &Sum, domains: &[DigitSet]) -> Option<Vec<Row>> {
    let open = sum.remaining(state);
    let placed: Combination = sum.cells.iter().filter_map(|cell| state.grid.get(cell)).collect();
    let dropped: Vec<Combination> = state.dropped(sum.cells).collect();
    let mut rows = Vec::new();
    let complete = each_filling(
        &open.terms,
        domains,
        &state.layout.full.peers,
        (open.total, open.total),
        &mut |digits, _| {
            let combination =
                digits[..domains.len()].iter().copied().fold(placed, Combination::with);
            if !dropped.contains(&combination) {
                rows.push((*digits, combination));
            }
            rows.len() <= MOST_ROWS
        },
    );
    rows.shrink_to_fit();
    rows.sort_by_key(|&(_, combination)| combination);
    complete.then_some(rows)
}

/// All that fillings depend on.
#[derive(Default, PartialEq, Eq, Hash)]
struct Key {
    cells: CellSet,
    open: CellSet,
    weights: [i16; SLOTS],
    total: i32,
    candidates: [DigitSet; SLOTS],
    dropped: Vec<Combination>,
}

/// Remembers fillings, since most sums are the same from one step to the next.
#[derive(Default)]
pub(super) struct Memo {
    known: RefCell<FxHashMap<Key, Option<Rc<Fillings>>>>,
    bytes: std::cell::Cell<usize>,
}

impl Memo {
    /// Trials meet many positions, each once. Entries differ a hundredfold in size.
    const MOST_BYTES: usize = 8 << 20;

    /// The fillings of `sum`, unless they are too many to say anything about.
    pub fn fillings(&self, state: &State, sum: &Sum) -> Option<Rc<Fillings>> {
        if sum.equation.terms.len() > SLOTS {
            return None;
        }
        let mut key = Key {
            cells: sum.cells,
            open: sum.cells & state.open,
            total: sum.equation.total,
            dropped: state.dropped(sum.cells).collect(),
            ..Key::default()
        };
        for (slot, &(cell, weight)) in sum.equation.terms.iter().enumerate() {
            (key.weights[slot], key.candidates[slot]) = (weight as i16, state.candidates(cell));
        }
        let mut known = self.known.borrow_mut();
        if self.bytes.get() > Memo::MOST_BYTES {
            known.clear();
            self.bytes.set(0);
        }
        let work_out = || {
            let fillings = Fillings::new(state, sum);
            let added = size_of::<Key>() + fillings.as_ref().map_or(0, Fillings::bytes);
            self.bytes.update(|bytes| bytes + added);
            fillings.map(Rc::new)
        };
        known.entry(key).or_insert_with(work_out).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::layout::Layout;
    use crate::step::Conclusion;

    #[test]
    fn the_memo_stays_small_however_many_fillings_each_entry_has() {
        let puzzle = "25: r1c12345".parse().unwrap();
        let layout = Layout::new(&puzzle, &|| false);
        let (sum, mut listed) = (&layout.sums[0], 0);
        let row_bytes = |fillings: &Rc<Fillings>| fillings.rows().map_or(0, size_of_val);
        for position in 0..2000u32 {
            let mut state = State::new(&puzzle, &layout);
            for (slot, cell) in (0..).zip(sum.cells) {
                let digit = 1 + (position / 9u32.pow(slot) % 9) as u8;
                state.learn(&Conclusion::Remove(cell, DigitSet::of(digit)));
            }
            listed += layout.memo.fillings(&state, sum).as_ref().map_or(0, row_bytes);
            let held: usize = layout.memo.known.borrow().values().flatten().map(row_bytes).sum();
            assert!(held < Memo::MOST_BYTES + 100_000, "{held}");
        }
        assert!(listed > 2 * Memo::MOST_BYTES, "{listed}");
    }
}
