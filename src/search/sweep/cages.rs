//! Cages with sums, by their combinations.
//!
//! A combination stays if the cage's cells offer all its digits, it has every digit that the
//! cage needs, and it has a digit for each cell. That is weaker than finding a placement, but
//! it is exact once the cells are solved.

use std::mem::replace;

use super::wiring::{Cells, IDLE_LAYER, Tally, Wiring, each_part};
use super::{Failure, Swept};
use crate::model::{CellSet, Peers};
use crate::search::board::lane_of;
use crate::search::plan::Group;
use crate::search::vector::{LANES, Lanes, Vector};

/// No sum of a small grid has more combinations.
pub(in crate::search) const MOST_SETS: usize = 12;

pub(super) struct CageBank {
    pub wiring: Wiring,
    pub cages: Vec<CellSet>,
    /// Each lane's combinations; zero where it has run out.
    combinations: [Lanes; MOST_SETS],
    combination_count: usize,
    /// All ones where a lane has no cell in a slot.
    absent: [Lanes; 9],
    /// All ones in the lanes that hold a cage.
    in_use: Lanes,
    /// All ones in the lanes whose cages the house banks know.
    owning: Lanes,
    rounds: Vec<PeerRound>,
}

/// For each lane, some outside cells that see the same part of the cage. A digit that the cage
/// needs, and that has no place in the unseen rest, leaves those cells.
struct PeerRound {
    /// All ones where a slot's cell is unseen, and in the lanes that have no targets.
    unseen: [Lanes; 9],
    targets: [Lanes; 3],
}

/// Later rounds hold few lanes and small views.
const MOST_ROUNDS: usize = 14;

/// The digits that each round of the first bank has already taken from its targets. It holds for
/// a board and for those that come from it.
pub(in crate::search) struct Applied([Lanes; MOST_ROUNDS]);

impl Applied {
    pub const NOTHING: Applied = Applied([Lanes::ZERO; MOST_ROUNDS]);
}

impl PeerRound {
    /// Adds each lane's `trapped` digits to what is `removed` from its targets.
    #[inline(always)]
    fn remove<V: Vector>(&self, trapped: V, removed: &mut Cells<V>) {
        if !V::GOES_LANE_BY_LANE {
            let table = V::table([trapped]);
            *removed =
                each_part!(part => removed[part] | V::gather(&table, V::load(&self.targets[part])));
        } else if trapped.any() {
            for lane in trapped.lanes_in_use() {
                let (digits, lane) = (V::splat(trapped.store().0[lane]), V::splat(lane as u16));
                *removed = each_part!(part => removed[part] | digits.keep(V::load(&self.targets[part]).equals(lane)));
            }
        }
    }
}

/// What a sweep learns of each cage, for choosing a guess.
#[derive(Clone, Copy)]
pub(in crate::search) struct CageState<V> {
    /// Digits in every combination left.
    pub needs: V,
    /// Digits in any.
    pub allows: V,
    pub combination_count: V,
}

impl CageBank {
    pub fn new() -> CageBank {
        CageBank {
            wiring: Wiring::new(),
            cages: Vec::with_capacity(LANES),
            combinations: [Lanes::ZERO; MOST_SETS],
            combination_count: 0,
            absent: [Lanes([!0; LANES]); 9],
            in_use: Lanes::ZERO,
            owning: Lanes::ZERO,
            rounds: Vec::new(),
        }
    }

    pub fn add(&mut self, Group { cells, sets }: Group, is_owner: bool) {
        let lane = self.wiring.add_lane(cells);
        let count = cells.len();
        for (lanes, digits) in self.combinations[..sets.len()].iter_mut().zip(sets) {
            lanes.0[lane] = digits.0;
        }
        self.combination_count = self.combination_count.max(sets.len());
        self.absent[..count].iter_mut().for_each(|slot| slot.0[lane] = 0);
        self.in_use.0[lane] = !0;
        self.owning.0[lane] = if is_owner { !0 } else { 0 };
        self.cages.push(cells);
    }

