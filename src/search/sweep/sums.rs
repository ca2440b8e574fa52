//! Derived sums, in which digits may repeat, by bounds.
//!
//! A cell's bounds share one lane: its lowest candidate in the low byte, and ten less its
//! highest in the high byte. A subtracted cell `x` is added as `10 - x`, whose bounds are the
//! same two bytes swapped. So one addition a cell totals both bounds of both kinds of term.

use super::wiring::{Cells, Sheet, Wiring, each_part};
use super::{Failure, Swept};
use crate::model::Area;
use crate::search::vector::{LANES, Lanes, Vector, lanes};

pub(super) struct SumBank {
    wiring: Wiring,
    /// All ones where a slot's cell is subtracted. Those cells take the first slots.
    subtracted: [Lanes; 9],
    subtracting_slots: usize,
    /// What the terms, and ten less each term, must add up to; each byte offset by `BIAS`.
    totals: Lanes,
}

/// Keeps a shortfall from borrowing across the bytes: a byte that has lost this bit went below 0.
const BIAS: u16 = 0x8080;
/// More slack than any cell can use.
const AMPLE: u16 = 0x0909;

/// The bounds of the candidates `bits << shift`, for every `bits`.
const fn bounds_table(shift: u32) -> Lanes {
    // No candidates: this must lose every minimum, unless the other table has none either.
    let mut table = [0x8080; LANES];
    let mut bits = 1u32;
    while bits < 32 && bits << shift < 512 {
        let (lowest, highest) = (bits.trailing_zeros() + shift + 1, bits.ilog2() + shift + 1);
        table[bits as usize] = (lowest | (10 - highest) << 8) as u16;
        bits += 1;
    }
    Lanes(table)
}

/// The digits up to `reach`.
const fn up_to(reach: usize) -> u16 {
    if reach < 9 { (1 << reach) - 1 } else { 0x1ff }
}

/// The digits from ten less `reach` upwards.
const fn down_to(reach: usize) -> u16 {
    if reach < 9 { !(0x1ff >> reach) } else { !0 }
}

impl SumBank {
    pub fn new(areas: &[Area]) -> SumBank {
        let totals = Lanes([BIAS | AMPLE; LANES]);
        let mut bank = SumBank {
            wiring: Wiring::new(),
            subtracted: [Lanes::ZERO; 9],
            subtracting_slots: 0,
            totals,
        };
        areas.iter().for_each(|area| bank.add(area));
        bank
    }

    fn add(&mut self, area: &Area) {
        let lane = self.wiring.next_lane();
        let (minus, count) = (area.outies.len(), area.cells().len());
        for (slot, cell) in area.outies.iter().enumerate() {
            self.wiring.connect(lane, slot, cell, LANES + lane);
            self.subtracted[slot].0[lane] = !0;
        }
        for (slot, cell) in area.innies.iter().enumerate() {
            self.wiring.connect(lane, minus + slot, cell, lane);
        }
        self.subtracting_slots = self.subtracting_slots.max(minus);
        // A total out of reach stays out of reach when clamped.
        let total = (area.total + 10 * minus as i32).clamp(0, 10 * count as i32) as u16;
        self.totals.0[lane] = BIAS | total | (10 * count as u16 - total) << 8;
    }

    #[inline(always)]
    pub fn sweep<V: Vector>(&self, cells: &mut Cells<V>) -> Swept<'_, V> {
        let bounds = each_part!(part => {
            let low = (cells[part] & V::splat(31)).look_up(&const { bounds_table(0) });
            let high = cells[part].shift_right(5).look_up(&const { bounds_table(5) });
            low.min_bytes(high) & V::splat(0x0f0f)
        });
        let table = V::table(bounds);
        let (mut added, mut subtracted) = (V::zero(), V::zero());
        // In both bytes: nine less the span of the widest term. An empty slot wraps round.
        let mut unspanned = V::splat(AMPLE);
        for (slot, indexes) in self.wiring.slots[..self.wiring.slot_count].iter().enumerate() {
            let term = V::gather(&table, V::load(indexes));
            added = added.wrapping_add(term);
            let both = term.wrapping_add(term.swap_bytes());
            unspanned = unspanned.min_bytes(both.wrapping_sub(V::splat(0x0101)));
            if slot < self.subtracting_slots {
                subtracted = subtracted.wrapping_add(term & V::load(&self.subtracted[slot]));
            }
        }
        let least = added.wrapping_sub(subtracted).wrapping_add(subtracted.swap_bytes());
        let spare = V::load(&self.totals).wrapping_sub(least);
        if V::splat(BIAS).without(spare).any() {
            return Err(Failure::Sum(&self.wiring, V::splat(BIAS).without(spare)));
        }
        // A sum with room for the whole span of each term narrows none.
        let span = V::splat(AMPLE).wrapping_sub(unspanned);
        let tight = V::splat(BIAS).without(spare.wrapping_sub(span));
        if !tight.is_worth_skipping() {
            // A cell can rise above its lowest digit, or fall below its highest, only by the spare.
            let spare = spare.without(V::splat(BIAS));
            let kept = match V::GOES_LANE_BY_LANE {
                true => self.within_reach_of(tight, bounds, spare),
                false => self.within_reach(bounds, spare),
            };
            *cells = each_part!(part => cells[part] & kept[part]);
        }
        Ok(())
    }

    /// The digits that every sum lets each cell keep.
    #[inline(always)]
    fn within_reach<V: Vector>(&self, bounds: Cells<V>, spare: V) -> Cells<V> {
        let by_sign = V::table([spare, spare.swap_bytes()]);
        let mut slack = [V::splat(AMPLE); 3];
        for layer in &self.wiring.layers {
            slack = each_part!(part => slack[part].min_bytes(V::gather(&by_sign, V::load(&layer[part]))));
        }
        each_part!(part => {
            let reach = bounds[part].wrapping_add(slack[part]);
            let low = (reach & V::splat(0xff)).look_up(&const { lanes!(reach => up_to(reach)) });
            low & reach.shift_right(8).look_up(&const { lanes!(reach => down_to(reach)) })
        })
    }

    /// The same, from the `tight` sums one by one.
    #[inline(always)]
    fn within_reach_of<V: Vector>(&self, tight: V, bounds: Cells<V>, spare: V) -> Cells<V> {
        let (bounds, spare) = (Sheet::of(bounds), spare.store());
        let mut kept = Sheet::of([V::splat(!0); 3]);
        for lane in tight.lanes_in_use() {
            for slot in 0..self.wiring.slot_count {
                let (cell, is_added) =
                    (self.wiring.slots[slot].0[lane], self.subtracted[slot].0[lane] == 0);
                let slack = if is_added { spare.0[lane] } else { spare.0[lane].swap_bytes() };
                let [up, down] = (bounds[cell] + slack).to_le_bytes();
                kept[cell] &= up_to(up.into()) & down_to(down.into());
            }
        }
        kept.load()
    }
}
