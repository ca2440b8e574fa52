//! Houses and sumless cages: naked and hidden singles, and digits confined to one cage.

use super::wiring::{BANK_SIZE, Cells, Tally, Wiring, each_part};
use super::{Failure, Swept};
use crate::model::{Cell, CellSet, Size};
use crate::search::board::{SMALL_CELLS, lane_of};
use crate::search::vector::{Lanes, Vector};

#[derive(Clone)]
pub(super) struct HouseBank {
    wiring: Wiring,
    /// Every digit for a house; none for a smaller group.
    required: Lanes,
    /// A house's slots are ordered by cage. All ones where a slot starts the next cage's part.
    starts_part: [Lanes; 9],
}

/// Which cage each cell belongs to, among cages that do not overlap.
pub(super) type Owners = [CellSet; SMALL_CELLS];

impl HouseBank {
    /// Wires `groups`, with rows, columns and boxes first. Only with `owners` can the banks
    /// find confined digits.
    pub fn wire(size: Size, groups: &[CellSet], owners: Option<&Owners>) -> Vec<HouseBank> {
        // Where two banks are needed anyway, this split has the fewest layers.
        let first = if groups.len() > BANK_SIZE { 3 * size.side() } else { groups.len() };
        let banks = [&groups[..first]].into_iter().chain(groups[first..].chunks(BANK_SIZE));
        banks.map(|groups| HouseBank::new(size, groups, owners)).collect()
    }

    fn new(size: Size, groups: &[CellSet], owners: Option<&Owners>) -> HouseBank {
        let mut bank = HouseBank {
            wiring: Wiring::new(),
            required: Lanes::ZERO,
            starts_part: [Lanes::ZERO; 9],
        };
        let owner =
            |cell: Cell| CellSet::of(cell) | owners.map_or(CellSet::EMPTY, |of| of[lane_of(cell)]);
        for &group in groups {
            let lane = bank.wiring.next_lane();
            if group.len() == size.side() {
                bank.required.0[lane] = size.digits().0;
            }
            let (mut left, mut slot) = (group, 0);
            while let Some(first) = left.first() {
                bank.starts_part[slot].0[lane] = !0;
                for cell in left & owner(first) {
                    bank.wiring.connect(lane, slot, cell, lane);
                    slot += 1;
                }
                left -= owner(first);
            }
        }
        bank
    }

    /// With `CONFINE`, adds to `confined`, for each cell, the digits whose places in one of its
    /// houses all lie in one cage.
    #[inline(always)]
    pub fn sweep<V: Vector, const CONFINE: bool>(
        &self,
        cells: &mut Cells<V>,
        confined: &mut Cells<V>,
    ) -> Swept<'_, V> {
        let table = V::digit_table(*cells);
        let mut tally = Tally::<V>::new();
        let (mut in_earlier_parts, mut in_two_parts) = (V::zero(), V::zero());
        for slot in 0..9 {
            let candidates = V::gather_digits(&table, V::load(&self.wiring.slots[slot]));
            if CONFINE {
                in_earlier_parts =
                    in_earlier_parts | (tally.once & V::load(&self.starts_part[slot]));
                in_two_parts = in_two_parts | (in_earlier_parts & candidates);
            }
            tally.add(candidates);
        }
        let required = V::load(&self.required);
        Failure::check(&self.wiring, tally.repeated | required.without(tally.once))?;

        self.wiring.apply_singles(cells, tally.stale(), tally.hidden(required));
        if CONFINE {
            let found = self.wiring.scatter(required.without(in_two_parts | tally.solved));
            *confined = each_part!(part => confined[part] | found[part]);
        }
        Ok(())
    }
}
