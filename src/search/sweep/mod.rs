//! Propagation by sweeps of the whole board, with one constraint in each vector lane.
//!
//! There is no queue of constraints to revisit: checking thirty-one at once, with no branch,
//! costs less than working out which of them changed. Back ends whose look-ups are dear leave out
//! those that would carry nothing, and the narrowest write back lane by lane, since few have news.

mod balances;
mod build;
mod cages;
mod houses;
mod segments;
mod sums;
mod wiring;

pub(super) use build::Sweep;
pub(super) use cages::{Applied, CageState, MOST_SETS};
use wiring::Wiring;
pub(super) use wiring::{Cells, each_part};

use super::vector::{LANES, Vector};
use crate::model::CellSet;

/// A contradiction, and where it showed. Lanes that are not zero are at fault.
pub(super) enum Failure<'a, V> {
    Group(&'a Wiring, V),
    Sum(&'a Wiring, V),
    EmptyCell,
}

type Swept<'a, V, T = ()> = Result<T, Failure<'a, V>>;

impl<'a, V: Vector> Failure<'a, V> {
    #[inline(always)]
    fn check(wiring: &'a Wiring, faults: V) -> Swept<'a, V> {
        if faults.any() { Err(Failure::Group(wiring, faults)) } else { Ok(()) }
    }

    /// Lanes that are not zero for the cells of the constraints at fault.
    #[inline(always)]
    pub fn culprits(&self) -> Cells<V> {
        match *self {
            Failure::Group(wiring, faults) => wiring.scatter(faults),
            Failure::Sum(wiring, faults) => {
                // A subtracted cell reads its sum from the second half of a table.
                let table = V::table([faults]);
                let mut union = [V::zero(); 3];
                for layer in &wiring.layers {
                    let lane = V::splat(LANES as u16 - 1);
                    union = each_part!(part => union[part] | V::gather(&table, V::load(&layer[part]) & lane));
                }
                union
            }
            Failure::EmptyCell => [V::zero(); 3],
        }
    }
}

#[inline(always)]
pub(super) fn has_open_cell<V: Vector>(cells: &Cells<V>) -> bool {
    (cells[0].beyond_lowest() | cells[1].beyond_lowest() | cells[2].beyond_lowest()).any()
}

impl Sweep {
    /// Sweeps until next to nothing changes. A board that comes out with all its cells solved has
    /// been through a sweep that checked every rule and changed nothing, so it is a solution.
    #[inline(always)]
    pub fn propagate<V: Vector>(
        &self,
        cells: &mut Cells<V>,
        needs: V,
        applied: &mut Applied,
    ) -> Swept<'_, V, CageState<V>> {
        let mut state = CageState { needs, allows: V::zero(), combination_count: V::zero() };
        loop {
            let before = *cells;
            let mut confined = [V::zero(); 3];
            for bank in self.houses.iter() {
                if self.thorough {
                    bank.sweep::<V, true>(cells, &mut confined)?;
                } else {
                    bank.sweep::<V, false>(cells, &mut confined)?;
                }
            }
            for (number, bank) in self.cages.iter().enumerate() {
                let needs = if number == 0 { state.needs } else { V::zero() };
                let applied = (number == 0).then_some(&mut *applied);
                let swept =
                    bank.sweep(cells, needs, self.thorough.then_some(&confined), applied)?;
                if number == 0 {
                    state = swept;
                }
            }
            if let Some(bank) = &self.sums {
                bank.sweep(cells)?;
            }
            for bank in &self.balances {
                bank.sweep(cells)?;
            }
            if self.has_segments {
                segments::sweep(cells);
            }
            let emptied =
                each_part!(part => V::load(&self.on_grid[part]).keep(cells[part].is_zero()));
            if (emptied[0] | emptied[1] | emptied[2]).any() {
                return Err(Failure::EmptyCell);
            }
            let removed = each_part!(part => before[part].without(cells[part]));
            let changed = V::bits((removed[0] | removed[1] | removed[2]).is_nonzero()).count_ones();
            if changed == 0 || changed <= self.quiet && has_open_cell(cells) {
                return Ok(state);
            }
        }
    }

    /// The cages of the first bank, by lane.
    pub fn first_cages(&self) -> &[CellSet] {
        self.cages.first().map_or(&[], |bank| &bank.cages)
    }

    /// For each cage of the first bank, the mean of `values` over its cells.
    #[inline(always)]
    pub fn cage_means<V: Vector>(&self, values: Cells<V>) -> V {
        let mut total = V::zero();
        if let Some(bank) = self.cages.first() {
            let table = V::table(values);
            for slot in &bank.wiring.slots[..bank.wiring.slot_count] {
                let share = V::gather(&table, V::load(slot)).mul_high(V::load(&self.cage_shares));
                total = total.wrapping_add(share);
            }
        }
        total
    }

    /// Gives each cell the `values` of the cages of the first bank that hold it.
    #[inline(always)]
    pub fn to_cage_cells<V: Vector>(&self, values: V) -> Cells<V> {
        self.cages[0].wiring.scatter(values)
    }
}
