//! Pairs of sets of cells that hold the same digits, one pair a lane.

use super::wiring::{BANK_SIZE, Cells, Tally, Wiring};
use super::{Failure, Swept};
use crate::search::leftovers::Balance;
use crate::search::vector::Vector;

/// Every lane of a bank pays for its deepest cell.
const MOST_LAYERS: usize = 4;
/// A jigsaw fills two or three.
const MOST_BANKS: usize = 6;

pub(super) struct BalanceBank {
    sides: [Wiring; 2],
}

impl BalanceBank {
    /// Wires as many of `balances` as fit, from the first.
    pub fn wire(balances: &[Balance]) -> Vec<BalanceBank> {
        let mut banks: Vec<BalanceBank> = Vec::new();
        for &[left, right] in balances {
            let is_added =
                banks.iter_mut().any(|bank| bank.add([left, right]) || bank.add([right, left]));
            if !is_added && banks.len() < MOST_BANKS {
                let mut bank = BalanceBank { sides: [Wiring::new(), Wiring::new()] };
                bank.add([left, right]);
                banks.push(bank);
            }
        }
        banks
    }

    /// Returns whether there was room.
    fn add(&mut self, balance: Balance) -> bool {
        let has_room = self.sides.iter().zip(balance).all(|(wiring, cells)| {
            wiring.lane_count < BANK_SIZE && wiring.layers_with(cells) <= MOST_LAYERS
        });
        if has_room {
            for (wiring, cells) in self.sides.iter_mut().zip(balance) {
                wiring.add_lane(cells);
            }
        }
        has_room
    }

    #[inline(always)]
    pub fn sweep<V: Vector>(&self, cells: &mut Cells<V>) -> Swept<'_, V> {
        let table = V::digit_table(*cells);
        let mut tallies = [Tally::<V>::new(), Tally::<V>::new()];
        for (tally, wiring) in tallies.iter_mut().zip(&self.sides) {
            for slot in &wiring.slots[..wiring.slot_count] {
                tally.add(V::gather_digits(&table, V::load(slot)));
            }
        }
        for (side, wiring) in self.sides.iter().enumerate() {
            let (own, other) = (&tallies[side], &tallies[1 - side]);
            let unmatched = other.solved.without(own.once) | other.repeated.without(own.twice);
            Failure::check(wiring, unmatched)?;
            // A digit that the other side holds at most once cannot come again on this one.
            let banned = own.once.without(other.once) | own.stale().without(other.twice);
            wiring.apply_singles(cells, banned, own.hidden(other.solved));
        }
        Ok(())
    }
}
