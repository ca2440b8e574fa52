//! Cells that can be filled in one of some ways.

use std::borrow::Cow;
use std::sync::Arc;

use super::combinations::combinations;
use super::{Cell, CellSet, DigitSet, Primitive, SIDE, Size};

/// At least one of the ways holds.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ways {
    /// All different, and no more than a house has. A cell's place here is its *slot*.
    pub cells: Vec<Cell>,
    pub ways: Vec<Way>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Way {
    /// What each slot may hold.
    pub digits: [DigitSet; SIDE],
    /// A bit for each slot of a part, which holds just the digits of one of `sets`. No other slot
    /// holds any of those.
    pub part: u16,
    pub sets: Cow<'static, [DigitSet]>,
}

impl Way {
    /// One that says nothing yet.
    pub fn any() -> Way {
        Way { digits: [DigitSet::ALL; SIDE], part: 0, sets: Cow::Borrowed(&[DigitSet::EMPTY]) }
    }

    /// Limits `slots` to `digits`.
    pub fn with(mut self, slots: impl IntoIterator<Item = usize>, digits: DigitSet) -> Way {
        slots.into_iter().for_each(|slot| self.digits[slot] &= digits);
        self
    }

    /// Has `slots` hold one of `sets`.
    pub fn holding(self, slots: impl IntoIterator<Item = usize>, sets: Vec<DigitSet>) -> Way {
        let part = slots.into_iter().fold(0, |part, slot| part | 1 << slot);
        Way { part, sets: sets.into(), ..self }
    }

    /// Has `slots` add up to `total`, with different digits from `among`.
    pub fn adding(
        self,
        size: Size,
        slots: std::ops::Range<usize>,
        among: DigitSet,
        total: i32,
    ) -> Way {
        let sets = combinations(size, slots.len(), total).iter().copied();
        self.holding(slots, sets.filter(|set| set.is_within(among)).collect())
    }

    pub fn has(&self, slot: usize) -> bool {
        self.part >> slot & 1 == 1
    }

    /// What is left of a slot's `candidates`, if the part holds `set`.
    pub fn leaves(&self, set: DigitSet, slot: usize, candidates: DigitSet) -> DigitSet {
        let allowed = candidates & self.digits[slot];
        if self.has(slot) { allowed & set } else { allowed - set }
    }
}

impl Ways {
    pub fn primitive(cells: &[Cell], ways: impl IntoIterator<Item = Way>) -> Primitive {
        let mut ways = Vec::from_iter(ways);
        ways.retain(|way| {
            !way.sets.is_empty() && way.digits[..cells.len()].iter().all(|it| !it.is_empty())
        });
        Primitive::Ways(Arc::new(Ways { cells: cells.to_vec(), ways }))
    }

    /// The sets, if all that it says is that its cells hold one of them.
    pub fn only_sets(&self) -> Option<&[DigitSet]> {
        let [way] = &self.ways[..] else { return None };
        let is_whole = way.part.count_ones() as usize == self.cells.len();
        (is_whole && way.digits == Way::any().digits).then_some(&way.sets)
    }

    /// The cells of a way's part.
    pub fn part(&self, way: &Way) -> CellSet {
        let slots = self.cells.iter().enumerate();
        slots.filter(|&(slot, _)| way.has(slot)).map(|(_, &cell)| cell).collect()
    }

    /// False only if no way fits these `candidates` of the slots; exact once each has one.
    pub fn may_hold(&self, candidates: &[DigitSet]) -> bool {
        let fits = |way: &Way, set: DigitSet| {
            let mut left =
                candidates.iter().enumerate().map(|(slot, &own)| way.leaves(set, slot, own));
            set.is_within(left.clone().collect()) && left.all(|digits| !digits.is_empty())
        };
        self.ways.iter().any(|way| way.sets.iter().any(|&set| fits(way, set)))
    }
}
