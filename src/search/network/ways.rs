//! Cells that can be filled in one of some ways. The loops over a whole house vectorise.

use std::array::from_fn;
use std::sync::Arc;

use super::{Narrowed, Place, gathered, keep_each};
use crate::model::{DigitSet, SIDE, Way, Ways};
use crate::search::board::Board;

type Slots = [DigitSet; SIDE];

pub(super) struct Table {
    ways: Arc<Ways>,
    /// For each way, all digits in the slots of its part.
    parts: Vec<Slots>,
}

#[inline(always)]
fn has_empty(slots: &Slots) -> bool {
    slots.iter().fold(false, |found, digits| found | digits.is_empty())
}

impl Table {
    pub fn new(ways: &Arc<Ways>) -> Table {
        let part =
            |way: &Way| from_fn(|slot| if way.has(slot) { DigitSet::ALL } else { DigitSet::EMPTY });
        Table { ways: ways.clone(), parts: ways.ways.iter().map(part).collect() }
    }

    #[inline(always)]
    pub fn narrow(&self, places: &[Place], board: &mut Board) -> Narrowed {
        let (candidates, mut kept) = (gathered(places, board), [DigitSet::EMPTY; SIDE]);
        for (Way { digits, sets, .. }, part) in self.ways.ways.iter().zip(&self.parts) {
            let allowed: Slots = from_fn(|slot| candidates[slot] & digits[slot]);
            if has_empty(&allowed) {
                continue;
            }
            let offered: DigitSet = (0..SIDE).map(|slot| allowed[slot] & part[slot]).collect();
            for &set in sets.iter().filter(|set| set.is_within(offered)) {
                let left: Slots = from_fn(|slot| allowed[slot] - (set ^ part[slot]));
                if !has_empty(&left) {
                    kept = from_fn(|slot| kept[slot] | left[slot]);
                }
            }
        }
        keep_each(places, &kept, board)
    }
}