    /// Plans the removal of needed digits from outside cells, packed into few rounds.
    pub fn wire_common_peers(&mut self, peers: &Peers) {
        let mut views: Vec<(usize, CellSet, CellSet)> = Vec::new();
        for (lane, &cage) in self.cages.iter().enumerate() {
            // A cell that sees one cell only gains nothing beyond the hidden single.
            let (mut see_one, mut see_two) = (CellSet::EMPTY, CellSet::EMPTY);
            for cell in cage {
                see_two |= see_one & peers.of(cell);
                see_one |= peers.of(cell);
            }
            let first_view = views.len();
            for outside in see_two - cage {
                let seen = peers.of(outside) & cage;
                match views[first_view..].iter_mut().find(|view| view.1 == seen) {
                    Some(view) => view.2.insert(outside),
                    None => views.push((lane, seen, CellSet::of(outside))),
                }
            }
        }
        views.sort_by_cached_key(|&(lane, seen, targets)| {
            !(usize::from(self.owning.0[lane] != 0) << 16 | (seen.len() * targets.len()))
        });
        let mut taken: Vec<(u32, CellSet)> = Vec::new();
        for (lane, seen, targets) in views {
            let is_free =
                |&(lanes, cells): &(u32, CellSet)| lanes >> lane & 1 == 0 && !cells.meets(targets);
            let number = taken.iter().position(is_free).unwrap_or(taken.len());
            if number == MOST_ROUNDS {
                continue;
            }
            if number == taken.len() {
                taken.push((0, CellSet::EMPTY));
                self.rounds
                    .push(PeerRound { unseen: [Lanes([!0; LANES]); 9], targets: IDLE_LAYER });
            }
            taken[number] = (taken[number].0 | 1 << lane, taken[number].1 | targets);
            let round = &mut self.rounds[number];
            let mut cells = self.cages[lane].iter();
            for slot in &mut round.unseen {
                slot.0[lane] =
                    if cells.next().is_none_or(|cell| seen.contains(cell)) { 0 } else { !0 };
            }
            for cell in targets {
                round.targets[lane_of(cell) / LANES].0[lane_of(cell) % LANES] = lane as u16;
            }
        }
    }

    /// Sweeps the cages, given digits that they are known to need. `confined` is what the house
    /// banks found, if they were asked.
    #[inline(always)]
    pub fn sweep<V: Vector>(
        &self,
        cells: &mut Cells<V>,
        needs: V,
        confined: Option<&Cells<V>>,
        applied: Option<&mut Applied>,
    ) -> Swept<'_, V, CageState<V>> {
        // A fixed number of slots keeps the cells in registers.
        match self.wiring.slot_count {
            ..=3 => self.sweep_slots::<V, 3>(cells, needs, confined, applied),
            4 => self.sweep_slots::<V, 4>(cells, needs, confined, applied),
            5 => self.sweep_slots::<V, 5>(cells, needs, confined, applied),
            6 | 7 => self.sweep_slots::<V, 7>(cells, needs, confined, applied),
            _ => self.sweep_slots::<V, 9>(cells, needs, confined, applied),
        }
    }

    #[inline(always)]
    fn sweep_slots<V: Vector, const SLOTS: usize>(
        &self,
        cells: &mut Cells<V>,
        mut needs: V,
        confined: Option<&Cells<V>>,
        applied: Option<&mut Applied>,
    ) -> Swept<'_, V, CageState<V>> {
        let table = V::digit_table(*cells);
        let mut tally = Tally::<V>::new();
        let mut slots = [V::zero(); SLOTS];
        for (slot, candidates) in slots.iter_mut().enumerate() {
            let gathered = V::gather_digits(&table, V::load(&self.wiring.slots[slot]));
            tally.add(gathered);
            *candidates = gathered | V::load(&self.absent[slot]);
        }
        needs = needs | tally.solved;
        let mut locked = V::zero();
        if let Some(confined) = confined {
            let table = V::digit_table(each_part!(part => cells[part] & confined[part]));
            for slot in 0..SLOTS {
                locked = locked | V::gather_digits(&table, V::load(&self.wiring.slots[slot]));
            }
            locked = locked & V::load(&self.owning);
            needs = needs | locked;
        }

        let decided = needs | V::splat(!0).without(tally.once);
        let mut state = CageState {
            needs: V::load(&self.in_use),
            allows: V::zero(),
            combination_count: V::zero(),
        };
        for combination in &self.combinations[..self.combination_count] {
            let digits = V::load(combination);
            let fits = digits.meets_all(&slots, (digits & decided).equals(needs));
            state.allows = state.allows | digits.keep(fits);
            state.needs = (state.needs & digits).select(fits, state.needs);
            state.combination_count = state.combination_count.wrapping_add(V::splat(1).keep(fits));
        }
        // With no combination left, `needs` is still all ones.
        Failure::check(&self.wiring, tally.repeated | state.needs.without(tally.once))?;

        let banned = tally.once.without(state.allows) | tally.stale();
        self.wiring.apply_singles(cells, banned, tally.hidden(state.needs));

        // Only a thorough plan has rounds.
        let Some(confined) = confined else { return Ok(state) };
        // A digit locked into the cage's part of a house leaves the cage's other cells.
        let locked = self.wiring.scatter_within(1, locked);
        let mut removed = each_part!(part => locked[part].without(confined[part]));
        let mut applied = applied.filter(|_| V::GOES_LANE_BY_LANE);
        for (number, round) in self.rounds.iter().enumerate() {
            let mut trapped = state.needs;
            for (slot, &candidates) in slots.iter().enumerate() {
                trapped = trapped.without(candidates & V::load(&round.unseen[slot]));
            }
            if let Some(Applied(earlier)) = &mut applied {
                trapped = trapped.without(V::load(&replace(&mut earlier[number], trapped.store())));
            }
            round.remove(trapped, &mut removed);
        }
        *cells = each_part!(part => cells[part].without(removed[part]));
        Ok(state)
    }
}
